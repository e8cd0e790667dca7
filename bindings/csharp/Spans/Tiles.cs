using System;
using System.Numerics;

namespace Swarmtick.Spans
{
    /// <summary>A map of square tiles, from which walls and routes are built. By default a tile's
    /// value is its layer bits, and 0 is open.</summary>
    public sealed unsafe class Tiles
    {
        const int ValueCount = 256;

        internal readonly byte[] Storage;
        uint[] layersOf;
        float[] costOf;
        SwtHeights[] heightsOf;

        /// <summary>A map that is all open.</summary>
        public Tiles(int width, int height)
        {
            if (width < 0 || height < 0 || (long)width * height > Swt.MaxTiles)
                throw new ArgumentOutOfRangeException(width < 0 ? nameof(width) : nameof(height));
            (Width, Height, Storage) = (width, height, new byte[width * height]);
        }

        public int Width { get; }
        public int Height { get; }

        /// <summary>The low corner of the first tile.</summary>
        public Vector2 Origin { get; set; }

        public float TileSize { get; set; } = 1;

        /// <summary>Of the edge: a wall one tile thick round the map. 0 is every layer.</summary>
        public uint EdgeLayers { get; set; }

        /// <summary>Leaves that wall out, so that rays and movers may leave the map.</summary>
        public bool OpenEdge { get; set; }

        /// <summary>The layer bits of each tile value, where 0 is no wall, or null. A build refuses
        /// a map with a value past its end, and likewise for the next two.</summary>
        public uint[] LayersOf { get => layersOf; set => layersOf = NotEmpty(value); }

        /// <summary>For each value of an open tile, the cost of a unit of distance, or null.
        /// </summary>
        public float[] CostOf { get => costOf; set => costOf = NotEmpty(value); }

        /// <summary>The heights of the walls of each value, or null.</summary>
        public SwtHeights[] HeightsOf { get => heightsOf; set => heightsOf = NotEmpty(value); }

        /// <summary>Row by row, from the lowest y.</summary>
        public Span<byte> Values => Storage;

        public ref byte this[int x, int y]
        {
            get
            {
                if (x < 0 || x >= Width)
                    throw new ArgumentOutOfRangeException(nameof(x));
                if (y < 0 || y >= Height)
                    throw new ArgumentOutOfRangeException(nameof(y));
                return ref Storage[y * Width + x];
            }
        }

        /// <summary>Gives the tiles of one value their layer bits, where 0 is open.</summary>
        public void SetLayers(byte value, uint layers) =>
            Whole(ref layersOf, each => (uint)each)[value] = layers;

        /// <summary>Gives open tiles of one value the cost of a unit of distance, in place of 1.
        /// </summary>
        public void SetCost(byte value, float cost) => Whole(ref costOf, _ => 1f)[value] = cost;

        /// <summary>Gives walls of one value a height, in place of an infinite one. Their
        /// <see cref="Shapes"/> then need an up axis.</summary>
        public void SetHeights(byte value, float bottom, float top)
        {
            Whole(ref heightsOf, _ => new SwtHeights {
                Bottom = float.NegativeInfinity, Top = float.PositiveInfinity
            })[value] = new SwtHeights { Bottom = bottom, Top = top };
        }

        /// <summary>Sets to <paramref name="value"/> the tiles that segments, boxes and circles
        /// cover, so that one description of a level serves both walls and routes. Layers of 0
        /// are all.</summary>
        public void Close(in Shapes shapes, byte value, uint layers = 0)
        {
            fixed (byte* tiles = Storage)
            fixed (SwtSegment* segments = shapes.Segments)
            fixed (SwtBox* boxes = shapes.Boxes)
            fixed (SwtCircle* circles = shapes.Circles)
            {
                SwtTileMap map = ToNative(tiles, null);
                SwtShapes native = shapes.ToNative(segments, boxes, circles);
                Call.Check(Swt.CloseTiles(tiles, &map, &native, layers, value));
            }
        }

        internal SwtBox Bounds => Between(Origin, Origin + TileSize * new Vector2(Width, Height));

        internal static SwtBox Between(Vector2 corner, Vector2 opposite) => new SwtBox {
            MinX = corner.X, MinY = corner.Y, MaxX = opposite.X, MaxY = opposite.Y
        };

        internal SwtTileMap ToNative(byte* tiles, uint* layers) => new SwtTileMap {
            Size = sizeof(SwtTileMap), Tiles = tiles, LayersOf = layers, Width = (uint)Width,
            Height = (uint)Height, OriginX = Origin.X, OriginY = Origin.Y, TileSize = TileSize,
            EdgeLayers = EdgeLayers, OpenEdge = OpenEdge ? 1u : 0u,
            LayersOfCount = layers == null ? 0 : layersOf.Length
        };

        // An empty array pins as null, which the library would take as no table.
        static T[] NotEmpty<T>(T[] value) =>
            value?.Length == 0 ? throw new ArgumentException("It is empty.", nameof(value)) : value;

        // Lengthens a table to cover every value.
        static T[] Whole<T>(ref T[] table, Func<int, T> initial)
        {
            int given = table?.Length ?? 0;
            Array.Resize(ref table, Math.Max(given, ValueCount));
            for (int value = given; value < ValueCount; value++)
                table[value] = initial(value);
            return table;
        }
    }
}
