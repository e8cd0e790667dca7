using System;
using System.Numerics;

namespace Swarmtick.Spans
{
    /// <summary>A map or a mesh, prepared for the routes of agents of one radius.</summary>
    public sealed unsafe class RouteTerrain : NativeObject
    {
        readonly Tiles map;
        readonly WalkMesh mesh;
        readonly float radius;
        readonly uint layers;
        int meshBuild;
        uint upAxis;

        /// <summary>Tiles that share a bit with <paramref name="layers"/> are walls, and routes
        /// keep <paramref name="radius"/> clear of them. Layers of 0 are all.</summary>
        public RouteTerrain(Tiles map, float radius, uint layers = 0)
        {
            this.map = map ?? throw new ArgumentNullException(nameof(map));
            this.radius = radius;
            this.layers = layers;
            Read(null);
        }

        /// <summary>Polygons and links that share a bit with <paramref name="layers"/> are closed.
        /// The mesh's bake has allowed for the radius.</summary>
        public RouteTerrain(WalkMesh mesh, uint layers = 0)
        {
            this.mesh = mesh ?? throw new ArgumentNullException(nameof(mesh));
            this.layers = layers;
            Read(null);
        }

        /// <summary>Reads again all of its map, or its mesh as that and its doors now stand.
        /// </summary>
        public void Update() => Read(null);

        /// <summary>Reads again the tiles of its map that the box between two corners touches,
        /// after a building is placed or removed there.</summary>
        public void Update(Vector2 corner, Vector2 opposite)
        {
            SwtBox area = Tiles.Between(corner, opposite);
            Read(&area);
        }

        /// <summary>Finds a cheapest path for each pair of points, and pulls it straight unless
        /// told not to.</summary>
        public void FindPaths(Paths paths, in Vectors from, in Vectors to, bool straighten = true)
        {
            if (paths == null)
                throw new ArgumentNullException(nameof(paths));
            using Lease lease = Lease.ToRead(this);
            SwtPathOptions options = SwtPathOptions.Default;
            options.Unstraightened = straighten ? 0u : 1u;
            int count = Call.Longest(stackalloc int[] { from.Length, to.Length });
            var call = new Call(stackalloc Call.Extent[6], inPlace: false);
            fixed (byte* fromX = from.X.First, fromY = from.Y.First, fromZ = from.Z.First,
                   toX = to.X.First, toY = to.Y.First, toZ = to.Z.First)
            {
                paths.Find((SwtTerrain*)lease.Pointer, upAxis,
                           call.Vectors(from, fromX, fromY, fromZ, count, nameof(from)),
                           call.Vectors(to, toX, toY, toZ, count, nameof(to)), &options, count);
            }
        }

        // With no area, it reads all.
        void Read(SwtBox* area)
        {
            using Lease lease = Lease.ToWrite(this);
            using Lease meshLease = Lease.ToRead(mesh);
            fixed (byte* tiles = map?.Storage)
            fixed (uint* layersOf = map?.LayersOf)
            fixed (float* costOf = map?.CostOf)
            {
                SwtTileMap native = map?.ToNative(tiles, layersOf) ?? default;
                var route = new SwtRoute {
                    Size = sizeof(SwtRoute), Map = map == null ? null : &native,
                    Mesh = (SwtMesh*)meshLease.Pointer, Layers = layers, Radius = radius,
                    CostOf = costOf, CostOfCount = map?.CostOf?.Length ?? 0
                };
                var terrain = (SwtTerrain*)lease.Pointer;
                long bytes = Swt.TerrainBytes(&route);
                bool isSame = mesh == null ? area != null : meshBuild == mesh.Builds;
                Call.Check(isSame ? Swt.TerrainUpdate(terrain, &route, area)
                    : Swt.TerrainBuild(&terrain, lease.Reserve(bytes), bytes, &route));
                lease.Keep(terrain);
                (meshBuild, upAxis) = (mesh?.Builds ?? 0, mesh?.UpAxis ?? 0);
            }
        }
    }
}
