/* The part of Godot's extension interface that the addon uses, declared here so that a build needs
   no engine. It suits Godot 4.5 and later, in single precision. */
#ifndef GODOT_ENGINE_H
#define GODOT_ENGINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Variant.Type. As the type of a parameter or a result, NIL means any. */
typedef enum variant_type {
    NIL = 0,
    BOOL = 1,
    INT = 2,
    FLOAT = 3,
    STRING = 4,
    VECTOR2 = 5,
    VECTOR2I = 6,
    RECT2 = 7,
    RECT2I = 8,
    VECTOR3 = 9,
    TRANSFORM2D = 11,
    VECTOR4 = 12,
    QUATERNION = 15,
    TRANSFORM3D = 18,
    PROJECTION = 19,
    COLOR = 20,
    STRING_NAME = 21,
    OBJECT = 24,
    DICTIONARY = 27,
    ARRAY = 28,
    PACKED_BYTES = 29,
    PACKED_INTS = 30,
    PACKED_FLOATS = 32,
    PACKED_VECTOR2S = 35,
    PACKED_VECTOR3S = 36,
    PACKED_COLORS = 37,
    PACKED_VECTOR4S = 38,
    TYPE_COUNT = 39,
} variant_type;

/* Zeroed, it is null. Its bytes may be moved, but not copied. */
typedef struct variant {
    uint64_t opaque[3];
} variant;

typedef struct string {
    void *opaque;
} string;

typedef struct string_name {
    void *opaque;
} string_name;

enum { CALL_OK = 0, CALL_TOO_MANY_ARGUMENTS = 3, CALL_TOO_FEW_ARGUMENTS = 4 };
typedef struct call_error {
    int32_t error, argument, expected;
} call_error;

enum { HINT_LAYERS_2D_PHYSICS = 8, HINT_LAYERS_2D_NAVIGATION = 9 };
enum { HINT_RESOURCE_TYPE = 17, HINT_NODE_TYPE = 34 };
enum { USAGE_DEFAULT = 6, USAGE_NIL_IS_VARIANT = 1 << 17 };
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the engine sets the order */
typedef struct property_info {
    variant_type type;
    const string_name *name, *class_name;
    uint32_t hint;
    const string *hint_string;
    uint32_t usage;
} property_info;

enum { METHOD_NORMAL = 1, METHOD_STATIC = 32 };
typedef struct method_info {
    const string_name *name;
    const void *userdata;
    void (*call)(const void *userdata, void *self, const variant *const *arguments, int64_t count,
                 variant *result, call_error *error);
    void (*pointer_call)(const void *userdata, void *self, const void *const *arguments,
                         void *result);
    uint32_t flags;
    bool has_result;
    const property_info *result;
    int32_t result_metadata;
    uint32_t argument_count;
    const property_info *arguments;
    const int32_t *argument_metadata;
    uint32_t default_count;
    const variant *const *defaults;
} method_info;

typedef void (*any_function)(void);

typedef struct class_info {
    bool is_virtual, is_abstract, is_exposed, is_runtime;
    const string *icon_path;
    any_function unused_property_hooks[7];
    void (*notify)(void *self, int32_t what, bool is_reversed);
    any_function unused_hooks[3];
    void *(*create)(const void *userdata, bool notifies);
    void (*destroy)(const void *userdata, void *self);
    any_function more_unused_hooks[4];
    const void *userdata;
} class_info;

typedef struct binding_hooks {
    any_function unused[3];
} binding_hooks;

enum { LEVEL_SCENE = 2, LEVEL_EDITOR = 3 };
typedef struct initialization {
    int32_t least_level;
    void *userdata;
    void (*start)(void *userdata, int32_t level);
    void (*stop)(void *userdata, int32_t level);
} initialization;

typedef any_function (*function_finder)(const char *name);

typedef void (*builtin_method)(void *plain, const void *const *arguments, void *result, int count);

typedef struct engine_functions {
    void *library;

    void (*print_error)(const char *text, const char *function, const char *file, int32_t line,
                        bool notifies_editor);

    void (*new_string)(string *out, const char *utf8);
    void (*new_name)(string_name *out, const char *utf8);
    int64_t (*string_to_utf8)(const string *text, char *out, int64_t capacity);

    void (*copy)(variant *out, const variant *from);
    void (*destroy)(variant *value);
    void (*construct)(variant_type type, variant *out, const variant *const *arguments,
                      int32_t count, call_error *error);
    variant_type (*type_of)(const variant *value);
    void (*type_name)(variant_type type, string *out);
    void (*call)(const variant *self, const string_name *method, const variant *const *arguments,
                 int64_t count, variant *result, call_error *error);
    void (*get_keyed)(const variant *self, const variant *key, variant *out, bool *is_there);
    void (*set_keyed)(variant *self, const variant *key, const variant *value, bool *is_valid);
    void (*get_indexed)(const variant *self, int64_t index, variant *out, bool *is_valid,
                        bool *is_past_end);
    uint64_t (*object_id)(const variant *value);

    void *(*object_with_id)(uint64_t id);
    void *(*singleton)(const string_name *name);
    void (*set_reference)(void *reference, void *object);
    void *(*new_object)(const string_name *class_name);
    void (*set_instance)(void *object, const string_name *class_name, void *self);
    void (*set_binding)(void *object, void *token, void *self, const binding_hooks *hooks);
    void *(*get_binding)(void *object, void *token, const binding_hooks *hooks);

    void (*register_class)(void *library, const string_name *name, const string_name *parent,
                           const class_info *info);
    void (*register_method)(void *library, const string_name *class_name, const method_info *info);
    void (*register_property)(void *library, const string_name *class_name,
                              const property_info *info, const string_name *setter,
                              const string_name *getter);
    void (*register_constant)(void *library, const string_name *class_name,
                              const string_name *enum_name, const string_name *name, int64_t value,
                              bool is_bit_field);
    void (*register_signal)(void *library, const string_name *class_name, const string_name *name,
                            const property_info *arguments, int64_t count);
    void (*unregister_class)(void *library, const string_name *name);

    /* For each type but NIL. A plain value is one that is not in a variant. */
    struct {
        void (*wrap)(variant *out, const void *plain);
        void (*unwrap)(void *out, const variant *value);
        void *(*inside)(const variant *value);
        void (*destroy)(void *plain); /* NULL where there is nothing to do */
        /* For packed arrays, and `size` for an Array or a Dictionary too. To write, the engine
         * first parts the array from its duplicates. */
        builtin_method size, resize;
        const void *(*element_to_read)(const void *plain, int64_t index);
        void *(*element_to_write)(void *plain, int64_t index);
    } types[TYPE_COUNT];
} engine_functions;

extern engine_functions godot;

/* False if the engine lacks a function that the addon needs. */
bool find_engine_functions(function_finder find, void *library);

#endif
