#include "nodes/navigation.h"

#include <math.h>
#include <stdlib.h>

#include "nodes/fingerprint.h"

/* A level is looked at in every step if it has up to this many cells, and else that much less
   often. */
enum { CELLS_IN_A_STEP = 2048 };
enum { LEAST_AGENTS = 256, QUEUED_FOR_EACH = 8, MOST_QUEUED = 1 << 24 };
/* Ground that has no end reaches this many of the widest radii past every agent and goal. */
#define ELBOW_ROOM 16.0f

/* A node that has gone, or has left the tree that the crowd is in, has nothing to show. */
static bool can_read(const crowd *self)
{
    const variant *node = &self->settings.level;
    variant own = wrapped(OBJECT, &self->base.object);
    const bool can = live_object(node) && (ask_int(node, "is_inside_tree", NULL) ||
                                           !ask_int(&own, "is_inside_tree", NULL));
    drop(&own);
    return can;
}

/* True if the scene has changed since the last look. */
static bool look(crowd *self)
{
    navigation *way = &self->way;
    const uint32_t before = way->fingerprint;
    size_t work = 0;
    if (live_object(&self->settings.level) &&
        ask_int(&self->settings.level, "is_inside_tree", NULL))
        way->fingerprint = fingerprint_of(&self->settings.level, &work);
    way->steps_to_look = work / CELLS_IN_A_STEP;
    return way->fingerprint != before;
}

void watch_level(crowd *self)
{
    if (!self->settings.auto_update)
        return;
    if (self->way.steps_to_look > 0)
        self->way.steps_to_look--;
    else if (!self->way.is_stale)
        self->way.is_stale = look(self);
}

swt_crowd crowd_on_level(const crowd *self)
{
    swt_crowd described = describe_agents(&self->all, is_flat(self));
    const uint32_t layers = self->settings.navigation_layers;
    if ((layers & (layers - 1)) && !self->all.columns[CROWD_WALL_LAYERS].was_set)
        described.wall_layers = swt_all_bits(wall_layers_for(&self->way.ground, layers));
    return described;
}

static swt_level level_for_nav(const navigation *way)
{
    swt_level described = nav_level_of(&way->ground);
    described.most_agents = way->most_agents;
    described.most_queued = way->most_queued;
    return described;
}

/* If that fails, the orders stay in the nav that has them. */
static void build_nav(call *c, size_t least_queued)
{
    crowd *self = c->self;
    navigation *way = &self->way;
    const size_t count = self->all.count;
    swt_level wanted = level_for_nav(way);
    if (wanted.most_agents < count || wanted.most_agents == 0)
        wanted.most_agents = LEAST_AGENTS + count + count / 2;
    if (wanted.most_queued < QUEUED_FOR_EACH * wanted.most_agents)
        wanted.most_queued = QUEUED_FOR_EACH * wanted.most_agents;
    if (wanted.most_queued < least_queued)
        wanted.most_queued = least_queued;

    const size_t bytes = swt_nav_bytes(&wanted);
    void *memory = allocate(c, bytes);
    swt_nav *nav = NULL;
    const swt_crowd described = crowd_on_level(self);
    if (!memory || !check(c, swt_nav_build(&nav, memory, bytes, &wanted)) ||
        (way->nav && !check(c, swt_nav_carry_orders(nav, way->nav, &described, count)))) {
        free(memory);
        return;
    }
    free(way->memory);
    way->memory = memory;
    way->nav = nav;
    way->most_agents = wanted.most_agents;
    way->most_queued = wanted.most_queued;
}

static void read_scene(call *c)
{
    crowd *self = c->self;
    navigation *way = &self->way;
    const crowd_settings *settings = &self->settings;
    const level_source source = {.nodes = {&settings->level, OBJECT, "level"},
                                 .collision_mask = settings->collision_mask,
                                 .navigation_layers = settings->navigation_layers,
                                 .radius = way->widest,
                                 .margin = settings->level_margin,
                                 .reach = way->reach};
    const bool was_3d = way->ground.is_3d;
    look(self);
    way->is_stale = false;
    way->widest_read = way->widest;
    swt_box changed;
    const level_change change = read_level(c, &way->ground, &source, &changed);
    if (change == LEVEL_SAME)
        return;
    way->has_fitted_fog = false;
    if (way->ground.is_3d && !self->all.is_3d) {
        free_navigation(way);
        fail(c, "The level is 3D, so it needs a SwarmCrowd3D.");
        return;
    }
    if (way->ground.is_3d != was_3d)
        way->nav = NULL;
    const swt_level described = level_for_nav(way);
    if (change == LEVEL_NEW || !way->nav ||
        swt_nav_update(way->nav, &described, &changed) != SWT_OK)
        build_nav(c, 0);
}

swt_nav *ready_nav(call *c)
{
    crowd *self = c->self;
    navigation *way = &self->way;
    if (c->has_failed || !has_level(self))
        return NULL;
    const bool is_tight =
        way->ground.mesh && way->widest > way->widest_read && way->widest > way->ground.clearance;
    if ((way->is_stale || is_tight) && can_read(self))
        read_scene(c);
    if (way->nav && self->all.count > way->most_agents)
        build_nav(c, 0);
    return c->has_failed ? NULL : way->nav;
}

swt_nav *require_nav(call *c)
{
    navigation *way = &((crowd *)c->self)->way;
    /* A level that could not be read may have been baked or painted just now. */
    way->is_stale |= !way->nav;
    swt_nav *nav = ready_nav(c);
    if (!nav)
        fail(c, has_level(c->self) ? "The crowd's `level` could not be read."
                                   : "Set the crowd's `level` first.");
    return nav;
}

static float value_at(swt_in values, size_t i)
{
    return values.data ? *swt_slice(values, i).data : values.value;
}

void cover_points(call *c, swt_vec_in points, size_t count)
{
    crowd *self = c->self;
    navigation *way = &self->way;
    if (!way->ground.is_endless || c->has_failed)
        return;
    const swt_box bounds = way->ground.bounds;
    const float room = ELBOW_ROOM * way->widest;
    /* It grows by a share of its size, so that a long walk reads it only a few times. */
    const float spare = 2 * room + (bounds.max_x - bounds.min_x + bounds.max_y - bounds.min_y) / 8;
    swt_box wider = bounds;
    bool is_covered = true;
    for (size_t i = 0; i < count; i++) {
        const float x = value_at(points.x, i), y = value_at(points.y, i);
        if (!isfinite(x + y) || (x - room >= bounds.min_x && x + room <= bounds.max_x &&
                                 y - room >= bounds.min_y && y + room <= bounds.max_y))
            continue;
        is_covered = false;
        wider = (swt_box){fminf(wider.min_x, x - spare), fminf(wider.min_y, y - spare),
                          fmaxf(wider.max_x, x + spare), fmaxf(wider.max_y, y + spare), 0};
    }
    if (is_covered || !can_read(self))
        return;
    const swt_box before = way->reach;
    way->reach = wider;
    read_scene(c);
    way->reach = c->has_failed ? before : wider;
}

bool lengthen_queues(call *c)
{
    const size_t most = ((crowd *)c->self)->way.most_queued;
    if (most < MOST_QUEUED)
        build_nav(c, 2 * most);
    return most < MOST_QUEUED && !c->has_failed;
}

void free_navigation(navigation *way)
{
    free_level(&way->ground);
    free(way->memory);
    *way = (navigation){.widest = way->widest, .fingerprint = way->fingerprint};
}
