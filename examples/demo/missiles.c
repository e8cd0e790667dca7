/* Missiles home at a capped turn rate, so a sidestep makes them overshoot. */
#include <string.h>

#include "game.h"

#define SPEED 170.0f
#define TURN_RATE 2.0f
#define FUEL_SECONDS 5.0f

void missiles_launch(missiles *m, vec2 position, float heading)
{
    if (m->count == MISSILES)
        return;
    missile *launched = &m->all[m->count++];
    *launched = (missile){.position = position, .heading = heading};
    for (size_t i = 0; i < TRAIL; i++)
        launched->trail[i] = position;
}

static void fly(missiles *m, vec2 target)
{
    float dt[MISSILES]; /* 0 holds a blast where it is */
    for (size_t i = 0; i < m->count; i++) {
        missile *one = &m->all[i];
        memmove(one->trail + 1, one->trail, (TRAIL - 1) * sizeof *one->trail);
        one->trail[0] = one->position;
        one->age += DT;
        dt[i] = one->blast_left > 0 ? 0 : DT;
    }
    must(swt_home(SWT_INTO_FIELD_XY(m->all, position.x, position.y),
                  SWT_INTO_FIELD(m->all, heading), at(target), swt_all(SPEED), swt_all(TURN_RATE),
                  swt_each(dt), m->count));
    must(swt_wrap_angle(SWT_INTO_FIELD(m->all, heading), m->count));
}

void missiles_tick(missiles *m, const level *l, player *p)
{
    fly(m, p->position);

    uint64_t on_wall[SWT_MASK_WORDS(MISSILES)], on_player[SWT_MASK_WORDS(MISSILES)];
    swt_hits wall_hits = swt_mask_hits(on_wall), player_hits = swt_mask_hits(on_player);
    swt_vec_in before = SWT_FIELD_XY(m->all, trail[0].x, trail[0].y);
    swt_vec_in now = SWT_FIELD_XY(m->all, position.x, position.y);
    must(swt_cast_ray(&wall_hits, (swt_out){0}, (swt_vec_out){0}, l->walls, before, now,
                      swt_all_bits(SWT_ANY_LAYER), m->count));
    must(swt_within_range(&player_hits, now, at(p->position), swt_all(PLAYER_RADIUS), m->count));

    /* Backward, so that a spent one can give its place to the last. */
    for (size_t i = m->count; i-- > 0;) {
        missile *one = &m->all[i];
        if (one->blast_left > 0) {
            one->blast_left -= DT;
            if (one->blast_left <= 0)
                *one = m->all[--m->count];
        } else if (swt_mask_has(on_player, i) || swt_mask_has(on_wall, i) ||
                   one->age > FUEL_SECONDS) {
            one->blast_left = BLAST_SECONDS;
            p->hits += swt_mask_has(on_player, i);
        }
    }
}
