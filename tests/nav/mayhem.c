#include "tests/nav/mayhem.h"

enum { LARGEST_GROUP = 24 };

static void add_patch(game *g, rng *r, uint32_t longest, uint8_t value)
{
    const uint32_t width = 1 + random_below(r, longest), height = 1 + random_below(r, longest);
    const uint32_t x = random_below(r, g->map.width - width);
    const uint32_t y = random_below(r, g->map.height - height);
    set_tiles(g, x, y, x + width, y + height, value);
}

game *generated_level(uint64_t seed, uint32_t side, size_t most_agents)
{
    rng r = {~seed};
    const uint32_t height = side - random_below(&r, side / 3), room = 9 + random_below(&r, 8);
    game *g = new_game(side, height, most_agents);
    if (seed % 3 == 0) {
        for (uint32_t y = room; y < height; y += room)
            set_tiles(g, 0, y, side, y + 1, WALL);
        for (uint32_t x = room; x < side; x += room)
            set_tiles(g, x, 0, x + 1, height, WALL);
        for (uint32_t door = 0; door < side * height / 45; door++)
            add_patch(g, &r, 5, GROUND);
    } else if (seed % 3 == 1) {
        for (uint32_t stone = 0; stone < side * height / 25; stone++)
            add_patch(g, &r, 2, WALL);
    } else {
        static const float cost_of[] = {[GROUND] = 1, [WATER] = 2, [MUD] = 4};
        g->level.cost_of = cost_of;
        g->level.cost_of_count = COUNT_OF(cost_of);
        for (uint32_t patch = 0; patch < side * height / 90; patch++)
            add_patch(g, &r, 9, (uint8_t)(WALL + patch % 3));
    }
    return g;
}

/* Mostly on open ground, unless it is for a goal, which may be anywhere and even off the map. */
static point any_point(const game *g, rng *r, bool may_be_anywhere)
{
    for (;;) {
        const float x = random_between(r, -2, (float)g->map.width + 2);
        const float y = random_between(r, -2, (float)g->map.height + 2);
        if (may_be_anywhere || !is_wall_for(g, 0, (int)floorf(x), (int)floorf(y)))
            return (point){g->map.origin_x + x * g->map.tile_size,
                           g->map.origin_y + y * g->map.tile_size, 0};
    }
}

static void give_birth(game *g, player *p)
{
    if (g->count == g->level.most_agents || g->births == MOST_BIRTHS)
        return;
    const point at = any_point(g, &p->random, false);
    const unit *breed = &p->breeds[random_below(&p->random, BREEDS)];
    unit *u = add_unit(g, at.x, at.y);
    u->radius = breed->radius;
    u->speed = breed->speed;
    u->wall_layers = breed->wall_layers;
}

player *begin_mayhem(game *g, uint64_t seed)
{
    player *p = NEW_ARRAY(player, 1);
    rng *r = &p->random;
    r->state = seed;
    static const float tile_sizes[] = {1, 0.05f, 0.7f, 32};
    const float tile = g->map.tile_size = tile_sizes[random_below(r, COUNT_OF(tile_sizes))];
    g->map.origin_x = tile * random_between(r, -500, 500);
    g->map.origin_y = tile * random_between(r, -500, 500);
    g->crowd.horizon = swt_all(one_in(r, 2) ? 1 : 0);
    start(g);
    for (size_t i = 0; i < BREEDS; i++) {
        p->breeds[i].radius = tile * random_between(r, 0.2f, i == 0 ? 1.3f : 0.48f);
        p->breeds[i].speed = tile * random_between(r, 3, 6);
        p->breeds[i].wall_layers = one_in(r, 3) ? WALL_LAYER : 0;
    }
    while (g->count < g->level.most_agents * 3 / 4)
        give_birth(g, p);
    return p;
}

/* Pulls down what stands on a plot, or builds on it. */
static void build_or_raze(game *g, player *p)
{
    rng *r = &p->random;
    building *b = &p->buildings[random_below(r, MOST_BUILDINGS)];
    const bool stands = b->width > 0;
    if (!stands) {
        b->width = 1 + random_below(r, 6);
        b->height = 1 + random_below(r, 6);
        b->x = random_below(r, g->map.width - b->width);
        b->y = random_below(r, g->map.height - b->height);
    }
    set_tiles(g, b->x, b->y, b->x + b->width, b->y + b->height, stands ? GROUND : WALL);
    if (stands)
        b->width = 0;
}

static void give_any_order(game *g, player *p)
{
    rng *r = &p->random;
    uint32_t who[LARGEST_GROUP];
    float x[LARGEST_GROUP], y[LARGEST_GROUP], widest = 0;
    const size_t first = random_below(r, g->count), wanted = 1 + random_below(r, LARGEST_GROUP);
    const size_t count = wanted < g->count ? wanted : g->count;
    const point goal = any_point(g, r, one_in(r, 5));
    const bool has_own_goals = one_in(r, 4);
    bool all_have_moves = true;
    for (size_t i = 0; i < count; i++) {
        const point own = has_own_goals ? any_point(g, r, one_in(r, 5)) : goal;
        who[i] = (uint32_t)((first + i) % g->count);
        x[i] = own.x;
        y[i] = own.y;
        widest = fmaxf(widest, g->units[who[i]].radius);
        all_have_moves &= p->errands[g->units[who[i]].name].is_move;
    }

    static const uint32_t other_kinds[] = {SWT_PATROL, SWT_CHASE, SWT_FOLLOW, SWT_STOP, SWT_HOLD};
    swt_order order = {.size = sizeof order};
    order.kind = one_in(r, 3) ? other_kinds[random_below(r, COUNT_OF(other_kinds))] : SWT_MOVE;
    float leeway = 0;
    if (order.kind == SWT_CHASE) {
        order.target = swt_all_bits(random_below(r, g->count));
    } else if (order.kind == SWT_MOVE || order.kind == SWT_PATROL) {
        order.goal = has_own_goals ? swt_xy(x, y) : swt_point(goal.x, goal.y);
        order.queued = all_have_moves && one_in(r, 2); /* the other kinds may never end */
        if (!has_own_goals && one_in(r, 3)) {
            order.formation = SWT_FORMATION_LINE + random_below(r, 3);
            order.marches = one_in(r, 2);
            const float across = order.formation == SWT_FORMATION_LINE ? (float)count / 2
                                                                       : 1.5f * sqrtf((float)count);
            leeway = 3 * widest * across;
        } else if (one_in(r, 5)) {
            leeway = g->map.tile_size * random_between(r, 0, 4);
            order.range = swt_all(leeway);
        }
    }
    for (size_t i = 0; i < count; i++) {
        unit *u = &g->units[who[i]];
        u->followed_x = x[i];
        u->followed_y = y[i];
        p->errands[u->name] =
            (errand){order.kind == SWT_MOVE, x[i], y[i], leeway, order.formation != 0};
    }
    assert_ok(swt_nav_order(g->nav, &g->crowd, &order, who, count));
}

void make_mayhem(game *g, player *p)
{
    const uint32_t roll = random_below(&p->random, 10);
    if (roll < 2 || g->count < 2)
        give_birth(g, p);
    else if (roll < 4)
        remove_unit(g, random_below(&p->random, g->count));
    else if (roll < 5)
        shuffle_units(g, &p->random);
    else if (roll < 7)
        build_or_raze(g, p);
    else
        give_any_order(g, p);
}
