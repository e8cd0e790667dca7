/* Checks the observers, merges those who see the same, and has each look.
 *
 * Threads share the map by bands of rows. An observer looks once for each band that it reaches, and
 * writes only there. What is seen is a union, so no order or split changes a bit.
 */
#include "maths/reference/functions.h"

#include "base/arena.h"
#include "base/float_mode.h"
#include "base/jobs.h"
#include "base/request.h"
#include "fog/blocks.h"
#include "walls/tile_map.h"

/* Work is in rows of a near-sighted observer, and one of any other counts for several. */
enum { LEAST_WORK_IN_BAND = 2048, WORK_OF_FAR_ROW = 10, MOST_BANDS = 64 };
/* In radians. It keeps an edge that runs along a row or a column within the cone. */
#define EDGE_SLACK 1e-5f

typedef struct fog_call {
    swt_sight options;
    swt_tile_map map;
    swt_jobs jobs;
    floats_in position[3], facing[3], range, half_angle, eye_height;
    bits_in teams;
    bool has_cones;
    size_t count;

    survey whole;
    observer *observers;
    size_t observer_count;
    uint32_t *table; /* of their indices, by a hash of all but their teams */
    char *far_scratch;
    size_t far_bytes; /* for each band */
    uint32_t band_count;
    int32_t band_starts[MOST_BANDS + 1];
} fog_call;

static swt_status read_sight(fog_call *c, const swt_sight *given, size_t count)
{
    *c = (fog_call){.count = count};
    const swt_sight *o = &c->options;
    swt_status status = given ? read_options(&c->options, sizeof *o, given) : SWT_ERROR_NULL;
    require(&status, o->map && (o->wall_heights || o->wall_height_count == 0), SWT_ERROR_NULL);
    if (status != SWT_OK)
        return status;
    status = read_tile_map(&c->map, o->map);
    note_fault(&status, swt_read_jobs(&c->jobs, o->jobs));
    require(&status, c->map.width <= SWT_MAX_FOG_SIDE && c->map.height <= SWT_MAX_FOG_SIDE,
            SWT_ERROR_MAP_SIZE);
    require(&status, count <= SWT_MAX_COUNT, SWT_ERROR_COUNT);
    if (status != SWT_OK)
        return status;
    const uint32_t parts = swt_count_parts(&c->jobs, 1, count, 1);
    c->band_count = parts < MOST_BANDS ? parts : MOST_BANDS;
    return SWT_OK;
}

static size_t lay_out(fog_call *c, void *scratch)
{
    arena a = open_arena(scratch);
    c->observers = take_array(&a, c->count, sizeof(observer));
    c->table = take_array(&a, 2 * (uint64_t)c->count, sizeof(uint32_t));
    c->far_bytes = (size_t)swt_far_sight_bytes(c->map.width, c->map.height);
    c->far_scratch = take_array(&a, c->band_count, c->far_bytes);
    return bytes_used(&a);
}

static bool has_vector(swt_vec_in v)
{
    return is_given(input_column(v.x)) || is_given(input_column(v.y));
}

static bool is_same_float(float a, float b)
{
    return bits_of_float(a) == bits_of_float(b) || (bits_of_float(a) | bits_of_float(b)) << 1 == 0;
}

static swt_status check_call(fog_call *c, const swt_fog *fog)
{
    const swt_sight *o = &c->options;
    swt_status status = SWT_OK;
    require(&status, !swt_take_vector(&status, c->position, &o->position, c->count),
            SWT_ERROR_UNEXPECTED_Z);
    require(&status, !swt_take_vector(&status, c->facing, &o->facing, c->count),
            SWT_ERROR_UNEXPECTED_Z);
    c->range = swt_take_floats(&status, &o->range, c->count);
    c->half_angle = swt_take_floats(&status, &o->half_angle, c->count);
    c->eye_height = swt_take_floats(&status, &o->eye_height, c->count);
    c->teams = swt_take_bits(&status, &o->teams, c->count);
    c->has_cones = has_vector(o->facing);
    require(&status, c->has_cones == is_given(input_column(o->half_angle)) && o->adds <= 1,
            SWT_ERROR_OPTIONS);
    require(&status, o->ground || o->wall_heights || !is_given(input_column(o->eye_height)),
            SWT_ERROR_OPTIONS);
    require(&status,
            c->map.width == fog->width && c->map.height == fog->height &&
                is_same_float(c->map.tile_size, fog->tile_size) &&
                is_same_float(c->map.origin_x, fog->origin_x) &&
                is_same_float(c->map.origin_y, fog->origin_y),
            SWT_ERROR_OPTIONS);
    return status;
}

