/* Gives each face a tree of the detail triangles that lie over it.
 *
 * A triangle starts at the face that is nearest its centre, and floods from there through the
 * neighbours that it overlaps. So it keeps to one floor.
 */
#include "mesh/build/box_tree.h"
#include "mesh/build/draft.h"
#include "mesh/surface.h"

static detail_triangle read_triangle(const draft *d, size_t number)
{
    mesh_point p[3];
    for (unsigned i = 0; i < 3; i++)
        p[i] = vertex_of(d, &d->given->detail_vertices, d->given->detail_corners[3 * number + i]);
    const unsigned second = turn_of(p[0].at, p[1].at, p[2].at) < 0 ? 2 : 1;
    return (detail_triangle){{p[0].at, p[second].at, p[3 - second].at},
                             {p[0].height, p[second].height, p[3 - second].height}};
}

/* Whether an edge of the first has all of the second outside it, or within `margin` of that. */
static bool separates(const xy *a, const xy *b, double margin)
{
    for (unsigned i = 0; i < 3; i++) {
        const xy from = a[i], to = a[(i + 1) % 3];
        const double least = margin * distance_between(from, to);
        if (turn_of(from, to, b[0]) <= least && turn_of(from, to, b[1]) <= least &&
            turn_of(from, to, b[2]) <= least)
            return true;
    }
    return false;
}

static bool overlaps(const draft *d, const mesh_face *f, const detail_triangle *t)
{
    const xy corners[3] = {{f->x[0], f->y[0]}, {f->x[1], f->y[1]}, {f->x[2], f->y[2]}};
    return !separates(corners, t->at, d->tolerance / 2) &&
           !separates(t->at, corners, d->tolerance / 2);
}

/* Lists the triangle's faces in `queue`, and returns how many. `seen` has each face's last
 * triangle. */
static uint32_t flood(const draft *d, const swt_mesh *m, uint32_t number, uint32_t *seen,
                      uint32_t *queue)
{
    const detail_triangle *t = (const detail_triangle *)mesh_part(m, m->detail_triangles) + number;
    if (m->face_count == 0 || turn_of(t->at[0], t->at[1], t->at[2]) <= 0)
        return 0;
    const xy centre = xy_between(t->at[0], xy_between(t->at[1], t->at[2], 0.5f), 2.0f / 3);
    const float height = (t->height[0] + t->height[1] + t->height[2]) / 3;
    queue[0] = swt_face_at(m, centre, height);
    if (queue[0] == NO_FACE)
        queue[0] = swt_stand_on_mesh(m, centre, height, SWT_ANY_LAYER, NO_FACE, NULL, NULL).face;
    seen[queue[0]] = number;
    uint32_t count = 1;
    for (uint32_t done = 0; done < count; done++) {
        for (unsigned i = 0; i < 3; i++) {
            const uint32_t next = faces_of(m)[queue[done]].across[i];
            if (next != NO_FACE && seen[next] != number && overlaps(d, &faces_of(m)[next], t))
                seen[queue[count++] = next] = number;
        }
    }
    return count;
}

/* Groups the nodes by the face that each has as its `size`, in place, as American flag sort does.
   `next` and `end` bound the places that each face has yet to fill. */
static void group_by_face(box_node *nodes, uint32_t *next, const uint32_t *end, uint32_t face_count)
{
    for (uint32_t f = 0; f < face_count; f++) {
        while (next[f] < end[f]) {
            const box_node moved = nodes[next[f]];
            nodes[next[f]] = nodes[next[moved.size]];
            nodes[next[moved.size]++] = moved;
        }
    }
}

static void plant_trees(swt_mesh *m, box_node *nodes, uint32_t count, uint32_t *next, uint32_t *end)
{
    mesh_face *faces = writable_part(m, m->faces);
    memset(end, 0, m->face_count * sizeof *end);
    for (uint32_t n = 1; n < count; n++)
        end[nodes[n].size]++;
    for (uint32_t f = 0, first = 1; f < m->face_count; first = end[f++]) {
        faces[f].first_detail = end[f] ? first : 0;
        next[f] = first;
        end[f] += first;
    }
    group_by_face(nodes, next, end, m->face_count);
    for (uint32_t f = 0; f < m->face_count; f++)
        if (faces[f].first_detail)
            swt_build_box_tree(&nodes[faces[f].first_detail], end[f] - faces[f].first_detail);
}

swt_status swt_store_detail(const draft *d, swt_mesh *m, arena *parts, uint32_t *two_per_face,
                            uint32_t most_nodes)
{
    const uint32_t triangle_count = (uint32_t)(d->given->detail_corner_count / 3);
    m->detail_triangles = take_mesh_part(m, parts, triangle_count, sizeof(detail_triangle));
    m->details = take_mesh_part(m, parts, 0, sizeof(box_node));
    detail_triangle *triangles = writable_part(m, m->detail_triangles);
    box_node *nodes = writable_part(m, m->details);
    uint32_t *seen = two_per_face, *queue = two_per_face + m->face_count, count = 1;
    memset(seen, 0xFF, m->face_count * sizeof *seen);
    nodes[0] = empty_node();
    for (uint32_t t = 0; t < triangle_count; t++) {
        triangles[t] = read_triangle(d, t);
        box_node node = empty_node();
        for (unsigned i = 0; i < 3; i++)
            widen_node(&node, triangles[t].at[i], triangles[t].height[i]);
        node = grown_node(node, detail_reach(m), 0);
        node.item = t;
        const uint32_t found = flood(d, m, t, seen, queue);
        if (count + found > most_nodes + 1)
            return SWT_ERROR_MEMORY;
        for (uint32_t i = 0; i < found; i++) {
            node.size = queue[i];
            nodes[count++] = node;
        }
    }
    take_mesh_part(m, parts, count, sizeof(box_node));
    plant_trees(m, nodes, count, seen, queue);
    return SWT_OK;
}
