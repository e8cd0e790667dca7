using System;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Swarmtick.Spans
{
    /// <summary>Found paths. It grows to fit, which repeats the search, so keep it for the next.
    /// Its spans last until then, and suit <c>Batch.FollowPath</c>.</summary>
    public sealed unsafe class Paths
    {
        uint[] starts = new uint[1], lengths = new uint[1];
        float[] costs = new float[1];
        byte[] outcomes = new byte[1];
        int[] links = new int[256];
        float[] points = new float[3 * 256];
        int pointCount;
        uint upAxis; // 0 for points in 2D

        /// <summary>The number of paths.</summary>
        public int Count { get; private set; }

        public ReadOnlySpan<Vector2> Points => PointsAs<Vector2>();
        public ReadOnlySpan<uint> Starts => starts.AsSpan(0, Count);
        public ReadOnlySpan<uint> Lengths => lengths.AsSpan(0, Count);

        /// <summary>Distance times the cost of the ground, or float.MaxValue with no
        /// path.</summary>
        public ReadOnlySpan<float> Costs => costs.AsSpan(0, Count);

        /// <summary><c>Swt.PathNone</c>, <c>Swt.PathReached</c> or
        /// <c>Swt.PathNearest</c>.</summary>
        public ReadOnlySpan<byte> Outcomes => outcomes.AsSpan(0, Count);

        /// <summary>One path, which leaves out its start.</summary>
        public ReadOnlySpan<Vector2> this[int i] => PathAs<Vector2>(i);

        /// <summary>All the points, as 3D vectors on a 3D mesh, or as an engine's own.</summary>
        public ReadOnlySpan<T> PointsAs<T>() where T : unmanaged
        {
            int axes = upAxis == 0 ? 2 : 3;
            if (VectorType<T>.HasZ != (axes == 3) && Count > 0)
                throw new InvalidOperationException($"These paths are in {axes}D.");
            return MemoryMarshal.Cast<float, T>(points.AsSpan(0, axes * pointCount));
        }

        /// <summary>One path, likewise.</summary>
        public ReadOnlySpan<T> PathAs<T>(int i) where T : unmanaged => Part(PointsAs<T>(), i);

        /// <summary>For each point of one path, the mesh's link that leads to it, or -1 if the
        /// agent walks there.</summary>
        public ReadOnlySpan<int> LinksOf(int i) => Part<int>(links, i);

        internal Waypoints Waypoints => upAxis == 0 ? new Waypoints(Column.Of(Points), 0)
            : new Waypoints(PointsAs<Vector3>(), upAxis);

        ReadOnlySpan<T> Part<T>(ReadOnlySpan<T> all, int i) => i >= 0 && i < Count
            ? all.Slice(lengths[i] == 0 ? 0 : (int)starts[i], (int)lengths[i])
            : throw new ArgumentOutOfRangeException(nameof(i));

        internal void Find(SwtTerrain* terrain, uint up, SwtVecIn from, SwtVecIn to,
                           SwtPathOptions* options, int count)
        {
            byte[] scratch = Scratch.OfThread(Swt.PathsBytes(terrain, options));
            float[] room = points;
            int capacity = room.Length / 3;
            fixed (byte* memory = scratch, outcome = Lists.Grow(ref outcomes, count))
            fixed (uint* start = Lists.Grow(ref starts, count))
            fixed (uint* length = Lists.Grow(ref lengths, count))
            fixed (float* cost = Lists.Grow(ref costs, count))
            fixed (int* link = Lists.Grow(ref links, capacity))
            fixed (float* point = room)
            {
                ExpectApart(from, to, point, room.Length);
                var native = new SwtPaths {
                    Starts = start, Lengths = length, Points = point, Capacity = capacity,
                    Costs = cost, Outcomes = outcome, Links = (uint*)link
                };
                Call.Check(Swt.FindPaths(&native, memory, scratch.Length, terrain, from, to,
                                         options, count));
                if (native.Count <= capacity)
                {
                    (Count, pointCount, upAxis) = (count, (int)native.Count, up);
                    return;
                }
                (Count, pointCount) = (0, 0);
                Lists.Grow(ref points, 3 * native.Count);
            }
            Find(terrain, up, from, to, options, count);
        }

        static void ExpectApart(SwtVecIn from, SwtVecIn to, float* points, int capacity)
        {
            bool Within(SwtIn column) => column.Data >= points && column.Data < points + capacity;
            if (Within(from.X) || Within(to.X))
                throw new ArgumentException("The ends of a search may not be its own old points.");
        }
    }
}
