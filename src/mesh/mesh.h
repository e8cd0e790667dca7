/* A navigation mesh as it is stored, in two forms that cover the same surface.
 *
 * Faces are triangles, for what follows the surface a step at a time. Areas are the larger convex
 * polygons that faces merge into, for searches. Both lie on the ground plane, wind anticlockwise
 * and have a positive area. Neighbours share whole edges, whose ends have the same bits on both
 * sides, though the ground may step there. All of an area's faces have its cost, layers and door.
 * An area is convex but for rounding: a corner may lie inside the line between its neighbours by
 * AREA_DENT times its larger coordinate.
 */
#ifndef SWT_MESH_H
#define SWT_MESH_H

#include "maths/plane.h"
#include "swarmtick/mesh.h"

#define NO_FACE UINT32_MAX
#define NO_AREA UINT32_MAX

/* One cache line. Edge i runs from corner i to the next. */
typedef struct mesh_face {
    float x[3];
    uint32_t layers; /* as its door now has them */
    float y[3];
    uint32_t area;
    uint32_t across[3];             /* the face beyond each edge, or NO_FACE */
    uint32_t polygon;               /* the caller's */
    float height, slope_x, slope_y; /* its plane, from corner 0 */
    uint32_t first_detail;          /* the root of its tree in `details`, or 0 for none */
} mesh_face;

typedef struct mesh_area {
    uint32_t first_edge, edge_count; /* at most MOST_AREA_EDGES, of which some may be collinear */
    uint32_t layers, door;
    float cost;
    uint32_t first_link, link_count; /* in `link_ends`: the links that start or end in it */
    /* Areas that edges and two-way links join, for those to whom every layer is a wall, have the
       same. One that is a wall to them has its own. */
    uint32_t island;
} mesh_area;

enum { MOST_AREA_EDGES = 80 };
#define AREA_DENT 0x1p-21f

/* It runs from its own point to that of the area's next edge. */
typedef struct mesh_edge {
    xy from;
    uint32_t vertex; /* of `from`. Areas that touch only there have different numbers for it */
    uint32_t across; /* the area beyond, or NO_AREA. Two areas may share several collinear edges */
    uint32_t twin;   /* that area's edge */
    uint32_t face;   /* the area's own face along it */
} mesh_edge;

/* Its ends have been moved onto the mesh. They are in the caller's order. */
typedef struct mesh_link {
    xy at[2];
    float height[2];
    uint32_t face[2];
    float cost;
    uint32_t layers, door;
    uint32_t is_one_way;
} mesh_link;

/* A node of a bounding volume hierarchy that is stored in preorder. It holds one item, and its box
   is round those of its whole subtree. A search that misses the box skips `size` nodes. */
typedef struct box_node {
    float low[3], high[3]; /* x, y and the height */
    uint32_t item, size;
} box_node;

/* The items of `details`. They wind anticlockwise. */
typedef struct detail_triangle {
    xy at[3];
    float height[3];
} detail_triangle;

struct swt_mesh {
    size_t bytes;        /* from here to the end of its last part, which is all that a copy needs */
    uint32_t shape_hash; /* of all that doors do not change */
    uint32_t door_version; /* counts the calls that changed a door */
    uint32_t has_z;
    uint32_t axis[3]; /* which of the caller's axes are x, y and the height */
    uint32_t face_count, area_count, edge_count, vertex_count, link_count;
    float least_cost, greatest_cost;
    float grain;    /* the length of its finest usual detail, such as a short edge */
    float headroom; /* surfaces over one point that are nearer in height than this are one floor */
    xy low, high;
    /* In bytes from this struct. A link's end is twice its number, plus 1 for its second. */
    size_t faces, areas, edges, links, link_ends, details, detail_triangles, index;
};

INLINE const void *mesh_part(const swt_mesh *m, size_t offset)
{
    return (const char *)m + offset;
}

// clang-format off
INLINE const mesh_face *faces_of(const swt_mesh *m)    { return mesh_part(m, m->faces); }
INLINE const mesh_area *areas_of(const swt_mesh *m)    { return mesh_part(m, m->areas); }
INLINE const mesh_edge *edges_of(const swt_mesh *m)    { return mesh_part(m, m->edges); }
INLINE const mesh_link *links_of(const swt_mesh *m)    { return mesh_part(m, m->links); }
INLINE const uint32_t *link_ends_of(const swt_mesh *m) { return mesh_part(m, m->link_ends); }
// clang-format on

INLINE float height_of_plane(const mesh_face *f, xy at)
{
    return f->height + (at.x - f->x[0]) * f->slope_x + (at.y - f->y[0]) * f->slope_y;
}

INLINE const box_node *detail_of(const swt_mesh *m, const mesh_face *f)
{
    return (const box_node *)mesh_part(m, m->details) + f->first_detail;
}

/* A detail triangle gives the height this far outside itself. */
INLINE float detail_reach(const swt_mesh *m)
{
    return m->grain / 16;
}

/* Of the ground at a point in or beside a face: that of the detail, if the mesh has any. */
float swt_height_on_face(const swt_mesh *m, uint32_t face, xy at);

#endif
