/* The jams that games meet every minute: doors, gates, lanes, corners and big units. Each must
   clear in time with the options left at zero, and with a horizon. */
#include "tests/crowd/stage.h"

/* A group is at rest when no bit of it has moved for this long. */
#define STILL_SECONDS 1.0

static const squad soldier = {.radius = 0.4, .speed = 3};

static squad *soldiers_for(stage *s, double x, double y)
{
    squad *kind = add_squad(s, soldier);
    kind->goal = (place){x, y};
    return kind;
}

/* A wall across the whole map, with a way through its middle. */
static void add_gate(stage *s, int x, int length, int width)
{
    const int low = (s->height - width) / 2;
    set_tiles(s, x, 0, x + length, s->height, 1);
    set_tiles(s, x, low, x + length, low + width, 0);
}

/* Whether all are at least `margin` past the tiles from `low` to `high`, on their goal's side. */
static bool all_are_past(const stage *s, double low, double high, double margin)
{
    for (const actor *a = s->all; a < s->all + s->count; a++)
        if (a->squad->goal.x > high ? a->at.x < high + margin : a->at.x > low - margin)
            return false;
    return true;
}

static bool all_are_home(stage *s)
{
    for (const actor *a = s->all; a < s->all + s->count; a++)
        if (!a->squad->stands && !a->squad->chases && between(a->at, a->squad->goal) > 0.5)
            return false;
    return true;
}

static void lay_out_door_for(stage *s, double radius)
{
    open_stage(s, 40, 24, 60);
    add_gate(s, 18, 1, 1);
    squad *kind = soldiers_for(s, 32, 11.5);
    kind->radius = radius;
    add_ranks(s, kind, 60, 10, (place){14, 12}, -1);
}

static void lay_out_door(stage *s)
{
    lay_out_door_for(s, 0.45);
}

static void lay_out_door3(stage *s)
{
    lay_out_door_for(s, 0.3);
}

static bool all_are_through_door(stage *s)
{
    return all_are_past(s, 18, 19, 0);
}

static void lay_out_gate_for(stage *s, int width, int each, int abreast)
{
    open_stage(s, 70, 31, 2 * (size_t)each);
    add_gate(s, 32, 1, width);
    add_ranks(s, soldiers_for(s, 55, 15.5), each, abreast, (place){24, 15.5}, -1);
    add_ranks(s, soldiers_for(s, 10, 15.5), each, abreast, (place){41, 15.5}, 1);
}

static void lay_out_gate(stage *s)
{
    lay_out_gate_for(s, 3, 50, 10);
}

static void lay_out_gate2(stage *s)
{
    lay_out_gate_for(s, 2, 20, 5);
}

static void lay_out_gate8(stage *s)
{
    lay_out_gate_for(s, 8, 100, 10);
}

static bool all_are_past_gate(stage *s)
{
    return all_are_past(s, 32, 33, 2);
}

static void lay_out_headland(stage *s)
{
    open_stage(s, 61, 50, 150);
    set_tiles(s, 30, 0, 31, 25, 1);
    add_ranks(s, soldiers_for(s, 46, 12), 75, 10, (place){20, 12}, -1);
    add_ranks(s, soldiers_for(s, 15, 12), 75, 10, (place){41, 12}, 1);
}

static bool all_are_round_headland(stage *s)
{
    return all_are_past(s, 30, 31, 4);
}

static void lay_out_hairpin(stage *s)
{
    open_stage(s, 31, 18, 24);
    set_tiles(s, 0, 12, 31, 18, 1);
    set_tiles(s, 14, 12, 17, 17, 0);
    set_tiles(s, 15, 0, 16, 16, 1);
    add_ranks(s, soldiers_for(s, 24, 6), 12, 4, (place){9, 6}, -1);
    add_ranks(s, soldiers_for(s, 7, 6), 12, 4, (place){22, 6}, 1);
}

static bool all_are_across(stage *s)
{
    return all_are_past(s, 14, 17, 0);
}

static void lay_out_lane_for(stage *s, int width)
{
    open_stage(s, 44, 21, 40);
    add_gate(s, 19, 6, width);
    add_ranks(s, soldiers_for(s, 38, 10.5), 20, 5, (place){8, 10.5}, -1);
    add_ranks(s, soldiers_for(s, 6, 10.5), 20, 5, (place){36, 10.5}, 1);
}

static void lay_out_lane1(stage *s)
{
    lay_out_lane_for(s, 1);
}

