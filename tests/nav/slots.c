/* The slots of formations: their shapes, how they leave walls, and who gets which. */
#include "tests/support/harness.h"

#include "nav/formations/form_up.h"

enum { ARMY = 200 };

static uint32_t seed_count(uint32_t usual)
{
    const char *given = getenv("SWT_ROUNDS");
    return given ? (uint32_t)strtoul(given, NULL, 10) : usual;
}

/* A level, as the places where one can stand. */
typedef bool open_test(xy at);

static open_test *is_open;
static size_t questions;

static bool can_stand(__attribute__((unused)) const void *context, xy at)
{
    assert_true(xy_is_finite(at));
    questions++;
    return is_open(at);
}

static bool can_walk(__attribute__((unused)) const void *context, xy from, xy to)
{
    assert_true(is_open(from) && is_open(to));
    questions++;
    const int steps = (int)fminf(32 + 2 * xy_distance(from, to), 1000);
    for (int i = 1; i < steps; i++)
        if (!is_open(xy_between(from, to, (float)i / (float)steps)))
            return false;
    return true;
}

// clang-format off
static bool plain(xy at)       { return xy_is_finite(at); }
static bool shore(xy at)       { return at.x < 0.5f; }
static bool headland(xy at)    { return at.x < 0.5f && fabsf(at.y) < 0.5f - at.x / 8; }
static bool corridor(xy at)    { return fabsf(at.y) < 0.05f; }
static bool closet(xy at)      { return fabsf(at.x) < 2 && fabsf(at.y) < 2; }
static bool thin_wall(xy at)   { return at.x < 0.5f || at.x > 1.2f; }
static bool pillars(xy at)     { return fmodf(fabsf(at.x), 4) < 2 || fmodf(fabsf(at.y), 4) < 2; }
static bool rock(xy at)        { return xy_distance(at, (xy){60, 0}) > 4; }
static bool side_door(xy at)   { return closet(at) || at.x > 3 || (at.x > 0 && fabsf(at.y - 0.7f) < 0.2f); }
// clang-format on

/* A dead end, with a bend that is on no line of the lattice. */
static bool bent_corridor(xy at)
{
    return (corridor(at) && at.x > -1 && at.x < 4.05f) || (fabsf(at.x - 4) < 0.05f && at.y > 0);
}

static formation formation_at(uint32_t kind, float x, float y)
{
    return (formation){
        .kind = kind, .centre = {x, y}, .spacing = 1.5f, .ground = {NULL, can_stand, can_walk}};
}

/* The scratch is unaligned and dirty, and ends where a sanitizer would see an overrun. */
static xy *form_up(const formation *f, open_test *level, const xy *members, size_t count)
{
    const size_t bytes = (size_t)swt_formation_bytes(count);
    char *scratch = malloc(bytes + 1);
    memset(scratch, 0xA5, bytes + 1);
    xy *places = NEW_ARRAY(xy, count);
    is_open = level;
    questions = 0;
    swt_form_up(places, f, members, count, scratch + 1);
    free(scratch);
    for (size_t i = 0; i < count; i++)
        assert_true(xy_is_finite(places[i]) && level(places[i]));
    return places;
}

static xy random_within(rng *r, float reach)
{
    const float x = random_between(r, -reach, reach);
    return (xy){x, random_between(r, -reach, reach)};
}

static xy *scattered(rng *r, size_t count, float reach)
{
    xy *points = NEW_ARRAY(xy, count);
    for (size_t i = 0; i < count; i++)
        points[i] = random_within(r, reach);
    return points;
}

static size_t count_at(const xy *places, size_t count, xy at)
{
    size_t found = 0;
    for (size_t i = 0; i < count; i++)
        found += xy_distance(places[i], at) < 1e-4f;
    return found;
}

