#include "operands.h"

#include "masks.h"

void agree_on_count(call *c, const char *name, size_t count)
{
    if (count > SWT_MAX_COUNT)
        check(c, SWT_ERROR_COUNT);
    else if (c->count == COUNT_UNKNOWN)
        c->count = count;
    else if (c->count != count)
        fail(c, "`%s` has %zu elements, where %zu are needed.", name, count, c->count);
}

size_t agent_count(call *c)
{
    if (c->count == COUNT_UNKNOWN)
        c->count = 1;
    return c->count;
}

/* An empty array has no address, which the library refuses for a column that is only indexed. */
static float no_inputs[4], no_state[4];

static const void *column_to_read(call *c, operand given)
{
    agree_on_count(c, given.name, size_of(given.value));
    return size_of(given.value) ? elements_to_read(given.value) : no_inputs;
}

static void *column_to_update(call *c, operand given)
{
    agree_on_count(c, given.name, size_of(given.value));
    if (inside(given.value) == c->updated)
        fail(c, "`%s` is the same array as another that is updated.", given.name);
    c->updated = inside(given.value);
    return size_of(given.value) ? elements_to_write(given.value) : no_state;
}

swt_out floats_to_update(call *c, operand given)
{
    if (given.type == PACKED_FLOATS)
        return swt_into(column_to_update(c, given));
    fail_for_type(c, given, "a PackedFloat32Array");
    return (swt_out){0};
}

swt_vec_out vectors_to_update(call *c, operand given)
{
    c->is_3d |= given.type == PACKED_VECTOR3S;
    if (given.type == PACKED_VECTOR2S)
        return swt_into_packed_xy(column_to_update(c, given));
    if (given.type == PACKED_VECTOR3S)
        return swt_into_packed_xyz(column_to_update(c, given));
    fail_for_type(c, given, "a PackedVector2Array or a PackedVector3Array");
    return (swt_vec_out){0};
}

swt_quat_out quaternions_to_update(call *c, operand given)
{
    if (given.type == PACKED_VECTOR4S)
        return swt_into_packed_xyzw(column_to_update(c, given));
    fail_for_type(c, given, "a PackedVector4Array");
    return (swt_quat_out){0};
}

uint32_t *optional_ints_to_update(call *c, operand given)
{
    if (given.type == PACKED_INTS)
        return column_to_update(c, given);
    if (given.type != NIL)
        fail_for_type(c, given, "a PackedInt32Array");
    return NULL;
}

swt_in floats_of(call *c, operand given)
{
    if (given.type == PACKED_FLOATS)
        return swt_each(column_to_read(c, given));
    if (given.type == FLOAT || given.type == INT)
        return swt_all(float_of(c, given));
    fail_for_type(c, given, "a float or a PackedFloat32Array");
    return (swt_in){0};
}

swt_vec_in vectors_of(call *c, operand given)
{
    c->is_3d |= given.type == VECTOR3 || given.type == PACKED_VECTOR3S;
    if (c->refuses_2d && (given.type == VECTOR2 || given.type == PACKED_VECTOR2S))
        fail_for_type(c, given, "in 3D, as the mesh is");
    if (given.type == PACKED_VECTOR2S)
        return swt_packed_xy(column_to_read(c, given));
    if (given.type == PACKED_VECTOR3S)
        return swt_packed_xyz(column_to_read(c, given));
    if (given.type == VECTOR2 || given.type == VECTOR3) {
        const float *v = inside(given.value);
        return given.type == VECTOR2 ? swt_point(v[0], v[1]) : swt_point3(v[0], v[1], v[2]);
    }
    fail_for_type(c, given, "a Vector2, a Vector3 or a packed array of either");
    return (swt_vec_in){0};
}

swt_quat_in quaternions_of(call *c, operand given)
{
    if (given.type == PACKED_VECTOR4S)
        return swt_packed_xyzw(column_to_read(c, given));
    if (given.type == QUATERNION || given.type == VECTOR4) {
        const float *q = inside(given.value);
        return swt_quat(swt_all(q[0]), swt_all(q[1]), swt_all(q[2]), swt_all(q[3]));
    }
    fail_for_type(c, given, "a Quaternion or a PackedVector4Array");
    return (swt_quat_in){0};
}

