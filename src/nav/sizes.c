/* Prepares the level for each size of agent when one first needs it.
 *
 * A size that nobody has any more gives up its room. If all are in use, an agent routes as the
 * narrowest size that is at least as wide and meets all of its walls, so it is never sent where it
 * does not fit. The widest size grows until there is such a one.
 */
#include "nav/sizes.h"

#include "walls/tile_map.h"

/* While sizes are shared, it looks for a spare one only once in this many steps. */
enum { STEPS_BETWEEN_LOOKS = 64 };

uint32_t swt_size_of_agent(const nav_call *c, size_t agent, bool *is_own)
{
    const nav_level *level = &c->nav->level;
    const float radius = size_at(c->radius, agent);
    const uint32_t layers = layers_or_all(bits_at(c->wall_layers, agent));
    uint32_t shared = NO_SIZE;
    for (uint32_t size = 0; size < level->size_count && level->sizes[size].name; size++) {
        const size_class *s = &level->sizes[size];
        if (radius > s->radius || layers & ~s->layers)
            continue;
        *is_own = radius > s->least && layers == s->layers;
        if (*is_own)
            return size;
        if (shared == NO_SIZE || s->radius < level->sizes[shared].radius)
            shared = size;
    }
    *is_own = false;
    return level->shares_sizes ? shared : NO_SIZE;
}

static size_class own_class(const nav_call *c, size_t agent)
{
    return level_of(c->nav)->class_of_size(&c->nav->level, size_at(c->radius, agent),
                                           layers_or_all(bits_at(c->wall_layers, agent)));
}

uint32_t swt_add_size_for(const nav_call *c, size_t agent)
{
    bool is_own;
    const uint32_t found = swt_size_of_agent(c, agent, &is_own);
    for (uint32_t size = 0; !is_own && size < c->nav->level.size_count; size++)
        if (!c->nav->level.sizes[size].name) {
            level_of(c->nav)->prepare_size(c->nav, size, own_class(c, agent));
            return size;
        }
    return found;
}

static uint64_t sizes_in_use(const nav_call *c)
{
    uint64_t used = 0;
    for (size_t agent = 0; agent < c->count; agent++) {
        unit u;
        bool is_own;
        read_unit(&u, agent_at(c, agent));
        const uint32_t size = swt_size_of_agent(c, agent, &is_own);
        used |= has_somewhere_to_go(&u) && size != NO_SIZE ? (uint64_t)1 << size : 0;
    }
    return used;
}

static void widen_widest(const nav_call *c, size_t agent)
{
    const nav_level *level = &c->nav->level;
    uint32_t widest = 0;
    for (uint32_t size = 1; size < level->size_count; size++)
        widest = level->sizes[size].radius > level->sizes[widest].radius ? size : widest;
    size_class wider = own_class(c, agent);
    const uint32_t layers = wider.layers | level->sizes[widest].layers;
    wider = wider.radius > level->sizes[widest].radius ? wider : level->sizes[widest];
    wider.layers = layers;
    level_of(c->nav)->prepare_size(c->nav, widest, wider);
}

void swt_provide_sizes(const nav_call *c)
{
    nav_level *level = &c->nav->level;
    bool may_look =
        !level->shares_sizes || c->nav->step - level->shared_from >= STEPS_BETWEEN_LOOKS;
    uint64_t spare = 0;
    for (size_t agent = next_on_roll(c, NEEDS_SIZE, 0); agent < c->count;
         agent = next_on_roll(c, NEEDS_SIZE, agent + 1)) {
        bool is_own;
        swt_add_size_for(c, agent);
        swt_size_of_agent(c, agent, &is_own);
        if (is_own)
            continue;
        if (may_look) {
            spare = UINT64_MAX >> (MOST_SIZES - level->size_count) & ~sizes_in_use(c);
            level->shares_sizes = may_look = false;
        }
        if (spare) {
            level_of(c->nav)->prepare_size(c->nav, lowest_bit(spare), own_class(c, agent));
            spare &= spare - 1;
            continue;
        }
        level->shared_from = level->shares_sizes ? level->shared_from : c->nav->step;
        level->shares_sizes = true;
        if (swt_size_of_agent(c, agent, &is_own) == NO_SIZE)
            widen_widest(c, agent);
    }
}
