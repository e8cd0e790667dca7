using System;

namespace Swarmtick.Spans
{
    /// <summary>Fog of war: the tiles of a map that each team sees now, and has ever seen. Teams are
    /// bits, so allies are joined by <c>|</c>, and 0 is all of them.</summary>
    public sealed unsafe partial class Fog : NativeObject
    {
        readonly Tiles map;

        /// <summary>A fog in which nothing has been explored, for the lowest
        /// <paramref name="teamCount"/> bits: at most 32.</summary>
        public Fog(Tiles map, int teamCount = 1)
        {
            this.map = map ?? throw new ArgumentNullException(nameof(map));
            uint teams = Call.NotNegative(teamCount, nameof(teamCount));
            using Lease lease = Lease.ToWrite(this);
            fixed (byte* tiles = map.Storage)
            {
                SwtTileMap native = map.ToNative(tiles, null);
                long bytes = Swt.FogBytes(&native, teams);
                SwtFog* fog;
                Call.Check(Swt.FogBuild(&fog, lease.Reserve(bytes), bytes, &native, teams));
                lease.Keep(fog);
            }
        }

        /// <summary>The length of the bits of the whole map. Each row starts a new word.</summary>
        public int WordCount => Swt.MaskWords(map.Width) * map.Height;

        /// <summary>Makes what these observers see all that is seen now, and adds it to what has
        /// been explored. It reads the map as that is now.</summary>
        public void Reveal(in Sight sight)
        {
            using Lease lease = Lease.ToWrite(this);
            Vectors at = sight.Position, facing = sight.Facing;
            int count = Call.Longest(stackalloc int[] {
                at.Length, sight.Range.Length, sight.Teams.Length, facing.Length,
                sight.HalfAngle.Length, sight.EyeHeight.Length
            });
            var call = new Call(stackalloc Call.Extent[11], inPlace: false);
            fixed (byte* x = at.X.First, y = at.Y.First, z = at.Z.First)
            fixed (byte* fx = facing.X.First, fy = facing.Y.First, fz = facing.Z.First)
            fixed (byte* range = sight.Range.Column.First, teams = sight.Teams.Column.First)
            fixed (byte* angle = sight.HalfAngle.Column.First, eye = sight.EyeHeight.Column.First)
            fixed (float* ground = sight.Ground, wallHeights = sight.WallHeights)
            fixed (byte* tiles = map.Storage)
            fixed (uint* layersOf = map.LayersOf)
            {
                SwtTileMap nativeMap = map.ToNative(tiles, layersOf);
                var native = new SwtSight {
                    Size = sizeof(SwtSight), Map = &nativeMap,
                    Position = call.Vectors(at, x, y, z, count, "sight.Position"),
                    Range = call.Floats(sight.Range, range, count, "sight.Range"),
                    Teams = call.Bits(sight.Teams, teams, count, "sight.Teams"),
                    Facing = call.Vectors(facing, fx, fy, fz, count, "sight.Facing"),
                    HalfAngle = call.Floats(sight.HalfAngle, angle, count, "sight.HalfAngle"),
                    EyeHeight = call.Floats(sight.EyeHeight, eye, count, "sight.EyeHeight"),
                    Ground = call.ReadOnlySpan(sight.Ground, ground, map.Storage.Length,
                                               "sight.Ground"),
                    WallHeights = wallHeights, WallHeightCount = sight.WallHeights.Length,
                    Layers = sight.Layers, Adds = sight.Adds ? 1u : 0u
                };
                long bytes = Swt.FogScratchBytes(&native, count);
                fixed (byte* scratch = Scratch.OfThread(bytes))
                    Call.Check(Swt.FogReveal((SwtFog*)lease.Pointer, &native, scratch, bytes, count));
            }
        }

        /// <summary>Writes a byte for each tile: 255 if any of <paramref name="teams"/> sees it, or
        /// else <paramref name="dim"/> if one has explored it, or else 0. <c>dim</c> is 128 by
        /// default. Rows are <paramref name="pitch"/> bytes apart, by default the map's width.
        /// </summary>
        public void Texture(Span<byte> pixels, uint teams = 0, byte dim = 0, int pitch = 0)
        {
            using Lease lease = Lease.ToRead(this);
            long row = pitch == 0 ? map.Width : Call.NotNegative(pitch, nameof(pitch));
            Call.ExpectLength(pixels.Length, row * map.Height, nameof(pixels));
            fixed (byte* first = pixels)
                Call.Check(Swt.FogTexture(first, pitch, (SwtFog*)lease.Pointer, teams, dim));
        }

        /// <summary>Writes the same as bits, <see cref="WordCount"/> words of each. Either may be
        /// <c>default</c>.</summary>
        public void Bits(Span<ulong> seen, Span<ulong> explored, uint teams = 0)
        {
            using Lease lease = Lease.ToRead(this);
            var call = new Call(stackalloc Call.Extent[2], inPlace: false);
            fixed (ulong* now = seen, ever = explored)
            {
                Call.Check(Swt.FogBits(call.Span(seen, now, WordCount, nameof(seen)),
                                       call.Span(explored, ever, WordCount, nameof(explored)),
                                       (SwtFog*)lease.Pointer, teams));
            }
        }

        /// <summary>Sets what teams have explored, from such bits as a saved game holds, or with
        /// <c>default</c> to nothing.</summary>
        public void SetExplored(ReadOnlySpan<ulong> explored, uint teams = 0)
        {
            using Lease lease = Lease.ToWrite(this);
            if (!explored.IsEmpty)
                Call.ExpectLength(explored.Length, WordCount, nameof(explored));
            fixed (ulong* words = explored)
                Call.Check(Swt.FogSetExplored((SwtFog*)lease.Pointer, words, teams));
        }

        /// <summary>Pass an earlier snapshot to use its memory again.</summary>
        public Snapshot Save(Snapshot into = null) => SaveTo(into);

        public void Restore(Snapshot snapshot) => RestoreFrom(snapshot);
    }
}
