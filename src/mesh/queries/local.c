/* The public queries that look only at the surface near a point. */
#include "mesh/queries/call.h"
#include "swarmtick/mesh_queries.h"

static uint64_t name_polygons(mesh_call *c, mesh_movers *b, uint64_t found, size_t first,
                              unsigned count)
{
    uint32_t *polygons = c->context;
    for (unsigned i = 0; i < count; i++)
        polygons[first + i] = found >> i & 1 ? faces_of(c->mesh)[b->face[i]].polygon : SWT_NONE;
    return found;
}

swt_status swt_mesh_locate(swt_hits *hits, uint32_t *polygons, uint32_t *faces,
                           const swt_mesh *mesh, swt_vec_in points, size_t count)
{
    mesh_call c = swt_open_mesh_call(mesh, hits, faces, NULL, count);
    c.use = LOCATES_POINTS;
    require(&c.status, is_aligned(polygons), SWT_ERROR_ALIGNMENT);
    swt_take_mesh_points(&c, c.from, &points);
    return swt_answer_mesh_call(&c, polygons ? name_polygons : NULL, polygons);
}

swt_status swt_mesh_height(swt_hits *hits, swt_out height, uint32_t *faces, const swt_mesh *mesh,
                           swt_vec_in points, size_t count)
{
    mesh_call c = swt_open_mesh_call(mesh, hits, faces, NULL, count);
    c.use = LOCATES_POINTS;
    c.end[2] = swt_take_output(&c.status, height, count);
    swt_take_mesh_points(&c, c.from, &points);
    return swt_answer_mesh_call(&c, NULL, NULL);
}

swt_status swt_mesh_nearest(swt_vec_out out, uint32_t *faces, const swt_mesh *mesh,
                            swt_vec_in points, swt_bits layers, size_t count)
{
    mesh_call c = swt_open_mesh_call(mesh, NULL, faces, &layers, count);
    swt_take_mesh_output(&c, c.end, out);
    swt_take_mesh_points(&c, c.from, &points);
    return swt_answer_mesh_call(&c, NULL, NULL);
}

swt_status swt_mesh_move(swt_hits *hits, swt_vec_out end, uint32_t *faces, const swt_mesh *mesh,
                         swt_vec_in from, swt_vec_in to, swt_bits layers, size_t count)
{
    mesh_call c = swt_open_mesh_call(mesh, hits, faces, &layers, count);
    swt_take_mesh_output(&c, c.end, end);
    swt_take_mesh_points(&c, c.from, &from);
    swt_take_mesh_points(&c, c.to, &to);
    c.use = MOVES_POINTS;
    return swt_answer_mesh_call(&c, NULL, NULL);
}

typedef struct edge_columns {
    floats_out distance, normal[3];
    floats_in reach;
} edge_columns;

static edge_columns take_edge_outputs(mesh_call *c, swt_out distance, swt_vec_out normal)
{
    edge_columns columns = {.distance = swt_take_output(&c->status, distance, c->count)};
    swt_take_mesh_output(c, columns.normal, normal);
    return columns;
}

static void write_edge(const edge_columns *to, size_t point, surface_edge edge)
{
    write_at(to->distance, point, edge.distance);
    write_at(to->normal[0], point, edge.away.x);
    write_at(to->normal[1], point, edge.away.y);
    write_at(to->normal[2], point, 0);
}

static uint64_t cast_rays(mesh_call *c, mesh_movers *b, uint64_t found, size_t first,
                          unsigned count)
{
    uint64_t stopped = 0;
    for (unsigned i = 0; i < count; i++) {
        surface_edge met = {0};
        if (found >> i & 1) {
            const surface_point from = point_in_block(b, i);
            const surface_ray ray =
                swt_walk_straight(c->mesh, from, (xy){b->to_x[i], b->to_y[i]}, b->layers[i]);
            met = (surface_edge){xy_distance(from.at, ray.end.at), ray.normal};
            put_in_block(c->mesh, b, i, ray.end);
            b->face[i] = from.face;
            stopped |= (uint64_t)ray.is_stopped << i;
        }
        write_edge(c->context, first + i, met);
    }
    return stopped;
}

swt_status swt_mesh_cast_ray(swt_hits *hits, swt_out distance, swt_vec_out end, swt_vec_out normal,
                             uint32_t *faces, const swt_mesh *mesh, swt_vec_in from, swt_vec_in to,
                             swt_bits layers, size_t count)
{
    mesh_call c = swt_open_mesh_call(mesh, hits, faces, &layers, count);
    edge_columns columns = take_edge_outputs(&c, distance, normal);
    swt_take_mesh_output(&c, c.end, end);
    swt_take_mesh_points(&c, c.from, &from);
    swt_take_mesh_points(&c, c.to, &to);
    return swt_answer_mesh_call(&c, cast_rays, &columns);
}

static uint64_t find_edges(mesh_call *c, mesh_movers *b, uint64_t found, size_t first,
                           unsigned count)
{
    const edge_columns *columns = c->context;
    uint64_t are_near = 0;
    for (unsigned i = 0; i < count; i++) {
        const float given = value_at(columns->reach, first + i),
                    reach = given == 0 ? INFINITY : given;
        surface_edge edge = {.distance = given};
        if (found >> i & 1 && reach > 0)
            edge = swt_nearest_edge(c->mesh, point_in_block(b, i), reach, b->layers[i]);
        are_near |= (uint64_t)(edge.away.x != 0 || edge.away.y != 0) << i;
        write_edge(columns, first + i, edge);
    }
    return are_near;
}

swt_status swt_mesh_edge_distance(swt_hits *hits, swt_out distance, swt_vec_out normal,
                                  uint32_t *faces, const swt_mesh *mesh, swt_vec_in points,
                                  swt_in reach, swt_bits layers, size_t count)
{
    mesh_call c = swt_open_mesh_call(mesh, hits, faces, &layers, count);
    edge_columns columns = take_edge_outputs(&c, distance, normal);
    swt_take_mesh_points(&c, c.from, &points);
    columns.reach = swt_take_floats(&c.status, &reach, count);
    return swt_answer_mesh_call(&c, find_edges, &columns);
}
