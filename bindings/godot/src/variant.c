#include "variant.h"

#include <string.h>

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

int64_t ask_int(const variant *self, const char *method, const variant *argument)
{
    variant answer = ask(self, method, argument);
    int64_t number = 0;
    if (godot.type_of(&answer) == INT)
        number = *(const int64_t *)inside(&answer);
    else if (godot.type_of(&answer) == BOOL)
        number = *(const bool *)inside(&answer);
    drop(&answer);
    return number;
}

bool ask_plain(void *out, size_t bytes, variant_type type, const variant *self, const char *method)
{
    variant answer = ask(self, method, NULL);
    bool fits = godot.type_of(&answer) == type;
    if (fits)
        memcpy(out, inside(&answer), bytes);
    drop(&answer);
    return fits;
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
