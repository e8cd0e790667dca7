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
            sc->last_cell = INT32_MAX;
            return true;
        }
        sc->row = first;
        sc->end_of_rows = end;
    }

    const uint32_t row = sc->row++;
    uint32_t *mark =
        &sc->slot_marks[((uint32_t)grid->cell[1][row] + 11 * (uint32_t)sc->next_z) % BOOKMARKS];
    *mark = first_slot_near(grid, row, box->low[0], *mark);
    sc->run = (slot_run){*mark, grid->row_start[row + 1]};
    sc->last_cell = box->high[0];
    return true;
}

/* From the box of the observers. It rounds to no more than the offset from any of them. */
INLINE lanes gap_from_observers(const scout *sc, lanes at, unsigned axis)
{
    return sub(at, clamped(at, splat(sc->low[axis]), splat(sc->high[axis])));
}

/* Returns the new length of the shortlist. */
INLINE size_t sift_run(scout *sc, const grid_view *grid, size_t count, bool has_z, bool has_teams)
{
    shortlist *to = &sc->found;
    const lanes reach_squared = splat(sc->reach * sc->reach);
    const uint32_t end = sc->run.end;
    uint32_t slot = sc->run.begin;
    while (slot < end && grid->cell[0][slot] <= sc->last_cell) {
        if (RARELY(count >= SHORTLIST)) {
            sc->slots_sifted += slot - sc->run.begin;
            sc->run.begin = slot;
            return count;
        }
        if (has_teams && !sc->keeps_any_team && !has_wanted_team(sc, slot >> sc->teams.shift)) {
            slot = ((slot >> sc->teams.shift) + 1) << sc->teams.shift;
            continue;
        }

        const vec at = {load(grid->position[0] + slot), load(grid->position[1] + slot),
                        has_z ? load(grid->position[2] + slot) : splat(0), has_z};
        const vec gap = {gap_from_observers(sc, at.x, 0), gap_from_observers(sc, at.y, 1),
                         gap_from_observers(sc, at.z, 2), has_z};
        unsigned kept = bits_of_flags(less_equal(squared(gap), reach_squared));
        kept &= (1u << (end - slot < LANES ? end - slot : LANES)) - 1;
        if (has_teams) {
            const bits_in bits = sc->among->teams;
            int_lanes teams = int_load_indexed(bits.data, bits.step, grid->index + slot);
            if (!sc->keeps_any_team)
                kept &= bits_of_flags(share_a_bit(teams, int_splat(sc->wanted)));
            int_store(to->teams + count, int_compressed(kept, teams));
        }
        store(to->position[0] + count, compressed(kept, at.x));
        store(to->position[1] + count, compressed(kept, at.y));
        if (has_z)
            store(to->position[2] + count, compressed(kept, at.z));
        int_store(to->index + count, int_compressed(kept, int_load(grid->index + slot)));
        count += count_lanes(kept);
        slot += LANES;
    }
    sc->slots_sifted += (slot < end ? slot : end) - sc->run.begin;
    sc->run.begin = end;
    return count;
}

INLINE void fill_shortlist(scout *restrict sc, bool has_z, bool has_teams)
{
    const grid_view grid = *sc->among->targets;
    if (USUALLY(!sc->is_started))
        start_scout(sc, has_z);
    size_t count = 0;
    while (count < SHORTLIST) {
        if (sc->run.begin == sc->run.end && !next_run_to_sift(sc, &grid)) {
            sc->is_done = true;
            break;
        }
        count = sift_run(sc, &grid, count, has_z, has_teams);
    }
    sc->found.count = count;
    store(sc->found.position[0] + count, splat(NAN));
}

void OF_BACKEND(fill_shortlist)(scout *sc)
{
    if (sc->among->has_teams)
        fill_shortlist(sc, sc->among->has_z, true);
    else if (sc->among->has_z)
        fill_shortlist(sc, true, false);
    else
        fill_shortlist(sc, false, false);
}
