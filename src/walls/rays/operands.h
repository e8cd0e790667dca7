/* Where each of this folder's kernels has its operands. */
#ifndef SWT_RAYS_OPERANDS_H
#define SWT_RAYS_OPERANDS_H

/* Those of swt_cast_ray, and then the options. */
enum {
    RAY_HITS,
    RAY_DISTANCE,
    RAY_NORMAL,
    RAY_WALLS,
    RAY_FROM,
    RAY_TO,
    RAY_LAYERS,
    RAY_KINDS,
    RAY_INDICES,
    RAY_OPTIONS,
    RAY_OPERANDS,
};

/* Those of swt_line_of_sight. */
enum {
    SIGHT_HITS,
    SIGHT_WALLS,
    SIGHT_EYE,
    SIGHT_TARGET,
    SIGHT_LAYERS,
    SIGHT_AMONG,
    SIGHT_OPERANDS
};

enum { POINT_HITS, POINT_WALLS, POINT_AT, POINT_LAYERS, POINT_OPERANDS };

#endif
