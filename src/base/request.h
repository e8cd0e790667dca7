/* For functions that reach agents by index: typed columns, and the checks that make them. */
#ifndef SWT_REQUEST_H
#define SWT_REQUEST_H

#include "base/columns.h"

/* A uniform column has a step of 0. */
typedef struct floats_in {
    const float *data;
    size_t step;
} floats_in;

typedef struct bits_in {
    const uint32_t *data;
    size_t step;
} bits_in;

/* One that is not wanted has no data. */
typedef struct floats_out {
    float *data;
    size_t step;
} floats_out;

INLINE float value_at(floats_in values, size_t agent)
{
    return values.data[agent * values.step];
}

INLINE uint32_t bits_at(bits_in bits, size_t agent)
{
    return bits.data[agent * bits.step];
}

INLINE void write_at(floats_out values, size_t agent, float value)
{
    if (values.data)
        values.data[agent * values.step] = value;
}

/* The checks keep the first fault in `status`, so that each step need not test for one. */
INLINE void note_fault(swt_status *status, swt_status found)
{
    if (*status == SWT_OK)
        *status = found;
}

INLINE void require(swt_status *status, bool holds, swt_status otherwise)
{
    note_fault(status, holds ? SWT_OK : otherwise);
}

/* Columns of no agents may be anything. A uniform column points into `given`, which must last. */
floats_in swt_take_floats(swt_status *status, const swt_in *given, size_t count);

/* Left zeroed, it means every bit. */
bits_in swt_take_bits(swt_status *status, const swt_bits *given, size_t count);

/* Returns whether it has z. */
bool swt_take_vector(swt_status *status, floats_in to[3], const swt_vec_in *given, size_t count);

/* These two may be left zeroed. */
floats_out swt_take_output(swt_status *status, swt_out given, size_t count);
void swt_take_vector_output(swt_status *status, floats_out to[3], swt_vec_out given, bool has_z,
                            size_t count);

#endif
