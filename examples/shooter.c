/* Turrets fire shells at a column of raiders. Each leads its target, and reloads when its shell
   bursts. A shell goes four times a raider's width in a tick, and still misses none in its way. */
#include <math.h>
#include <stdio.h>
#include <swarmtick.h>

#include "must.h"

#define DT (1.0f / 30)
#define RAIDER_RADIUS 0.4f
#define RAIDER_SPEED 3.0f
#define SHELL_SPEED 96.0f
#define TURRET_RANGE 30.0f
#define BLAST_RADIUS 1.5f

enum { RAIDERS = 400, TURRETS = 6, WORDS = SWT_MASK_WORDS(RAIDERS) };

typedef struct game {
    float x[RAIDERS], y[RAIDERS], speed_x[RAIDERS], speed_y[RAIDERS], health[RAIDERS];
    float turret_x[TURRETS], turret_y[TURRETS];
    float shell_x[TURRETS], shell_y[TURRETS], shell_speed_x[TURRETS], shell_speed_y[TURRETS];
    uint64_t flying; /* a mask of the shells */
    const swt_grid *turrets;
    const swt_walls *walls;
    size_t hits, wall_hits, dead;
} game;

/* Each turret with no shell in the air fires at where its nearest raider will be. */
static void fire(game *g, const swt_grid *raiders)
{
    uint32_t target[TURRETS];
    float range[TURRETS], x[TURRETS] = {0}, y[TURRETS] = {0};
    float speed_x[TURRETS] = {0}, speed_y[TURRETS] = {0};
    const swt_query query = {.size = sizeof query, .observers = g->turrets};
    const swt_vec_in turret = swt_xy(g->turret_x, g->turret_y);
    must(swt_grid_nearest(target, swt_into(range), raiders, swt_all(TURRET_RANGE), &query));
    must(swt_gather_vec(swt_into_xy(x, y), swt_xy(g->x, g->y), RAIDERS, target, TURRETS));
    must(swt_gather_vec(swt_into_xy(speed_x, speed_y), swt_xy(g->speed_x, g->speed_y), RAIDERS,
                        target, TURRETS));

    uint64_t fires;
    swt_hits firing = swt_mask_hits(&fires), flying = swt_mask_hits(&g->flying);
    const swt_vec_out aim = swt_into_xy(x, y), shell = swt_into_xy(g->shell_x, g->shell_y);
    const swt_vec_out velocity = swt_into_xy(g->shell_speed_x, g->shell_speed_y);
    must(swt_intercept(&firing, aim, (swt_out){0}, turret, swt_xy(x, y), swt_xy(speed_x, speed_y),
                       swt_all(SHELL_SPEED), TURRETS));
    must(swt_add_scaled(aim, swt_point(0, 0), swt_read_vec(aim), swt_all(SHELL_SPEED), TURRETS));
    must(swt_at_most(&firing, swt_each(range), swt_all(TURRET_RANGE), TURRETS));
    must(swt_mask_and_not(&firing, &fires, &g->flying, TURRETS));
    must(swt_select_vec(shell, &fires, turret, swt_read_vec(shell), TURRETS));
    must(swt_select_vec(velocity, &fires, swt_read_vec(aim), swt_read_vec(velocity), TURRETS));
    must(swt_mask_or(&flying, &g->flying, &fires, TURRETS));
}

