/* One call from a script. A method reads its arguments, makes its results, and then calls the
   library if the call has not failed. After a failure every step is harmless and gives zeros, so
   that one test serves them all. */
#ifndef GODOT_CALL_H
#define GODOT_CALL_H

#include <swarmtick.h>

#include "variant.h"

enum { MOST_PARAMETERS = 10, MOST_RESULTS = 6, MOST_HELD = 24, MOST_READ = 8, MOST_OPTIONS = 32 };

/* A longer result is refused, since the engine would fill memory in trying to make it. */
#define LONGEST_ARRAY ((size_t)1 << 28)
#define COUNT_UNKNOWN SIZE_MAX

typedef struct call call;

typedef struct parameter {
    const char *name;
    variant_type type;
    bool is_optional; /* by default it is null, or else its type's empty value */
} parameter;

/* clang-format off */
#define ANY(name) {name, NIL, false}
#define OR_NULL(name) {name, NIL, true}
#define TYPED(name, type) {name, type, false}
#define OR_EMPTY(name, type) {name, type, true}
/* clang-format on */

/* As a method's result: OK, or ERR_INVALID_PARAMETER if the call failed. */
#define ERROR_CODE TYPE_COUNT
/* As a method's result: an object of that class. */
#define IMAGE_TEXTURE (TYPE_COUNT + 1)
#define TEXTURE (TYPE_COUNT + 2)
#define MESH (TYPE_COUNT + 3)
#define SWARM_FOG (TYPE_COUNT + 4)
#define NODE (TYPE_COUNT + 5)

/* A result has one type, so a method that gives only vectors is two: NAME, and NAME_3d. */
/* clang-format off */
#define IN_2D_AND_3D(name, run, help, ...)                                                         \
    {name, run, PACKED_VECTOR2S, {__VA_ARGS__}, help},                                             \
    {name "_3d", run, PACKED_VECTOR3S, {__VA_ARGS__}, "[method " name "] in 3D."}
/* clang-format on */

typedef struct method {
    const char *name;
    void (*run)(call *c);
    variant_type result; /* a DICTIONARY holds each result under its name */
    parameter parameters[MOST_PARAMETERS + 1];
    const char *help;
} method;

/* An argument or an option. One that was left out is null. */
typedef struct operand {
    const variant *value;
    variant_type type;
    const char *name;
} operand;

typedef struct result {
    const char *name;
    variant value;
    swt_hits hits; /* with a mask, which becomes the bytes of `value` */
} result;

/* A build that a call has read, as built.h describes. */
typedef struct build_in_use {
    const void *owner;
    struct shared_build *build;
} build_in_use;

struct call {
    const method *method;
    void *self;
    const variant *const *arguments;
    size_t argument_count;

    size_t count; /* of agents, which the first array sets and the others must match */
    bool is_3d, refuses_2d, has_failed;

    const variant *options;
    const char *found_names[MOST_OPTIONS];
    size_t options_found;
    const void *updated; /* the last array that is written in place */

    result results[MOST_RESULTS];
    variant held[MOST_HELD];
    void *scratch[MOST_HELD];
    build_in_use read[MOST_READ];
    size_t result_count, held_count, scratch_count, read_count;
};

/* As the engine knows them. The class is empty unless the result is an object. */
variant_type result_type(const method *m);
const char *result_class(const method *m);

/* Gives the method's result, or on failure the empty value of its type. */
variant run_method(const method *m, void *self, const variant *const *arguments, size_t count);

/* Reports the first failure of a call as an engine error. */
void fail(call *c, const char *format, ...);
void fail_for_type(call *c, operand given, const char *wanted);
/* Fails unless `status` is SWT_OK. True if the call has not failed. */
bool check(call *c, swt_status status);
/* This thread's last failure, which is then forgotten. */
variant take_failure(void);

operand argument(const call *c, size_t i);

/* Between these two, `option` reads the keys of a Dictionary. Any other key is a failure. */
void open_options(call *c, operand dictionary);
operand option(call *c, const char *name);
void close_options(call *c);

/* Memory for the caller to free, and memory that ends with the call. NULL on failure. */
void *allocate(call *c, size_t bytes);
void *scratch(call *c, size_t bytes);
/* Keeps a variant until the call ends. */
variant *hold(call *c, variant value);

#endif
