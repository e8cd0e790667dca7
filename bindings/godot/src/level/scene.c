#include "scene.h"

#include <stdlib.h>

static const struct {
    const char *name;
    node_kind kind;
    bool is_3d;
} wanted[] = {
    {"TileMapLayer", TILE_LAYERS, false},   {"StaticBody2D", BODIES, false},
    {"NavigationRegion2D", REGIONS, false}, {"NavigationLink2D", LINKS, false},
    {"NavigationRegion3D", REGIONS, true},  {"NavigationLink3D", LINKS, true},
};

static void note(call *c, scene *found, const variant *node)
{
    for (size_t i = 0; i < sizeof wanted / sizeof *wanted; i++) {
        if (!is_of_class(node, wanted[i].name))
            continue;
        /* A layer makes the nodes of its scene tiles only at the end of a frame, unless asked. */
        if (wanted[i].kind == TILE_LAYERS && ask_int(node, "is_inside_tree", NULL))
            discard(ask(node, "update_internals", NULL));
        *(wanted[i].is_3d ? &found->is_3d : &found->is_2d) = true;
        variant kept = copy_of(node);
        if (!append(c, &found->nodes[wanted[i].kind], &kept, sizeof kept))
            drop(&kept);
        return;
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes as deep as the scene does */
static void search(call *c, scene *found, const variant *node)
{
    if (ask_int(node, "is_queued_for_deletion", NULL))
        return;
    note(c, found, node);
    bool includes_internal = true;
    variant children = ASK(node, "get_children", wrapped(BOOL, &includes_internal));
    for (size_t i = 0; i < size_of(&children); i++) {
        variant child = element_of(&children, i);
        search(c, found, &child);
        drop(&child);
    }
    drop(&children);
}

scene search_scene(call *c, operand nodes)
{
    scene found = {0};
    size_t count = nodes.type == ARRAY ? size_of(nodes.value) : 1;
    for (size_t i = 0; i < count && !c->has_failed; i++) {
        variant node = nodes.type == ARRAY ? element_of(nodes.value, i) : copy_of(nodes.value);
        if (is_of_class(&node, "Node"))
            search(c, &found, &node);
        else
            fail_for_type(c, nodes, "a TileMapLayer or another Node, or an Array of them");
        drop(&node);
    }
    if (found.is_2d && found.is_3d)
        fail(c, "`%s` holds a level in 2D and another in 3D.", nodes.name);
    if (!found.nodes[TILE_LAYERS].count && !found.nodes[BODIES].count &&
        !found.nodes[REGIONS].count)
        fail(c, "`%s` holds no TileMapLayer, StaticBody2D or navigation region.", nodes.name);
    return found;
}

void free_scene(scene *found)
{
    for (node_kind kind = 0; kind < NODE_KINDS; kind++) {
        variant *nodes = found->nodes[kind].items;
        for (size_t i = 0; i < found->nodes[kind].count; i++)
            drop(&nodes[i]);
        free(nodes);
    }
}

placement take_placement(variant transform)
{
    float m[12] = {1, 0, 0, 1};
    if (godot.type_of(&transform) != TRANSFORM3D) {
        take_plain(m, 6 * sizeof *m, TRANSFORM2D, transform);
        return flat_placement((point){m[0], m[1]}, (point){m[2], m[3]}, (point){m[4], m[5]});
    }
    take_plain(m, sizeof m, TRANSFORM3D, transform); /* whose basis lies row by row */
    return (placement){
        {m[0], m[3], m[6]}, {m[1], m[4], m[7]}, {m[2], m[5], m[8]}, {m[9], m[10], m[11]}};
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes as deep as the scene does */
placement placement_of(const variant *node)
{
    if (ask_int(node, "is_inside_tree", NULL))
        return take_placement(ask(node, "get_global_transform", NULL));
    placement own = take_placement(ask(node, "get_transform", NULL));
    variant parent = ask(node, "get_parent", NULL);
    if (is_of_class(&parent, "Node2D") || is_of_class(&parent, "Node3D")) {
        placement outer = placement_of(&parent);
        own = composed(&outer, own);
    }
    drop(&parent);
    return own;
}

point3 take_point(variant vector)
{
    float v[3] = {0};
    bool is_3d = godot.type_of(&vector) == VECTOR3;
    take_plain(v, (is_3d ? 3 : 2) * sizeof *v, is_3d ? VECTOR3 : VECTOR2, vector);
    return (point3){v[0], v[1], v[2]};
}
