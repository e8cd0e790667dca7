/* Lays out the slots of a formation, with no regard to walls. But for the caller's own slots, their
 * centroid is the formation's centre. So a group that is sent to where it stands does not drift.
 */
#include "nav/formations/shapes.h"

#include "swarmtick/nav.h"

static xy centroid_of(const xy *points, size_t count)
{
    double x = 0, y = 0;
    for (size_t i = 0; i < count; i++) {
        x += points[i].x;
        y += points[i].y;
    }
    return (xy){(float)(x / (double)count), (float)(y / (double)count)};
}

/* Turns a vector as far as +x must turn to lie along `facing`. */
static xy turned(xy v, xy facing)
{
    return xy_offset(xy_scaled(facing, v.x), xy_left(facing), v.y);
}

static size_t width_of_front_rank(const formation *f, size_t count)
{
    if (f->kind == SWT_FORMATION_WEDGE)
        return 1;
    if (f->files != 0)
        return f->files;
    if (f->kind == SWT_FORMATION_LINE)
        return count;
    size_t side = 1;
    while (side * side < count)
        side++;
    return side;
}

/* As offsets from the centre, with x ahead. Each rank is centred, even a short last one. */
static void lay_out_ranks(xy *offsets, const formation *f, size_t count)
{
    size_t width = width_of_front_rank(f, count);
    for (size_t first = 0, rank = 0; first < count; rank++) {
        const size_t abreast = width < count - first ? width : count - first;
        for (size_t file = 0; file < abreast; file++)
            offsets[first + file] = (xy){-(float)rank, (float)file - (float)(abreast - 1) / 2};
        first += abreast;
        width += f->kind == SWT_FORMATION_WEDGE;
    }

    const xy middle = {centroid_of(offsets, count).x, 0};
    for (size_t i = 0; i < count; i++)
        offsets[i] = xy_scaled(xy_minus(offsets[i], middle), f->spacing);
}

xy swt_lay_out_slots(xy *slots, const formation *f, const xy *members, size_t count)
{
    /* A group that is all but on its goal has no heading: rounding would choose one. */
    const xy none = {0, 0}, east = {1, 0};
    const xy middle = centroid_of(members, count), way = xy_minus(f->centre, middle);
    const xy heading = xy_length(way) > f->spacing / 64 ? xy_unit(way) : none;
    const bool has_heading = !xy_is_same(heading, none), has_facing = !xy_is_same(f->facing, none);
    const xy facing = has_facing ? f->facing : has_heading ? heading : east;

    xy turn = facing;
    if (f->kind == SWT_FORMATION_KEEP) {
        for (size_t i = 0; i < count; i++)
            slots[i] = xy_minus(members[i], middle);
        turn = has_facing && has_heading ? (xy){xy_dot(heading, facing), xy_cross(heading, facing)}
                                         : east;
    } else if (f->kind == SWT_FORMATION_SLOTS) {
        for (size_t i = 0; i < count; i++)
            slots[i] = (xy){value_at(f->slots[0], i), value_at(f->slots[1], i)};
    } else {
        lay_out_ranks(slots, f, count);
    }

    for (size_t i = 0; i < count; i++)
        slots[i] = xy_plus(f->centre, turned(slots[i], turn));
    return facing;
}
