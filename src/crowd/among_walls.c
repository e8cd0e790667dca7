/* What a block of a crowd asks of the walls. Its columns are valid, so no call here can fail. */
#include <math.h>

#include "crowd/crowd.h"
#include "swarmtick/views.h"

void swt_look_for_walls(walls_ahead *ahead, const crowd_call *c, size_t first)
{
    const disc *discs = c->discs[0] + first;
    float at[2][CROWD_BLOCK], way[2][CROWD_BLOCK], end[2][CROWD_BLOCK];
    for (size_t i = 0; i < CROWD_BLOCK; i++) {
        const float x = c->wish[0][first + i], y = c->wish[1][first + i];
        const float wished = sqrtf(x * x + y * y), most = c->max_speed[first + i];
        const float length = discs[i].radius +
                             (wished < most ? wished : most) * c->horizon[first + i] * WALL_HORIZON;
        way[0][i] = x / (wished + 1e-18f);
        way[1][i] = y / (wished + 1e-18f);
        at[0][i] = discs[i].x;
        at[1][i] = discs[i].y;
        end[0][i] = discs[i].x + way[0][i] * length;
        end[1][i] = discs[i].y + way[1][i] * length;
    }
    swt_hits hits = {0};
    swt_cast_ray(&hits, swt_into(ahead->gap), swt_into_xy(ahead->normal[0], ahead->normal[1]),
                 c->options.walls, swt_xy(at[0], at[1]), swt_xy(end[0], end[1]),
                 swt_each_bits(c->wall_layers + first), CROWD_BLOCK);
    for (size_t i = 0; i < CROWD_BLOCK; i++) {
        const float squareness =
            -(way[0][i] * ahead->normal[0][i] + way[1][i] * ahead->normal[1][i]);
        const float gap = ahead->gap[i] * squareness - discs[i].radius;
        ahead->gap[i] = gap > 0 ? gap : 0;
    }
}

/* From where each began the step, so that no push takes it through a wall. */
void swt_slide_block(const crowd_call *c, size_t first, disc *moved)
{
    float at[2][CROWD_BLOCK], way[2][CROWD_BLOCK], radius[CROWD_BLOCK];
    float ones[CROWD_BLOCK]; /* with arrays alone, the call needs no stack for staging */
    for (size_t i = 0; i < CROWD_BLOCK; i++) {
        at[0][i] = c->motions[first + i].x;
        at[1][i] = c->motions[first + i].y;
        way[0][i] = moved[first + i].x - at[0][i];
        way[1][i] = moved[first + i].y - at[1][i];
        radius[i] = moved[first + i].radius;
        ones[i] = 1;
    }
    swt_move_and_slide(swt_into_xy(at[0], at[1]), swt_into_xy(way[0], way[1]), c->options.walls,
                       swt_each(radius), swt_each_bits(c->wall_layers + first), swt_each(ones),
                       CROWD_BLOCK);
    for (size_t i = 0; i < CROWD_BLOCK; i++) {
        moved[first + i].x = at[0][i];
        moved[first + i].y = at[1][i];
    }
}