/* The members are stacked on the origin. */
static void expect_slots(formation f, const xy *offsets, size_t count)
{
    const xy *places = form_up(&f, plain, NEW_ARRAY(xy, count), count);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(count_at(places, count, xy_plus(f.centre, offsets[i])), 1);
}

TEST(a_line_is_abreast_of_its_way_and_files_wrap_it)
{
    formation f = formation_at(SWT_FORMATION_LINE, 0, 20);
    expect_slots(f, (xy[]){{-1.5f, 0}, {0, 0}, {1.5f, 0}}, 3);
    f.files = 2;
    expect_slots(f, (xy[]){{-0.75f, 0.5f}, {0.75f, 0.5f}, {0, -1}}, 3);
    f.files = UINT32_MAX;
    f.facing = (xy){-1, 0};
    expect_slots(f, (xy[]){{0, -1.5f}, {0, 0}, {0, 1.5f}}, 3);
}

TEST(a_box_is_square_with_its_last_rank_centred)
{
    formation f = formation_at(SWT_FORMATION_BOX, 20, 0);
    f.spacing = 10;
    expect_slots(f, (xy[]){{5, 5}, {5, -5}, {-5, 5}, {-5, -5}}, 4);
    expect_slots(f, (xy[]){{4, -10}, {4, 0}, {4, 10}, {-6, -5}, {-6, 5}}, 5);
}

TEST(a_wedge_has_one_more_in_each_rank)
{
    formation f = formation_at(SWT_FORMATION_WEDGE, 20, 0);
    f.spacing = 6;
    expect_slots(f, (xy[]){{8, 0}, {2, -3}, {2, 3}, {-4, -6}, {-4, 0}, {-4, 6}}, 6);
    expect_slots(f, (xy[]){{6, 0}, {0, -3}, {0, 3}, {-6, 0}}, 4);
}

TEST(the_callers_slots_turn_and_are_not_centred)
{
    float ahead[] = {5, 7, 9}, aside[] = {0, 2, 0};
    formation f = formation_at(SWT_FORMATION_SLOTS, 0, 20);
    f.slots[0] = (floats_in){ahead, 1};
    f.slots[1] = (floats_in){aside, 1};
    expect_slots(f, (xy[]){{0, 5}, {-2, 7}, {0, 9}}, 3);
    ahead[0] = NAN;
    aside[2] = INFINITY;
    expect_slots(f, (xy[]){{0, 0}, {-2, 7}, {1.5f, 0}}, 3);
}

TEST(a_kept_shape_turns_only_with_a_facing_and_a_way_to_go)
{
    const xy members[] = {{2, 0}, {-1, 3}, {-1, -3}};
    formation f = formation_at(SWT_FORMATION_KEEP, 0, 20);
    const xy *shifted = form_up(&f, plain, members, 3);
    f.facing = (xy){-1, 0};
    const xy *turned = form_up(&f, plain, members, 3);
    f.centre = (xy){1e-5f, 0};
    const xy *still = form_up(&f, plain, members, 3);
    for (size_t i = 0; i < 3; i++) {
        assert_near(xy_distance(shifted[i], xy_plus(members[i], (xy){0, 20})), 0, 1e-4);
        assert_near(xy_distance(turned[i], xy_plus(xy_left(members[i]), (xy){0, 20})), 0, 1e-4);
        assert_near(xy_distance(still[i], members[i]), 0, 1e-4);
    }
}

TEST(one_member_stands_on_the_centre)
{
    for (uint32_t kind = SWT_FORMATION_KEEP; kind <= SWT_FORMATION_WEDGE; kind++) {
        expect_slots(formation_at(kind, 3, 4), &(xy){0, 0}, 1);
        expect_slots(formation_at(kind, 0, 0), &(xy){0, 0}, 1);
    }
}

