/* Packs the probes that are asked about into registers, and puts their answers back in place. */
#include "walls/inner/bodies.h"
#include "walls/lanes.h"

/* Lanes past the last probe repeat the first, and are not active. */
typedef struct packet {
    uint32_t index[LANES];
    unsigned count;
    bool is_run; /* of LANES probes in a row */
} packet;

INLINE packet take_packet(uint64_t *left)
{
    const uint64_t full = ((uint64_t)1 << LANES) - 1;
    const unsigned first = lowest_bit(*left);
    packet p = {.is_run = (*left >> first & full) == full};
    if (p.is_run) {
        int_store(p.index, counted_up(int_splat(0), first));
        p.count = LANES;
        *left &= ~(full << first);
        return p;
    }
    int_store(p.index, int_splat(first));
    for (; *left && p.count < LANES; *left &= *left - 1)
        p.index[p.count++] = lowest_bit(*left);
    return p;
}

INLINE lanes gather(const packet *p, floats_in values)
{
    if (!values.data)
        return splat(0);
    return p->is_run && values.step == 1 ? load(values.data + p->index[0])
                                         : load_indexed(values.data, values.step, p->index);
}

INLINE vec gather_points(const packet *p, const floats_in axes[3])
{
    return (vec){gather(p, axes[0]), gather(p, axes[1]), gather(p, axes[2]), axes[2].data != NULL};
}

INLINE void scatter(const packet *p, floats_out to, lanes values)
{
    float each[LANES];
    store(each, values);
    for (unsigned i = 0; to.data && i < p->count; i++)
        to.data[p->index[i] * to.step] = each[i];
}

/* Out of line, so that its movers are not on the stack under a cast. */
static NOINLINE unsigned slide(const wall_hits *out, const packet *p, const probe_lanes *discs,
                               const lanes *radius)
{
    mover_lanes m = {discs->from, minus(discs->to, discs->from), *radius,
                     only_if(discs->is_active, splat(1)), discs->meets};
    const unsigned pushed = OF_BACKEND(slide_discs)(&m, discs->walls);
    scatter(p, out->normal[0], m.position.x);
    scatter(p, out->normal[1], m.position.y);
    return pushed;
}

/* Returns a bit for each lane that passes. */
INLINE unsigned answer(wall_query query, const wall_hits *out, const wall_probes *given,
                       const packet *p)
{
    const int_lanes layers =
        bits_of(gather(p, (floats_in){(const float *)given->layers.data, given->layers.step}));
    probe_lanes probes = {given->walls, gather_points(p, given->from), gather_points(p, given->to),
                          given->height.data
                              ? filter_by_heights(given->walls, layers, gather(p, given->elevation),
                                                  gather(p, given->height))
                              : filter_by_layers(layers),
                          flags_from_bits((1u << p->count) - 1)};
    if (query == FIND_CLEAR_LINES || query == FIND_POINTS) {
        (query == FIND_POINTS ? OF_BACKEND(keep_points_in_walls)
                              : OF_BACKEND(keep_clear_rays))(&probes);
        return bits_of_flags(probes.is_active);
    }
    const lanes radius = gather(p, given->radius);
    if (query == SLIDE_DISCS)
        return slide(out, p, &probes, &radius);
    hit_lanes hit;
    if (query == CAST_RAYS)
        OF_BACKEND(cast_rays)(&hit, &probes, false);
    else
        OF_BACKEND(cast_spheres)(&hit, &probes, &radius);
    scatter(p, out->distance, hit.distance);
    scatter(p, out->normal[0], hit.normal.x);
    scatter(p, out->normal[1], hit.normal.y);
    scatter(p, out->normal[2], hit.normal.z);
    return bits_of_flags(hit.is_hit);
}

uint64_t OF_BACKEND(answer_probes)(wall_query query, const wall_hits *out,
                                   const wall_probes *probes, uint64_t which)
{
    uint64_t passed = 0;
    while (which) {
        const packet p = take_packet(&which);
        unsigned bits = answer(query, out, probes, &p);
        if (p.is_run)
            passed |= (uint64_t)bits << p.index[0];
        for (; !p.is_run && bits; bits &= bits - 1)
            passed |= (uint64_t)1 << p.index[lowest_bit(bits)];
    }
    return passed;
}
