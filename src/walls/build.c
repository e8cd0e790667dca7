/* Checks the caller's shapes, and builds walls from them. */
#include "swarmtick/world.h"

#include "base/columns.h"
#include "base/float_mode.h"
#include "walls/build.h"
#include "walls/tile_map.h"

typedef struct wall_request {
    swt_shapes shapes;
    swt_tile_map map;
    wall_counts counts;
    size_t bytes;
} wall_request;

/* Checks all but the floats. */
static swt_status read_shapes(wall_request *r, const swt_shapes *given)
{
    swt_shapes *s = &r->shapes;
    *s = (swt_shapes){0};
    swt_status status = given
                            ? read_options(s, sizeof *s, SIZE_THROUGH(swt_shapes, reserved), given)
                            : SWT_ERROR_NULL;
    if (status == SWT_OK)
        status = read_tile_map(&r->map, s->map);
    if (status != SWT_OK)
        return status;
    if (s->reserved != 0)
        return SWT_ERROR_OPTIONS;
    s->map = &r->map;

    if (s->segment_count > SWT_MAX_WALLS || s->box_count > SWT_MAX_WALLS ||
        s->circle_count > SWT_MAX_WALLS)
        return SWT_ERROR_COUNT;
    if ((s->segment_count && !s->segments) || (s->box_count && !s->boxes) ||
        (s->circle_count && !s->circles))
        return SWT_ERROR_NULL;
    r->counts.tile_boxes = swt_list_tile_boxes(NULL, s->map, 0);
    r->counts.tiles = s->map->width * s->map->height;
    r->counts.shapes =
        edge_count(s->map) + (uint32_t)(s->segment_count + s->box_count + s->circle_count);
    r->bytes =
        r->counts.tile_boxes + r->counts.shapes <= SWT_MAX_WALLS ? swt_walls_size(r->counts) : 0;
    return r->bytes ? SWT_OK : SWT_ERROR_COUNT;
}

static bool is_point(float x, float y)
{
    return is_coordinate(x) && is_coordinate(y);
}

static NOINLINE swt_status check_floats(const swt_shapes *s)
{
    bool finite = true;
    for (size_t i = 0; i < s->segment_count; i++)
        finite &= is_point(s->segments[i].from_x, s->segments[i].from_y) &&
                  is_point(s->segments[i].to_x, s->segments[i].to_y);
    for (size_t i = 0; i < s->box_count; i++)
        finite &= is_point(s->boxes[i].min_x, s->boxes[i].min_y) &&
                  is_point(s->boxes[i].max_x, s->boxes[i].max_y);
    for (size_t i = 0; i < s->circle_count; i++)
        finite &= is_point(s->circles[i].x, s->circles[i].y) && is_coordinate(s->circles[i].radius);
    if (!finite)
        return SWT_ERROR_NOT_FINITE;
    return s->cell_size >= 0 && s->cell_size <= 1e18f ? check_map_floats(s->map) : SWT_ERROR_SIZE;
}

size_t swt_walls_bytes(const swt_shapes *shapes)
{
    wall_request r;
    return read_shapes(&r, shapes) == SWT_OK ? r.bytes : 0;
}

swt_status swt_walls_build(const swt_walls **out, void *memory, size_t bytes,
                           const swt_shapes *shapes)
{
    wall_request r;
    swt_status status = read_shapes(&r, shapes);
    if (status != SWT_OK)
        return status;
    if (!out || !memory)
        return SWT_ERROR_NULL;
    if (bytes < r.bytes)
        return SWT_ERROR_MEMORY;

    float_mode host = enter_default_mode();
    status = check_floats(&r.shapes);
    if (status == SWT_OK)
        *out = swt_lay_out_walls(memory, &r.shapes, r.counts);
    leave_default_mode(host);
    return status;
}
