#include "source.h"

#include <math.h>

#include "operands.h"

level_source read_source(call *c, operand nodes)
{
    level_source source = {.nodes = nodes};
    source.collision_mask = whole_or_flag_of(c, option(c, "collision_mask"));
    source.navigation_layers = whole_or_flag_of(c, option(c, "navigation_layers"));
    operand reach = option(c, "reach");
    if (reach.type == RECT2) {
        const float *r = inside(reach.value);
        source.reach = (swt_box){r[0], r[1], r[0] + r[2], r[1] + r[3], 0};
    } else if (reach.type != NIL) {
        fail_for_type(c, reach, "a Rect2");
    }
    return source;
}

level_source with_defaults(call *c, level_source source)
{
    if (!(source.radius >= 0 && isfinite(source.radius)))
        fail(c, "A radius must be finite, and not negative.");
    if (!isfinite(source.reach.min_x + source.reach.min_y + source.reach.max_x +
                  source.reach.max_y))
        fail(c, "The reach of a level must be finite.");
    source.collision_mask = source.collision_mask ? source.collision_mask : SWT_ANY_LAYER;
    source.navigation_layers = source.navigation_layers ? source.navigation_layers : 1;
    return source;
}
