/* Builds the index that index.h describes, in time n log n. */
#include "mesh/surface/index.h"

#include "base/backend.h"
#include "mesh/surface.h"

enum {
    CELLS_PER_FACE = 4,
    LISTED_PER_FACE = 20,
    MOST_CELLS_ACROSS = 4000, /* so that a float holds the number of any cell */
    MOST_LISTED = 1 << (31 - CELL_COUNT_BITS),
};

static uint32_t depth_for(uint64_t face_count)
{
    uint32_t depth = 0;
    while ((uint64_t)LEAF_FACES << depth < face_count)
        depth++;
    return depth;
}

static uint64_t most_cells(uint64_t face_count)
{
    return CELLS_PER_FACE * face_count + 1;
}

static uint64_t most_listed(uint64_t face_count)
{
    return face_count < MOST_LISTED / LISTED_PER_FACE ? LISTED_PER_FACE * face_count : MOST_LISTED;
}

uint64_t swt_mesh_index_bytes(uint64_t face_count)
{
    return sizeof(mesh_index) + sizeof(double) * (face_count + 1) +
           ((uint64_t)(sizeof(face_box) + sizeof(uint32_t)) << (depth_for(face_count) + 1)) +
           sizeof(uint32_t) *
               (face_count + most_cells(face_count) + most_listed(face_count) + MAX_WIDTH);
}

/* More than rounding can move a point that is measured from the mesh's `low`. */
static float margin_of(const swt_mesh *m)
{
    return 2 * ROUNDING * ((m->high.x - m->low.x) + (m->high.y - m->low.y));
}

/* The tree. */

static const face_box empty_box = {
    {1, 0}, {FLT_MAX, FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX, -FLT_MAX}};

INLINE void widen(face_box *box, unsigned axis, float value)
{
    box->low[axis] = lesser(box->low[axis], value);
    box->high[axis] = larger(box->high[axis], value);
}

static float footprint_of(const face_box *box)
{
    return (box->high[0] - box->low[0]) * (box->high[1] - box->low[1]);
}

static xy longest_edge_of(const mesh_face *f)
{
    xy longest = {0, 0};
    for (unsigned i = 0; i < 3; i++) {
        const xy edge = xy_minus(corner_of(f, next_corner(i)), corner_of(f, i));
        longest = xy_dot(edge, edge) > xy_dot(longest, longest) ? edge : longest;
    }
    return longest;
}

/* The smaller of the upright box and one that lies along the middle face. It has no heights yet. */
static face_box box_round(const swt_mesh *m, const uint32_t *faces, uint32_t count)
{
    face_box upright = empty_box, turned = empty_box;
    const xy axis = xy_unit(longest_edge_of(&faces_of(m)[faces[count / 2]]));
    if (axis.x != 0 || axis.y != 0)
        turned.axis = axis;
    for (uint32_t n = 0; n < count; n++)
        for (unsigned i = 0; i < 3; i++) {
            const xy p = xy_minus(corner_of(&faces_of(m)[faces[n]], i), m->low);
            const xy q = along_box(&turned, p);
            widen(&upright, 0, p.x);
            widen(&upright, 1, p.y);
            widen(&turned, 0, q.x);
            widen(&turned, 1, q.y);
        }
    face_box box = footprint_of(&turned) < footprint_of(&upright) ? turned : upright;
    for (unsigned a = 0; a < 2; a++) {
        box.low[a] -= margin_of(m);
        box.high[a] += margin_of(m);
    }
    return box;
}

INLINE float centre_along(const mesh_face *f, unsigned axis)
{
    const xy centre = {(f->x[0] + f->x[1] + f->x[2]) * (1.0f / 3),
                       (f->y[0] + f->y[1] + f->y[2]) * (1.0f / 3)};
    return axis == 0 ? centre.x : axis == 1 ? centre.y : height_of_plane(f, centre);
}

/* A face's centre on the axis by which its box is split. */
typedef struct keyed_faces {
    uint32_t *faces;
    float *keys;
} keyed_faces;

static void key_by_widest_axis(const swt_mesh *m, keyed_faces k, uint32_t count)
{
    face_box centres = empty_box;
    for (uint32_t n = 0; n < count; n++)
        for (unsigned a = 0; a < 3; a++)
            widen(&centres, a, centre_along(&faces_of(m)[k.faces[n]], a));
    unsigned widest = 0;
    for (unsigned a = 1; a < 3; a++)
        if (centres.high[a] - centres.low[a] > centres.high[widest] - centres.low[widest])
            widest = a;
    /* Small faces among long ones would spoil a turned box, so they may part by length. */
    float shortest = FLT_MAX, longest = 0;
    for (uint32_t n = 0; n < count; n++) {
        k.keys[n] = xy_length(longest_edge_of(&faces_of(m)[k.faces[n]]));
        shortest = lesser(shortest, k.keys[n]);
        longest = larger(longest, k.keys[n]);
    }
    if (longest > 16 * shortest && longest > 2 * (centres.high[widest] - centres.low[widest]))
        return;
    for (uint32_t n = 0; n < count; n++)
        k.keys[n] = centre_along(&faces_of(m)[k.faces[n]], widest);
}

