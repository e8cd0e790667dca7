using System;

namespace Swarmtick.Spans
{
    /// <summary>A copy of the agents' positions, sorted for queries, in 2D or 3D. Where a query
    /// finds no agent, its index is -1.</summary>
    public sealed unsafe partial class NeighbourGrid : NativeObject
    {
        /// <summary>A grid of no agents.</summary>
        public NeighbourGrid() => Build(Array.Empty<System.Numerics.Vector2>(), 1);

        /// <inheritdoc cref="Build"/>
        public NeighbourGrid(in Vectors positions, float cellSize) => Build(positions, cellSize);

        /// <summary>The number of agents.</summary>
        public int Count { get; private set; }

        /// <summary>Sorts the agents, in the same memory if they fit. A cell size of about the
        /// usual range of a query is fastest.</summary>
        public void Build(in Vectors positions, float cellSize)
        {
            using Lease lease = Lease.ToWrite(this);
            int count = Call.Longest(stackalloc int[] { positions.Length });
            var call = new Call(stackalloc Call.Extent[3], inPlace: false);
            fixed (byte* x = positions.X.First, y = positions.Y.First, z = positions.Z.First)
            {
                SwtVecIn view = call.Vectors(positions, x, y, z, count, nameof(positions));
                long bytes = Swt.GridBytes(count);
                SwtGrid* grid;
                void* memory = lease.Reserve(bytes);
                Call.Check(Swt.GridBuild(&grid, memory, bytes, view, cellSize, count));
                lease.Keep(grid);
                Count = count;
            }
        }

        /// <summary>Writes the indices of all the agents, cell by cell.</summary>
        public void CopyOrder(Span<int> order)
        {
            using Lease lease = Lease.ToRead(this);
            Call.ExpectLength(order.Length, Count, nameof(order));
            new ReadOnlySpan<int>(Swt.GridOrder((SwtGrid*)lease.Pointer), Count).CopyTo(order);
        }
    }
}
