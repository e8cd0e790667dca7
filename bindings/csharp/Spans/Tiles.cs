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
        internal uint[] LayersOf;
        internal float[] CostOf;
        internal SwtHeights[] HeightsOf;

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

        /// <summary>Of a wall one tile thick round the map. By default there is none.</summary>
        public uint EdgeLayers { get; set; }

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
            (LayersOf ??= Table(each => (uint)each))[value] = layers;

        /// <summary>Gives open tiles of one value the cost of a unit of distance, in place of 1.
        /// </summary>
        public void SetCost(byte value, float cost) => (CostOf ??= Table(_ => 1f))[value] = cost;

        /// <summary>Gives walls of one value a height, in place of an infinite one. Their
        /// <see cref="Shapes"/> then need an up axis.</summary>
        public void SetHeights(byte value, float bottom, float top)
        {
            HeightsOf ??= Table(_ => new SwtHeights {
                Bottom = float.NegativeInfinity, Top = float.PositiveInfinity
            });
            HeightsOf[value] = new SwtHeights { Bottom = bottom, Top = top };
        }

        /// <summary>Sets to <paramref name="value"/> the tiles that segments, boxes and circles
        /// cover, so that one description of a level serves both walls and routes.</summary>
        public void Close(in Shapes shapes, byte value, uint layers = Swt.AnyLayer)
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

        internal SwtTileMap ToNative(byte* tiles, uint* layersOf) => new SwtTileMap {
            Size = sizeof(SwtTileMap), Tiles = tiles, LayersOf = layersOf, Width = (uint)Width,
            Height = (uint)Height, OriginX = Origin.X, OriginY = Origin.Y, TileSize = TileSize,
            EdgeLayers = EdgeLayers
        };

        static T[] Table<T>(Func<int, T> initial)
        {
            var table = new T[ValueCount];
            for (int value = 0; value < ValueCount; value++)
                table[value] = initial(value);
            return table;
        }
    }
}
