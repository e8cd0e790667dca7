#include "game.h"

void game_start(game *g)
{
    if (!g->level.walls)
        level_build(&g->level);
    player_start(&g->player);
    guards_start(&g->guards);
    horde_start(&g->horde, &g->level);
    squad_start(&g->squad);
    g->missiles.count = 0;
    g->ticks = 0;
}

void game_tick(game *g, controls input)
{
    player_tick(&g->player, &g->level, input);
    guards_tick(&g->guards, &g->missiles, &g->level, g->player.position, (float)g->ticks * DT);
    missiles_tick(&g->missiles, &g->level, &g->player);
    horde_tick(&g->horde, &g->level, g->player.position);
    squad_tick(&g->squad, &g->level);
    g->ticks++;
}

static size_t hunters_in_the_u(const horde *h)
{
    swt_hits inside = {0};
    must(swt_within_range(&inside, swt_xy(h->x, h->y), swt_point(504, 320), swt_all(72), HUNTERS));
    return inside.count;
}

void game_trace(const game *g, FILE *to)
{
    const player *p = &g->player;
    size_t seen_by;
    must(swt_mask_count(&seen_by, g->guards.seeing, GUARDS));
    fprintf(to, "tick=%d x=%.3f y=%.3f follower_x=%.3f follower_y=%.3f ", g->ticks, p->position.x,
            p->position.y, p->follower.x, p->follower.y);
    fprintf(to, "seen_by=%zu missiles=%zu hits=%d ", seen_by, g->missiles.count, p->hits);
    swt_hits resting = {0};
    must(swt_at_most(&resting, swt_all(1), swt_each(g->squad.rest), SOLDIERS));
    fprintf(to, "marching=%zu ", SOLDIERS - resting.count);
    fprintf(to, "pursuit=%d arrived=%zu in_the_u=%zu backend=%s\n", 1 + (int)g->horde.pursuit,
            g->horde.arrived, hunters_in_the_u(&g->horde), swt_backend());
    fflush(to);
}
