#include "built.h"

#include <stdlib.h>

typedef struct shared_build {
    built made;
    atomic_size_t users; /* the object, while this is its latest, and the calls under way */
} shared_build;

void lock(instance *self)
{
    while (atomic_exchange_explicit(&self->is_locked, true, memory_order_acquire))
        continue;
}

void unlock(instance *self)
{
    atomic_store_explicit(&self->is_locked, false, memory_order_release);
}

bool begin_change(call *c, instance *self)
{
    if (!c->has_failed && atomic_exchange(&self->is_changing, true))
        fail(c, "Another call is changing this %s.", self->class_of->name);
    return !c->has_failed;
}

void end_change(instance *self)
{
    atomic_store(&self->is_changing, false);
}

void release(shared_build *build)
{
    if (build && atomic_fetch_sub(&build->users, 1) == 1) {
        free(build->made.memory);
        free(build);
    }
}

void publish_to(call *c, instance *self, built made)
{
    shared_build *next = allocate(c, sizeof *next);
    if (!next) {
        free(made.memory);
        return;
    }
    next->made = made;
    atomic_init(&next->users, 1);
    lock(self);
    shared_build *old = self->latest;
    self->latest = next;
    unlock(self);
    release(old);
    /* The call has made this one, so it is the one that the call reads from now on. */
    for (size_t i = 0; i < c->read_count; i++)
        if (c->read[i].owner == self)
            c->read[i].owner = NULL;
}

void publish(call *c, built made)
{
    publish_to(c, c->self, made);
}

built built_if_any(call *c, instance *self)
{
    for (size_t i = 0; i < c->read_count; i++)
        if (c->read[i].owner == self)
            return c->read[i].build->made;
    if (c->read_count == MOST_READ) {
        fail(c, "The call reads too many objects.");
        return (built){0};
    }
    lock(self);
    shared_build *build = self->latest;
    if (build)
        atomic_fetch_add(&build->users, 1);
    unlock(self);
    if (!build)
        return (built){0};
    c->read[c->read_count++] = (build_in_use){self, build};
    return build->made;
}

built built_by(call *c, instance *self)
{
    built made = built_if_any(c, self);
    if (!made.object)
        fail(c, "The %s has not been built.", self->class_of->name);
    return made;
}

built built_in(call *c, operand given, const script_class *wanted)
{
    instance *self = instance_of(c, given, wanted);
    return self ? built_by(c, self) : (built){0};
}

const void *in_dimensions_of(call *c, built made)
{
    c->is_3d |= made.is_3d;
    c->refuses_2d |= made.is_3d;
    return made.object;
}
