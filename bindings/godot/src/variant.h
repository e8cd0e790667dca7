/* Making and reading the engine's values. A variant that is returned is the caller's to drop. */
#ifndef GODOT_VARIANT_H
#define GODOT_VARIANT_H

#include "engine.h"

string_name name_of(const char *text);
void drop_name(string_name *name);

variant wrapped(variant_type type, const void *plain);
variant empty_variant(variant_type type);
variant int_variant(int64_t number);
variant float_variant(double number);
variant string_variant(const char *text);

/* Leaves it null. */
void drop(variant *value);

/* The plain value in a variant that is not null. */
void *inside(const variant *value);

/* NULL unless it is an object that has not been freed. */
void *live_object(const variant *value);
bool is_of_class(const variant *value, const char *class_name);

void spell_string(char *out, size_t capacity, const string *text);
void spell_type(char *out, size_t capacity, variant_type type);

/* A new object of one of the engine's classes, and one of its servers or else null. */
variant new_engine_object(const char *class_name);
variant engine_singleton(const char *name);

/* self.method(...), or null if there is no such method. It drops the arguments. */
variant ask_and_drop(const variant *self, const char *method, variant *arguments, size_t count);
#define ASK(self, method, ...)                           \
    ask_and_drop(self, method, (variant[]){__VA_ARGS__}, \
                 sizeof((variant[]){__VA_ARGS__}) / sizeof(variant))
variant copy_of(const variant *value);

/* These drop the variant, and give 0 if it has another type. A bool is an int, and an int a float.
 */
int64_t take_int(variant value);
double take_float(variant value);
bool take_plain(void *out, size_t bytes, variant_type type, variant value);
void discard(variant value);

/* self.method(argument), where `argument` may be NULL for none. Null if there is no such method. */
variant ask(const variant *self, const char *method, const variant *argument);
/* The same with any number of arguments. */
variant ask_with(const variant *self, const char *method, const variant *const *arguments,
                 size_t count);
/* The same for an int or a bool. Any other answer is 0. */
int64_t ask_int(const variant *self, const char *method, const variant *argument);
/* The same for a plain value of `bytes`. False, with nothing written, for another type. */
bool ask_plain(void *out, size_t bytes, variant_type type, const variant *self, const char *method);

/* An Array of the nodes of that class that are under `node`, at any depth. */
variant descendants_of(const variant *node, const char *class_name);

/* Of any array. */
variant element_of(const variant *array, size_t index);

/* Of any array or a Dictionary. */
size_t size_of(const variant *container);
bool resize(variant *array, size_t size);

/* Of a packed array, or NULL if it is empty. Writing changes the array for every variable that
   refers to it, as array[i] = x does, and for none of its duplicates. */
const void *elements_to_read(const variant *array);
void *elements_to_write(const variant *array);

#endif
