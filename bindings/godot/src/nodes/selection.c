#include "nodes/selection.h"

#include <math.h>

#include "nodes/crowd.h"
#include "nodes/sight.h"
#include "operands.h"

typedef struct disc {
    float x, y, radius;
} disc;

/* These lie as the engine has them. */
typedef struct lens {
    struct {
        float rows[3][3], origin[3];
    } to_view;
    float projection[4][4]; /* column by column */
    struct {
        float x, y, width, height;
    } screen;
} lens;

/* An agent that is behind the camera has a radius of NaN. */
static disc on_screen(const lens *l, const float *at, float radius)
{
    float view[3], clip[4];
    for (int i = 0; i < 3; i++) {
        const float *row = l->to_view.rows[i];
        view[i] = row[0] * at[0] + row[1] * at[1] + row[2] * at[2] + l->to_view.origin[i];
    }
    for (int i = 0; i < 4; i++)
        clip[i] = l->projection[0][i] * view[0] + l->projection[1][i] * view[1] +
                  l->projection[2][i] * view[2] + l->projection[3][i];
    return (disc){(1 + clip[0] / clip[3]) / 2 * l->screen.width,
                  (1 - clip[1] / clip[3]) / 2 * l->screen.height,
                  view[2] < 0 ? radius * l->projection[1][1] / clip[3] / 2 * l->screen.height
                              : NAN};
}

/* `rect` is a Rect2, whose size may be negative. */
static bool touches(disc body, const float *rect)
{
    const float x = fabsf(body.x - rect[0] - rect[2] / 2) - fabsf(rect[2]) / 2;
    const float y = fabsf(body.y - rect[1] - rect[3] / 2) - fabsf(rect[3]) / 2;
    const float across = x < 0 ? 0 : x, down = y < 0 ? 0 : y;
    return across * across + down * down <= body.radius * body.radius;
}

static void select_through(call *c, const lens *camera)
{
    agents *all = own_agents(c);
    const size_t count = everyone(c, all).count;
    if (argument(c, 0).type != RECT2)
        fail_for_type(c, argument(c, 0), "a Rect2");
    const uint32_t teams = whole_or_flag_of(c, argument(c, 1));
    const uint64_t *shown = shown_agents(c);
    uint32_t *rows = scratch(c, count * sizeof *rows);
    if (c->has_failed)
        return;
    const float *rect = inside(argument(c, 0).value);
    size_t found = 0;
    for (size_t row = 0; row < count; row++) {
        const float *at = floats_at(all, CROWD_POSITION, row);
        const float radius = *floats_at(all, CROWD_RADIUS, row);
        if (touches(camera ? on_screen(camera, at, radius) : (disc){at[0], at[1], radius}, rect) &&
            is_in_teams(all, row, teams) && (!shown || swt_mask_has(shown, row)))
            rows[found++] = (uint32_t)row;
    }
    give_cells(c, &all->columns[IDS], (who){rows, found});
}

static void select_in_world(call *c)
{
    select_through(c, NULL);
}

static void select_on_screen(call *c)
{
    const variant *camera = argument(c, 2).value;
    if (argument(c, 2).type == NIL) {
        const variant *node = hold(c, wrapped(OBJECT, &((crowd *)c->self)->base.object));
        camera = hold(c, ask(hold(c, ask(node, "get_viewport", NULL)), "get_camera_3d", NULL));
    }
    if (!is_of_class(camera, "Camera3D") || !ask_int(camera, "is_inside_tree", NULL)) {
        fail(c, "It needs a Camera3D that is in the scene tree.");
        return;
    }
    lens l = {0};
    ask_plain(&l.to_view, sizeof l.to_view, TRANSFORM3D,
              hold(c, ask(camera, "get_camera_transform", NULL)), "affine_inverse");
    ask_plain(l.projection, sizeof l.projection, PROJECTION, camera, "get_camera_projection");
    ask_plain(&l.screen, sizeof l.screen, RECT2, hold(c, ask(camera, "get_viewport", NULL)),
              "get_visible_rect");
    select_through(c, &l);
}

#define HELP_SELECTION                                                                             \
    " Its size may be negative, or zero for a click. `teams` keeps to those who share a bit with " \
    "it, and the fog's hidden agents are left out."

const method selection_methods_2d[] = {
    {"select_in_rect",
     select_in_world,
     PACKED_INTS,
     {TYPED("rect", RECT2), OR_EMPTY("teams", INT)},
     "The ids of the agents that touch a rectangle in global coordinates." HELP_SELECTION},
    {0},
};

const method selection_methods_3d[] = {
    {"select_in_rect",
     select_on_screen,
     PACKED_INTS,
     {TYPED("rect", RECT2), OR_EMPTY("teams", INT), OR_NULL("camera")},
     "The ids of the agents whose feet touch a rectangle of the viewport, as seen by `camera` or "
     "else the current one. Floors and walls hide nobody." HELP_SELECTION},
    {0},
};
