/* What an object has built. A call keeps each build that it reads until it ends, and a new build
   takes the old one's place in one step. So an object may be built again on one thread while others
   query it, and each query sees all of the old or all of the new. */
#ifndef GODOT_BUILT_H
#define GODOT_BUILT_H

#include "classes.h"

typedef struct built {
    void *memory;       /* which is freed with it */
    const void *object; /* within that */
    char *start;        /* of a mesh's bytes, within that */
    size_t count;       /* of a grid's agents, or of a mesh's bytes */
    bool is_3d, is_mesh;
} built;

/* A copy of what the library built must lie a multiple of this from the original. */
enum { COPY_ALIGNMENT = 16 };

/* Ends a build of the call's own object, and takes its memory. If the call has failed, the object
   stays as it was. */
void publish(call *c, built made);
void publish_to(call *c, instance *self, built made);

/* The same for the whole of a call. These fail it, and give zeros, if there is no build. */
built built_by(call *c, instance *self);
built built_in(call *c, operand given, const script_class *wanted);
/* The same, but with no failure for that. */
built built_if_any(call *c, instance *self);

/* Gives the object, and makes the call's vectors those of a mesh or of what was built on one. */
const void *in_dimensions_of(call *c, built made);

/* Ends one use of a build, which may be NULL. */
void release(struct shared_build *build);

/* For a few instructions at a time, with no call into the engine between. */
void lock(instance *self);
void unlock(instance *self);

/* Lets one thread at a time change a build. False, and the call fails, if another is doing so. */
bool begin_change(call *c, instance *self);
void end_change(instance *self);

#endif
