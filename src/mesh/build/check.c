#include "mesh/build/check.h"

#include "base/columns.h"
#include "base/options.h"
#include "mesh/build/draft.h"

enum { MOST_OF_EACH = 1 << 24 };

static bool is_between(float value, float low, float high)
{
    return bits_of_float(value) >= bits_of_float(low) &&
           bits_of_float(value) <= bits_of_float(high);
}

static bool is_size(float value)
{
    return bits_of_float(value) == SIGN_BIT || is_between(value, 0, 1e18f);
}

static swt_status check_vertices(swt_vec_in vertices, size_t count, unsigned *axes)
{
    column axis[3];
    *axes = input_columns(axis, vertices);
    if (count > 0 && !is_any_given(axis, *axes))
        return SWT_ERROR_NULL;
    return count > SWT_MAX_COUNT ? SWT_ERROR_COUNT : check_inputs(axis, *axes);
}

swt_status swt_read_polygons(swt_polygons *p, const swt_polygons *given)
{
    *p = (swt_polygons){0};
    swt_status status = given ? read_options(p, sizeof *p, given) : SWT_ERROR_NULL;
    unsigned axes = 0, detail_axes = 0;
    if (status == SWT_OK)
        status = check_vertices(p->vertices, p->vertex_count, &axes);
    if (status == SWT_OK)
        status = check_vertices(p->detail_vertices, p->detail_vertex_count, &detail_axes);
    if (status != SWT_OK)
        return status;
    if ((p->corner_count && !p->corners) || (p->link_count && !p->links) ||
        (p->obstacle_count && !p->obstacles) || (p->detail_corner_count && !p->detail_corners))
        return SWT_ERROR_NULL;
    if (p->corner_count > MOST_OF_EACH || p->polygon_count > MOST_OF_EACH ||
        p->link_count > MOST_OF_EACH || p->obstacle_count > MOST_OF_EACH / 256 ||
        p->detail_corner_count > MOST_OF_EACH)
        return SWT_ERROR_COUNT;
    if (p->up_axis > SWT_UP_Z || p->detail_corner_count % 3 != 0)
        return SWT_ERROR_OPTIONS;
    if (!is_size(p->step_height))
        return SWT_ERROR_SIZE;
    if (p->detail_corner_count && detail_axes < 3)
        return SWT_ERROR_MISSING_Z;
    if (axes < 3 && (p->detail_corner_count || p->up_axis == SWT_UP_X || p->up_axis == SWT_UP_Y))
        return SWT_ERROR_MISSING_Z;
    if (!p->sides && p->polygon_count == 0)
        p->polygon_count = p->corner_count / 3;
    return SWT_OK;
}

static bool is_finite(float x, float y, float z)
{
    return xy_is_finite((xy){x, y}) && xy_is_finite((xy){z, 0});
}

static swt_status check_corners(const swt_vec_in *v, size_t vertex_count, const uint32_t *corners,
                                size_t from, size_t to)
{
    for (size_t c = from; c < to; c++) {
        const uint32_t i = corners[c];
        if (i >= vertex_count)
            return SWT_ERROR_INDEX;
        if (!is_finite(element_of(v->x, i), element_of(v->y, i), element_of(v->z, i)))
            return SWT_ERROR_NOT_FINITE;
    }
    return SWT_OK;
}

static swt_status check_link(const swt_link *l, bool has_z)
{
    if (!is_finite(l->from_x, l->from_y, has_z ? l->from_z : 0) ||
        !is_finite(l->to_x, l->to_y, has_z ? l->to_z : 0))
        return SWT_ERROR_NOT_FINITE;
    if (!is_size(l->cost))
        return SWT_ERROR_COST;
    return l->one_way > 1 ? SWT_ERROR_OPTIONS : SWT_OK;
}

static swt_status check_obstacle(const swt_obstacle *o, bool has_z)
{
    const float half_z = has_z ? o->half_z : 0;
    if (!is_finite(o->x, o->y, has_z ? o->z : 0) || !is_finite(o->half_x, o->half_y, half_z) ||
        !is_finite(o->angle, 0, 0))
        return SWT_ERROR_NOT_FINITE;
    return is_size(o->half_x) && is_size(o->half_y) && is_size(half_z) ? SWT_OK : SWT_ERROR_SIZE;
}

swt_status swt_check_polygons(const swt_polygons *p, uint32_t *faulty_polygon)
{
    size_t first = 0;
    for (uint32_t i = 0; i < p->polygon_count; first += sides_of(p, i++)) {
        const size_t end = first + sides_of(p, i);
        swt_status status = SWT_ERROR_INDEX;
        if (end <= p->corner_count)
            status = check_corners(&p->vertices, p->vertex_count, p->corners, first, end);
        if (status == SWT_OK && p->costs && !is_between(p->costs[i], 1e-6f, 1e6f))
            status = SWT_ERROR_COST;
        if (status != SWT_OK) {
            *faulty_polygon = i;
            return status;
        }
    }
    if (first != p->corner_count)
        return SWT_ERROR_OPTIONS;
    const bool has_z = is_given(input_column(p->vertices.z));
    swt_status status = check_corners(&p->detail_vertices, p->detail_vertex_count,
                                      p->detail_corners, 0, p->detail_corner_count);
    for (size_t i = 0; i < p->link_count && status == SWT_OK; i++)
        status = check_link(&p->links[i], has_z);
    for (size_t i = 0; i < p->obstacle_count && status == SWT_OK; i++)
        status = check_obstacle(&p->obstacles[i], has_z);
    return status;
}
