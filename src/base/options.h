/* Structs of options, which start with their size so that they can grow. */
#ifndef SWT_OPTIONS_H
#define SWT_OPTIONS_H

#include <string.h>

#include "base/compiler.h"
#include "swarmtick/core.h"

/* Copies `given`, which may be NULL, into the zeroed `options`. A program built with an older
   header gives fewer bytes, though never fewer than `first_size`. One built with a newer header
   gives more, which is fine while it leaves the extra options at their defaults. */
INLINE swt_status read_options(void *options, size_t size, size_t first_size, const void *given)
{
    enum { MOST_BYTES = 4096 }; /* more is an uninitialised size, not a later version */
    if (!given)
        return SWT_OK;
    size_t given_size;
    memcpy(&given_size, given, sizeof given_size);
    if (given_size < first_size || given_size > MOST_BYTES)
        return SWT_ERROR_OPTIONS;
    for (size_t i = size; i < given_size; i++)
        if (((const char *)given)[i] != 0)
            return SWT_ERROR_OPTIONS;
    memcpy(options, given, given_size < size ? given_size : size);
    return SWT_OK;
}

#define SIZE_THROUGH(type, member) (offsetof(type, member) + sizeof(((type *)0)->member))

#endif
