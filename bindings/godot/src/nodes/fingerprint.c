#include "nodes/fingerprint.h"

enum { MOST_PROPERTIES = 7, BYTES_OF_CELL = 12, CELLS_FOR_PROPERTY = 100 };

typedef struct watched {
    const char *class_name;
    const char *properties[MOST_PROPERTIES + 1];
    const struct watched *below;
} watched;

static const watched shapes[] = {
    {"CollisionShape2D", {"transform", "disabled", "shape"}, NULL},
    {"CollisionPolygon2D", {"transform", "disabled", "polygon"}, NULL},
    {0},
};

#define OF_NAVIGATION "global_transform", "enabled", "navigation_layers", "travel_cost"
#define OF_LINK OF_NAVIGATION, "bidirectional", "start_position", "end_position"

static const watched parts[] = {
    {"TileMapLayer",
     {"global_transform", "enabled", "collision_enabled", "navigation_enabled", "tile_set",
      "tile_map_data"},
     NULL},
    {"NavigationRegion2D", {OF_NAVIGATION, "navigation_polygon:vertices"}, NULL},
    {"NavigationRegion3D", {OF_NAVIGATION, "navigation_mesh:vertices"}, NULL},
    {"NavigationLink2D", {OF_LINK}, NULL},
    {"NavigationLink3D", {OF_LINK}, NULL},
    {"StaticBody2D", {"global_transform", "collision_layer"}, shapes},
    {0},
};

/* NOLINTNEXTLINE(misc-no-recursion): the tables are two deep */
static void gather(const variant *values, const variant *root, const watched *kinds, size_t *work)
{
    for (const watched *kind = kinds; kind && kind->class_name; kind++) {
        variant nodes = descendants_of(root, kind->class_name);
        if (is_of_class(root, kind->class_name))
            discard(ask(&nodes, "append", root));
        for (size_t i = 0; i < size_of(&nodes); i++) {
            variant node = element_of(&nodes, i);
            for (const char *const *name = kind->properties; *name; name++) {
                variant value = ASK(&node, "get_indexed", string_variant(*name));
                const bool is_cells = godot.type_of(&value) == PACKED_BYTES;
                *work += CELLS_FOR_PROPERTY + size_of(&value) / (is_cells ? BYTES_OF_CELL : 1);
                discard(ASK(values, "append", value));
            }
            gather(values, &node, kind->below, work);
            drop(&node);
        }
        drop(&nodes);
    }
}

uint32_t fingerprint_of(const variant *node, size_t *work)
{
    variant values = empty_variant(ARRAY);
    gather(&values, node, parts, work);
    const uint32_t hash = (uint32_t)ask_int(&values, "hash", NULL);
    drop(&values);
    return hash;
}
