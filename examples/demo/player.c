/* The player and its follower: the same kernels as for a crowd, with a count of 1. */
#include <math.h>

#include "game.h"

#define SPEED 240.0f
#define SLOW_RADIUS 30.0f
#define FOLLOW_RATE 3.0f

/* Where the follower wants to be: beside the player, and never off the field. */
static vec2 shoulder(const player *p)
{
    return (vec2){fminf(p->position.x + 44, FIELD_WIDTH - 8), fmaxf(p->position.y - 44, 8)};
}

void player_start(player *p)
{
    *p = (player){.position = {760, 320}};
    p->follower = shoulder(p);
}

void player_tick(player *p, const level *l, controls input)
{
    const vec2 shoulder_was = shoulder(p);
    if (input.follows_pointer) {
        must(swt_arrive(into(&p->velocity), at(p->position), at(input.pointer), swt_all(SPEED),
                        swt_all(SLOW_RADIUS), 1));
    } else {
        /* Only the direction of the keys counts, so two at once are no faster than one. */
        must(swt_seek(into(&p->velocity), swt_point(0, 0), at(input.keys), swt_all(SPEED), 1));
    }
    must(swt_move_and_slide(into(&p->position), into(&p->velocity), l->walls,
                            swt_all(PLAYER_RADIUS), swt_all_bits(SWT_ANY_LAYER), swt_all(DT), 1));
    must(swt_follow_vec(into(&p->follower), at(shoulder_was), at(shoulder(p)), swt_all(FOLLOW_RATE),
                        swt_all(DT), 1));
}
