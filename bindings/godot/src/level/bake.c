/* The plan is baked in square chunks, so that time grows only with its area. In each, the ground's
 * outlines are carved from a square to find the voids between them. Those and the walls are then
 * grown by the radius, and carved from the chunk. A chunk sees a border of its neighbours, so both
 * sides of a seam agree.
 *
 * The engine's own baker is not used. It leaves cracks where tiles meet at T-junctions, and its
 * results may differ from one version to the next.
 */
#include "bake.h"

#include <stdlib.h>

#include "carve.h"

/* These are in cells. */
#define CHUNK_SIDE 8.0
#define TOLERANCE 1e-5
/* Ground grows by this before the voids are found, and they grow back. That closes the cracks
   between polygons that were drawn by hand. */
#define CRACK (1.0 / 64)
/* On top of the radius. It parts walls that touch at a corner, and closes a gap that is just as
   wide as the agent, as a tile map does. */
#define SKIN (1.0 / 256)

/* No corner of a brush is further out. */
#define BRUSH_REACH 1.2

typedef struct baked_chunk {
    uint64_t hash; /* of all that it is baked from */
    list indices;  /* during a bake, of the outlines near it: the ground's, and then the walls' */
    outlines pieces;
} baked_chunk;

typedef struct baker {
    const floor_plan *plan;
    brush octagon;
    double radius, crack, tolerance;

    placement to_global, to_chunks; /* where a chunk's side is 1, and the first starts at 0 */
    double border;
    size_t width, height;
} baker;

static baker baker_for(call *c, const floor_plan *plan, double radius)
{
    baker b = {.plan = plan,
               .octagon = brush_for(plan->x_axis, plan->tile_ratio),
               .radius = radius,
               .crack = CRACK * plan->cell_size,
               .tolerance = TOLERANCE * plan->cell_size};
    double side = fmax(CHUNK_SIDE * plan->cell_size, 4 * radius);
    b.border = BRUSH_REACH * (radius + 2 * b.crack) / side;

    /* Seams lie half a cell off the cells' edges, where walls are unlikely to end. */
    point x = normalised(plan->x_axis), first = placed(&plan->grid, (point){0.5, 0.5});
    b.to_global =
        flat_placement((point){x.x * side, x.y * side}, (point){-x.y * side, x.x * side}, first);
    b.to_chunks = inverted(&b.to_global);
    extent box = grown(
        extent_of(&b.to_chunks, plan->ground.corners.items, plan->ground.corners.count), b.border);
    if (box.min.x > box.max.x)
        return b;
    point low = {floor(box.min.x), floor(box.min.y)};
    double width = ceil(box.max.x) - low.x, height = ceil(box.max.y) - low.y;
    if (!(width * height * CHUNK_SIDE * CHUNK_SIDE <= SWT_MAX_TILES)) {
        fail(c, "The level spans more than %u tiles.", SWT_MAX_TILES);
        return b;
    }
    b.width = (size_t)width;
    b.height = (size_t)height;
    b.to_global.origin = placed3(&b.to_global, (point3){low.x, low.y, 0});
    b.to_chunks = inverted(&b.to_global);
    return b;
}

static bool is_ground(const baker *b, size_t index)
{
    return index < b->plan->ground.each.count;
}

static grown_shape shape_at(const baker *b, size_t index)
{
    bool ground = is_ground(b, index);
    const outlines *all = ground ? &b->plan->ground : &b->plan->walls;
    outline one = outline_at(all, ground ? index : index - b->plan->ground.each.count);
    return (grown_shape){corners_of(all, one), one.count, &b->octagon,
                         ground ? b->crack : b->radius};
}

/* A list of one piece: the chunk, and `border` round it. */
static list square_of(call *c, const baker *b, size_t chunk, double border)
{
    size_t row = chunk / b->width;
    point low = {(double)(chunk % b->width), (double)row};
    piece square = {.count = 4};
    for (int i = 0; i < 4; i++)
        square.corners[i] = placed(
            &b->to_global, corner_of(grown((extent){low, {low.x + 1, low.y + 1}}, border), i));
    list pieces = {0};
    append(c, &pieces, &square, sizeof square);
    return pieces;
}

static size_t chunk_at(double place, size_t count)
{
    return (size_t)lesser(greater(place, 0), (double)count - 1);
}

/* Makes the chunks, and lists the outlines that are near each. */
static bake share_out(call *c, const baker *b)
{
    bake made = {.count = b->width * b->height};
    made.chunks = made.count ? allocate(c, made.count * sizeof *made.chunks) : NULL;
    if (!made.chunks)
        return (bake){0};
    uint64_t seed = hash_bytes(hash_bytes(b->width, &b->radius, sizeof b->radius), &b->to_global,
                               sizeof b->to_global);
    for (size_t i = 0; i < made.count; i++)
        made.chunks[i] = (baked_chunk){.hash = hash_bytes(seed, &b->octagon, sizeof b->octagon)};

    for (size_t i = 0; i < b->plan->ground.each.count + b->plan->walls.each.count; i++) {
        grown_shape shape = shape_at(b, i);
        uint64_t hash = hash_bytes(is_ground(b, i), shape.corners, shape.count * sizeof(point));
        extent box = grown(extent_of(&b->to_chunks, shape.corners, shape.count), 2 * b->border);
        for (size_t y = chunk_at(box.min.y, b->height); y <= chunk_at(box.max.y, b->height); y++) {
            for (size_t x = chunk_at(box.min.x, b->width); x <= chunk_at(box.max.x, b->width);
                 x++) {
                baked_chunk *chunk = &made.chunks[y * b->width + x];
                chunk->hash = hash_bytes(chunk->hash, &hash, sizeof hash);
                append(c, &chunk->indices, &i, sizeof i);
            }
        }
    }
    return made;
}

