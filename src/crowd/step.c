/* Checks a crowd, and runs its stages in order. */
#include "crowd/crowd.h"

#include "base/arena.h"
#include "base/float_bits.h"
#include "base/jobs.h"
#include "base/options.h"
#include "crowd/neighbours/search.h"
#include "crowd/on_mesh.h"
#include "mesh/mesh.h"
#include "swarmtick/views.h"

enum { CONTACT_PASSES = 4, LEAST_BLOCKS_IN_PART = 8, LEAST_BLOCKS_IN_FINE_PART = 128 };
enum { SLOTS_IN_STRETCH = 64 * CROWD_BLOCK };

static swt_status read_crowd(crowd_call *c, const swt_crowd *given, size_t count)
{
    *c = (crowd_call){.count = count, .block_count = (count + CROWD_BLOCK - 1) / CROWD_BLOCK};
    swt_crowd *o = &c->options;
    swt_status status = given ? read_options(o, sizeof *o, given) : SWT_ERROR_NULL;
    require(&status, o->neighbours <= SWT_MAX_NEIGHBOURS, SWT_ERROR_NEIGHBOURS);
    require(&status, swt_grid_bytes(count) != 0, SWT_ERROR_COUNT);
    o->neighbours = o->neighbours ? o->neighbours : USUAL_NEIGHBOURS;
    c->list_length = o->neighbours + LARGE_NEIGHBOURS;
    c->has_edges = o->walls || o->mesh;
    c->has_floors = status == SWT_OK && o->mesh && o->mesh->has_z;
    return status;
}

static void lay_out_places(mesh_places *p, arena *a, uint64_t slots)
{
    for (unsigned i = 0; i < 2; i++)
        p->at[i] = take_array(a, slots, sizeof(float));
    p->ground = take_array(a, slots, sizeof(float));
    p->faces = take_array(a, slots, sizeof(uint32_t));
}

static void lay_out_for_mesh(crowd_call *c, arena *a, uint64_t slots)
{
    lay_out_places(&c->standing, a, slots);
    lay_out_places(&c->slid, a, slots);
    c->start_faces = take_array(a, slots, sizeof(uint32_t));
    c->storeys = take_array(a, slots, sizeof(storey));
}

/* Returns the memory for the grid. */
static void *lay_out(crowd_call *c, arena *a)
{
    const uint64_t slots = (uint64_t)c->block_count * CROWD_BLOCK;
    for (size_t i = 0; i < KEPT_COLUMNS; i++)
        c->columns[i].by_slot = take_array(a, slots, sizeof(float));
    c->grid.index = take_array(a, slots + MAX_WIDTH, sizeof(uint32_t));
    c->motions = take_array(a, slots, sizeof(motion));
    c->errands = take_array(a, slots, sizeof(errand));
    for (unsigned i = 0; i < 2; i++) {
        c->discs[i] = take_array(a, slots, sizeof(disc));
        c->start[i] = take_array(a, slots, sizeof(float));
        c->chosen[i] = take_array(a, slots, sizeof(float));
        c->pushes[i] = take_array(a, slots, sizeof(float));
    }
    c->rests = take_array(a, slots, sizeof(float));
    c->range = take_array(a, slots, sizeof(float));
    c->clearance = take_array(a, slots, sizeof(float));
    for (unsigned i = 0; i < LARGE_NEIGHBOURS; i++)
        c->large[i] = take_array(a, slots, sizeof(uint32_t));
    c->neighbours = take_array(a, slots * c->list_length, sizeof(uint32_t));
    c->ranks = take_array(a, slots, 1);
    c->awake = take_array(a, c->block_count, sizeof(uint64_t));
    c->is_skipped = take_array(a, c->block_count, sizeof(bool));
    c->is_blocked = take_array(a, slots, sizeof(bool));
    if (c->options.mesh)
        lay_out_for_mesh(c, a, slots);
    return take_array(a, swt_grid_bytes(c->count), 1);
}

static size_t bytes_needed(crowd_call *c)
{
    arena a = open_arena(NULL);
    lay_out(c, &a);
    return bytes_used(&a);
}

typedef struct stage {
    const crowd_call *crowd;
    void (*run)(const struct stage *s, size_t first); /* on one block */
    unsigned pass;
    uint32_t part_count;
    backend simd;
} stage;

static void stand(const stage *s, size_t first)
{
    swt_stand_block(s->crowd, first);
}

