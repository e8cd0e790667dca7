#include "tests/crowd/stage.h"

#include <stdio.h>

#include "tests/support/meshes.h"

/* What must hold at all times. Overlap is depth over the sum of two radii, a setback is in tiles
   along the route, and a reversal is a move at over a tenth of top speed against the one before. */
#define MOST_OVERLAP 0.3
#define MOST_SETBACK 20.0
#define MOST_REVERSALS 0.02

void open_stage(stage *s, int width, int height, size_t most_agents)
{
    s->width = width;
    s->height = height;
    s->tiles = NEW_ARRAY(uint8_t, (size_t)(width * height) + 1);
    s->all = NEW_ARRAY(actor, most_agents);
    s->capacity = most_agents;
}

static size_t tile_at(const stage *s, int x, int y)
{
    x = s->how.is_mirrored ? s->width - 1 - x : x;
    return (size_t)(s->how.is_transposed ? x * s->height + y : y * s->width + x);
}

void set_tiles(stage *s, int low_x, int low_y, int high_x, int high_y, uint8_t value)
{
    for (int y = low_y; y < high_y; y++)
        for (int x = low_x; x < high_x; x++)
            s->tiles[tile_at(s, x, y)] = value;
}

static point in_world(const stage *s, place p)
{
    const float x = (float)((s->how.is_mirrored ? s->width - p.x : p.x) * s->how.scale);
    const float y = (float)(p.y * s->how.scale);
    return s->how.is_transposed ? (point){y, x, 0} : (point){x, y, 0};
}

static place in_scene(const stage *s, const actor *a)
{
    const double x = (s->how.is_transposed ? a->y : a->x) / s->how.scale;
    return (place){s->how.is_mirrored ? s->width - x : x,
                   (s->how.is_transposed ? a->x : a->y) / s->how.scale};
}

squad *add_squad(stage *s, squad kind)
{
    assert_true(s->squad_count < MOST_SQUADS);
    s->squads[s->squad_count] = kind;
    return &s->squads[s->squad_count++];
}

void give_order(actor *a, const squad *kind)
{
    a->squad = kind;
    a->rest = kind->rests;
    a->least_way_left = INFINITY;
}

void add_actor(stage *s, const squad *kind, place at)
{
    assert_true(s->count < s->capacity);
    const point p = in_world(s, at);
    actor *a = &s->all[s->count++];
    *a = (actor){p.x,
                 p.y,
                 .radius = (float)(kind->radius * s->how.scale),
                 .speed = (float)(kind->speed * s->how.scale),
                 .mass = (float)kind->mass,
                 .at = at};
    give_order(a, kind);
}

void add_ranks(stage *s, const squad *kind, int count, int abreast, place front, int back)
{
    const double apart = 2.5 * kind->radius;
    for (int i = 0; i < count; i++) {
        const int rank = i / abreast;
        const double x = rank * back + (double)random_between(&s->random, -0.05f, 0.05f);
        const double y =
            i % abreast - (abreast - 1) / 2.0 + random_between(&s->random, -0.05f, 0.05f);
        add_actor(s, kind, (place){front.x + x * apart, front.y + y * apart});
    }
}

static const swt_mesh *bake_mesh(const stage *s)
{
    const size_t count = (size_t)s->width * (size_t)s->height;
    const size_t columns = (size_t)(s->how.is_transposed ? s->height : s->width);
    char *plan = NEW_ARRAY(char, count);
    for (size_t i = 0; i < count; i++)
        plan[i] = s->tiles[i] ? '#' : '.';
    swt_polygons polygons =
        tile_polygons(&test_memory, plan, columns, count / columns, (float)s->squads->radius);
    point *scaled = NEW_ARRAY(point, polygons.vertex_count);
    for (size_t i = 0; i < polygons.vertex_count; i++)
        scaled[i] = (point){vertex_of(&polygons, i)[0] * (float)s->how.scale,
                            vertex_of(&polygons, i)[1] * (float)s->how.scale, 0};
    polygons.vertices = SWT_FIELD_XY(scaled, x, y);
    return build_mesh(&test_memory, &polygons, NULL);
}

