/* The queries of a mesh, against brute force over its faces in doubles. SWT_ROUNDS gives more
 * seeds. */
#include "mesh/surface.h"
#include "tests/support/harness.h"
#include "tests/support/mesh_files.h"

enum { POINTS = 203, WATER = 1, GATE = 2 };

#define FROM(p) swt_packed_xyz(&(p)->x)
#define INTO(p) swt_into_packed_xyz(&(p)->x)

/* Every mesh here has y up. */
static xy level(point p)
{
    return (xy){p.x, p.z};
}

static xy corner(const mesh_face *f, unsigned i)
{
    return (xy){f->x[i % 3], f->y[i % 3]};
}

static double turn(xy a, xy b, xy p)
{
    return ((double)b.x - a.x) * ((double)p.y - a.y) - ((double)b.y - a.y) * ((double)p.x - a.x);
}

static double apart(xy a, xy b)
{
    const double x = (double)a.x - b.x, y = (double)a.y - b.y;
    return sqrt(x * x + y * y);
}

static xy nearest_of_edge(const mesh_face *f, unsigned i, xy p)
{
    const xy a = corner(f, i), b = corner(f, i + 1);
    const double x = (double)b.x - a.x, y = (double)b.y - a.y;
    const double t =
        fmin(1, fmax(0, (((double)p.x - a.x) * x + ((double)p.y - a.y) * y) / (x * x + y * y)));
    return (xy){(float)(a.x + t * x), (float)(a.y + t * y)};
}

/* An edge's ends count as they are seen from the point in floats, as face.h defines it. */
static bool holds(const mesh_face *f, xy p)
{
    for (unsigned i = 0; i < 3; i++)
        if (turn((xy){0, 0}, xy_minus(corner(f, i), p), xy_minus(corner(f, i + 1), p)) < 0)
            return false;
    return true;
}

static bool is_open(const swt_mesh *m, uint32_t face, uint32_t layers)
{
    return face != NO_FACE && !(faces_of(m)[face].layers & (layers ? layers : SWT_ANY_LAYER));
}

/* A few floats' spacing, anywhere on the mesh. */
static double rounding_of(const swt_mesh *m)
{
    return 1e-6 * fmax(fmax(-m->low.x, m->high.x), fmax(-m->low.y, m->high.y));
}

static void assert_stands_in(const swt_mesh *m, point p, uint32_t face, uint32_t layers)
{
    assert_true(is_open(m, face, layers));
    const mesh_face *f = &faces_of(m)[face];
    double gap = holds(f, level(p)) ? 0 : INFINITY;
    for (unsigned i = 0; i < 3; i++)
        gap = fmin(gap, apart(nearest_of_edge(f, i, level(p)), level(p)));
    assert_near(gap, 0, rounding_of(m));
    assert_same_bits(p.y, swt_height_on_face(m, face, level(p)));
}

/* Points of the open part. A third are at corners or on edges. */
typedef struct sample {
    const swt_mesh *mesh;
    rng r;
    point at[POINTS], to[POINTS];
    uint32_t face[POINTS], layers[POINTS];
    swt_bits each_layers;
    uint64_t mask[SWT_MASK_WORDS(POINTS)];
    swt_hits hits;
} sample;

static point on_face(const swt_mesh *m, uint32_t face, rng *r)
{
    const mesh_face *f = &faces_of(m)[face];
    const unsigned i = random_below(r, 3), kind = random_below(r, 6);
    xy p = xy_between(corner(f, i), corner(f, i + 1), kind == 0 ? 0 : random_between(r, 0, 1));
    p = xy_between(p, corner(f, i + 2), kind < 2 ? 0 : random_between(r, 0, 1));
    return (point){p.x, swt_height_on_face(m, face, p), p.y};
}

static point near(point p, float reach, float rise, rng *r)
{
    p.x += random_between(r, -reach, reach);
    p.y += random_between(r, -rise, rise);
    p.z += random_between(r, -reach, reach);
    return p;
}

static void draw_sample(sample *s, const swt_mesh *m, uint64_t seed)
{
    *s = (sample){m, {seed}, .each_layers = swt_each_bits(s->layers), .hits = {.mask = s->mask}};
    for (size_t i = 0; i < POINTS; i++) {
        s->layers[i] = random_below(&s->r, 5);
        do
            s->face[i] = random_below(&s->r, m->face_count);
        while (!is_open(m, s->face[i], s->layers[i]));
        s->at[i] = on_face(m, s->face[i], &s->r);
        s->to[i] = near(s->at[i], (float[]){0.1f, 1, 6, 60}[i % 4], 3, &s->r);
    }
    assert_ok(swt_mesh_nearest(INTO(s->at), s->face, m, FROM(s->at), s->each_layers, POINTS));
}

