#include "tests/support/mesh_files.h"

static swt_polygons read_or_skip(const char *name, const char *ending)
{
    char file[256];
    snprintf(file, sizeof file, "meshes/%s%s", name, ending);
    const char *path = data_path_or_skip(file);
    if (!can_read_obj())
        skip_because("this build has no Assimp to read meshes with");
    swt_polygons polygons = {0};
    const char *fault = read_obj(&polygons, &test_memory, path);
    if (fault)
        fail_msg("%s: %s", path, fault);
    return polygons;
}

swt_polygons polygons_or_skip(const char *name)
{
    return read_or_skip(name, ".obj");
}

swt_polygons detailed_polygons_or_skip(const char *name)
{
    swt_polygons polygons = polygons_or_skip(name), detail = read_or_skip(name, "_detail.obj");
    assert_int_equal(detail.corner_count, 3 * detail.polygon_count);
    polygons.detail_vertices = detail.vertices;
    polygons.detail_vertex_count = detail.vertex_count;
    polygons.detail_corners = detail.corners;
    polygons.detail_corner_count = detail.corner_count;
    return polygons;
}

const swt_mesh *mesh_or_skip(const char *name)
{
    swt_polygons polygons = polygons_or_skip(name);
    return build_mesh(&test_memory, &polygons, NULL);
}

table mesh_trips_or_skip(const char *name)
{
    char file[256];
    snprintf(file, sizeof file, "meshes/%s_paths.csv", name);
    return read_table_or_skip(file, TRIP_SHORTEST + 1);
}