static void build_level(swt_crowd *crowd, stage *s)
{
    const swt_tile_map map = {.size = sizeof map,
                              .tiles = s->tiles,
                              .width = (uint32_t)(s->how.is_transposed ? s->height : s->width),
                              .height = (uint32_t)(s->how.is_transposed ? s->width : s->height),
                              .tile_size = (float)s->how.scale};
    crowd->mesh = s->how.is_on_mesh ? bake_mesh(s) : NULL;
    crowd->walls = crowd->mesh ? NULL : build_walls((swt_shapes){.map = &map});
    for (squad *kind = s->squads; kind < s->squads + s->squad_count; kind++) {
        const float radius = crowd->mesh ? 0 : (float)(kind->radius * s->how.scale);
        const point goal = in_world(s, kind->goal);
        if (!kind->stands && !kind->chases)
            kind->field = build_field(&(swt_route){.size = sizeof(swt_route),
                                                   .map = crowd->mesh ? NULL : &map,
                                                   .mesh = crowd->mesh,
                                                   .goals = swt_point(goal.x, goal.y),
                                                   .goal_count = 1,
                                                   .radius = radius});
    }
}

/* Along the route at top speed, and never past its end. */
static void make_wish(const stage *s, actor *a, float dt)
{
    const squad *kind = a->squad;
    const point goal = in_world(s, kind->chases   ? kind->chases->at
                                   : kind->stands ? a->at
                                                  : kind->goal);
    if (!kind->stands || a->least_way_left == INFINITY) {
        a->goal_x = goal.x;
        a->goal_y = goal.y;
    }
    point way = {goal.x - a->x, goal.y - a->y, 0};
    float left = kind->stands ? 0 : sqrtf(way.x * way.x + way.y * way.y);
    way = left > 0 ? (point){way.x / left, way.y / left, 0} : (point){0};
    if (kind->field)
        assert_ok(
            swt_flow_sample(INTO_2D(way), swt_into(&left), kind->field, swt_point(a->x, a->y), 1));
    a->wish_x = way.x * fminf(a->speed, left / dt);
    a->wish_y = way.y * fminf(a->speed, left / dt);
    a->way_left = left / s->how.scale;
    a->least_way_left = fmin(a->least_way_left, a->way_left);
}

typedef struct record {
    double overlap, setback;
    size_t moves, reversals;
    const char *fault;
} record;

static bool is_in_wall(const stage *s, place at, double radius)
{
    for (int y = (int)floor(at.y - radius); y <= (int)floor(at.y + radius); y++)
        for (int x = (int)floor(at.x - radius); x <= (int)floor(at.x + radius); x++) {
            if (x >= 0 && y >= 0 && x < s->width && y < s->height && !s->tiles[tile_at(s, x, y)])
                continue;
            const place nearest = {fmin(fmax(at.x, x), x + 1), fmin(fmax(at.y, y), y + 1)};
            if (between(at, nearest) < 0.99 * radius)
                return true;
        }
    return false;
}

static void judge_moves(stage *s, record *r, double dt)
{
    s->still_seconds += dt;
    for (actor *a = s->all; a < s->all + s->count; a++) {
        const place now = in_scene(s, a), still = {0, 0};
        const double stride = a->squad->speed * dt;
        const place went = {(now.x - a->at.x) / stride, (now.y - a->at.y) / stride};
        if (!(between(went, still) <= 2))
            r->fault = "one is too fast";
        if (s->width && is_in_wall(s, now, a->squad->radius))
            r->fault = "one is in a wall";
        if (went.x != 0 || went.y != 0) {
            s->still_seconds = 0;
            r->moves++;
        }
        r->reversals += went.x * a->went.x + went.y * a->went.y < 0 && between(went, still) > 0.1 &&
                        between(a->went, still) > 0.1;
        if (!a->squad->chases)
            r->setback = fmax(r->setback, a->way_left - a->least_way_left);
        a->went = went;
        a->at = now;
    }
}

typedef struct body {
    float low_x, x, y, radius;
    uint32_t actor;
} body;

/* Sweep and prune. The bodies stay sorted from tick to tick. */
static void judge_overlaps(const stage *s, record *r, body *bodies)
{
    for (size_t i = 0, j; i < s->count; i++) {
        const actor *a = &s->all[bodies[i].actor];
        const body moved = {a->x - a->radius, a->x, a->y, a->radius, bodies[i].actor};
        for (j = i; j > 0 && bodies[j - 1].low_x > moved.low_x; j--)
            bodies[j] = bodies[j - 1];
        bodies[j] = moved;
    }
    for (const body *a = bodies, *end = bodies + s->count; a < end; a++)
        for (const body *b = a + 1; b < end && b->low_x < a->x + a->radius; b++) {
            const float apart = a->radius + b->radius;
            if (fabsf(a->y - b->y) >= apart)
                continue;
            const double distance = between((place){a->x, a->y}, (place){b->x, b->y});
            r->overlap = fmax(r->overlap, 1 - distance / apart);
            if (distance < fmaxf(a->radius, b->radius))
                r->fault = "one is inside another";
        }
}