TEST(any_scale_gives_places_to_stand)
{
    const float scales[] = {0, 1e-40f, 1e-20f, 1e-6f, 1, 30, 1e7f, 1e18f};
    for (uint32_t seed = 0; seed < 50 * seed_count(8); seed++) {
        rng r = {seed};
        const size_t count = 1 + random_below(&r, one_in(&r, 8) ? 600 : 20);
        xy *members = scattered(&r, count, scales[random_below(&r, 8)]);
        members[0] = random_within(&r, scales[random_below(&r, 8)]);
        formation f = formation_at(1 + random_below(&r, 5), -scales[random_below(&r, 8)], 0);
        f.spacing = one_in(&r, 8) ? FLT_MAX : scales[1 + random_below(&r, 7)];
        f.slots[0] = f.slots[1] = (floats_in){random_floats(&r, count, -9, 9), one_in(&r, 2)};
        form_up(&f, one_in(&r, 2) ? plain : shore, members, count);
    }
}

/* Returns how far from the centre the furthest moved slot is. */
static float check_moved_slots(const formation *f, open_test *level, const xy *members,
                               size_t count)
{
    const xy *laid_out = form_up(f, plain, members, count);
    const xy *places = form_up(f, level, members, count);
    float furthest = 0;
    for (size_t i = 0; i < count; i++) {
        if (level(laid_out[i]))
            assert_int_equal(count_at(places, count, laid_out[i]), 1);
        if (count_at(laid_out, count, places[i]) > 0)
            continue;
        furthest = larger(furthest, xy_distance(places[i], f->centre));
        for (size_t j = 0; j < count; j++)
            assert_true(i == j || xy_distance(places[i], places[j]) > 0.89f * f->spacing);
        assert_true(level != thin_wall || shore(places[i]));
    }
    return furthest;
}

TEST(slots_in_walls_move_apart_to_open_ground_nearby)
{
    const struct {
        open_test *level;
        float reach;
    } cases[] = {{shore, 32},    {thin_wall, 32}, {pillars, 32},       {side_door, 36},
                 {headland, 75}, {corridor, 165}, {bent_corridor, 310}};
    for (uint32_t seed = 0; seed < seed_count(8); seed++)
        for (size_t c = 0; c < COUNT_OF(cases); c++) {
            rng r = {seed};
            formation f = formation_at(SWT_FORMATION_KEEP + seed % 4, 0, 0);
            f.facing = xy_unit(random_within(&r, 1));
            const size_t count = ARMY - random_below(&r, 100);
            const xy *members = scattered(&r, count, 12);
            assert_in_range(check_moved_slots(&f, cases[c].level, members, count), 0,
                            cases[c].reach);
        }
}

TEST(slots_that_a_rock_covers_move_beside_that_rock)
{
    formation f = formation_at(SWT_FORMATION_LINE, 0, 0);
    f.facing = (xy){0, 1};
    const xy *places = form_up(&f, rock, NEW_ARRAY(xy, 101), 101);
    size_t moved = 0;
    for (size_t i = 0; i < 101; i++)
        if (fabsf(places[i].y) > 0.1f) {
            assert_near(xy_distance(places[i], (xy){60, 0}), 0, 8);
            moved++;
        }
    assert_int_equal(moved, 5);
}

TEST(those_with_no_room_get_the_centre)
{
    const formation f = formation_at(SWT_FORMATION_BOX, 0, 0);
    const xy *places = form_up(&f, closet, NEW_ARRAY(xy, 25), 25);
    assert_int_equal(count_at(places, 25, f.centre), 25 - 8);
}

TEST(the_level_is_asked_a_few_questions_for_each_member)
{
    open_test *const levels[] = {shore, headland, corridor, bent_corridor};
    const size_t count = 20000;
    const xy *members = scattered(&(rng){1}, count, 100);
    const formation f = formation_at(SWT_FORMATION_BOX, 0, 0);
    for (size_t l = 0; l < COUNT_OF(levels); l++) {
        assert_in_range(count_at(form_up(&f, levels[l], members, count), count, f.centre), 0, 1);
        assert_in_range(questions, count, 12 * count);
    }
}