static bool passed(const sample *s, size_t i)
{
    return s->mask[i / 64] >> i % 64 & 1;
}

static double gap_to_floor(const swt_mesh *m, point p)
{
    double least = INFINITY;
    for (uint32_t face = 0; face < m->face_count; face++)
        if (holds(&faces_of(m)[face], level(p)))
            least = fmin(least, fabs((double)swt_height_on_face(m, face, level(p)) - p.y));
    return least;
}

static void check_locating(sample *s)
{
    const swt_mesh *m = s->mesh;
    uint32_t faces[POINTS], polygons[POINTS];
    float heights[POINTS];
    for (size_t i = 0; i < POINTS; i++) {
        s->to[i] = i % 5 ? s->to[i] : s->at[i];
        faces[i] = i % 2 ? s->face[i] : (uint32_t)random_bits(&s->r) >> i % 32;
    }
    assert_ok(swt_mesh_height(NULL, swt_into(heights), NULL, m, FROM(s->to), POINTS));
    assert_ok(swt_mesh_locate(&s->hits, polygons, faces, m, FROM(s->to), POINTS));
    for (size_t i = 0; i < POINTS; i++) {
        const point p = s->to[i];
        const double gap = gap_to_floor(m, p);
        assert_int_equal(passed(s, i), gap < INFINITY);
        assert_int_equal(polygons[i], passed(s, i) ? faces_of(m)[faces[i]].polygon : SWT_NONE);
        assert_near(fabs((double)heights[i] - p.y), passed(s, i) ? gap : 0, 1e-5);
        if (!passed(s, i)) {
            assert_int_equal(faces[i], SWT_NONE);
            continue;
        }
        assert_true(holds(&faces_of(m)[faces[i]], level(p)));
        const double own = fabs((double)swt_height_on_face(m, faces[i], level(p)) - p.y);
        assert_true(own <= fmax(gap + 1e-5, m->headroom / 2));
    }
}

static double distance_on_face(const swt_mesh *m, uint32_t face, xy on, point p)
{
    const double across = apart(on, level(p)), rise = (double)swt_height_on_face(m, face, on) - p.y;
    return sqrt(across * across + rise * rise);
}

static void check_nearest(sample *s)
{
    const swt_mesh *m = s->mesh;
    point out[POINTS];
    assert_ok(swt_mesh_nearest(INTO(out), s->face, m, FROM(s->to), s->each_layers, POINTS));
    for (size_t i = 0; i < POINTS; i++) {
        const point p = s->to[i];
        double least = INFINITY;
        for (uint32_t face = 0; face < m->face_count; face++) {
            const mesh_face *f = &faces_of(m)[face];
            if (is_open(m, face, s->layers[i]) && holds(f, level(p)))
                least = fmin(least, distance_on_face(m, face, level(p), p));
            for (unsigned e = 0; e < 3 && is_open(m, face, s->layers[i]); e++)
                if (!is_open(m, f->across[e], s->layers[i]))
                    least =
                        fmin(least, distance_on_face(m, face, nearest_of_edge(f, e, level(p)), p));
        }
        assert_stands_in(m, out[i], s->face[i], s->layers[i]);
        const double distance = distance_on_face(m, s->face[i], level(out[i]), p);
        if (!xy_is_same(level(out[i]), level(p)) || distance > m->headroom / 2)
            assert_near(distance, least, 4 * rounding_of(m) + 1e-6 * least);
    }
}

/* Floods from a face over the open edges that come within `width` of a segment. Returns how far
   along the segment the faces reach, and sets `*to_edge` to its start's distance from their walls.
 */
