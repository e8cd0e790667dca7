// scene.c through the spans. Both print the same.
using System;
using System.Numerics;
using System.Runtime.InteropServices;
using Swarmtick;
using Swarmtick.Spans;

static class Scene
{
    const int Agents = 150, Side = 24, Ticks = 40;

    static void Show<T>(string stage, ReadOnlySpan<T> data) where T : struct
    {
        ulong hash = 14695981039346656037;
        foreach (byte each in MemoryMarshal.AsBytes(data))
            hash = (hash ^ each) * 1099511628211;
        Console.WriteLine($"{stage} {hash:x16}");
    }

    public static void Print()
    {
        Vector2[] position = new Vector2[Agents], velocity = new Vector2[Agents];
        var wish = new Vector2[Agents];
        var values = new float[Agents];
        var indices = new int[Agents];
        var mask = new Mask(Agents);
        var goal = new Vector2(20, 11);

        var map = new Tiles(Side, Side);
        var box = new SwtBox { MinX = 10, MinY = 4, MaxX = 12, MaxY = 18 };
        map.Close(new Shapes { Boxes = new[] { box } }, 1);
        using var walls = new Walls(map);
        using var terrain = new RouteTerrain(map, 0.25f);
        Batch.Random(Member.Of(position.AsSpan(), ref position[0].X), 1, 9, 0u, 0u, Ids.From(7));
        Batch.Random(Member.Of(position.AsSpan(), ref position[0].Y), 1, 9, 1u, 0u, Ids.From(7));

        var paths = new Paths();
        terrain.FindPaths(paths, position, goal);
        Show("paths", paths.Points);

        using var field = new FlowField(terrain, goal);
        using var crowd = new Crowd();
        var agents = new CrowdAgents {
            Position = position, Velocity = velocity, Wish = wish, Radius = 0.25f, MaxSpeed = 2,
            Horizon = 0.5f, Walls = walls, Blocked = mask
        };
        for (int tick = 0; tick < Ticks; tick++)
        {
            field.Sample(wish, values, position);
            crowd.Step(agents, 0.125f);
        }
        Show<Vector2>("crowd", position);
        Show("blocked", mask.Words);

        Batch.InCone(mask, position, velocity, goal, 14, 1);
        walls.LineOfSight(mask, position, goal, among: mask);
        Show("seen", mask.Words);

        using var grid = new NeighbourGrid(position, 2);
        grid.Nearest(indices, values, 2, new Query { Facing = velocity, HalfAngle = 1 });
        Show<int>("nearest", indices);

        grid.Sweep(null, null, indices, values, new Bodies { Radius = 0.25f },
                   new Shots { From = goal, To = position, Walls = walls });
        Show<float>("shots", values);
    }
}