static void lay_out_lane2(stage *s)
{
    lay_out_lane_for(s, 2);
}

/* Each turns round when it is near its point. */
static bool all_have_worked(stage *s)
{
    int legs = 0, fewest = INT32_MAX;
    for (actor *a = s->all; a < s->all + s->count; a++) {
        if (between(a->at, a->squad->goal) < 1.5) {
            give_order(a, &s->squads[a->squad == s->squads]);
            a->legs++;
        }
        legs += a->legs;
        fewest = a->legs < fewest ? a->legs : fewest;
    }
    return legs >= 4 * (int)s->count && fewest >= 2;
}

static void lay_out_head_on(stage *s)
{
    open_stage(s, 30, 11, 2);
    add_actor(s, soldiers_for(s, 24.5, 5.5), (place){5.5, 5.5});
    add_actor(s, soldiers_for(s, 5.5, 5.5), (place){24.5, 5.5});
}

static void lay_out_corner(stage *s)
{
    open_stage(s, 200, 150, 3000);
    set_tiles(s, 90, 0, 91, 75, 1);
    squad *kind = soldiers_for(s, 165, 45);
    kind->speed = 4;
    add_ranks(s, kind, 3000, 60, (place){80, 60}, -1);
}

static bool all_are_round_corner(stage *s)
{
    return all_are_past(s, 90, 91, 0);
}

static void lay_out_pinned(stage *s)
{
    open_stage(s, 20, 10, 2);
    set_tiles(s, 0, 0, 20, 2, 1);
    add_actor(s, add_squad(s, (squad){0.4, 2, .goal = {17, 2.42}}), (place){3, 2.42});
    add_actor(s, add_squad(s, (squad){0.4, 2, INFINITY, .stands = true}), (place){10, 2.6});
}

static void lay_out_heavy(stage *s)
{
    open_stage(s, 50, 40, 101);
    add_actor(s, add_squad(s, (squad){4, 3, 1000, .goal = {41, 20}}), (place){8, 20});
    add_ranks(s, add_squad(s, (squad){0.5, 3, .stands = true, .rests = true}), 100, 10,
              (place){19, 20}, 1);
}

/* It meets a file of the light end on, which no push buckles. */
static void lay_out_ram(stage *s)
{
    open_stage(s, 50, 40, 50);
    add_actor(s, add_squad(s, (squad){0.6, 8, 27, .goal = {40, 20}}), (place){4, 20});
    const squad *light = add_squad(s, (squad){0.3, 8, .stands = true, .rests = true});
    for (int rank = 0; rank < 7; rank++)
        for (int file = -3; file <= 3; file++)
            add_actor(s, light, (place){10 + 0.9 * rank, 20 + 0.9 * file});
}

static void lay_out_boss(stage *s)
{
    open_stage(s, 60, 40, 501);
    add_actor(s, add_squad(s, (squad){3, 1, 1000, .goal = {30, 20}}), (place){15, 20});
    add_ranks(s, add_squad(s, (squad){0.3, 4, .chases = s->all}), 500, 25, (place){22, 20}, 1);
}

static void lay_out_building(stage *s)
{
    open_stage(s, 50, 40, 16);
    set_tiles(s, 30, 15, 38, 23, 1);
    add_ranks(s, soldiers_for(s, 32, 19), 16, 4, (place){14, 19}, -1);
}

static bool all_rest_by_building(stage *s)
{
    for (const actor *a = s->all; a < s->all + s->count; a++)
        if (between(a->at, (place){30, 19}) > 5)
            return false;
    return s->still_seconds >= STILL_SECONDS;
}

static void lay_out_short(stage *s)
{
    open_stage(s, 70, 31, 240);
    add_gate(s, 32, 1, 3);
    add_ranks(s, soldiers_for(s, 45, 15.5), 240, 16, (place){24, 15.5}, -1);
}

static bool all_rest_inside(stage *s)
{
    return s->still_seconds >= STILL_SECONDS && all_are_past(s, 32, 33, 0);
}

static void lay_out_army(stage *s)
{
    enum { ARMY = 5000 };
    open_stage(s, 0, 0, ARMY);
    s->ticks_a_second = 60;
    const squad *kind = add_squad(s, (squad){1.6, 80, .goal = {600, 0}});
    const double twist = random_between(&s->random, 0, 6);
    for (int i = 0; i < ARMY; i++) { /* a sunflower's spiral */
        const double far = 2.1 * sqrt(i + 0.5), angle = twist + i * PI * (3 - sqrt(5));
        add_actor(s, kind, (place){far * cos(angle), far * sin(angle)});
    }
}

