#include "nodes/multimesh.h"

#include <math.h>
#include <string.h>

#include "nodes/sight.h"

enum { FLOATS_OF_ROW = 4, FLOATS_OF_COLOUR = 4 };

/* The instance id of the node that shows a MultiMesh, or 0 for none, is kept in its metadata. */
#define SHOWN_BY "_swarmtick_shown_by"

/* Rows of a basis and an origin, as a MultiMesh has them. In 2D the third is unused. */
typedef struct pose {
    float rows[3][FLOATS_OF_ROW];
} pose;

/* What each instance has in the buffer. Sizes and offsets are in floats, and 0 is none. */
typedef struct layout {
    bool is_3d;
    size_t colour, custom_data, stride;
} layout;

/* Gives the MultiMesh the dimension of its node, and room for the columns that have been set. */
static layout prepare(const variant *multimesh, const variant *shown_by, const agents *all)
{
    static const char *const names[] = {"transform_format", "use_colors", "use_custom_data"};
    bool has[3];
    for (int i = 0; i < 3; i++)
        has[i] = take_int(ASK(multimesh, "get", string_variant(names[i])));
    const bool has_data = has[2] || all->columns[CUSTOM_DATA].was_set;
    /* The Compatibility renderer draws an instance black if it has custom data and no colour. */
    const bool wants[] = {live_object(shown_by) ? is_of_class(shown_by, "Node3D") : has[0],
                          has[1] || all->columns[TINT].was_set || has_data != has[2], has_data};
    for (int i = 0; i < 3; i++)
        if (has[i] != wants[i]) {
            discard(ASK(multimesh, "set_instance_count", int_variant(0)));
            discard(ASK(multimesh, "set", string_variant(names[i]), int_variant(wants[i])));
        }
    layout l = {.is_3d = wants[0], .stride = (size_t)(wants[0] ? 3 : 2) * FLOATS_OF_ROW};
    l.colour = wants[1] ? l.stride : 0;
    l.stride += wants[1] ? FLOATS_OF_COLOUR : 0;
    l.custom_data = wants[2] ? l.stride : 0;
    l.stride += wants[2] ? FLOATS_OF_COLOUR : 0;
    return l;
}

