using System;
using System.Numerics;

namespace Swarmtick.Spans
{
    /// <summary>A quaternion for each agent, or one for all.</summary>
    public readonly ref partial struct Rotations
    {
        internal readonly Column X, Y, Z, W;
        internal int Length => Math.Max(Column.Longest(X, Y, Z), W.Length);

        internal Rotations(Column x, Column y, Column z, Column w)
        {
            X = x;
            Y = y;
            Z = z;
            W = w;
        }

        /// <summary>One column for each component: the fastest layout.</summary>
        public Rotations(Floats x, Floats y, Floats z, Floats w)
            : this(x.Column, y.Column, z.Column, w.Column) { }

        internal static Rotations Packed(Column x) =>
            new Rotations(x, x.Skip(4), x.Skip(8), x.Skip(12));

        public static implicit operator Rotations(ReadOnlySpan<Quaternion> each) =>
            Packed(Column.Of(each));
        public static implicit operator Rotations(Span<Quaternion> each) =>
            (ReadOnlySpan<Quaternion>)each;
        public static implicit operator Rotations(Quaternion[] each) =>
            new ReadOnlySpan<Quaternion>(each);
        public static implicit operator Rotations(Quaternion all) =>
            new Rotations(all.X, all.Y, all.Z, all.W);
        public static implicit operator Rotations(RotationsOut each) =>
            new Rotations(each.X, each.Y, each.Z, each.W);
    }

    /// <summary>Quaternions that a call writes.</summary>
    public readonly ref partial struct RotationsOut
    {
        internal readonly Column X, Y, Z, W;
        internal int Length => Math.Max(Column.Longest(X, Y, Z), W.Length);

        internal RotationsOut(Column x, Column y, Column z, Column w)
        {
            X = x;
            Y = y;
            Z = z;
            W = w;
        }

        /// <summary>One column for each component: the fastest layout.</summary>
        public RotationsOut(FloatsOut x, FloatsOut y, FloatsOut z, FloatsOut w)
            : this(x.Column, y.Column, z.Column, w.Column) { }

        internal static RotationsOut Packed(Column x) =>
            new RotationsOut(x, x.Skip(4), x.Skip(8), x.Skip(12));

        public static implicit operator RotationsOut(Span<Quaternion> each) =>
            Packed(Column.Of<Quaternion>(each));
        public static implicit operator RotationsOut(Quaternion[] each) =>
            new Span<Quaternion>(each);
    }
}
