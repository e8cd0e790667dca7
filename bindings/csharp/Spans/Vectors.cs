using System;
using System.Numerics;

namespace Swarmtick.Spans
{
    /// <summary>A 2D or 3D vector for each agent, or one for all.</summary>
    public readonly ref struct Vectors
    {
        internal readonly Column X, Y, Z;
        internal int Length => Column.Longest(X, Y, Z);

        internal Vectors(Column x, Column y, Column z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        /// <summary>One column for each component: the fastest layout.</summary>
        public Vectors(Floats x, Floats y)
            : this(x.Column, y.Column, default) { }

        /// <summary>One column for each component: the fastest layout.</summary>
        public Vectors(Floats x, Floats y, Floats z)
            : this(x.Column, y.Column, z.Column) { }

        /// <summary>The ground plane of 3D vectors whose y is up.</summary>
        public Vectors XZ => new Vectors(X, Z, default(Column));

        internal static Vectors Packed(Column x, bool hasZ) =>
            new Vectors(x, x.Skip(4), hasZ ? x.Skip(8) : default);

        public static implicit operator Vectors(ReadOnlySpan<Vector2> each) =>
            Packed(Column.Of(each), hasZ: false);
        public static implicit operator Vectors(Span<Vector2> each) => (ReadOnlySpan<Vector2>)each;
        public static implicit operator Vectors(Vector2[] each) => new ReadOnlySpan<Vector2>(each);
        public static implicit operator Vectors(ReadOnlySpan<Vector3> each) =>
            Packed(Column.Of(each), hasZ: true);
        public static implicit operator Vectors(Span<Vector3> each) => (ReadOnlySpan<Vector3>)each;
        public static implicit operator Vectors(Vector3[] each) => new ReadOnlySpan<Vector3>(each);
        public static implicit operator Vectors(Vector2 all) => new Vectors(all.X, all.Y);
        public static implicit operator Vectors(Vector3 all) => new Vectors(all.X, all.Y, all.Z);
        public static implicit operator Vectors(VectorsOut each) =>
            new Vectors(each.X, each.Y, each.Z);
    }

    /// <summary>2D or 3D vectors that a call writes, or <c>default</c> for none.</summary>
    public readonly ref struct VectorsOut
    {
        internal readonly Column X, Y, Z;
        internal int Length => Column.Longest(X, Y, Z);

        internal VectorsOut(Column x, Column y, Column z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        /// <summary>One column for each component: the fastest layout.</summary>
        public VectorsOut(FloatsOut x, FloatsOut y)
            : this(x.Column, y.Column, default) { }

        /// <summary>One column for each component: the fastest layout.</summary>
        public VectorsOut(FloatsOut x, FloatsOut y, FloatsOut z)
            : this(x.Column, y.Column, z.Column) { }

        /// <summary>The ground plane of 3D vectors whose y is up.</summary>
        public VectorsOut XZ => new VectorsOut(X, Z, default(Column));

        internal static VectorsOut Packed(Column x, bool hasZ) =>
            new VectorsOut(x, x.Skip(4), hasZ ? x.Skip(8) : default);

        public static implicit operator VectorsOut(Span<Vector2> each) =>
            Packed(Column.Of<Vector2>(each), hasZ: false);
        public static implicit operator VectorsOut(Vector2[] each) => new Span<Vector2>(each);
        public static implicit operator VectorsOut(Span<Vector3> each) =>
            Packed(Column.Of<Vector3>(each), hasZ: true);
        public static implicit operator VectorsOut(Vector3[] each) => new Span<Vector3>(each);
    }
}
