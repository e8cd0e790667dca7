using System;
using System.Linq;
using System.Numerics;
using System.Runtime.InteropServices;
using System.Threading.Tasks;
using Swarmtick;
using Swarmtick.Spans;
using static Program;

static class Orders
{
    const float Dt = 0.1f;

    struct Unit
    {
        public float Health;
        public Vector2 Position;
        public Agent Agent;
        public Vector2 Velocity;
    }

    sealed class Army(int count)
    {
        public Vector2[] Position = Enumerable.Range(0, count)
            .Select(i => new Vector2(1.5f + i % 6, 1.5f + i / 6)).ToArray();
        public Vector2[] Velocity = new Vector2[count];
        public Agent[] Agents = new Agent[count];
        public Mask Arrived = new(count);

        public CrowdAgents Crowd => new() {
            Position = Position, Velocity = Velocity, Agents = Agents, Arrived = Arrived,
            Radius = 0.3f, MaxSpeed = 4
        };

        /// <summary>Gives the number of arrivals.</summary>
        public int Run(Nav nav, int ticks)
        {
            int arrivals = 0;
            for (int tick = 0; tick < ticks; tick++)
            {
                nav.Step(Crowd, Dt);
                arrivals += Arrived.Count;
            }
            return arrivals;
        }
    }

    // A wall down x = 15, with a gate at y = 20 to 22.
    static Tiles Gated()
    {
        var map = new Tiles(31, 27);
        for (int y = 0; y < map.Height; y++)
            map[15, y] = y is >= 20 and < 23 ? (byte)0 : (byte)1;
        return map;
    }

    static CrowdAgents CrowdOf(Unit[] all, int count)
    {
        Span<Unit> units = all.AsSpan(0, count);
        return new CrowdAgents {
            Position = Member.Of(units, ref all[0].Position), Radius = 0.3f, MaxSpeed = 4,
            Velocity = Member.Of(units, ref all[0].Velocity),
            Agents = Member.Of(units, ref all[0].Agent)
        };
    }

    public static void OnlyTheChosenObey()
    {
        using var nav = new Nav(Gated(), 5);
        var (army, chosen, goal) = (new Army(5), new Mask(5), new Vector2(25, 5));
        nav.Order(army.Crowd, new Order { Goal = goal }, chosen);
        nav.Order(army.Crowd, new Order { Goal = goal }, Array.Empty<int>());
        Expect(army.Run(nav, 2) == 0 && army.Agents.All(a => a.State == AgentState.Idle));

        chosen[1] = chosen[4] = true;
        nav.Order(army.Crowd, new Order { Goal = new[] { goal, goal with { Y = 9 } } }, chosen);
        Expect(army.Run(nav, 200) == 2 && Vector2.Distance(army.Position[1], goal) < 0.3f);
        Expect(Vector2.Distance(army.Position[4], new(25, 9)) < 0.3f);
        Expect(nav.InState(army.Arrived, army.Crowd, AgentState.Arrived) == 2 && army.Arrived[4]);
    }

    public static void AnUpdateClosesAndOpensAGate()
    {
        Tiles map = Gated();
        using var nav = new Nav(map, 1);
        var army = new Army(1);
        nav.Order(army.Crowd, new Order { Goal = new Vector2(25, 5) });
        map[15, 20] = map[15, 21] = map[15, 22] = 1;
        nav.Update(new(15, 20), new(16, 23));
        Expect(army.Run(nav, 100) == 1 && army.Agents[0].State == AgentState.Unreachable);
        map[15, 26] = 0;
        nav.Update();
        Expect(army.Run(nav, 200) == 1 && army.Agents[0].State == AgentState.Arrived);
    }

    public static void ALargerNavCarriesOnAQueue()
    {
        using Nav small = new(Gated(), 1), large = new(Gated(), 99);
        var army = new Army(1);
        small.Order(army.Crowd, new Order { Goal = new Vector2(9, 9) });
        small.Order(army.Crowd, new Order { Goal = new Vector2(25, 5), Queued = true });
        large.CarryOrders(small, army.Crowd);
        small.Dispose();
        army.Run(large, 200);
        Expect(Vector2.Distance(army.Position[0], new(25, 5)) < 0.3f);
        Throws<ArgumentException>(() => large.CarryOrders(large, army.Crowd));
    }

