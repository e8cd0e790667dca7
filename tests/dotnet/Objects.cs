using System;
using System.Linq;
using System.Numerics;
using System.Threading.Tasks;
using Swarmtick;
using Swarmtick.Spans;
using static Program;

static class Objects
{
    static Vector2[] Row(int count) =>
        Enumerable.Range(0, count).Select(i => new Vector2(i, 0)).ToArray();

    public static void AGridAnswersEachQuery()
    {
        using var grid = new NeighbourGrid(Row(5), 100);
        var lists = new Lists();
        grid.FindLists(lists, 1);
        Expect(lists.Count == 5 && lists[0] is [1] && lists[3] is [2, 4]);
        Throws<ArgumentOutOfRangeException>(() => _ = lists[5]);

        int[] two = new int[10], each = new int[5];
        grid.KNearest(two, default, 1, 2);
        grid.Counts(each, 1);
        Expect(two is [1, -1, 0, 2, ..] && each is [1, 2, 2, 2, 1]);
        grid.CopyOrder(each);
        Expect(each.OrderBy(i => i).SequenceEqual([0, 1, 2, 3, 4]));
        Expect(grid.FindPairs(new SwtPair[1], 0.5f) == 4);

        var cohesion = new Vector2[5];
        grid.Flock(default, default, cohesion, Vector2.Zero, 1, 1);
        Expect(cohesion[0] == Vector2.UnitX && cohesion[2] == Vector2.Zero);

        var touched = new Mask(5);
        var blast = new Areas { From = Vector2.Zero, Radius = 2 };
        Expect(grid.Touching(lists, touched, default, blast) == 3);
        Expect(lists.Count == 1 && lists[0] is [0, 1, 2]);
    }

    public static void ObserversAndTargetsHaveTheirOwnLengths()
    {
        using NeighbourGrid targets = new(Row(5), 1), observers = new(Row(2), 1);
        void Ask(int indices, int teams, int wanted) => targets.Nearest(
            new int[indices], default, 9, new Query {
                Observers = observers, Teams = new uint[teams], Wanted = new uint[wanted]
            });
        Ask(2, 5, 2);
        Throws<ArgumentException>(() => Ask(5, 5, 2));
        Throws<ArgumentException>(() => Ask(2, 2, 2));
        Throws<ArgumentException>(() => Ask(2, 5, 1));
        Throws<ArgumentException>(() => targets.KNearest(new int[5], default, 1, int.MaxValue));
        Throws<ArgumentException>(() => targets.KNearest(new int[5], default, 1, -1));
        Throws<ArgumentException>(() => targets.FindPairs(default, new float[2]));
        Throws<ArgumentException>(() => targets.Touching(null, new Mask(1), default, default));
        Throws<ArgumentException>(
            () => targets.Touching(new Lists(), null, new Bodies { Radius = new float[1] },
                                   default));
        Refused(SwtStatus.ErrorNull, () => targets.Counts(default, 1));
    }

    public static void ARefusedBuildLeavesTheOldGrid()
    {
        using var grid = new NeighbourGrid(Row(3), 1);
        Refused(SwtStatus.ErrorSize, () => grid.Build(Row(9000), -1));
        var counts = new int[3];
        grid.Counts(counts, 1);
        Expect(counts is [1, 2, 1]);
    }

    public static void WallsTakeShapesAndHeights()
    {
        SwtBox[] boxes = [new() { MinX = 4, MinY = -1, MaxX = 5, MaxY = 1 }];
        using var walls = new Walls(new Shapes {
            Boxes = boxes, BoxHeights = new[] { new SwtHeights { Top = 1 } }, UpAxis = Swt.UpY
        });
        var kinds = new int[2];
        Vector3[] from = [new(0, 0.5f, 0), new(0, 2, 0)], to = [new(9, 0.5f, 0), new(9, 2, 0)];
        Expect(walls.CastRayWith(new Mask(2), default, default, from, to,
                                 options: new RayOptions { Kinds = kinds }) == 1);
        Expect(kinds[0] == Swt.WallBox && kinds[1] == Swt.WallNone);
        Throws<ArgumentException>(
            () => _ = new Walls(new Shapes { Boxes = boxes, BoxHeights = new SwtHeights[2] }));
        boxes[0].MinX = float.NaN;
        Refused(SwtStatus.ErrorNotFinite, () => _ = new Walls(new Shapes { Boxes = boxes }));
    }

