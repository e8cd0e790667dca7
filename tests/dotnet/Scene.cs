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

        GiveOrders(map, position, velocity, goal);
        Reveal(map, position, velocity);
        WalkOnMesh();
    }

    static void GiveOrders(Tiles map, Vector2[] position, Vector2[] velocity, Vector2 goal)
    {
        using var nav = new Nav(map, Agents);
        var agents = new Agent[Agents];
        var army = new CrowdAgents {
            Position = position, Velocity = velocity, Radius = 0.25f, MaxSpeed = 2, Agents = agents
        };
        nav.Order(army, new Order {
            Goal = goal, Formation = Formation.Box, Marches = true, FacingY = 1, Spacing = 0.625f,
            Files = 7
        });
        nav.Order(army, new Order { Kind = OrderKind.Chase, Target = 9, Range = 2 }, [3, 77]);
        nav.Order(army, new Order { Kind = OrderKind.Patrol, Goal = Vector2.One, Queued = true },
                  [3, 77]);
        for (int tick = 0; tick < Ticks; tick++)
            nav.Step(army, 0.125f);
        Show<Vector2>("orders", position);
        Show<Agent>("agents", agents);
    }

    static void Reveal(Tiles map, Vector2[] position, Vector2[] facing)
    {
        using var fog = new Fog(map, 2);
        var pixels = new byte[Side * Side];
        fog.Reveal(new Sight { Position = position, Range = 5, Teams = 2 });
        fog.Reveal(new Sight {
            Position = position, Range = 3, Teams = 2, Facing = facing, HalfAngle = 0.5f
        });
        fog.Texture(pixels, teams: 2, dim: 70);
        Show<byte>("fog", pixels);
    }

    static void WalkOnMesh()
    {
        using WalkMesh mesh = Meshes.Yards([new() { X = 4, Z = 4, HalfX = 1, HalfY = 1, HalfZ = 1 }]);
        Vector3[] position = new Vector3[Agents], velocity = new Vector3[Agents];
        mesh.RandomConnected(position, default, Vector3.One, 0u, 5u, 0u, Ids.From(7));
        Show<Vector3>("scattered", position);

        using var terrain = new RouteTerrain(mesh);
        var paths = new Paths();
        terrain.FindPaths(paths, position, Meshes.Island);
        Show("mesh-paths", paths.PointsAs<Vector3>());

        using var nav = new Nav(mesh, Agents);
        var army = new CrowdAgents {
            Position = position, Velocity = velocity, Radius = 0.25f, MaxSpeed = 2,
            Agents = new Agent[Agents]
        };
        nav.Order(army, new Order { Goal = Meshes.Island });
        for (int tick = 0; tick < Ticks; tick++)
            nav.Step(army, 0.125f);
        Show<Vector3>("mesh-orders", position);
    }
}
