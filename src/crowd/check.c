/* Checks the caller's columns. */
#include "crowd/crowd.h"

void swt_take_moving_vector(swt_status *status, floats_out to[3], swt_vec_out given, size_t count)
{
    swt_take_vector_output(status, to, given, false, count);
    require(status, to[0].data || count == 0, SWT_ERROR_NULL);
    require(status, !is_given(output_column(given.z)), SWT_ERROR_UNEXPECTED_Z);
}

void swt_take_crowd_columns(swt_status *status, crowd_call *c)
{
    const swt_crowd *o = &c->options;
    swt_take_moving_vector(status, c->position, o->position, c->count);
    swt_take_moving_vector(status, c->velocity, o->velocity, c->count);
    c->rest = swt_take_output(status, o->rest, c->count);
    swt_take_vector_output(status, c->push, o->push, false, c->count);
    require(status, !is_given(output_column(o->push.z)), SWT_ERROR_UNEXPECTED_Z);
    require(status, !is_given(input_column(o->wish.z)) && !is_given(input_column(o->goal.z)),
            SWT_ERROR_UNEXPECTED_Z);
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