static void carve_outlines(call *c, list *pieces, const baker *b, const list *indices,
                           bool of_ground)
{
    for (size_t i = 0; i < indices->count && pieces->count; i++) {
        size_t index = ((const size_t *)indices->items)[i];
        if (is_ground(b, index) == of_ground)
            carve(c, pieces, shape_at(b, index), b->tolerance);
    }
}

static list voids_of(call *c, const baker *b, const bake *all, size_t chunk, double border)
{
    list voids = square_of(c, b, chunk, border);
    carve_outlines(c, &voids, b, &all->chunks[chunk].indices, true);
    return voids;
}

static void add_outline(call *c, outlines *to, const point *corners, size_t count)
{
    for (size_t i = 0; i < count; i++)
        add_corner(c, to, corners[i]);
    close_outline(c, to);
}

static void bake_chunk(call *c, const baker *b, bake *all, size_t chunk)
{
    list pieces = square_of(c, b, chunk, 0), voids = voids_of(c, b, all, chunk, b->border);
    carve_outlines(c, &pieces, b, &all->chunks[chunk].indices, false);
    for (size_t i = 0; i < voids.count; i++) {
        const piece *p = (const piece *)voids.items + i;
        carve(c, &pieces, (grown_shape){p->corners, p->count, &b->octagon, b->radius + b->crack},
              b->tolerance);
    }
    for (size_t i = 0; i < pieces.count; i++) {
        const piece *p = (const piece *)pieces.items + i;
        add_outline(c, &all->chunks[chunk].pieces, p->corners, p->count);
    }
    free(pieces.items);
    free(voids.items);
}

static void copy_outlines(call *c, outlines *to, const outlines *from)
{
    for (size_t i = 0; i < from->each.count; i++)
        add_outline(c, to, corners_of(from, outline_at(from, i)), outline_at(from, i).count);
}

static void add_pieces(call *c, polygons *to, const outlines *pieces)
{
    for (size_t i = 0; i < pieces->each.count; i++) {
        outline one = outline_at(pieces, i);
        const point *corners = corners_of(pieces, one);
        uint32_t indices[MOST_PIECE_CORNERS];
        for (size_t k = 0; k < one.count; k++)
            indices[k] = add_vertex(c, to, (point3){corners[k].x, corners[k].y, 0});
        add_polygon(c, to, 0, indices, one.count, (surface){.cost = 1});
    }
}

bake bake_floor_plan(call *c, polygons *to, const floor_plan *plan, float radius,
                     const bake *earlier)
{
    if (c->has_failed)
        return (bake){0};
    baker b = baker_for(c, plan, radius + SKIN * plan->cell_size);
    bake done = share_out(c, &b);
    for (size_t i = 0; i < done.count && !c->has_failed; i++) {
        baked_chunk *chunk = &done.chunks[i];
        if (i < earlier->count && earlier->chunks[i].hash == chunk->hash)
            copy_outlines(c, &chunk->pieces, &earlier->chunks[i].pieces);
        else
            bake_chunk(c, &b, &done, i);
        add_pieces(c, to, &chunk->pieces);
        free(chunk->indices.items);
        chunk->indices = (list){0};
    }
    return done;
}

void free_bake(bake *done)
{
    for (size_t i = 0; i < done->count; i++) {
        free(done->chunks[i].indices.items);
        free_outlines(&done->chunks[i].pieces);
    }
    free(done->chunks);
}

static void add_edges(call *c, list *segments, const point *corners, size_t count, uint32_t layers)
{
    for (size_t i = 0; i < count; i++) {
        point a = corners[i], b = corners[(i + 1) % count];
        swt_segment edge = {(float)a.x, (float)a.y, (float)b.x, (float)b.y, layers};
        append(c, segments, &edge, sizeof edge);
    }
}

list segments_of(call *c, const floor_plan *plan)
{
    list segments = {0};
    for (size_t i = 0; i < plan->walls.each.count; i++) {
        outline one = outline_at(&plan->walls, i);
        add_edges(c, &segments, corners_of(&plan->walls, one), one.count, TILE_WALL);
    }
    if (plan->is_endless || c->has_failed)
        return segments;
    baker b = baker_for(c, plan, 0);
    bake chunks = share_out(c, &b);
    for (size_t i = 0; i < chunks.count; i++) {
        list voids = voids_of(c, &b, &chunks, i, 0);
        for (size_t k = 0; k < voids.count; k++) {
            const piece *p = (const piece *)voids.items + k;
            add_edges(c, &segments, p->corners, p->count, TILE_NO_GROUND);
        }
        free(voids.items);
    }
    free_bake(&chunks);
    return segments;
}