static double flood(const swt_mesh *m, uint32_t start, uint32_t layers, xy a, xy b, double width,
                    double *to_edge)
{
    bool *is_met = calloc(m->face_count, sizeof *is_met);
    uint32_t *queue = malloc(m->face_count * sizeof *queue), count = 0;
    double furthest = 0;
    is_met[queue[count++] = start] = true;
    for (uint32_t n = 0; n < count; n++) {
        const mesh_face *f = &faces_of(m)[queue[n]];
        furthest = holds(f, b) ? apart(a, b) : furthest;
        for (unsigned e = 0; e < 3; e++) {
            const xy p = corner(f, e), q = corner(f, e + 1);
            /* The start counts as in its face, even if it is beyond an edge by rounding. */
            const double before = fmax(turn(p, q, a), n == 0 && holds(f, a) ? 0 : -INFINITY);
            const double after = turn(p, q, b);
            const bool crosses =
                before * after <= 0 && before != after && turn(a, b, p) * turn(a, b, q) <= 0;
            const double gap = apart(nearest_of_edge(f, e, a), a);
            if (crosses)
                furthest = fmax(furthest, apart(a, b) * before / (before - after));
            if (!is_open(m, f->across[e], layers))
                *to_edge = fmin(*to_edge, gap);
            else if ((crosses || gap <= width) && !is_met[f->across[e]])
                is_met[queue[count++] = f->across[e]] = true;
        }
    }
    free(is_met);
    free(queue);
    return furthest;
}

/* Whether a ray's line is within rounding of a wall's corner, or its target of a wall. Such a ray
   may get further than exact arithmetic lets it. */
static bool grazes(const swt_mesh *m, uint32_t layers, xy a, xy b)
{
    const double slack = 2 * rounding_of(m);
    for (uint32_t face = 0; face < m->face_count; face++) {
        const mesh_face *f = &faces_of(m)[face];
        for (unsigned e = 0; e < 3 && is_open(m, face, layers); e++)
            if (!is_open(m, f->across[e], layers) &&
                (fabs(turn(a, b, corner(f, e))) <= slack * apart(a, b) ||
                 apart(nearest_of_edge(f, e, b), b) <= slack))
                return true;
    }
    return false;
}

static void check_rays(sample *s)
{
    const swt_mesh *m = s->mesh;
    point end[POINTS], normal[POINTS];
    float distance[POINTS];
    for (size_t i = 0; i < POINTS; i += 3) { /* at, and on through, a corner nearby */
        const point at = s->at[i];
        const uint32_t beyond = faces_of(m)[s->face[i]].across[i / 3 % 3];
        const xy c =
            corner(&faces_of(m)[beyond == NO_FACE ? s->face[i] : beyond], random_below(&s->r, 3));
        const xy to = i % 2 ? c : xy_between(level(at), c, 2);
        s->to[i] = (point){to.x, 0, to.y};
    }
    assert_ok(swt_mesh_cast_ray(&s->hits, swt_into(distance), INTO(end), INTO(normal), s->face, m,
                                FROM(s->at), FROM(s->to), s->each_layers, POINTS));
    for (size_t i = 0; i < POINTS; i++) {
        const xy a = level(s->at[i]), b = level(s->to[i]);
        const double slack = 2 * rounding_of(m), length = apart(a, b);
        double unused = 0;
        const double sure = flood(m, s->face[i], s->layers[i], a, b, 0, &unused);
        /* A stop is only as exact along the ray as the angle at which it meets the edge allows. */
        const double slant =
            passed(s, i) ? fabs(xy_dot(level(normal[i]), xy_unit(xy_minus(b, a)))) : 1;
        assert_near(distance[i], apart(a, level(end[i])), slack);
        assert_true((distance[i] - sure) * slant >= -slack);
        if (!grazes(m, s->layers[i], a, b))
            assert_near((distance[i] - sure) * slant, 0, slack);
        assert_near(turn(a, b, level(end[i])), 0, slack * length);
        assert_near(xy_length(level(normal[i])), passed(s, i), 1e-6);
        assert_true(passed(s, i) ? sure < length : apart(level(end[i]), b) <= slack);
    }
}

/* An area is convex, so no ray between two of its points is stopped, even along its outline. */
static void check_rays_within_areas(sample *s)
{
    const swt_mesh *m = s->mesh;
    for (size_t i = 0; i < POINTS; i++) {
        const mesh_area *area = &areas_of(m)[faces_of(m)[s->face[i]].area];
        const mesh_edge *edges = edges_of(m) + area->first_edge;
        const uint32_t e = random_below(&s->r, area->edge_count);
        const xy to = xy_between(edges[e].from, edges[(e + 1) % area->edge_count].from,
                                 i % 2 ? 0 : random_between(&s->r, 0, 1));
        const surface_point from = {level(s->at[i]), s->face[i]};
        const uint32_t layers = s->layers[i] ? s->layers[i] : SWT_ANY_LAYER;
        const surface_ray there = swt_walk_straight(m, from, to, layers);
        assert_false(there.is_stopped);
        assert_false(swt_walk_straight(m, there.end, from.at, layers).is_stopped);
        assert_false(swt_walk_straight(m, there.end, edges[e].from, layers).is_stopped);
    }
}

