#include "call.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "built.h"
#include "results.h"

enum { GODOT_OK = 0, GODOT_ERR_INVALID_PARAMETER = 31 };

static const variant null;
static _Thread_local char last_failure[256];

variant_type result_type(const method *m)
{
    return m->result == ERROR_CODE ? INT : m->result >= IMAGE_TEXTURE ? OBJECT : m->result;
}

const char *result_class(const method *m)
{
    static const char *const names[] = {"ImageTexture", "Texture2D", "Mesh", "SwarmFog", "Node"};
    return m->result >= IMAGE_TEXTURE ? names[m->result - IMAGE_TEXTURE] : "";
}

static variant outcome(call *c)
{
    if (c->method->result == ERROR_CODE)
        return int_variant(c->has_failed ? GODOT_ERR_INVALID_PARAMETER : GODOT_OK);
    return c->has_failed ? empty_variant(result_type(c->method)) : gather_results(c);
}

variant run_method(const method *m, void *self, const variant *const *arguments, size_t count)
{
    call c = {.method = m,
              .self = self,
              .arguments = arguments,
              .argument_count = count,
              .count = COUNT_UNKNOWN};
    m->run(&c);
    variant answer = outcome(&c);
    for (size_t i = 0; i < c.result_count; i++)
        drop(&c.results[i].value);
    for (size_t i = 0; i < c.held_count; i++)
        drop(&c.held[i]);
    for (size_t i = 0; i < c.scratch_count; i++)
        free(c.scratch[i]);
    for (size_t i = 0; i < c.read_count; i++)
        release(c.read[i].build);
    return answer;
}

void fail(call *c, const char *format, ...)
{
    if (c->has_failed)
        return;
    c->has_failed = true;
    size_t start = (size_t)snprintf(last_failure, sizeof last_failure, "%s: ", c->method->name);
    va_list details;
    va_start(details, format);
    vsnprintf(last_failure + start, sizeof last_failure - start, format, details);
    va_end(details);
    godot.print_error(last_failure, c->method->name, "swarmtick", 0, false);
}

void fail_for_type(call *c, operand given, const char *wanted)
{
    char type[32];
    spell_type(type, sizeof type, given.type);
    fail(c, "`%s` must be %s, and not this %s.", given.name, wanted, type);
}

bool check(call *c, swt_status status)
{
    if (status != SWT_OK)
        fail(c, "%s", swt_status_text(status));
    return !c->has_failed;
}

variant take_failure(void)
{
    variant text = string_variant(last_failure);
    last_failure[0] = '\0';
    return text;
}

operand argument(const call *c, size_t i)
{
    const variant *value = i < c->argument_count ? c->arguments[i] : &null;
    return (operand){value, godot.type_of(value), c->method->parameters[i].name};
}

void open_options(call *c, operand dictionary)
{
    c->options = NULL;
    c->options_found = 0;
    if (dictionary.type == DICTIONARY)
        c->options = size_of(dictionary.value) > 0 ? dictionary.value : NULL;
    else if (dictionary.type != NIL)
        fail_for_type(c, dictionary, "a Dictionary");
}

operand option(call *c, const char *name)
{
    if (!c->options)
        return (operand){&null, NIL, name};
    variant key = string_variant(name), found;
    bool is_there;
    godot.get_keyed(c->options, &key, &found, &is_there);
    drop(&key);
    if (is_there && c->options_found < MOST_OPTIONS)
        c->found_names[c->options_found++] = name;
    const variant *value = is_there ? hold(c, found) : &null;
    return (operand){value, godot.type_of(value), name};
}

static bool was_found(const call *c, const char *name)
{
    for (size_t i = 0; i < c->options_found; i++)
        if (strcmp(c->found_names[i], name) == 0)
            return true;
    return false;
}

void close_options(call *c)
{
    if (!c->options || c->options_found == size_of(c->options))
        return;
    variant keys = ask(c->options, "keys", NULL);
    for (size_t i = 0; i < size_of(&keys) && !c->has_failed; i++) {
        /* A String and a StringName both have this method, and both give a String. */
        variant key = element_of(&keys, i), text = ASK(&key, "substr", int_variant(0));
        char name[64] = "one that is not a name";
        if (godot.type_of(&text) == STRING)
            spell_string(name, sizeof name, inside(&text));
        if (!was_found(c, name))
            fail(c, "The Dictionary has a key that this method does not take: %s.", name);
        drop(&text);
        drop(&key);
    }
    drop(&keys);
}

void *allocate(call *c, size_t bytes)
{
    void *memory = c->has_failed ? NULL : malloc(bytes ? bytes : 1);
    if (!memory)
        fail(c, "There is not enough memory.");
    return memory;
}

void *scratch(call *c, size_t bytes)
{
    return c->scratch[c->scratch_count++] = allocate(c, bytes);
}

variant *hold(call *c, variant value)
{
    c->held[c->held_count] = value;
    return &c->held[c->held_count++];
}