/* The exact least, by the Hungarian method with shortest augmenting paths. Slot `count` is where
   each path starts. */
static double least_total_way(const xy *members, const xy *slots, size_t count)
{
    double member_dual[ARMY] = {0}, slot_dual[ARMY + 1] = {0}, total = 0;
    size_t holder[ARMY + 1], before[ARMY] = {0};
    for (size_t s = 0; s < count; s++)
        holder[s] = SIZE_MAX;
    for (size_t member = 0; member < count; member++) {
        double slack[ARMY + 1];
        bool is_reached[ARMY + 1] = {false};
        for (size_t s = 0; s <= count; s++)
            slack[s] = INFINITY;
        size_t at = count;
        for (holder[at] = member; holder[at] != SIZE_MAX;) {
            is_reached[at] = true;
            const size_t m = holder[at];
            size_t next = count;
            for (size_t s = 0; s < count; s++) {
                if (is_reached[s])
                    continue;
                const double cost =
                    xy_distance(members[m], slots[s]) - member_dual[m] - slot_dual[s];
                if (cost < slack[s]) {
                    slack[s] = cost;
                    before[s] = at;
                }
                next = slack[s] < slack[next] ? s : next;
            }
            const double step = slack[next];
            for (size_t s = 0; s <= count; s++)
                if (is_reached[s]) {
                    member_dual[holder[s]] += step;
                    slot_dual[s] -= step;
                } else {
                    slack[s] -= step;
                }
            at = next;
        }
        for (; at != count; at = before[at])
            holder[at] = holder[before[at]];
    }
    for (size_t s = 0; s < count; s++)
        total += xy_distance(members[holder[s]], slots[s]);
    return total;
}

enum { PACKED, SCATTERED, CLUSTERED, IN_LINE, IN_BOX, GROUPS };

static xy *group_of(rng *r, int kind, size_t count)
{
    xy *members = scattered(r, count, kind == PACKED ? 10.5f : kind == SCATTERED ? 60 : 2.5f);
    if (kind == CLUSTERED) {
        const xy *clusters = scattered(r, 5, 20);
        for (size_t i = 0; i < count; i++)
            members[i] = xy_plus(members[i], clusters[random_below(r, 5)]);
    } else if (kind == IN_LINE || kind == IN_BOX) {
        formation f = formation_at(kind == IN_LINE ? SWT_FORMATION_LINE : SWT_FORMATION_BOX, 0, 0);
        f.facing = one_in(r, 2) ? (xy){1, 0} : xy_unit(random_within(r, 1));
        const xy *places = form_up(&f, plain, members, count);
        for (size_t i = 0; i < count; i++)
            members[i] = xy_offset(places[i], members[i], 0.04f);
    }
    return members;
}

static bool do_cross(xy a, xy a_to, xy b, xy b_to)
{
    const xy a_way = xy_minus(a_to, a), b_way = xy_minus(b_to, b);
    return xy_cross(a_way, xy_minus(b, a)) * xy_cross(a_way, xy_minus(b_to, a)) < 0 &&
           xy_cross(b_way, xy_minus(a, b)) * xy_cross(b_way, xy_minus(a_to, b)) < 0;
}

TEST(the_total_way_is_within_five_percent_of_the_least)
{
    const float distances[] = {0, 4, 20, 150};
    double worst = 0;
    for (uint32_t seed = 0; seed < 60 * seed_count(1); seed++) {
        rng r = {seed};
        const xy *members = group_of(&r, (int)(seed % GROUPS), ARMY);
        formation f = formation_at(SWT_FORMATION_LINE + seed % 3, distances[seed % 4], 0);
        f.facing = one_in(&r, 2) ? (xy){1, 0} : xy_unit(random_within(&r, 1));
        const xy *places = form_up(&f, one_in(&r, 4) ? pillars : plain, members, ARMY);
        double total = 0;
        for (size_t i = 0; i < ARMY; i++)
            total += xy_distance(members[i], places[i]);
        const double excess = total / least_total_way(members, places, ARMY) - 1;
        if (!(excess > -1e-6 && excess < 0.05))
            fail_msg("Seed %u is %.1f%% over the least.", seed, 100 * excess);
        worst = worse(worst, excess);
    }
    print_message("At worst %.1f%% over the least.\n", 100 * worst);
}

