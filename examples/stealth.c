/* Guards watch for thieves in a yard with a low wall and a gallery. y is up and a model faces -z,
   as in Godot. Heads are quaternions in the engine's own structs, and the tick has no loop. */
#include <stdio.h>
#include <swarmtick.h>

#include "must.h"

#define DT (1.0f / 60)
#define SIGHT 14.0f
#define UP swt_point3(0, 1, 0)
#define MODEL_FORWARD swt_point3(0, 0, -1)

enum { GUARDS = 3, THIEVES = 2 };
enum { STOPS_FEET = 1, STOPS_EYES = 2 }; /* layers. A floor must not stop feet */

typedef struct vec3 {
    float x, y, z;
} vec3;

typedef struct guard {
    const char *name;
    vec3 eye, gaze; /* the second is the direction that its head turns toward */
    struct {
        float x, y, z, w;
    } head;
    float alert;
} guard;

typedef struct thief {
    const char *name;
    vec3 head, velocity;
} thief;

#define VEC(array, v) SWT_FIELD_XYZ(array, v.x, v.y, v.z)
#define INTO_VEC(array, v) SWT_INTO_FIELD_XYZ(array, v.x, v.y, v.z)

/* Gives the nearest thief that each guard sees, or SWT_NONE. */
static void tick(uint32_t *seen, guard *guards, thief *thieves, const swt_walls *walls, float time)
{
    must(swt_move_and_slide(swt_into_xz_of(INTO_VEC(thieves, head)),
                            swt_into_xz_of(INTO_VEC(thieves, velocity)), walls, swt_all(0.3f),
                            swt_all_bits(STOPS_FEET), swt_all(DT), THIEVES));

    /* A guard sees 60 degrees to each side but only 20 up and down, and not through walls. */
    float facing[3 * GUARDS], distance[GUARDS];
    const swt_quat_out head = SWT_INTO_FIELD_XYZW(guards, head.x, head.y, head.z, head.w);
    must(swt_rotate_by_quat(swt_into_packed_xyz(facing), MODEL_FORWARD, swt_read_quat(head),
                            GUARDS));
    swt_query query = {.size = sizeof query,
                       .facing = swt_packed_xyz(facing),
                       .half_angle = swt_all(SWT_PI / 3),
                       .up = UP,
                       .half_angle_up = swt_all(SWT_PI / 9),
                       .walls = walls,
                       .wall_layers = swt_all_bits(STOPS_EYES)};
    static char memory[2][4096];
    const swt_grid *targets;
    must(swt_grid_build(&query.observers, memory[0], sizeof *memory, VEC(guards, eye), SIGHT,
                        GUARDS));
    must(swt_grid_build(&targets, memory[1], sizeof *memory, VEC(thieves, head), SIGHT, THIEVES));
    must(swt_grid_nearest(seen, swt_into(distance), targets, swt_all(SIGHT), &query));

    /* The gaze drifts from side to side, unless there is a thief to look at. */
    const swt_vec_out gaze = INTO_VEC(guards, gaze);
    must(swt_wander(swt_into_xz_of(gaze), swt_all(0.3f), swt_all(0.5f), swt_all_bits(7),
                    swt_ids_from(0), swt_all(time), swt_all(DT), GUARDS));
    float spot[3 * GUARDS];
    must(swt_copy_vec(swt_into_packed_xyz(spot), VEC(guards, eye), GUARDS));
    must(swt_gather_vec(swt_into_packed_xyz(spot), VEC(thieves, head), THIEVES, seen, GUARDS));
    must(
        swt_direction_to(gaze, VEC(guards, eye), swt_packed_xyz(spot), swt_read_vec(gaze), GUARDS));
    must(swt_look_along(head, swt_read_vec(gaze), UP, MODEL_FORWARD, UP, swt_all(0.2f),
                        swt_all(3 * DT), GUARDS));

    uint64_t sees;
    swt_hits seeing = swt_mask_hits(&sees);
    float alarm[GUARDS];
    must(swt_at_most(&seeing, swt_each(distance), swt_all(SIGHT), GUARDS));
    must(swt_select(swt_into(alarm), &sees, swt_all(1), swt_all(0), GUARDS));
    must(swt_smooth(SWT_INTO_FIELD(guards, alert), swt_each(alarm), swt_all(1), swt_all(DT),
                    GUARDS));
}

int main(void)
{
    /* A waist-high wall, and the floor of a gallery. A box's y is the world's z. */
    const swt_box boxes[] = {{-3, -5, 3, -4.5f, STOPS_FEET | STOPS_EYES},
                             {5, -8, 11, 0, STOPS_EYES}};
    const swt_heights heights[] = {{0, 1.2f}, {3, 3}};
    const swt_shapes shapes = {.size = sizeof shapes,
                               .boxes = boxes,
                               .box_count = 2,
                               .box_heights = heights,
                               .up_axis = SWT_UP_Y};
    static char memory[16384];
    const swt_walls *walls;
    must(swt_walls_build(&walls, memory, sizeof memory, &shapes));

    guard guards[GUARDS] = {
        {"yard", {0, 1.7f, 0}, .gaze = {0, 0, -1}, .head.w = 1},
        {"gallery",
         {8, 4.7f, -1},
         .gaze = {0, -0.5f, -1},
         .head.w = 1},                                          /* its floor hides the near */
        {"tower", {-6, 9, 0}, .gaze = {0, 0, -1}, .head.w = 1}, /* looks over their heads */
    };
    thief thieves[THIEVES] = {
        {"crawler", {-8, 0.4f, -6}, {2, 0, 0}},
        {"walker", {-20, 1.7f, -7}, {2, 0, 0}},
    };

    uint32_t seen[GUARDS], saw[GUARDS] = {SWT_NONE, SWT_NONE, SWT_NONE};
    for (int t = 0; t < 600; t++) {
        tick(seen, guards, thieves, walls, (float)t * DT);
        for (size_t i = 0; i < GUARDS; saw[i] = seen[i], i++)
            if (seen[i] != saw[i])
                printf("%4.1f s: %s sees %s\n", (float)t * DT, guards[i].name,
                       seen[i] == SWT_NONE ? "nobody" : thieves[seen[i]].name);
    }
    for (const guard *g = guards; g < guards + GUARDS; g++)
        printf("%-7s alert %.2f\n", g->name, g->alert);
    return 0;
}
