/* A stable radix sort of the agents by cell, with every pass spread over the parts.
 *
 * The bits in which cells differ are packed into a key. After its first digit, the rest of the key
 * travels in one word with the agent's index, so every pass reads in order. Most worlds need one
 * key and two passes. A wider one takes a round of passes for each key, from x to z.
 */
#include "grid/build/blocks.h"

enum { MOST_DIGIT_BITS = 11, SCATTERED_AT_ONCE = 8 };
_Static_assert(2 << MOST_DIGIT_BITS <= LEAST_BUILD_PART, "the counters must fit in one array");

typedef struct sort_pass {
    const grid_build *build;
    const key_layout *key;
    const uint32_t *order; /* from the round before, or NULL */
    uint32_t *from, *to;
    uint32_t *counters; /* a row of `digits` for each part, then one of where each digit starts */
    uint32_t digits;
    unsigned shift, width; /* of the digit in a word of `from` */
    unsigned agent_bits;
    uint32_t kept; /* the bits of a word that go on to `to` */
} sort_pass;

typedef struct measuring {
    const grid_build *build;
    cell_box spans[MOST_BUILD_PARTS];
} measuring;

static void widen(cell_box *span, const cell_box *more)
{
    for (unsigned a = 0; a < 3; a++) {
        span->low[a] = more->low[a] < span->low[a] ? more->low[a] : span->low[a];
        span->high[a] = more->high[a] > span->high[a] ? more->high[a] : span->high[a];
    }
}

static void measure_part(void *work, uint32_t part)
{
    static span_measurer *const measure[] = ON_EVERY_BACKEND(measure_span);
    measuring *m = work;
    cell_box span = {{INT32_MAX, INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN, INT32_MIN}};
    agent_block block;
    for (open_blocks(&block, m->build, part); next_block(&block);) {
        const grid_view view = read_block(&block, m->build, NULL);
        measure[m->build->simd](&span, &view);
    }
    m->spans[part] = span;
}

static NOINLINE cell_box span_of_cells(const grid_build *build)
{
    measuring m;
    m.build = build;
    swt_run_parts(build->jobs, measure_part, &m, build->part_count);
    for (uint32_t part = 1; part < build->part_count; part++)
        widen(&m.spans[0], &m.spans[part]);
    return m.spans[0];
}

INLINE uint32_t *counters_of(const sort_pass *pass, uint32_t part)
{
    return pass->counters + (size_t)part * pass->digits;
}

/* A round keeps the order that it began with here, since it overwrites the index. */
INLINE uint32_t *order_kept(const sort_pass *pass)
{
    return (uint32_t *)pass->build->grid.cell[0];
}

INLINE uint32_t digit_of(const sort_pass *pass, uint32_t word)
{
    return word >> pass->shift & (pass->digits - 1);
}

/* Also counts the first digit. */
static void make_keys(void *work, uint32_t part)
{
    static key_packer *const pack[] = ON_EVERY_BACKEND(pack_keys);
    const sort_pass pass = *(const sort_pass *)work;
    uint32_t *counters = memset(counters_of(&pass, part), 0, pass.digits * sizeof *counters);
    agent_block block;
    for (open_blocks(&block, pass.build, part); next_block(&block);) {
        const grid_view view = read_block(&block, pass.build, pass.order);
        const size_t first = block.first, count = block.count;
        uint32_t *keys = pass.from + first;
        pack[pass.build->simd](keys, &view, pass.key);
        if (pass.order)
            memcpy(order_kept(&pass) + first, pass.order + first, count * sizeof *pass.order);
        UNROLL
        for (size_t i = 0; i < count; i++)
            counters[keys[i] & (pass.digits - 1)]++;
    }
}

static void count_digits(void *work, uint32_t part)
{
    const sort_pass pass = *(const sort_pass *)work;
    uint32_t *counters = memset(counters_of(&pass, part), 0, pass.digits * sizeof *counters);
    const size_t first = first_of_part(pass.build, part), end = first_of_part(pass.build, part + 1);
    UNROLL
    for (size_t i = first; i < end; i++)
        counters[digit_of(&pass, pass.from[i])]++;
}

/* Leaves in each part's counter how many the parts before it have of that digit. */
static void add_up_counters(const sort_pass *pass)
{
    const uint32_t digits = pass->digits, part_count = pass->build->part_count;
    uint32_t *restrict totals = counters_of(pass, part_count);
    memset(totals, 0, digits * sizeof *totals);
    for (uint32_t part = 0; part < part_count; part++) {
        uint32_t *restrict counters = counters_of(pass, part);
        for (size_t digit = 0; digit < digits; digit++) {
            uint32_t before = totals[digit];
            totals[digit] += counters[digit];
            counters[digit] = before;
        }
    }
    for (uint32_t digit = 0, start = 0; digit < digits; digit++) {
        uint32_t agents = totals[digit];
        totals[digit] = start;
        start += agents;
    }
}

