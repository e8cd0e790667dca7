/* SwarmTerrain, which finds paths, and SwarmField, whose queries are generated. */
#ifndef GODOT_ROUTES_H
#define GODOT_ROUTES_H

#include "call.h"

const swt_flow *own_field(call *c);
const swt_flow *field_of(call *c, operand given);

#endif
