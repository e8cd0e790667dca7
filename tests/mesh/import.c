/* Meshes as they really come: mangled, real, large and wrong. SWT_ROUNDS multiplies the seeds. */
#include <time.h>

#include "mesh/surface.h"
#include "tests/mesh/structure.h"
#include "tests/support/harness.h"
#include "tests/support/mesh_files.h"

static uint64_t seeds(uint64_t usual)
{
    const char *rounds = getenv("SWT_ROUNDS");
    return usual * (rounds ? strtoull(rounds, NULL, 10) : 1);
}

/* Unwelded polygons, with y up. */
typedef struct soup {
    point *points;
    uint32_t *corners;
    uint8_t *sides;
    size_t corner_count, polygon_count;
} soup;

static pool memory;

static int free_memory(__attribute__((unused)) void **state)
{
    pool_free(&memory);
    return 0;
}

static soup new_soup(size_t corners)
{
    return (soup){POOL_ARRAY(&memory, point, corners), POOL_ARRAY(&memory, uint32_t, corners),
                  POOL_ARRAY(&memory, uint8_t, corners), 0, 0};
}

static void add_polygon(soup *s, const point *points, size_t sides)
{
    for (size_t i = 0; i < sides; i++, s->corner_count++) {
        s->points[s->corner_count] = points[i];
        s->corners[s->corner_count] = (uint32_t)s->corner_count;
    }
    s->sides[s->polygon_count++] = (uint8_t)sides;
}

static void add_floor(soup *s, float x, float z, float width, float depth, float y)
{
    add_polygon(
        s, (point[]){{x, y, z}, {x + width, y, z}, {x + width, y, z + depth}, {x, y, z + depth}},
        4);
}

static swt_polygons polygons_of(const soup *s)
{
    const point *p = s->points;
    return (swt_polygons){
        .size = sizeof(swt_polygons),
        .vertices = {{&p->x, sizeof *p, 0}, {&p->y, sizeof *p, 0}, {&p->z, sizeof *p, 0}},
        .vertex_count = s->corner_count,
        .corners = s->corners,
        .corner_count = s->corner_count,
        .sides = s->sides,
        .polygon_count = s->polygon_count};
}

static swt_polygons with_detail(swt_polygons p, swt_polygons detail)
{
    p.detail_vertices = detail.vertices;
    p.detail_vertex_count = detail.vertex_count;
    p.detail_corners = detail.corners;
    p.detail_corner_count = detail.corner_count;
    return p;
}

static const swt_mesh *built(swt_polygons p)
{
    return build_mesh(&memory, &p, NULL);
}

static uint32_t islands_of(const soup *s)
{
    return check_structure(built(polygons_of(s))).islands;
}

static xy random_point_in(rng *r, const mesh_face *f)
{
    const xy on_edge =
        xy_between((xy){f->x[1], f->y[1]}, (xy){f->x[2], f->y[2]}, random_between(r, 0.1f, 0.9f));
    return xy_between((xy){f->x[0], f->y[0]}, on_edge, random_between(r, 0.1f, 0.9f));
}

static point between(point a, point b, float t)
{
    return (point){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.z + (b.z - a.z) * t};
}

/* Adds the polygon in one of the ways that tools do. */
static void add_mangled(soup *s, rng *r, const point *given, size_t sides)
{
    point p[32], centre = given[0];
    const size_t start = random_below(r, sides), step = one_in(r, 2) ? 1 : sides - 1;
    size_t count = 0;
    for (size_t i = 0; i < sides; i++) {
        const point a = given[(start + i * step) % sides],
                    b = given[(start + (i + 1) * step) % sides];
        centre = between(centre, a, 1 / (float)(i + 2));
        p[count++] = a;
        if (one_in(r, 20))
            p[count++] = a;
        for (size_t k = 1, parts = one_in(r, 4) ? 2 + random_below(r, 3) : 1; k < parts; k++)
            p[count++] = between(a, b, (float)k / (float)parts);
        if (one_in(r, 10))
            add_polygon(s, (point[]){a, between(a, b, 0.5f), b}, 3);
    }
    for (unsigned copies = one_in(r, 10) ? 2 : 1, is_fan = one_in(r, 4); copies > 0; copies--) {
        for (size_t i = 0; i < count && is_fan; i++)
            add_polygon(s, (point[]){p[i], p[(i + 1) % count], centre}, 3);
        if (!is_fan)
            add_polygon(s, p, count);
    }
}