    // Each tick's orders come from its number, so a replay gives them again.
    static void OrderAtRandom(Nav nav, in CrowdAgents crowd, int count, int seed)
    {
        var random = new Random(seed);
        var kind = (OrderKind)random.Next(6);
        var order = new Order { Kind = kind };
        if (kind is OrderKind.Move or OrderKind.Patrol)
        {
            order.Goal = new Vector2(random.Next(31), random.Next(27));
            order.Formation = (Formation)random.Next(5);
            order.Marches = order.Formation != Formation.None && random.Next(2) == 0;
            order.Queued = random.Next(3) == 0;
        }
        if (kind == OrderKind.Chase)
            order.Target = random.Next(count);
        if (kind != OrderKind.Follow)
            nav.Order(crowd, order, Enumerable.Range(0, count).Where(_ => random.Next(4) == 0).ToArray());
    }

    public static void StructsArraysAndAReplayGiveTheSameBits()
    {
        for (int seed = 0; seed < Seeds; seed++)
        {
            int count = 1 + new Random(seed).Next(130);
            var army = new Army(count);
            Unit[] units = army.Position.Select(p => new Unit { Position = p, Health = 7 }).ToArray();
            using Nav ofArrays = new(Gated(), count), ofStructs = new(Gated(), count);
            void Play(int from, int to)
            {
                for (int tick = from; tick < to; tick++)
                {
                    OrderAtRandom(ofStructs, CrowdOf(units, count), count, 100 * seed + tick);
                    ofStructs.Step(CrowdOf(units, count), Dt);
                }
            }
            Snapshot snapshot = ofStructs.Save();
            Play(0, 20);
            Unit[] saved = [.. units];
            Expect(ofStructs.Save(snapshot) == snapshot);
            Play(70, 90);
            ofStructs.Restore(snapshot);
            saved.CopyTo(units, 0);
            Play(20, 50);

            for (int tick = 0; tick < 50; tick++)
            {
                OrderAtRandom(ofArrays, army.Crowd, count, 100 * seed + tick);
                ofArrays.Step(army.Crowd, Dt);
            }
            Expect(units.Select(u => u.Position).SequenceEqual(army.Position) &&
                   units.All(u => u.Health == 7), $"the same places with seed {seed}");
            Expect(MemoryMarshal.AsBytes<Agent>(units.Select(u => u.Agent).ToArray())
                       .SequenceEqual(MemoryMarshal.AsBytes<Agent>(army.Agents)),
                   $"the same agents with seed {seed}");
        }
    }

    public static void AnArmyMayDieToTheLast()
    {
        using var nav = new Nav(Gated(), 3);
        Unit[] units = new Army(3).Position.Select(p => new Unit { Position = p }).ToArray();
        nav.Order(CrowdOf(units, 3), new Order { Kind = OrderKind.Chase, Target = 2 }, [0]);
        for (int count = 3; count >= 0; count--)
        {
            nav.Step(CrowdOf(units, count), Dt);
            nav.Step(CrowdOf(units, count), Dt);
            Expect((units[0].Agent.State == AgentState.Idle) == (count < 3));
        }
        nav.Order(CrowdOf(units, 0), new Order { Goal = Vector2.One });
    }