swt_bits bits_of(call *c, operand given)
{
    if (given.type == PACKED_INTS)
        return swt_each_bits(column_to_read(c, given));
    if (given.type == INT) {
        const int64_t *number = inside(given.value);
        return swt_all_bits((uint32_t)*number);
    }
    fail_for_type(c, given, "an int or a PackedInt32Array");
    return (swt_bits){0};
}

swt_ids ids_of(call *c, operand given)
{
    return swt_ids_in(bits_of(c, given));
}

const uint64_t *mask_of(call *c, operand given)
{
    size_t count;
    const uint8_t *bytes = array_of(c, given, PACKED_BYTES, &count);
    agree_on_count(c, given.name, count);
    uint64_t *mask = scratch(c, SWT_MASK_WORDS(count) * sizeof *mask);
    if (mask)
        bytes_to_mask(mask, bytes, count);
    return mask;
}

const uint32_t *indices_of(call *c, operand given)
{
    size_t count;
    const uint32_t *indices = array_of(c, given, PACKED_INTS, &count);
    agree_on_count(c, given.name, count);
    return indices;
}

swt_in optional_floats(call *c, operand given)
{
    return given.type == NIL ? (swt_in){0} : floats_of(c, given);
}

swt_vec_in optional_vectors(call *c, operand given)
{
    return given.type == NIL ? (swt_vec_in){0} : vectors_of(c, given);
}

swt_bits optional_bits(call *c, operand given)
{
    return given.type == NIL ? (swt_bits){0} : bits_of(c, given);
}

const uint64_t *optional_mask(call *c, operand given)
{
    return given.type == NIL ? NULL : mask_of(c, given);
}

const uint32_t *optional_indices(call *c, operand given)
{
    return given.type == NIL ? NULL : indices_of(c, given);
}

const void *array_of(call *c, operand given, variant_type type, size_t *length)
{
    /* GDScript lets an Array stand for a parameter that is declared as a packed array. */
    for (const parameter *p = c->method->parameters; given.type == ARRAY && p->name; p++) {
        if (p->name == given.name && p->type == type) {
            variant packed;
            call_error error;
            godot.construct(type, &packed, &given.value, 1, &error);
            given = (operand){hold(c, packed), type, given.name};
        }
    }
    if (given.type == type) {
        *length = size_of(given.value);
        return elements_to_read(given.value);
    }
    char wanted[32] = "a ";
    spell_type(wanted + 2, sizeof wanted - 2, type);
    fail_for_type(c, given, wanted);
    *length = 0;
    return NULL;
}

const void *table_of(call *c, operand given, variant_type type, size_t *length)
{
    *length = 0;
    const void *table = given.type == NIL ? NULL : array_of(c, given, type, length);
    if (given.type != NIL && *length == 0)
        fail(c, "`%s` is empty.", given.name);
    return table;
}

swt_limits limits_of(call *c, operand given)
{
    swt_limits limits;
    limits.distances = array_of(c, given, PACKED_FLOATS, &limits.count);
    return limits;
}

swt_waypoints waypoints_of(call *c, operand given)
{
    swt_waypoints waypoints = {0};
    bool is_3d = given.type == PACKED_VECTOR3S;
    c->is_3d |= is_3d;
    c->refuses_2d |= is_3d;
    waypoints.up_axis = is_3d ? SWT_UP_Y : 0;
    waypoints.points =
        array_of(c, given, is_3d ? PACKED_VECTOR3S : PACKED_VECTOR2S, &waypoints.count);
    return waypoints;
}

float float_of(call *c, operand given)
{
    if (given.type == FLOAT)
        return (float)*(const double *)inside(given.value);
    if (given.type == INT)
        return (float)*(const int64_t *)inside(given.value);
    if (given.type != NIL)
        fail_for_type(c, given, "a float");
    return 0;
}

size_t whole_number_of(call *c, operand given, size_t most)
{
    if (given.type == INT) {
        const int64_t *number = inside(given.value);
        if (*number >= 0 && (uint64_t)*number <= most)
            return (size_t)*number;
        fail(c, "`%s` must be from 0 to %zu.", given.name, most);
    } else if (given.type != NIL) {
        fail_for_type(c, given, "an int");
    }
    return 0;
}

uint32_t whole_or_flag_of(call *c, operand given)
{
    if (given.type == BOOL)
        return *(const bool *)inside(given.value);
    return (uint32_t)whole_number_of(c, given, UINT32_MAX);
}
