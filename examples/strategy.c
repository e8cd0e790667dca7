/* A small strategy game, played by a script. Blue musters, marches through a gate, fights Red and
   razes its barracks, while workers haul gold round a new farm. The game only gives orders and
   reads arrivals: the nav owns every route, and is told nothing of births and deaths. The map is
   drawn as Blue knows it, through the fog of war. */
#include <stdbool.h>
#include <stdio.h>
#include <swarmtick.h>

#include "must.h"

enum { WIDTH = 64, HEIGHT = 20, MOST_UNITS = 128, TICKS_A_SECOND = 20 };
enum { GRASS, WALL, BUILDING };
enum { BLUE = 1, RED = 2 }; /* bits, for the teams of the grid and the fog */

#define DT (1.0f / TICKS_A_SECOND)
#define SIGHT 6.0f
#define REACH 1.5f
#define DAMAGE_A_SECOND 20.0f

typedef struct point {
    float x, y;
} point;

typedef enum role { SOLDIER, WORKER, SCOUT } role;

typedef struct unit {
    point position, velocity;
    float radius, speed, health;
    uint32_t side, foes;
    role role;
    bool has_gold, is_chasing;
    swt_agent agent; /* its order goes wherever the struct goes */
} unit;

typedef struct selection {
    uint32_t who[MOST_UNITS];
    size_t count;
} selection;

typedef struct game {
    uint8_t tiles[HEIGHT][WIDTH];
    swt_tile_map map;
    swt_level level;
    swt_nav *nav;
    swt_fog *fog;
    unit units[MOST_UNITS];
    size_t count;
    swt_crowd crowd; /* views of `units` */
    int tick, gold, fallen;
    bool has_barracks, has_found_red;
} game;

static const point mine = {3, 2.5f}, hall = {24, 2.5f};
static const swt_box farm = {.min_x = 12, .min_y = 1, .max_x = 15, .max_y = 5};
static const swt_box barracks = {.min_x = 57, .min_y = 8, .max_x = 61, .max_y = 12};

static void announce(const game *g, const char *news)
{
    printf("%2d s: %s\n", g->tick / TICKS_A_SECOND, news);
}

/* The level. */

static void paint(game *g, swt_box area, uint8_t tile)
{
    for (int y = (int)area.min_y; y < (int)area.max_y; y++)
        for (int x = (int)area.min_x; x < (int)area.max_x; x++)
            g->tiles[y][x] = tile;
}

/* Returns the nav's memory. */
static void *open_level(game *g)
{
    paint(g, (swt_box){.min_x = 30, .min_y = 0, .max_x = 32, .max_y = 8}, WALL);
    paint(g, (swt_box){.min_x = 30, .min_y = 12, .max_x = 32, .max_y = HEIGHT}, WALL);
    paint(g, barracks, BUILDING);
    g->has_barracks = true;

    g->map = (swt_tile_map){.size = sizeof g->map,
                            .tiles = (const uint8_t *)g->tiles,
                            .width = WIDTH,
                            .height = HEIGHT};
    g->level = (swt_level){.size = sizeof g->level, .map = &g->map, .most_agents = MOST_UNITS};
    const size_t bytes = swt_nav_bytes(&g->level);
    void *memory = malloc(bytes);
    must(swt_nav_build(&g->nav, memory, bytes, &g->level));

    g->crowd = (swt_crowd){.size = sizeof g->crowd,
                           .position = SWT_INTO_FIELD_XY(g->units, position.x, position.y),
                           .velocity = SWT_INTO_FIELD_XY(g->units, velocity.x, velocity.y),
                           .radius = SWT_FIELD(g->units, radius),
                           .max_speed = SWT_FIELD(g->units, speed),
                           .agents = &g->units->agent,
                           .agent_stride = sizeof(unit)};
    return memory;
}

