/* Orders, and how far they have got. */
#ifndef GODOT_ORDERS_H
#define GODOT_ORDERS_H

#include "classes.h"

extern const method order_methods[];
extern const constant order_constants[];

#endif
