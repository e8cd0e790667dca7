/* Ray casts with their normals, and lines of sight. A plain 2D ray goes to flat_lanes.c. The rest
 * are tested here against prisms. Of two walls at one distance, the one of lower rank is hit.
 */
#include "walls/rays/normal.h"
#include "walls/rays/start.h"

typedef struct prism_search {
    level in;
    const ray *path;
    const ray_start *start; /* NULL unless the ray ignores it */
    contact *first;
    interval leg; /* the part that is being walked, if the ray ignores its start */
} prism_search;

/* Where in this leg or beyond it the ray meets a wall's skin, or INFINITY if it ignores the wall.
 */
INLINE lanes time_to_skin(const prism_search *s, const prism *p, int_lanes name)
{
    const ray *r = s->path;
    const interval t = time_in_prism(p, r, skin_on(s->in, p, r, s->start, s->leg.leave));
    const flags buries = both(both(is_tile_box(name), may_bury(p, r, s->start)),
                              less_equal(t.enter, s->start->buried_for));
    const lanes touch = touch_on(p, s->start);
    const flags counts = both(heads_into(p, r, touch), greater_equal(t.leave, s->leg.enter));
    return pick(but_not(counts, either(buries, runs_along(p, r, t, touch))),
                maximum(t.enter, s->leg.enter), splat(INFINITY));
}

INLINE void meet_prisms(prism_search *s, const uint32_t *names, lanes *wanted, bool ignores_start)
{
    const ray *r = s->path;
    contact *c = s->first;
    const int_lanes name = int_load(names);
    const prism p = prisms_at(s->in, name);
    const lanes distance =
        ignores_start ? time_to_skin(s, &p, name) : time_in_prism(&p, r, splat(0)).enter;
    keep_if_first(c, is_met(&r->shadow.meets, s->in.walls, &p.base, name), distance, name,
                  p.base.rank);
    /* A vertical ray that has hit nothing gives NaN, which leaves `wanted` as it is. */
    const lanes ahead = ignores_start ? sub(c->distance, s->leg.enter) : c->distance;
    *wanted = minimum(mul(mul(ahead, r->run), splat(1 + 4 * GRAIN)), *wanted);
}

INLINE void meet_every_prism(void *search, const uint32_t names[LANES], lanes *wanted)
{
    meet_prisms(search, names, wanted, false);
}

INLINE void meet_prisms_ahead(void *search, const uint32_t names[LANES], lanes *wanted)
{
    meet_prisms(search, names, wanted, true);
}

static NOINLINE void cast_past_start(contact *c, level l, const ray *restrict r)
{
    const ray_start start = start_of(l, r);
    prism_search search = {.in = l, .path = r, .start = &start, .first = c};
    for (flags goes_on = r->shadow.is_active; any(goes_on);) {
        search.leg = leg_after(r, &start, search.leg.leave);
        sweep wide = sweep_of_leg(l, r, &start, search.leg);
        wide.is_active = goes_on;
        walk_walls(l.walls, &wide, meet_prisms_ahead, &search);
        goes_on = both(goes_on, less(search.leg.leave, minimum(c->distance, r->length)));
        c->distance = pick(goes_on, splat(INFINITY), c->distance);
    }
}

static NOINLINE void cast_from_start(contact *c, level l, const ray *restrict r)
{
    prism_search search = {.in = l, .path = r, .first = c};
    walk_walls(l.walls, &r->shadow, meet_every_prism, &search);
}

/* The first wall on the way. Of two at one distance, the one of lower rank. */
INLINE void cast_at_prisms(contact *c, level l, const ray *restrict r, bool ignores_start)
{
    *c = no_contact(l.walls);
    (ignores_start ? cast_past_start : cast_from_start)(c, l, r);
    c->is_hit = both(r->shadow.is_active, less_equal(c->distance, r->length));
}

