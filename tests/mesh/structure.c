#include "tests/mesh/structure.h"

#include "tests/support/harness.h"

static xy face_corner(const mesh_face *f, unsigned i)
{
    return (xy){f->x[i % 3], f->y[i % 3]};
}

static double half_cross(xy a, xy b, xy c)
{
    return (((double)b.x - a.x) * ((double)c.y - a.y) - ((double)b.y - a.y) * ((double)c.x - a.x)) /
           2;
}

/* The face beyond a face's edge, which must exist. */
static uint32_t beyond_edge(const mesh_face *f, xy from, xy to)
{
    unsigned i = 0;
    while (i < 3 && !(xy_is_same(face_corner(f, i), from) && xy_is_same(face_corner(f, i + 1), to)))
        i++;
    assert_true(i < 3);
    return f->across[i % 3];
}

/* Returns how many of the faces' edges are those of areas. */
static uint32_t check_faces(const swt_mesh *m, mesh_totals *totals, double *size_of_area)
{
    uint32_t outer = 0;
    for (uint32_t n = 0; n < m->face_count; n++) {
        const mesh_face *f = &faces_of(m)[n];
        const double size = half_cross(face_corner(f, 0), face_corner(f, 1), face_corner(f, 2));
        assert_true(size > 0 && f->area < m->area_count);
        assert_int_equal(f->layers, areas_of(m)[f->area].layers);
        size_of_area[f->area] += size;
        totals->area += size;
        totals->wall_area += f->layers ? size : 0;
        for (unsigned i = 0; i < 3; i++) {
            const xy a = face_corner(f, i), b = face_corner(f, i + 1);
            assert_true(a.x >= m->low.x && a.x <= m->high.x && a.y >= m->low.y && a.y <= m->high.y);
            assert_true(isfinite(swt_height_on_face(m, n, a)));
            if (f->across[i] == NO_FACE) {
                totals->border += hypot((double)b.x - a.x, (double)b.y - a.y);
                outer++;
                continue;
            }
            assert_true(f->across[i] < m->face_count);
            assert_int_equal(beyond_edge(&faces_of(m)[f->across[i]], b, a), n);
            outer += faces_of(m)[f->across[i]].area != f->area;
        }
    }
    return outer;
}

static const mesh_edge *edge_after(const swt_mesh *m, uint32_t area, uint32_t edge, uint32_t steps)
{
    const mesh_area *a = &areas_of(m)[area];
    assert_in_range(edge, a->first_edge, a->first_edge + a->edge_count - 1);
    return &edges_of(m)[a->first_edge + (edge - a->first_edge + steps) % a->edge_count];
}

static void check_area(const swt_mesh *m, uint32_t n, double size_of_faces, uint32_t *walls_from)
{
    const mesh_area *area = &areas_of(m)[n];
    assert_in_range(area->edge_count, 3, MOST_AREA_EDGES);
    assert_true(area->cost >= m->least_cost && area->cost <= m->greatest_cost);
    double size = 0;
    for (uint32_t e = area->first_edge; e < area->first_edge + area->edge_count; e++) {
        const mesh_edge *edge = &edges_of(m)[e], *next = edge_after(m, n, e, 1);
        const xy a = edge->from, b = next->from, c = edge_after(m, n, e, 2)->from;
        const double dent = 1.001 * AREA_DENT * larger(fabsf(b.x), fabsf(b.y));
        assert_true(2 * half_cross(a, b, c) >= -dent * hypot((double)c.x - a.x, (double)c.y - a.y));
        size += half_cross(edges_of(m)[area->first_edge].from, a, b);
        assert_true(edge->vertex < m->vertex_count && edge->face < m->face_count);
        assert_int_equal(faces_of(m)[edge->face].area, n);
        const uint32_t beyond = beyond_edge(&faces_of(m)[edge->face], a, b);
        if (edge->across == NO_AREA) {
            assert_int_equal(beyond, NO_FACE);
            /* A second would mean that areas which only touch share the vertex. */
            assert_int_equal(walls_from[edge->vertex]++, 0);
            continue;
        }
        const mesh_edge *twin = edge_after(m, edge->across, edge->twin, 0);
        assert_true(twin->twin == e && twin->across == n && twin->face == beyond &&
                    edge->across != n);
        assert_int_equal(twin->vertex, next->vertex);
    }
    assert_near(size, size_of_faces, 1e-6 * size);
}

static void check_links(const swt_mesh *m)
{
    uint32_t listed = 0;
    for (uint32_t n = 0; n < m->area_count; n++) {
        const mesh_area *area = &areas_of(m)[n];
        for (uint32_t i = 0; i < area->link_count; i++, listed++) {
            const uint32_t end = link_ends_of(m)[area->first_link + i];
            assert_int_equal(faces_of(m)[links_of(m)[end / 2].face[end % 2]].area, n);
        }
    }
    assert_int_equal(listed, 2 * m->link_count);
}

/* Floods from each area in turn, and returns the number of floods. */
static uint32_t check_islands(const swt_mesh *m, pool *memory)
{
    const mesh_area *areas = areas_of(m);
    uint32_t *queue = POOL_ARRAY(memory, uint32_t, m->area_count), islands = 0;
    bool *is_seen = POOL_ARRAY(memory, bool, m->area_count);
    for (uint32_t first = 0; first < m->area_count; first++) {
        uint32_t count = !is_seen[first];
        islands += count;
        is_seen[queue[0] = first] = true;
        for (uint32_t done = 0; done < count; done++) {
            const mesh_area *a = &areas[queue[done]];
            assert_int_equal(a->island, first);
            for (uint32_t i = 0; i < a->edge_count + a->link_count && !a->layers; i++) {
                uint32_t next = NO_AREA;
                if (i < a->edge_count) {
                    next = edges_of(m)[a->first_edge + i].across;
                } else {
                    const uint32_t end = link_ends_of(m)[a->first_link + i - a->edge_count];
                    const mesh_link *link = &links_of(m)[end / 2];
                    if (!link->is_one_way && !link->layers)
                        next = faces_of(m)[link->face[1 - end % 2]].area;
                }
                if (next != NO_AREA && !areas[next].layers && !is_seen[next])
                    is_seen[queue[count++] = next] = true;
            }
        }
    }
    return islands;
}

mesh_totals check_structure(const swt_mesh *m)
{
    pool memory = {0};
    mesh_totals totals = {0};
    double *size_of_area = POOL_ARRAY(&memory, double, m->area_count);
    uint32_t *walls_from = POOL_ARRAY(&memory, uint32_t, m->vertex_count);
    assert_true(is_positive_and_finite(m->grain) && is_positive_and_finite(m->headroom));
    assert_int_equal(check_faces(m, &totals, size_of_area), m->edge_count);
    for (uint32_t n = 0; n < m->area_count; n++)
        check_area(m, n, size_of_area[n], walls_from);
    check_links(m);
    totals.islands = check_islands(m, &memory);
    pool_free(&memory);
    return totals;
}