TEST(ways_seldom_cross_when_a_group_forms_up_where_it_stands)
{
    for (uint32_t seed = 0; seed < seed_count(8); seed++) {
        const xy *members = group_of(&(rng){seed}, PACKED, ARMY);
        const formation f = formation_at(SWT_FORMATION_BOX, 0, 0);
        const xy *places = form_up(&f, plain, members, ARMY);
        size_t crossings = 0;
        for (size_t i = 0; i < ARMY; i++)
            for (size_t j = 0; j < i; j++)
                crossings += do_cross(members[i], places[i], members[j], places[j]);
        assert_in_range(crossings, 0, ARMY / 10);
    }
}

TEST(for_a_far_goal_nobody_wades_through_those_in_front)
{
    for (uint32_t seed = 0; seed < seed_count(8); seed++) {
        const size_t count = seed % 4 == 3 ? 1500 : ARMY;
        const xy *members = group_of(&(rng){seed}, PACKED, count);
        const formation f = formation_at(SWT_FORMATION_BOX + seed % 2, 300, 0);
        const xy *places = form_up(&f, plain, members, count);
        for (size_t i = 0; i < count; i++)
            for (size_t j = 0; j < count; j++) {
                const xy start = xy_minus(members[i], members[j]);
                const xy end = xy_minus(places[i], places[j]);
                if (start.x < -3 && end.x > 2 && fabsf(end.y) < 1)
                    fail_msg("With seed %u, %zu must pass through %zu.", seed, i, j);
            }
    }
}

TEST(a_box_that_moves_on_keeps_each_in_its_place)
{
    const size_t counts[] = {7, ARMY, 30001};
    for (size_t c = 0; c < COUNT_OF(counts); c++) {
        formation f = formation_at(SWT_FORMATION_BOX, 0, 0);
        f.facing = (xy){0.6f, 0.8f};
        const xy *members = form_up(&f, plain, scattered(&(rng){c}, counts[c], 9), counts[c]);
        f.centre = (xy){5, -2};
        const xy *places = form_up(&f, plain, members, counts[c]);
        for (size_t i = 0; i < counts[c]; i++)
            assert_near(xy_distance(xy_plus(members[i], f.centre), places[i]), 0, 1e-3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_abreast_of_its_way_and_files_wrap_it),
        cmocka_unit_test(a_box_is_square_with_its_last_rank_centred),
        cmocka_unit_test(a_wedge_has_one_more_in_each_rank),
        cmocka_unit_test(the_callers_slots_turn_and_are_not_centred),
        cmocka_unit_test(a_kept_shape_turns_only_with_a_facing_and_a_way_to_go),
        cmocka_unit_test(one_member_stands_on_the_centre),
        cmocka_unit_test(any_scale_gives_places_to_stand),
        cmocka_unit_test(slots_in_walls_move_apart_to_open_ground_nearby),
        cmocka_unit_test(slots_that_a_rock_covers_move_beside_that_rock),
        cmocka_unit_test(those_with_no_room_get_the_centre),
        cmocka_unit_test(the_level_is_asked_a_few_questions_for_each_member),
        cmocka_unit_test(the_total_way_is_within_five_percent_of_the_least),
        cmocka_unit_test(ways_seldom_cross_when_a_group_forms_up_where_it_stands),
        cmocka_unit_test(for_a_far_goal_nobody_wades_through_those_in_front),
        cmocka_unit_test(a_box_that_moves_on_keeps_each_in_its_place),
    };
    return run_once(tests, COUNT_OF(tests));
}
