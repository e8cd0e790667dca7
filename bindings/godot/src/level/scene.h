/* Finds the nodes that a level is made of, and where they are. */
#ifndef GODOT_LEVEL_SCENE_H
#define GODOT_LEVEL_SCENE_H

#include "geometry.h"
#include "list.h"

typedef enum node_kind { TILE_LAYERS, BODIES, REGIONS, LINKS, NODE_KINDS } node_kind;

typedef struct scene {
    list nodes[NODE_KINDS]; /* of variants, in the tree's order */
    bool is_2d, is_3d;
} scene;

/* Searches a Node or an Array of them, and all their descendants. Free it even if the call fails.
 */
scene search_scene(call *c, operand nodes);
void free_scene(scene *found);

static inline const variant *node_in(const scene *found, node_kind kind, size_t i)
{
    return (const variant *)found->nodes[kind].items + i;
}

/* Takes a Transform2D or a Transform3D. Anything else changes nothing. */
placement take_placement(variant transform);
/* The global transform of a node, which need not be in the tree. */
placement placement_of(const variant *node);
/* Takes a Vector2 or a Vector3. */
point3 take_point(variant vector);

#endif
