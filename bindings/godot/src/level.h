/* The level as the scene has it, in global coordinates.
 *
 * The nodes that are given, and all their descendants, are searched for what is enabled of:
 *
 *   NavigationRegion2D or 3D   If there are any, their polygons are the ground, and the next two
 *                              are not read, since the bake has seen them. Regions are joined
 *                              across the map's edge connection margin.
 *   TileMapLayer               Collision polygons are walls. If any cell has a navigation polygon,
 *                              those are the only ground. If none has, the ground is the rectangle
 *                              round the cells, and if every cell is a wall it has no end.
 *   StaticBody2D               Its shapes are walls. Scene tiles are found in this way.
 *   NavigationLink2D or 3D     A link of the mesh.
 *
 * The result is a tile map if the cells are square and upright, each is wholly a wall or wholly
 * not, and there are no links. Otherwise it is a mesh.
 */
#ifndef GODOT_LEVEL_H
#define GODOT_LEVEL_H

#include "call.h"

/* The values of a level's tiles, which are also their layer bits. Only the first blocks sight. */
enum { TILE_WALL = 1, TILE_NO_GROUND = 2 };

/* Zero means the default. */
typedef struct level_source {
    operand nodes;              /* a Node, or an Array of them */
    uint32_t collision_mask;    /* the physics layers that are walls; by default all */
    uint32_t navigation_layers; /* those that any agent may use; by default the first */
    /* How far a mesh that is made from tiles keeps from their walls: the widest agent's radius.
       Regions were shrunk when they were baked, and a tile map needs no shrinking. */
    float radius;
    uint32_t margin; /* cells of open ground round the rectangle of the cells */
    /* Ground that has no end covers this box too, unless all its corners are 0. */
    swt_box reach;
} level_source;

/* Zeroed, it is empty. It points to nothing in the scene or in itself, so it may be moved. */
typedef struct level {
    swt_tile_map map;       /* its `tiles` are NULL if there is a mesh */
    const swt_walls *walls; /* of that map, for swt_crowd.walls */
    const swt_mesh *mesh;
    bool is_3d; /* the mesh has y up, and boxes are of x and z */

    swt_box bounds;  /* of the ground */
    bool is_endless; /* read it again with a wider `reach` before anyone leaves `bounds` */
    float clearance; /* the least that the mesh was shrunk by. Wider agents overlap walls */
    size_t link_count;
    const uint64_t *link_ids; /* the instance id of each link's node */

    struct level_parts *parts; /* all that it owns */
} level;

typedef enum level_change {
    LEVEL_SAME,    /* or the call failed. Nothing has been touched */
    LEVEL_CHANGED, /* call swt_nav_update, and build the nav again if that refuses */
    LEVEL_NEW,     /* its kind, size or place is another, so build the nav and the fog again */
} level_change;

/* Reads the scene into an empty level, or in place of an earlier reading. Unless the level is the
   same, its pointers are new, and `changed`, which may be NULL, gets a box round what differs. It
   takes none of the call's scratch. */
level_change read_level(call *c, level *self, const level_source *source, swt_box *changed);
/* Reads it as polygons, even where a tile map would do, and builds nothing. They point into
   `owner`, which must be empty, and have no layers. */
swt_polygons read_level_polygons(call *c, level *owner, const level_source *source);
/* Leaves it empty. */
void free_level(level *self);

/* For swt_nav_build and swt_nav_update, once `most_agents` is set. It points into `self`. */
static inline swt_level nav_level_of(const level *self)
{
    return (swt_level){
        .size = sizeof(swt_level), .map = self->map.tiles ? &self->map : NULL, .mesh = self->mesh};
}

/* The swt_crowd.wall_layers of an agent that has these of Godot's navigation layers. It is needed
   only if the source had more than one, and stays right when the level is read again. */
uint32_t wall_layers_for(const level *self, uint32_t navigation_layers);

/* Describes the level as square tiles, for fog, and gives them for the caller to free. A size of 0
   is that of the level's own tiles, or else one that suits. A tile of a region's mesh is a wall if
   there is no ground at its centre. NULL if the call fails. */
uint8_t *level_as_tiles(call *c, swt_tile_map *map, const level *self, float tile_size);

#endif
