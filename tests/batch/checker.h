/* Compares a kernel on the back end in use with the reference, bit for bit. */
#ifndef TESTS_CHECKER_H
#define TESTS_CHECKER_H

#include "self_test/arguments.h"

/* The seed decides the values, the layouts, the aliasing, the split and the host's float mode.
   Returns NULL, or a description of the first fault that is valid until the next call. */
const char *check_kernel(kernel_id id, kernel_caller *call, size_t count, uint64_t seed);

#endif
