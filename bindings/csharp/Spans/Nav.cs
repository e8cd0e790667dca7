using System;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Swarmtick.Spans
{
    /// <summary>A level as agents walk it, and the routes under way on it. Each agent's order is in
    /// its own <see cref="Agent"/>. A nav serves one call at a time.</summary>
    public sealed unsafe partial class Nav : NativeObject
    {
        readonly Tiles map;
        readonly WalkMesh mesh;
        readonly SwtLevel limits;

        /// <summary>A nav with no orders. It copies the level: see <see cref="Update()"/>.</summary>
        /// <param name="map">Its costs make agents prefer roads to mud.</param>
        /// <param name="mostAgents">For more later, see <see cref="CarryOrders"/>.</param>
        /// <param name="mostSizes">Agents that pass the same gaps and have the same wall layers are
        /// of one size. By default there is room for 8 sizes, and the widest share one.</param>
        /// <param name="mostQueued">The orders that may wait in all queues. By default 4 for each
        /// agent, and 4,096.</param>
        /// <param name="planningWork">The areas that a step may search. By default 2,500, or an
        /// eighth of its agents if that is more.</param>
        public Nav(Tiles map, int mostAgents, int mostSizes = 0, int mostQueued = 0,
                   int planningWork = 0)
        {
            this.map = map ?? throw new ArgumentNullException(nameof(map));
            limits = Limits(mostAgents, mostSizes, mostQueued, planningWork);
            Read(default);
        }

        /// <summary>The same on a mesh, whose points positions and goals then are.</summary>
        public Nav(WalkMesh mesh, int mostAgents, int mostSizes = 0, int mostQueued = 0,
                   int planningWork = 0)
        {
            this.mesh = mesh ?? throw new ArgumentNullException(nameof(mesh));
            limits = Limits(mostAgents, mostSizes, mostQueued, planningWork);
            Read(default);
        }

        public int MostAgents => (int)limits.MostAgents;

        /// <summary>Gives an order to the whole crowd, which takes effect in the next step.
        /// </summary>
        public void Order(in CrowdAgents crowd, in Order order)
        {
            Span<int> all = RoomForWho(Call.Longest(stackalloc int[] { crowd.Agents.Length }));
            for (int i = 0; i < all.Length; i++)
                all[i] = i;
            Order(crowd, order, all);
        }

        /// <summary>Gives an order to the agents of a mask. A column of the order has a value for
        /// each of those, in the order of their indices.</summary>
        public void Order(in CrowdAgents crowd, in Order order, Mask who)
        {
            if (who == null)
                throw new ArgumentNullException(nameof(who));
            if (crowd.Agents.Length >= 0)
                Call.ExpectLength(who.Length, crowd.Agents.Length, nameof(who));
            Order(crowd, order, who.ToIndices(RoomForWho(who.Length)));
        }

        /// <summary>Reads again the tiles of its map that the box between two corners touches,
        /// after a building is placed or removed there. Orders carry on, and the next step puts out
        /// any agent that is caught inside.</summary>
        public void Update(Vector2 corner, Vector2 opposite) =>
            Read(Tiles.Between(corner, opposite));

        /// <summary>Reads again all of its map, or its mesh as that and its doors now stand.
        /// </summary>
        public void Update() => Read(map?.Bounds ?? default);

        /// <summary>Takes over a crowd's orders from another nav, which may then be disposed. Call
        /// it on a nav that has just been made, for more agents or on another level.</summary>
        public void CarryOrders(Nav from, in CrowdAgents crowd)
        {
            if (from == null || from == this)
                throw new ArgumentException("It must be another nav.", nameof(from));
            ExpectWhole(crowd);
            using Lease lease = Lease.ToWrite(this), old = Lease.ToWrite(from);
            int count = Call.Longest(stackalloc int[] { crowd.Agents.Length });
            fixed (byte* agents = crowd.Agents.Column.First)
            {
                var native = new SwtCrowd {
                    Size = sizeof(SwtCrowd), Agents = (SwtAgent*)agents,
                    AgentStride = (uint)crowd.Agents.Column.Stride
                };
                Call.Check(Swt.NavCarryOrders((SwtNav*)lease.Pointer, (SwtNav*)old.Pointer, &native,
                                              count));
            }
        }

        /// <summary>With a copy of the crowd's arrays, this replays bit for bit. Pass an earlier
        /// snapshot to use its memory again.</summary>
        public Snapshot Save(Snapshot into = null) => SaveTo(into);

        /// <summary>Goes back to a snapshot, with the level as it was then.</summary>
        public void Restore(Snapshot snapshot) => RestoreFrom(snapshot);

        static void ExpectWhole(in CrowdAgents crowd)
        {
            if (!crowd.Agents.Column.IsGiven)
                throw new ArgumentException("Under orders, it needs Agents.", nameof(crowd));
        }

        // The library would take one that is left out as the origin, or as the first agent.
        static void ExpectWhole(in Order order)
        {
            if (order.Kind is OrderKind.Move or OrderKind.Patrol && !order.Goal.X.IsGiven)
                throw new ArgumentException("A move or a patrol needs a Goal.", nameof(order));
            if (order.Kind == OrderKind.Chase && !order.Target.Column.IsGiven)
                throw new ArgumentException("A chase needs a Target.", nameof(order));
        }

        static Span<int> RoomForWho(int count) =>
            MemoryMarshal.Cast<byte, int>(Scratch.OfThread(sizeof(int) * (long)count))[..count];

        static SwtLevel Limits(int mostAgents, int mostSizes, int mostQueued, int planningWork) =>
            new SwtLevel {
                Size = sizeof(SwtLevel),
                MostAgents = Call.NotNegative(mostAgents, nameof(mostAgents)),
                MostSizes = Call.NotNegative(mostSizes, nameof(mostSizes)),
                MostQueued = Call.NotNegative(mostQueued, nameof(mostQueued)),
                PlanningWork = Call.NotNegative(planningWork, nameof(planningWork))
            };

        // The first reading is the build.
        void Read(SwtBox area)
        {
            using Lease lease = Lease.ToWrite(this), meshLease = Lease.ToRead(mesh);
            fixed (byte* tiles = map?.Storage)
            fixed (uint* layersOf = map?.LayersOf)
            fixed (float* costOf = map?.CostOf)
            {
                SwtTileMap native = map?.ToNative(tiles, layersOf) ?? default;
                SwtLevel level = limits;
                level.Map = map == null ? null : &native;
                level.Mesh = (SwtMesh*)meshLease.Pointer;
                level.CostOf = costOf;
                level.CostOfCount = map?.CostOf?.Length ?? 0;
                var nav = (SwtNav*)lease.Pointer;
                if (nav != null)
                {
                    Call.Check(Swt.NavUpdate(nav, &level, map == null ? null : &area));
                    return;
                }
                long bytes = Swt.NavBytes(&level);
                Call.Check(Swt.NavBuild(&nav, lease.Reserve(bytes), bytes, &level));
                lease.Keep(nav);
            }
        }
    }
}