    public static void AMoverWithAHeightPassesUnderAFloor()
    {
        using var walls = new Walls(new Shapes {
            Boxes = [new() { MinX = 2, MinY = -9, MaxX = 4, MaxY = 9 }],
            BoxHeights = [new() { Bottom = 3, Top = 3.2f }], UpAxis = Swt.UpZ
        });
        Vector2[] position = new Vector2[2], velocity = [new(9, 0), new(9, 0)];
        walls.MoveAndSlideWith(position, velocity, 0.5f, default, 1,
                               new MoverOptions { Height = new float[] { 2, 4 } });
        Expect(position[0].X == 9 && position[1].X is > 1.4f and < 1.5f);
    }

    public static void RoutesFollowChangesToTheMap()
    {
        var map = new Tiles(5, 1);
        map.SetLayers(2, 0);
        map.SetCost(2, 11);
        map[2, 0] = 2;
        using var terrain = new RouteTerrain(map, 0);
        var paths = new Paths();
        Vector2 start = new(0.5f, 0.5f), end = new(4.5f, 0.5f);
        terrain.FindPaths(paths, start, end);
        Expect(paths.Outcomes[0] == Swt.PathReached && paths[0][^1] == end && paths.Costs[0] == 14);
        Throws<ArgumentException>(() => terrain.FindPaths(paths, paths.Points, end));

        map[2, 0] = 1;
        terrain.Update(new(2, 0), new(3, 1));
        terrain.FindPaths(paths, start, end);
        using var field = new FlowField(terrain, end);
        Expect(paths.Outcomes[0] == Swt.PathNearest && field.ReachesGoal(new Mask(1), start) == 0);

        Refused(SwtStatus.ErrorSize, () => _ = new RouteTerrain(map, -1));
        Refused(SwtStatus.ErrorSize, () => field.Build(terrain, end, -1));
        Throws<ArgumentOutOfRangeException>(() => map[5, 0] = 1);
        Throws<ArgumentOutOfRangeException>(() => _ = new Tiles(int.MaxValue, int.MaxValue));
    }

    public static void ATableMustReachTheHighestValue()
    {
        var map = new Tiles(2, 1) { LayersOf = [0, 1] };
        map[1, 0] = 2;
        Refused(SwtStatus.ErrorTileValue, () => _ = new Walls(map));
        Refused(SwtStatus.ErrorTileValue, () => _ = new RouteTerrain(map, 0));
        map.SetLayers(2, 0);
        Expect(map.LayersOf is [0, 1, 0, 3, ..]);

        map.CostOf = [1, 1];
        Refused(SwtStatus.ErrorTileValue, () => _ = new RouteTerrain(map, 0));
        map.CostOf = [1, 1, 4];
        new RouteTerrain(map, 0).Dispose();

        (map.LayersOf, map.HeightsOf) = (null, new SwtHeights[2]);
        Refused(SwtStatus.ErrorTileValue,
                () => _ = new Walls(new Shapes { Map = map, UpAxis = Swt.UpY }));
        map.HeightsOf = new SwtHeights[3];
        new Walls(new Shapes { Map = map, UpAxis = Swt.UpY }).Dispose();
        Throws<ArgumentException>(() => map.CostOf = []);
    }

    public static void AMapsEdgeIsClosedUnlessItIsOpened()
    {
        using Walls closed = new(new Tiles(2, 2)), open = new(new Tiles(2, 2) { OpenEdge = true });
        Vector2 inside = Vector2.One, outside = new(9, 1);
        Expect(closed.LineOfSight(new Mask(1), inside, outside, layers: 0u) == 0);
        Expect(open.LineOfSight(new Mask(1), inside, outside, layers: 0u) == 1);
    }

