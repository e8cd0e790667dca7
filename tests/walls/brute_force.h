/* Random levels, and their geometry in double, with no index. */
#ifndef TESTS_BRUTE_FORCE_H
#define TESTS_BRUTE_FORCE_H

#include "tests/support/harness.h"

static inline double distance_to_segment(swt_segment s, double x, double y)
{
    double dx = (double)s.to_x - s.from_x, dy = (double)s.to_y - s.from_y,
           squared = dx * dx + dy * dy;
    double t =
        squared > 0 ? fmin(fmax(((x - s.from_x) * dx + (y - s.from_y) * dy) / squared, 0), 1) : 0;
    return hypot(x - s.from_x - t * dx, y - s.from_y - t * dy);
}

/* The distance to the nearest wall in `layers`, by brute force: 0 inside one. */
static inline double clearance(const swt_shapes *s, uint32_t layers, double x, double y)
{
    double least = INFINITY;
    for (size_t i = 0; i < s->segment_count; i++)
        if (!s->segments[i].layers || s->segments[i].layers & layers)
            least = fmin(least, distance_to_segment(s->segments[i], x, y));
    for (size_t i = 0; i < s->box_count; i++) {
        swt_box b = s->boxes[i];
        if (!b.layers || b.layers & layers)
            least = fmin(least, hypot(fmax(fmax(b.min_x - x, x - b.max_x), 0),
                                      fmax(fmax(b.min_y - y, y - b.max_y), 0)));
    }
    for (size_t i = 0; i < s->circle_count; i++)
        if (!s->circles[i].layers || s->circles[i].layers & layers)
            least = fmin(
                least,
                fmax(hypot(x - s->circles[i].x, y - s->circles[i].y) - s->circles[i].radius, 0));
    return least;
}

static inline swt_shapes random_shapes(rng *r, size_t each, float centre)
{
    swt_segment *segments = NEW_ARRAY(swt_segment, each);
    swt_box *boxes = NEW_ARRAY(swt_box, each);
    swt_circle *circles = NEW_ARRAY(swt_circle, each);
    for (size_t i = 0; i < each; i++) {
        float at[6], size[5], length = one_in(r, 10) ? 40 : 3;
        fill_between(r, at, 6, centre - 50, centre + 50);
        fill_between(r, size, 5, 0, 2);
        segments[i] = (swt_segment){at[0], at[1], at[0] + (size[0] - 1) * length,
                                    at[1] + (size[1] - 1) * length, random_below(r, 4)};
        boxes[i] = (swt_box){at[2], at[3], at[2] + size[2], at[3] + size[3], random_below(r, 4)};
        circles[i] = (swt_circle){at[4], at[5], size[4], random_below(r, 4)};
    }
    return (swt_shapes){.segments = segments,
                        .segment_count = each,
                        .boxes = boxes,
                        .box_count = each,
                        .circles = circles,
                        .circle_count = each};
}

/* Walks along the ray by the clearance, which can never step over a wall. */
static inline double first_touch(const swt_shapes *s, uint32_t layers, const float *ray,
                                 double length, double touching)
{
    for (double way = 0; way < length;) {
        double gap = clearance(s, layers, ray[0] + (ray[2] - ray[0]) * way / length,
                               ray[1] + (ray[3] - ray[1]) * way / length);
        if (gap < touching)
            return way;
        way += gap;
    }
    return length;
}

static inline bool is_inside(const swt_segment *sides, size_t count, double x, double y)
{
    bool inside = false;
    for (const swt_segment *s = sides; s < sides + count; s++)
        inside ^= (s->from_y > y) != (s->to_y > y) &&
                  x < s->from_x + (y - s->from_y) / ((double)s->to_y - s->from_y) *
                                      ((double)s->to_x - s->from_x);
    return inside;
}

/* A jagged polygon round (centre, centre), full of sharp wedges. */
static inline swt_shapes random_room(rng *r, float centre)
{
    size_t count = 5 + random_below(r, 60);
    swt_segment *sides = NEW_ARRAY(swt_segment, count);
    for (size_t i = 0; i < count; i++) {
        double angle = 2 * PI * (double)i / (double)count, reach = random_between(r, 4, 30);
        swt_segment *before = &sides[(i + count - 1) % count];
        before->to_x = sides[i].from_x = centre + (float)(reach * cos(angle));
        before->to_y = sides[i].from_y = centre + (float)(reach * sin(angle));
    }
    return (swt_shapes){.segments = sides, .segment_count = count};
}

#endif
