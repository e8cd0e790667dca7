/* The three crowd classes: their properties, and what they do in each frame. */
#include <stdlib.h>
#include <string.h>

#include "nodes/columns.h"
#include "nodes/drawing.h"
#include "nodes/multimesh.h"
#include "nodes/navigation.h"
#include "nodes/orders.h"
#include "nodes/selection.h"
#include "nodes/step.h"
#include "operands.h"
#include "results.h"

enum {
    NOTIFICATION_ENTER_TREE = 10,
    NOTIFICATION_INTERNAL_PROCESS = 25,
    NOTIFICATION_INTERNAL_PHYSICS_PROCESS = 26,
};

/* What must be made again when a setting changes. */
typedef enum consequence { NOTHING, LEVEL, LOOK, FOG } consequence;

typedef struct setting {
    const char *name;
    variant_type type;
    consequence outdates;
    size_t offset;
    const char *class_name;
} setting;

/* clang-format off */
#define SETTING(name, type, outdates, class_name) \
    {#name, type, outdates, offsetof(crowd_settings, name), class_name}
/* clang-format on */

static const setting settings[] = {
    SETTING(level, OBJECT, LEVEL, "Node"),        SETTING(collision_mask, INT, LEVEL, NULL),
    SETTING(navigation_layers, INT, LEVEL, NULL), SETTING(level_margin, INT, LEVEL, NULL),
    SETTING(auto_update, BOOL, NOTHING, NULL),    SETTING(auto_step, BOOL, NOTHING, NULL),
    SETTING(auto_draw, BOOL, NOTHING, NULL),      SETTING(mesh, OBJECT, LOOK, "Mesh"),
    SETTING(texture, OBJECT, LOOK, "Texture2D"),  SETTING(turn_with_velocity, BOOL, NOTHING, NULL),
    SETTING(scale_with_radius, BOOL, LOOK, NULL), SETTING(fog, OBJECT, FOG, "SwarmFog"),
    SETTING(viewer_teams, INT, NOTHING, NULL),
};

/* That of the call's method, which is set_NAME or get_NAME. */
static const setting *setting_of(const call *c, void **place)
{
    const setting *s = settings;
    while (strcmp(s->name, c->method->name + strlen("set_")) != 0)
        s++;
    *place = (char *)&((crowd *)c->self)->settings + s->offset;
    return s;
}

static void set_object(call *c, variant *place, const char *class_name)
{
    const operand given = argument(c, 0);
    const bool is_null =
        given.type == NIL || (given.type == OBJECT && !godot.object_id(given.value));
    if (!is_null && !is_of_class(given.value, class_name)) {
        fail(c, "It must be a %s, or null.", class_name);
        return;
    }
    drop(place);
    if (!is_null)
        *place = copy_of(given.value);
}

static void set_setting(call *c)
{
    crowd *self = c->self;
    void *place;
    const setting *s = setting_of(c, &place);
    const uint32_t value = s->type == OBJECT ? 0 : whole_or_flag_of(c, argument(c, 0));
    if (s->type == OBJECT)
        set_object(c, place, s->class_name);
    else if (s->type == BOOL && !c->has_failed)
        *(bool *)place = value;
    else if (!c->has_failed)
        *(uint32_t *)place = value;

    self->way.is_stale |= s->outdates == LEVEL;
    self->way.has_fitted_fog &= s->outdates != FOG;
    self->has_new_look |= s->outdates == LOOK;
    if (!has_level(self))
        free_navigation(&self->way);
}

static void get_setting(call *c)
{
    void *place;
    const setting *s = setting_of(c, &place);
    give(c, s->name,
         s->type == INT       ? int_variant(*(const uint32_t *)place)
         : s->type == BOOL    ? wrapped(BOOL, place)
         : live_object(place) ? copy_of(place)
                              : empty_variant(NIL));
}

static void start(crowd *self, bool is_3d)
{
    /* The engine itself stops if it cannot make an object. */
    if (!start_agents(&self->all, is_3d))
        abort();
    self->settings = (crowd_settings){.collision_mask = UINT32_MAX,
                                      .navigation_layers = 1,
                                      .viewer_teams = 1,
                                      .auto_update = true,
                                      .auto_step = true,
                                      .auto_draw = true,
                                      .turn_with_velocity = true,
                                      .scale_with_radius = true};
    self->last_dt = 1.0f / 60;
}

/* With no orders to steer by, agents need foresight to pass each other. */
static void start_plain(void *memory)
{
    crowd *self = memory;
    start(self, false);
    self->all.columns[CROWD_HORIZON].initial = (cell){{1}};
}

static void start_2d(void *self)
{
    start(self, false);
}

static void start_3d(void *self)
{
    start(self, true);
}

static void finish(void *memory)
{
    crowd *self = memory;
    variant *held[] = {&self->settings.level, &self->settings.mesh, &self->settings.texture,
                       &self->settings.fog,   &self->walls,         &self->drawing};
    for (size_t i = 0; i < sizeof held / sizeof(variant *); i++)
        drop(held[i]);
    free_navigation(&self->way);
    free_agents(&self->all);
    free(self->scratch);
}

/* Internal processing leaves _process and _physics_process to a script that extends the node. */
static void start_processing(const variant *node)
{
    variant engine = engine_singleton("Engine");
    const bool is_playing = !ask_int(&engine, "is_editor_hint", NULL);
    discard(ASK(node, "set_process_internal", wrapped(BOOL, &is_playing)));
    discard(ASK(node, "set_physics_process_internal", wrapped(BOOL, &is_playing)));
    drop(&engine);
}

static void notify(void *memory, int32_t what, bool is_reversed)
{
    (void)is_reversed;
    crowd *self = memory;
    variant node = wrapped(OBJECT, &self->base.object);
    if (what == NOTIFICATION_ENTER_TREE) {
        start_processing(&node);
    } else if (what == NOTIFICATION_INTERNAL_PROCESS) {
        discard(run_method(&own_drawing, self, NULL, 0));
    } else if (what == NOTIFICATION_INTERNAL_PHYSICS_PROCESS && steps_itself(self)) {
        const variant dt = ask(&node, "get_physics_process_delta_time", NULL);
        discard(run_method(&own_step, self, (const variant *[]){&dt}, 1));
    }
    drop(&node);
}

/* clang-format off */
#define ACCESSORS(name, set, get, parameter, result)      \
    {"set_" name, set, ERROR_CODE, {parameter}, NULL},    \
    {"get_" name, get, result, {{0}}, NULL}
#define OF_VALUE(name, type) ACCESSORS(name, set_setting, get_setting, TYPED("value", type), type)
#define OF_OBJECT(name, result) ACCESSORS(name, set_setting, get_setting, ANY("value"), result)
#define OF_COLUMN(name, type) \
    ACCESSORS(name, set_crowd_property, get_crowd_property, TYPED("value", type), type)
/* clang-format on */

static const method pose_accessors[] = {
    OF_COLUMN("color", COLOR),
    OF_VALUE("turn_with_velocity", BOOL),
    OF_VALUE("scale_with_radius", BOOL),
    {0},
};

static const method level_accessors[] = {
    OF_OBJECT("level", NODE),
    OF_VALUE("collision_mask", INT),
    OF_VALUE("navigation_layers", INT),
    OF_VALUE("level_margin", INT),
    OF_VALUE("auto_update", BOOL),
    OF_VALUE("auto_step", BOOL),
    OF_VALUE("auto_draw", BOOL),
    OF_OBJECT("mesh", MESH),
    OF_OBJECT("fog", SWARM_FOG),
    OF_COLUMN("sight_range", FLOAT),
    OF_COLUMN("teams", INT),
    OF_VALUE("viewer_teams", INT),
    {0},
};

static const method accessors_2d[] = {OF_OBJECT("texture", TEXTURE), {0}};

static const property properties_2d[] = {
    {"texture", OBJECT, HINT_RESOURCE_TYPE, "Texture2D",
     "What each agent is drawn with. With no [member mesh] it is a sprite, which is as wide as the "
     "agent, or without [member scale_with_radius] its own size."},
    {0},
};

static const property pose_properties[] = {
    {"color", COLOR, .help = "The colour that an agent is drawn in."},
    {"turn_with_velocity", BOOL, .help = "Meshes turn the way that their agents move."},
    {"scale_with_radius", BOOL, .help = "Meshes are scaled by their agents' radii."},
    {0},
};

static const property level_properties[] = {
    {"level", OBJECT, HINT_NODE_TYPE, "Node",
     "A [TileMapLayer], a navigation region, or any node with several of those under it. It is "
     "read as in [method SwarmMesh.build_from_scene]. Orders carry on when it changes."},
    {"collision_mask", INT, HINT_LAYERS_2D_PHYSICS, NULL, "The physics layers that are walls."},
    {"navigation_layers", INT, HINT_LAYERS_2D_NAVIGATION, NULL,
     "The navigation layers that agents may use."},
    {"level_margin", INT, .help = "Cells of open ground round those of a [TileMapLayer]."},
    {"auto_update", BOOL,
     .help =
         "It looks for changes in [member level], in each step if that is small, and a step less "
         "often for each 2,000 cells. To spare that, turn it off and call [method update_level]."},
    {"auto_step", BOOL,
     .help = "With a [member level], it calls [method step] in each physics frame."},
    {"auto_draw", BOOL,
     .help = "With a [member level], it draws its agents in each frame, between their last two "
             "places."},
    {"mesh", OBJECT, HINT_RESOURCE_TYPE, "Mesh",
     "What is drawn for each agent, by default a pointer. In 2D it faces +x. In 3D it faces -z, "
     "and shows [member color] if its material uses vertex colours."},
    {"fog", OBJECT, 0, "SwarmFog",
     "A fog that hides agents. The crowd builds it from [member level], and once [member "
     "sight_range] has been set, reveals it after each step. Of crowds that share one, set that "
     "in only one."},
    {"sight_range", FLOAT, .help = "How far an agent sees in [member fog]."},
    {"teams", INT,
     .help = "An agent's teams, as bits. It sees for those, and the fog's [member "
             "SwarmFog.team_count] must reach one of them."},
    {"viewer_teams", INT,
     .help = "The player's teams. Other agents are drawn and selected only where these see. With 0 "
             "nobody is hidden."},
    {0},
};

static const script_signal signals[] = {
    {"arrived", TYPED("ids", PACKED_INTS),
     "These have just stopped, on their goals or as near as they can get."},
    {0},
};

#define OF_EVERY_CROWD \
    pose_accessors, crowd_accessors, column_methods, step_methods, multimesh_methods

#define HELP_ARGUMENTS                                                                             \
    "\nPositions are global. `who` is an id, an array of ids, a mask, or null for all. Any other " \
    "input is a packed array with an element for each of them, or a plain value that stands for "  \
    "them all. A property that has a column sets it for every agent, and for those that are "      \
    "added later."

#define HELP_NODE                                                                               \
    "Set [member level], call [method add_agents], and give orders such as [method move]. The " \
    "crowd then steps and draws itself. Without a level, it is steered as a [SwarmCrowd] "      \
    "is." HELP_ARGUMENTS

const script_class crowd_class = {
    .name = "SwarmCrowd",
    .parent = "Node",
    .brief =
        "Agents in 2D that you steer. They avoid each other, slide along walls and come to rest.",
    .help = "Each tick, set the wishes, call [method step], and draw with [method fill_multimesh]. "
            "Its [member horizon] starts at 1. For units that find their own way, use "
            "[SwarmCrowd2D]." HELP_ARGUMENTS,
    .methods = step_methods_2d,
    .shared_methods = (const method *const[]){OF_EVERY_CROWD, column_methods_2d, NULL},
    .properties = pose_properties,
    .shared_properties = (const property *const[]){crowd_properties, NULL},
    .instance_bytes = sizeof(crowd),
    .start = start_plain,
    .finish = finish,
};

const script_class crowd_2d_class = {
    .name = "SwarmCrowd2D",
    .parent = "Node2D",
    .brief = "Thousands of units in 2D, which take orders and give way to each other.",
    .help = HELP_NODE,
    .methods = order_methods,
    .shared_methods =
        (const method *const[]){OF_EVERY_CROWD, level_accessors, accessors_2d, column_methods_2d,
                                step_methods_2d, selection_methods_2d, NULL},
    .properties = level_properties,
    .shared_properties =
        (const property *const[]){properties_2d, pose_properties, crowd_properties, NULL},
    .signals = signals,
    .constants = order_constants,
    .instance_bytes = sizeof(crowd),
    .start = start_2d,
    .finish = finish,
    .notify = notify,
};

const script_class crowd_3d_class = {
    .name = "SwarmCrowd3D",
    .parent = "Node3D",
    .brief = "Thousands of units in 3D, which take orders and give way to each other.",
    .help = HELP_NODE " Heights choose the floor. A 2D level lies on the plane of x and z.",
    .methods = order_methods,
    .shared_methods = (const method *const[]){OF_EVERY_CROWD, level_accessors, column_methods_3d,
                                              step_methods_3d, selection_methods_3d, NULL},
    .properties = level_properties,
    .shared_properties = (const property *const[]){pose_properties, crowd_properties, NULL},
    .signals = signals,
    .constants = order_constants,
    .instance_bytes = sizeof(crowd),
    .start = start_3d,
    .finish = finish,
    .notify = notify,
};
