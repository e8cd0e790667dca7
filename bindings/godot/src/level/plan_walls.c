#include "plan_walls.h"

#include <stdlib.h>

#include "bake.h"

/* How far beyond an edge to look for more ground, in cells. */
#define PROBE 1e-3

static void add_segment(call *c, list *to, point a, point b, uint32_t layers)
{
    swt_segment segment = {(float)a.x, (float)a.y, (float)b.x, (float)b.y, layers};
    append(c, to, &segment, sizeof segment);
}

static bool is_on(call *c, const swt_mesh *mesh, point p)
{
    uint32_t polygon = SWT_NONE;
    check(c, swt_mesh_locate(NULL, &polygon, NULL, mesh, swt_point((float)p.x, (float)p.y), 1));
    return polygon != SWT_NONE;
}

static point vertex_at(const polygons *all, size_t corner)
{
    const float *v = (const float *)all->vertices.items +
                     3 * (size_t)((const uint32_t *)all->corners.items)[corner];
    return (point){v[0], v[1]};
}

/* The baker merges the ground. Its outline is then the edges that have ground on one side only. */
static void add_outline_of_ground(call *c, list *to, floor_plan plan)
{
    plan.walls = (outlines){0};
    polygons merged = {0};
    bake done = bake_floor_plan(c, &merged, &plan, 0, &(bake){0});
    const swt_mesh *mesh = NULL;
    size_t bytes;
    void *memory = build_mesh(c, &mesh, &bytes, describe_polygons(&merged));

    for (size_t i = 0, first = 0; memory && i < merged.sides.count; i++) {
        size_t sides = ((const uint8_t *)merged.sides.items)[i];
        for (size_t k = 0; k < sides; k++) {
            point a = vertex_at(&merged, first + k),
                  b = vertex_at(&merged, first + (k + 1) % sides);
            point middle = {(a.x + b.x) / 2, (a.y + b.y) / 2}, way = {b.x - a.x, b.y - a.y};
            double probe = fmax(PROBE * plan.cell_size, 1e-6 * (fabs(middle.x) + fabs(middle.y))) /
                           length_of(way);
            if (!is_on(c, mesh, (point){middle.x - way.y * probe, middle.y + way.x * probe}) ||
                !is_on(c, mesh, (point){middle.x + way.y * probe, middle.y - way.x * probe}))
                add_segment(c, to, a, b, TILE_NO_GROUND);
        }
        first += sides;
    }
    free(memory);
    free_bake(&done);
    free_polygons(&merged);
}

list segments_of(call *c, const floor_plan *plan)
{
    list segments = {0};
    for (size_t i = 0; i < plan->walls.each.count; i++) {
        outline one = outline_at(&plan->walls, i);
        const point *corners = corners_of(&plan->walls, one);
        for (size_t k = 0; k < one.count; k++)
            add_segment(c, &segments, corners[k], corners[(k + 1) % one.count], TILE_WALL);
    }
    if (!plan->is_endless)
        add_outline_of_ground(c, &segments, *plan);
    return segments;
}
