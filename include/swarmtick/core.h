/* Types, statuses and back ends, and the conventions that every kernel follows.
 *
 * Order       Outputs, inputs, parameters, `count`. State that a kernel advances comes first and is
 *             updated in place. A pure result is called `out`.
 * Angles      Radians. Positive turns +x toward +y: left with y up, right with y down.
 * Dimension   A call is 3D if any of its vectors has z. An input without z then reads 0, and an
 *             output without z is an error. For a ground plane, pass x and z as x and y.
 * Aliasing    An output may be exactly an input, except where a function says otherwise.
 *             Any other overlap is the caller's error.
 * Errors      A call that fails writes nothing, but for SWT_ERROR_CAPACITY: that call is done in
 *             full, and its list holds what fits. A count of 0 succeeds, even with NULL columns.
 * Zero        A member left zeroed is the default, and layers of 0 are all layers. A struct that
 *             starts with `size` must have its sizeof there.
 * Magnitudes  Results are finite for finite inputs up to 1e18. Lengths below 1e-12 may count as
 *             zero. A NaN or infinite agent affects no result but its own.
 * Copies      A grid, walls, a terrain, a field, a mesh, a nav or a fog holds no pointers. memcpy
 *             all its memory to an address that differs by a multiple of 16, and the copy is at the
 *             same offset there. That serves a rollback within one process, and is no file format.
 * Threads     Any function may be called from any thread. None allocates, blocks or prints.
 *             Allow a call 32 KiB of stack.
 */
#ifndef SWARMTICK_CORE_H
#define SWARMTICK_CORE_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(SWT_BUILDING_DLL)
#define SWT_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define SWT_API __attribute__((visibility("default")))
#else
#define SWT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define SWT_VERSION_MAJOR 2
#define SWT_VERSION_MINOR 0
#define SWT_VERSION_PATCH 0
#define SWT_VERSION (SWT_VERSION_MAJOR * 10000 + SWT_VERSION_MINOR * 100 + SWT_VERSION_PATCH)

#define SWT_PI 3.14159265358979323846f
#define SWT_TAU 6.28318530717958647692f

/* The most agents that one call takes. */
#define SWT_MAX_COUNT 2147483647u

/* In place of an index, when there is no such agent. */
#define SWT_NONE 0xFFFFFFFFu

/* The 64-bit words in a mask of `count` agents. */
#define SWT_MASK_WORDS(count) (((count) + 63u) / 64u)

typedef int32_t swt_status;

enum {
    SWT_OK = 0,
    SWT_ERROR_NULL = 1,                /* a pointer that the call needs is NULL */
    SWT_ERROR_STRIDE = 2,              /* a stride is not a multiple of 4, or is too short */
    SWT_ERROR_OUTPUT_STRIDE = 3,       /* an output has a stride of 0 */
    SWT_ERROR_ALIGNMENT = 4,           /* a column does not start on a multiple of 4 bytes */
    SWT_ERROR_COUNT = 5,               /* a count is above SWT_MAX_COUNT, or a stated most */
    SWT_ERROR_MISSING_Z = 6,           /* an output of a 3D call has no z */
    SWT_ERROR_UNEXPECTED_Z = 7,        /* a 2D-only kernel, or 2D walls, were given z */
    SWT_ERROR_UNKNOWN_BACKEND = 8,     /* no back end has that name */
    SWT_ERROR_UNAVAILABLE_BACKEND = 9, /* this CPU cannot run that back end */
    SWT_ERROR_INDEX = 10,              /* an index is past the end of its array */
    SWT_ERROR_MEMORY = 11,             /* the memory is too small for the object */
    SWT_ERROR_SIZE = 12,               /* a cell size, tile size or radius is out of range */
    SWT_ERROR_OPTIONS = 13,            /* an option has no such value, or two do not go together */
    SWT_ERROR_NOT_FINITE = 14,         /* a wall, map or goal is NaN or beyond 1e18 */
    SWT_ERROR_SELF_TEST = 15,          /* this build does not give the promised bits */
    SWT_ERROR_COST = 16,               /* a cost of terrain is not from 1e-6 to 1e6 */
    SWT_ERROR_CAPACITY = 17,           /* a list is too short; its `count` is the need */
    SWT_ERROR_STRUCT_SIZE = 18,        /* the `size` of a struct is not its sizeof */
    SWT_ERROR_TILE_VALUE = 19,         /* a tile's value is past the end of a table */
    SWT_ERROR_MAP_SIZE = 20,           /* a map has too many tiles */
    SWT_ERROR_NEIGHBOURS = 21,         /* more than SWT_MAX_NEIGHBOURS are asked for */
    SWT_ERROR_QUEUE_FULL = 22,         /* more orders are queued than the level has room for */
    SWT_ERROR_NO_SPEED = 23,           /* a crowd under orders has no `max_speed` */
    SWT_ERROR_NOT_CONVEX = 24,         /* a polygon of a mesh is not convex */
};

/* A column of floats: element i is `stride` bytes after element i - 1. A stride of 0 means `value`
   for all. swarmtick/views.h has constructors for this type and the next three. */
typedef struct swt_in {
    const float *data;
    uint32_t stride;
    float value;
} swt_in;

typedef struct swt_out {
    float *data;
    uint32_t stride;
} swt_out;

/* A column of vectors. z left zeroed means 2D. */
typedef struct swt_vec_in {
    swt_in x, y, z;
} swt_vec_in;

typedef struct swt_vec_out {
    swt_out x, y, z;
} swt_vec_out;

/* A column of bit sets, such as teams or layers, laid out as swt_in is. */
typedef struct swt_bits {
    const uint32_t *data;
    uint32_t stride;
    uint32_t value;
} swt_bits;

/* The agents that pass a test. Either buffer may be NULL. If `indices` cannot hold them all, the
   call gives SWT_ERROR_CAPACITY. */
typedef struct swt_hits {
    uint64_t *mask;    /* agent i is bit i % 64 of word i / 64; spare bits are cleared */
    uint32_t *indices; /* ascending; entries past `count` are scratch */
    size_t capacity;   /* of `indices`, which is never written past it */
    size_t count;      /* set to the number that passed, which may be more than `capacity` */
} swt_hits;

/* The SWT_VERSION of the library that is running. The changelog names each function whose bits
   differ between versions. */
SWT_API uint32_t swt_version(void);

/* Checks that this build gives the promised bits, on the back end in use. It hashes the results of
   the kernels, and of most builders and queries, on fixed inputs. It takes 56 KiB of stack. */
SWT_API swt_status swt_self_test(void);

/* A sentence that explains `status`. Never NULL. */
SWT_API const char *swt_status_text(swt_status status);

/* The back end in use: the best that this CPU runs, unless swt_use_backend chose another. */
SWT_API const char *swt_backend(void);

/* The back ends that this CPU can run, best first. NULL past the end. */
SWT_API const char *swt_backend_at(size_t i);

/* Chooses "scalar", "sse2", "avx2", "avx512", "neon" or "wasm" for the whole process. All give the
   same bits, so it is safe to switch while other threads are in a call. */
SWT_API swt_status swt_use_backend(const char *name);

#ifdef __cplusplus
}
#endif

#endif
