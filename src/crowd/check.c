/* Checks the caller's columns. */
#include "crowd/crowd.h"
#include "mesh/mesh.h"
#include "swarmtick/nav.h"

static void take_vector(swt_status *status, floats_out to[3], swt_vec_out given,
                        const crowd_call *c)
{
    floats_out axes[3];
    swt_take_vector_output(status, axes, given, c->has_floors, c->count);
    require(status, c->has_floors || !is_given(output_column(given.z)), SWT_ERROR_UNEXPECTED_Z);
    for (unsigned a = 0; a < 3; a++)
        to[a] = axes[c->has_floors ? c->options.mesh->axis[a] : a];
}

void swt_take_moving_vector(swt_status *status, floats_out to[3], swt_vec_out given,
                            const crowd_call *c)
{
    take_vector(status, to, given, c);
    require(status, to[0].data || c->count == 0, SWT_ERROR_NULL);
}

static swt_vec_in on_ground_plane(swt_status *status, swt_vec_in given, const crowd_call *c)
{
    const bool has_z = is_given(input_column(given.z));
    if (!c->has_floors) {
        require(status, !has_z, SWT_ERROR_UNEXPECTED_Z);
        return given;
    }
    /* Unless z is up, a 2D vector would lose half of its meaning. */
    const uint32_t *axis = c->options.mesh->axis;
    require(status, has_z || axis[2] == 2 || !is_given(input_column(given.y)), SWT_ERROR_MISSING_Z);
    const swt_in axes[3] = {given.x, given.y, given.z};
    return (swt_vec_in){.x = axes[axis[0]], .y = axes[axis[1]]};
}

static void check_mesh_options(swt_status *status, swt_crowd *o)
{
    require(status, !o->walls && !is_given(input_column(o->elevation)), SWT_ERROR_OPTIONS);
    o->agent_stride = o->agent_stride ? o->agent_stride : sizeof(swt_agent);
    require(status, o->agent_stride % 4 == 0 && o->agent_stride >= sizeof(swt_agent),
            SWT_ERROR_STRIDE);
    require(status, (uintptr_t)o->agents % 4 == 0, SWT_ERROR_ALIGNMENT);
}

void swt_take_crowd_columns(swt_status *status, crowd_call *c)
{
    swt_crowd *o = &c->options;
    swt_take_moving_vector(status, c->position, o->position, c);
    swt_take_moving_vector(status, c->velocity, o->velocity, c);
    c->rest = swt_take_output(status, o->rest, c->count);
    take_vector(status, c->push, o->push, c);
    o->wish = on_ground_plane(status, o->wish, c);
    o->goal = on_ground_plane(status, o->goal, c);
    if (o->mesh)
        check_mesh_options(status, o);
    for (crowd_column name = 0; name < COLUMN_COUNT; name++) {
        agent_column *to = &c->columns[name];
        const void *member = (const char *)o + rule_of(name).member;
        if (rule_of(name).kind == LAYER_BITS) {
            to->is_given = has_bits(*(const swt_bits *)member);
            to->bits = swt_take_bits(status, member, c->count);
        } else {
            to->is_given = is_given(input_column(*(const swt_in *)member));
            to->floats = swt_take_floats(status, member, c->count);
        }
        to->step = to->floats.step != 0 || to->bits.step != 0;
    }
    c->columns[MAX_SPEED].step |= !c->columns[MAX_SPEED].is_given;
    c->settles = c->is_step && c->rest.data;
    require(status, c->columns[HEIGHT].is_given || !c->columns[ELEVATION].is_given,
            SWT_ERROR_OPTIONS);
    c->has_pushes = c->is_step && c->push[0].data;
    c->has_goals = c->columns[GOAL_X].is_given || c->columns[GOAL_Y].is_given;
    c->has_layers = c->columns[LAYERS].is_given && c->columns[MEETS].is_given;
}
