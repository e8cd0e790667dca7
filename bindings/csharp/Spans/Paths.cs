using System;
using System.Numerics;

namespace Swarmtick.Spans
{
    /// <summary>Found paths. It grows to fit, which repeats the search, so keep it for the next.
    /// Its spans last until then, and suit <see cref="Batch.FollowPath"/>.</summary>
    public sealed unsafe class Paths
    {
        uint[] starts = new uint[1], lengths = new uint[1];
        float[] costs = new float[1];
        byte[] outcomes = new byte[1];
        Vector2[] points = new Vector2[256];
        int pointCount;

        /// <summary>The number of paths.</summary>
        public int Count { get; private set; }

        public ReadOnlySpan<Vector2> Points => points.AsSpan(0, pointCount);
        public ReadOnlySpan<uint> Starts => starts.AsSpan(0, Count);
        public ReadOnlySpan<uint> Lengths => lengths.AsSpan(0, Count);

        /// <summary>Distance times the cost of the ground, or float.MaxValue with no
        /// path.</summary>
        public ReadOnlySpan<float> Costs => costs.AsSpan(0, Count);

        /// <summary><c>Swt.PathNone</c>, <c>Swt.PathReached</c> or
        /// <c>Swt.PathNearest</c>.</summary>
        public ReadOnlySpan<byte> Outcomes => outcomes.AsSpan(0, Count);

        /// <summary>One path, which leaves out its start.</summary>
        public ReadOnlySpan<Vector2> this[int i] => i >= 0 && i < Count
            ? points.AsSpan(lengths[i] == 0 ? 0 : (int)starts[i], (int)lengths[i])
            : throw new ArgumentOutOfRangeException(nameof(i));

        internal void Find(byte[] scratch, SwtTerrain* terrain, SwtVecIn from, SwtVecIn to,
                           SwtPathOptions* options, int count)
        {
            Vector2[] room = points;
            fixed (byte* memory = scratch, outcome = Lists.Grow(ref outcomes, count))
            fixed (uint* start = Lists.Grow(ref starts, count))
            fixed (uint* length = Lists.Grow(ref lengths, count))
            fixed (float* cost = Lists.Grow(ref costs, count))
            fixed (Vector2* point = room)
            {
                ExpectApart(from, to, point, room.Length);
                var native = new SwtPaths {
                    Starts = start, Lengths = length, Points = (float*)point,
                    Capacity = room.Length, Costs = cost, Outcomes = outcome
                };
                Call.Check(Swt.FindPaths(&native, memory, scratch.Length, terrain, from, to,
                                         options, count));
                if (native.Count <= room.Length)
                {
                    (Count, pointCount) = (count, (int)native.Count);
                    return;
                }
                (Count, pointCount) = (0, 0);
                Lists.Grow(ref points, native.Count);
            }
            Find(scratch, terrain, from, to, options, count);
        }

        static void ExpectApart(SwtVecIn from, SwtVecIn to, Vector2* points, int capacity)
        {
            bool Within(SwtIn column) => column.Data >= points && column.Data < points + capacity;
            if (Within(from.X) || Within(to.X))
                throw new ArgumentException("The ends of a search may not be its own old points.");
        }
    }
}
