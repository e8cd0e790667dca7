/* Shortlists the targets that some observers might find, in slot order.
 *
 * A scout is given the box round the observers and a reach. It sifts the slots of the cells near
 * that box, a register at a time, and keeps those within reach of it and in a wanted team. A query
 * then runs one tight loop over what is left, however many rows that came from. So neither the
 * shape of the cells nor the targets of other teams cost it much.
 */
#ifndef SWT_GRID_SCOUT_H
#define SWT_GRID_SCOUT_H

#include "grid/search.h"
#include "grid/walk.h"
#include "maths/across.h"
#include "maths/vec.h"

enum { SHORTLIST = 256, BOOKMARKS = 64, TEAM_BLOCKS = 2048 };

/* A register of NaN positions follows the last. */
typedef struct shortlist {
    size_t count;
    float position[3][SHORTLIST + LANES];
    uint32_t index[SHORTLIST + LANES], teams[SHORTLIST + LANES];
} shortlist;

/* What a shortlist's `index` holds for the targets from `slot` on. Among walls that is their slots,
   by which rays find their positions again. */
INLINE int_lanes shortlist_names(const grid_view *grid, size_t slot, bool has_walls)
{
    return has_walls ? int_add(int_splat((uint32_t)slot), lane_numbers())
                     : int_load(grid->index + slot);
}

/* The teams that are known to be in each block of slots. They are read only when a scout asks. */
typedef struct team_blocks {
    unsigned shift; /* from a slot to its block */
    uint32_t seen[TEAM_BLOCKS];
    uint64_t is_complete[TEAM_BLOCKS / 64];
} team_blocks;

typedef struct scout {
    const search *among;
    float low[3], high[3], reach;
    uint32_t wanted;
    bool keeps_any_team, moves_bookmarks, is_started, is_done;
    size_t pieces_sifted;

    cell_box cells;
    int32_t next_z;
    uint32_t row, end_of_rows; /* in this plane */
    slot_run run;

    uint32_t row_marks[BOOKMARKS][2];
    slot_run run_marks[BOOKMARKS];
    team_blocks teams;
    shortlist found;
} scout;

void OF_BACKEND(open_scout)(scout *sc, const search *among);
void OF_BACKEND(fill_shortlist)(scout *sc);

/* Sends it out for the lanes that are `asking`, which have finite eyes. With no teams, `wanted`
   does not matter. */
INLINE void send_scout(scout *sc, vec eye, flags asking, float reach, uint32_t wanted)
{
    const lanes axis[3] = {eye.x, eye.y, eye.z};
    const unsigned axes = eye.has_z ? 3 : 2;
    UNROLL
    for (unsigned a = 0; a < axes; a++) {
        sc->low[a] = least_lane(pick(asking, axis[a], splat(INFINITY)));
        sc->high[a] = greatest_lane(pick(asking, axis[a], splat(-INFINITY)));
    }
    sc->reach = reach;
    sc->wanted = wanted;
    sc->moves_bookmarks = true;
    sc->is_started = false;
    sc->is_done = !any(asking);
    sc->pieces_sifted = 0;
}

INLINE bool next_shortlist(scout *sc)
{
    if (sc->is_done)
        return false;
    OF_BACKEND(fill_shortlist)(sc);
    return true;
}

#endif