static void check_moves(sample *s)
{
    const swt_mesh *m = s->mesh;
    for (int step = 0; step < 6; step++) {
        const sample before = *s;
        assert_ok(swt_mesh_move(&s->hits, INTO(s->at), s->face, m, FROM(s->at), FROM(s->to),
                                s->each_layers, POINTS));
        for (size_t i = 0; i < POINTS; i++) {
            const uint32_t layers = s->layers[i] ? s->layers[i] : SWT_ANY_LAYER;
            const xy to = level(s->to[i]), at = level(s->at[i]);
            const surface_point from = swt_stand_on_mesh(m, level(before.at[i]), before.at[i].y,
                                                         layers, before.face[i], NULL, NULL);
            const surface_point plain = swt_walk_sliding(m, from, to, layers);
            assert_true(xy_is_same(at, plain.at) && s->face[i] == plain.face);
            assert_stands_in(m, s->at[i], s->face[i], layers);
            assert_int_equal(passed(s, i), !xy_is_same(at, to));
            const double slack = 2 * rounding_of(m);
            assert_true(apart(at, to) <=
                        apart(swt_walk_straight(m, from, to, layers).end.at, to) + slack);
            if (apart(at, to) > slack)
                assert_near(swt_nearest_edge(m, plain, 1, layers).distance, 0, slack);
            s->to[i] = near(s->at[i], (float[]){0.1f, 1, 6, 60}[i % 4], 0, &s->r);
        }
    }
}

static void check_edge_distances(sample *s)
{
    const swt_mesh *m = s->mesh;
    float distance[POINTS], reach[POINTS];
    point away[POINTS];
    for (size_t i = 0; i < POINTS; i++)
        reach[i] = (float)(i % 3);
    assert_ok(swt_mesh_edge_distance(&s->hits, swt_into(distance), INTO(away), s->face, m,
                                     FROM(s->at), swt_each(reach), s->each_layers, POINTS));
    for (size_t i = 0; i < POINTS; i++) {
        const xy at = level(s->at[i]), edge = xy_offset(at, level(away[i]), -distance[i]);
        const double slack = 2 * rounding_of(m);
        double least = reach[i] > 0 ? reach[i] : INFINITY, from_edge = INFINITY;
        flood(m, s->face[i], s->layers[i], at, at, distance[i] + slack, &least);
        assert_near(distance[i], least, slack);
        assert_int_equal(passed(s, i), distance[i] != reach[i] || reach[i] == 0);
        flood(m, s->face[i], s->layers[i], edge, edge, 2 * distance[i] + slack, &from_edge);
        assert_near(passed(s, i) ? from_edge : 0, 0, slack);
    }
}

static void mark_reached(bool *is_reached, const swt_mesh *m, uint32_t start, uint32_t layers)
{
    uint32_t *queue = malloc(m->face_count * sizeof *queue), count = 0;
    memset(is_reached, 0, m->face_count);
    is_reached[queue[count++] = start] = true;
    for (uint32_t n = 0; n < count; n++)
        for (uint32_t way = 0; way < 3 + 2 * m->link_count; way++) {
            const mesh_link *link = way < 3 ? NULL : &links_of(m)[(way - 3) / 2];
            const uint32_t back = (way + 1) % 2;
            if (link && (link->face[back] != queue[n] || (back && link->is_one_way) ||
                         link->layers & (layers ? layers : SWT_ANY_LAYER)))
                continue;
            const uint32_t next = link ? link->face[!back] : faces_of(m)[queue[n]].across[way];
            if (is_open(m, next, layers) && !is_reached[next])
                is_reached[queue[count++] = next] = true;
        }
    free(queue);
}

