/* A batch of paths. Planners take every so many, and queue the waypoints in their own scratch.
   Between rounds the queues are packed in order, so the layout does not depend on the jobs. */
#include "base/arena.h"
#include "base/columns.h"
#include "base/jobs.h"
#include "base/options.h"
#include "routes/mesh/path.h"
#include "routes/paths/path.h"
#include "swarmtick/path.h"

enum { LONGEST_QUEUE = 32768 };

typedef struct planner {
    path_scratch scratch;
    mesh_path_scratch *on_mesh; /* in its place */
    const void *last_path;      /* where either leaves its waypoints */
    char *queue;
    size_t next;             /* the first of its paths that it has not planned */
    uint32_t queued, packed; /* in points */
    uint32_t held;           /* of a last path that is still in the scratch, for want of room */
} planner;

typedef struct path_batch {
    const swt_terrain *terrain;
    swt_jobs jobs;
    bool straightens;
    swt_paths *paths;
    column from[3], to[3];
    size_t count;
    char *planners; /* each is followed by its arrays */
    size_t planner_bytes, point_bytes;
    unsigned axes;
    uint32_t planner_count, queue_capacity;
} path_batch;

static planner lay_out_planner(arena *memory, const path_batch *b)
{
    planner p = {0};
    take_array(memory, 1, sizeof p);
    p.queue = take_array(memory, b->queue_capacity, b->point_bytes);
    if (b->terrain->is_on_mesh) {
        p.on_mesh = take_array(memory, 1, sizeof *p.on_mesh);
        const mesh_path_scratch scratch = swt_lay_out_mesh_path(memory, on_mesh(b->terrain));
        if (p.on_mesh)
            *p.on_mesh = scratch;
        p.last_path = scratch.waypoints;
    } else {
        p.scratch = swt_lay_out_path_scratch(memory, b->terrain);
        p.last_path = p.scratch.entries;
    }
    return p;
}

static planner *planner_at(const path_batch *b, size_t part)
{
    return (planner *)(void *)(b->planners + part * b->planner_bytes);
}

static swt_status read_batch(path_batch *b, const swt_terrain *terrain,
                             const swt_path_options *given)
{
    swt_path_options options = {0};
    swt_status status = read_options(&options, sizeof options, given);
    if (status != SWT_OK)
        return status;
    if (!terrain)
        return SWT_ERROR_NULL;
    const mesh_terrain *mesh = terrain->is_on_mesh ? on_mesh(terrain) : NULL;
    if (mesh && options.unstraightened)
        return SWT_ERROR_OPTIONS;
    if (mesh && !swt_can_spread_over(mesh->count))
        return SWT_ERROR_MAP_SIZE;
    const uint32_t cells = mesh ? mesh->count.edges : terrain->width * terrain->height;
    *b = (path_batch){.terrain = terrain,
                      .point_bytes = mesh ? sizeof(mesh_waypoint) : sizeof(path_entry),
                      .axes = mesh && mesh_of(mesh)->has_z ? 3 : 2,
                      .straightens = options.unstraightened == 0,
                      .queue_capacity = cells < LONGEST_QUEUE / 4 ? 4 * cells : LONGEST_QUEUE};
    arena measure = {0};
    lay_out_planner(&measure, b);
    b->planner_bytes = bytes_used(&measure);
    return swt_read_jobs(&b->jobs, options.jobs);
}

/* Enough for a batch of any size. 0 if that cannot be addressed. */
static size_t size_of_scratch(const path_batch *b)
{
    arena measure = open_arena(NULL);
    take_array(&measure, swt_count_parts(&b->jobs, 1, SWT_MAX_COUNT, 1), b->planner_bytes);
    return bytes_used(&measure);
}

/* Returns whether the scratch is free for another search. */
static bool queue_held_path(planner *p, const path_batch *b)
{
    if (p->held > b->queue_capacity - p->queued)
        return false;
    memcpy(p->queue + p->queued * b->point_bytes, p->last_path, p->held * b->point_bytes);
    p->queued += p->held;
    p->held = 0;
    return true;
}

static void read_place(float at[3], const column axis[3], size_t i)
{
    for (unsigned a = 0; a < 3; a++)
        at[a] = first_of(&axis[a])[i * step_of(axis[a])];
}

static found_path plan_path(const path_batch *b, planner *p)
{
    float from[3], to[3];
    read_place(from, b->from, p->next);
    read_place(to, b->to, p->next);
    if (!p->on_mesh)
        return swt_plan_path(b->terrain, &p->scratch, from, to, b->straightens);
    const mesh_path found = swt_plan_mesh_path(on_mesh(b->terrain), p->on_mesh, from, to);
    return (found_path){.length = found.length, .cost = found.cost, .outcome = found.outcome};
}