/* Hoare's quickselect. The pivots are scattered, so that no usual order of faces is slow. */
static void split_at(keyed_faces k, int64_t middle, int64_t count)
{
    uint32_t scatter = 1;
    for (int64_t low = 0, high = count - 1; low < high;) {
        scatter = scatter * 1664525u + 1013904223u;
        const float pivot = k.keys[low + ((high - low + 1) * scatter >> 32)];
        int64_t i = low, j = high;
        while (i <= j) {
            while (k.keys[i] < pivot)
                i++;
            while (k.keys[j] > pivot)
                j--;
            if (i > j)
                break;
            const float key = k.keys[i];
            const uint32_t face = k.faces[i];
            k.keys[i] = k.keys[j], k.faces[i++] = k.faces[j];
            k.keys[j] = key, k.faces[j--] = face;
        }
        low = j < middle ? i : low;
        high = middle < i ? j : high;
    }
}

static void bound_heights(const swt_mesh *m, face_box *box, uint32_t face)
{
    const mesh_face *f = &faces_of(m)[face];
    for (unsigned i = 0; i < 3; i++)
        widen(box, 2, height_of_plane(f, corner_of(f, i)));
    if (f->first_detail) {
        widen(box, 2, detail_of(m, f)->low[2]);
        widen(box, 2, detail_of(m, f)->high[2]);
    }
}

void swt_index_heights(swt_mesh *m)
{
    const uint32_t depth = index_of(m)->depth, *faces = mesh_part(m, index_of(m)->leaf_faces);
    face_box *boxes = (void *)((char *)m + index_of(m)->boxes);
    for (uint32_t n = 0; n < 1u << depth; n++)
        for (uint32_t i = first_of_box(m, depth, n); i < first_of_box(m, depth, n + 1); i++)
            bound_heights(m, &boxes[(1u << depth) + n], faces[i]);
    for (size_t n = ((size_t)1 << depth) - 1; n > 0; n--) {
        boxes[n].low[2] = lesser(boxes[2 * n].low[2], boxes[2 * n + 1].low[2]);
        boxes[n].high[2] = larger(boxes[2 * n].high[2], boxes[2 * n + 1].high[2]);
    }
}

static void build_tree(const swt_mesh *m, face_box *boxes, uint32_t depth, keyed_faces all)
{
    boxes[0] = boxes[1] = empty_box;
    for (uint32_t face = 0; face < m->face_count; face++)
        all.faces[face] = face;
    for (uint32_t level = 0; level <= depth && m->face_count > 0; level++)
        for (uint32_t n = 0; n < 1u << level; n++) {
            const uint32_t first = first_of_box(m, level, n);
            const uint32_t count = first_of_box(m, level, n + 1) - first;
            const keyed_faces own = {all.faces + first, all.keys + first};
            if (level < depth) {
                key_by_widest_axis(m, own, count);
                split_at(own, first_of_box(m, level + 1, 2 * n + 1) - first, count);
            }
            boxes[(1u << level) + n] =
                (depth - level) % LEVELS_A_STEP ? empty_box : box_round(m, own.faces, count);
        }
}

static bool may_be_closed(const swt_mesh *m, uint32_t face)
{
    const mesh_area *area = face == NO_FACE ? NULL : &areas_of(m)[faces_of(m)[face].area];
    return !area || area->layers || area->door;
}

static void mark_ends(const swt_mesh *m, uint32_t *may_end)
{
    const uint32_t depth = index_of(m)->depth, first_leaf = 1u << depth;
    const uint32_t *faces = mesh_part(m, index_of(m)->leaf_faces);
    memset(may_end, 0, sizeof *may_end << (depth + 1));
    for (uint32_t n = 0; n < first_leaf; n++)
        for (uint32_t i = first_of_box(m, depth, n); i < first_of_box(m, depth, n + 1); i++)
            for (unsigned edge = 0; edge < 3; edge++)
                may_end[first_leaf + n] |= may_be_closed(m, faces_of(m)[faces[i]].across[edge]);
    for (size_t n = first_leaf - 1; n > 0; n--)
        may_end[n] = may_end[2 * n] || may_end[2 * n + 1];
}

/* The grid. */

/* The range of x that a face has between two values of y, all from the mesh's `low`. */
static face_box span_in_band(const xy corners[3], float bottom, float top)
{
    face_box span = empty_box;
    for (unsigned i = 0; i < 3; i++) {
        const xy a = corners[i], b = corners[next_corner(i)];
        if (a.y >= bottom && a.y <= top)
            widen(&span, 0, a.x);
        if ((a.y < bottom) != (b.y < bottom))
            widen(&span, 0, a.x + (b.x - a.x) * ((bottom - a.y) / (b.y - a.y)));
        if ((a.y > top) != (b.y > top))
            widen(&span, 0, a.x + (b.x - a.x) * ((top - a.y) / (b.y - a.y)));
    }
    return span;
}