static void check_connections(sample *s)
{
    const swt_mesh *m = s->mesh;
    const size_t bytes = swt_mesh_scratch_bytes(m);
    char *scratch = memset(malloc(bytes + 1), 0xA5, bytes + 1);
    bool *is_reached = malloc(m->face_count);
    point drawn[POINTS], moved[POINTS];
    uint32_t to_face[POINTS], drawn_face[POINTS], moved_face[POINTS];
    memset(to_face, 0xFF, sizeof to_face);
    memcpy(drawn_face, s->face, sizeof drawn_face);
    memcpy(moved_face, s->face, sizeof moved_face);
    assert_ok(swt_mesh_nearest(INTO(moved), to_face, m, FROM(s->to), s->each_layers, POINTS));
    assert_ok(swt_mesh_move(NULL, INTO(moved), moved_face, m, FROM(s->at), FROM(s->to),
                            s->each_layers, POINTS));
    assert_ok(swt_mesh_connected(&s->hits, s->face, m, FROM(s->at), FROM(s->to), s->each_layers,
                                 scratch + 1, bytes, POINTS));
    assert_ok(swt_mesh_random_connected(INTO(drawn), drawn_face, m, FROM(s->at), s->each_layers,
                                        swt_all_bits(1), swt_all_bits(2), swt_ids_from(3), scratch,
                                        bytes, POINTS));
    for (size_t i = 0; i < POINTS; i++) {
        mark_reached(is_reached, m, s->face[i], s->layers[i]);
        assert_int_equal(passed(s, i), is_reached[to_face[i]]);
        assert_true(is_reached[drawn_face[i]] && is_reached[moved_face[i]]);
        assert_stands_in(m, drawn[i], drawn_face[i], s->layers[i]);
    }
    free(scratch);
    free(is_reached);
}

static void check_every_query(const swt_mesh *m, uint64_t seed)
{
    static void (*const checks[])(sample *) = {
        check_locating, check_nearest,        check_rays,       check_rays_within_areas,
        check_moves,    check_edge_distances, check_connections};
    static sample s;
    for (size_t c = 0; c < COUNT_OF(checks); c++) {
        draw_sample(&s, m, seed * COUNT_OF(checks) + c);
        checks[c](&s);
    }
}

static uint64_t rounds(void)
{
    const char *given = getenv("SWT_ROUNDS");
    return given ? strtoull(given, NULL, 10) : 1;
}

TEST(real_meshes_agree_with_brute_force)
{
    static const char *const names[] = {"nav_test", "dungeon_godot", "undulating", "nav_test_tiled",
                                        "town"};
    for (size_t n = 0; n < COUNT_OF(names) - (rounds() == 1); n++) {
        const swt_polygons polygons =
            n % 2 ? polygons_or_skip(names[n]) : detailed_polygons_or_skip(names[n]);
        const swt_mesh *m = build_mesh(&test_memory, &polygons, NULL);
        for (uint64_t seed = 0; seed < rounds(); seed++)
            check_every_query(m, seed);
    }
}

TEST(a_town_with_layers_doors_and_links_agrees_with_brute_force)
{
    for (uint64_t seed = 0; seed < rounds(); seed++) {
        rng r = {seed};
        swt_polygons town = town_polygons(&test_memory, 4, seed);
        uint32_t *layers = NEW_ARRAY(uint32_t, town.polygon_count),
                 *doors = NEW_ARRAY(uint32_t, town.polygon_count);
        for (size_t p = 0; p < town.polygon_count; p++) {
            layers[p] = one_in(&r, 3) ? WATER + random_below(&r, 3) : 0;
            doors[p] = one_in(&r, 4) ? 1 + random_below(&r, 2) : 0;
        }
        swt_link links[12];
        for (size_t l = 0; l < COUNT_OF(links); l++) {
            const float *a = vertex_of(&town, random_below(&r, town.vertex_count));
            const float *b = vertex_of(&town, random_below(&r, town.vertex_count));
            links[l] = (swt_link){a[0],
                                  a[1],
                                  a[2],
                                  b[0],
                                  b[1],
                                  b[2],
                                  .one_way = l % 3 != 0,
                                  .layers = l % 4 ? 0 : WATER,
                                  .door = l % 5 == 1};
        }
        town.layers = layers, town.doors = doors, town.links = links,
        town.link_count = COUNT_OF(links);
        void *memory;
        const swt_mesh *m = build_mesh(&test_memory, &town, &memory);
        check_every_query(m, seed);
        assert_ok(swt_mesh_set_doors(memory, (uint32_t[]){1, 2}, (uint32_t[]){GATE, 0}, 2));
        check_every_query(m, seed + 1000);
    }
}

static const swt_mesh *mesh_of_triangles(point *corners, size_t count)
{
    uint8_t *sides = memset(NEW_ARRAY(uint8_t, count), 3, count);
    const swt_polygons p =
        weld_soup(&test_memory, (polygon_soup){(float(*)[3])corners, sides, 3 * count, count});
    return build_mesh(&test_memory, &p, NULL);
}

