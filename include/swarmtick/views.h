/* Constructors that describe data where it lies. None copies data or does float arithmetic.
 *
 *                  read                     write
 * one for all      swt_all, swt_point(3)
 * arrays           swt_each, swt_xy(z)      swt_into, swt_into_xy(z)
 * packed vectors   swt_packed_xy(z)         swt_into_packed_xy(z)
 * any stride       swt_strided(_xy, _xyz)   swt_into_strided(_xy, _xyz)
 * struct members   SWT_FIELD(_XY, _XYZ)     SWT_INTO_FIELD(_XY, _XYZ)
 */
#ifndef SWARMTICK_VIEWS_H
#define SWARMTICK_VIEWS_H

#include "core.h"

/* Vectors from any columns. */

static inline swt_vec_in swt_vec2(swt_in x, swt_in y)
{
    swt_vec_in v = {x, y, {NULL, 0, 0.0f}};
    return v;
}

static inline swt_vec_in swt_vec3(swt_in x, swt_in y, swt_in z)
{
    /* Never read. It keeps a uniform z that happens to be 0 from looking 2D. */
    static const float has_z = 0.0f;
    swt_vec_in v = {x, y, z};
    if (!z.data && z.stride == 0)
        v.z.data = &has_z;
    return v;
}

static inline swt_vec_out swt_into_vec3(swt_out x, swt_out y, swt_out z)
{
    swt_vec_out v = {x, y, z};
    return v;
}

static inline swt_vec_out swt_into_vec2(swt_out x, swt_out y)
{
    swt_out none = {NULL, 0};
    return swt_into_vec3(x, y, none);
}

/* One value for all. */

static inline swt_in swt_all(float value)
{
    swt_in view = {NULL, 0, value};
    return view;
}

static inline swt_vec_in swt_point(float x, float y)
{
    return swt_vec2(swt_all(x), swt_all(y));
}

static inline swt_vec_in swt_point3(float x, float y, float z)
{
    return swt_vec3(swt_all(x), swt_all(y), swt_all(z));
}

/* Elements `stride` bytes apart. A vector's components follow one another from `first`. */

static inline swt_in swt_strided(const float *first, uint32_t stride)
{
    swt_in view = {first, stride, 0.0f};
    return view;
}

static inline swt_vec_in swt_strided_xy(const float *first, uint32_t stride)
{
    return swt_vec2(swt_strided(first, stride), swt_strided(first ? first + 1 : first, stride));
}

static inline swt_vec_in swt_strided_xyz(const float *first, uint32_t stride)
{
    swt_vec_in v = swt_strided_xy(first, stride);
    v.z = swt_strided(first ? first + 2 : first, stride);
    return v;
}

static inline swt_out swt_into_strided(float *first, uint32_t stride)
{
    swt_out view = {first, stride};
    return view;
}

static inline swt_vec_out swt_into_strided_xy(float *first, uint32_t stride)
{
    return swt_into_vec2(swt_into_strided(first, stride),
                         swt_into_strided(first ? first + 1 : first, stride));
}

static inline swt_vec_out swt_into_strided_xyz(float *first, uint32_t stride)
{
    swt_vec_out v = swt_into_strided_xy(first, stride);
    v.z = swt_into_strided(first ? first + 2 : first, stride);
    return v;
}

/* One array for each component: the fastest layout. */

static inline swt_in swt_each(const float *values)
{
    return swt_strided(values, sizeof(float));
}

static inline swt_vec_in swt_xy(const float *x, const float *y)
{
    return swt_vec2(swt_each(x), swt_each(y));
}

static inline swt_vec_in swt_xyz(const float *x, const float *y, const float *z)
{
    return swt_vec3(swt_each(x), swt_each(y), swt_each(z));
}

static inline swt_out swt_into(float *values)
{
    return swt_into_strided(values, sizeof(float));
}

static inline swt_vec_out swt_into_xy(float *x, float *y)
{
    return swt_into_vec2(swt_into(x), swt_into(y));
}

static inline swt_vec_out swt_into_xyz(float *x, float *y, float *z)
{
    return swt_into_vec3(swt_into(x), swt_into(y), swt_into(z));
}

/* Arrays of Vector2 or Vector3: xyxy... or xyzxyz... */

static inline swt_vec_in swt_packed_xy(const float *pairs)
{
    return swt_strided_xy(pairs, 2 * sizeof(float));
}

static inline swt_vec_in swt_packed_xyz(const float *xyz)
{
    return swt_strided_xyz(xyz, 3 * sizeof(float));
}

static inline swt_vec_out swt_into_packed_xy(float *pairs)
{
    return swt_into_strided_xy(pairs, 2 * sizeof(float));
}

static inline swt_vec_out swt_into_packed_xyz(float *xyz)
{
    return swt_into_strided_xyz(xyz, 3 * sizeof(float));
}

/* The size of an element of `array`. C only warns of a wrong pointer, so this stops the build if
   the member is a double, or narrower than a column's elements. C++ stops by itself. The
   name is a parameter's, since MSVC warns of a struct that is defined in an expression. */
