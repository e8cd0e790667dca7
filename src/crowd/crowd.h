/* A crowd during one call.
 *
 * The agents are copied into the grid's order, so that neighbours are near in memory. Each stage
 * then writes only an agent's own results, from what earlier stages wrote. So no result depends on
 * the width of a register, or on how the agents are shared among threads.
 */
#ifndef SWT_CROWD_H
#define SWT_CROWD_H

#include "crowd/columns.h"
#include "grid/grid.h"
#include "maths/plane.h"

/* Stages take whole blocks of slots. The last is filled up with agents that meet nobody. */
enum { CROWD_BLOCK = 64 };
enum { USUAL_NEIGHBOURS = 10 };
/* In a step, an agent also meets this many large agents, who are the nearest by their rims. */
enum { LARGE_NEIGHBOURS = 3 };

/* What one agent reads of another comes in fours, which load as one. */
typedef struct disc {
    float x, y, radius;
    float inverse_mass; /* with its sign bit set if the agent is at rest */
} disc;

typedef struct motion {
    float velocity_x, velocity_y;
    float heading_x, heading_y; /* its wish at length 1, or zero if it wishes nothing */
} motion;

typedef struct errand {
    float goal_x, goal_y, goal_distance;
    /* From 0 if it went as it wished in the last step, to 1 if it got nowhere. Its sign bit is set
       if it is piled up behind agents that have arrived. */
    float held;
} errand;

/* On a 3D mesh, what tells an agent's floor from the others. */
typedef struct storey {
    float ground, height;   /* the second is the agent's own */
    float slope_x, slope_y; /* of the ground */
} storey;

typedef struct mesh_places {
    float *at[2], *ground;
    uint32_t *faces;
} mesh_places;

typedef struct crowd_call {
    swt_crowd options; /* on a 3D mesh, with `wish` and `goal` turned onto the ground plane */
    floats_out position[3], velocity[3], push[3], rest,
        avoiding[3]; /* the caller's, with up last */
    agent_column columns[COLUMN_COUNT];
    size_t count, block_count;
    size_t placed; /* the slots whose position is finite, which come first */
    bool is_step, settles, has_goals, has_layers, has_pushes;
    bool has_edges, has_floors; /* it has walls or a mesh; and a 3D mesh */
    float dt, fastest;
    float widest, widest_ordinary; /* radii. An agent that is wider than the second is large */
    grid_view grid; /* its `index` holds each slot's own number, so searches answer in slots */

    /* By slot. */
    const uint32_t *agent;
    disc *discs[2]; /* each stage that moves them reads one and writes the other */
    motion *motions;
    errand *errands;
    float *start[2];  /* where it begins the step, once it is out of any wall */
    float *chosen[2]; /* its velocity, before contacts and walls */
    float *pushes[2], *rests, *range;
    float *clearance; /* from walls, or less */
    uint32_t *start_faces;
    storey *storeys;
    mesh_places slid; /* where its last slide ended */
    uint32_t *large[LARGE_NEIGHBOURS];

    /* For each register of slots, `list_length` registers of neighbours, nearest first. A slot's
       own number means nobody. `ranks`, at the register's first slot, is how many there are. In a
       step, steering leaves only those that may touch. */
    uint32_t *neighbours;
    size_t list_length;
    uint8_t *ranks;

    /* By block. */
    uint64_t *awake; /* a bit for each slot */
    bool *is_skipped;

    /* By agent. */
    bool *is_blocked;
    mesh_places standing; /* NaN for one that takes no part */
} crowd_call;

INLINE floats_in as_input(floats_out values)
{
    return (floats_in){values.data, values.step};
}

/* One axis of where the agents are, as the grid takes them. */
INLINE floats_in places_of(const crowd_call *c, unsigned axis)
{
    return c->options.mesh ? (floats_in){c->standing.at[axis], 1} : as_input(c->position[axis]);
}

/* A column's values from `slot` to the end of its block. */
INLINE const float *floats_at(const crowd_call *c, crowd_column name, size_t slot)
{
    return (const float *)c->columns[name].by_slot + slot * c->columns[name].step;
}

INLINE const uint32_t *layers_at(const crowd_call *c, crowd_column name, size_t slot)
{
    return (const uint32_t *)c->columns[name].by_slot + slot * c->columns[name].step;
}

