#include "help.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* With no text, writing only measures. */
typedef struct page {
    char *text;
    size_t length, capacity;
} page;

static void put(page *p, const char *format, ...)
{
    va_list details;
    va_start(details, format);
    p->length += (size_t)vsnprintf(p->text ? p->text + p->length : NULL,
                                   p->text ? p->capacity - p->length : 0, format, details);
    va_end(details);
}

/* Prose marks code with backticks, as the headers do. */
static void put_prose(page *p, const char *prose)
{
    bool is_code = false;
    for (; *prose; prose++) {
        if (*prose == '`') {
            is_code = !is_code;
            put(p, is_code ? "[code]" : "[/code]");
        } else if (*prose == '<' || *prose == '>' || *prose == '&') {
            put(p, "&#%d;", *prose);
        } else {
            put(p, "%c", *prose);
        }
    }
}

static void put_type(page *p, variant_type type)
{
    char name[32] = "Variant";
    if (type != NIL)
        spell_type(name, sizeof name, type == ERROR_CODE ? INT : type);
    put(p, " type=\"%s\"%s", name, type == ERROR_CODE ? " enum=\"Error\"" : "");
}

static void put_method(page *p, const method *m, bool is_static)
{
    put(p, "<method name=\"%s\"%s><return", m->name, is_static ? " qualifiers=\"static\"" : "");
    if (result_type(m) == OBJECT)
        put(p, " type=\"%s\"", result_class(m));
    else
        put_type(p, m->result);
    put(p, "/>");
    for (const parameter *each = m->parameters; each->name; each++) {
        put(p, "<param index=\"%d\" name=\"%s\"", (int)(each - m->parameters), each->name);
        put_type(p, each->type);
        if (each->is_optional)
            put(p, " default=\"%s\"",
                each->type == NIL          ? "null"
                : each->type == DICTIONARY ? "{}"
                                           : "0");
        put(p, "/>");
    }
    put(p, "<description>");
    put_prose(p, m->help);
    put(p, "</description></method>");
}

static void put_properties(page *p, const property *list)
{
    for (const property *each = list; each && each->name; each++) {
        put(p, "<member name=\"%s\"", each->name);
        if (each->class_name)
            put(p, " type=\"%s\"", each->class_name);
        else
            put_type(p, each->type);
        put(p, " setter=\"set_%s\" getter=\"get_%s\">", each->name, each->name);
        put_prose(p, each->help);
        put(p, "</member>");
    }
}

static void put_class(page *p, const script_class *described)
{
    bool is_static = described->instance_bytes == 0;
    put(p, "<?xml version=\"1.0\" encoding=\"UTF-8\"?><class name=\"%s\" inherits=\"%s\">",
        described->name, described->parent);
    put(p, "<brief_description>%s</brief_description><description>", described->brief);
    put_prose(p, described->help);
    put(p, "</description><methods>");
    for (const method *m = described->methods; m->name; m++)
        if (m->help)
            put_method(p, m, is_static);
    for (const method *m = described->generated_methods; m && m->name; m++)
        if (m->help)
            put_method(p, m, is_static);
    for (const method *const *list = described->shared_methods; list && *list; list++)
        for (const method *m = *list; m->name; m++)
            if (m->help)
                put_method(p, m, is_static);
    put(p, "</methods><members>");
    put_properties(p, described->properties);
    for (const property *const *list = described->shared_properties; list && *list; list++)
        put_properties(p, *list);
    put(p, "</members><signals>");
    for (const script_signal *s = described->signals; s && s->name; s++) {
        put(p, "<signal name=\"%s\"><param index=\"0\" name=\"%s\"", s->name, s->argument.name);
        put_type(p, s->argument.type);
        put(p, "/><description>");
        put_prose(p, s->help);
        put(p, "</description></signal>");
    }
    put(p, "</signals><constants>");
    for (const constant *k = described->constants; k && k->name; k++) {
        put(p, "<constant name=\"%s\" value=\"%lld\">", k->name, (long long)k->value);
        put_prose(p, k->help);
        put(p, "</constant>");
    }
    put(p, "</constants></class>");
}

char *help_page(const script_class *described)
{
    page measured = {0};
    put_class(&measured, described);
    page written = {.text = malloc(measured.length + 1), .capacity = measured.length + 1};
    if (written.text)
        put_class(&written, described);
    return written.text;
}
