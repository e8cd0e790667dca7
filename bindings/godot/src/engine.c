#include "engine.h"

#include <stdio.h>
#include <string.h>

engine_functions godot;

/* `slot` points to a function pointer of any type. */
static bool fill(void *slot, any_function found)
{
    memcpy(slot, &found, sizeof found);
    return found != NULL;
}

static bool find_for_types(function_finder find)
{
    typedef any_function (*finder_by_type)(variant_type type);
    finder_by_type wrap, unwrap, inside, destroy;
    if (!fill(&wrap, find("get_variant_from_type_constructor")) ||
        !fill(&unwrap, find("get_variant_to_type_constructor")) ||
        !fill(&inside, find("variant_get_ptr_internal_getter")) ||
        !fill(&destroy, find("variant_get_ptr_destructor")))
        return false;
    for (variant_type type = BOOL; type < TYPE_COUNT; type++) {
        fill(&godot.types[type].wrap, wrap(type));
        fill(&godot.types[type].unwrap, unwrap(type));
        fill(&godot.types[type].inside, inside(type));
        fill(&godot.types[type].destroy, destroy(type));
    }
    return true;
}

/* The engine knows a method by its name and a hash of its signature. */
#define SIZE_HASH 3173160232
#define RESIZE_HASH 848867239

static bool find_method(builtin_method *slot, function_finder find, variant_type type,
                        const char *method, int64_t hash)
{
    builtin_method (*find_builtin)(variant_type type, const string_name *name, int64_t hash);
    if (!fill(&find_builtin, find("variant_get_ptr_builtin_method")))
        return false;
    string_name name;
    godot.new_name(&name, method);
    *slot = find_builtin(type, &name, hash);
    godot.types[STRING_NAME].destroy(&name);
    return *slot != NULL;
}

static bool find_for_array(function_finder find, variant_type type, const char *element)
{
    char writer[64], reader[64];
    snprintf(writer, sizeof writer, "packed_%s_array_operator_index", element);
    snprintf(reader, sizeof reader, "packed_%s_array_operator_index_const", element);
    return fill(&godot.types[type].element_to_write, find(writer)) &&
           fill(&godot.types[type].element_to_read, find(reader)) &&
           find_method(&godot.types[type].size, find, type, "size", SIZE_HASH) &&
           find_method(&godot.types[type].resize, find, type, "resize", RESIZE_HASH);
}

bool find_engine_functions(function_finder find, void *library)
{
    static const struct {
        void *slot;
        const char *name;
    } needed[] = {
        {&godot.print_error, "print_error"},
        {&godot.new_string, "string_new_with_utf8_chars"},
        {&godot.new_name, "string_name_new_with_utf8_chars"},
        {&godot.string_to_utf8, "string_to_utf8_chars"},
        {&godot.copy, "variant_new_copy"},
        {&godot.destroy, "variant_destroy"},
        {&godot.construct, "variant_construct"},
        {&godot.type_of, "variant_get_type"},
        {&godot.type_name, "variant_get_type_name"},
        {&godot.call, "variant_call"},
        {&godot.get_keyed, "variant_get_keyed"},
        {&godot.set_keyed, "variant_set_keyed"},
        {&godot.get_indexed, "variant_get_indexed"},
        {&godot.object_id, "variant_get_object_instance_id"},
        {&godot.object_with_id, "object_get_instance_from_id"},
        {&godot.singleton, "global_get_singleton"},
        {&godot.set_reference, "ref_set_object"},
        {&godot.new_object, "classdb_construct_object2"},
        {&godot.set_instance, "object_set_instance"},
        {&godot.set_binding, "object_set_instance_binding"},
        {&godot.get_binding, "object_get_instance_binding"},
        {&godot.register_class, "classdb_register_extension_class5"},
        {&godot.register_method, "classdb_register_extension_class_method"},
        {&godot.register_property, "classdb_register_extension_class_property"},
        {&godot.register_constant, "classdb_register_extension_class_integer_constant"},
        {&godot.register_signal, "classdb_register_extension_class_signal"},
        {&godot.unregister_class, "classdb_unregister_extension_class"},
    };
    godot.library = library;
    for (size_t i = 0; i < sizeof needed / sizeof *needed; i++)
        if (!fill(needed[i].slot, find(needed[i].name)))
            return false;
    return find_for_types(find) &&
           find_method(&godot.types[DICTIONARY].size, find, DICTIONARY, "size", SIZE_HASH) &&
           find_method(&godot.types[ARRAY].size, find, ARRAY, "size", SIZE_HASH) &&
           find_for_array(find, PACKED_BYTES, "byte") &&
           find_for_array(find, PACKED_INTS, "int32") &&
           find_for_array(find, PACKED_FLOATS, "float32") &&
           find_for_array(find, PACKED_VECTOR2S, "vector2") &&
           find_for_array(find, PACKED_VECTOR3S, "vector3") &&
           find_for_array(find, PACKED_COLORS, "color") &&
           find_for_array(find, PACKED_VECTOR4S, "vector4");
}
