/* Guards watch a player walk by. They stay in the engine's own structs, and the members that a call
   is not given are left alone. */
#include <stdio.h>
#include <string.h>
#include <swarmtick.h>

#include "must.h"

#define DT (1.0f / 60)
#define HALF_ANGLE (SWT_PI / 4)
#define ALERT_RATE 3.0f

/* The engine's types, which know nothing of swarmtick. y is up, so the ground is x and z. */
typedef struct vec3 {
    float x, y, z;
} vec3;

typedef struct guard {
    const char *name;
    vec3 position, forward;
    float sight, alert;
    int health;
} guard;

enum { GUARDS = 4, CHUNK = 256 }; /* a chunk is whole words of a mask, and fits the L1 cache */

/* Fills the mask `sees` with the guards that see the player, who turn to follow and grow alert. */
static void tick_chunk(guard *guards, size_t n, uint64_t *sees, const swt_walls *walls, vec3 player)
{
    /* Members that several calls use are copied to arrays once. */
    float x[CHUNK], z[CHUNK], forward_x[CHUNK], forward_z[CHUNK];
    const swt_out arrays[] = {swt_into(x), swt_into(z), swt_into(forward_x), swt_into(forward_z)};
    const swt_in members[] = {SWT_FIELD(guards, position.x), SWT_FIELD(guards, position.z),
                              SWT_FIELD(guards, forward.x), SWT_FIELD(guards, forward.z)};
    must(swt_copy_columns(arrays, members, 4, n));
    swt_vec_in eye = swt_xy(x, z), target = swt_point(player.x, player.z);
    swt_vec_out facing = swt_into_xy(forward_x, forward_z);

    /* One that a single call uses, such as `sight` or `alert`, is passed where it lies. */
    swt_hits seen = swt_mask_hits(sees);
    must(swt_in_cone(&seen, eye, swt_read_vec(facing), target, SWT_FIELD(guards, sight),
                     swt_all(HALF_ANGLE), n));
    must(swt_line_of_sight(&seen, walls, eye, target, swt_all_bits(SWT_ANY_LAYER), sees, n));

    /* A step of 0 changes nothing, so one call serves those who turn and those who do not. */
    float to_x[CHUNK], to_z[CHUNK], step[CHUNK], alarm[CHUNK];
    must(swt_direction_to(swt_into_xy(to_x, to_z), eye, target, swt_read_vec(facing), n));
    must(swt_select(swt_into(step), sees, swt_all(2 * DT), swt_all(0), n));
    must(swt_turn_toward(facing, swt_xy(to_x, to_z), swt_point(0, 0), swt_each(step), n));

    must(swt_select(swt_into(alarm), sees, swt_all(1), swt_all(0), n));
    must(swt_smooth(SWT_INTO_FIELD(guards, alert), swt_each(alarm), swt_all(ALERT_RATE),
                    swt_all(DT), n));

    /* Only what changed goes back. */
    const swt_out changed[] = {SWT_INTO_FIELD(guards, forward.x),
                               SWT_INTO_FIELD(guards, forward.z)};
    const swt_in results[] = {swt_each(forward_x), swt_each(forward_z)};
    must(swt_copy_columns(changed, results, 2, n));
}

static void tick(guard *guards, size_t count, uint64_t *sees, const swt_walls *walls, vec3 player)
{
    for (size_t first = 0; first < count; first += CHUNK)
        tick_chunk(guards + first, count - first < CHUNK ? count - first : CHUNK, sees + first / 64,
                   walls, player);
}

int main(void)
{
    guard guards[GUARDS] = {
        {"gate", {4, 0, 3}, {0, 0, -1}, .sight = 6, .health = 100},
        {"yard", {9, 0, 6}, {0, 0, -1}, .sight = 8, .health = 80}, /* behind the shed */
        {"tower", {14, 5, -6}, {0, 0, 1}, .sight = 12, .health = 60},
        {"dozer", {10, 0, -2}, {0, 0, -1}, .sight = 6, .health = 40}, /* looks the other way */
    };

    static char memory[16384];
    const swt_box shed = {.min_x = 6, .min_y = 3, .max_x = 12, .max_y = 5};
    const swt_shapes shapes = {.size = sizeof shapes, .boxes = &shed, .box_count = 1};
    const swt_walls *walls;
    must(swt_walls_build(&walls, memory, sizeof memory, &shapes));

    uint64_t sees[SWT_MASK_WORDS(GUARDS)], saw[SWT_MASK_WORDS(GUARDS)] = {0};
    for (int t = 0; t <= 256; t++) {
        tick(guards, GUARDS, sees, walls, (vec3){(float)t / 16, 0, 0});
        for (size_t i = 0; i < GUARDS; i++)
            if (swt_mask_has(sees, i) != swt_mask_has(saw, i))
                printf("tick %3d: %s %s the player\n", t, guards[i].name,
                       swt_mask_has(sees, i) ? "sees" : "loses");
        memcpy(saw, sees, sizeof saw);
    }

    for (const guard *g = guards; g < guards + GUARDS; g++)
        printf("%-5s faces (%.3f, %.3f), alert %.3f, health %d\n", g->name, g->forward.x,
               g->forward.z, g->alert, g->health);
    return 0;
}
