/* The driver: all that every per-agent kernel needs besides its formula. */
#ifndef SWT_DRIVER_H
#define SWT_DRIVER_H

#include "batch/kernel.h"

/* Checks the arguments, then runs the kernel on them, whatever their layout and count. `call` holds
   the caller's operands, `count`, `has_z` and `shape`, and is used up. */
swt_status swt_drive(const kernel_info *kernel, batch *call);

#endif