static void aim_cone(observer *o, xy facing, float half_angle)
{
    facing = xy_unit(facing);
    if (!(half_angle < SWT_PI - EDGE_SLACK) || (facing.x == 0 && facing.y == 0))
        return;
    const rotation turn = rotation_of(larger(half_angle, 0) + EDGE_SLACK);
    const xy ahead = xy_scaled(facing, turn.cosine);
    o->cone = turn.cosine < 0 ? WIDE_CONE : NARROW_CONE;
    o->facing = facing;
    o->right_edge = xy_offset(ahead, xy_left(facing), -turn.sine);
    o->left_edge = xy_offset(ahead, xy_left(facing), turn.sine);
}

/* Returns false if it sees nothing. */
INLINE bool read_observer(observer *o, const fog_call *c, size_t i)
{
    const swt_fog *fog = c->whole.fog;
    uint32_t tile[2];
    if (!find_tile(tile, fog, value_at(c->position[0], i), value_at(c->position[1], i)))
        return false;
    /* A range that is a whole number of tiles but for its rounding takes in the last of them. */
    const float range =
        held_between(value_at(c->range, i) / fog->tile_size, 0, 1.5f * SWT_MAX_FOG_SIDE);
    const double padded = (double)range * (1 + 0x1p-21);
    *o = (observer){(int32_t)tile[0], (int32_t)tile[1], (uint32_t)(padded * padded),
                    .teams = teams_in_fog(fog, bits_at(c->teams, i)), .reach = (int32_t)padded};
    if (RARELY(c->whole.ground || c->whole.wall_heights)) {
        const float eye = value_at(c->eye_height, i);
        o->eye = (eye == eye ? eye : 0) +
                 (c->whole.ground ? c->whole.ground[(size_t)tile[1] * fog->width + tile[0]] : 0);
    }
    if (RARELY(c->has_cones))
        aim_cone(o, (xy){value_at(c->facing[0], i), value_at(c->facing[1], i)},
                 value_at(c->half_angle, i));
    return true;
}

/* Returns false if one is in none of the fog's teams. */
static bool gather_observers(fog_call *c)
{
    const size_t slots = 2 * c->count;
    memset(c->table, 0xFF, slots * sizeof *c->table);
    for (size_t i = 0; i < c->count; i++) {
        observer *o = &c->observers[c->observer_count];
        if (!read_observer(o, c, i))
            continue;
        if (o->teams == 0)
            return false;
        const uint32_t aim =
            (bits_of_float(o->left_edge.x) * 3 + bits_of_float(o->left_edge.y) * 5) ^
            (bits_of_float(o->facing.x) * 7 + bits_of_float(o->facing.y) * 11);
        const uint64_t key = (uint64_t)(o->range_squared ^ bits_of_float(o->eye) ^ aim) << 32 |
                             (uint32_t)(o->y << 16 | o->x);
        size_t slot = (size_t)(((key ^ key >> 29) * 0x9E3779B97F4A7C15u >> 32) * slots >> 32);
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): it has no padding, and bits will
         * do */
        while (c->table[slot] != SWT_NONE &&
               memcmp(&c->observers[c->table[slot]], o, offsetof(observer, teams)) != 0)
            slot = slot + 1 < slots ? slot + 1 : 0;
        if (c->table[slot] == SWT_NONE)
            c->table[slot] = (uint32_t)c->observer_count++;
        else
            c->observers[c->table[slot]].teams |= o->teams;
    }
    return true;
}

