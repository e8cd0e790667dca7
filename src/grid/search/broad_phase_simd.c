/* The broad phase's three steps: find the run of slots in each row, cut the runs into chunks of one
   register, and filter the chunks into the candidate list. broad_phase.h has its promise. */
#include "grid/search/broad_phase.h"

#include "grid/search/fingers.h"

/* Filtering this many slots costs about as much as finding a run in a row. */
enum { SHORT_ROW = 3 * LANES };

void OF_BACKEND(open_broad_phase)(broad_phase *broad, const search *among)
{
    memset(broad, 0, offsetof(broad_phase, teams));
    broad->among = among;
    broad->found.count = 0;
    if (!among->has_teams)
        return;
    const uint32_t count = among->targets->count;
    for (broad->teams.shift = 5; count >> broad->teams.shift >= TEAM_BLOCKS;)
        broad->teams.shift++;
    memset(broad->teams.seen, 0, ((count >> broad->teams.shift) + 1) * sizeof *broad->teams.seen);
    memset(broad->teams.is_complete, 0, sizeof broad->teams.is_complete);
}

/* Reads a block only as far as the first wanted target, so a melee pays next to nothing. */
static NOINLINE void read_teams(broad_phase *broad, uint32_t block)
{
    const search *s = broad->among;
    const uint32_t first = block << broad->teams.shift, left = s->targets->count - first;
    const uint32_t count = left >> broad->teams.shift ? 1u << broad->teams.shift : left;
    uint32_t seen = broad->teams.seen[block], i = 0;
    while (i < count && !(seen & broad->wanted))
        seen |= bits_at(s->teams, s->targets->index[first + i++]);
    broad->teams.seen[block] = seen;
    broad->teams.is_complete[block / 64] |= (uint64_t)(i == count) << block % 64;
}

INLINE bool has_wanted_team(broad_phase *broad, uint32_t block)
{
    const team_blocks *t = &broad->teams;
    if (!(t->seen[block] & broad->wanted) && !(t->is_complete[block / 64] >> block % 64 & 1))
        read_teams(broad, block);
    return t->seen[block] & broad->wanted;
}

INLINE void find_cells(broad_phase *broad, bool has_z)
{
    const float reach = broad->reach * REACH_FACTOR + REACH_EXTRA;
    const float low[3] = {broad->low[0] - reach, broad->low[1] - reach, broad->low[2] - reach};
    const float high[3] = {broad->high[0] + reach, broad->high[1] + reach, broad->high[2] + reach};
    broad->cells = cells_between(broad->among->targets, low, high, has_z);
    broad->next_z = broad->cells.low[2];
    broad->row = broad->end_of_rows = 0;
    broad->run = (slot_run){0, 0};
    broad->is_started = true;
}

/* Returns false after the last. */
INLINE bool next_run_to_filter(broad_phase *broad, const grid_view *grid)
{
    const cell_box *box = &broad->cells;
    while (broad->row == broad->end_of_rows) {
        const int32_t z = broad->next_z;
        if (z > box->high[2])
            return false;
        uint32_t *fingers = broad->row_fingers[(uint32_t)z % FINGERS];
        const uint32_t first = first_row_near(grid, row_key(z, box->low[1]), &fingers[0]);
        if (first == grid->row_count)
            return false;
        broad->next_z = grid->cell[2][first];
        if (broad->next_z != z)
            continue;
        broad->next_z++;

        /* Where cells are small, a plane's rows hold few agents each, and go as one run. */
        const uint32_t end = first_row_near(grid, row_key(z, box->high[1] + 1), &fingers[1]);
        const slot_run whole = {grid->row_start[first], grid->row_start[end]};
        if (whole.end - whole.begin <= (uint64_t)SHORT_ROW * (end - first)) {
            broad->run = whole;
            return true;
        }
        broad->row = first;
        broad->end_of_rows = end;
    }

    const uint32_t row = broad->row++;
    if (has_fine_columns(grid)) {
        broad->run = run_in_row(grid, row, box->low[0], box->high[0]);
        return true;
    }
    slot_run *finger =
        &broad
             ->run_fingers[((uint32_t)grid->cell[1][row] + 11 * (uint32_t)broad->next_z) % FINGERS];
    const uint32_t begin = grid->row_start[row], end = grid->row_start[row + 1];
    const uint32_t first = first_slot_near(grid->cell[0], begin, end, box->low[0], finger->begin);
    const uint32_t past = first_slot_near(grid->cell[0], begin, end, box->high[0] + 1, finger->end);
    broad->run = (slot_run){first, past};
    if (broad->moves_fingers)
        *finger = (slot_run){first, past};
    return true;
}

/* Runs, cut into chunks that each fill a register at most. Filtering these in one loop spares a
   mispredicted branch at the end of every row. */
typedef struct chunks {
    size_t count;
    uint32_t first[MOST_CANDIDATES / LANES + LANES], end_of_run[MOST_CANDIDATES / LANES + LANES];
} chunks;

