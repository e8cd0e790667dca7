/* The broad phase of a group of observers: lists the targets that any of them might find.
 *
 * It is given the box round the observers and a reach. It filters the slots of the cells near that
 * box, a register at a time, and keeps as candidates those within reach of it and in a wanted team.
 * Every target that an observer finds is a candidate, and candidates come in slot order. A query
 * then runs one tight loop over them, however many rows they came from, so neither the shape of the
 * cells nor the targets of other teams cost it much.
 */
#ifndef SWT_GRID_BROAD_PHASE_H
#define SWT_GRID_BROAD_PHASE_H

#include "grid/search/search.h"
#include "grid/walk.h"
#include "maths/across.h"
#include "maths/vec.h"

enum { MOST_CANDIDATES = 256, FINGERS = 64, TEAM_BLOCKS = 2048 };

/* A register of NaN positions follows the last. */
typedef struct candidate_list {
    size_t count;
    float position[3][MOST_CANDIDATES + LANES];
    uint32_t index[MOST_CANDIDATES + LANES], teams[MOST_CANDIDATES + LANES];
} candidate_list;

/* What a candidate list's `index` holds for the targets from `slot` on. Among walls that is their
   slots, by which rays find their positions again. */
INLINE int_lanes candidate_ids(const grid_view *grid, size_t slot, bool has_walls)
{
    return has_walls ? int_add(int_splat((uint32_t)slot), lane_numbers())
                     : int_load(grid->index + slot);
}

/* The teams that are known to be in each block of slots. They are read only when a broad phase
 * asks. */
typedef struct team_blocks {
    unsigned shift; /* from a slot to its block */
    uint32_t seen[TEAM_BLOCKS];
    uint64_t is_complete[TEAM_BLOCKS / 64];
} team_blocks;

typedef struct broad_phase {
    const search *among;
    float low[3], high[3], reach;
    uint32_t wanted;
    bool moves_fingers, is_started, is_done;
    size_t chunks_filtered;

    cell_box cells;
    int32_t next_z;
    uint32_t row, end_of_rows; /* in this plane */
    slot_run run;

    uint32_t row_fingers[FINGERS][2];
    slot_run run_fingers[FINGERS];
    team_blocks teams;
    candidate_list found;
} broad_phase;

void OF_BACKEND(open_broad_phase)(broad_phase *broad, const search *among);
void OF_BACKEND(list_candidates)(broad_phase *broad);

/* Starts it once `low` and `high` are set. */
INLINE void start_round_box(broad_phase *broad, float reach, uint32_t wanted)
{
    broad->reach = reach;
    broad->wanted = wanted;
    broad->moves_fingers = true;
    broad->is_started = broad->is_done = false;
    broad->chunks_filtered = 0;
}

/* Starts it for the lanes that are `asking`, which have finite eyes. With no teams, `wanted`
   does not matter. */
INLINE void start_broad_phase(broad_phase *broad, vec eye, flags asking, float reach,
                              uint32_t wanted)
{
    const lanes axis[3] = {eye.x, eye.y, eye.z};
    const unsigned axes = eye.has_z ? 3 : 2;
    UNROLL
    for (unsigned a = 0; a < axes; a++) {
        broad->low[a] = least_lane(pick(asking, axis[a], splat(INFINITY)));
        broad->high[a] = greatest_lane(pick(asking, axis[a], splat(-INFINITY)));
    }
    start_round_box(broad, reach, wanted);
    broad->is_done = !any(asking);
}

INLINE bool next_candidates(broad_phase *broad)
{
    if (broad->is_done)
        return false;
    OF_BACKEND(list_candidates)(broad);
    return true;
}

#endif
