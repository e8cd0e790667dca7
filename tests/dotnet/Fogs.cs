using System;
using System.Linq;
using System.Numerics;
using Swarmtick;
using Swarmtick.Spans;
using static Program;

static class Fogs
{
    public static void TheTextureTheBitsAndInSightAgree()
    {
        for (int seed = 0; seed < Seeds; seed++)
        {
            var random = new Random(seed);
            var map = new Tiles(1 + random.Next(140), 1 + random.Next(40));
            int tiles = map.Values.Length, pitch = map.Width + random.Next(4);
            for (int i = 0; i < tiles / 9; i++)
                map.Values[random.Next(tiles)] = 1;
            Vector2[] centres = Enumerable.Range(0, tiles)
                .Select(i => new Vector2(i % map.Width + 0.5f, i / map.Width + 0.5f)).ToArray();
            using Fog fog = new(map, 2), loaded = new(map, 2);
            for (int tick = 0; tick < 2; tick++)
            {
                fog.Reveal(new Sight {
                    Position = centres.OrderBy(_ => random.Next()).Take(1).ToArray(), Range = 20,
                    Teams = 2
                });
            }

            var (pixels, inSight) = (new byte[pitch * map.Height], new Mask(tiles));
            ulong[] seen = new ulong[fog.WordCount], explored = new ulong[fog.WordCount];
            fog.Texture(pixels, teams: 2, dim: 9, pitch);
            fog.Bits(seen, explored, teams: 2);
            Expect(fog.InSight(inSight, centres, 1u) == 0 && fog.InSight(inSight, centres, 2u) > 0);
            for (int i = 0; i < tiles; i++)
            {
                int x = i % map.Width, y = i / map.Width;
                bool Has(ulong[] bits) => (bits[y * Swt.MaskWords(map.Width) + x / 64] >> x & 1) != 0;
                Expect(pixels[y * pitch + x] == (Has(seen) ? 255 : Has(explored) ? 9 : 0) &&
                       inSight[i] == Has(seen), $"agreement on tile {i} with seed {seed}");
            }
            loaded.SetExplored(explored, teams: 1);
            loaded.Bits(default, seen, teams: 1);
            Expect(seen.SequenceEqual(explored), $"a saved game to load with seed {seed}");
        }
    }

    public static void SightTakesHeightsAndAddsAndRollsBack()
    {
        var map = new Tiles(5, 1);
        using var fog = new Fog(map);
        map[2, 0] = 1;
        var pixels = new byte[5];
        byte[] After(in Sight sight)
        {
            fog.Reveal(sight with { Range = 9 });
            fog.Texture(pixels);
            return pixels;
        }
        Vector2 left = new(0.5f, 0.5f), right = new(4.5f, 0.5f);
        Expect(After(new Sight { Position = left }) is [255, 255, 255, 0, 0]);
        Snapshot snapshot = fog.Save();
        Expect(After(new Sight { Position = right, Adds = true }) is [255, 255, 255, 255, 255]);
        Expect(After(new Sight { Position = Array.Empty<Vector2>() }) is [128, 128, 128, 128, 128]);
        fog.Restore(snapshot);
        Expect(After(new Sight {
            Position = left, EyeHeight = 2, WallHeights = [0, 1], Ground = [0, 0, 0, 0, 9]
        }) is [255, 255, 255, 255, 0]);
    }

    public static void MistakesAreRefused()
    {
        var map = new Tiles(3, 2);
        map[1, 0] = 1;
        var fog = new Fog(map);
        Throws<ArgumentException>(() => fog.Texture(new byte[5]));
        Throws<ArgumentException>(() => fog.Texture(new byte[6], pitch: 4));
        Throws<SwarmtickException>(() => fog.Texture(new byte[4], pitch: 2));
        Throws<ArgumentException>(() => fog.Bits(new ulong[1], default));
        Throws<ArgumentException>(() => fog.SetExplored(new ulong[1]));
        Throws<ArgumentException>(() => fog.Reveal(new Sight { Ground = new float[5] }));
        Throws<ArgumentException>(
            () => fog.Reveal(new Sight { Position = new Vector2[2], Range = new float[1] }));
        Refused(SwtStatus.ErrorTileValue,
                () => fog.Reveal(new Sight { Position = Vector2.One, Range = 9, WallHeights = [0] }));
        Refused(SwtStatus.ErrorIndex, () => fog.Reveal(new Sight { Position = Vector2.One, Teams = 2 }));
        Throws<SwarmtickException>(() => _ = new Fog(map, 33));
        map.TileSize = 2;
        Refused(SwtStatus.ErrorOptions, () => fog.Reveal(new Sight { Position = Vector2.One }));
        fog.Dispose();
        Throws<ObjectDisposedException>(() => fog.Texture(new byte[6]));
    }
}