static void gather(const stage *s, size_t first)
{
    static crowd_gatherer *const gatherers[] = ON_EVERY_BACKEND(gather_block);
    static crowd_placer *const placers[] = ON_EVERY_BACKEND(place_block);
    static crowd_footer *const footers[] = ON_EVERY_BACKEND(gather_footings);
    static crowd_placer *const describers[] = ON_EVERY_BACKEND(describe_block);
    gathered_block block;
    gatherers[s->simd](&block, s->crowd, first);
    if (s->crowd->options.walls)
        placers[s->simd](s->crowd, first, &block);
    if (s->crowd->options.mesh)
        footers[s->simd](s->crowd, first);
    describers[s->simd](s->crowd, first, &block);
}

static NOINLINE void steer(const stage *s, size_t first)
{
    static crowd_looker *const lookers[] = ON_EVERY_BACKEND(look_for_walls);
    static crowd_looker *const edge_lookers[] = ON_EVERY_BACKEND(look_for_edges);
    static crowd_steerer *const steerers[] = ON_EVERY_BACKEND(steer_block);
    static crowd_steerer *const avoiders[] = ON_EVERY_BACKEND(avoid_in_block);
    const crowd_call *c = s->crowd;
    walls_ahead ahead;
    const bool foresees_walls = c->has_edges && c->columns[HORIZON].is_given;
    if (foresees_walls)
        (c->options.mesh ? edge_lookers : lookers)[s->simd](&ahead, c, first);
    (c->is_step ? steerers : avoiders)[s->simd](c, first, foresees_walls ? &ahead : NULL);
    if (!c->is_step)
        swt_scatter_velocities(c, first);
}

static void part(const stage *s, size_t first)
{
    static crowd_parter *const bodies[] = ON_EVERY_BACKEND(part_block);
    static crowd_slider *const sliders[] = ON_EVERY_BACKEND(slide_block);
    static crowd_slider *const edge_sliders[] = ON_EVERY_BACKEND(slide_along_edges);
    static crowd_slider *const enders[] = ON_EVERY_BACKEND(end_on_mesh);
    static crowd_scatterer *const scatterers[] = ON_EVERY_BACKEND(scatter_moves);
    const crowd_call *c = s->crowd;
    const unsigned to = s->pass % 2;
    bodies[s->simd](c, first, 1 - to);
    /* Walls answer once on the way, so that later passes know of them, and have the last word. */
    if (c->options.walls && s->pass % 2 == 1)
        sliders[s->simd](c, first, c->discs[to]);
    if (c->options.mesh && s->pass % 2 == 1)
        (s->pass < CONTACT_PASSES - 1 ? edge_sliders : enders)[s->simd](c, first, c->discs[to]);
    if (s->pass == CONTACT_PASSES - 1)
        scatterers[s->simd](c, first, c->discs[to]);
}

static void run_part(void *work, uint32_t part_number)
{
    const stage *s = work;
    const size_t blocks = s->crowd->block_count;
    const size_t end = start_of_part(blocks, part_number + 1, s->part_count);
    for (size_t block = start_of_part(blocks, part_number, s->part_count); block < end; block++)
        if (s->run != part || !s->crowd->is_skipped[block])
            s->run(s, block * CROWD_BLOCK);
}

static NOINLINE void search_stretch(const stage *s, size_t first, size_t end)
{
    static crowd_searcher *const bodies[] = ON_EVERY_BACKEND(find_neighbours);
    const crowd_call *c = s->crowd;
    for (size_t slot = first; slot < end; slot += CROWD_BLOCK) {
        c->is_skipped[slot / CROWD_BLOCK] = c->settles && swt_can_skip_block(c, slot);
        if (c->is_skipped[slot / CROWD_BLOCK])
            memcpy(c->discs[1] + slot, c->discs[0] + slot, CROWD_BLOCK * sizeof(disc));
    }
    bodies[s->simd](c, first, end);
}

/* A search takes a stretch of blocks, since each register looks near where the last one did. They
   then steer at once, while their lists are in the cache. */
static void search_and_steer(void *work, uint32_t part_number)
{
    const stage *s = work;
    const crowd_call *c = s->crowd;
    size_t slot = start_of_part(c->block_count, part_number, s->part_count) * CROWD_BLOCK;
    const size_t end = start_of_part(c->block_count, part_number + 1, s->part_count) * CROWD_BLOCK;
    if (c->widest > c->widest_ordinary)
        swt_find_large_neighbours(c, slot, end);
    while (slot < end) {
        const size_t stop = end - slot > SLOTS_IN_STRETCH ? slot + SLOTS_IN_STRETCH : end;
        search_stretch(s, slot, stop);
        for (; slot < stop; slot += CROWD_BLOCK)
            if (!c->is_skipped[slot / CROWD_BLOCK])
                steer(s, slot);
    }
}

