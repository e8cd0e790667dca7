/* What a swt_agent holds.
 *
 * It lies in the caller's memory, and so may be anything. Its words add up to SEAL if a call wrote
 * it, and any other counts as idle. One that is merely old names plans and records that may have
 * gone, so each of those is checked when it is used.
 */
#ifndef SWT_UNIT_H
#define SWT_UNIT_H

#include "routes/areas/ground.h"
#include "swarmtick/nav.h"

/* A task's kind is that of its order plus one, so that a zeroed agent has none. */
enum { NO_TASK, MOVES, PATROLS, CHASES, FOLLOWS, STOPS, HOLDS };

/* Task styles. */
enum {
    GATHERS = 1,     /* its group shares the goal */
    HAS_SLOT = 2,    /* the goal is its own place in a formation */
    MARCHES = 4,     /* it keeps pace with its group */
    TRADES_SLOT = 8, /* any other slot of its formation would do */
    POURS = 16,      /* it gathers as pouring.c says */
    ONE_DEPTH = 32,  /* the bits from here up count how much of its overshoot is straight ahead */
    MOST_DEPTH = 7,
};

/* One agent's part of one order. */
typedef struct task {
    xy goal;
    float height; /* of the goal */
    union {
        float range;
        float overshoot; /* in its place, if it pours */
    };
    float spread;   /* half the width of its group */
    uint32_t link;  /* the record of the agent that it chases, or of its formation */
    int8_t lane[2]; /* where in its group it stood, from -1 to 1 in LANE_STEPS */
    uint8_t kind, style;
} task;

#define LANE_STEPS 127.0f

/* Flags. */
enum {
    IS_ANSWERED = 1,   /* the plan that it wants has been made */
    WANTS_DETOUR = 2,  /* that plan keeps out of the jam at its bend */
    WANTS_SIZE = 4,    /* the level is not prepared for its size */
    FALLS_SHORT = 8,   /* its route ends short of its goal */
    IS_IN_RANK = 16,   /* it can keep its place in a march */
    IS_SQUEEZED = 32,  /* its next bend has no room for its whole group */
    IS_POURING = 32,   /* on its last leg, which has no bend: it has chosen where to stop */
    HAS_GIVEN_UP = 64, /* it has arrived, and no longer walks back when it is pushed away */
    IS_IN_RANGE = 128,
    IS_LEAVING_JAM = 256, /* it has taken a detour, and has not yet rounded a wall on it */
    IS_IN_DEADLOCK = 512, /* the jam that it is in does not drain */
    IS_BACKING_OFF = 1024,
    ONE_TRY = 2048,
    TRIES = 7 * ONE_TRY, /* counts its tries to back off, or once it has stopped, to get back */
    STEPS_ASIDE = 16384, /* for one who is stuck behind it */
    LETS_PASS = 32768,   /* that one squeezes past it, and meanwhile nobody meets it */
};

typedef struct unit {
    uint32_t state, seal;
    task task;

    /* Its way. It heads for `aim`, which is beside `bend` if it gives that a berth. */
    xy aim, bend;
    uint32_t beyond;  /* the area that its route goes on from */
    uint32_t plan;    /* the handle of the plan that it follows, or 0 */
    uint32_t wanted;  /* the key of the plan that it waits for, or 0 */
    float until_look; /* the distance that it may go before it looks at its way again */
    uint16_t flags;
    uint8_t leg;           /* a bend_kind: NO_BEND until it has a way */
    uint8_t level_version; /* when it last heeded a change to the level */

    float rest; /* as in swt_crowd */
    /* On its way, it has wished to go this far since it was at `mark`, which it leaves behind as it
       gets on. Once it has stopped, see progress.c. */
    float waited;
    xy mark;

    uint32_t beacon; /* the record by which chasers find it */
    /* Its queue is the `left` records up to `last`. A patrol then goes round the last `round`. */
    uint32_t last;
    uint16_t left, round;

    uint32_t footing; /* as crowd/footing.h has it. The crowd writes it, so it is not sealed */
} unit;

_Static_assert(sizeof(unit) == sizeof(swt_agent), "a unit fills its agent");

#define SEAL 0x5EA1ED5Bu

/* It adds them in pairs, and the seal is the high half of the first. */
INLINE uint32_t sum_of_words(const void *agent)
{
    uint32_t odd;
    memcpy(&odd, (const char *)agent + sizeof(unit) - 8, sizeof odd);
    uint64_t sum = odd;
    UNROLL_FULLY
    for (size_t i = 0; i < sizeof(unit) - 8; i += 8) {
        uint64_t pair;
        memcpy(&pair, (const char *)agent + i, sizeof pair);
        sum += pair;
    }
    return (uint32_t)(sum + (sum >> 32));
}

INLINE bool is_sealed(const void *agent)
{
    return sum_of_words(agent) == SEAL;
}

INLINE void read_unit(unit *u, const void *agent)
{
    if (is_sealed(agent))
        memcpy(u, agent, sizeof *u);
    else
        memset(u, 0, sizeof *u);
}

INLINE void seal_unit(unit *u)
{
    u->seal += SEAL - sum_of_words(u);
}

INLINE void write_unit(void *agent, unit *u)
{
    seal_unit(u);
    memcpy(agent, u, sizeof *u);
}

INLINE bool has_somewhere_to_go(const unit *u)
{
    return u->task.kind >= MOVES && u->task.kind <= FOLLOWS;
}

INLINE bool has_moving_goal(const unit *u)
{
    return u->task.kind == CHASES || u->task.kind == FOLLOWS;
}

INLINE bool has_next_task(const unit *u)
{
    return u->left > 0 || u->round > 0;
}

INLINE bool has_stopped(const unit *u)
{
    return u->state == SWT_ARRIVED || u->state == SWT_UNREACHABLE;
}

/* Of one that is under way: it has backed off twice, to no avail. */
INLINE bool is_at_last_resort(const unit *u)
{
    return (u->flags & TRIES) >= 2 * ONE_TRY;
}

/* Positive while it gets on at under a quarter of the speed that it wishes. */
INLINE float way_lost(const unit *u, xy at)
{
    return u->waited - 4 * xy_distance(at, u->mark);
}

INLINE float range_of(const task *t)
{
    return t->style & POURS ? 0 : t->range;
}

/* The way that it may lose in the queue of its own group, at a gate that is open. */
INLINE float longest_queue(const unit *u, float body)
{
    return lesser(u->task.spread * u->task.spread / body, 2000 * body);
}

INLINE site goal_of(const unit *u)
{
    return (site){u->task.goal, u->task.height, NO_FACE};
}

/* Its offset from the middle of its group. */
INLINE xy lane_of(const unit *u)
{
    return xy_scaled((xy){u->task.lane[0], u->task.lane[1]}, u->task.spread / LANE_STEPS);
}

#endif
