using System;

namespace Swarmtick.Spans
{
    /// <summary>A float for each agent, from an array or a span, or one float for all.</summary>
    public readonly ref partial struct Floats
    {
        internal readonly Column Column;
        internal Floats(Column column) => Column = column;
        internal int Length => Column.Length;

        public static implicit operator Floats(ReadOnlySpan<float> each) =>
            new Floats(Column.Of(each));
        public static implicit operator Floats(Span<float> each) => (ReadOnlySpan<float>)each;
        public static implicit operator Floats(float[] each) => new ReadOnlySpan<float>(each);
        public static implicit operator Floats(float all) => new Floats(Column.All(all));
        public static implicit operator Floats(FloatsOut each) => new Floats(each.Column);
    }

    /// <summary>An array or a span that a call writes, or <c>default</c> for none.</summary>
    public readonly ref partial struct FloatsOut
    {
        internal readonly Column Column;
        internal FloatsOut(Column column) => Column = column;
        internal int Length => Column.Length;

        public static implicit operator FloatsOut(Span<float> each) =>
            new FloatsOut(Column.Of<float>(each));
        public static implicit operator FloatsOut(float[] each) => new Span<float>(each);
    }

    /// <summary>A set of bits for each agent, such as teams or layers, or one for all.</summary>
    public readonly ref partial struct Bits
    {
        internal readonly Column Column;
        internal Bits(Column column) => Column = column;
        internal int Length => Column.Length;

        public static implicit operator Bits(ReadOnlySpan<uint> each) =>
            new Bits(Column.Of(each));
        public static implicit operator Bits(Span<uint> each) => (ReadOnlySpan<uint>)each;
        public static implicit operator Bits(uint[] each) => new ReadOnlySpan<uint>(each);
        public static implicit operator Bits(uint all) => new Bits(Column.All(all));
    }

    /// <summary>An id for each agent. <c>default</c> counts up from 0.</summary>
    public readonly ref struct Ids
    {
        internal readonly Column Column;
        internal Ids(Column column) => Column = column;
        internal int Length => Column.Length;

        public static implicit operator Ids(ReadOnlySpan<uint> each) =>
            new Ids(Column.Of(each));
        public static implicit operator Ids(Span<uint> each) => (ReadOnlySpan<uint>)each;
        public static implicit operator Ids(uint[] each) => new ReadOnlySpan<uint>(each);
        public static implicit operator Ids(Bits held) => new Ids(held.Column);

        /// <summary>first, first + 1, first + 2...</summary>
        public static Ids From(uint first) => new Ids(Column.All(first));
    }

    /// <summary>The index of an agent for each of several, or one for all.</summary>
    public readonly ref struct Indices
    {
        internal readonly Column Column;
        internal Indices(Column column) => Column = column;
        internal int Length => Column.Length;

        public static implicit operator Indices(ReadOnlySpan<int> each) =>
            new Indices(Column.Of(each));
        public static implicit operator Indices(Span<int> each) => (ReadOnlySpan<int>)each;
        public static implicit operator Indices(int[] each) => new ReadOnlySpan<int>(each);
        public static implicit operator Indices(int all) => new Indices(Column.All((uint)all));
    }
}
