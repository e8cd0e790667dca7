#include "walls/ray_simd.h"

static NOINLINE void cast_disc(contact *c, const swt_walls *walls, const sweep *restrict disc)
{
    first_contact(c, walls, disc, false);
}

INLINE void line_of_sight(flags *hit, const swt_walls *walls, vec eye, vec target, int_lanes layers,
                          flags is_among)
{
    *hit = is_among;
    if (!any(is_among))
        return;
    vec motion = minus(target, eye);
    sweep ray = sweep_along(eye, motion, layers,
                            both(is_among, both(is_in_reach(eye), is_in_reach(motion))));
    contact c;
    cast(&c, walls, &ray);
    *hit = but_not(ray.is_active, c.is_hit);
}

INLINE contact feel(const swt_walls *walls, vec from, vec direction, lanes length, int_lanes layers,
                    flags feels)
{
    feels = both(feels, both(greater(length, splat(0)), is_in_reach(direction)));
    sweep ray = {from,   direction, minimum(length, splat(LONGEST_RANGE)), splat(0), splat(0),
                 layers, feels};
    contact c = {feels, feels, length, int_splat(walls->no_wall)};
    if (any(feels))
        cast(&c, walls, &ray);
    return c;
}

INLINE void whiskers(vec *out, const swt_walls *walls, vec position, vec wish, lanes length,
                     rotation angle, lanes strength, lanes forward_length, int_lanes layers)
{
    flags feels = both(has_direction(wish), is_in_reach(position));
    vec ahead = unit(wish), across = vec2(negate(ahead.y), ahead.x);
    vec along = scaled(ahead, angle.cosine), aside = scaled(across, magnitude(angle.sine));

    flags positive = feel(walls, position, plus(along, aside), length, layers, feels).is_hit;
    flags negative = feel(walls, position, minus(along, aside), length, layers, feels).is_hit;
    lanes push = sub(only_if(negative, splat(1)), only_if(positive, splat(1)));

    contact c =
        feel(walls, position, ahead, forward_length, layers, both(feels, equal(push, splat(0))));
    if (any(c.is_hit)) {
        flags is_positive =
            greater(cross_z(ahead, minus(walls_met(walls, &c).centre, position)), splat(0));
        push = pick(c.is_hit, pick(is_positive, splat(-1), splat(1)), push);
    }
    strength = clamped(strength, splat(-STRONGEST_WHISKER), splat(STRONGEST_WHISKER));
    vec bent = with_length(plus(ahead, scaled(across, mul(push, strength))), length_of(wish));
    *out = pick_vec(equal(push, splat(0)), wish, bent);
}

static NOINLINE void push_out_lanes(const swt_walls *walls, sweep *disc, unsigned which)
{
    float x[LANES], y[LANES], radius[LANES], skin[LANES];
    uint32_t layers[LANES];
    store(x, disc->from.x);
    store(y, disc->from.y);
    store(radius, disc->radius);
    store(skin, disc->skin);
    int_store(layers, disc->layers);
    for (; which; which &= which - 1) {
        unsigned i = lowest_bit(which);
        swt_push_out(walls, x + i, y + i, radius[i], skin[i], layers[i]);
    }
    disc->from = vec2(load(x), load(y));
}

INLINE void move_and_slide(vec *position, vec *velocity, const swt_walls *walls, lanes radius,
                           int_lanes layers, lanes dt)
{
    const vec wish = *velocity;
    flags moves =
        both(both(greater(dt, splat(0)), less_equal(magnitude(radius), splat(LONGEST_RANGE))),
             both(is_in_reach(*position), both(is_in_reach(wish), is_in_reach(scaled(wish, dt)))));
    lanes grain =
        mul(add(add(magnitude(position->x), magnitude(position->y)), splat(walls->longest_slant)),
            splat(GRAIN));
    radius = maximum(radius, mul(grain, splat(GRAINS_IN_RADIUS)));
    const lanes skin = mul_add(radius, splat(SKIN), mul(grain, splat(GRAINS_IN_SKIN)));

    vec going = wish, last_normal = vec2(splat(0), splat(0));
    for (int slides = 0; slides < MOST_SLIDES && any(moves); slides++) {
        vec motion = scaled(going, dt);
        sweep disc = sweep_along(*position, motion, layers, moves);
        disc.skin = skin;
        disc.radius = radius;
        contact c;
        cast_disc(&c, walls, &disc);
        if (slides == 0 && any(c.overlaps)) {
            push_out_lanes(walls, &disc, bits_of_flags(c.overlaps));
            cast_disc(&c, walls, &disc);
        }
        vec way = pick_vec(c.is_hit, scaled(disc.direction, mul(c.distance, splat(SHORT_OF_WALL))),
                           motion);
        *position = pick_vec(moves, plus(disc.from, way), *position);
        if (!any(c.is_hit))
            return;
        dt = mul(dt, only_if(less(c.distance, disc.length),
                             sub(splat(1), divide(c.distance, disc.length))));

        wall_lanes met = walls_met(walls, &c);
        vec normal = normal_at(&met, &c, &disc);
        vec slid = minus(wish, scaled(normal, minimum(dot_of(wish, normal), splat(0))));
        flags is_wedged = both(less(dot_of(slid, last_normal), splat(0)),
                               less(dot_of(normal, last_normal), splat(SAME_SURFACE)));
        moves = but_not(c.is_hit, is_wedged);
        *velocity = pick_vec(c.is_hit, vec_only_if(moves, slid), *velocity);
        lanes lift =
            sub(mul(largest_component(slid), splat(LIFT)), minimum(dot_of(slid, normal), splat(0)));
        going = plus(slid, scaled(normal, lift));
        last_normal = normal;
    }
}

#include "walls/loops.h"
