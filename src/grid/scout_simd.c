#include "grid/scout.h"

#include "grid/bookmarks.h"

/* Sifting this many slots costs about as much as finding a run in a row. */
enum { SHORT_ROW = 3 * LANES };

void OF_BACKEND(open_scout)(scout *sc, const search *among)
{
    memset(sc, 0, offsetof(scout, teams));
    sc->among = among;
    if (!among->has_teams)
        return;
    const uint32_t count = among->targets->count;
    for (sc->teams.shift = 5; count >> sc->teams.shift >= TEAM_BLOCKS;)
        sc->teams.shift++;
    memset(sc->teams.seen, 0, ((count >> sc->teams.shift) + 1) * sizeof *sc->teams.seen);
    memset(sc->teams.is_complete, 0, sizeof sc->teams.is_complete);
}

/* Reads a block only as far as the first wanted target, so a melee pays next to nothing. */
static NOINLINE void read_teams(scout *sc, uint32_t block)
{
    const search *s = sc->among;
    const uint32_t first = block << sc->teams.shift, left = s->targets->count - first;
    const uint32_t count = left >> sc->teams.shift ? 1u << sc->teams.shift : left;
    uint32_t seen = sc->teams.seen[block], i = 0;
    while (i < count && !(seen & sc->wanted))
        seen |= bits_at(s->teams, s->targets->index[first + i++]);
    sc->teams.seen[block] = seen;
    sc->teams.is_complete[block / 64] |= (uint64_t)(i == count) << block % 64;
}

INLINE bool has_wanted_team(scout *sc, uint32_t block)
{
    const team_blocks *t = &sc->teams;
    if (!(t->seen[block] & sc->wanted) && !(t->is_complete[block / 64] >> block % 64 & 1))
        read_teams(sc, block);
    return t->seen[block] & sc->wanted;
}

INLINE void start_scout(scout *sc, bool has_z)
{
    const float reach = sc->reach * REACH_FACTOR + REACH_EXTRA;
    const float low[3] = {sc->low[0] - reach, sc->low[1] - reach, sc->low[2] - reach};
    const float high[3] = {sc->high[0] + reach, sc->high[1] + reach, sc->high[2] + reach};
    sc->cells = cells_between(sc->among->targets, low, high, has_z);
    sc->next_z = sc->cells.low[2];
    sc->row = sc->end_of_rows = 0;
    sc->run = (slot_run){0, 0};
    sc->is_started = true;
}

/* Returns false after the last. */
INLINE bool next_run_to_sift(scout *sc, const grid_view *grid)
{
    const cell_box *box = &sc->cells;
    while (sc->row == sc->end_of_rows) {
        const int32_t z = sc->next_z;
        if (z > box->high[2])
            return false;
        uint32_t *marks = sc->row_marks[(uint32_t)z % BOOKMARKS];
        const uint32_t first = first_row_near(grid, row_key(z, box->low[1]), &marks[0]);
        if (first == grid->row_count)
            return false;
        sc->next_z = grid->cell[2][first];
        if (sc->next_z != z)
            continue;
        sc->next_z++;

        /* Where cells are small, a plane's rows hold few agents each, and go as one run. */
        const uint32_t end = first_row_near(grid, row_key(z, box->high[1] + 1), &marks[1]);
        const slot_run whole = {grid->row_start[first], grid->row_start[end]};
        if (whole.end - whole.begin <= (uint64_t)SHORT_ROW * (end - first)) {
            sc->run = whole;
            return true;
        }
        sc->row = first;
        sc->end_of_rows = end;
    }

    const uint32_t row = sc->row++;
    slot_run *mark =
        &sc->run_marks[((uint32_t)grid->cell[1][row] + 11 * (uint32_t)sc->next_z) % BOOKMARKS];
    const uint32_t begin = grid->row_start[row], end = grid->row_start[row + 1];
    const uint32_t first = first_slot_near(grid->cell[0], begin, end, box->low[0], mark->begin);
    const uint32_t past = first_slot_near(grid->cell[0], begin, end, box->high[0] + 1, mark->end);
    sc->run = (slot_run){first, past};
    if (sc->moves_bookmarks)
        *mark = (slot_run){first, past};
    return true;
}

/* Runs, cut into pieces that each fill a register at most. Sifting these in one loop spares a
   mispredicted branch at the end of every row. */
typedef struct pieces {
    size_t count;
    uint32_t first[SHORTLIST / LANES + LANES], end_of_run[SHORTLIST / LANES + LANES];
} pieces;

