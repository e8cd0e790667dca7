/* Checks a crowd that is under orders, and reads its states. */
#include "nav/call.h"

#include "base/options.h"
#include "base/word_hits.h"

swt_status swt_read_agents(nav_call *c, const swt_crowd *crowd, size_t count)
{
    *c = (nav_call){.count = count};
    swt_crowd *o = &c->options;
    swt_status status = crowd ? read_options(o, sizeof *o, crowd) : SWT_ERROR_NULL;
    c->agents = (char *)o->agents;
    c->stride = o->agent_stride ? o->agent_stride : sizeof(swt_agent);
    require(&status, count <= SWT_MAX_COUNT, SWT_ERROR_COUNT);
    require(&status, c->agents || count == 0, SWT_ERROR_NULL);
    require(&status, c->stride % 4 == 0 && c->stride >= sizeof(swt_agent), SWT_ERROR_STRIDE);
    require(&status, (uintptr_t)c->agents % 4 == 0, SWT_ERROR_ALIGNMENT);
    return status;
}

static swt_status check_dimension(const nav_level *level, bool has_z)
{
    return has_z == level->has_z ? SWT_OK : has_z ? SWT_ERROR_UNEXPECTED_Z : SWT_ERROR_MISSING_Z;
}

void swt_take_level_vector(swt_status *status, floats_in to[3], const nav_call *c,
                           const swt_vec_in *given)
{
    floats_in columns[3];
    const bool has_z = swt_take_vector(status, columns, given, c->count);
    if (has_z || is_given(input_column(given->x)) || is_given(input_column(given->y)))
        note_fault(status, check_dimension(&c->nav->level, has_z));
    for (unsigned a = 0; a < 3; a++)
        to[a] = columns[c->nav->level.has_z ? c->nav->level.axis[a] : a];
}

static void take_moving_vector(swt_status *status, floats_out to[3], const nav_call *c,
                               swt_vec_out given)
{
    const nav_level *level = &c->nav->level;
    floats_out columns[3] = {{0}};
    if (c->count > 0 && is_given(output_column(given.x)))
        note_fault(status, check_dimension(level, is_given(output_column(given.z))));
    swt_take_vector_output(status, columns, given, level->has_z, c->count);
    require(status, columns[0].data || c->count == 0, SWT_ERROR_NULL);
    for (unsigned a = 0; a < 3; a++)
        to[a] = columns[level->has_z ? level->axis[a] : a];
}

swt_status swt_read_nav_call(nav_call *c, swt_nav *nav, const swt_crowd *crowd, size_t count)
{
    swt_status status = nav ? swt_read_agents(c, crowd, count) : SWT_ERROR_NULL;
    if (status != SWT_OK)
        return status;
    const swt_crowd *o = &c->options;
    c->nav = nav;
    require(&status, count <= nav->most_agents, SWT_ERROR_COUNT);
    take_moving_vector(&status, c->moved, c, o->position);
    take_moving_vector(&status, c->velocity, c, o->velocity);
    for (unsigned a = 0; a < 3; a++)
        c->position[a] = (floats_in){c->moved[a].data, c->moved[a].step};
    swt_take_level_vector(&status, c->wish, c, &o->wish);
    swt_take_level_vector(&status, c->goal, c, &o->goal);
    require(&status, !o->mesh || nav->level.is_mesh, SWT_ERROR_OPTIONS);
    c->radius = swt_take_floats(&status, &o->radius, count);
    c->max_speed = swt_take_floats(&status, &o->max_speed, count);
    c->mass = swt_take_floats(&status, &o->mass, count);
    c->wall_layers = swt_take_bits(&status, &o->wall_layers, count);
    require(&status, is_given(input_column(o->max_speed)) || count == 0, SWT_ERROR_NO_SPEED);
    return status;
}

swt_status swt_in_state(swt_hits *hits, const swt_crowd *crowd, uint32_t state, size_t count)
{
    nav_call c;
    swt_status status = hits ? swt_read_agents(&c, crowd, count) : SWT_ERROR_NULL;
    require(&status, state <= SWT_ON_LINK, SWT_ERROR_OPTIONS);
    if (status != SWT_OK)
        return status;
    hits->count = 0;
    for (size_t word = 0; word < SWT_MASK_WORDS(count); word++) {
        uint64_t bits = 0;
        for (size_t agent = word * 64; agent < count && agent < word * 64 + 64; agent++) {
            unit u;
            read_unit(&u, agent_at(&c, agent));
            bits |= (uint64_t)(u.state == state) << agent % 64;
        }
        add_word_to_hits(hits, word, bits);
    }
    return status_of_hits(hits);
}
