/* The crowd pushes those at rest out of the way, but a push may only wedge one deeper in a gap, and
 * one that has arrived walks back. So those who stand just ahead of an agent in a deadlock walk off
 * by themselves, a few radii and each its own way.
 *
 * Some knots have no room for that, such as two wide agents that meet in a lane. So as a last
 * resort the one in the way leaves the crowd for a moment, and the other squeezes through it.
 *
 * One that holds its ground or is immovable does neither.
 */
#include "nav/clearing.h"

#include "crowd/rest.h"
#include "nav/plans.h"

/* It looks at every agent for this many of the stuck, in one step of the second many. */
enum { MOST_STUCK = 8, STEPS_BETWEEN = 32 };
/* Those within this many times the two radii are in the way, and go this many of their own. */
#define IN_THE_WAY 1.6f
#define ASIDE 6.0f
/* One that had arrived then pauses for the time of this many radii, as progress.c counts it. */
#define STAYS_ASIDE 60.0f
/* One that squeezes past has the time to go this many times the two radii. */
#define PASSING 2.5f

typedef struct stuck_agent {
    size_t agent;
    xy at, heading;
    float radius, height, speed;
} stuck_agent;

static void step_aside(const nav_call *c, unit *u, const stuck_agent *s, const mover *m)
{
    const uint32_t random = key_with(c->nav->step, m->agent);
    const float side = random & 1 ? 1.0f : -1.0f, onward = (float)(random >> 24) / 64 - 2;
    u->mark = xy_unit(xy_offset(xy_scaled(xy_left(s->heading), side), s->heading, onward));
    u->until_look = ASIDE * m->body;
    u->flags |= STEPS_ASIDE;
    u->rest = 0;
}

/* Those that go its way are a queue, which it must not jump. A chaser is stuck behind its ring. */
static bool may_pass(const nav_call *c, const stuck_agent *s, const unit *other, const mover *m)
{
    const unit *u = agent_at(c, s->agent);
    const bool is_under_way = has_somewhere_to_go(other) && !has_stopped(other);
    return is_at_last_resort(u) && !(u->flags & LETS_PASS) && !has_moving_goal(u) && s->speed > 0 &&
           (!is_under_way || xy_dot(xy_minus(other->aim, m->at), s->heading) < 0);
}

void swt_let_pass(const nav_call *c, unit *u, const mover *m, const mover *passer)
{
    if (value_at(c->mass, m->agent) == INFINITY || !(m->speed > 0))
        return;
    u->flags = (uint16_t)((u->flags & ~STEPS_ASIDE) | LETS_PASS);
    u->until_look = PASSING * (passer->radius + m->radius) / larger(passer->speed, m->speed / 4);
    c->rolls[IS_ABSENT][m->agent / 64] |= (uint64_t)1 << m->agent % 64;
}

static void ask_for_way(const nav_call *c, const stuck_agent *s, const mover *m)
{
    unit u;
    read_unit(&u, agent_at(c, m->agent));
    if (m->agent == s->agent || u.task.kind == HOLDS || u.state == SWT_ON_LINK ||
        value_at(c->mass, m->agent) == INFINITY || xy_dot(xy_minus(m->at, s->at), s->heading) < 0 ||
        fabsf(height_at(c, c->position, m->agent) - s->height) > c->nav->level.headroom)
        return;
    if (may_pass(c, s, &u, m)) {
        const mover passer = mover_at(c, s->agent);
        swt_let_pass(c, &u, m, &passer);
    } else if (u.rest >= STAYS && !(u.flags & LETS_PASS) &&
               (!has_somewhere_to_go(&u) || has_stopped(&u))) {
        step_aside(c, &u, s, m);
    }
    write_unit(agent_at(c, m->agent), &u);
}

void swt_clear_ways(const nav_call *c)
{
    if (c->nav->step % STEPS_BETWEEN != 0 || next_on_roll(c, IS_STUCK, 0) == c->count)
        return;
    stuck_agent stuck[MOST_STUCK];
    uint32_t count = 0, seen = 0;
    for (size_t agent = next_on_roll(c, IS_STUCK, 0); agent < c->count;
         agent = next_on_roll(c, IS_STUCK, agent + 1)) {
        /* A reservoir sample, so that each gets its turn. */
        const uint32_t kept =
            count < MOST_STUCK ? count++ : key_with(c->nav->step, agent) % (seen + 1);
        const unit *u = agent_at(c, agent);
        const xy at = xy_at(c->position, agent);
        if (kept < MOST_STUCK)
            stuck[kept] = (stuck_agent){agent,
                                        at,
                                        xy_unit(xy_minus(u->aim, at)),
                                        size_at(c->radius, agent),
                                        height_at(c, c->position, agent),
                                        size_at(c->max_speed, agent)};
        seen++;
    }
    for (size_t agent = 0; agent < c->count; agent++) {
        const mover m = mover_at(c, agent);
        for (const stuck_agent *s = stuck; s < stuck + count; s++) {
            const xy away = xy_minus(m.at, s->at);
            const float reach = IN_THE_WAY * (m.radius + s->radius);
            if (RARELY(xy_dot(away, away) < reach * reach) && m.speed > 0)
                ask_for_way(c, s, &m);
        }
    }
}

/* Its `mark` is the way that it steps, and `until_look` how far, or for how many seconds it lets
   another pass. */
xy swt_make_way(const nav_call *c, unit *u, const mover *m)
{
    if (u->flags & LETS_PASS) {
        u->until_look -= c->dt;
        u->flags &= (uint16_t) ~(u->until_look > 0 ? 0 : LETS_PASS);
        return (xy){0, 0};
    }
    u->until_look -= m->speed * c->dt;
    u->rest = 0;
    if (u->until_look > 0 && m->speed > 0)
        return xy_scaled(u->mark, m->speed);
    u->flags &= (uint16_t)~STEPS_ASIDE;
    u->flags |= has_stopped(u) && !has_moving_goal(u) ? HAS_GIVEN_UP : 0;
    u->waited = STAYS_ASIDE * m->body;
    return (xy){0, 0};
}

/* The crowd passes over an agent whose position is not finite. The real one waits in its wish. */
void swt_lift_absent(const nav_call *c)
{
    for (size_t agent = next_on_roll(c, IS_ABSENT, 0); agent < c->count;
         agent = next_on_roll(c, IS_ABSENT, agent + 1)) {
        c->wishes[0][agent] = value_at(c->position[0], agent);
        write_at(c->moved[0], agent, INFINITY);
        for (unsigned axis = 0; axis < 3; axis++)
            write_at(c->velocity[axis], agent, 0);
    }
}

void swt_restore_absent(const nav_call *c)
{
    for (size_t agent = next_on_roll(c, IS_ABSENT, 0); agent < c->count;
         agent = next_on_roll(c, IS_ABSENT, agent + 1))
        write_at(c->moved[0], agent, c->wishes[0][agent]);
}