/* Returns where it stopped. */
INLINE uint32_t cut_run(pieces *to, size_t most, slot_run run)
{
    const int_lanes steps = to_int(mul(from_int(lane_numbers()), splat(LANES)));
    size_t count = (run.end - run.begin + LANES - 1) / LANES, i = 0;
    count = count < most - to->count ? count : most - to->count;
    do {
        int_store(to->first + to->count + i,
                  int_add(int_splat(run.begin + (uint32_t)i * LANES), steps));
        int_store(to->end_of_run + to->count + i, int_splat(run.end));
    } while ((i += LANES) < count);
    to->count += count;
    const uint32_t stop = run.begin + (uint32_t)count * LANES;
    return stop < run.end ? stop : run.end;
}

/* Drops the blocks at the start of the run that hold no wanted team, and returns the stretch of
   those that follow, or as much of it as one shortlist can take. */
INLINE slot_run wanted_stretch(scout *sc, slot_run run)
{
    const unsigned shift = sc->teams.shift;
    while (run.begin < run.end && !has_wanted_team(sc, run.begin >> shift))
        run.begin = ((run.begin >> shift) + 1) << shift;
    uint32_t end = run.begin;
    while (end < run.end && end - run.begin < SHORTLIST && has_wanted_team(sc, end >> shift))
        end = ((end >> shift) + 1) << shift;
    return (slot_run){run.begin < run.end ? run.begin : run.end, end < run.end ? end : run.end};
}

INLINE void list_pieces(scout *sc, const grid_view *grid, pieces *to, size_t most, bool by_team)
{
    to->count = 0;
    while (to->count < most) {
        if (sc->run.begin == sc->run.end && !next_run_to_sift(sc, grid)) {
            sc->is_done = true;
            break;
        }
        sc->run.begin = cut_run(to, most, by_team ? wanted_stretch(sc, sc->run) : sc->run);
    }
    sc->pieces_sifted += to->count;
}

/* Returns the new length of the shortlist. */
INLINE size_t sift(scout *sc, const grid_view *grid, const pieces *from, size_t count, bool has_z,
                   bool has_teams, bool has_walls)
{
    shortlist *to = &sc->found;
    const lanes reach_squared = splat(sc->reach * sc->reach);
    const vec low = {splat(sc->low[0]), splat(sc->low[1]), splat(sc->low[2]), has_z};
    const vec high = {splat(sc->high[0]), splat(sc->high[1]), splat(sc->high[2]), has_z};
    for (size_t p = 0; p < from->count; p++) {
        const size_t slot = from->first[p];
        const vec at = {load(grid->position[0] + slot), load(grid->position[1] + slot),
                        has_z ? load(grid->position[2] + slot) : splat(0), has_z};
        /* This rounds to no more than the offset from any of the observers. */
        const vec gap = minus(at, (vec){clamped(at.x, low.x, high.x), clamped(at.y, low.y, high.y),
                                        clamped(at.z, low.z, high.z), has_z});
        flags keeps =
            both(less_equal(squared(gap), reach_squared),
                 int_less(lane_numbers(), int_splat(from->end_of_run[p] - (uint32_t)slot)));
        int_lanes teams = int_splat(0);
        if (has_teams) {
            teams =
                int_load_indexed(sc->among->teams.data, sc->among->teams.step, grid->index + slot);
            if (!sc->keeps_any_team)
                keeps = both(keeps, share_a_bit(teams, int_splat(sc->wanted)));
        }

        const unsigned kept = bits_of_flags(keeps);
        store(to->position[0] + count, compressed(kept, at.x));
        store(to->position[1] + count, compressed(kept, at.y));
        if (has_z)
            store(to->position[2] + count, compressed(kept, at.z));
        if (has_teams)
            int_store(to->teams + count, int_compressed(kept, teams));
        int_store(to->index + count, int_compressed(kept, shortlist_names(grid, slot, has_walls)));
        count += count_lanes(kept);
    }
    return count;
}

INLINE void fill_shortlist(scout *restrict sc, bool has_z, bool has_teams, bool has_walls)
{
    const grid_view grid = *sc->among->targets;
    if (USUALLY(!sc->is_started))
        start_scout(sc, has_z);
    size_t count = 0;
    do {
        pieces next;
        list_pieces(sc, &grid, &next, (SHORTLIST - count) / LANES,
                    has_teams && !sc->keeps_any_team);
        count = sift(sc, &grid, &next, count, has_z, has_teams, has_walls);
    } while (!sc->is_done && count < SHORTLIST * 3 / 4);
    sc->found.count = count;
    store(sc->found.position[0] + count, splat(NAN));
}

static NOINLINE void fill_shortlist_among_walls(scout *sc)
{
    fill_shortlist(sc, sc->among->has_z, sc->among->has_teams, true);
}

void OF_BACKEND(fill_shortlist)(scout *sc)
{
    if (RARELY(sc->among->has_walls))
        fill_shortlist_among_walls(sc);
    else if (sc->among->has_teams)
        fill_shortlist(sc, sc->among->has_z, true, false);
    else if (sc->among->has_z)
        fill_shortlist(sc, true, false, false);
    else
        fill_shortlist(sc, false, false, false);
}
