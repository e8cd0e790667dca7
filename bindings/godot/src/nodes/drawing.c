#include "nodes/drawing.h"

#include <math.h>

#include "nodes/multimesh.h"

enum { PRIMITIVE_TRIANGLES = 3, INTERNAL_MODE_FRONT = 1, PHYSICS_INTERPOLATION_MODE_OFF = 2 };

/* The usual mesh is a disc of radius 1 that comes to a point ahead, or in 3D a cone on that. */
enum { CORNERS = 7 };
#define NOSE 1.4f
#define CONE_HEIGHT 3.0f

static void set_property(const variant *object, const char *name, variant value)
{
    discard(ASK(object, "set", string_variant(name), value));
}

static void add_vertex(const variant *tool, float x, float y, float z)
{
    discard(ASK(tool, "add_vertex", wrapped(VECTOR3, (float[]){x, y, z})));
}

static void add_corner(const variant *tool, int corner, bool is_3d)
{
    const bool is_nose = corner % CORNERS == 0;
    const float angle = SWT_TAU * ((float)corner + 0.5f) / (CORNERS + 1);
    const float ahead = is_nose ? NOSE : cosf(angle), aside = is_nose ? 0 : sinf(angle);
    if (is_3d)
        add_vertex(tool, aside, 0, -ahead);
    else
        add_vertex(tool, ahead, aside, 0);
}

static void add_pointer(const variant *tool, bool is_3d)
{
    for (int corner = 0; corner < CORNERS; corner++) {
        add_vertex(tool, 0, is_3d ? CONE_HEIGHT : 0, 0);
        add_corner(tool, corner, is_3d);
        add_corner(tool, corner + 1, is_3d);
    }
    if (!is_3d)
        return;
    variant material = new_engine_object("StandardMaterial3D");
    set_property(&material, "vertex_color_use_as_albedo", int_variant(true));
    set_property(&material, "vertex_color_is_srgb", int_variant(true));
    discard(ask(tool, "generate_normals", NULL));
    discard(ASK(tool, "set_material", material));
}

/* It is the texture's size, or if it will be scaled, as wide as a radius of 1. */
static void add_sprite(const variant *tool, const crowd_settings *settings)
{
    static const float corners[][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    float size[2] = {1, 1};
    ask_plain(size, sizeof size, VECTOR2, &settings->texture, "get_size");
    const float scale = settings->scale_with_radius && size[0] > 0 ? 2 / size[0] : 1;
    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++) {
        discard(ASK(tool, "set_uv", wrapped(VECTOR2, corners[i])));
        add_vertex(tool, (corners[i][0] - 0.5f) * size[0] * scale,
                   (corners[i][1] - 0.5f) * size[1] * scale, 0);
    }
}

static variant mesh_for(const crowd *self)
{
    if (live_object(&self->settings.mesh))
        return copy_of(&self->settings.mesh);
    variant tool = new_engine_object("SurfaceTool");
    discard(ASK(&tool, "begin", int_variant(PRIMITIVE_TRIANGLES)));
    discard(ASK(&tool, "set_smooth_group", int_variant(-1)));
    if (live_object(&self->settings.texture))
        add_sprite(&tool, &self->settings);
    else
        add_pointer(&tool, self->all.is_3d);
    variant mesh = ask(&tool, "commit", NULL);
    drop(&tool);
    return mesh;
}

static void add_drawing(crowd *self)
{
    variant node = wrapped(OBJECT, &self->base.object);
    drop(&self->drawing);
    self->drawing =
        new_engine_object(self->all.is_3d ? "MultiMeshInstance3D" : "MultiMeshInstance2D");
    self->has_new_look = true;
    set_property(&self->drawing, "multimesh", new_engine_object("MultiMesh"));
    if (!self->all.is_3d)
        set_property(&self->drawing, "use_parent_material", int_variant(true));
    /* The crowd interpolates by id, which the engine cannot. */
    set_property(&self->drawing, "physics_interpolation_mode",
                 int_variant(PHYSICS_INTERPOLATION_MODE_OFF));
    discard(ASK(&node, "add_child", copy_of(&self->drawing), empty_variant(BOOL),
                int_variant(INTERNAL_MODE_FRONT)));
    drop(&node);
}

static void draw(call *c)
{
    crowd *self = c->self;
    if (!has_level(self) || !self->settings.auto_draw) {
        if (live_object(&self->drawing))
            discard(ask(&self->drawing, "queue_free", NULL));
        drop(&self->drawing);
        return;
    }
    if (!live_object(&self->drawing))
        add_drawing(self);
    if (!ask_int(&self->drawing, "is_visible_in_tree", NULL))
        return;
    const variant *multimesh = hold(c, ask(&self->drawing, "get_multimesh", NULL));
    if (self->has_new_look) {
        set_property(multimesh, "mesh", mesh_for(self));
        if (!self->all.is_3d)
            set_property(&self->drawing, "texture", copy_of(&self->settings.texture));
        self->has_new_look = false;
    }
    fill_multimesh(c, multimesh, &self->drawing, everyone(c, &self->all));
}

const method own_drawing = {"draw", draw, ERROR_CODE, {{0}}, NULL};
