/* After random orders, births, deaths and buildings, everyone arrives and stops.
 *
 * The judge knows nothing of the library's routes. It floods a lattice of points half a tile apart,
 * from where a unit stands. Along a line of that lattice the nearest approach to any tile is at one
 * of its points, so a flood over the points where the unit fits finds only places that it can
 * reach. A flood for a unit thinner by half a diagonal finds every place that it can reach.
 *
 * SWT_SEED and SWT_ROUNDS choose other games, and more.
 */
#include "bench/scenes/map_file.h"
#include "tests/nav/mayhem.h"
#include "tests/support/table_file.h"

enum { UNITS = 60, MAYHEM_SECONDS = 20, PAUSE_SECONDS = 30 };

#define HALF_DIAGONAL 0.354
#define NEAR_ENOUGH 1.0 /* tiles, beyond a radius */

/* All in tiles, from the map's corner. */
typedef struct judge {
    const game *g;
    int width, height;   /* in points */
    float *clearance[2]; /* for those that water stops, and for the others */
    int *steps, *queue;  /* of the last flood */
} judge;

typedef struct disc {
    double x, y, radius;
} disc;

static disc in_tiles(const game *g, float x, float y, float radius)
{
    const double tile = g->map.tile_size;
    return (disc){((double)x - g->map.origin_x) / tile, ((double)y - g->map.origin_y) / tile,
                  radius / tile};
}

/* The distance to the nearest wall, or 2 if that is less. */
static double clearance_at(const game *g, uint32_t wall_layers, double x, double y)
{
    double least = 4;
    for (int row = (int)y - 2; row <= (int)y + 2; row++) {
        for (int column = (int)x - 2; column <= (int)x + 2; column++) {
            if (!is_wall_for(g, wall_layers, column, row))
                continue;
            const double dx = fabs(x - column - 0.5) - 0.5, dy = fabs(y - row - 0.5) - 0.5;
            const double square = (dx > 0 ? dx * dx : 0) + (dy > 0 ? dy * dy : 0);
            least = square < least ? square : least;
        }
    }
    return sqrt(least);
}

static judge judge_of(const game *g)
{
    judge j = {.g = g, .width = 2 * (int)g->map.width + 1, .height = 2 * (int)g->map.height + 1};
    const size_t points = (size_t)j.width * (size_t)j.height;
    j.steps = NEW_ARRAY(int, points);
    j.queue = NEW_ARRAY(int, points);
    for (uint32_t layers = 0; layers <= WALL_LAYER; layers++) {
        j.clearance[layers] = NEW_ARRAY(float, points);
        for (int y = 0; y < j.height; y++)
            for (int x = 0; x < j.width; x++)
                j.clearance[layers][y * j.width + x] =
                    (float)clearance_at(g, layers, x / 2.0, y / 2.0);
    }
    return j;
}

typedef struct approach {
    double distance; /* from the goal; infinite if the flood could not start */
    double walk;     /* that it takes at least, to get within `enough` of that */
} approach;

/* Floods from the corners of the lattice's square that `from` is in, until it is within `enough` of
   the goal or has been everywhere. The map's rim has no clearance, so it stays inside. */
static approach nearest_approach(const judge *j, uint32_t layers, disc from, disc goal,
                                 double enough)
{
    const float *clearance = j->clearance[layers];
    const int corner = (int)(2 * from.y) * j->width + (int)(2 * from.x);
    const int corners[] = {0, 1, j->width, j->width + 1}, sides[] = {1, -1, j->width, -j->width};
    int queued = 0;
    for (int i = 0; i < 4; i++)
        if (clearance[corner + corners[i]] > from.radius)
            j->steps[j->queue[queued++] = corner + corners[i]] = 1;

    approach best = {INFINITY, 0};
    for (int next = 0; next < queued && best.distance > enough; next++) {
        const int at = j->queue[next], row = at / j->width;
        const double dx = at % j->width / 2.0 - goal.x, dy = row / 2.0 - goal.y;
        if (dx * dx + dy * dy < best.distance * best.distance)
            best = (approach){hypot(dx, dy), (j->steps[at] - 1) * HALF_DIAGONAL};
        for (int i = 0; i < 4; i++)
            if (!j->steps[at + sides[i]] && clearance[at + sides[i]] > from.radius)
                j->steps[j->queue[queued++] = at + sides[i]] = j->steps[at] + 1;
    }
    while (queued)
        j->steps[j->queue[--queued]] = 0;
    return best;
}

/* The room that others take up: the widths of all that the unit is in a huddle with. */
static double huddle_of(const game *g, const unit *u)
{
    const unit *members[UNITS] = {u};
    bool is_member[UNITS] = {0};
    is_member[u - g->units] = true;
    double widths = 0;
    for (size_t next = 0, count = 1; next < count; next++) {
        const unit *a = members[next];
        for (const unit *b = g->units; b < g->units + g->count; b++) {
            if (!is_member[b - g->units] &&
                distance_to(a, b->x, b->y) < 1.5 * (a->radius + b->radius)) {
                is_member[b - g->units] = true;
                members[count++] = b;
                widths += 2 * b->radius / g->map.tile_size;
            }
        }
    }
    return widths;
}

