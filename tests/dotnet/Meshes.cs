using System;
using System.Linq;
using System.Numerics;
using Swarmtick;
using Swarmtick.Spans;
using static Program;

static class Meshes
{
    const uint Door = 7;
    internal static readonly Vector3 Start = new(1, 0, 4), Terrace = new(16, 2, 4), Island = new(28, 0, 4);

    // Along x: a yard, a ramp that is a door, a terrace, and a jump down to an island.
    static Polygons Plan => new() {
        Vertices = new Vector3[] {
            new(0, 0, 0), new(0, 0, 8), new(8, 0, 0), new(8, 0, 8), new(12, 2, 0), new(12, 2, 8),
            new(20, 2, 0), new(20, 2, 8), new(24, 0, 0), new(24, 0, 8), new(32, 0, 0), new(32, 0, 8)
        },
        Corners = new[] { 0, 1, 3, 2, 2, 3, 5, 4, 4, 5, 7, 6, 8, 9, 11, 10 },
        Sides = new byte[] { 4, 4, 4, 4 },
        Doors = new uint[] { 0, Door, 0, 0 },
        Links = new SwtLink[] { new() { FromX = 19, FromY = 2, FromZ = 4, ToX = 25, ToZ = 4, OneWay = 1 } }
    };

    internal static WalkMesh Yards(SwtObstacle[] obstacles = null) =>
        new(Plan with { Obstacles = obstacles });

    static bool Near(Vector3 a, Vector3 b) => Vector3.Distance(a, b) < 0.01f;

    public static void AMeshAnswersEachQuery()
    {
        using WalkMesh mesh = Yards();
        Vector3[] points = [new(10, 5, 4), new(21, 2, 4)], ends = new Vector3[2];
        var (hits, polygons, faces, values) = (new Mask(2), new int[2], new int[2], new float[2]);
        Expect(mesh.Locate(hits, polygons, faces, points) == 1 && polygons is [1, -1]);
        Expect(mesh.Height(hits, values, faces, points) == 1 && values is [1, 2]);
        points[0].Y = 1;
        mesh.Nearest(ends, faces, points);
        Expect(Near(ends[1], new(20, 2, 4)));
        Expect(mesh.Move(hits, ends, faces, points, Start) == 0 && Near(ends[1], Start));
        Expect(mesh.CastRay(hits, values, default, ends, default, Start, Island) == 2);
        Expect(Math.Abs(values[0] - 19) < 0.01f && Near(ends[0], -Vector3.UnitX));
        mesh.EdgeDistance(null, values, default, default, Start, 0);
        Expect(Math.Abs(values[0] - 1) < 0.01f);
        Vector3[] from = [Start, Island], to = [Island, Start];
        Expect(mesh.Connected(hits, default, from, to) == 1 && hits[0]);
        mesh.SetDoor(Door, Swt.AnyLayer);
        Expect(mesh.Connected(hits, default, from, to) == 0);
    }

    public static void PathsFromRandomPointsCanBeFollowed()
    {
        using WalkMesh mesh = Yards([new() { X = 4, Z = 4, HalfX = 1, HalfY = 1, HalfZ = 1 }]);
        using var terrain = new RouteTerrain(mesh);
        var paths = new Paths();
        for (uint seed = 0; seed < Seeds; seed++)
        {
            int count = 1 + new Random((int)seed).Next(400);
            Vector3[] at = new Vector3[count], target = new Vector3[count];
            var place = new float[count];
            mesh.Random(at, default, 0u, seed, 0u, default);
            terrain.FindPaths(paths, at, Island);
            for (int i = 0; i < count; i++)
            {
                Expect(Near(paths.PathAs<Vector3>(i)[^1], Island) &&
                       paths.LinksOf(i).IndexOf(0) >= 0 == at[i].X <= 20, $"seed {seed}, path {i}");
            }
            for (int leap = 0; leap < 9; leap++)
            {
                Batch.FollowPath(new Mask(count), target, place, paths, paths.Starts, paths.Lengths,
                                 at, 0.1f);
                target.CopyTo(at, 0);
            }
            Expect(at.All(p => Near(p, Island)), $"all to finish with seed {seed}");
        }
        Throws<InvalidOperationException>(() => _ = paths[0]);
    }

    public static void ATerrainFollowsDoorsAndAnotherBuild()
    {
        using WalkMesh mesh = Yards();
        using var terrain = new RouteTerrain(mesh);
        var paths = new Paths();
        bool Reaches()
        {
            terrain.Update();
            terrain.FindPaths(paths, Start, Terrace);
            return paths.Outcomes[0] == Swt.PathReached;
        }
        mesh.SetDoors([Door], [Swt.AnyLayer]);
        Expect(!Reaches());
        mesh.SetDoor(Door, 0);
        Expect(Reaches());
        mesh.Build(Plan with { Obstacles = [new() { X = 4, Z = 4, HalfX = 1, HalfY = 1, HalfZ = 9 }] });
        Expect(!Reaches());
    }

