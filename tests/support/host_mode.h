/* The floating-point modes that a host may be in when it calls. */
#ifndef TESTS_HOST_MODE_H
#define TESTS_HOST_MODE_H

#include <stdbool.h>

typedef enum host_mode {
    HOST_DEFAULT,
    HOST_FLUSH_TO_ZERO,
    HOST_ROUND_UP,
    HOST_ROUND_TO_ZERO,
    HOST_TRAPS,
    HOST_MODE_COUNT,
} host_mode;

/* Do no float arithmetic between these two. The second says whether the mode was still set. */
void enter_host_mode(host_mode mode);
bool leave_host_mode(void);

#endif