static soup mangled(rng *r, const swt_polygons *p)
{
    soup s = new_soup(40 * p->corner_count);
    for (size_t i = 0, c = 0; i < p->polygon_count; i++) {
        point points[6];
        const size_t sides = p->sides ? p->sides[i] : 3;
        for (size_t k = 0; k < sides; k++)
            memcpy(&points[k], vertex_of(p, p->corners[c++]), sizeof *points);
        add_mangled(&s, r, points, sides);
    }
    return s;
}

/* The mangled mesh is also jittered, turned, scaled, moved and given another up axis. */
static void compare_with_mangled(swt_polygons plain, uint64_t seed)
{
    rng r = {seed};
    const mesh_totals expected = check_structure(built(plain));
    const soup s = mangled(&r, &plain);
    const double scale = (double[]){1, 100, 0.01, 32}[random_below(&r, 4)];
    const double angle = one_in(&r, 2) ? 0 : random_between(&r, 0, 7);
    const double far = one_in(&r, 3) ? 5000 : 0;
    swt_polygons p = polygons_of(&s);
    p.up_axis = SWT_UP_X + random_below(&r, 3);
    for (size_t i = 0; i < s.corner_count; i++) {
        const point v = s.points[i];
        const double x = v.x + random_between(&r, -2e-5f, 2e-5f),
                     z = v.z + random_between(&r, -2e-5f, 2e-5f);
        const float a = (float)(scale * (x * cos(angle) - z * sin(angle) + far));
        const float b = (float)(scale * (x * sin(angle) + z * cos(angle) - far));
        const float up = (float)(scale * (v.y + far));
        s.points[i] = p.up_axis == SWT_UP_X   ? (point){up, a, b}
                      : p.up_axis == SWT_UP_Y ? (point){a, up, b}
                                              : (point){a, b, up};
    }
    const mesh_totals found = check_structure(built(p));
    const double area = found.area / scale / scale, border = found.border / scale;
    if (found.islands != expected.islands || fabs(area / expected.area - 1) > 1e-4 ||
        fabs(border - expected.border) > 0.1)
        fail_msg("seed %llu: %u islands, area %f and border %f, not %u, %f and %f",
                 (unsigned long long)seed, found.islands, area, border, expected.islands,
                 expected.area, expected.border);
    pool_free(&memory);
}

TEST(a_mangled_town_is_the_same_surface)
{
    for (uint64_t seed = 0; seed < seeds(40); seed++)
        compare_with_mangled(town_polygons(&memory, 2 + seed % 3, seed), seed);
}

TEST(floors_join_at_seams_and_steps_but_not_at_cliffs_or_corners)
{
    const struct {
        float x, z, depth, y, step_height;
        uint32_t islands;
        double border;
    } cases[] = {
        {4, 0, 4, 0, 0, 1, 24},     {4, 1, 2, 0, 0, 1, 24},    {4, 3, 4, 0.2f, 0, 1, 30},
        {4, 0, 4, 1, 0, 2, 32},     {4, 1, 2, 1, 1.1f, 1, 24}, {4, 0, 4, 0.2f, 0.1f, 2, 32},
        {4, 4, 4, 0, 0, 2, 32},     {0, 0, 4, 3, 0, 2, 32},    {0, 0, 4, 0, 0, 1, 16},
        {4.01f, 0, 4, 0, 0, 2, 32},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        soup s = new_soup(8);
        add_floor(&s, 0, 0, 4, 4, 0);
        add_floor(&s, cases[i].x, cases[i].z, 4, cases[i].depth, cases[i].y);
        swt_polygons p = polygons_of(&s);
        p.step_height = cases[i].step_height;
        const mesh_totals totals = check_structure(built(p));
        assert_int_equal(totals.islands, cases[i].islands);
        assert_near(totals.border, cases[i].border, 1e-5);
    }
}

