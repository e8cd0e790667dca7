#include "outlines.h"

#include <stdlib.h>

void add_corner(call *c, outlines *to, point corner)
{
    if (!isfinite(corner.x) || !isfinite(corner.y))
        check(c, SWT_ERROR_NOT_FINITE);
    append(c, &to->corners, &corner, sizeof corner);
}

static double twice_the_area(const point *p, size_t count)
{
    double sum = 0;
    for (size_t i = 2; i < count; i++)
        sum +=
            (p[i - 1].x - p[0].x) * (p[i].y - p[0].y) - (p[i - 1].y - p[0].y) * (p[i].x - p[0].x);
    return sum;
}

void close_outline(call *c, outlines *to)
{
    outline last = to->each.count ? outline_at(to, to->each.count - 1) : (outline){0};
    outline next = {.first = last.first + last.count, .sheet = to->sheet};
    next.count = (uint32_t)(to->corners.count - next.first);
    if (next.count == 0)
        return;
    point *corners = (point *)to->corners.items + next.first;
    double area = twice_the_area(corners, next.count);
    for (size_t i = 0, j = next.count - 1; area < 0 && i < j; i++, j--) {
        point other = corners[i];
        corners[i] = corners[j];
        corners[j] = other;
    }
    if (area == 0 || !append(c, &to->each, &next, sizeof next))
        to->corners.count = next.first;
}

void add_box(call *c, outlines *to, const placement *place, extent box)
{
    for (int i = 0; i < 4; i++)
        add_corner(c, to, placed(place, corner_of(box, i)));
    close_outline(c, to);
}

void free_outlines(outlines *all)
{
    free(all->corners.items);
    free(all->each.items);
}

extent extent_of(const placement *place, const point *points, size_t count)
{
    extent box = NO_EXTENT;
    for (size_t i = 0; i < count; i++)
        box = extended(box, placed(place, points[i]));
    return box;
}
