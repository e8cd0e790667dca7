using System;

namespace Swarmtick.Spans
{
    /// <summary>Positions in a large world.</summary>
    public readonly ref struct DoubleVectors
    {
        internal readonly Column X, Y, Z;
        internal int Length => Column.Longest(X, Y, Z);

        internal DoubleVectors(Column x, Column y, Column z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        /// <summary>One column for each component.</summary>
        public DoubleVectors(ReadOnlySpan<double> x, ReadOnlySpan<double> y)
            : this(Column.Of(x), Column.Of(y), default) { }

        /// <summary>One point for all.</summary>
        public DoubleVectors(double x, double y)
            : this(Column.All(x), Column.All(y), default) { }

        /// <summary>One column for each component.</summary>
        public DoubleVectors(ReadOnlySpan<double> x, ReadOnlySpan<double> y, ReadOnlySpan<double> z)
            : this(Column.Of(x), Column.Of(y), Column.Of(z)) { }

        /// <summary>One point for all.</summary>
        public DoubleVectors(double x, double y, double z)
            : this(Column.All(x), Column.All(y), Column.All(z)) { }
    }

    /// <summary>Positions in a large world that a call writes.</summary>
    public readonly ref struct DoubleVectorsOut
    {
        internal readonly Column X, Y, Z;
        internal int Length => Column.Longest(X, Y, Z);

        internal DoubleVectorsOut(Column x, Column y, Column z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        /// <summary>One column for each component.</summary>
        public DoubleVectorsOut(Span<double> x, Span<double> y)
            : this(Column.Of<double>(x), Column.Of<double>(y), default) { }

        /// <summary>One column for each component.</summary>
        public DoubleVectorsOut(Span<double> x, Span<double> y, Span<double> z)
            : this(Column.Of<double>(x), Column.Of<double>(y), Column.Of<double>(z)) { }
    }
}
