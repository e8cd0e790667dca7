/* The vocabulary of the kernel table, and the macros that walk an entry's operands. */
#ifndef SWT_KINDS_H
#define SWT_KINDS_H

#include "swarmtick.h"

typedef enum dimensions {
    NO_D, /* no vectors */
    ONLY_2D,
    ONLY_3D,
    ANY_D,
} dimensions;

/* What the driver does with an operand. */
typedef enum role {
    ROLE_IN,
    ROLE_OUT,
    ROLE_STATE, /* read, then written */
    ROLE_HITS,
    ROLE_MASK,
    ROLE_FOUND, /* the formula gives a squared distance, and the driver finds the least */
    ROLE_LIMITS,
    ROLE_OBJECT,
} role;

enum { PLAIN = 0, VECTOR = 1, OPTIONAL = 2 };

// clang-format off
/*      kind                public type         role          traits */
#define KIND_IN             swt_in,             ROLE_IN,      PLAIN
#define KIND_VEC            swt_vec_in,         ROLE_IN,      VECTOR
#define KIND_OUT            swt_out,            ROLE_OUT,     PLAIN
#define KIND_VEC_OUT        swt_vec_out,        ROLE_OUT,     VECTOR
#define KIND_STATE          swt_out,            ROLE_STATE,   PLAIN
#define KIND_VEC_STATE      swt_vec_out,        ROLE_STATE,   VECTOR
#define KIND_HITS           swt_hits *,         ROLE_HITS,    PLAIN /* first or second operand only */
#define KIND_MASK           const uint64_t *,   ROLE_MASK,    PLAIN
#define KIND_MASK_OR_NONE   const uint64_t *,   ROLE_MASK,    OPTIONAL
#define KIND_MASK_OR_ALL    const uint64_t *,   ROLE_MASK,    OPTIONAL
#define KIND_FOUND          swt_found *,        ROLE_FOUND,   PLAIN
#define KIND_LIMITS         swt_limits,         ROLE_LIMITS,  PLAIN
#define KIND_BITS           swt_bits,           ROLE_IN,      PLAIN
#define KIND_WALLS          const swt_walls *,  ROLE_OBJECT,  PLAIN
#define KIND_FLOW           const swt_flow *,   ROLE_OBJECT,  PLAIN
#define KIND_OPTIONAL_OUT      swt_out,         ROLE_OUT,     OPTIONAL
#define KIND_OPTIONAL_VEC_OUT  swt_vec_out,     ROLE_OUT,     (OPTIONAL | VECTOR)
/* Inputs that reach a formula with their costly function already taken, once if they are uniform. */
#define KIND_ANGLE          KIND_IN /* as a rotation */
#define KIND_HALF_ANGLE     KIND_IN /* as a cone */
#define KIND_RATE           KIND_IN /* as a decay over the next operand, dt, which shares its shapes */

#define PUBLIC_TYPE(kind)  APPLY(FIRST_OF_3, KIND_##kind)
#define ROLE_OF(kind)      APPLY(SECOND_OF_3, KIND_##kind)
#define IS_VECTOR(kind)    ((APPLY(THIRD_OF_3, KIND_##kind) & VECTOR) != 0)
#define IS_OPTIONAL(kind)  ((APPLY(THIRD_OF_3, KIND_##kind) & OPTIONAL) != 0)
#define FIRST_OF_3(a, b, c) a
#define SECOND_OF_3(a, b, c) b
#define THIRD_OF_3(a, b, c) c
#define APPLY(F, ...) F(__VA_ARGS__)

enum { SHAPES__, SHAPES_A, SHAPES_B, SHAPES_AB, SHAPES_C, SHAPES_AC, SHAPES_BC, SHAPES_ABC };
enum { MAX_OPERANDS = 10, MAX_COLUMNS = 16, MAX_SHAPES = 3 };

/* F(index, kind, name, shapes) for each operand, with JOIN() between them. */
#define EACH(F, JOIN, ...) \
    ELEVENTH(__VA_ARGS__, EACH_10, EACH_9, EACH_8, EACH_7, EACH_6, EACH_5, EACH_4, EACH_3, EACH_2, \
             EACH_1, _)(F, JOIN, 0, __VA_ARGS__)
#define ELEVENTH(a, b, c, d, e, f, g, h, i, j, k, ...) k
#define EACH_1(F, J, k, operand)       VISIT(F, (k), UNWRAP operand)
#define EACH_2(F, J, k, operand, ...)  EACH_1(F, J, k, operand) J() EACH_1(F, J, k + 1, __VA_ARGS__)
#define EACH_3(F, J, k, operand, ...)  EACH_1(F, J, k, operand) J() EACH_2(F, J, k + 1, __VA_ARGS__)
#define EACH_4(F, J, k, operand, ...)  EACH_1(F, J, k, operand) J() EACH_3(F, J, k + 1, __VA_ARGS__)
#define EACH_5(F, J, k, operand, ...)  EACH_1(F, J, k, operand) J() EACH_4(F, J, k + 1, __VA_ARGS__)
#define EACH_6(F, J, k, operand, ...)  EACH_1(F, J, k, operand) J() EACH_5(F, J, k + 1, __VA_ARGS__)
#define EACH_7(F, J, k, operand, ...)  EACH_1(F, J, k, operand) J() EACH_6(F, J, k + 1, __VA_ARGS__)
#define EACH_8(F, J, k, operand, ...)  EACH_1(F, J, k, operand) J() EACH_7(F, J, k + 1, __VA_ARGS__)
#define EACH_9(F, J, k, operand, ...)  EACH_1(F, J, k, operand) J() EACH_8(F, J, k + 1, __VA_ARGS__)
#define EACH_10(F, J, k, operand, ...) EACH_1(F, J, k, operand) J() EACH_9(F, J, k + 1, __VA_ARGS__)
#define VISIT(F, ...) F(__VA_ARGS__)
#define UNWRAP(...) __VA_ARGS__

#define COMMA() ,
#define SEMICOLON() ;
#define OR() |

/* Sets of a kernel's operands, as constants with one bit for each. */
#define OPERANDS_WHERE(TEST, ...) (EACH(TEST, OR, __VA_ARGS__))
#define EXISTS(k, kind, name, shapes) (1u << k)
#define IS_HITS(k, kind, name, shapes) ((unsigned)(ROLE_OF(kind) == ROLE_HITS) << k)
#define IS_A_VECTOR(k, kind, name, shapes) ((unsigned)IS_VECTOR(kind) << k)
#define IN_SHAPE_A(k, kind, name, shapes) ((unsigned)((SHAPES_##shapes & SHAPES_A) != 0) << k)
#define IN_SHAPE_B(k, kind, name, shapes) ((unsigned)((SHAPES_##shapes & SHAPES_B) != 0) << k)
#define IN_SHAPE_C(k, kind, name, shapes) ((unsigned)((SHAPES_##shapes & SHAPES_C) != 0) << k)
// clang-format on

#endif