/* Each band gets about as much work. */
static void cut_bands(fog_call *c)
{
    enum { BINS = 256 };
    const uint32_t height = c->whole.fog->height, bin_rows = height / BINS + 1;
    uint64_t work[BINS] = {0}, whole = 0;
    for (const observer *o = c->observers;
         o < c->observers + c->observer_count && c->band_count > 1; o++) {
        const uint64_t own =
            (uint64_t)(o->reach + 1) * (o->reach > NEAR_REACH ? WORK_OF_FAR_ROW : 1);
        work[(uint32_t)o->y / bin_rows] += own;
        whole += own;
    }
    if (whole / LEAST_WORK_IN_BAND < c->band_count)
        c->band_count = (uint32_t)(whole / LEAST_WORK_IN_BAND);
    uint32_t band = 1;
    for (uint64_t bin = 0, before = 0; (bin + 1) * bin_rows < height && band < c->band_count;
         bin++) {
        before += work[bin];
        if (before * c->band_count > whole * band)
            c->band_starts[band++] = (int32_t)((bin + 1) * bin_rows);
    }
    c->band_starts[band] = (int32_t)height;
    c->band_count = band;
}

static NOINLINE swt_status prepare(fog_call *c)
{
    swt_fog *fog = c->whole.fog;
    const size_t layer_count = c->map.layers_of_count, height_count = c->options.wall_height_count;
    if (c->count > 0 && !gather_observers(c))
        return SWT_ERROR_INDEX;
    const swt_status status =
        swt_read_walls(fog, &c->map, layers_or_all(c->options.layers),
                       layer_count - 1 < height_count - 1 ? layer_count : height_count,
                       c->observers, c->observer_count);
    if (status != SWT_OK)
        return status;
    if (!c->options.adds)
        swt_darken_blocks(fog);
    swt_light_blocks(fog, c->observers, c->observer_count);
    cut_bands(c);
    return SWT_OK;
}

static void reveal_band(void *work, uint32_t band)
{
    static near_revealer *const bodies[] = ON_EVERY_BACKEND(reveal_near);
    const fog_call *c = work;
    near_revealer *const reveal_near = bodies[current_backend()];
    survey s = c->whole;
    s.first_row = c->band_starts[band];
    s.end_row = c->band_starts[band + 1];
    for (const observer *o = c->observers; o < c->observers + c->observer_count; o++) {
        if (o->y + o->reach < s.first_row || o->y - o->reach >= s.end_row)
            continue;
        if (o->reach <= NEAR_REACH)
            reveal_near(&s, o);
        else
            swt_reveal_far(&s, o, c->far_scratch + band * c->far_bytes);
    }
}

size_t swt_fog_scratch_bytes(const swt_sight *sight, size_t count)
{
    fog_call c;
    return read_sight(&c, sight, count) == SWT_OK ? lay_out(&c, NULL) : 0;
}

swt_status swt_fog_reveal(swt_fog *fog, const swt_sight *sight, void *scratch, size_t bytes,
                          size_t count)
{
    fog_call c;
    swt_status status = fog ? read_sight(&c, sight, count) : SWT_ERROR_NULL;
    if (status != SWT_OK)
        return status;
    status = check_call(&c, fog);
    const size_t needed = lay_out(&c, NULL);
    require(&status, needed != 0, SWT_ERROR_COUNT);
    require(&status, scratch || count == 0, SWT_ERROR_NULL);
    require(&status, bytes >= needed || count == 0, SWT_ERROR_MEMORY);
    if (status != SWT_OK)
        return status;

    /* With no observers there may be no scratch, and nothing is put in it. */
    observer none;
    c.observers = &none;
    if (count > 0)
        lay_out(&c, scratch);
    c.whole = (survey){fog, c.map.tiles, c.options.ground, c.options.wall_heights, 0, 0};
    const float_mode host = enter_default_mode();
    status = prepare(&c);
    leave_default_mode(host);
    if (status != SWT_OK)
        return status;
    swt_run_parts(&c.jobs, reveal_band, &c, c.band_count);
    swt_explore_blocks(fog);
    return SWT_OK;
}
