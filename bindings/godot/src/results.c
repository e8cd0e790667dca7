#include "results.h"

#include <string.h>

#include "masks.h"
#include "operands.h"

void give(call *c, const char *name, variant value)
{
    c->results[c->result_count++] = (result){.name = name, .value = value};
}

void *new_array(call *c, const char *name, variant_type type, size_t length)
{
    give(c, name, empty_variant(type));
    variant *array = &c->results[c->result_count - 1].value;
    if (!c->has_failed && (length > LONGEST_ARRAY || !resize(array, length)))
        fail(c, "`%s` would be too long, at %zu elements.", name, length);
    return c->has_failed ? NULL : elements_to_write(array);
}

void give_copy(call *c, const char *name, variant_type type, const void *elements, size_t length)
{
    size_t element_bytes = type == PACKED_BYTES      ? 1
                           : type == PACKED_VECTOR2S ? 8
                           : type == PACKED_VECTOR3S ? 12
                                                     : 4;
    void *copy = new_array(c, name, type, length);
    if (copy)
        memcpy(copy, elements, length * element_bytes);
}

swt_out new_floats(call *c, const char *name)
{
    return swt_into(new_array(c, name, PACKED_FLOATS, agent_count(c)));
}

swt_vec_out new_vectors(call *c, const char *name)
{
    if (c->is_3d && c->method->result == PACKED_VECTOR2S)
        fail(c, "This gives 2D vectors. For 3D, call %s_3d if there is one.", c->method->name);
    if (c->is_3d || c->method->result == PACKED_VECTOR3S)
        return swt_into_packed_xyz(new_array(c, name, PACKED_VECTOR3S, agent_count(c)));
    return swt_into_packed_xy(new_array(c, name, PACKED_VECTOR2S, agent_count(c)));
}

uint32_t *new_ints(call *c, const char *name)
{
    return new_array(c, name, PACKED_INTS, agent_count(c));
}

swt_hits *new_mask(call *c, const char *name)
{
    new_array(c, name, PACKED_BYTES, agent_count(c));
    swt_hits *hits = &c->results[c->result_count - 1].hits;
    hits->mask = scratch(c, SWT_MASK_WORDS(c->count) * sizeof *hits->mask);
    return hits;
}

static variant finished(result *r)
{
    if (r->hits.mask)
        mask_to_bytes(elements_to_write(&r->value), r->hits.mask, size_of(&r->value));
    variant value = r->value;
    r->value = (variant){{0}};
    return value;
}

variant gather_results(call *c)
{
    if (c->method->result != DICTIONARY)
        return finished(&c->results[0]);
    variant all = empty_variant(DICTIONARY);
    for (size_t i = 0; i < c->result_count; i++) {
        variant key = string_variant(c->results[i].name), value = finished(&c->results[i]);
        bool is_valid;
        godot.set_keyed(&all, &key, &value, &is_valid);
        drop(&key);
        drop(&value);
    }
    return all;
}