TEST(upright_risers_join_the_treads_of_stairs_above_stairs)
{
    soup s = new_soup(200);
    for (int flight = 0; flight < 2; flight++) {
        for (int i = 0; i < 6; i++) {
            const float x = (float)i, y = (float)(i + 3 * flight), lean = i % 2 ? 1e-5f : 0;
            add_floor(&s, x, 0, 1, 2, y);
            add_polygon(&s, (point[]){{x, y - 1, 0}, {x, y - 1, 2}, {x + lean, y, 2}}, 3);
            add_polygon(&s, (point[]){{x, y - 1, 0}, {x + lean, y, 2}, {x, y, 0}}, 3);
        }
    }
    assert_int_equal(islands_of(&s), 2);
    assert_near(built(polygons_of(&s))->headroom, 0.75 * 3, 1e-5);
}

TEST(polygons_of_many_sides_keep_their_area)
{
    for (size_t sides = 30; sides < 256; sides += 75) {
        point ring[255];
        for (size_t i = 0; i < sides; i++)
            ring[i] = (point){(float)(300 * cos(2 * PI * (double)i / (double)sides)),
                              (float)(300 * sin(2 * PI * (double)i / (double)sides)), 0};
        soup s = new_soup(sides);
        add_polygon(&s, ring, sides);
        swt_polygons p = polygons_of(&s);
        p.vertices.z = (swt_in){0};
        const mesh_totals totals = check_structure(built(p));
        assert_int_equal(totals.islands, 1);
        assert_near(totals.area, 45000 * (double)sides * sin(2 * PI / (double)sides), 0.1);
    }
}

TEST(a_mesh_with_no_surface_is_empty)
{
    soup s = new_soup(3);
    assert_int_equal(islands_of(&s), 0);
    add_polygon(&s, (point[]){{0, 0, 0}, {1, 0, 1}, {2, 5, 2}}, 3);
    assert_int_equal(islands_of(&s), 0);
}

static void assert_refused(swt_polygons p, swt_status status, uint32_t polygon)
{
    const size_t bytes = 1 << 20;
    const swt_mesh *m = NULL;
    uint32_t faulty = 77;
    p.faulty_polygon = &faulty;
    assert_int_equal(swt_mesh_build(&m, pool_take(&memory, bytes, 1), bytes, &p), status);
    assert_int_equal(faulty, polygon);
    assert_null(m);
}