    public static void AFieldLeadsACrowdToALink()
    {
        using WalkMesh mesh = Yards();
        using var terrain = new RouteTerrain(mesh);
        using var field = new FlowField(terrain, Island);
        using var crowd = new Crowd();
        Vector3[] at = [Start], velocity = new Vector3[1], wish = new Vector3[1];
        int[] link = [-1];
        for (int tick = 0; tick < 300 && link[0] < 0; tick++)
        {
            field.Sample(wish, default, at);
            crowd.Step(new CrowdAgents {
                Position = at, Velocity = velocity, Wish = wish, Radius = 0.3f, Mesh = mesh
            }, 0.1f);
            field.Links(link, wish, at, 0.2f);
        }
        Expect(link[0] == 0 && at[0].Y == 2 && Near(wish[0], new(25, 0, 4)));
    }

    public static void OrdersWaitAtADoorAndTakeALink()
    {
        using WalkMesh mesh = Yards();
        mesh.SetDoor(Door, Swt.AnyLayer);
        using var nav = new Nav(mesh, 1);
        Vector3[] at = [Start], velocity = new Vector3[1];
        var (agents, links, shares) = (new Agent[1], new int[1], new float[1]);
        CrowdAgents Army() => new() {
            Position = at, Velocity = velocity, Agents = agents, Radius = 0.3f, MaxSpeed = 4
        };
        void RunUntil(AgentState state)
        {
            for (int tick = 0; tick < 200 && agents[0].State != state; tick++)
                nav.Step(Army(), 0.1f);
            Expect(agents[0].State == state, state.ToString());
        }
        Refused(SwtStatus.ErrorMissingZ, () => nav.Order(Army(), new Order { Goal = Vector2.One }));
        nav.Order(Army(), new Order { Goal = Island });
        RunUntil(AgentState.Unreachable);
        mesh.SetDoor(Door, 0);
        nav.Update();
        RunUntil(AgentState.OnLink);
        nav.Step(Army(), 0.1f);
        nav.Links(links, shares, Army());
        Expect(links[0] == 0 && shares[0] is > 0 and < 1);
        RunUntil(AgentState.Arrived);
        Expect(Vector3.Distance(at[0], Island) < 0.3f);

        (at, velocity, agents) = ([], [], []);
        nav.Step(Army(), 0.1f);
        mesh.Dispose();
        Throws<ObjectDisposedException>(nav.Update);
    }

    public static void ARefusedBuildNamesItsPolygonAndLeavesTheOldMesh()
    {
        using WalkMesh mesh = Yards();
        var refusal = Throws<SwarmtickException>(() => mesh.Build(Plan with { Costs = [1, 1, -1, 1] }));
        Expect(refusal.Status == SwtStatus.ErrorCost && refusal.Message.Contains("polygon 2"));
        Refused(SwtStatus.ErrorIndex, () => mesh.Build(Plan with { Vertices = new Vector3[11] }));
        Throws<SwarmtickException>(() => mesh.Build(Plan with { Sides = [4, 4, 4, 200] }));
        Throws<ArgumentException>(() => mesh.Build(Plan with { Layers = [0, 0, 0] }));
        Throws<ArgumentException>(() => mesh.SetDoors([1, 2], [0]));
        Expect(mesh.Connected(new Mask(1), default, Start, Island) == 1 && mesh.UpAxis == Swt.UpY);
    }

    public static void AMeshGrowsForObstaclesThatCrossEachOther()
    {
        using WalkMesh mesh = Yards(Enumerable.Range(0, 120).Select(i => i % 2 == 0
            ? new SwtObstacle { X = 1 + i * 0.05f, Z = 4, HalfX = 0.01f, HalfY = 1, HalfZ = 3.5f }
            : new SwtObstacle { X = 4, Z = 1 + i * 0.05f, HalfX = 3.5f, HalfY = 1, HalfZ = 0.01f })
            .ToArray());
        Expect(mesh.Connected(new Mask(1), default, new Vector3(4.05f, 0, 4), Terrace) == 0);
    }

    struct Point3 { public float X, Y, Z; }

    public static void AnEnginesOwnVectorsServe()
    {
        using WalkMesh mesh = Yards();
        Point3[] points = [new() { X = 16, Y = 2.1f, Z = 4 }];
        mesh.Nearest(VectorsOut.Of(points), default, Vectors.Of(points));
        Expect(points[0] is { X: 16, Y: 2, Z: 4 });
        Throws<ArgumentException>(() => Vectors.Of(new (int, int)[1]));
        Throws<ArgumentException>(() => VectorsOut.Of(new Vector4[1]));
    }
}