    public static void MistakesAreRefused()
    {
        using var nav = new Nav(Gated(), 9, mostQueued: 2);
        var army = new Army(3);
        void Move(params int[] who) => nav.Order(army.Crowd, new Order { Goal = Vector2.One }, who);
        void Chase(Indices target) =>
            nav.Order(army.Crowd, new Order { Kind = OrderKind.Chase, Target = target }, [0, 1]);
        Throws<ArgumentOutOfRangeException>(() => Move(0, 3));
        Throws<ArgumentOutOfRangeException>(() => Move(-1));
        Throws<ArgumentOutOfRangeException>(() => Chase(3));
        Throws<ArgumentOutOfRangeException>(() => Chase(-1));
        Throws<ArgumentOutOfRangeException>(() => Chase(new[] { 2, 3 }));
        Throws<ArgumentException>(() => Chase(new[] { 2, 2, 2 }));
        Throws<ArgumentException>(() => nav.Order(army.Crowd, new Order { Kind = OrderKind.Stop },
                                                  new Mask(2)));
        Throws<ArgumentException>(() => nav.Step(army.Crowd with { Agents = new Agent[2] }, Dt));
        Throws<ArgumentOutOfRangeException>(() => _ = new Nav(Gated(), -1));
        Throws<ArgumentException>(() => nav.Step(army.Crowd with { Agents = default }, Dt));
        Throws<ArgumentException>(() => nav.Order(army.Crowd, new Order { Kind = OrderKind.Patrol }));
        Throws<ArgumentException>(() => nav.Order(army.Crowd, default));
        Throws<ArgumentException>(() => Chase(default));
        Chase(0);
        nav.Order(army.Crowd, new Order { Goal = Vector2.Zero });
        Refused(SwtStatus.ErrorNoSpeed, () => nav.Step(army.Crowd with { MaxSpeed = default }, Dt));
        Refused(SwtStatus.ErrorCount, () => nav.Step(new Army(10).Crowd, Dt));
        Refused(SwtStatus.ErrorUnexpectedZ,
                () => nav.Order(army.Crowd, new Order { Goal = Vector3.One }));
        Refused(SwtStatus.ErrorOptions,
                () => nav.Order(army.Crowd, new Order { Kind = (OrderKind)9 }));
        Move(0, 1, 2);
        Refused(SwtStatus.ErrorQueueFull,
                () => nav.Order(army.Crowd, new Order { Goal = Vector2.One, Queued = true }));

        using var other = new Nav(Gated(), 9, mostQueued: 2);
        Throws<ArgumentException>(() => other.Restore(nav.Save()));
        Throws<ArgumentException>(() => other.Save(nav.Save()));
        nav.Dispose();
        Throws<ObjectDisposedException>(() => nav.Step(army.Crowd, Dt));
        Throws<ObjectDisposedException>(() => nav.Save());
        Throws<ObjectDisposedException>(() => other.CarryOrders(nav, army.Crowd));
        other.Step(army.Crowd, Dt);
    }

    public static void ANavServesOneThreadAtATime()
    {
        using var nav = new Nav(Gated(), 130);
        Army shared = new(130), alone = new(130);
        nav.Order(shared.Crowd, new Order { Goal = new Vector2(25, 5) });
        Snapshot start = nav.Save();
        shared.Agents.CopyTo(alone.Agents, 0);
        Parallel.For(0, 4, _ => {
            for (int steps = 0; steps < 20; steps++)
            {
                try { nav.Step(shared.Crowd, Dt); }
                catch (InvalidOperationException e) when (e is not SwarmtickException) { steps--; }
            }
        });
        nav.Restore(start);
        alone.Run(nav, 80);
        Expect(shared.Position.SequenceEqual(alone.Position));
    }

    public static void ATickLeavesNoGarbage()
    {
        var (map, army, pixels) = (Gated(), new Army(70), new byte[31 * 27]);
        using var nav = new Nav(map, 70);
        using var fog = new Fog(map);
        Snapshot snapshot = nav.Save();
        long Tick()
        {
            nav.Order(army.Crowd, new Order { Goal = Vector2.One, Formation = Formation.Box });
            nav.Order(army.Crowd, new Order { Kind = OrderKind.Hold }, army.Arrived);
            nav.Update();
            nav.Step(army.Crowd, Dt);
            nav.Restore(nav.Save(snapshot));
            fog.Reveal(new Sight { Position = army.Position, Range = 5 });
            fog.Texture(pixels);
            return GC.GetAllocatedBytesForCurrentThread();
        }
        Expect(Tick() == Tick());
    }
}
