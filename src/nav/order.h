#ifndef SWT_NAV_ORDER_H
#define SWT_NAV_ORDER_H

#include <stddef.h>
#include <stdint.h>

/* The scratch for an order to this many. */
uint64_t swt_order_bytes(size_t count);

#endif
