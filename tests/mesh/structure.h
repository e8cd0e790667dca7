/* Checks a mesh against the invariants of its stored form. */
#ifndef TESTS_MESH_STRUCTURE_H
#define TESTS_MESH_STRUCTURE_H

#include "mesh/mesh.h"

/* On the ground plane. */
typedef struct mesh_totals {
    double area, wall_area; /* of all faces, and of those that have layers */
    double border;          /* the length of the edges that have no neighbour */
    uint32_t islands;
} mesh_totals;

/* Fails the test if an invariant is broken. */
mesh_totals check_structure(const swt_mesh *m);

#endif