INLINE uint32_t *next_slots(const sort_pass *pass, uint32_t part)
{
    uint32_t *next = counters_of(pass, part);
    const uint32_t *starts = counters_of(pass, pass->build->part_count);
    for (size_t digit = 0, digits = pass->digits; digit < digits; digit++)
        next[digit] += starts[digit];
    return next;
}

/* Loads come before stores, a few words at a time. Otherwise, on a core that may not guess where a
   store goes, each word would wait for the slot of the last. */
INLINE void scatter_some(const sort_pass *pass, uint32_t *next, size_t first, size_t count,
                         bool are_keys)
{
    uint32_t words[SCATTERED_AT_ONCE], slots[SCATTERED_AT_ONCE];
    UNROLL_FULLY
    for (size_t i = 0; i < count; i++)
        words[i] = pass->from[first + i];
    UNROLL_FULLY
    for (size_t i = 0; i < count; i++)
        slots[i] = next[are_keys ? words[i] & (pass->digits - 1) : digit_of(pass, words[i])]++;
    UNROLL_FULLY
    for (size_t i = 0; i < count; i++) {
        const uint32_t agent = pass->order ? order_kept(pass)[first + i] : (uint32_t)(first + i);
        pass->to[slots[i]] =
            are_keys ? words[i] >> pass->width << pass->agent_bits | agent : words[i] & pass->kept;
    }
}

INLINE void scatter_part(sort_pass pass, uint32_t part, bool are_keys)
{
    uint32_t *next = next_slots(&pass, part);
    const size_t end = first_of_part(pass.build, part + 1);
    size_t i = first_of_part(pass.build, part);
    for (; i + SCATTERED_AT_ONCE <= end; i += SCATTERED_AT_ONCE)
        scatter_some(&pass, next, i, SCATTERED_AT_ONCE, are_keys);
    for (; i < end; i++)
        scatter_some(&pass, next, i, 1, are_keys);
}

static void scatter_keys(void *work, uint32_t part)
{
    scatter_part(*(const sort_pass *)work, part, true);
}

static void scatter_words(void *work, uint32_t part)
{
    scatter_part(*(const sort_pass *)work, part, false);
}

static unsigned bits_in(uint32_t number)
{
    unsigned bits = 0;
    for (; number; number >>= 1)
        bits++;
    return bits;
}

static unsigned lesser(unsigned a, unsigned b)
{
    return a < b ? a : b;
}

/* Two rows of counters must fit in an array, however few the agents are. */
static unsigned widest_digit(uint32_t count)
{
    return lesser(bits_in((count + MAX_WIDTH) / 4), MOST_DIGIT_BITS);
}

static void sort_by_key(const grid_build *build, const key_layout *key, unsigned bits,
                        const uint32_t *order)
{
    const grid_view *grid = &build->grid;
    const unsigned widest = widest_digit(grid->count), agent_bits = bits_in(grid->count - 1);
    uint32_t *spare = (uint32_t *)grid->position[1];
    sort_pass pass = {build,
                      key,
                      order,
                      .from = (uint32_t *)grid->position[0],
                      .counters = (uint32_t *)grid->position[2],
                      .agent_bits = agent_bits};

    unsigned passes = bits > widest ? (bits + widest - 1) / widest : 1;
    for (bool is_first = true; passes > 0; passes--, is_first = false) {
        pass.width = (bits + passes - 1) / passes;
        if (bits - pass.width + agent_bits > 32)
            pass.width = bits + agent_bits - 32;
        pass.digits = 1u << pass.width;
        pass.to = passes == 1 ? grid->index : spare;
        pass.kept = passes == 1 ? (1u << agent_bits) - 1 : UINT32_MAX;
        swt_run_parts(build->jobs, is_first ? make_keys : count_digits, &pass, build->part_count);
        add_up_counters(&pass);
        swt_run_parts(build->jobs, is_first ? scatter_keys : scatter_words, &pass,
                      build->part_count);

        spare = pass.from;
        pass.from = pass.to;
        pass.shift = is_first ? agent_bits : pass.shift + pass.width;
        bits -= pass.width;
    }
}

void swt_sort_by_cell(const grid_build *build)
{
    const uint32_t count = build->grid.count;
    const unsigned most_bits = lesser(widest_digit(count) + 32 - bits_in(count - 1), 31);
    const cell_box span = span_of_cells(build);
    const uint32_t *order = NULL;
    key_layout key = {0};
    unsigned bits = 0;
    for (unsigned a = 0; a < 3; a++) {
        const unsigned axis_bits = bits_in((uint32_t)span.high[a] - (uint32_t)span.low[a]);
        for (unsigned done = 0, taken; done < axis_bits; done += taken, bits += taken) {
            if (bits == most_bits) {
                sort_by_key(build, &key, bits, order);
                order = build->grid.index;
                key = (key_layout){0};
                bits = 0;
            }
            taken = lesser(axis_bits - done, most_bits - bits);
            key.lowest[a] = (uint32_t)span.low[a];
            key.mask[a] = (1u << taken) - 1;
            key.from[a] = (int)done;
            key.to[a] = (int)bits;
        }
    }
    sort_by_key(build, &key, bits, order);
}
