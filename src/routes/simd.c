#include "maths/across.h"
#include "maths/functions.h"
#include "routes/flow.h"
#include "routes/follow_simd.h"

INLINE void flow_sample(vec *direction, lanes *distance, const swt_flow *flow, vec position)
{
    vec origin = vec2(splat(flow->origin_x), splat(flow->origin_y));
    vec tile = scaled(minus(position, origin), splat(flow->tiles_per_unit));
    flags is_on_map =
        both(both(greater_equal(tile.x, splat(0)), less(tile.x, splat(flow->width))),
             both(greater_equal(tile.y, splat(0)), less(tile.y, splat(flow->height))));
    tile = vec_only_if(is_on_map, tile);
    int_lanes row = to_int(mul(from_int(to_int(tile.y)), splat(flow->width)));

    uint32_t index[LANES];
    lanes next[4];
    int_store(index, int_pick(is_on_map, int_add(row, to_int(tile.x)), int_splat(flow->off_map)));
    load_records(next, &waypoints_of(flow)->aim_x, 4, index);
    *direction = unit(minus(vec2(next[0], next[1]), position));
    *distance = next[2];
}

#include "routes/loops.h"
