/* Checks a crowd that is under orders, and reads its states. */
#include "nav/call.h"

#include "base/options.h"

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

swt_status swt_read_nav_call(nav_call *c, swt_nav *nav, const swt_crowd *crowd, size_t count)
{
    swt_status status = nav ? swt_read_agents(c, crowd, count) : SWT_ERROR_NULL;
    if (status != SWT_OK)
        return status;
    const swt_crowd *o = &c->options;
    c->nav = nav;
    require(&status, count <= nav->most_agents, SWT_ERROR_COUNT);
    swt_take_vector_output(&status, c->moved, o->position, false, count);
    require(&status, c->moved[0].data || count == 0, SWT_ERROR_NULL);
    require(&status, !is_given(output_column(o->position.z)), SWT_ERROR_UNEXPECTED_Z);
    for (unsigned a = 0; a < 2; a++)
        c->position[a] = (floats_in){c->moved[a].data, c->moved[a].step};
    require(&status, !swt_take_vector(&status, c->wish, &o->wish, count), SWT_ERROR_UNEXPECTED_Z);
    require(&status, !swt_take_vector(&status, c->goal, &o->goal, count), SWT_ERROR_UNEXPECTED_Z);
    c->radius = swt_take_floats(&status, &o->radius, count);
    c->max_speed = swt_take_floats(&status, &o->max_speed, count);
    c->mass = swt_take_floats(&status, &o->mass, count);
    c->wall_layers = swt_take_bits(&status, &o->wall_layers, count);
    require(&status, is_given(input_column(o->max_speed)) || count == 0, SWT_ERROR_NO_SPEED);
    return status;
}

void swt_add_word_to_hits(swt_hits *hits, size_t word, uint64_t bits)
{
    if (hits->mask)
        hits->mask[word] = bits;
    for (; bits; bits &= bits - 1, hits->count++)
        if (hits->indices && hits->count < hits->capacity)
            hits->indices[hits->count] = (uint32_t)(word * 64 + lowest_bit(bits));
}

swt_status swt_in_state(swt_hits *hits, const swt_crowd *crowd, uint32_t state, size_t count)
{
    nav_call c;
    swt_status status = hits ? swt_read_agents(&c, crowd, count) : SWT_ERROR_NULL;
    require(&status, state <= SWT_UNREACHABLE, SWT_ERROR_OPTIONS);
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
        swt_add_word_to_hits(hits, word, bits);
    }
    return status_of_hits(hits);
}
