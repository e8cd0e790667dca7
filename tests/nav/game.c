#include "tests/nav/game.h"

static void view_units(game *g)
{
    unit *u = g->units;
    g->crowd.size = sizeof g->crowd;
    g->crowd.position = swt_into_strided_xy(&u->x, sizeof *u);
    g->crowd.velocity = swt_into_strided_xy(&u->vx, sizeof *u);
    g->crowd.wish = swt_strided_xy(&u->wish_x, sizeof *u);
    g->crowd.goal = swt_strided_xy(&u->followed_x, sizeof *u);
    g->crowd.radius = swt_strided(&u->radius, sizeof *u);
    g->crowd.max_speed = swt_strided(&u->speed, sizeof *u);
    g->crowd.wall_layers = swt_strided_bits(&u->wall_layers, sizeof *u);
    g->crowd.agents = &u->agent;
    g->crowd.agent_stride = sizeof *u;
}

game *new_game(uint32_t width, uint32_t height, size_t most_agents)
{
    static const uint32_t layers_of[] = {[WALL] = WALL_LAYER, [WATER] = WATER_LAYER, [MUD] = 0};
    game *g = NEW_ARRAY(game, 1);
    g->tiles = NEW_ARRAY(uint8_t, (size_t)width * height);
    g->map = (swt_tile_map){.size = sizeof g->map,
                            .tiles = g->tiles,
                            .layers_of = layers_of,
                            .layers_of_count = COUNT_OF(layers_of),
                            .width = width,
                            .height = height,
                            .tile_size = 1};
    g->level = (swt_level){.size = sizeof g->level, .map = &g->map, .most_agents = most_agents};
    g->units = NEW_ARRAY(unit, most_agents + 1); /* one more, for a call that must be refused */
    view_units(g);
    return g;
}

void start(game *g)
{
    g->bytes = swt_nav_bytes(&g->level);
    g->memory = memset(NEW_ARRAY(char, g->bytes + 1) + 1, 0xA5, g->bytes);
    assert_ok(swt_nav_build(&g->nav, g->memory, g->bytes, &g->level));
}

game *copy_of(const game *g)
{
    const size_t tiles = (size_t)g->map.width * g->map.height, room = g->level.most_agents + 1;
    game *copy = NEW_ARRAY(game, 1);
    *copy = *g;
    copy->map.tiles = copy->tiles = memcpy(NEW_ARRAY(uint8_t, tiles), g->tiles, tiles);
    copy->level.map = &copy->map;
    copy->units = memcpy(NEW_ARRAY(unit, room), g->units, room * sizeof(unit));
    view_units(copy);

    /* As far from the first as the rule for copies allows: 16 bytes on, within a cache line. */
    const size_t offset = ((uintptr_t)g->memory + 16) % 64;
    copy->memory = memcpy(NEW_ARRAY(char, g->bytes + offset) + offset, g->memory, g->bytes);
    copy->nav = (swt_nav *)(copy->memory + ((char *)g->nav - g->memory));
    return copy;
}

void set_tiles(game *g, uint32_t low_x, uint32_t low_y, uint32_t high_x, uint32_t high_y,
               uint8_t value)
{
    for (size_t y = low_y; y < high_y; y++)
        memset(g->tiles + y * g->map.width + low_x, value, high_x - low_x);
    const swt_tile_map *m = &g->map;
    const swt_box area = {.min_x = m->origin_x + ((float)low_x + 0.25f) * m->tile_size,
                          .min_y = m->origin_y + ((float)low_y + 0.25f) * m->tile_size,
                          .max_x = m->origin_x + ((float)high_x - 0.25f) * m->tile_size,
                          .max_y = m->origin_y + ((float)high_y - 0.25f) * m->tile_size};
    if (g->nav)
        assert_ok(swt_nav_update(g->nav, &g->level, &area));
}

unit *add_unit(game *g, float x, float y)
{
    assert_true(g->count < g->level.most_agents);
    g->units[g->count] = (unit){.x = x, .y = y, .radius = 0.3f, .speed = 4, .name = g->births++};
    return &g->units[g->count++];
}

void add_block(game *g, size_t count, size_t abreast, float low_x, float low_y)
{
    for (size_t i = 0; i < count; i++) {
        const size_t row = i / abreast;
        add_unit(g, low_x + (float)(i % abreast), low_y + (float)row);
    }
}

void remove_unit(game *g, size_t i)
{
    g->units[i] = g->units[--g->count];
}

void shuffle_units(game *g, rng *r)
{
    for (size_t i = g->count; i > 1; i--) {
        unit *other = &g->units[random_below(r, i)], last = g->units[i - 1];
        g->units[i - 1] = *other;
        *other = last;
    }
}

unit *unit_named(const game *g, uint32_t name)
{
    size_t i = 0;
    while (i < g->count && g->units[i].name != name)
        i++;
    assert_true(i < g->count);
    return &g->units[i];
}

void order_all(game *g, const swt_order *order)
{
    assert_ok(swt_nav_order(g->nav, &g->crowd, order, NULL, g->count));
}

void order_unit(game *g, const unit *u, const swt_order *order)
{
    const uint32_t who = (uint32_t)(u - g->units);
    assert_ok(swt_nav_order(g->nav, &g->crowd, order, &who, 1));
}

bool is_wall_for(const game *g, uint32_t wall_layers, int column, int row)
{
    if (column < 0 || row < 0 || column >= (int)g->map.width || row >= (int)g->map.height)
        return true;
    const uint32_t layers = g->map.layers_of[g->tiles[(size_t)row * g->map.width + (size_t)column]];
    return layers & (wall_layers ? wall_layers : UINT32_MAX);
}

void step(game *g)
{
    assert_ok(swt_nav_step(g->nav, &g->crowd, 1.0f / TICKS_A_SECOND, g->count));
    for (const unit *u = g->units; u < g->units + g->count; u++) {
        const double x = ((double)u->x - g->map.origin_x) / g->map.tile_size;
        const double y = ((double)u->y - g->map.origin_y) / g->map.tile_size;
        if (!isfinite(x + y) || is_wall_for(g, u->wall_layers, (int)floor(x), (int)floor(y)))
            fail_msg("unit %u is in a wall, at tile (%g, %g)", u->name, x, y);
    }
}

void play(game *g, double seconds)
{
    for (int tick = 0; tick < seconds * TICKS_A_SECOND; tick++)
        step(g);
}

bool settles(game *g, double seconds)
{
    int still_ticks = 0;
    for (int tick = 0; tick < seconds * TICKS_A_SECOND && still_ticks < TICKS_A_SECOND; tick++) {
        step(g);
        still_ticks++;
        for (const unit *u = g->units; u < g->units + g->count; u++)
            if (is_under_way(u) || hypotf(u->vx, u->vy) > 0.01f * u->speed)
                still_ticks = 0;
    }
    return still_ticks == TICKS_A_SECOND;
}
