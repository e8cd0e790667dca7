/* Measures the children of a box side by side. The order of the leaves does not depend on the
 * width. */
#include "maths/across.h"
#include "mesh/surface/tree.h"

INLINE lanes gap_to_range(lanes low, lanes high, lanes value)
{
    return maximum(maximum(sub(low, value), sub(value, high)), splat(0));
}

INLINE void open_boxes(tree_search *s, uint32_t first, uint32_t count)
{
    enum { BOX_WORDS = sizeof(face_box) / sizeof(float) };
    const mesh_index *index = index_of(s->mesh);
    const float *boxes = mesh_part(s->mesh, index->boxes);
    open_box *opened = &s->open[s->open_count++];
    opened->first_child = first;
    for (uint32_t i = 0; i < MOST_CHILDREN; i += LANES) {
        const int_lanes child = counted_up(int_splat(0), i);
        uint32_t numbers[LANES];
        int_store(numbers, int_add(int_splat(first), int_and(child, int_splat(count - 1))));
        lanes word[BOX_WORDS];
        load_records(word, boxes, BOX_WORDS, numbers);
        load_records(word + 4, boxes + 4, BOX_WORDS, numbers);
        const lanes *axis = word, *low = word + 2, *high = word + 5;
        const lanes x = splat(s->from_low.x), y = splat(s->from_low.y);
        const lanes along = gap_to_range(low[0], high[0], mul_add(axis[0], x, mul(axis[1], y)));
        const lanes aside =
            gap_to_range(low[1], high[1], minus_product(mul(axis[0], y), axis[1], x));
        const lanes rise = gap_to_range(low[2], high[2], splat(s->height));
        const lanes level = mul_add(along, along, mul(aside, aside));
        flags counts = int_less(child, int_splat(count));
        if (s->kind == VERTICALLY)
            counts = both(counts, equal(level, splat(0)));
        if (s->kind == FOR_EDGES)
            counts =
                both(counts,
                     int_differs(int_load_indexed(mesh_part(s->mesh, index->may_end), 1, numbers),
                                 int_splat(0)));
        const lanes gap = s->kind == FOR_EDGES ? level : mul_add(rise, rise, level);
        store(opened->gap + i, pick(counts, minimum(gap, splat(INFINITY)), splat(INFINITY)));
    }
}

/* Returns 0 if none is within `best`. */
INLINE uint32_t take_nearest_child(open_box *box, float best)
{
    lanes gaps = splat(INFINITY);
    for (uint32_t i = 0; i < MOST_CHILDREN; i += LANES)
        gaps = minimum(gaps, load(box->gap + i));
    const float least = least_lane(gaps);
    if (least > best)
        return 0;
    unsigned are_least = 0;
    for (uint32_t i = 0; i < MOST_CHILDREN; i += LANES)
        are_least |= bits_of_flags(equal(load(box->gap + i), splat(least))) << i;
    const uint32_t child = lowest_bit(are_least);
    for (uint32_t i = 0; i < MOST_CHILDREN; i += LANES)
        store(box->gap + i, pick(int_equal(counted_up(int_splat(0), i), int_splat(child)),
                                 splat(INFINITY), load(box->gap + i)));
    return box->first_child + child;
}

bool OF_BACKEND(find_next_leaf)(tree_search *s, float best)
{
    const mesh_index *index = index_of(s->mesh);
    const uint32_t first_leaf = 1u << index->depth, first_box = 1u << index->depth % LEVELS_A_STEP;
    if (s->open_count == 0)
        open_boxes(s, first_box, first_box);
    while (s->open_count > 0) {
        const uint32_t box = take_nearest_child(&s->open[s->open_count - 1], best);
        if (box == 0) {
            s->open_count--;
        } else if (box < first_leaf) {
            open_boxes(s, box * MOST_CHILDREN, MOST_CHILDREN);
        } else {
            const uint32_t *faces = mesh_part(s->mesh, index->leaf_faces);
            s->face = faces + first_of_box(s->mesh, index->depth, box - first_leaf);
            s->end = faces + first_of_box(s->mesh, index->depth, box - first_leaf + 1);
            return true;
        }
    }
    return false;
}
