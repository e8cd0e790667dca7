// Stand-ins for the few of Unity's types that the package uses, after its scripting reference.
using System;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) => (this.x, this.y) = (x, y);

        // These could make a conversion to Vectors ambiguous.
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
    }

    public struct Quaternion
    {
        public float x, y, z, w;
    }

    public class MonoBehaviour { }
}

namespace Unity.Collections
{
    public readonly struct NativeArray<T> where T : struct
    {
        readonly T[] items;
        public NativeArray(T[] items) => this.items = items;
        public Span<T> AsSpan() => items;
        public ReadOnlySpan<T> AsReadOnlySpan() => items;
        public static implicit operator Span<T>(in NativeArray<T> array) => array.items;
        public static implicit operator ReadOnlySpan<T>(in NativeArray<T> array) => array.items;
    }
}