/* Puts up a building, or razes one. Those whose way it changes find another by themselves. */
static void rebuild(game *g, swt_box area, uint8_t tile)
{
    paint(g, area, tile);
    must(swt_nav_update(g->nav, &g->level, &area));
}

/* Births and deaths. */

/* A zeroed swt_agent is idle. Returns the newborn, ready for an order. */
static selection spawn(game *g, uint32_t side, role job, point at)
{
    if (g->count == MOST_UNITS)
        return (selection){.count = 0};
    g->units[g->count] = (unit){.position = at,
                                .radius = job == SOLDIER ? 0.4f : 0.3f,
                                .speed = job == SCOUT ? 5 : 3,
                                .health = 100,
                                .side = side,
                                .foes = side ^ (BLUE | RED),
                                .role = job};
    return (selection){{(uint32_t)g->count++}, 1};
}

/* The last unit fills the gap. It keeps its order, and those who chase it keep on its trail. */
static void bury_the_dead(game *g)
{
    for (size_t i = g->count; i-- > 0;)
        if (g->units[i].health <= 0) {
            g->units[i] = g->units[--g->count];
            g->fallen++;
        }
}

/* Orders. */

static selection soldiers_of(const game *g, uint32_t side)
{
    selection found = {.count = 0};
    for (uint32_t i = 0; i < g->count; i++)
        if (g->units[i].side == side && g->units[i].role == SOLDIER)
            found.who[found.count++] = i;
    return found;
}

static void command(game *g, const selection *group, swt_order order)
{
    order.size = sizeof order;
    must(swt_nav_order(g->nav, &g->crowd, &order, group->who, group->count));
    for (size_t i = 0; i < group->count; i++)
        g->units[group->who[i]].is_chasing = order.kind == SWT_CHASE;
}

static void click(game *g, const selection *group, point at)
{
    command(g, group, (swt_order){.goal = swt_point(at.x, at.y)});
}

static void shift_click(game *g, const selection *group, point at)
{
    command(g, group, (swt_order){.goal = swt_point(at.x, at.y), .queued = 1});
}

/* The group keeps its ranks on the way, but for the gate, and ends facing east. */
static void march(game *g, const selection *group, uint32_t formation, point to)
{
    const swt_order order = {
        .goal = swt_point(to.x, to.y), .formation = formation, .facing_x = 1, .marches = 1};
    command(g, group, order);
}

/* A worker need only come near, so that several can load at once. */
static void haul(game *g, uint32_t worker)
{
    const point to = g->units[worker].has_gold ? hall : mine;
    command(g, &(selection){{worker}, 1},
            (swt_order){.goal = swt_point(to.x, to.y), .range = swt_all(1)});
}

/* Fighting. */

/* Each unit's nearest foe in sight, or SWT_NONE, and how far off it is. */
static void find_foes(uint32_t *foe, float *distance, const game *g)
{
    static char memory[32 * MOST_UNITS + 2048];
    const swt_grid *grid;
    const swt_query query = {.size = sizeof query,
                             .teams = SWT_FIELD_BITS(g->units, side),
                             .wanted = SWT_FIELD_BITS(g->units, foes)};
    must(swt_grid_build(&grid, memory, sizeof memory, swt_read_vec(g->crowd.position), SIGHT,
                        g->count));
    must(swt_grid_nearest(foe, swt_into(distance), grid, swt_all(SIGHT), &query));
}

/* A soldier chases the first foe that it sees. It falls idle when that one dies, and takes the
   next. One order serves them all, with a target for each. */
static void give_chase(game *g, const uint32_t *foe)
{
    selection chasers = {.count = 0};
    uint32_t targets[MOST_UNITS];
    for (uint32_t i = 0; i < g->count; i++) {
        const unit *u = &g->units[i];
        const bool is_busy = u->is_chasing && u->agent.state != SWT_IDLE;
        if (u->role == SOLDIER && !is_busy && foe[i] != SWT_NONE) {
            targets[chasers.count] = foe[i];
            chasers.who[chasers.count++] = i;
        }
    }
    const swt_order chase = {
        .kind = SWT_CHASE, .target = swt_each_bits(targets), .range = swt_all(0.8f * REACH)};
    command(g, &chasers, chase);
}