/* NULL if it has done its errand. */
static const char *fault_of(const judge *j, const unit *u, const errand *e)
{
    const disc at = in_tiles(j->g, u->x, u->y, u->radius);
    const disc goal = in_tiles(j->g, e->x, e->y, e->leeway);
    const double slack = at.radius + NEAR_ENOUGH + goal.radius + huddle_of(j->g, u);
    if (u->agent.state != SWT_ARRIVED && u->agent.state != SWT_UNREACHABLE)
        return "has not arrived";

    const disc stout = {at.x, at.y, at.radius * 1.01 + 0.01};
    const approach sure = nearest_approach(j, u->wall_layers, stout, goal, HALF_DIAGONAL);
    /* A slot in a wall moves to open ground, by no more than the formation's own reach. */
    if (hypot(at.x - goal.x, at.y - goal.y) >
        sure.distance + slack + (e->is_in_formation ? goal.radius : 0))
        return "could get nearer";
    if (e->leeway > 0)
        return NULL;

    const bool can_reach =
        sure.distance <= HALF_DIAGONAL &&
        clearance_at(j->g, u->wall_layers, goal.x, goal.y) > stout.radius + HALF_DIAGONAL;
    if (can_reach && u->agent.state != SWT_ARRIVED)
        return "takes its goal to be out of reach";
    if (can_reach && sure.walk > slack)
        return "stopped behind a wall";
    const disc thin = {at.x, at.y, fmax(at.radius - HALF_DIAGONAL - 0.01, 0)};
    if (u->agent.state == SWT_ARRIVED &&
        nearest_approach(j, u->wall_layers, thin, goal, at.radius + 1).distance > at.radius + 1)
        return "claims a goal that is out of reach";
    return NULL;
}

static int faults_in_game(game *g, const char *level, uint64_t seed)
{
    player *p = begin_mayhem(g, seed);
    for (int tick = 0; tick < MAYHEM_SECONDS * TICKS_A_SECOND; tick++) {
        if (one_in(&p->random, 4))
            make_mayhem(g, p);
        step(g);
    }
    for (const unit *u = g->units; u < g->units + g->count; u++)
        if (!p->errands[u->name].is_move)
            order_unit(g, u, ORDER(.kind = SWT_STOP));
    /* One that has stepped aside for another comes back only after a pause. */
    const double patience = 200 + 2.0 * g->map.width;
    settles(g, patience);
    play(g, PAUSE_SECONDS);
    int faults = !settles(g, patience);
    if (faults)
        print_error("%s, seed %d: not everyone stops\n", level, (int)seed);

    const judge j = judge_of(g);
    for (const unit *u = g->units; u < g->units + g->count; u++) {
        const errand *e = &p->errands[u->name];
        const char *fault = e->is_move ? fault_of(&j, u, e) : NULL;
        if (!fault && hypotf(u->vx, u->vy) > 0.01f * u->speed)
            fault = "still moves";
        if (!fault)
            continue;
        const disc at = in_tiles(g, u->x, u->y, u->radius), to = in_tiles(g, e->x, e->y, e->leeway);
        print_error("%s, seed %d: unit %u %s. It has radius %.2f and state %u at (%.2f, %.2f), for "
                    "(%.2f, %.2f) within %.1f%s\n",
                    level, (int)seed, u->name, fault, at.radius, u->agent.state, at.x, at.y, to.x,
                    to.y, to.radius, e->is_in_formation ? " in formation" : "");
        faults++;
    }
    pool_free(&test_memory);
    return faults;
}

static uint64_t setting(const char *name, uint64_t usual)
{
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 10) : usual;
}

TEST(everyone_arrives_and_stops_on_generated_levels)
{
    const uint64_t first = setting("SWT_SEED", 0);
    int faults = 0;
    for (uint64_t seed = first; seed < first + setting("SWT_ROUNDS", 12); seed++)
        faults += faults_in_game(generated_level(seed, 40 + 13 * (uint32_t)(seed % 5), UNITS),
                                 "generated", seed);
    assert_int_equal(faults, 0);
}

TEST(everyone_arrives_and_stops_on_real_maps)
{
    static const char *const names[] = {"maps/arena.map", "maps/den312d.map", "maps/den520d.map"};
    const uint64_t first = setting("SWT_SEED", 0);
    int faults = 0;
    for (uint64_t seed = first; seed < first + setting("SWT_ROUNDS", 3); seed++) {
        const char *name = names[seed % COUNT_OF(names)];
        swt_tile_map map;
        assert_true(load_map(&test_memory, data_path_or_skip(name), &map));
        game *g = new_game(map.width, map.height, UNITS);
        for (size_t i = 0; i < (size_t)map.width * map.height; i++)
            g->tiles[i] = map.tiles[i] ? WALL : GROUND;
        faults += faults_in_game(g, name, seed);
    }
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyone_arrives_and_stops_on_generated_levels),
        cmocka_unit_test(everyone_arrives_and_stops_on_real_maps),
    };
    return run_once(tests, COUNT_OF(tests)) != 0;
}
