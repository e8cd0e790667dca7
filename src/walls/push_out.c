/* Frees a disc that overlaps walls. */
#include "walls/sweep_scalar.h"

enum { MOST_PUSHES = 8, MOST_HOPS = 256 };

typedef struct overlap {
    bool exists;
    uint32_t name;
    float distance; /* from the wall to the disc's centre: 0 or less inside */
    vec normal;
} overlap;

static overlap overlap_with(const swt_walls *walls, uint32_t name, vec centre)
{
    const wall w = wall_at(walls, name);
    vec at = point_in_frame(&w, centre), gap = gap_from_box(&w, at);
    if (has_direction(gap))
        return (overlap){true, name, length_of(gap) - w.radius, out_of_frame(&w, unit(gap))};
    float behind_x = fabsf(at.x) - w.half_x, behind_y = fabsf(at.y) - w.half_y;
    vec face = is_by_end(&w, at) ? vec2(times_sign(1, at.x), 0) : vec2(0, times_sign(1, at.y));
    return (overlap){true, name, minimum(maximum(behind_x, behind_y), 0) - w.radius,
                     out_of_frame(&w, face)};
}

static NOINLINE overlap deepest_overlap(const swt_walls *walls, vec centre, float radius,
                                        uint32_t layers)
{
    overlap deepest = {false, walls->no_wall, radius, vec2(0, 0)};
    const sweep disc = {centre, vec2(1, 0), 0, radius, 0, layers};
    wall_walk near;
    start_walk(&near, walls, &disc);
    for (uint32_t name; swt_next_wall(&near, 0, &name);) {
        overlap o = overlap_with(walls, name, centre);
        if (o.distance < deepest.distance || (o.distance == deepest.distance && deepest.exists &&
                                              rank_of(walls, name) < rank_of(walls, deepest.name)))
            deepest = o;
    }
    return deepest;
}