TEST(bad_input_gets_a_status_that_names_the_polygon)
{
    const point dart[] = {{0, 0, 0}, {2, 0, 1}, {4, 0, 0}, {2, 0, 4}};
    const point bow_tie[] = {{0, 0, 0}, {4, 0, 4}, {4, 0, 0}, {0, 0, 4}};
    const point star[] = {{0, 0, 10}, {6, 0, -8}, {-9, 0, 3}, {9, 0, 3}, {-6, 0, -8}};
    const point not_finite[] = {{0, 0, 0}, {1, NAN, 0}, {0, 0, 1}};
    const point *shapes[] = {dart, bow_tie, star, not_finite};
    for (size_t i = 0; i < 4; i++) {
        soup s = new_soup(9);
        add_floor(&s, 20, 20, 4, 4, 0);
        add_polygon(&s, shapes[i], (size_t[]){4, 4, 5, 3}[i]);
        assert_refused(polygons_of(&s), i < 3 ? SWT_ERROR_NOT_CONVEX : SWT_ERROR_NOT_FINITE, 1);
    }
    soup s = new_soup(8);
    add_floor(&s, 0, 0, 4, 4, 0);
    add_floor(&s, 4, 0, 4, 4, 0);
    const swt_polygons good = polygons_of(&s);
    swt_polygons p[10];
    for (size_t i = 0; i < COUNT_OF(p); i++)
        p[i] = good;
    p[0].vertex_count = 7;
    assert_refused(p[0], SWT_ERROR_INDEX, 1);
    p[1].corner_count = 7;
    assert_refused(p[1], SWT_ERROR_INDEX, 1);
    p[2].costs = (float[]){0, 1};
    assert_refused(p[2], SWT_ERROR_COST, 0);
    p[3].polygon_count = 1;
    assert_refused(p[3], SWT_ERROR_OPTIONS, SWT_NONE);
    p[4].up_axis = 4;
    assert_refused(p[4], SWT_ERROR_OPTIONS, SWT_NONE);
    p[5].link_count = 1;
    assert_refused(p[5], SWT_ERROR_NULL, SWT_NONE);
    p[5].links = &(swt_link){.to_y = INFINITY};
    assert_refused(p[5], SWT_ERROR_NOT_FINITE, SWT_NONE);
    p[6].obstacle_count = 1;
    p[6].obstacles = &(swt_obstacle){.half_x = -1};
    assert_refused(p[6], SWT_ERROR_SIZE, SWT_NONE);
    p[7].step_height = NAN;
    assert_refused(p[7], SWT_ERROR_SIZE, SWT_NONE);
    p[8].corner_count = (size_t)1 << 25;
    assert_refused(p[8], SWT_ERROR_COUNT, SWT_NONE);
    assert_int_equal(swt_mesh_bytes(&p[8]), 0);
    p[9] = with_detail(good, good);
    p[9].detail_corner_count = 3;
    p[9].detail_vertex_count = 2;
    assert_refused(p[9], SWT_ERROR_INDEX, SWT_NONE);
    const swt_mesh *m = NULL;
    assert_int_equal(swt_mesh_build(&m, s.points, swt_mesh_bytes(&good) - 1, &good),
                     SWT_ERROR_MEMORY);
}

/* Triangles on a small lattice overlap, fold and share edges three ways. */
TEST(any_triangles_give_a_sound_mesh_in_the_memory_asked_for)
{
    for (uint64_t seed = 0; seed < seeds(300); seed++) {
        rng r = {seed};
        const float unit = (float[]){1, 1e-9f, 1e17f, 0.3f}[seed % 4], noise = seed % 3 ? 0 : 3e-4f;
        soup s = new_soup(120);
        for (size_t count = 1 + random_below(&r, 40); count > 0; count--) {
            float v[9];
            for (size_t i = 0; i < 9; i++)
                v[i] = unit *
                       ((float)random_below(&r, i % 3 == 1 ? 2 : 5) + random_between(&r, 0, noise));
            add_polygon(&s, (point[]){{v[0], v[1], v[2]}, {v[3], v[4], v[5]}, {v[6], v[7], v[8]}},
                        3);
        }
        swt_polygons p = polygons_of(&s);
        p.links = &(swt_link){.from_x = -1e18f, .to_y = unit};
        p.link_count = 1;
        p.obstacles = &(swt_obstacle){2 * unit, 0, unit, unit, unit, unit, (float)(seed % 5), 0, 0};
        p.obstacle_count = seed % 7 == 0;
        p = seed % 11 ? p : with_detail(p, p);
        const swt_mesh *m = NULL;
        swt_status status = SWT_ERROR_MEMORY;
        for (size_t bytes = swt_mesh_bytes(&p); status == SWT_ERROR_MEMORY; bytes *= 2) {
            char *block = (char *)pool_take(&memory, bytes + 65, 1) + seed % 64;
            status = swt_mesh_build(&m, block, bytes, &p);
            assert_int_equal(block[bytes], 0);
        }
        assert_ok(status);
        check_structure(m);
        pool_free(&memory);
    }
}

