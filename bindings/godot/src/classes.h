/* The classes that scripts see. One table describes each, to both the engine and the editor's
   help. Every list ends with an entry that has no name. */
#ifndef GODOT_CLASSES_H
#define GODOT_CLASSES_H

#include <stdatomic.h>

#include "call.h"

typedef struct constant {
    const char *name;
    int64_t value;
    const char *help;
} constant;

/* Its methods are set_NAME and get_NAME. */
typedef struct property {
    const char *name;
    variant_type type;
    /* For the inspector. An object has a class, and is exported only if it has a hint. */
    uint32_t hint;
    const char *class_name;
    const char *help;
} property;

typedef struct script_signal {
    const char *name;
    parameter argument;
    const char *help;
} script_signal;

typedef struct script_class {
    const char *name, *parent, *brief, *help;
    const method *methods, *generated_methods;
    const property *properties;
    /* Lists of further lists, which end with NULL. */
    const method *const *shared_methods;
    const property *const *shared_properties;
    const script_signal *signals;
    const constant *constants;
    /* Of a struct that starts with an `instance`, and starts zeroed. With 0, methods are static. */
    size_t instance_bytes;
    void (*start)(void *self);
    void (*finish)(void *self);
    void (*notify)(void *self, int32_t what, bool is_reversed); /* of a node */
} script_class;

typedef struct instance {
    const script_class *class_of;
    void *object;                /* the engine's side of it */
    struct shared_build *latest; /* these three are built.h's */
    atomic_bool is_locked, is_changing;
} instance;

extern const script_class swarm_class, grid_class, tiles_class, walls_class, terrain_class,
    field_class, mesh_class, fog_class, crowd_class, crowd_2d_class, crowd_3d_class;

void register_class(const script_class *described);
void unregister_class(const script_class *described);

/* The instance behind an object of that class, or else NULL. The second also fails the call. */
void *as_instance(const variant *value, const script_class *wanted);
void *instance_of(call *c, operand given, const script_class *wanted);

#endif
