#include "nav/tasks.h"

#include "routes/areas/plan.h"

/* An agent keeps to its way if its goal moves by less than this share of the distance to it. */
#define SMALL_MOVE 0.125f

void swt_begin_task(unit *u, const task *t, xy at)
{
    /* A game may give much the same order in every tick. */
    const bool keeps_way = has_somewhere_to_go(u) && t->kind < STOPS && u->leg != NO_BEND &&
                           u->leg != END_OF_ROUTE &&
                           xy_distance(u->task.goal, t->goal) + fabsf(u->task.height - t->height) <=
                               SMALL_MOVE * xy_distance(at, t->goal);
    u->task = t->kind == STOPS ? (task){.kind = NO_TASK} : *t;
    if (u->state != SWT_ON_LINK)
        u->state = has_somewhere_to_go(u) ? SWT_MOVING : SWT_IDLE;
    u->rest = 0;
    if (keeps_way) {
        u->flags &= (uint16_t) ~(HAS_GIVEN_UP | TRIES | STEPS_ASIDE | LETS_PASS);
        return;
    }
    u->aim = u->bend = t->goal;
    u->leg = NO_BEND;
    u->plan = u->wanted = 0;
    u->flags = 0;
    u->mark = at;
    u->until_look = u->waited = 0;
}

void swt_begin_next_task(const swt_nav *nav, unit *u, xy at)
{
    u->left = u->left > 0 ? u->left : u->round;
    const record *r = u->left > 0 ? record_at(nav, u->last, QUEUED_TASK) : NULL;
    for (uint32_t back = 1; r && back < u->left; back++)
        r = record_at(nav, r->queued.before, QUEUED_TASK);
    if (r)
        u->left--;
    else
        u->left = u->round = 0;
    swt_begin_task(u, r ? &r->queued.task : &(task){.kind = STOPS}, at);
}

static bool is_busy(const unit *u)
{
    return has_somewhere_to_go(u) && (!has_stopped(u) || has_moving_goal(u) || has_next_task(u));
}

uint64_t swt_records_for_task(const unit *u, uint32_t kind, bool is_queued)
{
    const bool waits = is_queued && is_busy(u);
    if (waits && (u->left > UINT16_MAX - 2 || u->round == UINT16_MAX))
        return UINT32_MAX;
    return kind == PATROLS && !(waits && u->round > 0) ? 2 : waits;
}

static void append(swt_nav *nav, unit *u, const task *t)
{
    record *r = swt_take_record(nav, QUEUED_TASK, t->goal);
    r->queued.task = *t;
    r->queued.before = u->last;
    u->last = r->handle;
}

/* A patrol comes back to where its agent is, or to the end of the moves that it has been given. */
static task start_of_patrol(const swt_nav *nav, const unit *u, const task *t, bool waits, site at)
{
    const record *last = u->left > 0 ? record_at(nav, u->last, QUEUED_TASK) : NULL;
    const task *before = last ? &last->queued.task : &u->task;
    if (waits && before->kind <= PATROLS)
        return *before;
    task back = *t;
    back.goal = xy_is_finite(at.at) ? at.at : t->goal;
    back.height = at.height;
    back.style &= MARCHES;
    return back;
}

/* An order that is given again leaves an agent as it is, unless that has given up. */
static bool is_repeat(const unit *u, const task *t)
{
    const task *own = &u->task;
    return has_somewhere_to_go(u) && own->kind == t->kind &&
           own->style % POURS == t->style % POURS && range_of(own) == range_of(t) &&
           own->link == t->link && !(u->flags & HAS_GIVEN_UP) &&
           (has_moving_goal(u) || (xy_is_same(own->goal, t->goal) && own->height == t->height));
}

void swt_give_task(swt_nav *nav, unit *u, const task *t, bool is_queued, site at)
{
    const bool waits = is_queued && is_busy(u);
    if (!waits)
        u->left = u->round = 0;
    if (t->kind == PATROLS && u->round == 0) {
        const task back = start_of_patrol(nav, u, t, waits, at);
        append(nav, u, &back);
        u->round = 1;
        u->left = (uint16_t)(u->left + (u->left > 0));
    }
    if (waits || t->kind == PATROLS) {
        append(nav, u, t);
        u->round = (uint16_t)(t->kind == PATROLS ? u->round + 1 : 0);
        u->left = (uint16_t)(u->left + waits);
    }
    if (!waits && !is_repeat(u, t))
        swt_begin_task(u, t, at.at);
}