static bool is_under(const swt_obstacle *o, xy at, double grown_by)
{
    const double x = at.x - o->x, z = at.y - o->z, cosine = cos(o->angle), sine = sin(o->angle);
    return fabs(x * cosine + z * sine) < o->half_x + grown_by &&
           fabs(z * cosine - x * sine) < o->half_z + grown_by;
}

TEST(obstacles_cover_their_outlines_on_their_own_floor)
{
    for (uint64_t seed = 0; seed < seeds(20); seed++) {
        rng r = {seed};
        const size_t across = 1 + seed % 6, count = 1 + random_below(&r, 60);
        const float side = 60 / (float)across;
        soup s = new_soup(8 * across * across);
        for (size_t i = 0; i < 2 * across * across; i++)
            add_floor(&s, side * (float)(i / 2 % across), side * (float)(size_t)(i / 2 / across),
                      side, side, (float)(i % 2 * 5));
        swt_obstacle boxes[60];
        for (size_t i = 0; i < count; i++)
            boxes[i] = (swt_obstacle){.x = (float)random_below(&r, 60),
                                      .y = 1,
                                      .z = (float)random_below(&r, 60),
                                      .half_x = random_between(&r, 0.2f, 5),
                                      .half_y = 1,
                                      .half_z = 1,
                                      .angle = seed % 2 ? random_between(&r, -4, 4) : 0,
                                      .layers = 1u << i % 4};
        swt_polygons p = polygons_of(&s);
        p.obstacles = boxes;
        p.obstacle_count = count;
        const swt_mesh *m = built(p);
        const mesh_totals totals = check_structure(m);
        assert_near(totals.area, 7200, 0.1);
        assert_near(totals.border, 480, 0.1);
        for (uint32_t f = 0; f < m->face_count; f++) {
            const xy at = random_point_in(&r, &faces_of(m)[f]);
            uint32_t surely = 0, maybe = 0;
            for (size_t i = 0; i < count && faces_of(m)[f].height == 0; i++) {
                surely |= is_under(&boxes[i], at, -0.02) ? boxes[i].layers : 0;
                maybe |= is_under(&boxes[i], at, 0.02) ? boxes[i].layers : 0;
            }
            assert_int_equal((surely & ~faces_of(m)[f].layers) | (faces_of(m)[f].layers & ~maybe),
                             0);
        }
        pool_free(&memory);
    }
}

TEST(doors_of_polygons_obstacles_and_links_change_the_islands_of_a_copy)
{
    soup s = new_soup(16);
    for (int i = 0; i < 4; i++)
        add_floor(&s, 4 * (float)i, 0, 4, 4, i < 3 ? 0 : 5);
    swt_polygons p = polygons_of(&s);
    p.doors = (uint32_t[]){0, 7, 0, 0};
    p.obstacles = &(swt_obstacle){.x = 2, .z = 2, .half_x = 0.5f, .half_z = 3, .door = 8};
    p.links = (swt_link[]){{11, 0, 2, 15, 5.5f, 9, .door = 9}, {1, 0, 1, 13, 5, 1, .one_way = 1}};
    p.obstacle_count = 1;
    p.link_count = 2;
    void *block;
    const swt_mesh *original = build_mesh(&memory, &p, &block);
    assert_near(links_of(original)[0].cost, sqrt(16 + 25 + 4), 1e-5);
    char *copy = (char *)pool_take(&memory, swt_mesh_bytes(&p) + 16, 1) + 16;
    memcpy(copy, block, swt_mesh_bytes(&p));
    const swt_mesh *m = (void *)(copy + ((const char *)original - (char *)block));
    assert_near(check_structure(m).wall_area, 4, 1e-5);
    const uint32_t doors[] = {8, 8, 7, 9, 0, 7}, layers[] = {0, 0, 2, 1, 1, 0};
    const uint32_t islands[] = {1, 1, 3, 4, 4, 2}, versions[] = {1, 1, 2, 3, 3, 4};
    for (size_t i = 0; i < COUNT_OF(doors); i++) {
        assert_ok(swt_mesh_set_doors(copy, &doors[i], &layers[i], 1));
        assert_int_equal(check_structure(m).islands, islands[i]);
        assert_int_equal(m->door_version, versions[i]);
    }
    assert_int_equal(check_structure(original).islands, 3);
}

