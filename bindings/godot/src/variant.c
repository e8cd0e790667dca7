#include "variant.h"

#include <string.h>

enum { MOST_ARGUMENTS = 8 };

string_name name_of(const char *text)
{
    string_name name;
    godot.new_name(&name, text);
    return name;
}

void drop_name(string_name *name)
{
    godot.types[STRING_NAME].destroy(name);
}

variant wrapped(variant_type type, const void *plain)
{
    variant value;
    godot.types[type].wrap(&value, plain);
    return value;
}

variant empty_variant(variant_type type)
{
    variant value = {{0}};
    call_error error;
    if (type != NIL && type != OBJECT)
        godot.construct(type, &value, NULL, 0, &error);
    return value;
}

variant int_variant(int64_t number)
{
    return wrapped(INT, &number);
}

variant float_variant(double number)
{
    return wrapped(FLOAT, &number);
}

variant string_variant(const char *text)
{
    string plain;
    godot.new_string(&plain, text);
    variant value = wrapped(STRING, &plain);
    godot.types[STRING].destroy(&plain);
    return value;
}

void drop(variant *value)
{
    godot.destroy(value);
    *value = (variant){{0}};
}

void *inside(const variant *value)
{
    return godot.types[godot.type_of(value)].inside(value);
}

void *live_object(const variant *value)
{
    return godot.type_of(value) == OBJECT ? godot.object_with_id(godot.object_id(value)) : NULL;
}

bool is_of_class(const variant *value, const char *class_name)
{
    variant name = string_variant(class_name);
    bool is = live_object(value) && ask_int(value, "is_class", &name);
    drop(&name);
    return is;
}

void spell_string(char *out, size_t capacity, const string *text)
{
    size_t length = (size_t)godot.string_to_utf8(text, out, (int64_t)capacity - 1);
    out[length < capacity ? length : capacity - 1] = '\0';
}

void spell_type(char *out, size_t capacity, variant_type type)
{
    string name;
    godot.type_name(type, &name);
    spell_string(out, capacity, &name);
    godot.types[STRING].destroy(&name);
}

variant ask(const variant *self, const char *method, const variant *argument)
{
    return ask_with(self, method, &argument, argument != NULL);
}

variant ask_with(const variant *self, const char *method, const variant *const *arguments,
                 size_t count)
{
    string_name name = name_of(method);
    variant answer = {{0}};
    call_error error;
    godot.call(self, &name, arguments, (int64_t)count, &answer, &error);
    drop_name(&name);
    return answer;
}

variant ask_and_drop(const variant *self, const char *method, variant *arguments, size_t count)
{
    const variant *pointers[MOST_ARGUMENTS] = {0};
    for (size_t i = 0; i < count; i++)
        pointers[i] = &arguments[i];
    variant answer = ask_with(self, method, pointers, count);
    for (size_t i = 0; i < count; i++)
        drop(&arguments[i]);
    return answer;
}

variant copy_of(const variant *value)
{
    variant copy;
    godot.copy(&copy, value);
    return copy;
}

bool take_plain(void *out, size_t bytes, variant_type type, variant value)
{
    bool fits = godot.type_of(&value) == type;
    if (fits)
        memcpy(out, inside(&value), bytes);
    drop(&value);
    return fits;
}

int64_t take_int(variant value)
{
    if (godot.type_of(&value) == BOOL)
        return *(const bool *)inside(&value);
    int64_t number = 0;
    take_plain(&number, sizeof number, INT, value);
    return number;
}

double take_float(variant value)
{
    return godot.type_of(&value) == FLOAT ? *(const double *)inside(&value)
                                          : (double)take_int(value);
}

void discard(variant value)
{
    drop(&value);
}

int64_t ask_int(const variant *self, const char *method, const variant *argument)
{
    return take_int(ask(self, method, argument));
}

bool ask_plain(void *out, size_t bytes, variant_type type, const variant *self, const char *method)
{
    return take_plain(out, bytes, type, ask(self, method, NULL));
}

variant new_engine_object(const char *class_name)
{
    enum { NOTIFICATION_POSTINITIALIZE = 0 };
    string_name name = name_of(class_name);
    void *object = godot.new_object(&name);
    drop_name(&name);
    variant value = wrapped(OBJECT, &object);
    discard(ASK(&value, "notification", int_variant(NOTIFICATION_POSTINITIALIZE)));
    return value;
}

variant engine_singleton(const char *name)
{
    string_name key = name_of(name);
    void *object = godot.singleton(&key);
    drop_name(&key);
    return wrapped(OBJECT, &object);
}

variant descendants_of(const variant *node, const char *class_name)
{
    const bool is_recursive = true, needs_owner = false;
    return ASK(node, "find_children", string_variant("*"), string_variant(class_name),
               wrapped(BOOL, &is_recursive), wrapped(BOOL, &needs_owner));
}

variant element_of(const variant *array, size_t index)
{
    variant element = {{0}};
    bool is_valid, is_past_end;
    godot.get_indexed(array, (int64_t)index, &element, &is_valid, &is_past_end);
    return element;
}

size_t size_of(const variant *container)
{
    builtin_method size = godot.types[godot.type_of(container)].size;
    int64_t count = 0;
    if (size)
        size(inside(container), NULL, &count, 0);
    return (size_t)count;
}

bool resize(variant *array, size_t size)
{
    int64_t wanted = (int64_t)size, error;
    const void *argument = &wanted;
    godot.types[godot.type_of(array)].resize(inside(array), &argument, &error, 1);
    return error == 0;
}

const void *elements_to_read(const variant *array)
{
    return godot.types[godot.type_of(array)].element_to_read(inside(array), 0);
}

void *elements_to_write(const variant *array)
{
    return godot.types[godot.type_of(array)].element_to_write(inside(array), 0);
}