#if defined(__cplusplus)
#define SWT_FIELD_STRIDE_(array, member) sizeof *(array)
#else
#if defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L
#define SWT_IS_DOUBLE_(value) _Generic(value, double : 1, long double : 1, default : 0)
#else
#define SWT_IS_DOUBLE_(value) (sizeof(value) == sizeof(double))
#endif
#define SWT_IS_MISFIT_(value) (SWT_IS_DOUBLE_(value) || sizeof(value) < 4)
#define SWT_FIELD_STRIDE_(array, member) \
    (sizeof *(array) +                   \
     0 * sizeof(void (*)(char needs_32_bits[SWT_IS_MISFIT_((array)->member) ? -1 : 1])))
#endif

/* Float members of an array of structs, as in SWT_FIELD_XY(guards, position.x, position.z). */

#define SWT_FIELD(array, member) swt_strided(&(array)->member, SWT_FIELD_STRIDE_(array, member))
#define SWT_FIELD_XY(array, x, y) swt_vec2(SWT_FIELD(array, x), SWT_FIELD(array, y))
#define SWT_FIELD_XYZ(array, x, y, z) \
    swt_vec3(SWT_FIELD(array, x), SWT_FIELD(array, y), SWT_FIELD(array, z))

#define SWT_INTO_FIELD(array, member) \
    swt_into_strided(&(array)->member, SWT_FIELD_STRIDE_(array, member))
#define SWT_INTO_FIELD_XY(array, x, y) \
    swt_into_vec2(SWT_INTO_FIELD(array, x), SWT_INTO_FIELD(array, y))
#define SWT_INTO_FIELD_XYZ(array, x, y, z) \
    swt_into_vec3(SWT_INTO_FIELD(array, x), SWT_INTO_FIELD(array, y), SWT_INTO_FIELD(array, z))

/* The ground plane of 3D vectors whose y is up: their x and z as x and y. Take it of every vector
   in a call, since one that is left 3D is compared with the others on the wrong axes. */

static inline swt_vec_in swt_xz_of(swt_vec_in v)
{
    return swt_vec2(v.x, v.z);
}

static inline swt_vec_out swt_into_xz_of(swt_vec_out v)
{
    return swt_into_vec2(v.x, v.z);
}

/* An output as the input of a later call. */

static inline swt_in swt_read(swt_out view)
{
    return swt_strided(view.data, view.stride);
}

static inline swt_vec_in swt_read_vec(swt_vec_out v)
{
    swt_vec_in read = {swt_read(v.x), swt_read(v.y), swt_read(v.z)};
    return read;
}

/* The same view from element `first` on, for one job's share of the agents. Jobs that fill one mask
   must start at multiples of 64. A job's hit indices count from its own first agent. */

static inline swt_in swt_slice(swt_in view, size_t first)
{
    if (view.data)
        view.data += first * (view.stride / sizeof(float));
    return view;
}

static inline swt_vec_in swt_slice_vec(swt_vec_in v, size_t first)
{
    swt_vec_in rest = {swt_slice(v.x, first), swt_slice(v.y, first), swt_slice(v.z, first)};
    return rest;
}

static inline swt_out swt_slice_out(swt_out view, size_t first)
{
    if (view.data)
        view.data += first * (view.stride / sizeof(float));
    return view;
}

static inline swt_vec_out swt_slice_vec_out(swt_vec_out v, size_t first)
{
    return swt_into_vec3(swt_slice_out(v.x, first), swt_slice_out(v.y, first),
                         swt_slice_out(v.z, first));
}

/* Columns of bit sets. */

static inline swt_bits swt_all_bits(uint32_t value)
{
    /* Never read. It keeps "no bits" from looking like a zeroed option, which means "any". */
    static const uint32_t is_given = 0;
    swt_bits view = {&is_given, 0, value};
    return view;
}

static inline swt_bits swt_strided_bits(const uint32_t *first, uint32_t stride)
{
    swt_bits view = {first, stride, 0};
    return view;
}

static inline swt_bits swt_each_bits(const uint32_t *values)
{
    return swt_strided_bits(values, sizeof(uint32_t));
}

#define SWT_FIELD_BITS(array, member) \
    swt_strided_bits(&(array)->member, SWT_FIELD_STRIDE_(array, member))

static inline swt_bits swt_slice_bits(swt_bits view, size_t first)
{
    if (view.data)
        view.data += first * (view.stride / sizeof(uint32_t));
    return view;
}

/* Where a test puts its result. */

static inline swt_hits swt_mask_hits(uint64_t *mask)
{
    swt_hits hits = {mask, NULL, 0, 0};
    return hits;
}

static inline swt_hits swt_index_hits(uint32_t *indices, size_t capacity)
{
    swt_hits hits = {NULL, indices, capacity, 0};
    return hits;
}

/* Whether agent i is in the mask. */
static inline int swt_mask_has(const uint64_t *mask, size_t i)
{
    return (mask[i / 64] >> (i % 64) & 1u) != 0;
}

#endif