/* A hill of `across` by `across` cells on a square of 64. */
static soup hill(size_t across)
{
    soup s = new_soup(6 * across * across);
    for (size_t i = 0; i < across * across; i++) {
        point p[5];
        for (size_t k = 0; k < 5; k++) {
            const size_t column = i % across + (k == 1 || k == 2),
                         row = i / across + (k == 2 || k == 3);
            const float x = 64 * (float)column / (float)across, z = 64 * (float)row / (float)across;
            p[k] = (point){x, x * (64 - x) / 64, z};
        }
        add_polygon(&s, p, 3);
        add_polygon(&s, p + 2, 3);
    }
    return s;
}

TEST(heights_and_obstacles_follow_the_detail)
{
    soup s = new_soup(4), detail = hill(32);
    add_floor(&s, 0, 0, 64, 64, 0);
    swt_polygons p = with_detail(polygons_of(&s), polygons_of(&detail));
    p.step_height = 0.5f;
    p.obstacles = (swt_obstacle[]){{32, 17, 32, 1, 1, 1, 0, 0, 0}, {32, 30, 9, 1, 1, 1, 0, 0, 0}};
    p.obstacle_count = 2;
    const swt_mesh *m = built(p);
    assert_near(check_structure(m).wall_area, 4, 1e-5);
    rng r = {1};
    for (uint32_t i = 0; i < 1000; i++) {
        const xy at = random_point_in(&r, &faces_of(m)[i % m->face_count]);
        assert_near(swt_height_on_face(m, i % m->face_count, at), at.x * (64 - at.x) / 64,
                    1.001 / 64);
    }
}

static swt_polygons large_polygons(unsigned shape, size_t count)
{
    soup s = new_soup(4 * count + 4);
    swt_obstacle *boxes = POOL_ARRAY(&memory, swt_obstacle, count);
    rng r = {count};
    const double turn = 2 * PI / (double)count;
    const float width = 4 * sqrtf((float)count);
    for (size_t i = 0; i < count; i++) {
        const double a = turn * (double)i, b = a + (shape == 1 ? turn / 2 : turn);
        if (shape < 2) /* a fan, and one with gaps */
            add_polygon(&s,
                        (point[]){{0, 0, 0},
                                  {(float)cos(a), 0, (float)sin(a)},
                                  {(float)cos(b), 0, (float)sin(b)}},
                        3);
        if (shape == 2) /* floors above floors */
            add_floor(&s, (float)(i % 2 * 9), 0, 9, 9, (float)(i - i % 2) * 2);
        if (shape == 3) /* a comb of T-junctions */
            add_floor(&s, (float)i, 0, 1, 5, 0);
        boxes[i] = (swt_obstacle){.x = random_between(&r, 0, width),
                                  .z = random_between(&r, 0, width),
                                  .half_x = 0.5f,
                                  .half_z = 0.5f,
                                  .angle = (float)i};
    }
    if (shape == 3)
        add_floor(&s, 0, -5, (float)count, 5, 0);
    if (shape == 4) /* crates on one floor */
        add_floor(&s, 0, 0, width, width, 0);
    swt_polygons p = polygons_of(&s);
    p.obstacles = boxes;
    p.obstacle_count = shape == 4 ? count / 8 : 0;
    return p;
}

static double seconds_to_build(unsigned shape, size_t count)
{
    const swt_polygons p = large_polygons(shape, count);
    void *block;
    const swt_mesh *m = build_mesh(&memory, &p, &block);
    const uint32_t islands = check_structure(m).islands;
    if (shape < 4)
        assert_int_equal(islands, shape == 1 ? count : shape == 2 ? count / 2 : 1);
    double least = INFINITY;
    for (int i = 0; i < 2; i++) {
        const clock_t start = clock();
        assert_ok(swt_mesh_build(&m, block, swt_mesh_bytes(&p), &p));
        least = fmin(least, (double)(clock() - start) / CLOCKS_PER_SEC);
    }
    pool_free(&memory);
    return least;
}