/* Counts a face in each cell that it touches, or with `lists`, lists it. Returns how many. */
static uint64_t rasterise(const swt_mesh *m, uint32_t face, uint32_t *cells, uint32_t *lists)
{
    const mesh_index *index = index_of(m);
    const float margin = margin_of(m), size = 1 / index->cells_per_unit;
    face_box box = empty_box;
    xy corners[3];
    for (unsigned i = 0; i < 3; i++) {
        corners[i] = xy_minus(corner_of(&faces_of(m)[face], i), m->low);
        widen(&box, 1, corners[i].y);
    }
    uint64_t touched = 0;
    const uint32_t last_row = cell_along(index, box.high[1] + margin, index->rows);
    for (uint32_t row = cell_along(index, box.low[1] - margin, index->rows); row <= last_row;
         row++) {
        const face_box span =
            span_in_band(corners, (float)row * size - margin, (float)(row + 1) * size + margin);
        const uint32_t last = cell_along(index, span.high[0] + margin, index->columns);
        for (uint32_t x = cell_along(index, span.low[0] - margin, index->columns); x <= last; x++) {
            uint32_t *cell = &cells[(size_t)row * index->columns + x];
            touched++;
            if (lists && *cell == CROWDED_CELL)
                continue;
            if (lists)
                lists[(*cell >> CELL_COUNT_BITS) + (*cell & MOST_CELL_FACES)] = face;
            ++*cell;
        }
    }
    return touched;
}

/* Fails if the cells, or the faces' shares of them, would be too many. */
static bool count_in_cells(const swt_mesh *m, mesh_index *index, uint32_t *cells, float size)
{
    index->cells_per_unit = 1 / size;
    index->columns = (uint32_t)((m->high.x - m->low.x) * index->cells_per_unit) + 1;
    index->rows = (uint32_t)((m->high.y - m->low.y) * index->cells_per_unit) + 1;
    if ((uint64_t)index->columns * index->rows > most_cells(m->face_count))
        return false;
    memset(cells, 0, sizeof *cells * index->columns * index->rows);
    uint64_t touched = 0;
    for (uint32_t face = 0; face < m->face_count; face++)
        if ((touched += rasterise(m, face, cells, NULL)) >
            LISTED_PER_FACE * (uint64_t)m->face_count)
            return false;
    return true;
}

/* The lists follow the cells. Returns the words of both. */
static size_t build_grid(const swt_mesh *m, mesh_index *index, uint32_t *cells)
{
    const xy span = m->face_count > 0 ? xy_minus(m->high, m->low) : (xy){0, 0};
    float size = 1.05f * sqrtf(span.x * span.y / (float)most_cells(m->face_count));
    size = larger(size, larger(size_of_point(span) / MOST_CELLS_ACROSS, 1e-18f));
    index->columns = index->rows = 1;
    cells[0] = 0;
    while (m->face_count > 0 && !count_in_cells(m, index, cells, size))
        size *= 1.5f;

    const size_t cell_count = (size_t)index->columns * index->rows;
    uint32_t listed = 0;
    for (size_t c = 0; c < cell_count; c++) {
        const uint32_t count = cells[c];
        const bool fits = count <= MOST_CELL_FACES && listed + count <= most_listed(m->face_count);
        cells[c] = fits ? listed << CELL_COUNT_BITS : CROWDED_CELL;
        listed += fits ? count : 0;
    }
    for (uint32_t face = 0; face < m->face_count; face++)
        rasterise(m, face, cells, cells + cell_count);
    /* Lists are read a whole register at a time. */
    memset(cells + cell_count + listed, 0, sizeof *cells * MAX_WIDTH);
    index->lists = index->cells + sizeof *cells * cell_count;
    return cell_count + listed + MAX_WIDTH;
}

size_t swt_index_mesh(swt_mesh *m, void *memory)
{
    char *const base = (char *)m;
    mesh_index *index = memory;
    m->index = (size_t)((char *)memory - base);
    memset(index, 0, sizeof *index);
    index->depth = depth_for(m->face_count);
    index->sizes =
        (m->index + sizeof *index + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    index->boxes = index->sizes + sizeof(double) * m->face_count;
    index->may_end = index->boxes + (sizeof(face_box) << (index->depth + 1));
    index->leaf_faces = index->may_end + (sizeof(uint32_t) << (index->depth + 1));
    index->cells = index->leaf_faces + sizeof(uint32_t) * m->face_count;

    /* The keys borrow the room of the sizes. */
    void *const sizes = base + index->sizes;
    build_tree(m, (void *)(base + index->boxes), index->depth,
               (keyed_faces){(void *)(base + index->leaf_faces), sizes});
    mark_ends(m, (void *)(base + index->may_end));
    swt_index_heights(m);
    double total = 0;
    for (uint32_t face = 0; face < m->face_count; face++) {
        total += twice_area_of(&faces_of(m)[face]);
        memcpy((double *)sizes + face, &total, sizeof total);
    }
    const size_t words = build_grid(m, index, (void *)(base + index->cells));
    return index->cells + sizeof(uint32_t) * words - m->index;
}
