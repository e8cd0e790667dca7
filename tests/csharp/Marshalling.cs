// What crosses the boundary other than as plain numbers: text, sizes, options and errors.
using System;
using System.Linq;
using System.Reflection;
using Swarmtick;

static unsafe class Marshalling
{
    static void Expect(bool holds, string what)
    {
        if (!holds)
            throw new Exception("expected that " + what);
    }

    static string Thrown(Action action)
    {
        try { action(); }
        catch (Exception e) { return e.GetType().Name + ": " + e.Message; }
        return "";
    }

    // Each struct that a twin takes by pointer is left null in turn. Nothing else is wrong.
    static void TwinsRefuseNull()
    {
        byte* zeros = stackalloc byte[1024];
        int refused = 0;
        foreach (MethodInfo twin in typeof(Swt).GetMethods().Where(m => m.Name.EndsWith("Ptr")))
        {
            MethodInfo plain = typeof(Swt).GetMethod(twin.Name.Remove(twin.Name.Length - 3));
            Type[] types = twin.GetParameters().Select(p => p.ParameterType).ToArray();
            foreach (ParameterInfo left in plain.GetParameters())
            {
                if (left.ParameterType == types[left.Position])
                    continue;
                var arguments = new object[types.Length];
                for (int i = 0; i < types.Length; i++)
                    arguments[i] = !types[i].IsPointer ? Activator.CreateInstance(types[i])
                        : i == left.Position ? IntPtr.Zero : (IntPtr)zeros;
                Expect((SwtStatus)twin.Invoke(null, arguments) == SwtStatus.ErrorNull,
                       $"{twin.Name} refuses a null {left.Name}");
                refused++;
            }
        }
        Expect(refused > 300, "the twins were found");
    }

    // Unity's Burst can call no import that does.
    static void NoImportTakesAStructByValue()
    {
        const BindingFlags hidden = BindingFlags.Static | BindingFlags.NonPublic;
        foreach (MethodInfo m in typeof(Swt).GetMethods(hidden))
            if (m.Attributes.HasFlag(MethodAttributes.PinvokeImpl))
                foreach (Type type in m.GetParameters().Select(p => p.ParameterType))
                    Expect(!type.IsValueType || type.IsPrimitive || type.IsEnum,
                           $"{m.Name} takes no {type.Name}");
    }

    static void Main()
    {
        TwinsRefuseNull();
        NoImportTakesAStructByValue();
        Expect(Swt.Version() == Swt.HeaderVersion, "the versions agree");
        Expect(Swt.BackendAt(0) == Swt.Backend(), "the best back end is in use");
        Expect(Swt.BackendAt(99) == null, "the list of back ends ends with null");
        Expect(Swt.UseBackend("abacus") == SwtStatus.ErrorUnknownBackend, "a wrong name fails");

        float* x = stackalloc float[3];
        x[0] = 0; x[1] = 10; x[2] = 1;
        uint* nearest = stackalloc uint[3];
        long bytes = Swt.GridBytes(3);
        byte* memory = stackalloc byte[(int)bytes];
        SwtGrid* grid;
        SwtQuery query = SwtQuery.Default;
        query.Facing = Swt.Point(1, 0);
        query.HalfAngle = Swt.All(1);
        Swt.GridBuild(&grid, memory, bytes, Swt.Vec2(Swt.Each(x), Swt.All(0)), 20, 3).Check();
        Swt.GridNearest(nearest, default(SwtOut), grid, Swt.All(20), &query).Check();
        Expect(nearest[0] == 2 && nearest[1] == Swt.None && nearest[2] == 1, "each looks ahead");

        Swt.Length(Swt.Into(x), Swt.Point3(3, 4, 0), 1).Check();
        Expect(x[0] == 5, "a uniform z is never read through its pointer");
        Expect(Swt.Copy(Swt.Into(null), Swt.All(0), 1) == SwtStatus.ErrorNull, "null is refused");
        Expect(Thrown(() => SwtStatus.ErrorNull.Check()).Contains("NULL"), "Check says why");
        Expect(Thrown(() => Swt.GridBytes(-1)).StartsWith("Overflow"), "no size is negative");

        Swt.UseBackend("scalar").Check();
        Expect(Swt.Backend() == "scalar", "a name reaches the library");
    }
}