/* Each shell goes as far as the first raider or wall in its way, and bursts there. */
static void fly(game *g, const swt_grid *raiders)
{
    const swt_bodies bodies = {.size = sizeof bodies,
                               .radius = swt_all(RAIDER_RADIUS),
                               .velocity = swt_xy(g->speed_x, g->speed_y),
                               .top_speed = RAIDER_SPEED};
    float to_x[TURRETS], to_y[TURRETS], share[TURRETS];
    const swt_vec_out shell = swt_into_xy(g->shell_x, g->shell_y);
    const swt_shots shots = {.size = sizeof shots,
                             .from = swt_read_vec(shell),
                             .to = swt_xy(to_x, to_y),
                             .among = &g->flying,
                             .walls = g->walls,
                             .dt = DT};
    must(swt_add_scaled(swt_into_xy(to_x, to_y), shots.from,
                        swt_xy(g->shell_speed_x, g->shell_speed_y), swt_all(DT), TURRETS));

    uint32_t victim[TURRETS];
    uint64_t bursts, on_walls, in_range;
    swt_hits hit = swt_mask_hits(&bursts), walled = swt_mask_hits(&on_walls);
    must(swt_grid_sweep(&hit, &walled, victim, swt_into(share), raiders, &bodies, &shots, TURRETS));
    must(swt_lerp_vec(shell, shots.to, swt_each(share), TURRETS));
    must(swt_scatter_add(swt_into(g->health), RAIDERS, swt_all(-60), victim, TURRETS));
    g->hits += hit.count;
    g->wall_hits += walled.count;

    /* A raider in two blasts is in two lists, and so is hurt twice. */
    static uint32_t caught[TURRETS * RAIDERS];
    uint32_t starts[TURRETS], lengths[TURRETS];
    swt_lists lists = {starts, lengths, caught, sizeof caught / sizeof *caught, 0};
    const swt_areas blasts = {.size = sizeof blasts,
                              .from = swt_read_vec(shell),
                              .radius = swt_all(BLAST_RADIUS),
                              .among = &bursts};
    must(swt_mask_or(&hit, &bursts, &on_walls, TURRETS));
    must(swt_grid_touching(&lists, NULL, raiders, &bodies, &blasts, TURRETS));
    must(swt_scatter_add(swt_into(g->health), RAIDERS, swt_all(-10), caught, lists.count));

    swt_hits near = swt_mask_hits(&in_range), flying = swt_mask_hits(&g->flying);
    must(swt_within_range(&near, swt_xy(g->turret_x, g->turret_y), swt_read_vec(shell),
                          swt_all(TURRET_RANGE), TURRETS));
    must(swt_mask_and(&flying, &g->flying, &in_range, TURRETS));
    must(swt_mask_and_not(&flying, &g->flying, &bursts, TURRETS));
}

static void tick(game *g)
{
    static char memory[32 * RAIDERS + 2048];
    const swt_grid *raiders;
    const swt_vec_out position = swt_into_xy(g->x, g->y);
    must(swt_grid_build(&raiders, memory, sizeof memory, swt_read_vec(position), 4, RAIDERS));
    fire(g, raiders);
    fly(g, raiders);
    must(swt_add_scaled(position, swt_read_vec(position), swt_xy(g->speed_x, g->speed_y),
                        swt_all(DT), RAIDERS));

    /* A grid leaves out an agent whose position is NaN. */
    uint64_t is_dead[WORDS];
    swt_hits dead = swt_mask_hits(is_dead);
    must(swt_at_most(&dead, swt_each(g->health), swt_all(0), RAIDERS));
    must(swt_select(position.x, is_dead, swt_all(NAN), swt_read(position.x), RAIDERS));
    g->dead = dead.count;
}

int main(void)
{
    static game g;
    for (int i = 0; i < RAIDERS; i++) {
        const int rank = i / 8, file = i % 8;
        g.x[i] = -20 - (float)rank;
        g.y[i] = (float)file - 3.5f;
        g.speed_x[i] = RAIDER_SPEED;
        g.health[i] = 100;
    }
    for (int i = 0; i < TURRETS; i++) {
        g.turret_x[i] = (float)(4 * i);
        g.turret_y[i] = i % 2 ? 14 : -14;
    }

    static char grid_memory[32 * TURRETS + 2048], wall_memory[16384];
    const swt_box barn = {.min_x = -8, .min_y = 7, .max_x = -4, .max_y = 9};
    const swt_shapes shapes = {.size = sizeof shapes, .boxes = &barn, .box_count = 1};
    must(swt_walls_build(&g.walls, wall_memory, sizeof wall_memory, &shapes));
    must(swt_grid_build(&g.turrets, grid_memory, sizeof grid_memory, swt_xy(g.turret_x, g.turret_y),
                        4, TURRETS));

    for (int t = 1; t <= 600; t++) {
        tick(&g);
        if (t % 150 == 0)
            printf("%2d s: %3zu shells hit raiders, %2zu hit the barn, %3zu raiders are left\n",
                   t / 30, g.hits, g.wall_hits, RAIDERS - g.dead);
    }
    return 0;
}
