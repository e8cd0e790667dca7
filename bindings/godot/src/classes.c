#include "classes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "built.h"

static size_t parameter_count(const method *m)
{
    size_t count = 0;
    while (m->parameters[count].name)
        count++;
    return count;
}

static size_t required_count(const method *m)
{
    size_t count = 0;
    while (m->parameters[count].name && !m->parameters[count].is_optional)
        count++;
    return count;
}

static void call_with_variants(const void *userdata, void *self, const variant *const *arguments,
                               int64_t count, variant *answer, call_error *error)
{
    const method *m = userdata;
    if ((size_t)count < required_count(m))
        *error = (call_error){CALL_TOO_FEW_ARGUMENTS, 0, (int32_t)required_count(m)};
    else if ((size_t)count > parameter_count(m))
        *error = (call_error){CALL_TOO_MANY_ARGUMENTS, 0, (int32_t)parameter_count(m)};
    else
        *answer = run_method(m, self, arguments, (size_t)count);
}

/* The engine's way in when it knows every type. Wrapping a packed array duplicates it, so one that
   is updated in place is declared as a Variant. So is an object, which may have been freed. */
static void call_with_pointers(const void *userdata, void *self, const void *const *plain,
                               void *plain_answer)
{
    const method *m = userdata;
    size_t count = parameter_count(m);
    variant values[MOST_PARAMETERS];
    const variant *arguments[MOST_PARAMETERS] = {0};
    for (size_t i = 0; i < count; i++) {
        if (m->parameters[i].type == NIL)
            godot.copy(&values[i], plain[i]);
        else
            values[i] = wrapped(m->parameters[i].type, plain[i]);
        arguments[i] = &values[i];
    }
    variant answer = run_method(m, self, arguments, count);
    variant_type type = result_type(m);
    if (type == NIL) {
        godot.destroy(plain_answer);
        godot.copy(plain_answer, &answer);
    } else if (m->result == NODE) {
        *(void **)plain_answer = live_object(&answer);
    } else if (type == OBJECT) {
        if (live_object(&answer))
            godot.set_reference(plain_answer, live_object(&answer));
    } else {
        if (godot.types[type].destroy)
            godot.types[type].destroy(plain_answer);
        godot.types[type].unwrap(plain_answer, &answer);
    }
    drop(&answer);
    for (size_t i = 0; i < count; i++)
        drop(&values[i]);
}

static property_info describe(variant_type type, const string_name *name)
{
    static const string_name no_class;
    static const string no_hint;
    return (property_info){.type = type,
                           .name = name,
                           .class_name = &no_class,
                           .hint_string = &no_hint,
                           .usage = USAGE_DEFAULT | (type == NIL ? USAGE_NIL_IS_VARIANT : 0)};
}

static void register_method(const string_name *class_name, const method *m, bool is_static)
{
    static const string_name no_name;
    static const int32_t no_metadata[MOST_PARAMETERS];
    size_t count = parameter_count(m), required = required_count(m);
    string_name name = name_of(m->name), names[MOST_PARAMETERS];
    property_info answer = describe(result_type(m), &no_name), arguments[MOST_PARAMETERS];
    string_name answer_class = name_of(result_class(m));
    answer.class_name = &answer_class;
    variant empties[MOST_PARAMETERS];
    const variant *defaults[MOST_PARAMETERS];
    for (size_t i = 0; i < count; i++) {
        names[i] = name_of(m->parameters[i].name);
        arguments[i] = describe(m->parameters[i].type, &names[i]);
        empties[i] = empty_variant(m->parameters[i].type);
        defaults[i] = &empties[i];
    }
    const method_info info = {.name = &name,
                              .userdata = m,
                              .call = call_with_variants,
                              .pointer_call = call_with_pointers,
                              .flags = METHOD_NORMAL | (is_static ? METHOD_STATIC : 0),
                              .has_result = true,
                              .result = &answer,
                              .argument_count = (uint32_t)count,
                              .arguments = arguments,
                              .argument_metadata = no_metadata,
                              .default_count = (uint32_t)(count - required),
                              .defaults = defaults + required};
    godot.register_method(godot.library, class_name, &info);
    for (size_t i = 0; i < count; i++) {
        drop_name(&names[i]);
        drop(&empties[i]);
    }
    drop_name(&answer_class);
    drop_name(&name);
}

static string_name prefixed(const char *prefix, const char *name)
{
    char text[64];
    snprintf(text, sizeof text, "%s%s", prefix, name);
    return name_of(text);
}

