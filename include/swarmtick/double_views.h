/* Columns of doubles, for swarmtick/large_world.h. They follow swarmtick/views.h.
 *
 *                  read                       write
 * one for all      swt_dpoint(3)
 * arrays           swt_dxy(z)                 swt_into_dxy(z)
 * packed vectors   swt_packed_dxy(z)          swt_into_packed_dxy(z)
 * struct members   SWT_FIELD_DXY(Z)           SWT_INTO_FIELD_DXY(Z)
 * any columns      swt_dvec2, swt_dvec3       swt_into_dvec2, swt_into_dvec3
 */
#ifndef SWARMTICK_DOUBLE_VIEWS_H
#define SWARMTICK_DOUBLE_VIEWS_H

#include "core.h"

/* As swt_in and swt_out. Addresses and strides need only be multiples of 4, but a stride of 4 is
   too short, and gets SWT_ERROR_STRIDE. */
typedef struct swt_double_in {
    const double *data;
    uint32_t stride;
    double value;
} swt_double_in;

typedef struct swt_double_out {
    double *data;
    uint32_t stride;
} swt_double_out;

/* z left zeroed means 2D. */
typedef struct swt_dvec_in {
    swt_double_in x, y, z;
} swt_dvec_in;

typedef struct swt_dvec_out {
    swt_double_out x, y, z;
} swt_dvec_out;

/* One column. */

static inline swt_double_in swt_all_double(double value)
{
    /* Never read. It keeps a uniform z that happens to be 0 from looking 2D. */
    static const double is_given = 0.0;
    swt_double_in view = {&is_given, 0, value};
    return view;
}

static inline swt_double_in swt_strided_double(const double *first, uint32_t stride)
{
    swt_double_in view = {first, stride, 0.0};
    return view;
}

static inline swt_double_out swt_into_strided_double(double *first, uint32_t stride)
{
    swt_double_out view = {first, stride};
    return view;
}

/* Vectors from any columns. */

static inline swt_dvec_in swt_dvec3(swt_double_in x, swt_double_in y, swt_double_in z)
{
    swt_dvec_in v = {x, y, z};
    return v;
}

static inline swt_dvec_in swt_dvec2(swt_double_in x, swt_double_in y)
{
    return swt_dvec3(x, y, swt_strided_double(NULL, 0));
}

static inline swt_dvec_out swt_into_dvec3(swt_double_out x, swt_double_out y, swt_double_out z)
{
    swt_dvec_out v = {x, y, z};
    return v;
}

static inline swt_dvec_out swt_into_dvec2(swt_double_out x, swt_double_out y)
{
    return swt_into_dvec3(x, y, swt_into_strided_double(NULL, 0));
}

/* One point for all. */

static inline swt_dvec_in swt_dpoint(double x, double y)
{
    return swt_dvec2(swt_all_double(x), swt_all_double(y));
}

static inline swt_dvec_in swt_dpoint3(double x, double y, double z)
{
    return swt_dvec3(swt_all_double(x), swt_all_double(y), swt_all_double(z));
}

/* One array for each component. */

static inline swt_dvec_in swt_dxy(const double *x, const double *y)
{
    return swt_dvec2(swt_strided_double(x, sizeof *x), swt_strided_double(y, sizeof *y));
}

static inline swt_dvec_in swt_dxyz(const double *x, const double *y, const double *z)
{
    swt_dvec_in v = swt_dxy(x, y);
    v.z = swt_strided_double(z, sizeof *z);
    return v;
}

static inline swt_dvec_out swt_into_dxy(double *x, double *y)
{
    return swt_into_dvec2(swt_into_strided_double(x, sizeof *x),
                          swt_into_strided_double(y, sizeof *y));
}

static inline swt_dvec_out swt_into_dxyz(double *x, double *y, double *z)
{
    swt_dvec_out v = swt_into_dxy(x, y);
    v.z = swt_into_strided_double(z, sizeof *z);
    return v;
}

/* Arrays of vectors: xyxy... or xyzxyz... */