static void plan_until_full(void *work, uint32_t part)
{
    const path_batch *b = work;
    planner *p = planner_at(b, part);
    p->queued -= p->packed;
    memmove(p->queue, p->queue + p->packed * b->point_bytes, p->queued * b->point_bytes);
    p->packed = 0;
    for (; queue_held_path(p, b) && p->next < b->count; p->next += b->planner_count) {
        const found_path found = plan_path(b, p);
        b->paths->lengths[p->next] = p->held = found.length;
        if (b->paths->costs)
            b->paths->costs[p->next] = found.cost;
        if (b->paths->outcomes)
            b->paths->outcomes[p->next] = found.outcome;
    }
}

static size_t room_in(const swt_paths *paths)
{
    return paths->capacity < UINT32_MAX ? paths->capacity : UINT32_MAX;
}

static void append_points(const path_batch *b, const void *points, uint32_t length)
{
    const swt_paths *paths = b->paths;
    float *out = paths->points + b->axes * paths->count;
    const bool is_on_mesh = b->terrain->is_on_mesh;
    const mesh_waypoint *on_mesh = points;
    if (!is_on_mesh)
        memcpy(out, points, length * b->point_bytes);
    for (size_t i = 0; is_on_mesh && i < length; i++)
        memcpy(out + b->axes * i, on_mesh[i].at, b->axes * sizeof(float));
    for (size_t i = 0; paths->links && i < length; i++)
        paths->links[paths->count + i] = is_on_mesh ? on_mesh[i].link : SWT_NONE;
}

/* Packs from path `i` on, and returns the first that is not planned yet. */
static size_t pack_paths(const path_batch *b, size_t i)
{
    swt_paths *paths = b->paths;
    const size_t room = room_in(paths);
    for (; i < b->count && i < planner_at(b, i % b->planner_count)->next; i++) {
        planner *p = planner_at(b, i % b->planner_count);
        const uint32_t length = paths->lengths[i];
        const void *points = p->queue + p->packed * b->point_bytes;
        if (length <= p->queued - p->packed) {
            p->packed += length;
        } else {
            points = p->last_path;
            p->held = 0;
        }
        const bool fits = paths->points && paths->count <= room && length <= room - paths->count;
        if (fits)
            append_points(b, points, length);
        paths->starts[i] = fits ? (uint32_t)paths->count : 0;
        paths->lengths[i] = fits ? length : 0;
        paths->count = length < SIZE_MAX - paths->count ? paths->count + length : SIZE_MAX;
    }
    return i;
}

static swt_status check_batch(const path_batch *b, const void *scratch, size_t bytes)
{
    if (b->count > SWT_MAX_COUNT)
        return SWT_ERROR_COUNT;
    if (!b->paths->starts || !b->paths->lengths || !scratch)
        return SWT_ERROR_NULL;
    const size_t needed = size_of_scratch(b);
    if (needed == 0 || bytes < needed)
        return SWT_ERROR_MEMORY;
    const swt_status status = check_inputs(b->from, 3);
    return status == SWT_OK ? check_inputs(b->to, 3) : status;
}

size_t swt_paths_bytes(const swt_terrain *terrain, const swt_path_options *options)
{
    path_batch b;
    return read_batch(&b, terrain, options) == SWT_OK ? size_of_scratch(&b) : 0;
}

swt_status swt_find_paths(swt_paths *paths, void *scratch, size_t bytes, const swt_terrain *terrain,
                          swt_vec_in from, swt_vec_in to, const swt_path_options *options,
                          size_t count)
{
    path_batch b;
    swt_status status = paths ? read_batch(&b, terrain, options) : SWT_ERROR_NULL;
    if (status != SWT_OK)
        return status;
    if ((input_columns(b.from, from) | input_columns(b.to, to)) > b.axes)
        return SWT_ERROR_UNEXPECTED_Z;
    if (b.axes == 3 && (lacks_z(&from) || lacks_z(&to)))
        return SWT_ERROR_MISSING_Z;
    b.paths = paths;
    b.count = count;
    status = count > 0 ? check_batch(&b, scratch, bytes) : SWT_OK;
    if (status != SWT_OK)
        return status;
    paths->count = 0;
    if (count == 0)
        return SWT_OK;

    arena memory = open_arena(scratch);
    b.planners = take_array(&memory, 0, 0);
    b.planner_count = swt_count_parts(&b.jobs, 1, count, 1);
    for (uint32_t part = 0; part < b.planner_count; part++) {
        *planner_at(&b, part) = lay_out_planner(&memory, &b);
        planner_at(&b, part)->next = part;
    }
    for (size_t packed = 0; packed < count; packed = pack_paths(&b, packed))
        swt_run_parts(&b.jobs, plan_until_full, &b, b.planner_count);
    return paths->points && paths->count > room_in(paths) ? SWT_ERROR_CAPACITY : SWT_OK;
}