static void register_property(const string_name *class_name, const property *p)
{
    string_name name = name_of(p->name);
    string_name setter = prefixed("set_", p->name), getter = prefixed("get_", p->name);
    property_info info = describe(p->type, &name);
    string_name only_class = name_of(p->class_name ? p->class_name : "");
    string classes;
    godot.new_string(&classes, p->hint && p->class_name ? p->class_name : "");
    info.class_name = &only_class;
    info.hint = p->hint;
    info.hint_string = &classes;
    info.usage = p->class_name && !p->hint ? 0 : info.usage;
    godot.register_property(godot.library, class_name, &info, &setter, &getter);
    godot.types[STRING].destroy(&classes);
    drop_name(&only_class);
    drop_name(&name);
    drop_name(&setter);
    drop_name(&getter);
}

static void register_constant(const string_name *class_name, const constant *k)
{
    static const string_name no_enum;
    string_name name = name_of(k->name);
    godot.register_constant(godot.library, class_name, &no_enum, &name, k->value, false);
    drop_name(&name);
}

static void register_signal(const string_name *class_name, const script_signal *s)
{
    string_name name = name_of(s->name), argument_name = name_of(s->argument.name);
    property_info argument = describe(s->argument.type, &argument_name);
    godot.register_signal(godot.library, class_name, &name, &argument, 1);
    drop_name(&argument_name);
    drop_name(&name);
}

static void announce_creation(void *object)
{
    /* A variant would count the first reference to a RefCounted, and free it. Only nodes listen. */
    variant node = wrapped(OBJECT, &object), postinitialize = int_variant(0);
    ask_int(&node, "notification", &postinitialize);
    drop(&node);
}

static void *create_instance(const void *userdata, bool notifies)
{
    static const binding_hooks no_hooks;
    const script_class *described = userdata;
    instance *self = calloc(1, described->instance_bytes);
    if (!self)
        return NULL;
    self->class_of = described;
    if (described->start)
        described->start(self);

    string_name name = name_of(described->name), parent = name_of(described->parent);
    void *object = godot.new_object(&parent);
    self->object = object;
    godot.set_instance(object, &name, self);
    godot.set_binding(object, godot.library, self, &no_hooks);
    drop_name(&name);
    drop_name(&parent);
    if (notifies && strncmp(described->parent, "Node", strlen("Node")) == 0)
        announce_creation(object);
    return object;
}

static void destroy_instance(const void *userdata, void *self)
{
    const script_class *described = userdata;
    if (described->finish)
        described->finish(self);
    release(((instance *)self)->latest);
    free(self);
}

void register_class(const script_class *described)
{
    bool is_static = described->instance_bytes == 0;
    string_name name = name_of(described->name), parent = name_of(described->parent);
    const class_info info = {.is_abstract = is_static,
                             .is_exposed = true,
                             .notify = described->notify,
                             .create = is_static ? NULL : create_instance,
                             .destroy = destroy_instance,
                             .userdata = described};
    godot.register_class(godot.library, &name, &parent, &info);
    for (const method *m = described->methods; m->name; m++)
        register_method(&name, m, is_static);
    for (const method *m = described->generated_methods; m && m->name; m++)
        register_method(&name, m, is_static);
    for (const method *const *list = described->shared_methods; list && *list; list++)
        for (const method *m = *list; m->name; m++)
            register_method(&name, m, is_static);
    for (const property *p = described->properties; p && p->name; p++)
        register_property(&name, p);
    for (const property *const *list = described->shared_properties; list && *list; list++)
        for (const property *p = *list; p->name; p++)
            register_property(&name, p);
    for (const script_signal *s = described->signals; s && s->name; s++)
        register_signal(&name, s);
    for (const constant *k = described->constants; k && k->name; k++)
        register_constant(&name, k);
    drop_name(&name);
    drop_name(&parent);
}

void unregister_class(const script_class *described)
{
    string_name name = name_of(described->name);
    godot.unregister_class(godot.library, &name);
    drop_name(&name);
}

void *as_instance(const variant *value, const script_class *wanted)
{
    void *object = live_object(value);
    instance *self = object ? godot.get_binding(object, godot.library, NULL) : NULL;
    return self && self->class_of == wanted ? self : NULL;
}

void *instance_of(call *c, operand given, const script_class *wanted)
{
    void *self = as_instance(given.value, wanted);
    if (!self)
        fail(c, "`%s` must be a %s.", given.name, wanted->name);
    return self;
}
