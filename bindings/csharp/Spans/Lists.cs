using System;

namespace Swarmtick.Spans
{
    /// <summary>A list of agents for each observer or area. It grows to fit, which repeats the
    /// query, so keep it from one tick to the next.</summary>
    public sealed class Lists
    {
        int[] starts = new int[1], lengths = new int[1], indices = new int[1];

        /// <summary>The number of lists.</summary>
        public int Count { get; private set; }

        /// <summary>One list, in cell order. It lasts until the next query.</summary>
        public ReadOnlySpan<int> this[int i] => i >= 0 && i < Count
            ? indices.AsSpan(lengths[i] == 0 ? 0 : starts[i], lengths[i])
            : throw new ArgumentOutOfRangeException(nameof(i));

        internal Room RoomFor(int count) => new Room {
            Starts = Grow(ref starts, count), Lengths = Grow(ref lengths, count), Indices = indices
        };

        /// <summary>False if the lists were cut short. There is then room for another
        /// try.</summary>
        internal bool TryFinish(int count, long needed)
        {
            bool fitted = needed <= indices.Length;
            Grow(ref indices, needed);
            Count = fitted ? count : 0;
            return fitted;
        }

        internal static T[] Grow<T>(ref T[] kept, long needed)
        {
            T[] array = kept;
            if (array.Length < needed)
            {
                Array.Resize(ref array, checked((int)(needed + needed / 4)));
                kept = array;
            }
            return array;
        }

        internal unsafe struct Room
        {
            public int[] Starts, Lengths, Indices;

            public SwtLists ToNative(int* starts, int* lengths, int* indices) => new SwtLists {
                Starts = (uint*)starts, Lengths = (uint*)lengths, Indices = (uint*)indices,
                Capacity = Indices?.Length ?? 0
            };
        }
    }
}
