using System;
using System.Runtime.InteropServices;

namespace Swarmtick.Spans
{
    /// <summary>What every view is made of: elements a stride apart, one value, or
    /// nothing.</summary>
    readonly unsafe ref struct Column
    {
        /// <summary>Starts at the first element. Pinning it pins them all.</summary>
        public readonly ReadOnlySpan<byte> First;
        public readonly int Stride;
        public readonly double Value;
        public readonly bool IsGiven;
        readonly int length;

        Column(ReadOnlySpan<byte> first, int stride, int length, double value)
        {
            First = first;
            Stride = stride;
            Value = value;
            IsGiven = true;
            this.length = length;
        }

        /// <summary>-1 if it suits any count.</summary>
        public int Length => Stride == 0 ? -1 : length;

        public static Column All(double value) => new Column(default, 0, 0, value);

        public static Column Of<T>(ReadOnlySpan<T> items) where T : unmanaged =>
            new Column(MemoryMarshal.AsBytes(items.Slice(0, Math.Min(items.Length, 1))), sizeof(T),
                       items.Length, 0);

        /// <summary>The same elements, from <paramref name="bytes"/> further into each.</summary>
        public Column Skip(int bytes) =>
            new Column(First.IsEmpty ? First : First.Slice(bytes), Stride, length, 0);

        public static int Longest(in Column x, in Column y, in Column z) =>
            Math.Max(x.Length, Math.Max(y.Length, z.Length));
    }
}