static NOINLINE contact cast_centre(const swt_walls *walls, const sweep *ray)
{
    return first_contact(walls, ray, true);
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

static bool is_of_map(const swt_walls *walls, uint32_t name)
{
    return kind_of(name) == TO_TILE_BOX || index_of(name) < walls->edge_count;
}

/* A way out of a wall, best first. */
typedef enum passage { CLEAN, CRAMPED, LAST_RESORT, BARRED } passage;

/* Tiles merge along rows, so a wall that runs across the rows becomes part of a block that stands
   against it. It shows where it comes out of the block's top or bottom. */
static bool crosses_merged_wall(const swt_walls *walls, const wall *block, const sweep *way)
{
    for (int side = -1; side <= 1; side += 2) {
        vec beside =
            vec2(way->from.x, block->y + (float)side * (block->half_y + walls->tiles.size / 2));
        sweep probe = sweep_along(beside, vec2(way->direction.x * way->length, 0), block->layers);
        probe.length = minimum(probe.length, block->half_x - walls->tiles.size / 2 +
                                                 (block->x - beside.x) * probe.direction.x);
        contact c = cast_centre(walls, &probe);
        if (c.is_hit && c.distance > 0 && kind_of(c.name) == TO_TILE_BOX)
            return true;
    }
    return false;
}

/* A centre may leave the walls that it is in, and cross none that the disc was clear of. A map is
   one shape, but a part that juts past the block that holds the centre is likely another wall. */
static NOINLINE passage judge_way(const swt_walls *walls, const sweep *way, uint32_t holder,
                                  float radius, float skin)
{
    const wall block = wall_at(walls, holder);
    const bool is_in_map = is_of_map(walls, holder), is_far = way->length > 2 * radius;
    passage worst =
        is_in_map && is_far && crosses_merged_wall(walls, &block, way) ? LAST_RESORT : CLEAN;
    wall_walk near;
    start_walk(&near, walls, way);
    for (uint32_t name; swt_next_wall(&near, way->length, &name);) {
        const wall w = wall_at(walls, name);
        const float gap = overlap_with(walls, name, way->from).distance;
        if (gap <= 0 || ray_to_wall(&w, way) > way->length)
            continue;
        if (is_in_map && is_of_map(walls, name)) {
            bool juts = fabsf(w.x - block.x) + w.half_x > block.half_x + walls->tiles.size / 2;
            if (is_far && (juts || w.layers != block.layers))
                worst = LAST_RESORT;
        } else if (gap < radius - skin) {
            worst = LAST_RESORT;
        } else {
            return BARRED;
        }
    }
    return worst;
}

/* A circle that the centre must stay in. */
typedef struct leash {
    vec post;
    float length;
} leash;

static bool is_within(leash l, vec point)
{
    return length_of(minus(point, l.post)) <= l.length;
}

static vec held_by(leash l, vec centre, vec push)
{
    if (!has_direction(push) || is_within(l, plus(centre, push)))
        return push;
    const wall circle = {l.post.x, l.post.y, 1, 0, 0, 0, l.length, 0};
    return scaled(unit(push), way_out_of(&circle, centre, unit(push)));
}

/* Pushes a centre that is in the open away from the walls round it, starting with `o`. */
static vec settle(const swt_walls *walls, vec centre, overlap o, float radius, float skin,
                  uint32_t layers, const leash *limit)
{
    const float shell = radius + skin, too_near = radius + skin * LEAST_SKIN_AT_FACE;
    /* A disc too big for its place would be thrown from wall to wall, so only gains are kept. */
    vec best = centre, last_normal = vec2(0, 0);
    float most_room = o.distance;
    for (int pushes = 0; pushes < MOST_PUSHES && o.exists && o.distance > 0; pushes++) {
        /* In a wedge, pushing straight out of one wall leads into the other. Go along that one.
           Between walls too near parallel for that, settle halfway. */
        vec push = scaled(o.normal, shell - o.distance);
        float opposition = dot_of(o.normal, last_normal);
        vec along = minus(o.normal, scaled(last_normal, opposition));
        bool is_pinched = opposition < 0 && squared(along) < WELL_APART_SQUARED;
        if (opposition < 0)
            push = is_pinched ? scaled(push, 0.5f)
                              : scaled(along, (shell - o.distance) / squared(along));
        if (limit)
            push = held_by(*limit, centre, push);

        /* The centre must never cross a wall, however narrow the gap. */
        sweep ray = sweep_along(centre, push, layers);
        ray.length *= 2;
        contact c = cast_centre(walls, &ray);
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
    return best;
}

static bool finds_room(const swt_walls *walls, vec centre, float radius, float skin,
                       uint32_t layers)
{
    overlap o = deepest_overlap(walls, centre, radius + skin * LEAST_SKIN_AT_FACE, layers);
    centre = settle(walls, centre, o, radius, skin, layers, NULL);
    return !deepest_overlap(walls, centre, radius, layers).exists;
}

/* The nearest face of one wall may lead into the next, as in a block of tiles. So this follows each
   of a few directions through wall after wall, and takes the best way that ends in the open. With
   none, the centre stays. */
static vec nearest_opening(const swt_walls *walls, vec centre, overlap holder, float radius,
                           float skin, uint32_t layers)
{
    const float d = 0.70710678f;
    const vec directions[] = {holder.normal, vec2(1, 0),  vec2(-1, 0), vec2(0, 1),  vec2(0, -1),
                              vec2(d, d),    vec2(-d, d), vec2(d, -d), vec2(-d, -d)};
    vec nearest = centre;
    float shortest = INFINITY;
    passage best = LAST_RESORT;
    for (size_t i = 0; i < sizeof directions / sizeof *directions; i++) {
        sweep way = {centre, directions[i], 0, 0, 0, layers};
        for (int hop = 0; hop < MOST_HOPS && (way.length < shortest || best != CLEAN); hop++) {
            vec point = plus(centre, scaled(way.direction, way.length));
            overlap o = deepest_overlap(walls, point, LEAST_LENGTH, layers);
            if (!o.exists) {
                passage p = is_in_room(walls, point, layers)
                                ? judge_way(walls, &way, holder.name, radius, skin)
                                : BARRED;
                if (p == CLEAN && !finds_room(walls, point, radius, skin, layers))
                    p = CRAMPED;
                if (p < best || (p == best && way.length < shortest)) {
                    best = p;
                    shortest = way.length;
                    nearest = point;
                }
                break;
            }
            const wall w = wall_at(walls, o.name);
            way.length += way_out_of(&w, point, way.direction) + skin + rounding_near(&w) +
                          way.length * (4 * GRAIN);
        }
    }
    return nearest;
}

void swt_push_out(const swt_walls *walls, float *x, float *y, float radius, float skin,
                  uint32_t layers)
{
    const float too_near = radius + skin * LEAST_SKIN_AT_FACE;
    vec centre = vec2(*x, *y);
    leash diameter = {centre, 2 * radius - skin};
    overlap o = deepest_overlap(walls, centre, too_near, layers);
    const bool was_inside = o.exists && o.distance <= 0;
    if (was_inside) {
        centre = nearest_opening(walls, centre, o, radius, skin, layers);
        o = deepest_overlap(walls, centre, too_near, layers);
        /* Leaving a wall takes as far as it takes, and then there must be room to clear it. */
        if (length_of(minus(centre, diameter.post)) > diameter.length - (radius + skin))
            diameter.post = centre;
    }

    /* Pushes may stray and come back, so the leash goes on only if they end too far off. One
       that came out of a wall may go on to where it fits. */
    vec best = settle(walls, centre, o, radius, skin, layers, NULL);
    if (!is_within(diameter, best) &&
        !(was_inside && !deepest_overlap(walls, best, radius, layers).exists))
        best = settle(walls, centre, o, radius, skin, layers, &diameter);
    *x = best.x;
    *y = best.y;
}
