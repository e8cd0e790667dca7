using System;

namespace Swarmtick.Spans
{
    /// <summary>The navigation mesh that an engine baked. Its name is not NavMesh, NavigationMesh or
    /// Mesh, which Unity and Godot have taken.</summary>
    /// <remarks>Points are its own: 3D, or 2D for a flat mesh. Any output of a query may be null or
    /// <c>default</c>. <c>faces</c> has a hint for each point, which may start as anything: keep it
    /// from tick to tick, and most points need no search.</remarks>
    public sealed unsafe partial class WalkMesh : NativeObject
    {
        /// <inheritdoc cref="Build"/>
        public WalkMesh(in Polygons polygons) => Build(polygons);

        /// <summary>Such as <c>Swt.UpY</c>, or 0 for a flat mesh.</summary>
        public uint UpAxis { get; private set; }

        internal int Builds { get; private set; }

        /// <summary>Welds and joins the polygons, and keeps nothing of them. After another build,
        /// as with other obstacles, update the navs and terrains that are on it. A build that is
        /// refused names the polygon at fault, and leaves the mesh as it was.</summary>
        public void Build(in Polygons polygons)
        {
            using Lease lease = Lease.ToWrite(this);
            Vectors vertices = polygons.Vertices, detail = polygons.DetailVertices;
            int count = polygons.Sides.IsEmpty ? polygons.Corners.Length / 3 : polygons.Sides.Length;
            int vertexCount = Math.Max(vertices.Length, 0), detailCount = Math.Max(detail.Length, 0);
            var call = new Call(stackalloc Call.Extent[9], inPlace: false);
            fixed (byte* x = vertices.X.First, y = vertices.Y.First, z = vertices.Z.First)
            fixed (byte* dx = detail.X.First, dy = detail.Y.First, dz = detail.Z.First)
            fixed (int* corners = polygons.Corners, detailCorners = polygons.DetailCorners)
            fixed (byte* sides = polygons.Sides)
            fixed (float* costs = polygons.Costs)
            fixed (uint* layers = polygons.Layers, doors = polygons.Doors)
            fixed (SwtLink* links = polygons.Links)
            fixed (SwtObstacle* obstacles = polygons.Obstacles)
            {
                lease.Keep(BuildApart(lease, new SwtPolygons {
                    Size = sizeof(SwtPolygons), UpAxis = polygons.UpAxis,
                    StepHeight = polygons.StepHeight,
                    Vertices = call.Vectors(vertices, x, y, z, vertexCount, "polygons.Vertices"),
                    VertexCount = vertexCount,
                    Corners = (uint*)corners, CornerCount = polygons.Corners.Length,
                    Sides = sides, PolygonCount = count,
                    Costs = call.ReadOnlySpan(polygons.Costs, costs, count, "polygons.Costs"),
                    Layers = call.ReadOnlySpan(polygons.Layers, layers, count, "polygons.Layers"),
                    Doors = call.ReadOnlySpan(polygons.Doors, doors, count, "polygons.Doors"),
                    Links = links, LinkCount = polygons.Links.Length,
                    Obstacles = obstacles, ObstacleCount = polygons.Obstacles.Length,
                    DetailVertices =
                        call.Vectors(detail, dx, dy, dz, detailCount, "polygons.DetailVertices"),
                    DetailVertexCount = detailCount,
                    DetailCorners = (uint*)detailCorners,
                    DetailCornerCount = polygons.DetailCorners.Length
                }));
            }
            UpAxis = !vertices.Z.IsGiven ? 0 : polygons.UpAxis == 0 ? Swt.UpY : polygons.UpAxis;
            Builds++;
        }

        /// <summary>Gives new layers to the polygons, obstacles and links of each door: 0 opens it,
        /// and <c>Swt.AnyLayer</c> shuts it. A call takes time in proportion to the whole mesh, so
        /// set a tick's doors in one. Then update the navs and terrains that are on it.</summary>
        public void SetDoors(ReadOnlySpan<uint> doors, ReadOnlySpan<uint> layers)
        {
            using Lease lease = Lease.ToWrite(this);
            Call.ExpectLength(layers.Length, doors.Length, nameof(layers));
            fixed (uint* which = doors, bits = layers)
                Call.Check(Swt.MeshSetDoors(Memory, which, bits, doors.Length));
        }

        /// <summary>The same for one door.</summary>
        public void SetDoor(uint door, uint layers) =>
            SetDoors(stackalloc uint[] { door }, stackalloc uint[] { layers });

        // A build can fail half way, so it never takes the old mesh's memory. Long obstacles can
        // need more than the library first asks for.
        static SwtMesh* BuildApart(Lease lease, SwtPolygons polygons)
        {
            uint faulty = Swt.None;
            polygons.FaultyPolygon = &faulty;
            for (long bytes = Swt.MeshBytes(&polygons); ; bytes *= 2)
            {
                SwtMesh* mesh;
                SwtStatus status = Swt.MeshBuild(&mesh, lease.ReserveApart(bytes), bytes, &polygons);
                if (faulty != Swt.None)
                    throw new SwarmtickException(status, $"polygon {faulty}");
                if (status != SwtStatus.ErrorMemory || bytes == 0)
                {
                    Call.Check(status);
                    return mesh;
                }
            }
        }
    }
}