/* Returns where it stopped. */
INLINE uint32_t cut_run(chunks *to, size_t most, slot_run run)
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
   those that follow, or as much of it as one candidate list can take. */
INLINE slot_run wanted_stretch(broad_phase *broad, slot_run run)
{
    const unsigned shift = broad->teams.shift;
    while (run.begin < run.end && !has_wanted_team(broad, run.begin >> shift))
        run.begin = ((run.begin >> shift) + 1) << shift;
    uint32_t end = run.begin;
    while (end < run.end && end - run.begin < MOST_CANDIDATES &&
           has_wanted_team(broad, end >> shift))
        end = ((end >> shift) + 1) << shift;
    return (slot_run){run.begin < run.end ? run.begin : run.end, end < run.end ? end : run.end};
}

INLINE void list_chunks(broad_phase *broad, const grid_view *grid, chunks *to, size_t most,
                        bool by_team)
{
    to->count = 0;
    while (to->count < most) {
        if (broad->run.begin == broad->run.end && !next_run_to_filter(broad, grid)) {
            broad->is_done = true;
            break;
        }
        broad->run.begin =
            cut_run(to, most, by_team ? wanted_stretch(broad, broad->run) : broad->run);
    }
    broad->chunks_filtered += to->count;
}

INLINE vec targets_at(const grid_view *grid, size_t slot, bool has_z)
{
    return (vec){load(grid->position[0] + slot), load(grid->position[1] + slot),
                 has_z ? load(grid->position[2] + slot) : splat(0), has_z};
}

/* Returns the new length of the candidate list. It tests all the chunks before it compacts any:
   where a store goes would otherwise wait for a whole test, and hold up the loads of the next. */
INLINE size_t filter_chunks(broad_phase *broad, const grid_view *grid, const chunks *from,
                            size_t count, bool has_z, bool has_teams, bool has_walls)
{
    const lanes reach_squared = splat(broad->reach * broad->reach);
    const vec low = {splat(broad->low[0]), splat(broad->low[1]), splat(broad->low[2]), has_z};
    const vec high = {splat(broad->high[0]), splat(broad->high[1]), splat(broad->high[2]), has_z};
    unsigned passed[MOST_CANDIDATES / LANES];
    int_lanes teams[MOST_CANDIDATES / LANES];
    for (size_t c = 0; c < from->count; c++) {
        const size_t slot = from->first[c];
        const vec at = targets_at(grid, slot, has_z);
        /* This rounds to no more than the offset from any of the observers. */
        const vec gap = minus(at, (vec){clamped(at.x, low.x, high.x), clamped(at.y, low.y, high.y),
                                        clamped(at.z, low.z, high.z), has_z});
        flags keeps =
            both(less_equal(squared(gap), reach_squared),
                 int_less(lane_numbers(), int_splat(from->end_of_run[c] - (uint32_t)slot)));
        if (has_teams) {
            const bits_in all = broad->among->teams;
            teams[c] = int_load_indexed(all.data, all.step, grid->index + slot);
            keeps = both(keeps, share_a_bit(teams[c], int_splat(broad->wanted)));
        }
        passed[c] = bits_of_flags(keeps);
    }

    candidate_list *to = &broad->found;
    for (size_t c = 0; c < from->count; c++) {
        const unsigned kept = passed[c];
        const vec at = targets_at(grid, from->first[c], has_z);
        const int_lanes ids = candidate_ids(grid, from->first[c], has_walls);
        store(to->position[0] + count, compressed(kept, at.x));
        store(to->position[1] + count, compressed(kept, at.y));
        if (has_z)
            store(to->position[2] + count, compressed(kept, at.z));
        if (has_teams)
            int_store(to->teams + count, int_compressed(kept, teams[c]));
        int_store(to->index + count, int_compressed(kept, ids));
        count += count_lanes(kept);
    }
    return count;
}

INLINE void list_candidates(broad_phase *restrict broad, bool has_z, bool has_teams, bool has_walls)
{
    const grid_view grid = *broad->among->targets;
    if (USUALLY(!broad->is_started))
        find_cells(broad, has_z);
    size_t count = 0;
    do {
        chunks next;
        list_chunks(broad, &grid, &next, (MOST_CANDIDATES - count) / LANES, has_teams);
        count = filter_chunks(broad, &grid, &next, count, has_z, has_teams, has_walls);
    } while (!broad->is_done && count < MOST_CANDIDATES * 3 / 4);
    broad->found.count = count;
    store(broad->found.position[0] + count, splat(NAN));
}

static NOINLINE void list_candidates_among_walls(broad_phase *broad)
{
    list_candidates(broad, broad->among->has_z, broad->among->has_teams, true);
}

void OF_BACKEND(list_candidates)(broad_phase *broad)
{
    if (RARELY(broad->among->has_walls))
        list_candidates_among_walls(broad);
    else if (broad->among->has_teams)
        list_candidates(broad, broad->among->has_z, true, false);
    else if (broad->among->has_z)
        list_candidates(broad, true, false, false);
    else
        list_candidates(broad, false, false, false);
}
