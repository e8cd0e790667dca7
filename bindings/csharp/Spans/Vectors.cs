using System;
using System.Numerics;
using System.Reflection;

namespace Swarmtick.Spans
{
    /// <summary>A 2D or 3D vector for each agent, or one for all.</summary>
    public readonly ref partial struct Vectors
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

        /// <summary>An engine's own vectors, or any struct of two or three floats.</summary>
        public static Vectors Of<T>(ReadOnlySpan<T> each) where T : unmanaged =>
            Packed(Column.Of(each), VectorType<T>.HasZ);

        /// <summary>The same, from an array.</summary>
        public static Vectors Of<T>(T[] each) where T : unmanaged => VectorsOut.Of(each);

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
    public readonly ref partial struct VectorsOut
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

        /// <inheritdoc cref="Vectors.Of{T}(ReadOnlySpan{T})"/>
        public static VectorsOut Of<T>(Span<T> each) where T : unmanaged =>
            Packed(Column.Of<T>(each), VectorType<T>.HasZ);

        /// <inheritdoc cref="Vectors.Of{T}(ReadOnlySpan{T})"/>
        public static VectorsOut Of<T>(T[] each) where T : unmanaged => Of(each.AsSpan());

        internal static VectorsOut Packed(Column x, bool hasZ) =>
            new VectorsOut(x, x.Skip(4), hasZ ? x.Skip(8) : default);

        public static implicit operator VectorsOut(Span<Vector2> each) =>
            Packed(Column.Of<Vector2>(each), hasZ: false);
        public static implicit operator VectorsOut(Vector2[] each) => new Span<Vector2>(each);
        public static implicit operator VectorsOut(Span<Vector3> each) =>
            Packed(Column.Of<Vector3>(each), hasZ: true);
        public static implicit operator VectorsOut(Vector3[] each) => new Span<Vector3>(each);
    }

    /// <summary>Looks once at whether a struct is a vector, so that one of integers or doubles is
    /// not misread.</summary>
    static unsafe class VectorType<T> where T : unmanaged
    {
        static readonly bool IsVector = (sizeof(T) == 8 || sizeof(T) == 12) && Array.TrueForAll(
            typeof(T).GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic),
            field => field.FieldType == typeof(float));

        public static bool HasZ => IsVector ? sizeof(T) == 12
            : throw new ArgumentException($"{typeof(T).Name} is not two or three floats.");
    }
}
