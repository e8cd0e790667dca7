// Unity's vectors, quaternions and native arrays go wherever those of .NET do, with no copy.
using System;
using Unity.Collections;
using UnityEngine;

namespace Swarmtick.Spans
{
    public readonly ref partial struct Vectors
    {
        public static implicit operator Vectors(Vector2[] each) => Of(each);
        public static implicit operator Vectors(Span<Vector2> each) => VectorsOut.Of(each);
        public static implicit operator Vectors(ReadOnlySpan<Vector2> each) => Of(each);
        public static implicit operator Vectors(NativeArray<Vector2> each) =>
            each.AsReadOnlySpan();
        public static implicit operator Vectors(Vector2 all) => new Vectors(all.x, all.y);
        public static implicit operator Vectors(Vector3[] each) => Of(each);
        public static implicit operator Vectors(Span<Vector3> each) => VectorsOut.Of(each);
        public static implicit operator Vectors(ReadOnlySpan<Vector3> each) => Of(each);
        public static implicit operator Vectors(NativeArray<Vector3> each) =>
            each.AsReadOnlySpan();
        public static implicit operator Vectors(Vector3 all) => new Vectors(all.x, all.y, all.z);
    }

    public readonly ref partial struct VectorsOut
    {
        public static implicit operator VectorsOut(Vector2[] each) => Of(each);
        public static implicit operator VectorsOut(Span<Vector2> each) => Of(each);
        public static implicit operator VectorsOut(NativeArray<Vector2> each) => each.AsSpan();
        public static implicit operator VectorsOut(Vector3[] each) => Of(each);
        public static implicit operator VectorsOut(Span<Vector3> each) => Of(each);
        public static implicit operator VectorsOut(NativeArray<Vector3> each) => each.AsSpan();
    }

    public readonly ref partial struct Rotations
    {
        public static implicit operator Rotations(Quaternion[] each) => (RotationsOut)each;
        public static implicit operator Rotations(Span<Quaternion> each) => (RotationsOut)each;
        public static implicit operator Rotations(ReadOnlySpan<Quaternion> each) =>
            Packed(Column.Of(each));
        public static implicit operator Rotations(NativeArray<Quaternion> each) =>
            each.AsReadOnlySpan();
        public static implicit operator Rotations(Quaternion all) =>
            new Rotations(all.x, all.y, all.z, all.w);
    }

    public readonly ref partial struct RotationsOut
    {
        public static implicit operator RotationsOut(Quaternion[] each) => each.AsSpan();
        public static implicit operator RotationsOut(Span<Quaternion> each) =>
            Packed(Column.Of<Quaternion>(each));
        public static implicit operator RotationsOut(NativeArray<Quaternion> each) =>
            each.AsSpan();
    }

    public readonly ref partial struct Floats
    {
        public static implicit operator Floats(NativeArray<float> each) => each.AsReadOnlySpan();
    }

    public readonly ref partial struct FloatsOut
    {
        public static implicit operator FloatsOut(NativeArray<float> each) => each.AsSpan();
    }

    public readonly ref partial struct Bits
    {
        public static implicit operator Bits(NativeArray<uint> each) => each.AsReadOnlySpan();
    }

    public readonly ref partial struct Agents
    {
        public static implicit operator Agents(NativeArray<Agent> each) => each.AsSpan();
    }

    public static partial class Member
    {
        public static VectorsOut Of<T>(Span<T> items, ref Vector2 first) where T : unmanaged =>
            VectorsOut.Packed(Find(items, ref first), hasZ: false);

        public static VectorsOut Of<T>(Span<T> items, ref Vector3 first) where T : unmanaged =>
            VectorsOut.Packed(Find(items, ref first), hasZ: true);

        public static RotationsOut Of<T>(Span<T> items, ref Quaternion first) where T : unmanaged =>
            RotationsOut.Packed(Find(items, ref first));
    }
}
