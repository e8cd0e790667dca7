using System;
using System.Reflection;
using Swarmtick;
using Swarmtick.Spans;

static class Program
{
    /// <summary>How many games each seeded test plays.</summary>
    public static readonly int Seeds =
        int.Parse(Environment.GetEnvironmentVariable("SWT_ROUNDS") ?? "6");

    public static void Expect(bool holds, string what = null,
                              [System.Runtime.CompilerServices.CallerLineNumber] int line = 0)
    {
        if (!holds)
            throw new InvalidProgramException($"expected {what ?? "more"}, at line {line}");
    }

    public static T Throws<T>(Action action, string what = "a call") where T : Exception
    {
        try { action(); }
        catch (T e) { return e; }
        throw new InvalidProgramException($"expected {what} to throw {typeof(T).Name}");
    }

    public static void Refused(SwtStatus status, Action action) =>
        Expect(Throws<SwarmtickException>(action).Status == status, status.ToString());

    static void Main(string[] arguments)
    {
        if (arguments is ["scene"])
        {
            Scene.Print();
            return;
        }
        Batch.SelfTest();
        Expect(Swt.Version() == Swt.HeaderVersion, "the packed library to be of this version");
        int tests = 0;
        Type[] suites = [
            typeof(EveryKernel), typeof(Columns), typeof(Objects), typeof(Observers),
            typeof(Orders), typeof(Meshes), typeof(Fogs)
        ];
        foreach (Type suite in suites)
        {
            foreach (MethodInfo test in suite.GetMethods(BindingFlags.Public | BindingFlags.Static))
            {
                ((Action)test.CreateDelegate(typeof(Action)))();
                tests++;
            }
        }
        Console.WriteLine($"the self-test and {tests} tests pass on {Swt.Backend()}");
    }
}
