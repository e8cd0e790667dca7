/* Frees a disc that overlaps walls. */
#include "walls/sweep_scalar.h"

enum { MOST_PUSHES = 8, MOST_HOPS = 256 };

typedef struct overlap {
    const wall *with; /* NULL if there is none */
    float distance;   /* from the wall to the disc's centre: 0 or less inside */
    vec normal;
} overlap;

static overlap overlap_with(const wall *w, vec centre)
{
    vec at = point_in_frame(w, centre), gap = gap_from_box(w, at);
    if (has_direction(gap))
        return (overlap){w, length_of(gap) - w->radius, out_of_frame(w, unit(gap))};
    float behind_x = fabsf(at.x) - w->half_x, behind_y = fabsf(at.y) - w->half_y;
    vec face = is_by_end(w, at) ? vec2(times_sign(1, at.x), 0) : vec2(0, times_sign(1, at.y));
    return (overlap){w, minimum(maximum(behind_x, behind_y), 0) - w->radius, out_of_frame(w, face)};
}

static overlap deepest_overlap(const swt_walls *walls, vec centre, float radius, uint32_t layers)
{
    overlap deepest = {NULL, radius, vec2(0, 0)};
    float spread = spread_for(walls, radius);
    wall_walk near = walls_near(walls, centre, spread, is_too_wide(walls, spread, 1));
    for (const wall *w; (w = next_wall(&near)) != NULL;) {
        overlap o = overlap_with(w, centre);
        if ((w->layers & layers) != 0 && o.distance < deepest.distance)
            deepest = o;
    }
    return deepest;
}

/* How far a point inside a wall must go to leave it. A wall is either a box or a circle. */
static float way_out_of(const wall *w, vec point, vec direction)
{
    vec at = point_in_frame(w, point);
    direction = into_frame(w, direction);
    if (w->radius == 0)
        return maximum(time_in_box(at, direction, vec2(w->half_x, w->half_y)).leave, 0);
    float aside = cross_z(at, direction);
    return maximum(sqrtf(maximum(w->radius * w->radius - aside * aside, 0)) - dot_of(at, direction),
                   0);
}

static bool is_in_room(const swt_walls *walls, vec point, uint32_t layers)
{
    return (walls->room_layers & layers) == 0 ||
           (point.x > walls->room_low[0] && point.x < walls->room_high[0] &&
            point.y > walls->room_low[1] && point.y < walls->room_high[1]);
}

/* The nearest face of one wall may lead into the next, as in a block of tiles. So this follows each
   of a few directions through wall after wall, and takes the shortest way that ends in the open. */
static vec nearest_opening(const swt_walls *walls, vec centre, vec outward, float clearance,
                           uint32_t layers)
{
    const float d = 0.70710678f;
    const vec directions[] = {outward,    vec2(1, 0),  vec2(-1, 0), vec2(0, 1),  vec2(0, -1),
                              vec2(d, d), vec2(-d, d), vec2(d, -d), vec2(-d, -d)};
    vec nearest = centre;
    float shortest = INFINITY;
    for (size_t i = 0; i < sizeof directions / sizeof *directions; i++) {
        float way = 0;
        for (int hop = 0; hop < MOST_HOPS && way < shortest; hop++) {
            vec point = plus(centre, scaled(directions[i], way));
            overlap o = deepest_overlap(walls, point, LEAST_LENGTH, layers);
            if (!o.with) {
                if (is_in_room(walls, point, layers)) {
                    shortest = way;
                    nearest = point;
                }
                break;
            }
            way += way_out_of(o.with, point, directions[i]) + clearance + rounding_near(o.with) +
                   way * (4 * GRAIN);
        }
    }
    return nearest;
}

void swt_push_out(const swt_walls *walls, float *x, float *y, float radius, float skin,
                  uint32_t layers)
{
    const float shell = radius + skin, too_near = radius + skin * LEAST_SKIN_AT_FACE;
    vec centre = vec2(*x, *y), last_normal = vec2(0, 0);
    overlap o = deepest_overlap(walls, centre, too_near, layers);
    if (o.with && o.distance <= 0) {
        centre = nearest_opening(walls, centre, o.normal, skin, layers);
        o = deepest_overlap(walls, centre, too_near, layers);
    }

    /* A disc too big for its place would be thrown from wall to wall, so only gains are kept. */
    vec best = centre;
    float most_room = o.distance;
    for (int pushes = 0; pushes < MOST_PUSHES && o.with && o.distance > 0; pushes++) {
        /* In a wedge, pushing straight out of one wall leads into the other. Go along that one.
           Between walls too near parallel for that, settle halfway. */
        vec push = scaled(o.normal, shell - o.distance);
        float opposition = dot_of(o.normal, last_normal);
        vec along = minus(o.normal, scaled(last_normal, opposition));
        bool is_pinched = opposition < 0 && squared(along) < WELL_APART_SQUARED;
        if (opposition < 0)
            push = is_pinched ? scaled(push, 0.5f)
                              : scaled(along, (shell - o.distance) / squared(along));

        /* The centre must never cross a wall, however narrow the gap. */
        sweep ray = sweep_along(centre, push, layers);
        ray.length *= 2;
        contact c = first_contact(walls, &ray, true);
        centre = plus(centre, c.is_hit ? scaled(ray.direction, c.distance / 2) : push);
        last_normal = o.normal;
        o = deepest_overlap(walls, centre, too_near, layers);
        if (o.distance > most_room) {
            best = centre;
            most_room = o.distance;
        }
        if (is_pinched)
            break;
    }
    *x = best.x;
    *y = best.y;
}
