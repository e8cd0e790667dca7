using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Runtime.InteropServices;
using Swarmtick;
using Swarmtick.Spans;
using static Program;

static class Columns
{
    struct Guard
    {
        public Vector3 Position;
        public float Distance;
        public Quaternion Rotation;
    }

    public static void EveryLayoutGivesTheSameAnswer()
    {
        var found = new float[2];
        void Gives(in Vectors v, float first, float second)
        {
            Batch.Length(found, v);
            Expect(found[0] == first && found[1] == second);
        }
        Vector3[] packed = [new(3, 12, 4), new(0, 0, 2)];
        Gives(packed, 13, 2);
        Gives(((Vectors)packed).XZ, 5, 2);
        Gives(new Vector2[] { new(3, 4), new(0, 1) }, 5, 1);
        Gives(new Vectors(new float[] { 3, 0 }, 12, new float[] { 4, 5 }), 13, 13);
        Gives(new Vector3(3, 4, 0), 5, 5);
        Refused(SwtStatus.ErrorMissingZ, () => Batch.Normalize(new Vector2[1], Vector3.UnitX));
    }

    public static void FieldsOfStructsAreUsedInPlace()
    {
        Span<Guard> guards = new Guard[3];
        guards[2] = new Guard { Position = new(3, 4, 0), Rotation = new(0, 0, 1, 0) };
        VectorsOut position = Member.Of(guards, ref guards[0].Position);
        Batch.Length(Member.Of(guards, ref guards[0].Distance), position);
        Batch.RotateByQuat(position, position, Member.Of(guards, ref guards[0].Rotation));
        Expect(guards[2].Distance == 5 && guards[2].Position == new Vector3(-3, -4, 0));

        var others = new Guard[2];
        Throws<ArgumentException>(() => Member.Of(others.AsSpan(), ref others[1].Distance));
        Throws<ArgumentException>(() => Member.Of(others.AsSpan(1), ref others[0].Distance));
    }

    public static void DoublesKeepTheirPrecision()
    {
        double[] x = [1e12], y = [0];
        var offset = new Vector2[1];
        Batch.AddMovement(new DoubleVectorsOut(x, y), new Vector2(1, 2), 0.25f);
        Batch.OffsetFrom(offset, new DoubleVectors(x, y), new DoubleVectors(1e12, 0));
        Expect(offset[0] == new Vector2(0.25f, 0.5f));
    }

    public static void OnlyAnExactOverlapIsAllowed()
    {
        float[] a = [1, 2, 3, 4];
        Batch.MultiplyAdd(a, a, 2, a);
        Throws<ArgumentException>(() => Batch.Copy(a.AsSpan(1), a.AsSpan(0, 3)));
        Throws<ArgumentException>(() => Batch.Spring(a, a, 0, 1, 1));
        Throws<ArgumentException>(() => Batch.Scatter(a, a, [3, 2, 1, 0]));
        Throws<ArgumentException>(() => Batch.Gather(a, 0, MemoryMarshal.Cast<float, int>(a)));
        Expect(a is [3, 6, 9, 12]);
    }

    public static void MissingArraysAndWrongIndicesThrow()
    {
        float[] into = [7, 7], source = [1, 2, 3];
        Batch.Copy(Array.Empty<float>(), Array.Empty<float>());
        Throws<ArgumentException>(() => Batch.Copy(into, (float[])null));
        Throws<SwarmtickException>(() => Batch.Copy(default, source));
        Refused(SwtStatus.ErrorNull, () => Batch.AtMost(null, source, 1));
        Refused(SwtStatus.ErrorNull, () => Batch.Select(into, null, 1, 0));
        Refused(SwtStatus.ErrorIndex, () => Batch.Gather(into, source, [0, 3]));
        Refused(SwtStatus.ErrorIndex, () => Batch.ScatterAdd(into, 1, [-2]));
        Batch.Gather(into, source, [2, -1]);
        Expect(into is [3, 7]);
        Throws<ArgumentException>(() => Batch.Gather(into, into, [1, 0]));
        Batch.Gather(into, 5f, [9, -1]);
        Expect(into is [5, 7]);
    }

    public static void AMaskIsASetOfIndices()
    {
        var mask = new Mask(200);
        float[] values = Enumerable.Range(0, 200).Select(i => (float)(i % 199 % 130)).ToArray();
        Expect(Batch.AtMost(mask, values, 1) == 5 && mask.Count == 5 && mask[131] && !mask[2]);
        var listed = new List<int>();
        foreach (int agent in mask)
            listed.Add(agent);
        Expect(listed is [0, 1, 130, 131, 199] && mask.ToIndices(new int[3]) is [0, 1, 130]);

        mask.Length = 131;
        mask.Length = 200;
        Expect(mask.Count == 3);
        mask.SetTo([64, -1]);
        mask[63] = true;
        Expect(mask.ToIndices(new int[9]) is [63, 64]);
        Refused(SwtStatus.ErrorIndex, () => mask.SetTo([200]));
        Throws<ArgumentOutOfRangeException>(() => mask[200] = true);
        Throws<ArgumentOutOfRangeException>(() => mask.Length = 201);
    }
}