/* A quadratic stage would take 100 times as long. The limit leaves room for a busy machine. */
TEST(ten_times_the_polygons_take_about_ten_times_as_long)
{
    for (unsigned shape = 0; shape < 5; shape++) {
        const double small = seconds_to_build(shape, 1000), large = seconds_to_build(shape, 10000);
        print_message("shape %u: %.1f ms, then %.1f times that\n", shape, 1e3 * small,
                      large / small);
        assert_true(small == 0 || large < 35 * small);
    }
}

/* The largest difference in height, at a point of each face of the first. */
static double worst_height(const swt_mesh *a, const swt_mesh *b)
{
    rng r = {5};
    double worst = 0;
    for (uint32_t f = 0; f < a->face_count; f++) {
        const xy at = random_point_in(&r, &faces_of(a)[f]);
        const float height = swt_height_on_face(a, f, at);
        const uint32_t other = swt_face_at(b, at, height);
        assert_int_not_equal(other, NO_FACE);
        worst = worse(worst, swt_height_on_face(b, other, at) - height);
    }
    return worst;
}

TEST(the_variants_of_real_levels_agree)
{
    const char *names[] = {"nav_test", "dungeon", "undulating", "town"};
    const uint32_t islands[] = {17, 4, 1, 325};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char name[64];
        snprintf(name, sizeof name, "%s_detail", names[i]);
        const swt_mesh *coarse = built(detailed_polygons_or_skip(names[i])),
                       *fine = built(polygons_or_skip(name));
        const mesh_totals a = check_structure(coarse), b = check_structure(fine);
        assert_true(a.islands == islands[i] && b.islands == islands[i]);
        assert_near(a.border, b.border, 0.01);
        assert_true(2 * fine->area_count < 3 * coarse->area_count);
        assert_near(worst_height(fine, coarse), 0, 0.01);
        assert_near(worst_height(coarse, fine), 0, 0.01);
        for (uint64_t seed = 0; seed < seeds(1); seed++)
            compare_with_mangled(polygons_or_skip(names[i]), 4 * seed + i);
    }
    /* This one cuts a sliver into several that are too thin to keep. */
    compare_with_mangled(polygons_or_skip("undulating"), 434);
    assert_int_equal(check_structure(built(polygons_or_skip("dungeon_godot"))).islands, 4);
    /* A tiled bake keeps the scraps that touch a seam, which another drops: 16 and 12 here. */
    assert_int_equal(check_structure(built(polygons_or_skip("nav_test_tiled"))).islands, 33);
    assert_int_equal(check_structure(built(polygons_or_skip("town_tiled"))).islands, 337);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mangled_town_is_the_same_surface),
        cmocka_unit_test(floors_join_at_seams_and_steps_but_not_at_cliffs_or_corners),
        cmocka_unit_test(upright_risers_join_the_treads_of_stairs_above_stairs),
        cmocka_unit_test(polygons_of_many_sides_keep_their_area),
        cmocka_unit_test(a_mesh_with_no_surface_is_empty),
        cmocka_unit_test(bad_input_gets_a_status_that_names_the_polygon),
        cmocka_unit_test(any_triangles_give_a_sound_mesh_in_the_memory_asked_for),
        cmocka_unit_test(obstacles_cover_their_outlines_on_their_own_floor),
        cmocka_unit_test(doors_of_polygons_obstacles_and_links_change_the_islands_of_a_copy),
        cmocka_unit_test(heights_and_obstacles_follow_the_detail),
        cmocka_unit_test(ten_times_the_polygons_take_about_ten_times_as_long),
        cmocka_unit_test_teardown(the_variants_of_real_levels_agree, free_memory),
    };
    return run_once(tests, COUNT_OF(tests));
}