/* Floors of fans, with ragged rims and gaps, whose pieces touch only at the hub. */
TEST(stacked_fans_of_slivers_agree_with_brute_force_near_and_far_from_the_origin)
{
    enum { FLOORS = 20, BLADES = 40 };
    for (uint64_t seed = 0; seed < 2 * rounds(); seed++) {
        rng r = {seed};
        point *corners = NEW_ARRAY(point, (size_t)3 * FLOORS * BLADES), *next = corners;
        for (int floor = 0; floor < FLOORS; floor++) {
            const point hub = {seed % 2 ? 5000.3f : 0, 3.0f * (float)floor,
                               seed % 2 ? -4000.7f : 0};
            point rim = {hub.x + 30, hub.y, hub.z};
            double angle = 0;
            for (int blade = 0; blade < BLADES && angle < 5.5; blade++) {
                const point last = rim;
                const double length = random_between(&r, 10, 40);
                angle += one_in(&r, 2) ? 0.002 : 0.3;
                rim = (point){hub.x + (float)(length * cos(angle)), hub.y,
                              hub.z + (float)(length * sin(angle))};
                if (!one_in(&r, 8))
                    *next++ = hub, *next++ = last, *next++ = rim;
            }
        }
        check_every_query(mesh_of_triangles(corners, (size_t)(next - corners) / 3), seed);
    }
}

/* From its middle, the edges are too many faces away for a flood. */
TEST(a_wide_slope_of_small_faces_agrees_with_brute_force)
{
    enum { SIDE = 30 };
    point *corners = NEW_ARRAY(point, (size_t)6 * SIDE * SIDE);
    for (int i = 0; i < 6 * SIDE * SIDE; i++) {
        const int x = i / 6 % SIDE + (0x16 >> i % 6 & 1), z = i / 6 / SIDE + (0x34 >> i % 6 & 1);
        corners[i] = (point){(float)x - 0.3f * (float)z, (float)(x * z) / SIDE, (float)z};
    }
    const swt_mesh *m = mesh_of_triangles(corners, (size_t)2 * SIDE * SIDE);
    for (uint64_t seed = 0; seed < rounds(); seed++)
        check_every_query(m, seed);
}

/* Two squares that touch at (1, 1), and an L round the corner (4, 1). */
static const swt_mesh *flat_mesh(void)
{
    static const float at[][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {2, 1}, {2, 2}, {1, 2},
                                  {3, 0}, {5, 0}, {4, 1}, {3, 1}, {5, 2}, {4, 2}};
    static const uint32_t corners[] = {0, 1, 2, 3, 2, 4, 5, 6, 7, 8, 9, 10, 8, 11, 12, 9};
    const swt_polygons p = {sizeof p,          swt_packed_xy(at[0]), COUNT_OF(at),
                            corners,           COUNT_OF(corners),    (const uint8_t[]){4, 4, 4, 4},
                            .polygon_count = 4};
    return build_mesh(&test_memory, &p, NULL);
}

TEST(a_ray_grazes_a_corner_but_nothing_passes_where_areas_only_touch)
{
    const swt_mesh *m = flat_mesh();
    const float from[][2] = {{0.5f, 0.5f}, {3.5f, 0.5f}, {3, 1}, {3.5f, 0.5f}, {3.5f, 0.5f}};
    const float to[][2] = {{1.5f, 1.5f}, {4.5f, 1.5f}, {5, 1}, {4.25f, 1.75f}, {1e18f, 0.5f}};
    const float slid_to[][2] = {{1, 1}, {4.5f, 1.5f}, {5, 1}, {4.25f, 1.75f}, {5, 0.5f}};
    float end[5][2], normal[5][2];
    uint64_t mask;
    swt_hits hits = {.mask = &mask};
    assert_ok(swt_mesh_cast_ray(&hits, (swt_out){0}, swt_into_packed_xy(end[0]),
                                swt_into_packed_xy(normal[0]), NULL, m, swt_packed_xy(from[0]),
                                swt_packed_xy(to[0]), (swt_bits){0}, 5));
    assert_int_equal(mask, 0x19);
    assert_near(end[3][0], 3.8, 1e-6);
    assert_near(normal[3][1], -1, 0);
    assert_ok(swt_mesh_move(&hits, swt_into_packed_xy(end[0]), NULL, m, swt_packed_xy(from[0]),
                            swt_packed_xy(to[0]), (swt_bits){0}, 5));
    assert_int_equal(mask, 0x11);
    assert_memory_equal(end, slid_to, sizeof end);
}

