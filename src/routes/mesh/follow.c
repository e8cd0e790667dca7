/* Follows 3D waypoints: by the rule for the ground plane, except on a leg too steep to walk. */
#include "base/float_mode.h"
#include "routes/mesh/kernels.h"
#include "routes/mesh/terrain.h"
#include "routes/paths/follow_one.h"

typedef struct followers {
    swt_hits *finished;
    floats_out target[3], place;
    const swt_waypoints *waypoints;
    bits_in start, length;
    floats_in position[3], reach;
    const uint64_t *looping;
    point_layout layout;
    unsigned up;
} followers;

/* Whether the agent is on a steep leg, and not yet at its waypoint's height. */
static bool is_climbing(const followers *f, const float *point, const float position[3],
                        float reach)
{
    const float *before = point - 3;
    const float rise = point[f->up] - before[f->up];
    const vec run =
        vec2(point[f->layout.x] - before[f->layout.x], point[f->layout.y] - before[f->layout.y]);
    const float left = rise > 0 ? point[f->up] - position[f->up] : position[f->up] - point[f->up];
    return rise * rise > squared(run) && left > maximum(reach, 0);
}

static NOINLINE void follow(const followers *f, size_t count)
{
    uint64_t looping = 0;
    for (size_t i = 0; i < count; i++) {
        const float position[3] = {value_at(f->position[0], i), value_at(f->position[1], i),
                                   value_at(f->position[2], i)};
        const uint32_t start = bits_at(f->start, i), length = bits_at(f->length, i);
        const float reach = value_at(f->reach, i), *target = position;
        float place = 0;
        bool finished = true;
        looping = f->looping && i % 64 == 0 ? f->looping[i / 64] : looping >> 1;
        if (is_usable_path(f->waypoints, start, length)) {
            const float *points = f->waypoints->points + 3 * (size_t)start;
            place = f->place.data[i * f->place.step];
            const size_t at = waypoint_of_place(place, length);
            vec unused;
            finished = false;
            if (at == 0 || !is_climbing(f, points + 3 * at, position, reach))
                follow_on_plane(&finished, &unused, &place, f->waypoints, f->layout, start, length,
                                vec2(position[f->layout.x], position[f->layout.y]), reach,
                                looping & 1);
            target = points + 3 * (size_t)waypoint_of_place(place, length);
        }
        for (unsigned a = 0; a < 3; a++)
            write_at(f->target[a], i, target[a]);
        write_at(f->place, i, place);
        note_hit(f->finished, i, finished);
    }
}

static bits_in take_indices(swt_status *status, const swt_bits *given, size_t count)
{
    return has_bits(*given) ? swt_take_bits(status, given, count) : (bits_in){&given->value, 0};
}

swt_status swt_follow_path_on_mesh(swt_hits *finished, swt_vec_out target, swt_out place,
                                   const swt_waypoints *waypoints, swt_bits path_start,
                                   swt_bits path_length, swt_vec_in position, swt_in reach,
                                   const uint64_t *looping, size_t count)
{
    if (waypoints->up_axis > SWT_UP_Z)
        return SWT_ERROR_OPTIONS;
    const unsigned up = waypoints->up_axis - SWT_UP_X;
    followers f = {.finished = finished,
                   .waypoints = waypoints,
                   .looping = looping,
                   .layout = {3, up == 0 ? 1 : 0, up == 2 ? 1 : 2},
                   .up = up};
    swt_status status = count <= SWT_MAX_COUNT ? SWT_OK : SWT_ERROR_COUNT;
    swt_take_vector_output(&status, f.target, target, true, count);
    f.place = swt_take_output(&status, place, count);
    f.start = take_indices(&status, &path_start, count);
    f.length = take_indices(&status, &path_length, count);
    swt_take_vector(&status, f.position, &position, count);
    f.reach = swt_take_floats(&status, &reach, count);
    require(&status, !lacks_z(&position), SWT_ERROR_MISSING_Z);
    require(&status, count == 0 || (f.target[0].data && f.place.data), SWT_ERROR_NULL);
    if (status != SWT_OK)
        return status;
    if (finished)
        finished->count = 0;
    const float_mode host = enter_default_mode();
    follow(&f, count);
    leave_default_mode(host);
    return status_of_hits(finished);
}
