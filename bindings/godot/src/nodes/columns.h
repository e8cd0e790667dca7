/* Births, deaths and columns. */
#ifndef GODOT_COLUMNS_H
#define GODOT_COLUMNS_H

#include "nodes/crowd.h"

extern const method column_methods[], column_methods_2d[], column_methods_3d[];

/* The properties that set a column for all. These two lists are generated. */
extern const method crowd_accessors[];
extern const property crowd_properties[];
/* Each serves every such property, and finds its column by the name of the method. */
void set_crowd_property(call *c);
void get_crowd_property(call *c);

/* A value for each of the call's agents, or one for all. */
typedef struct cells {
    const char *each;
    cell one;
} cells;

cells cells_of(call *c, operand given, variant_type type);
/* Does nothing if the call has failed. */
void write_cells(call *c, int name, who some, cells values);

#endif