static inline swt_dvec_in swt_packed_dxy(const double *pairs)
{
    return swt_dvec2(swt_strided_double(pairs, 2 * sizeof *pairs),
                     swt_strided_double(pairs ? pairs + 1 : pairs, 2 * sizeof *pairs));
}

static inline swt_dvec_in swt_packed_dxyz(const double *xyz)
{
    return swt_dvec3(swt_strided_double(xyz, 3 * sizeof *xyz),
                     swt_strided_double(xyz ? xyz + 1 : xyz, 3 * sizeof *xyz),
                     swt_strided_double(xyz ? xyz + 2 : xyz, 3 * sizeof *xyz));
}

static inline swt_dvec_out swt_into_packed_dxy(double *pairs)
{
    return swt_into_dvec2(swt_into_strided_double(pairs, 2 * sizeof *pairs),
                          swt_into_strided_double(pairs ? pairs + 1 : pairs, 2 * sizeof *pairs));
}

static inline swt_dvec_out swt_into_packed_dxyz(double *xyz)
{
    return swt_into_dvec3(swt_into_strided_double(xyz, 3 * sizeof *xyz),
                          swt_into_strided_double(xyz ? xyz + 1 : xyz, 3 * sizeof *xyz),
                          swt_into_strided_double(xyz ? xyz + 2 : xyz, 3 * sizeof *xyz));
}

/* Double members of an array of structs. Any other member fails to compile: C only warns about
   passing the wrong pointer, but refuses to subtract one, even where that is never run. */

#define SWT_DOUBLE_STRIDE_(array, member) \
    (sizeof *(array) + 0 * sizeof(&(array)->member - swt_all_double(0).data))

#define SWT_FIELD_DOUBLE(array, member) \
    swt_strided_double(&(array)->member, SWT_DOUBLE_STRIDE_(array, member))
#define SWT_FIELD_DXY(array, x, y) swt_dvec2(SWT_FIELD_DOUBLE(array, x), SWT_FIELD_DOUBLE(array, y))
#define SWT_FIELD_DXYZ(array, x, y, z) \
    swt_dvec3(SWT_FIELD_DOUBLE(array, x), SWT_FIELD_DOUBLE(array, y), SWT_FIELD_DOUBLE(array, z))

#define SWT_INTO_FIELD_DOUBLE(array, member) \
    swt_into_strided_double(&(array)->member, SWT_DOUBLE_STRIDE_(array, member))
#define SWT_INTO_FIELD_DXY(array, x, y) \
    swt_into_dvec2(SWT_INTO_FIELD_DOUBLE(array, x), SWT_INTO_FIELD_DOUBLE(array, y))
#define SWT_INTO_FIELD_DXYZ(array, x, y, z)                                          \
    swt_into_dvec3(SWT_INTO_FIELD_DOUBLE(array, x), SWT_INTO_FIELD_DOUBLE(array, y), \
                   SWT_INTO_FIELD_DOUBLE(array, z))

/* An output as the input of a later call. */

static inline swt_dvec_in swt_read_dvec(swt_dvec_out v)
{
    return swt_dvec3(swt_strided_double(v.x.data, v.x.stride),
                     swt_strided_double(v.y.data, v.y.stride),
                     swt_strided_double(v.z.data, v.z.stride));
}

/* The same view from element `first` on, for one job's share of the agents. */

static inline swt_double_in swt_slice_double(swt_double_in view, size_t first)
{
    if (view.data)
        view.data = (const double *)(const void *)((const char *)view.data + first * view.stride);
    return view;
}

static inline swt_double_out swt_slice_double_out(swt_double_out view, size_t first)
{
    if (view.data)
        view.data = (double *)(void *)((char *)view.data + first * view.stride);
    return view;
}

static inline swt_dvec_in swt_slice_dvec(swt_dvec_in v, size_t first)
{
    return swt_dvec3(swt_slice_double(v.x, first), swt_slice_double(v.y, first),
                     swt_slice_double(v.z, first));
}

static inline swt_dvec_out swt_slice_dvec_out(swt_dvec_out v, size_t first)
{
    return swt_into_dvec3(swt_slice_double_out(v.x, first), swt_slice_double_out(v.y, first),
                          swt_slice_double_out(v.z, first));
}

#endif
