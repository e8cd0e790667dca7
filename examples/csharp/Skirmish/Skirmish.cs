// Red marches on a fort, whose garrison patrols. Each side attacks only what it can see. It prints
// the field as red knows it, and plays the same on every machine.
using System;
using System.Numerics;
using Swarmtick;
using Swarmtick.Spans;

var game = new Skirmish();
for (int second = 1; second <= 40; second++)
{
    for (int tick = 0; tick < 20; tick++)
        game.Tick(1f / 20);
    if (second % 10 == 0)
        game.Draw(second);
}

struct Unit
{
    public Vector2 Position, Velocity;
    public Agent Agent;
    public uint Team, Enemies;
    public float Health;
    public bool IsFighting;
}

sealed class Skirmish
{
    const uint Red = 1, Blue = 2;
    const int Reds = 157, Blues = 83, Most = Reds + Blues;
    const float Reach = 1.5f, SightRange = 7;
    static readonly Vector2 keep = new(60, 13);

    readonly Tiles map = new(75, 27);
    readonly Nav nav;
    readonly Fog fog;
    readonly NeighbourGrid grid = new();

    // The living are the first `count`. The rest is kept so that a tick leaves no garbage.
    readonly Unit[] units = new Unit[Most];
    readonly int[] nearest = new int[Most], targets = new int[Most];
    readonly float[] distance = new float[Most];
    readonly Mask spotted = new(Most), fighting = new(Most), done = new(Most);
    int count;

    public Skirmish()
    {
        SwtBox[] fort = [
            new() { MinX = 48, MinY = 0, MaxX = 50, MaxY = 17 },
            new() { MinX = 48, MinY = 21, MaxX = 50, MaxY = 27 }
        ];
        SwtCircle[] rocks = [new() { X = 28, Y = 14, Radius = 4 }];
        map.Close(new Shapes { Boxes = fort, Circles = rocks }, 1);
        nav = new Nav(map, Most);
        fog = new Fog(map, teamCount: 2);

        int[] army = Muster(Red, Reds, new Vector2(2, 5));
        int[] garrison = Muster(Blue, Blues, new Vector2(62, 2));
        var march = new Order { Formation = Formation.Box, Marches = true };
        nav.Order(Crowd, march with { Goal = new Vector2(40, 13) }, army);
        nav.Order(Crowd, new Order { Goal = keep, Queued = true }, army);
        nav.Order(Crowd, march with { Goal = new Vector2(60, 21), Kind = OrderKind.Patrol }, garrison);
    }

    Span<Unit> Living => units.AsSpan(0, count);
    VectorsOut Positions => Member.Of(Living, ref units[0].Position);
    Bits Teams => Member.Of(Living, ref units[0].Team);
    Bits Enemies => Member.Of(Living, ref units[0].Enemies);

    CrowdAgents Crowd => new() {
        Position = Positions, Velocity = Member.Of(Living, ref units[0].Velocity),
        Agents = Member.Of(Living, ref units[0].Agent), Radius = 0.3f, MaxSpeed = 3
    };

    public void Tick(float dt)
    {
        nav.Step(Crowd, dt);
        fog.Reveal(new Sight { Position = Positions, Range = SightRange, Teams = Teams });
        spotted.Length = fighting.Length = done.Length = count;
        fog.InSight(spotted, Positions, Enemies);

        grid.Build(Positions, SightRange);
        grid.Nearest(nearest.AsSpan(0, count), distance.AsSpan(0, count), SightRange,
                     new Query { Teams = Teams, Wanted = Enemies });
        Fight(dt);

        // An order lies in its unit, and a chase finds its target wherever that is moved to.
        for (int i = count - 1; i >= 0; i--)
        {
            if (units[i].Health <= 0)
                units[i] = units[--count];
        }
    }

    public void Draw(int second)
    {
        var light = new byte[map.Values.Length];
        fog.Texture(light, Red);
        var picture = new char[light.Length];
        for (int i = 0; i < picture.Length; i++)
            picture[i] = light[i] == 0 ? ' ' : map.Values[i] != 0 ? '#' : light[i] == 255 ? '.' : '`';

        int reds = 0;
        foreach (Unit unit in Living)
        {
            int tile = (int)unit.Position.Y * map.Width + (int)unit.Position.X;
            if (light[tile] == 255)
                picture[tile] = unit.Team == Red ? 'r' : 'B';
            reds += unit.Team == Red ? 1 : 0;
        }
        for (int y = 0; y < map.Height; y++)
            Console.WriteLine(new string(picture, y * map.Width, map.Width));
        Console.WriteLine($"{second} s: {reds} red, {count - reds} blue");
    }

    int[] Muster(uint team, int size, Vector2 corner)
    {
        var who = new int[size];
        for (int i = 0; i < size; i++)
        {
            who[i] = count;
            units[count++] = new Unit {
                Position = corner + new Vector2(i % 10, i / 10), Team = team,
                Enemies = (Red | Blue) & ~team, Health = 1
            };
        }
        return who;
    }

    // Each chases its nearest enemy, if its side sees that one. With none left, it goes to the keep.
    void Fight(float dt)
    {
        int fighters = 0;
        for (int i = 0; i < count; i++)
        {
            int enemy = nearest[i];
            fighting[i] = enemy >= 0 && spotted[enemy];
            done[i] = units[i].IsFighting && !fighting[i];
            units[i].IsFighting = fighting[i];
            if (!fighting[i])
                continue;
            targets[fighters++] = enemy;
            if (distance[i] < Reach)
                units[enemy].Health -= 0.4f * dt;
        }
        nav.Order(Crowd, new Order {
            Kind = OrderKind.Chase, Target = targets.AsSpan(0, fighters), Range = 1
        }, fighting);
        nav.Order(Crowd, new Order { Goal = keep }, done);
    }
}
