using System;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using Swarmtick.Spans;
using Unity.Collections;
using UnityEngine;

static class UnityTypes
{
    struct Unit
    {
        public float Health;
        public Vector3 Position;
    }

    [ModuleInitializer]
    internal static void AreReadAndWrittenInPlace()
    {
        Vector3[] points = { new(1, 2, 2), new(2, 3, 6) };
        var lengths = new float[2];
        Batch.Distance(new NativeArray<float>(lengths), new NativeArray<Vector3>(points), new Vector3());
        Expect(lengths[0] == 3 && lengths[1] == 7, "native arrays");

        Batch.Distance(lengths, new Vector2[] { new(4, 5), new(1, 3) }, new Vector2(1, 1));
        Expect(lengths[0] == 5 && lengths[1] == 2, "2D vectors");

        Span<Unit> units = new Unit[] { new() { Health = 9 }, new() { Health = 9 } };
        Batch.RotateByQuat(Member.Of(units, ref units[0].Position), points, new Quaternion { y = 1 });
        Expect(units[1] is { Health: 9, Position: { x: -2, y: 3, z: -6 } }, "members and quaternions");
    }

    [ModuleInitializer]
    internal static void TheSampleObeysAClick()
    {
        var sample = new ClickToMove();
        void Send(string message) => typeof(ClickToMove)
            .GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(sample, null);
        Send("Start");
        Event.current = new Event { type = EventType.MouseDown, mousePosition = new Vector2(50, 32) };
        Send("OnGUI");
        for (int tick = 0; tick < 1000; tick++)
            Send("FixedUpdate");
        Send("OnDestroy");
        Expect(GameObject.Made.Skip(1).All(unit => unit.transform.position.x > 34), "the sample");
    }

    static void Expect(bool holds, string what)
    {
        if (!holds)
            throw new InvalidProgramException($"Unity's types go wrong: {what}");
    }
}
