#include "bodies.h"

#include "scene.h"

/* A segment becomes a box, since an outline needs an area. */
#define SEGMENT_HALF_WIDTH 0.25

/* A quarter of the 16-gon round the unit circle. A table gives the same bits on every platform. */
static const point quarter[] = {
    {1, 0.19891237}, {0.84775907, 0.56645450}, {0.56645450, 0.84775907}, {0.19891237, 1}};

/* A circle whose halves are `half_length` above and below its centre. */
static void add_capsule(call *c, outlines *walls, const placement *place, double radius,
                        double half_length)
{
    for (int i = 0; i < 16; i++) {
        point p = quarter[i % 4];
        for (int turn = 0; turn < i / 4; turn++)
            p = (point){-p.y, p.x};
        add_corner(c, walls,
                   placed(place, (point){p.x * radius, p.y * radius + copysign(half_length, p.y)}));
    }
    close_outline(c, walls);
}

static void add_segment(call *c, outlines *walls, point from, point to)
{
    point way = {to.x - from.x, to.y - from.y};
    double length = length_of(way);
    if (length == 0)
        return;
    placement along = flat_placement((point){way.x / length, way.y / length},
                                     (point){-way.y / length, way.x / length}, from);
    add_box(c, walls, &along, grown((extent){.max = {length, 0}}, SEGMENT_HALF_WIDTH));
}

static point placed_answer(const placement *place, const variant *shape, const char *getter)
{
    point3 p = take_point(ask(shape, getter, NULL));
    return placed(place, (point){p.x, p.y});
}

static void add_points(call *c, outlines *walls, const placement *place, variant points,
                       bool are_segments)
{
    const float *xy = elements_to_read(&points);
    point before = {0};
    for (size_t i = 0, count = size_of(&points); i < count; i++) {
        point p = placed(place, (point){xy[2 * i], xy[2 * i + 1]});
        if (!are_segments)
            add_corner(c, walls, p);
        else if (i % 2)
            add_segment(c, walls, before, p);
        before = p;
    }
    close_outline(c, walls);
    drop(&points);
}

static void add_shape(call *c, outlines *walls, const placement *place, const variant *shape)
{
    if (is_of_class(shape, "RectangleShape2D")) {
        point3 size = take_point(ask(shape, "get_size", NULL));
        add_box(c, walls, place, (extent){{-size.x / 2, -size.y / 2}, {size.x / 2, size.y / 2}});
    } else if (is_of_class(shape, "CircleShape2D")) {
        add_capsule(c, walls, place, take_float(ask(shape, "get_radius", NULL)), 0);
    } else if (is_of_class(shape, "CapsuleShape2D")) {
        double radius = take_float(ask(shape, "get_radius", NULL));
        add_capsule(c, walls, place, radius,
                    take_float(ask(shape, "get_height", NULL)) / 2 - radius);
    } else if (is_of_class(shape, "ConvexPolygonShape2D")) {
        add_points(c, walls, place, ask(shape, "get_points", NULL), false);
    } else if (is_of_class(shape, "ConcavePolygonShape2D")) {
        add_points(c, walls, place, ask(shape, "get_segments", NULL), true);
    } else if (is_of_class(shape, "SegmentShape2D")) {
        add_segment(c, walls, placed_answer(place, shape, "get_a"),
                    placed_answer(place, shape, "get_b"));
    } else if (is_of_class(shape, "WorldBoundaryShape2D")) {
        fail(c,
             "A WorldBoundaryShape2D cannot be a wall. Leave its layer out of the collision mask.");
    }
}

void add_body(call *c, outlines *walls, const variant *body, uint32_t collision_mask)
{
    if (!(ask_int(body, "get_collision_layer", NULL) & collision_mask))
        return;
    placement global = placement_of(body);
    variant owners = ask(body, "get_shape_owners", NULL);
    for (size_t i = 0; i < size_of(&owners); i++) {
        variant owner = element_of(&owners, i);
        if (ask_int(body, "is_shape_owner_disabled", &owner))
            continue;
        placement place =
            composed(&global, take_placement(ask(body, "shape_owner_get_transform", &owner)));
        for (int64_t k = 0; k < ask_int(body, "shape_owner_get_shape_count", &owner); k++) {
            variant shape = ASK(body, "shape_owner_get_shape", owner, int_variant(k));
            add_shape(c, walls, &place, &shape);
            drop(&shape);
        }
    }
    drop(&owners);
}
