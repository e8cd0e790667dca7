/* Cuts each polygon into convex pieces that no obstacle's outline crosses, and triangulates them.
 *
 * It is a binary space partition. A piece that an obstacle partly covers is split along one of the
 * obstacle's sides, as Sutherland and Hodgman clip, and both halves wait on a stack. The obstacles'
 * tree offers its medians first, which keeps the partition balanced.
 */
#include "maths/reference/functions.h"
#include "mesh/build/box_tree.h"
#include "mesh/build/draft.h"

enum { SIDES = 4, MOST_WAITING = 256 };

/* An obstacle on the ground plane. */
typedef struct footprint {
    xy centre, axis;
    float half[2];
    float margin; /* a corner that is this near a side is on it */
} footprint;

static footprint footprint_of(const draft *d, uint32_t obstacle)
{
    const swt_obstacle *o = &d->given->obstacles[obstacle];
    const xy half = point_of(d, o->half_x, o->half_y, o->half_z).at;
    const rotation turn = rotation_of(o->angle);
    const float margin = 2 * d->tolerance;
    return (footprint){point_of(d, o->x, o->y, o->z).at,
                       {turn.cosine, turn.sine},
                       {larger(half.x, 4 * margin), larger(half.y, 4 * margin)},
                       margin};
}

static box_node bounds_of(const draft *d, uint32_t obstacle)
{
    const footprint f = footprint_of(d, obstacle);
    const float cosine = fabsf(f.axis.x), sine = fabsf(f.axis.y);
    const xy reach = {cosine * f.half[0] + sine * f.half[1], sine * f.half[0] + cosine * f.half[1]};
    box_node node = empty_node();
    widen_node(&node, xy_minus(f.centre, reach), d->obstacle_heights[obstacle].low);
    widen_node(&node, xy_plus(f.centre, reach), d->obstacle_heights[obstacle].high);
    node.item = obstacle;
    return node;
}

/* How far a point is outside one side. It is 0 within the margin. */
static double beyond(const footprint *f, unsigned side, xy p)
{
    const xy normal = xy_scaled(side % 2 ? xy_left(f->axis) : f->axis, side < 2 ? 1.0f : -1.0f);
    const double distance = ((double)p.x - f->centre.x) * normal.x +
                            ((double)p.y - f->centre.y) * normal.y - f->half[side % 2];
    return fabs(distance) <= f->margin ? 0 : distance;
}

/* The part that is outside a side, or with a `sign` of -1, inside. It is empty if it has no area,
   and has at most one corner more than the whole. */
static outline clip(mesh_point *into, outline o, const footprint *f, unsigned side, double sign)
{
    outline part = {into, 0};
    bool has_area = false;
    for (uint32_t i = 0; i < o.count && part.count <= o.count; i++) {
        const mesh_point a = o.corners[i], b = o.corners[(i + 1) % o.count];
        const double from = sign * beyond(f, side, a.at), to = sign * beyond(f, side, b.at);
        has_area |= from > 0;
        if (from >= 0)
            into[part.count++] = a;
        if (from * to < 0 && part.count <= o.count) {
            const double share = from / (from - to);
            into[part.count++] = (mesh_point){
                {interpolated(a.at.x, b.at.x, share), interpolated(a.at.y, b.at.y, share)},
                interpolated(a.height, b.height, share)};
        }
    }
    part.count = has_area ? part.count : 0;
    return part;
}

static box_node bounds_of_outline(outline o)
{
    box_node node = empty_node();
    for (uint32_t i = 0; i < o.count; i++)
        widen_node(&node, o.corners[i].at, o.corners[i].height);
    return node;
}

/* It works in the room after the piece's corners. */
static bool is_reached(outline piece, const footprint *f, height_range heights)
{
    outline inside = piece;
    for (unsigned side = 0; side < SIDES; side++)
        inside = clip(inside.corners + inside.count, inside, f, side, -1);
    const box_node bounds = bounds_of_outline(inside);
    return bounds.low[2] <= heights.high && bounds.high[2] >= heights.low;
}

/* Returns SIDES if the piece is wholly inside. */
static unsigned side_that_crosses(outline piece, const footprint *f)
{
    for (unsigned side = 0; side < SIDES; side++)
        for (uint32_t i = 0; i < piece.count; i++)
            if (beyond(f, side, piece.corners[i].at) > 0)
                return side;
    return SIDES;
}