static void strike(game *g, const uint32_t *foe, const float *distance)
{
    for (size_t i = 0; i < g->count; i++)
        if (g->units[i].role == SOLDIER && distance[i] <= REACH)
            g->units[foe[i]].health -= DAMAGE_A_SECOND * DT;
}

static void fight(game *g)
{
    uint32_t foe[MOST_UNITS];
    float distance[MOST_UNITS];
    find_foes(foe, distance, g);
    give_chase(g, foe);
    strike(g, foe, distance);
    bury_the_dead(g);
}

/* Moving. */

static void on_arrival(game *g, uint32_t who)
{
    unit *u = &g->units[who];
    if (u->agent.state == SWT_UNREACHABLE)
        return;
    if (u->role == WORKER) {
        g->gold += u->has_gold ? 10 : 0;
        u->has_gold = !u->has_gold;
        haul(g, who);
    } else if (u->role == SCOUT) {
        announce(g, "the scout has been round its waypoints");
    }
}

static void move(game *g)
{
    uint32_t who[MOST_UNITS];
    swt_hits arrived = swt_index_hits(who, MOST_UNITS);
    swt_crowd crowd = g->crowd;
    crowd.arrived = &arrived;
    must(swt_nav_step(g->nav, &crowd, DT, g->count));
    for (size_t i = 0; i < arrived.count; i++)
        on_arrival(g, who[i]);
}

/* Seeing. */

/* Returns the fog's memory. */
static void *open_fog(game *g)
{
    const size_t bytes = swt_fog_bytes(&g->map, 2);
    void *memory = malloc(bytes);
    must(swt_fog_build(&g->fog, memory, bytes, &g->map, 2));
    return memory;
}

/* Both sides look in one call. It reads the map as it is now, so buildings need no other. */
static void look_round(game *g)
{
    static char scratch[64 * MOST_UNITS + 16384];
    const swt_sight sight = {.size = sizeof sight,
                             .map = &g->map,
                             .position = swt_read_vec(g->crowd.position),
                             .range = swt_all(SIGHT),
                             .teams = SWT_FIELD_BITS(g->units, side)};
    must(swt_fog_reveal(g->fog, &sight, scratch, sizeof scratch, g->count));
}

static selection seen_by(const game *g, uint32_t side)
{
    selection found;
    swt_hits hits = swt_index_hits(found.who, MOST_UNITS);
    must(
        swt_in_sight(&hits, g->fog, swt_read_vec(g->crowd.position), swt_all_bits(side), g->count));
    found.count = hits.count;
    return found;
}

static void watch_for_red(game *g)
{
    const selection seen = seen_by(g, BLUE);
    for (size_t i = 0; i < seen.count && !g->has_found_red; i++)
        if (g->units[seen.who[i]].side == RED) {
            announce(g, "Blue sights Red");
            g->has_found_red = true;
        }
}

/* The two players. */

static void deploy_blue(game *g)
{
    for (int i = 0; i < 25; i++)
        spawn(g, BLUE, SOLDIER, (point){(float)(2 + i % 7), (float)(8 + i % 11)});
    const selection army = soldiers_of(g, BLUE);
    click(g, &army, (point){16, 12});

    for (int i = 0; i < 4; i++)
        haul(g, spawn(g, BLUE, WORKER, (point){(float)(6 + 5 * i), 2.5f}).who[0]);

    const selection scout = spawn(g, BLUE, SCOUT, (point){20, 18});
    click(g, &scout, (point){35, 18});
    shift_click(g, &scout, (point){35, 2});
    shift_click(g, &scout, (point){27, 18});
}

