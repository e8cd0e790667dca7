/* Guards sweep their gaze. One that sees the player turns to follow, grows alert, and fires. */
#include <math.h>

#include "game.h"

#define TURN_RATE 1.5f
#define SWEEP_ANGLE 0.6f
#define ALERT_RATE 4.0f
#define RELOAD_SECONDS 0.9f

static const struct {
    vec2 post;
    float heading;
} stations[GUARDS] = {
    {{800, 50}, 0.5f}, {{1170, 170}, 2.5f}, {{1210, 530}, -2.6f}, {{850, 590}, -0.9f}};

void guards_start(guards *g)
{
    *g = (guards){0};
    for (size_t i = 0; i < GUARDS; i++) {
        g->post[i] = stations[i].post;
        g->heading[i] = stations[i].heading;
    }
    must(swt_direction(into(g->facing), swt_each(g->heading), GUARDS));
}

static void look(guards *g, const level *l, vec2 target)
{
    swt_hits seeing = swt_mask_hits(g->seeing);
    must(swt_direction(into(g->facing), swt_each(g->heading), GUARDS));
    must(swt_in_cone(&seeing, from(g->post), from(g->facing), at(target), swt_all(GUARD_SIGHT),
                     swt_all(GUARD_HALF_ANGLE), GUARDS));
    must(swt_line_of_sight(&seeing, l->walls, from(g->post), at(target),
                           swt_all_bits(SWT_ANY_LAYER), g->seeing, GUARDS));
}

static void turn(guards *g, vec2 target, float seconds)
{
    float sweep[GUARDS], wanted[GUARDS];
    for (size_t i = 0; i < GUARDS; i++)
        sweep[i] = stations[i].heading + SWEEP_ANGLE * sinf(0.7f * seconds + (float)i);
    must(swt_heading_to(swt_into(wanted), from(g->post), at(target), GUARDS));
    must(swt_select(swt_into(wanted), g->seeing, swt_each(wanted), swt_each(sweep), GUARDS));
    must(
        swt_rotate_toward(swt_into(g->heading), swt_each(wanted), swt_all(TURN_RATE * DT), GUARDS));
    must(swt_wrap_angle(swt_into(g->heading), GUARDS));
}

static void fire_when_alert(guards *g, missiles *m)
{
    float alarm[GUARDS];
    must(swt_select(swt_into(alarm), g->seeing, swt_all(1), swt_all(0), GUARDS));
    must(swt_smooth(swt_into(g->alert), swt_each(alarm), swt_all(ALERT_RATE), swt_all(DT), GUARDS));
    must(swt_approach(swt_into(g->reload), swt_all(0), swt_all(DT), GUARDS));

    for (size_t i = 0; i < GUARDS; i++) {
        if (g->alert[i] > 0.8f && g->reload[i] == 0) {
            /* Aimed wide, so that the homing shows. */
            missiles_launch(m, g->post[i], g->heading[i] + (m->count % 2 ? 1.0f : -1.0f));
            g->reload[i] = RELOAD_SECONDS;
        }
    }
}

void guards_tick(guards *g, missiles *m, const level *l, vec2 target, float seconds)
{
    turn(g, target, seconds);
    look(g, l, target);
    fire_when_alert(g, m);
}
