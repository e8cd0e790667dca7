/* Real meshes from outside the project. Each call skips the test if it cannot have the file. */
#ifndef TESTS_MESH_FILES_H
#define TESTS_MESH_FILES_H

#include "tests/support/meshes.h"
#include "tests/support/table_file.h"

/* Those of meshes/NAME.obj. */
swt_polygons polygons_or_skip(const char *name);

/* The same, with the triangles of NAME_detail.obj as their detail. */
swt_polygons detailed_polygons_or_skip(const char *name);

/* NAME.obj, built without its detail. */
const swt_mesh *mesh_or_skip(const char *name);

/* The columns of NAME_paths.csv. Lengths are on the ground plane, and -1 where there is no way. */
enum { TRIP_START = 0, TRIP_GOAL = 3, TRIP_IS_CONNECTED = 6, TRIP_BY_DETOUR, TRIP_SHORTEST };
table mesh_trips_or_skip(const char *name);

#endif