typedef struct verdict {
    footprint cutter;
    unsigned side; /* of the cutter, or SIDES if the piece is final */
    triangle kind;
} verdict;

static verdict judge(const draft *d, const box_node *tree, outline piece, triangle kind)
{
    const box_node bounds = bounds_of_outline(piece);
    uint32_t fixed_layers = 0, last_door = 0;
    for (uint32_t n = 0; n < d->obstacle_count; n++) {
        if (!nodes_meet(&tree[n], &bounds)) {
            n += tree[n].size - 1;
            continue;
        }
        const uint32_t i = tree[n].item;
        const footprint f = footprint_of(d, i);
        if (!is_reached(piece, &f, d->obstacle_heights[i]))
            continue;
        const unsigned side = side_that_crosses(piece, &f);
        if (side < SIDES)
            return (verdict){f, side, kind};
        const swt_obstacle *o = &d->given->obstacles[i];
        const uint32_t layers = o->layers ? o->layers : SWT_ANY_LAYER;
        if (!o->door) {
            fixed_layers |= layers;
        } else if (i >= last_door) {
            last_door = i;
            kind.layers = layers;
            kind.door = o->door;
        }
    }
    if (fixed_layers) {
        kind.layers = fixed_layers;
        kind.door = 0;
    }
    return (verdict){.side = SIDES, .kind = kind};
}

/* The corners of the pieces that wait lie end to end on `stack`, which starts with the polygon. */
static swt_status partition(draft *d, const box_node *tree, outline stack, triangle kind)
{
    uint32_t counts[MOST_WAITING], waiting = 1;
    counts[0] = stack.count;
    while (waiting > 0) {
        stack.count -= counts[--waiting];
        const outline piece = {stack.corners + stack.count, counts[waiting]};
        if (piece.count >= MOST_CORNERS || waiting + 2 > MOST_WAITING ||
            stack.count + (SIDES + 1) * (piece.count + SIDES) > CUT_STACK)
            return SWT_ERROR_COUNT;
        const verdict v = judge(d, tree, piece, kind);
        if (v.side == SIDES) {
            const swt_status status = swt_add_piece(d, piece, v.kind);
            if (status != SWT_OK)
                return status;
            continue;
        }
        const outline inner = clip(piece.corners + piece.count, piece, &v.cutter, v.side, -1);
        const outline outer = clip(inner.corners + inner.count, piece, &v.cutter, v.side, 1);
        memmove(piece.corners, inner.corners, (inner.count + outer.count) * sizeof *piece.corners);
        counts[waiting++] = inner.count;
        counts[waiting++] = outer.count;
        stack.count += inner.count + outer.count;
    }
    return SWT_OK;
}

swt_status swt_cut_polygons(draft *d)
{
    const swt_polygons *given = d->given;
    const arena scratch = d->scratch;
    swt_open_site_table(d);
    box_node *tree = take_array(&d->scratch, d->obstacle_count, sizeof *tree);
    mesh_point *corners =
        take_array(&d->scratch, d->obstacle_count ? CUT_STACK : UINT8_MAX, sizeof *corners);
    d->scratch = scratch;
    for (uint32_t i = 0; i < d->obstacle_count; i++)
        tree[i] = bounds_of(d, i);
    swt_build_box_tree(tree, d->obstacle_count);

    for (uint32_t p = 0, first = 0; p < given->polygon_count; first += sides_of(given, p++)) {
        outline o = {corners, sides_of(given, p)};
        for (uint32_t i = 0; i < o.count; i++)
            corners[i] = vertex_of(d, &given->vertices, given->corners[first + i]);
        const triangle kind = {0, p, given->layers ? given->layers[p] : 0,
                               given->doors ? given->doors[p] : 0};
        swt_status status = swt_tidy_outline(d, &o);
        if (status == SWT_OK)
            status = d->obstacle_count ? partition(d, tree, o, kind) : swt_add_piece(d, o, kind);
        if (status != SWT_OK) {
            d->faulty_polygon = status == SWT_ERROR_MEMORY ? SWT_NONE : p;
            return status;
        }
    }
    return SWT_OK;
}
