/* Plausible values for a kernel's operands, going by their names. */
#ifndef SUPPORT_DOMAINS_H
#define SUPPORT_DOMAINS_H

#include "batch/kernel.h"

typedef struct domain {
    float low, high;
} domain;

domain domain_of(const kernel_info *kernel, unsigned k);

#endif