static pose global_to_local(const variant *node, bool is_3d)
{
    if (!live_object(node) || !ask_int(node, "is_inside_tree", NULL))
        return (pose){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    float m[12] = {0};
    variant to_global = ask(node, "get_global_transform", NULL);
    ask_plain(m, (is_3d ? 12 : 6) * sizeof *m, is_3d ? TRANSFORM3D : TRANSFORM2D, &to_global,
              "affine_inverse");
    drop(&to_global);
    if (is_3d)
        return (pose){
            {{m[0], m[1], m[2], m[9]}, {m[3], m[4], m[5], m[10]}, {m[6], m[7], m[8], m[11]}}};
    return (pose){{{m[0], m[2], 0, m[4]}, {m[1], m[3], 0, m[5]}, {0, 0, 1, 0}}};
}

/* How far to draw the agents from their places before the last step to their places now. */
static float share_of_step(const crowd *self)
{
    variant engine = engine_singleton("Engine"), node = wrapped(OBJECT, &self->base.object);
    float share = 1;
    if (steps_itself(self) && !ask_int(&engine, "is_in_physics_frame", NULL) &&
        ask_int(&node, "is_inside_tree", NULL) && ask_int(&node, "can_process", NULL))
        share = (float)take_float(ask(&engine, "get_physics_interpolation_fraction", NULL));
    drop(&engine);
    drop(&node);
    return share;
}

/* A 2D mesh faces +x, and a 3D one -z. A 2D crowd's y is z in 3D. One that is hidden has no size.
 */
static pose global_pose(const crowd *self, size_t row, float share, bool is_shown, bool is_3d)
{
    const agents *all = &self->all;
    const size_t depth = depth_axis(all);
    const float *now = floats_at(all, CROWD_POSITION, row);
    const float *before = floats_at(all, POSITION_BEFORE, row);
    const float x = now[0] + (before[0] - now[0]) * (1 - share);
    const float y = now[depth] + (before[depth] - now[depth]) * (1 - share);
    const float up = all->is_3d ? now[1] + (before[1] - now[1]) * (1 - share) : 0;
    const float size = !is_shown                          ? 0
                       : self->settings.scale_with_radius ? *floats_at(all, CROWD_RADIUS, row)
                                                          : 1;
    if (!isfinite(x + y + up + size))
        return (pose){{{0}}};
    float ahead_x = is_3d ? 0 : size, ahead_y = is_3d ? -size : 0;
    if (self->settings.turn_with_velocity) {
        ahead_x = floats_at(all, FACING, row)[0] * size;
        ahead_y = floats_at(all, FACING, row)[depth] * size;
    }
    if (is_3d)
        return (pose){{{-ahead_y, 0, -ahead_x, x}, {0, size, 0, up}, {ahead_x, 0, -ahead_y, y}}};
    return (pose){{{ahead_x, -ahead_y, 0, x}, {ahead_y, ahead_x, 0, y}}};
}

static void write_product(float *rows, size_t row_count, const pose *a, const pose *b)
{
    for (size_t r = 0; r < row_count; r++) {
        const float *left = a->rows[r];
        const float origin[FLOATS_OF_ROW] = {0, 0, 0, left[3]};
        float row[FLOATS_OF_ROW];
        for (size_t i = 0; i < FLOATS_OF_ROW; i++)
            row[i] = left[0] * b->rows[0][i] + left[1] * b->rows[1][i] + left[2] * b->rows[2][i] +
                     origin[i];
        memcpy(rows + r * FLOATS_OF_ROW, row, sizeof row);
    }
}

static void write_colours(float *first, size_t stride, const column *of, who some, size_t known)
{
    for (size_t i = of->was_set ? 0 : known; i < some.count; i++)
        memcpy(first + i * stride, of->rows + row_in(some, i) * of->width,
               FLOATS_OF_COLOUR * sizeof *first);
}

void fill_multimesh(call *c, const variant *multimesh, const variant *shown_by, who some)
{
    const crowd *self = c->self;
    const column *tint = &self->all.columns[TINT], *data = &self->all.columns[CUSTOM_DATA];
    const uint64_t *shown = shown_agents(c);
    if (c->has_failed)
        return;
    const layout l = prepare(multimesh, shown_by, &self->all);

    /* In the script's own MultiMesh, what no column has set is the script's, and stays. */
    const bool keeps = shown_by != &self->drawing &&
                       ((l.colour && !tint->was_set) || (l.custom_data && !data->was_set));
    variant *buffer =
        hold(c, keeps ? ask(multimesh, "get_buffer", NULL) : empty_variant(PACKED_FLOATS));
    const size_t known = size_of(buffer) / l.stride;
    if (godot.type_of(buffer) != PACKED_FLOATS || some.count > LONGEST_ARRAY / l.stride ||
        !resize(buffer, some.count * l.stride)) {
        fail(c, "There is not enough memory.");
        return;
    }
    if ((size_t)ask_int(multimesh, "get_instance_count", NULL) != some.count)
        discard(ASK(multimesh, "set_instance_count", int_variant((int64_t)some.count)));
    if (some.count > 0) {
        float *floats = elements_to_write(buffer);
        const pose to_local = global_to_local(shown_by, l.is_3d);
        const float share = share_of_step(self);
        for (size_t i = 0; i < some.count; i++) {
            const size_t row = row_in(some, i);
            const pose global =
                global_pose(self, row, share, !shown || swt_mask_has(shown, row), l.is_3d);
            write_product(floats + i * l.stride, l.is_3d ? 3 : 2, &to_local, &global);
        }
        if (l.colour)
            write_colours(floats + l.colour, l.stride, tint, some, known);
        if (l.custom_data)
            write_colours(floats + l.custom_data, l.stride, data, some, known);
        discard(ask(multimesh, "set_buffer", buffer));
    }
    /* A 2D node keeps its old bounds, and is culled by them, until it hears this. */
    discard(ask(multimesh, "emit_changed", NULL));
}

static bool shows(const variant *node, const variant *multimesh)
{
    variant own = live_object(node) ? ask(node, "get_multimesh", NULL) : empty_variant(NIL);
    const bool does = live_object(&own) == live_object(multimesh);
    drop(&own);
    return does;
}

/* A MultiMesh does not know its node, so the crowd's tree is searched, and the answer is kept. */
static variant node_that_shows(call *c, const variant *multimesh)
{
    const variant *own = hold(c, wrapped(OBJECT, &((crowd *)c->self)->base.object));
    const int64_t kept =
        take_int(ASK(multimesh, "get_meta", string_variant(SHOWN_BY), int_variant(-1)));
    void *object = kept == 0 || kept == -1 ? NULL : godot.object_with_id((uint64_t)kept);
    variant found = object ? wrapped(OBJECT, &object) : empty_variant(NIL);
    if (kept == 0 || shows(&found, multimesh))
        return found;
    drop(&found);
    if (!ask_int(own, "is_inside_tree", NULL))
        return found;

    const variant *root = hold(c, ask(hold(c, ask(own, "get_tree", NULL)), "get_root", NULL));
    for (int is_3d = 0; is_3d < 2; is_3d++) {
        const variant *nodes =
            hold(c, descendants_of(root, is_3d ? "MultiMeshInstance3D" : "MultiMeshInstance2D"));
        for (size_t i = 0; i < size_of(nodes) && !live_object(&found); i++) {
            found = element_of(nodes, i);
            if (!shows(&found, multimesh))
                drop(&found);
        }
    }
    discard(ASK(multimesh, "set_meta", string_variant(SHOWN_BY),
                int_variant(live_object(&found) ? (int64_t)godot.object_id(&found) : 0)));
    return found;
}

static void fill_for_script(call *c)
{
    const operand given = argument(c, 0);
    const who some = who_of(c, own_agents(c), argument(c, 1));
    const bool is_node = is_of_class(given.value, "MultiMeshInstance2D") ||
                         is_of_class(given.value, "MultiMeshInstance3D");
    const variant *multimesh =
        is_node ? hold(c, ask(given.value, "get_multimesh", NULL)) : given.value;
    if (is_of_class(multimesh, "MultiMesh"))
        fill_multimesh(c, multimesh, is_node ? given.value : hold(c, node_that_shows(c, multimesh)),
                       some);
    else
        fail_for_type(c, given, "a MultiMesh, or a MultiMeshInstance2D or 3D that has one");
}

const method multimesh_methods[] = {
    {"fill_multimesh",
     fill_for_script,
     ERROR_CODE,
     {ANY("multimesh"), OR_NULL("who")},
     "Draws those agents with a [MultiMesh] of your own, such as one for each kind of unit. Pass "
     "it or its node. They appear at their global positions wherever that node is, and a 2D "
     "crowd's y is z in 3D.\nThe columns `color` and `custom_data` are written once you have set "
     "them. Until then, the instances keep what they have."},
    {0},
};