static void deploy_red(game *g)
{
    for (int i = 0; i < 10; i++)
        spawn(g, RED, SOLDIER, (point){53, 5.5f + (float)i});
    const selection guards = soldiers_of(g, RED);
    command(g, &guards, (swt_order){.kind = SWT_HOLD});

    const selection sentry = spawn(g, RED, SOLDIER, (point){51, 2});
    command(g, &sentry, (swt_order){.kind = SWT_PATROL, .goal = swt_point(51, 18)});
}

static bool is_anyone_moving(const game *g, const selection *group)
{
    for (size_t i = 0; i < group->count; i++) {
        const uint32_t state = g->units[group->who[i]].agent.state;
        if (state == SWT_MOVING || state == SWT_BLOCKED)
            return true;
    }
    return false;
}

static void play_blue(game *g)
{
    const selection army = soldiers_of(g, BLUE);
    if (g->tick == 4 * TICKS_A_SECOND) {
        announce(g, "Blue builds a farm in its workers' way");
        rebuild(g, farm, BUILDING);
    } else if (g->tick == 8 * TICKS_A_SECOND) {
        announce(g, "Blue marches through the gate in a box");
        march(g, &army, SWT_FORMATION_BOX, (point){40, 10});
    } else if (g->tick == 25 * TICKS_A_SECOND) {
        announce(g, "Blue attacks in a wedge");
        march(g, &army, SWT_FORMATION_WEDGE, (point){52, 10});
    } else if (g->has_barracks && soldiers_of(g, RED).count == 0 && !is_anyone_moving(g, &army)) {
        announce(g, "Blue razes the barracks, and lines up where it stood");
        rebuild(g, barracks, GRASS);
        g->has_barracks = false;
        command(g, &army,
                (swt_order){.goal = swt_point(59, 10),
                            .formation = SWT_FORMATION_LINE,
                            .files = 10,
                            .facing_x = -1});
    }
}

/* Each recruit goes to the rally point. */
static void play_red(game *g)
{
    if (g->has_barracks && g->tick % (8 * TICKS_A_SECOND) == 0) {
        const selection recruit = spawn(g, RED, SOLDIER, (point){59, 7});
        click(g, &recruit, (point){55, 10});
    }
}

/* Blue's soldiers are b, its workers w and its scout s. Red's soldiers are r. Grass that
   Blue sees is a dot, and a comma once it is out of sight. */
static void draw(const game *g)
{
    char picture[HEIGHT][WIDTH];
    uint8_t light[HEIGHT][WIDTH];
    must(swt_fog_texture((uint8_t *)light, 0, g->fog, BLUE, 0));
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            picture[y][x] = (light[y][x] == 255 ? ".#H"
                             : light[y][x]      ? ",#H"
                                                : "   ")[g->tiles[y][x]];
    const selection seen = seen_by(g, BLUE);
    for (size_t i = 0; i < seen.count; i++) {
        const unit *u = &g->units[seen.who[i]];
        picture[(int)u->position.y][(int)u->position.x] = (u->side == RED ? "rrr" : "bws")[u->role];
    }
    for (int y = HEIGHT; y-- > 0;)
        printf("%.*s\n", WIDTH, picture[y]);
}

int main(void)
{
    static game g;
    void *memory = open_level(&g), *fog_memory = open_fog(&g);
    deploy_blue(&g);
    deploy_red(&g);

    for (g.tick = 1; g.tick <= 45 * TICKS_A_SECOND; g.tick++) {
        play_blue(&g);
        play_red(&g);
        fight(&g);
        move(&g);
        look_round(&g);
        watch_for_red(&g);
        if (g.tick == 24 * TICKS_A_SECOND)
            draw(&g);
    }
    draw(&g);
    printf("Blue has %zu soldiers and %d gold, Red has %zu, and %d have fallen\n",
           soldiers_of(&g, BLUE).count, g.gold, soldiers_of(&g, RED).count, g.fallen);
    free(fog_memory);
    free(memory);
    return 0;
}