/* The furthest from the goal, over the radius of a disc with their whole area. */
static bool all_rest_in_a_disc(stage *s)
{
    double furthest = 0;
    for (const actor *a = s->all; s->still_seconds >= STILL_SECONDS && a < s->all + s->count; a++)
        furthest = fmax(furthest, between(a->at, a->squad->goal));
    return s->still_seconds >= STILL_SECONDS && furthest <= 1.6 * 1.6 * sqrt((double)s->count);
}

/* A mesh is baked for one size of agent, which is all that the first so many have. */
enum { SCENES_OF_ONE_SIZE = 11 };

static const scene small_scenes[] = {
    {"door", 40, lay_out_door, all_are_through_door},
    {"door3", 24, lay_out_door3, all_are_through_door},
    {"gate", 25, lay_out_gate, all_are_past_gate},
    {"gate2", 19, lay_out_gate2, all_are_past_gate},
    {"gate8", 29, lay_out_gate8, all_are_past_gate},
    {"headland", 36, lay_out_headland, all_are_round_headland},
    {"hairpin", 40, lay_out_hairpin, all_are_across},
    {"lane1", 210, lay_out_lane1, all_have_worked},
    {"lane2", 85, lay_out_lane2, all_have_worked},
    {"head-on", 10, lay_out_head_on, all_are_home},
    {"pinned", 11, lay_out_pinned, all_are_home},
    {"heavy", 17, lay_out_heavy, all_are_home},
    {"ram", 7, lay_out_ram, all_are_home},
    {"boss", 23, lay_out_boss, all_are_home},
    {"building", 18, lay_out_building, all_rest_by_building},
    {"short", 58, lay_out_short, all_rest_inside},
};

static const scene large_scenes[] = {
    {"corner", 70, lay_out_corner, all_are_round_corner},
    {"army", 45, lay_out_army, all_rest_in_a_disc},
};

static const variant variants[] = {
    {"as written", 1, 1, false, false, false, false, 1},
    {"mirrored, in pixels", 32, 1, true, false, true, false, 2},
    {"twice the rate", 1, 2, false, true, true, false, 3},
    {"all of those", 16, 2, true, true, true, false, 4},
};

static const variant mesh_variants[] = {
    {"on a mesh", 1, 1, false, false, false, true, 5},
    {"on a mesh, all of those", 16, 2, true, true, true, true, 6},
};

static bool is_named(const char *list, const char *name)
{
    const char *found = strstr(list, name);
    return found && (found[strlen(name)] == ' ' || found[strlen(name)] == 0);
}

/* SWT_SCENES names the only scenes to play, and SWT_SEED moves their seeds on. */
static void play_scenes(const scene *scenes, size_t count, const variant *hows,
                        size_t variant_count)
{
    const char *only = getenv("SWT_SCENES"), *seed = getenv("SWT_SEED");
    int failed = 0;
    for (const scene *s = scenes; s < scenes + count; s++)
        for (size_t i = 0; i < 2 * variant_count && (!only || is_named(only, s->name)); i++) {
            variant how = hows[i / 2];
            how.seed += seed ? strtoull(seed, NULL, 10) : 0;
            failed += !plays_well(s, how, (float)(i % 2));
        }
    assert_int_equal(failed, 0);
}

TEST(doors_gates_lanes_and_big_units_do_not_lock)
{
    play_scenes(small_scenes, COUNT_OF(small_scenes), variants, COUNT_OF(variants));
}

TEST(doors_gates_and_lanes_do_not_lock_on_a_mesh)
{
    play_scenes(small_scenes, SCENES_OF_ONE_SIZE, mesh_variants, COUNT_OF(mesh_variants));
}

TEST(thousands_get_round_a_corner_and_rest_in_a_disc)
{
    play_scenes(large_scenes, COUNT_OF(large_scenes), variants, 1);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doors_gates_lanes_and_big_units_do_not_lock),
        cmocka_unit_test(doors_gates_and_lanes_do_not_lock_on_a_mesh),
        cmocka_unit_test(thousands_get_round_a_corner_and_rest_in_a_disc),
    };
#ifdef SWT_SANITIZED
    print_message("skipped: the scenes are too long for sanitizers, which crowd.c is for\n");
    return 77;
#endif
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    /* One back end is enough: crowd.c holds the others to its bits. */
    return run_once(tests, COUNT_OF(tests)) != 0;
}
