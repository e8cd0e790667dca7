/* A copy of a nav's memory and the units plays on bit for bit: from the middle of planning, at
   another address, on any back end and on any number of threads. */
#include "tests/nav/mayhem.h"
#include "tests/support/host_mode.h"
#include "tests/support/threads.h"

/* A hash of every unit after every step. */
static uint64_t play_on(game *g, player *p, int ticks)
{
    uint64_t hash = 0;
    for (int tick = 0; tick < ticks; tick++) {
        make_mayhem(g, p);
        assert_ok(swt_nav_step(g->nav, &g->crowd, 1.0f / TICKS_A_SECOND, g->count));
        for (const unit *u = g->units; u < g->units + g->count; u++) {
            hash = hash_floats(hash, (const float[]){u->x, u->y, u->vx, u->vy}, 4);
            hash = hash_word(hash, u->agent.state);
            hash = hash_indices(hash, u->agent.inner, COUNT_OF(u->agent.inner));
        }
    }
    return hash;
}

static uint64_t replay(const game *saved, const player *p, const swt_jobs *jobs, int ticks)
{
    game *g = copy_of(saved);
    g->crowd.jobs = jobs;
    return play_on(g, memcpy(NEW_ARRAY(player, 1), p, sizeof *p), ticks);
}

/* With so little planning in a step, and an order in every third, some is always under way. */
static game *slow_planner(uint64_t seed, uint32_t side, size_t most_agents)
{
    game *g = generated_level(seed, side, most_agents);
    g->level.planning_work = 7;
    g->level.most_sizes = 3;
    return g;
}

TEST(a_snapshot_replays_on_every_back_end)
{
    enum { TICKS = 90 };
    for (uint64_t seed = 0; seed < 6; seed++) {
        game *g = slow_planner(seed, 70, 91);
        player *p = begin_mayhem(g, seed);
        play_on(g, p, 20 + 13 * (int)seed);
        const game *saved = copy_of(g);
        const player *then = memcpy(NEW_ARRAY(player, 1), p, sizeof *p);
        const uint64_t expected = play_on(g, p, TICKS);

        /* A copy that still pointed into the first would now go wrong. */
        memset(g->memory, 0xFF, g->bytes);
        memset(g->tiles, WALL, (size_t)g->map.width * g->map.height);
        for (size_t b = 0; swt_backend_at(b); b++) {
            assert_ok(swt_use_backend(swt_backend_at(b)));
            if (replay(saved, then, NULL, TICKS) != expected)
                fail_msg("seed %d replays otherwise on %s", (int)seed, swt_backend());
        }
        assert_ok(swt_use_backend(swt_backend_at(0)));
    }
}

TEST(a_snapshot_replays_on_any_number_of_threads)
{
    enum { TICKS = 12 };
    game *g = slow_planner(2, 200, 12001);
    g->level.planning_work = 0;
    player *p = begin_mayhem(g, 2);
    order_all(g, ORDER(.goal = swt_point(g->units->x, g->units->y)));
    for (int i = 0; i < 300; i++)
        make_mayhem(g, p);
    play_on(g, p, 2);
    const uint64_t expected = replay(g, p, NULL, TICKS);
    for (uint32_t threads = 2; threads <= 5; threads += 3) {
        const swt_jobs jobs = jobs_on_threads(threads);
        assert_int_equal(replay(g, p, &jobs, TICKS), expected);
    }
}

TEST(what_the_memory_held_before_makes_no_difference)
{
    uint64_t hashes[2];
    for (size_t is_clean = 0; is_clean < 2; is_clean++) {
        game *g = slow_planner(5, 70, 91);
        player *p = begin_mayhem(g, 5);
        if (is_clean)
            assert_ok(swt_nav_build(&g->nav, NEW_ARRAY(char, g->bytes), g->bytes, &g->level));
        hashes[is_clean] = play_on(g, p, 200);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(the_hosts_float_mode_makes_no_difference)
{
    game *first = slow_planner(2, 70, 91);
    begin_mayhem(first, 2);
    const unit *last = &first->units[first->count - 1];
    const swt_order *order =
        ORDER(.goal = swt_point(last->x, last->y), .formation = SWT_FORMATION_WEDGE, .marches = 1);
    const game *expected = NULL;
    for (host_mode mode = 0; mode < HOST_MODE_COUNT; mode++) {
        game *g = copy_of(first);
        enter_host_mode(mode);
        swt_status status = swt_nav_build(&g->nav, g->memory, g->bytes, &g->level);
        status |= swt_nav_order(g->nav, &g->crowd, order, NULL, g->count);
        for (int tick = 0; tick < 60; tick++)
            status |= swt_nav_step(g->nav, &g->crowd, 0.03125f, g->count);
        assert_true(leave_host_mode());
        assert_ok(status);
        expected = expected ? expected : g;
        assert_memory_equal(g->units, expected->units, g->count * sizeof(unit));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snapshot_replays_on_every_back_end),
        cmocka_unit_test(a_snapshot_replays_on_any_number_of_threads),
        cmocka_unit_test(what_the_memory_held_before_makes_no_difference),
        cmocka_unit_test(the_hosts_float_mode_makes_no_difference),
    };
    return run_once(tests, COUNT_OF(tests)) != 0;
}