    public static void ListsAndPathsGrowToFit()
    {
        using var grid = new NeighbourGrid(new Vector2[300], 1);
        var lists = new Lists();
        grid.FindLists(lists, 1);
        Expect(lists[299].Length == 299);

        var map = new Tiles(3, 801);
        for (int y = 1; y < 801; y += 2)
            map[1, y] = map[y % 4 == 1 ? 0 : 2, y] = 1;
        using var terrain = new RouteTerrain(map, 0.25f);
        var (paths, end) = (new Paths(), new Vector2(0.5f, 800.5f));
        terrain.FindPaths(paths, new Vector2(0.5f, 0.5f), end);
        Expect(paths[0].Length > 600 && paths[0][^1] == end);
    }

    public static void ACrowdChecksItsColumns()
    {
        using var crowd = new Crowd();
        Vector2[] position = Row(3), velocity = new Vector2[3];
        CrowdAgents Agents(int rests = 3, uint neighbours = 0) => new() {
            Position = position, Velocity = velocity, Wish = Vector2.UnitY, MaxSpeed = 1,
            Rest = new float[rests], Neighbours = neighbours
        };
        Refused(SwtStatus.ErrorNeighbours, () => crowd.Step(Agents(neighbours: 99), 1));
        Throws<ArgumentException>(() => crowd.Step(Agents(rests: 2), 1));
        crowd.Avoid(velocity, Agents(), 1);
        Expect(velocity[1] == Vector2.UnitY);
    }

    public static void DisposedObjectsThrow()
    {
        var map = new Tiles(2, 2);
        var (grid, walls, crowd) = (new NeighbourGrid(), new Walls(map), new Crowd());
        var (terrain, field) = (new RouteTerrain(map, 0), new FlowField(map, Vector2.One));
        walls.Dispose();
        Throws<ObjectDisposedException>(() => grid.Counts(default, 1, new Query { Walls = walls }));
        grid.Build(Row(2), 1);
        foreach (IDisposable owned in new IDisposable[] { grid, walls, crowd, terrain, field })
            owned.Dispose();
        Throws<ObjectDisposedException>(() => grid.Build(Row(2), 1));
        Throws<ObjectDisposedException>(() => walls.InWall(new Mask(1), Vector2.One));
        Throws<ObjectDisposedException>(() => crowd.Step(default, 1));
        Throws<ObjectDisposedException>(() => _ = new FlowField(terrain, Vector2.One));
        Throws<ObjectDisposedException>(() => field.Sample(default, new float[1], Vector2.One));
    }

    public static void ARaceThrowsOrGivesTheRightAnswer()
    {
        Vector2[] row = Row(20000);
        var grid = new NeighbourGrid(row, 1);
        Parallel.For(0, 60, new ParallelOptions { MaxDegreeOfParallelism = 4 }, turn => {
            var counts = new int[row.Length];
            try
            {
                if (turn == 50)
                    grid.Dispose();
                if (turn % 3 == 0)
                    grid.Build(row, 1 + turn);
                grid.Counts(counts, 1);
            }
            catch (InvalidOperationException e) when (e is not SwarmtickException) { return; }
            Expect(counts.Sum() == 2 * row.Length - 2);
        });
    }

    public static void ATickLeavesNoGarbage()
    {
        Vector2[] position = Row(100), velocity = new Vector2[100];
        var (mask, lists) = (new Mask(100), new Lists());
        using var grid = new NeighbourGrid();
        using var crowd = new Crowd();
        long Tick()
        {
            grid.Build(position, 2);
            grid.FindLists(lists, 2);
            Batch.WithinRange(mask, position, Vector2.Zero, 5);
            crowd.Step(new CrowdAgents { Position = position, Velocity = velocity }, 0.1f);
            return GC.GetAllocatedBytesForCurrentThread();
        }
        Expect(Tick() == Tick());
    }
}