/* A bit for each slot of the block that has a place. */
INLINE uint64_t placed_in_block(const crowd_call *c, size_t first)
{
    return c->placed > first ? first_bits(c->placed - first) : 0;
}

/* What a block reads of the caller's columns, beyond those that are kept by slot. */
typedef struct gathered_block {
    float velocity[2][CROWD_BLOCK], radius[CROWD_BLOCK], inverse_mass[CROWD_BLOCK];
} gathered_block;

/* Walls that the slots of one block are heading for. With none, the normal is zero. */
typedef struct walls_ahead {
    float normal[2][CROWD_BLOCK], gap[CROWD_BLOCK];
} walls_ahead;

/* The stages, in order. Each takes the block that starts at slot `first`. */

typedef void crowd_gatherer(gathered_block *to, const crowd_call *c, size_t first);
DECLARE_ON_EVERY_BACKEND(crowd_gatherer, gather_block);

/* Finds the starts and the clearances. */
typedef void crowd_placer(const crowd_call *c, size_t first, const gathered_block *from);
DECLARE_ON_EVERY_BACKEND(crowd_placer, place_block);
/* Writes discs, motions, errands and ranges, and notes who is awake. */
DECLARE_ON_EVERY_BACKEND(crowd_placer, describe_block);

void swt_limit_searches(const crowd_call *c, size_t first);

/* Whether all of the block sleep, with nobody awake near them. */
bool swt_can_skip_block(const crowd_call *c, size_t first);
/* This one takes whole blocks, up to `end`. */
void swt_find_large_neighbours(const crowd_call *c, size_t first, size_t end);

typedef void crowd_looker(walls_ahead *ahead, const crowd_call *c, size_t first);
DECLARE_ON_EVERY_BACKEND(crowd_looker, look_for_walls);

/* Chooses velocities. A step writes where they lead to discs[1]. `ahead` may be NULL. */
typedef void crowd_steerer(const crowd_call *c, size_t first, const walls_ahead *ahead);
DECLARE_ON_EVERY_BACKEND(crowd_steerer, steer_block);
DECLARE_ON_EVERY_BACKEND(crowd_steerer, avoid_in_block);

/* One pass of contacts, from discs[from] to the other. */
typedef void crowd_parter(const crowd_call *c, size_t first, unsigned from);
DECLARE_ON_EVERY_BACKEND(crowd_parter, part_block);

typedef void crowd_slider(const crowd_call *c, size_t first, disc *moved);
DECLARE_ON_EVERY_BACKEND(crowd_slider, slide_block);

typedef void crowd_scatterer(const crowd_call *c, size_t first, const disc *moved);
DECLARE_ON_EVERY_BACKEND(crowd_scatterer, scatter_moves);
void swt_scatter_velocities(const crowd_call *c, size_t first);

/* These take the whole crowd. */

/* Checks the caller's columns. The first takes an output that must be given. */
void swt_take_moving_vector(swt_status *status, floats_out to[3], swt_vec_out given,
                            const crowd_call *c);
void swt_take_crowd_columns(swt_status *status, crowd_call *c);

/* Cleans each uniform column, and fills one block with it. */
typedef void crowd_filler(const crowd_call *c);
DECLARE_ON_EVERY_BACKEND(crowd_filler, fill_uniform_columns);

/* Of some agents: their top speeds, and those of their radii that are above 0 and up to a limit. */
typedef struct crowd_survey {
    float fastest, narrowest, widest;
    uint32_t radius_count;
    uint64_t radius_bits; /* summed */
} crowd_survey;

typedef crowd_survey crowd_surveyor(const crowd_call *c, size_t first, size_t end,
                                    float most_radius);
DECLARE_ON_EVERY_BACKEND(crowd_surveyor, survey_agents);

/* Fills the uniform columns, finds the fastest and the widest, and returns the size for the grid's
   cells. Call it in the host's float mode. */
float swt_survey_crowd(crowd_call *c, const swt_jobs *jobs);

void swt_list_blocked(const crowd_call *c, bool has_moved);

/* The range of a slot that is empty, or deep in a heap. */
#define DOES_NOT_SEARCH (-1.0f)
/* Two agents may touch within a step if their gap is at most this share of their top speeds. */
#define CONTACT_REACH 1.5f
/* Walls do not swerve, so agents need less warning of them: this share of the horizon. */
#define WALL_HORIZON 0.25f

#endif