static void shuffle(stage *s)
{
    for (size_t i = s->count; i > 1; i--) {
        actor *a = &s->all[i - 1], *b = &s->all[random_below(&s->random, i)];
        const actor swapped = *a;
        *a = *b;
        *b = swapped;
        for (squad *kind = s->squads; kind < s->squads + s->squad_count; kind++)
            kind->chases = kind->chases == a ? b : kind->chases == b ? a : kind->chases;
    }
}

static void print_trace(const stage *s, int tick)
{
    for (int i = 0; tick == 0 && i < s->width * s->height; i++)
        if (s->tiles[tile_at(s, i % s->width, i / s->width)])
            printf("tile %d %d\n", i % s->width, i / s->width);
    for (const actor *a = s->all; a < s->all + s->count; a++)
        printf("agent %d %.3f %.3f %g %d %d\n", tick, a->at.x, a->at.y, a->squad->radius,
               (int)(a->squad - s->squads), a->rest >= 1);
}

bool plays_well(const scene *what, variant how, float horizon)
{
    stage *s = NEW_ARRAY(stage, 1);
    *s = (stage){how, {how.seed}, .ticks_a_second = 30};
    what->lay_out(s);
    if (how.is_shuffled)
        shuffle(s);
    actor *all = s->all;
    swt_crowd crowd = {.size = sizeof crowd,
                       .position = SWT_INTO_FIELD_XY(all, x, y),
                       .velocity = SWT_INTO_FIELD_XY(all, vx, vy),
                       .wish = SWT_FIELD_XY(all, wish_x, wish_y),
                       .radius = SWT_FIELD(all, radius),
                       .max_speed = SWT_FIELD(all, speed),
                       .horizon = swt_all(horizon),
                       .goal = SWT_FIELD_XY(all, goal_x, goal_y),
                       .rest = SWT_INTO_FIELD(all, rest),
                       .mass = SWT_FIELD(all, mass)};
    if (s->width)
        build_level(&crowd, s);
    const size_t bytes = swt_crowd_bytes(&crowd, s->count);
    char *memory = NEW_ARRAY(char, bytes);
    body *bodies = NEW_ARRAY(body, s->count);
    for (size_t i = 0; i < s->count; i++) {
        bodies[i].actor = (uint32_t)i;
        all[i].at = in_scene(s, &all[i]);
    }

    const int rate = s->ticks_a_second * how.rate;
    const char *trace = getenv("SWT_TRACE");
    const int trace_step = trace ? (int)strtol(trace, NULL, 10) : 0;
    const float dt = 1.0f / (float)rate;
    record r = {0};
    bool is_done = false;
    int tick = 0;
    for (; tick < what->seconds * rate && !is_done; tick++) {
        if (trace_step && tick % trace_step == 0)
            print_trace(s, tick);
        for (size_t i = 0; i < s->count; i++)
            make_wish(s, &all[i], dt);
        assert_ok(swt_crowd_step(&crowd, memory, bytes, dt, s->count));
        judge_moves(s, &r, dt);
        judge_overlaps(s, &r, bodies);
        is_done = what->is_done(s);
    }

    const double shaking = (double)r.reversals / (double)(r.moves + 1);
    const char *fault = r.fault                     ? r.fault
                        : !is_done                  ? "not done"
                        : r.overlap > MOST_OVERLAP  ? "too deep"
                        : r.setback > MOST_SETBACK  ? "carried back"
                        : shaking >= MOST_REVERSALS ? "shaking"
                                                    : NULL;
    print_message("%-9s horizon %.0f, %-22s %5.1f s of %3.0f, overlap %.2f, setback %4.1f, shaking "
                  "%.1f%%%s%s\n",
                  what->name, horizon, how.name, (double)tick / rate, what->seconds, r.overlap,
                  r.setback, 100 * shaking, fault ? "  FAILED: " : "", fault ? fault : "");
    pool_free(&test_memory);
    return !fault;
}