static stage first_stage(const crowd_call *c, const swt_jobs *jobs,
                         void (*run)(const stage *, size_t))
{
    /* More parts even out a large crowd. In a small one, threads would share too many rows. */
    const uint32_t coarse = swt_count_parts(jobs, 4, c->block_count, LEAST_BLOCKS_IN_PART),
                   fine = swt_count_parts(jobs, 16, c->block_count, LEAST_BLOCKS_IN_FINE_PART);
    /* The lists of neighbours are in a back end's own width, so one must run every stage. */
    return (stage){c, run, 0, fine > coarse ? fine : coarse, current_backend()};
}

static swt_status open_grid(crowd_call *c, const swt_jobs *jobs, void *memory)
{
    swt_vec_in places = swt_read_vec(c->options.position);
    if (c->options.mesh) {
        stage s = first_stage(c, jobs, stand);
        swt_run_parts(jobs, run_part, &s, s.part_count);
        places = swt_xy(c->standing.at[0], c->standing.at[1]);
    }
    const float cell_size = swt_survey_crowd(c, jobs);
    const swt_grid *grid;
    const swt_grid_options options = {sizeof options, c->options.jobs};
    const swt_status status = swt_grid_build_with(&grid, memory, swt_grid_bytes(c->count), places,
                                                  cell_size, &options, c->count);
    if (status != SWT_OK)
        return status;
    uint32_t *slot_numbers = c->grid.index;
    c->grid = swt_view_grid(grid);
    c->agent = c->grid.index;
    c->grid.index = slot_numbers;
    memset(slot_numbers + c->block_count * CROWD_BLOCK, 0, MAX_WIDTH * sizeof *slot_numbers);
    c->placed = c->grid.row_start[c->grid.row_count];
    return SWT_OK;
}

static void run_stages(const crowd_call *c, const swt_jobs *jobs)
{
    stage s = first_stage(c, jobs, gather);
    swt_run_parts(jobs, run_part, &s, s.part_count);
    swt_run_parts(jobs, search_and_steer, &s, s.part_count);
    for (s.run = part; c->is_step && s.pass < CONTACT_PASSES; s.pass++)
        swt_run_parts(jobs, run_part, &s, s.part_count);
}

static swt_status run_crowd(swt_status status, crowd_call *c, void *memory, size_t bytes, float dt)
{
    swt_jobs jobs;
    swt_take_crowd_columns(&status, c);
    note_fault(&status, swt_read_jobs(&jobs, c->options.jobs));
    const size_t needed = bytes_needed(c);
    require(&status, needed != 0, SWT_ERROR_COUNT);
    require(&status, memory || c->count == 0, SWT_ERROR_NULL);
    require(&status, bytes >= needed || c->count == 0, SWT_ERROR_MEMORY);
    if (status != SWT_OK)
        return status;

    /* By its bits, so that it neither traps nor depends on the float mode. */
    const uint32_t step = bits_of_float(dt);
    const bool is_positive = step > 0 && step <= EXPONENT_BITS;
    c->dt = !is_positive || step < bits_of_float(1e-6f) ? 1e-6f
            : step > bits_of_float(1e6f)                ? 1e6f
                                                        : dt;
    const bool has_work = c->count > 0 && (is_positive || !c->is_step);
    if (has_work) {
        arena a = open_arena(memory);
        status = open_grid(c, &jobs, lay_out(c, &a));
        if (c->options.blocked)
            memset(c->is_blocked, 0, c->block_count * CROWD_BLOCK * sizeof(bool));
        if (status == SWT_OK)
            run_stages(c, &jobs);
    }
    if (status != SWT_OK || !c->is_step || !c->options.blocked)
        return status;
    swt_list_blocked(c, has_work);
    return status_of_hits(c->options.blocked);
}

size_t swt_crowd_bytes(const swt_crowd *crowd, size_t count)
{
    crowd_call c;
    return read_crowd(&c, crowd, count) == SWT_OK ? bytes_needed(&c) : 0;
}

swt_status swt_crowd_step(const swt_crowd *crowd, void *memory, size_t bytes, float dt,
                          size_t count)
{
    crowd_call c;
    const swt_status status = read_crowd(&c, crowd, count);
    c.is_step = true;
    return status == SWT_OK ? run_crowd(status, &c, memory, bytes, dt) : status;
}

swt_status swt_crowd_avoid(swt_vec_out out, const swt_crowd *crowd, void *memory, size_t bytes,
                           float dt, size_t count)
{
    crowd_call c;
    swt_status status = read_crowd(&c, crowd, count);
    if (status != SWT_OK)
        return status;
    swt_take_moving_vector(&status, c.avoiding, out, &c);
    return run_crowd(status, &c, memory, bytes, dt);
}
