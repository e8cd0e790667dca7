/* Rules out walls for many agents at once. Like the index, it changes no result.
 *
 * The lanes are a node's branches, as in walk_simd.h, but any width will do. Lanes past the last
 * branch hold whatever follows it.
 */
#ifndef SWT_WALLS_NEARBY_H
#define SWT_WALLS_NEARBY_H

#include "maths/across.h"
#include "maths/vec.h"
#include "walls/tree.h"

/* With more, few agents are clear of them all, and asking costs more than it saves. */
enum { MOST_NEARBY = 48 };

typedef struct nearby_walls {
    float reach; /* the walls that are not named are at least this far from the box */
    float doubt; /* more than the grains in a skin, and the rounding in a point of the box */
    uint32_t count, names[MOST_NEARBY];
} nearby_walls;

INLINE unsigned bounds_in_box(swt_box box, vec low, vec high, int_lanes layers)
{
    const flags in_x =
        both(less_equal(low.x, splat(box.max_x)), less_equal(splat(box.min_x), high.x));
    const flags in_y =
        both(less_equal(low.y, splat(box.max_y)), less_equal(splat(box.min_y), high.y));
    return bits_of_flags(both(both(in_x, in_y), share_a_bit(layers, int_splat(box.layers))));
}

INLINE vec corner_of_tiles(const tile_frame *f, int_lanes tiles, float further, float slack)
{
    const int shift = (int)f->row_shift;
    const lanes x = add(from_int(int_and(tiles, int_splat((1u << shift) - 1))), splat(further));
    const lanes y = add(from_int(shift_right(tiles, shift)), splat(further));
    return vec2(mul_add(x, splat(f->size), splat(f->origin_x + slack)),
                mul_add(y, splat(f->size), splat(f->origin_y + slack)));
}

INLINE unsigned branches_in_box(const swt_walls *walls, uint32_t link, swt_box box)
{
    const tile_frame *frame = &walls->tiles;
    unsigned met = 0;
    for (unsigned i = 0; i < BRANCHES; i += LANES) {
        if (kind_of(link) == TO_TILE_GROUP) {
            lanes field[3];
            load_packed(field, (const float *)(tile_box_at(walls, link) + i), true);
            met |= bounds_in_box(box, corner_of_tiles(frame, bits_of(field[0]), 0, -frame->slack),
                                 corner_of_tiles(frame, bits_of(field[1]), 1, frame->slack),
                                 bits_of(field[2]))
                   << i;
        } else {
            const tree_node *n = node_at(walls, link);
            met |= bounds_in_box(box, vec2(load(n->bounds[0][0] + i), load(n->bounds[1][0] + i)),
                                 vec2(load(n->bounds[0][1] + i), load(n->bounds[1][1] + i)),
                                 int_load(n->layers + i))
                   << i;
        }
    }
    return met & ((1u << BRANCHES) - 1);
}

/* Names the walls in the box's layers that are within a little more than `reach` of it. If they
   are too many, it names none, and gives a reach of 0. */
INLINE void find_nearby_walls(nearby_walls *found, const swt_walls *walls, swt_box box, float reach)
{
    found->reach = found->doubt = 0;
    found->count = 0;
    const float size = fabsf(box.min_x) + fabsf(box.max_x) + fabsf(box.min_y) + fabsf(box.max_y);
    if (!(size + reach < LONGEST_RANGE))
        return;
    const float doubt = (size + walls->longest_slant) * (4 * BOUNDS_SLACK);
    reach = (reach + 2 * doubt) * (1 + 4 * SKIN);
    box = (swt_box){box.min_x - reach, box.min_y - reach, box.max_x + reach, box.max_y + reach,
                    box.layers};

    uint32_t stack[BRANCHES * MOST_DEPTH], waiting = 0, count = 0;
    for (; waiting < walls->root_count; waiting++)
        stack[waiting] = walls->roots[waiting];
    while (waiting > 0) {
        const uint32_t link = stack[--waiting];
        for (unsigned met = branches_in_box(walls, link, box); met; met &= met - 1) {
            const uint32_t below = kind_of(link) == TO_TILE_GROUP
                                       ? TO_TILE_BOX | (index_of(link) + lowest_bit(met))
                                       : node_at(walls, link)->links[lowest_bit(met)];
            if (!is_wall(below))
                stack[waiting++] = below;
            else if (count < MOST_NEARBY)
                found->names[count++] = below;
            else
                return;
        }
    }
    found->reach = reach;
    found->doubt = doubt;
    found->count = count;
}

/* Along the wall's own axes, which is never more than the true distance. */
INLINE lanes least_distance(const wall *w, vec at)
{
    const vec axis = vec2(splat(w->axis_x), splat(w->axis_y));
    const vec offset = minus(at, vec2(splat(w->x), splat(w->y)));
    const float rim = w->radius + size_of_wall(w) * BOUNDS_SLACK;
    return maximum(sub(magnitude(dot_of(offset, axis)), splat(w->half_x + rim)),
                   sub(magnitude(cross_z(axis, offset)), splat(w->half_y + rim)));
}

/* How far a disc or a ray can surely go, if its centre is `distance` from the nearest wall. */
INLINE lanes leeway_at(const nearby_walls *nearby, lanes distance, lanes radius)
{
    return sub(mul(sub(distance, splat(nearby->doubt)), splat(1 - 2 * SKIN)), radius);
}

#endif
