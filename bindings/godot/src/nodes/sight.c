#include "nodes/sight.h"

#include "fog.h"
#include "nodes/navigation.h"

/* NULL if there is none, or its level could not be read. */
static fog *fitted_fog(call *c)
{
    crowd *self = c->self;
    fog *own = as_instance(&self->settings.fog, &fog_class);
    if (!own || !has_level(self))
        return own;
    if (!ready_nav(c))
        return NULL;
    if (!self->way.has_fitted_fog)
        fit_fog_to_level(c, own, &self->way.ground);
    self->way.has_fitted_fog = !c->has_failed;
    return own;
}

static swt_vec_in places_of(const agents *all)
{
    return swt_read_vec(vectors_in(all, CROWD_POSITION, true));
}

void reveal_for_agents(call *c)
{
    const agents *all = own_agents(c);
    fog *own = fitted_fog(c);
    if (own && all->columns[SIGHT_RANGE].was_set)
        reveal_fog(c, own,
                   (swt_sight){.size = sizeof(swt_sight),
                               .position = places_of(all),
                               .range = swt_each(floats_at(all, SIGHT_RANGE, 0)),
                               .teams = swt_each_bits(cell_at(all, TEAMS, 0))},
                   all->count);
    /* The remedy may be a property of the fog's, which takes effect in its next build. */
    ((crowd *)c->self)->way.has_fitted_fog &= !c->has_failed;
}

const uint64_t *shown_agents(call *c)
{
    const agents *all = own_agents(c);
    const uint32_t viewers = ((const crowd *)c->self)->settings.viewer_teams;
    const fog *own = viewers ? fitted_fog(c) : NULL;
    if (!own)
        return NULL;
    const swt_fog *seen = built_fog(c, own);
    swt_hits shown = swt_mask_hits(scratch(c, SWT_MASK_WORDS(all->count) * sizeof(uint64_t)));
    if (c->has_failed ||
        !check(c, swt_in_sight(&shown, seen, places_of(all), swt_all_bits(viewers), all->count)))
        return NULL;
    for (size_t row = 0; row < all->count; row++)
        shown.mask[row / 64] |= (uint64_t)is_in_teams(all, row, viewers) << row % 64;
    return shown.mask;
}