TEST(a_walk_pays_each_area_s_cost_for_its_length_there)
{
    static const float at[][2] = {{0, 0}, {3, 0}, {3, 9}, {0, 9}, {9, 0}, {9, 9}};
    const swt_polygons p = {sizeof p,
                            swt_packed_xy(at[0]),
                            COUNT_OF(at),
                            (const uint32_t[]){0, 1, 2, 3, 1, 4, 5, 2},
                            8,
                            (const uint8_t[]){4, 4},
                            .polygon_count = 2,
                            .costs = (const float[]){2, 10}};
    const swt_mesh *m = build_mesh(&test_memory, &p, NULL);
    const surface_point from = {{0, 0}, swt_face_at(m, (xy){0, 0}, 0)};
    assert_near(swt_walk_straight(m, from, (xy){6, 8}, 1).cost, 5 * 2 + 5 * 10, 1e-4);
    assert_near(swt_walk_straight(m, from, (xy){20, 0}, 1).cost, 3 * 2 + 6 * 10, 1e-4);
}

TEST(with_nothing_open_a_point_has_no_face_and_stays)
{
    static const float at[][2] = {{0, 0}, {3, 0}, {3, 9}, {6, 0}};
    for (uint32_t last = 2; last <= 3; last++) { /* a wall, and then a face of no area */
        const swt_polygons p = {sizeof p,          swt_packed_xy(at[0]),
                                COUNT_OF(at),      (const uint32_t[]){0, 1, last},
                                .corner_count = 3, .layers = (const uint32_t[]){WATER}};
        const swt_mesh *m = build_mesh(&test_memory, &p, NULL);
        const swt_bits zero = {0};
        point end = {7, 7, 0};
        uint32_t face = 0;
        assert_ok(
            swt_mesh_move(NULL, INTO_2D(end), &face, m, swt_point(2, 1), swt_point(2, 2), zero, 1));
        assert_true(face == SWT_NONE && end.x == 2 && end.y == 1);
        face = 0;
        assert_ok(swt_mesh_random(INTO_2D(end), &face, m, zero, zero, zero, swt_ids_from(0), 1));
        assert_true(face == SWT_NONE && end.x == 0 && end.y == 0);
    }
}

TEST(random_points_are_uniform_by_area_however_the_call_is_split)
{
    enum { COUNT = 20000, SPLIT = 77 };
    const swt_mesh *m = flat_mesh();
    const size_t bytes = swt_mesh_scratch_bytes(m);
    float *x = NEW_ARRAY(float, COUNT), *y = NEW_ARRAY(float, COUNT);
    const swt_bits zero = {0};
    for (int is_connected = 0; is_connected < 2; is_connected++) {
        for (uint32_t first = 0; first <= SPLIT; first += SPLIT) {
            const float last = x[COUNT - 1];
            const swt_vec_out out = swt_into_xy(x + first, y + first);
            assert_ok(is_connected
                          ? swt_mesh_random_connected(out, NULL, m, swt_point(4, 0.5f), zero, zero,
                                                      zero, swt_ids_from(first),
                                                      NEW_ARRAY(char, bytes), bytes, COUNT - first)
                          : swt_mesh_random(out, NULL, m, zero, zero, zero, swt_ids_from(first),
                                            COUNT - first));
            assert_true(first == 0 || x[COUNT - 1] == last);
        }
        double in_square[2][5] = {{0}};
        for (size_t i = 0; i < COUNT; i++)
            in_square[y[i] > 1][(int)fminf(x[i], 4)] += (is_connected ? 3.0 : 5.0) / COUNT;
        const double expected[2][5] = {{!is_connected, 0, 0, 1, 1}, {0, !is_connected, 0, 0, 1}};
        for (size_t i = 0; i < 10; i++)
            assert_near(in_square[i / 5][i % 5], expected[i / 5][i % 5],
                        0.06 * expected[i / 5][i % 5]);
    }
}