/* `back` leads from the ray's end to its start, in the caller's axes. */
INLINE void describe_hits(hit_lanes *out, level l, contact c, const ray *r, vec back, bool has_skin)
{
    const lanes zero = splat(0);
    *out = (hit_lanes){c.is_hit, r->length, vec3(zero, zero, zero), c.name};
    if (!any(c.is_hit))
        return;
    /* Without a skin, give back the grain by which each hit is early. */
    const lanes distance = has_skin ? c.distance : mul(c.distance, splat(1 + GRAIN));
    out->distance = pick(c.is_hit, minimum(distance, r->length), r->length);

    const flags starts_inside =
        has_skin ? flags_from_bits(0) : both(c.is_hit, equal(c.distance, zero));
    c.is_hit = but_not(c.is_hit, starts_inside);
    out->normal = to_world(l, normal_of_hit(l, &c, r, has_skin));
    if (any(starts_inside))
        out->normal = pick_vec(
            starts_inside, pick_vec(has_direction(back), unit(back), vec3(splat(-1), zero, zero)),
            out->normal);
}

INLINE sweep flat_sweep(const probe_lanes *p)
{
    const vec from = vec2(p->from.x, p->from.y), motion = minus(vec2(p->to.x, p->to.y), from);
    return sweep_along(from, motion, &p->meets,
                       both(p->is_active, both(is_in_reach(from), is_in_reach(motion))));
}

/* A ray on the ground is its own shadow. */
INLINE ray ray_on_ground(sweep s)
{
    const lanes zero = splat(0), one = splat(1);
    s.from.has_z = s.direction.has_z = false;
    return (ray){
        s, zero, s.length, one, zero, one, zero, greater(s.length, zero), flags_from_bits(0)};
}

/* Normals spill many registers. These two are out of line so that no walk has those under it on the
   stack. */
static NOINLINE void describe_in_level(hit_lanes *restrict out, const probe_lanes *restrict rays,
                                       const contact *c, const ray *r, bool has_skin)
{
    const level l = {rays->walls, rays->from.has_z};
    describe_hits(out, l, *c, r, minus(rays->from, rays->to), has_skin);
}

static NOINLINE void describe_on_ground(hit_lanes *restrict out, const probe_lanes *restrict rays,
                                        const contact *c, const sweep *s)
{
    const ray r = ray_on_ground(*s);
    const vec back = minus(r.shadow.from, vec2(rays->to.x, rays->to.y));
    describe_hits(out, (level){rays->walls, false}, *c, &r, back, false);
}

static NOINLINE void cast_in_level(hit_lanes *restrict out, const probe_lanes *restrict rays,
                                   bool ignores_start)
{
    const level l = {rays->walls, rays->from.has_z};
    const ray r = ray_of_probe(l, rays);
    contact c;
    cast_at_prisms(&c, l, &r, ignores_start);
    describe_in_level(out, rays, &c, &r, ignores_start);
}

static NOINLINE void cast_on_ground(hit_lanes *restrict out, const probe_lanes *restrict rays)
{
    const sweep s = flat_sweep(rays);
    contact c;
    OF_BACKEND(trace_rays)(&c, rays->walls, &s);
    describe_on_ground(out, rays, &c, &s);
}

void OF_BACKEND(cast_rays)(hit_lanes *restrict out, const probe_lanes *restrict rays,
                           bool ignores_start)
{
    if (rays->from.has_z || ignores_start)
        cast_in_level(out, rays, ignores_start);
    else
        cast_on_ground(out, rays);
}

void OF_BACKEND(keep_clear_rays)(probe_lanes *restrict rays)
{
    const level l = {rays->walls, rays->from.has_z};
    const ray r = l.has_z ? ray_of_probe(l, rays) : ray_on_ground(flat_sweep(rays));
    contact c;
    if (l.has_z)
        cast_at_prisms(&c, l, &r, false);
    else
        OF_BACKEND(trace_rays)(&c, l.walls, &r.shadow);
    rays->is_active = but_not(r.shadow.is_active, c.is_hit);
}
