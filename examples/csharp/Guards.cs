// The guards of ../structs.c, over a managed array. Both programs print the same.
using System;
using System.Runtime.InteropServices;
using Swarmtick;
using static System.FormattableString;

// Stands in for the engine's type. y is up, so the ground is x and z.
struct Vector3
{
    public float X, Y, Z;
    public Vector3(float x, float y, float z) { X = x; Y = y; Z = z; }
}

// No references in it, so that an array of them can be pinned.
struct Guard
{
    public Vector3 Position, Forward;
    public float Sight, Alert;
    public int Health;
}

static unsafe class Guards
{
    const float Dt = 1f / 60, HalfAngle = Swt.Pi / 4, AlertRate = 3;

    static readonly string[] names = { "gate", "yard", "tower", "dozer" };
    static readonly Guard[] guards = {
        Post(new Vector3(4, 0, 3), forwardZ: -1, sight: 6, health: 100),
        Post(new Vector3(9, 0, 6), forwardZ: -1, sight: 8, health: 80), // behind the shed
        Post(new Vector3(14, 5, -6), forwardZ: 1, sight: 12, health: 60),
        Post(new Vector3(10, 0, -2), forwardZ: -1, sight: 6, health: 40), // looks the other way
    };

    static Guard Post(Vector3 position, float forwardZ, float sight, int health) => new Guard {
        Position = position, Forward = new Vector3(0, 0, forwardZ), Sight = sight, Health = health
    };

    // Pinning copies nothing, and a tick leaves no garbage. These few guards are one chunk.
    static void Tick(ulong* sees, SwtWalls* walls, Vector3 player)
    {
        int n = guards.Length, stride = sizeof(Guard);
        float* toX = stackalloc float[n], toZ = stackalloc float[n];
        float* step = stackalloc float[n], alarm = stackalloc float[n];
        float* x = stackalloc float[n], z = stackalloc float[n];
        float* forwardX = stackalloc float[n], forwardZ = stackalloc float[n];
        SwtOut* to = stackalloc SwtOut[4];
        SwtIn* from = stackalloc SwtIn[4];
        fixed (Guard* g = guards)
        {
            // Members that several calls use are copied to arrays once.
            to[0] = Swt.Into(x);        from[0] = Swt.Strided(&g->Position.X, stride);
            to[1] = Swt.Into(z);        from[1] = Swt.Strided(&g->Position.Z, stride);
            to[2] = Swt.Into(forwardX); from[2] = Swt.Strided(&g->Forward.X, stride);
            to[3] = Swt.Into(forwardZ); from[3] = Swt.Strided(&g->Forward.Z, stride);
            Swt.CopyColumns(to, from, 4, n).Check();
            SwtVecIn eye = Swt.XY(x, z);
            SwtVecOut facing = Swt.IntoXY(forwardX, forwardZ);
            SwtVecIn target = Swt.Point(player.X, player.Z);

            SwtHits seen = Swt.MaskHits(sees);
            Swt.InCone(&seen, eye, Swt.ReadVec(facing), target, Swt.Strided(&g->Sight, stride),
                       Swt.All(HalfAngle), n).Check();
            var anyLayer = Swt.AllBits(Swt.AnyLayer);
            Swt.LineOfSight(&seen, walls, eye, target, anyLayer, sees, n).Check();

            Swt.DirectionTo(Swt.IntoXY(toX, toZ), eye, target, Swt.ReadVec(facing), n).Check();
            Swt.Select(Swt.Into(step), sees, Swt.All(2 * Dt), Swt.All(0), n).Check();
            Swt.TurnToward(facing, Swt.XY(toX, toZ), Swt.Point(0, 0), Swt.Each(step), n).Check();

            Swt.Select(Swt.Into(alarm), sees, Swt.All(1), Swt.All(0), n).Check();
            Swt.Smooth(Swt.IntoStrided(&g->Alert, stride), Swt.Each(alarm), Swt.All(AlertRate),
                       Swt.All(Dt), n).Check();

            // Only what changed goes back.
            to[0] = Swt.IntoStrided(&g->Forward.X, stride); from[0] = Swt.Each(forwardX);
            to[1] = Swt.IntoStrided(&g->Forward.Z, stride); from[1] = Swt.Each(forwardZ);
            Swt.CopyColumns(to, from, 2, n).Check();
        }
    }

    // Walls must not move once built, so they live outside the collector's heap.
    static SwtWalls* BuildShed(out IntPtr memory)
    {
        var shed = new SwtBox { MinX = 6, MinY = 3, MaxX = 12, MaxY = 5 };
        SwtShapes shapes = SwtShapes.Default;
        shapes.Boxes = &shed;
        shapes.BoxCount = 1;

        long bytes = Swt.WallsBytes(&shapes);
        memory = Marshal.AllocHGlobal((IntPtr)bytes);
        SwtWalls* walls;
        Swt.WallsBuild(&walls, (void*)memory, bytes, &shapes).Check();
        return walls;
    }

    static void Main()
    {
        Swt.SelfTest().Check();
        SwtWalls* walls = BuildShed(out IntPtr wallMemory);

        ulong* sees = stackalloc ulong[Swt.MaskWords(guards.Length)];
        var saw = new bool[guards.Length];
        for (int t = 0; t <= 256; t++)
        {
            Tick(sees, walls, new Vector3(t / 16f, 0, 0));
            for (int i = 0; i < guards.Length; i++)
            {
                if (Swt.MaskHas(sees, i) == saw[i])
                    continue;
                saw[i] = !saw[i];
                Console.WriteLine($"tick {t,3}: {names[i]} {(saw[i] ? "sees" : "loses")} the player");
            }
        }

        for (int i = 0; i < guards.Length; i++)
        {
            Guard g = guards[i];
            Console.Write(Invariant($"{names[i],-5} faces ({g.Forward.X:F3}, {g.Forward.Z:F3}), "));
            Console.WriteLine(Invariant($"alert {g.Alert:F3}, health {g.Health}"));
        }
        Marshal.FreeHGlobal(wallMemory);
    }
}