TEST(a_point_that_is_not_finite_or_far_off_harms_no_other)
{
    const swt_polygons town = town_polygons(&test_memory, 3, 1);
    const swt_mesh *m = build_mesh(&test_memory, &town, NULL);
    static const float odd[] = {NAN, INFINITY, -3e38f, 1e18f, -1e9f};
    static sample clean, s;
    draw_sample(&clean, m, 5);
    draw_sample(&s, m, 5);
    for (size_t i = 0; i < POINTS; i += 2) {
        point *p = i % 4 ? &s.at[i] : &s.to[i];
        *(i % 3 == 0 ? &p->x : i % 3 == 1 ? &p->y : &p->z) = odd[i % COUNT_OF(odd)];
    }
    point end[POINTS], clean_end[POINTS];
    const swt_bits all = {0};
    assert_ok(
        swt_mesh_move(NULL, INTO(clean_end), NULL, m, FROM(clean.at), FROM(clean.to), all, POINTS));
    assert_ok(swt_mesh_cast_ray(NULL, (swt_out){0}, INTO(end), (swt_vec_out){0}, NULL, m,
                                FROM(s.at), FROM(s.to), all, POINTS));
    assert_ok(swt_mesh_edge_distance(NULL, (swt_out){0}, INTO(end), s.face, m, FROM(s.to),
                                     swt_all(0), all, POINTS));
    memset(s.face, 0xFF, sizeof s.face);
    assert_ok(swt_mesh_move(&s.hits, INTO(end), s.face, m, FROM(s.at), FROM(s.to), all, POINTS));
    for (size_t i = 0; i < POINTS; i++) {
        if (i % 2)
            assert_memory_equal(&end[i], &clean_end[i], sizeof *end);
        if (i % 4 != 2 || i % COUNT_OF(odd) > 2) {
            assert_stands_in(m, end[i], s.face[i], 0);
            continue;
        }
        assert_true(s.face[i] == SWT_NONE && !passed(&s, i));
        assert_memory_equal(&end[i], &s.at[i], sizeof *end);
    }
}

TEST(faulty_arguments_get_a_status_that_names_the_cause)
{
    const swt_polygons town = town_polygons(&test_memory, 2, 1);
    const swt_mesh *flat = flat_mesh(), *solid = build_mesh(&test_memory, &town, NULL);
    const swt_vec_in at = swt_point(0.5f, 0.5f);
    const swt_bits all = {0};
    point p = {0};
    uint32_t index;
    assert_int_equal(swt_mesh_locate(NULL, NULL, NULL, NULL, at, 1), SWT_ERROR_NULL);
    assert_ok(swt_mesh_locate(NULL, NULL, NULL, NULL, at, 0));
    assert_int_equal(swt_mesh_locate(NULL, NULL, NULL, flat, FROM(&p), 1), SWT_ERROR_UNEXPECTED_Z);
    assert_int_equal(swt_mesh_nearest(INTO_3D(p), NULL, flat, at, all, 1), SWT_ERROR_UNEXPECTED_Z);
    assert_int_equal(swt_mesh_nearest(INTO_2D(p), NULL, solid, at, all, 1), SWT_ERROR_MISSING_Z);
    assert_int_equal(swt_mesh_connected(NULL, NULL, flat, at, at, all, NULL, 0, 1), SWT_ERROR_NULL);
    assert_int_equal(swt_mesh_connected(NULL, NULL, flat, at, at, all, &p, sizeof p, 1),
                     SWT_ERROR_MEMORY);
    swt_hits hits = {.indices = &index, .capacity = 1};
    assert_int_equal(swt_mesh_locate(&hits, NULL, NULL, flat, at, 70), SWT_ERROR_CAPACITY);
    assert_int_equal(hits.count, 70);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(real_meshes_agree_with_brute_force),
        cmocka_unit_test(a_town_with_layers_doors_and_links_agrees_with_brute_force),
        cmocka_unit_test(
            stacked_fans_of_slivers_agree_with_brute_force_near_and_far_from_the_origin),
        cmocka_unit_test(a_wide_slope_of_small_faces_agrees_with_brute_force),
        cmocka_unit_test(a_ray_grazes_a_corner_but_nothing_passes_where_areas_only_touch),
        cmocka_unit_test(a_walk_pays_each_area_s_cost_for_its_length_there),
        cmocka_unit_test(with_nothing_open_a_point_has_no_face_and_stays),
        cmocka_unit_test(random_points_are_uniform_by_area_however_the_call_is_split),
        cmocka_unit_test(a_point_that_is_not_finite_or_far_off_harms_no_other),
        cmocka_unit_test(faulty_arguments_get_a_status_that_names_the_cause),
    };
    return run_on_every_backend(tests, COUNT_OF(tests)) != 0;
}
