// Stand-ins for the few of Unity's types that the package uses, after its scripting reference.
using System;
using System.Collections.Generic;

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
    public enum PrimitiveType { Sphere, Cube }
    public enum EventType { MouseDown }
    public static class Screen { public static int height => 64; }
    public static class Time { public static float fixedDeltaTime => 0.05f; }

    public class Transform
    {
        public Vector3 position, localScale, eulerAngles;
    }

    public class GameObject
    {
        public static readonly List<GameObject> Made = new List<GameObject>();
        public readonly Transform transform = new Transform();

        public static GameObject CreatePrimitive(PrimitiveType type)
        {
            Made.Add(new GameObject());
            return Made[^1];
        }
    }

    // It looks straight down, at a pixel to the unit.
    public class Camera
    {
        public static readonly Camera main = new Camera();
        public readonly Transform transform = new Transform();
        public bool orthographic;
        public float orthographicSize;
        public Vector3 ScreenToWorldPoint(Vector3 point) => new Vector3(point.x, 20, point.y);
    }

    public class Event
    {
        public static Event current;
        public EventType type;
        public Vector2 mousePosition;
    }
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
