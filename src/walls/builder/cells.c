/* Lays a uniform grid over the busiest part of a level. Both that part and the shape of the cells
 * are estimated from a few of the walls. A poor estimate leaves more queries to the trees, and
 * changes no result.
 */
#include "walls/builder/build.h"

enum { SAMPLES = 64 };

static float apart(vec a, vec b)
{
    return maximum(fabsf(a.x - b.x), fabsf(a.y - b.y));
}

/* Round the square that holds many of the samples, and at least a quarter, for its size. */
static swt_box busiest_part(const vec *samples, uint32_t count)
{
    vec centre = samples[0];
    float best = 0, reach = 0;
    for (uint32_t i = 0; i < count; i++) {
        float gaps[SAMPLES];
        for (uint32_t j = 0, at; j < count; j++) {
            float gap = apart(samples[i], samples[j]);
            for (at = j; at > 0 && gaps[at - 1] > gap; at--)
                gaps[at] = gaps[at - 1];
            gaps[at] = gap;
        }
        for (uint32_t k = count / 4; k < count; k++) {
            if (gaps[k] > LEAST_LENGTH && (float)(k * k) / gaps[k] > best) {
                best = (float)(k * k) / gaps[k];
                centre = samples[i];
                reach = gaps[k];
            }
        }
    }
    vec low = centre, high = centre;
    for (const vec *s = samples; s < samples + count; s++) {
        if (apart(*s, centre) <= 2 * reach) {
            low = vec2(minimum(low.x, s->x), minimum(low.y, s->y));
            high = vec2(maximum(high.x, s->x), maximum(high.y, s->y));
        }
    }
    float rim = reach / 8;
    return (swt_box){low.x - rim, low.y - rim, high.x + rim, high.y + rim, 0};
}

/* A point of each of some walls, and the geometric mean of their sizes along x and y. */
static vec take_samples(vec *samples, uint32_t count, const swt_walls *walls, wall_counts counts)
{
    uint64_t size_bits[2] = {0};
    for (uint32_t s = 0; s < count; s++) {
        const uint32_t i = (uint32_t)((uint64_t)(counts.tile_boxes + counts.shapes) * s / count);
        const wall w =
            wall_at(walls, i < counts.shapes ? TO_SHAPE | i : TO_TILE_BOX | (i - counts.shapes));
        const vec half =
            vec2(w.axis_x * w.half_x + w.radius, w.axis_y * w.half_x + w.half_y + w.radius);
        /* Steps of the golden ratio spread the points along walls that lie side by side. */
        const float along = (float)(s * 40503 % 65536) / 32768 - 1;
        samples[s] = plus(vec2(w.x, w.y), scaled(half, along));
        const float least = largest_component(half) / MOST_CELLS_ACROSS + LEAST_LENGTH;
        size_bits[0] += bits_of_float(2 * fabsf(half.x) + least);
        size_bits[1] += bits_of_float(2 * fabsf(half.y) + least);
    }
    return vec2(float_of_bits((uint32_t)(size_bits[0] / count)),
                float_of_bits((uint32_t)(size_bits[1] / count)));
}

/* A cell meets the fewest walls if it has their shape, so among aisles it is long and thin. It is
   never thinner than their spacing, since the discs between them must fit in it. */
static float thin_side(float square, float length, float thickness, float area_per_wall)
{
    if (length < 4 * thickness)
        return square;
    return minimum(maximum(square * sqrtf(thickness / length), area_per_wall / length), square);
}

void swt_fill_cells(swt_walls *walls, grid_part part)
{
    static cell_filler *const fillers[] = ON_EVERY_BACKEND(fill_cells);
    fillers[current_backend()](walls, part);
}

void swt_add_cells(swt_walls *walls, size_t room, wall_counts counts)
{
    const uint32_t total = counts.tile_boxes + counts.shapes,
                   count = total < SAMPLES ? total : SAMPLES;
    room = room < MOST_CELLS ? room : MOST_CELLS;
    room = room < (size_t)total * CELLS_PER_WALL ? room : (size_t)total * CELLS_PER_WALL;
    if (total <= BRANCHES || room < total / 2)
        return;
    vec samples[SAMPLES] = {0};
    const vec usual = take_samples(samples, count, walls, counts);
    const swt_box part = busiest_part(samples, count);
    const float width = part.max_x - part.min_x, height = part.max_y - part.min_y;
    const float square = maximum(sqrtf(width / (float)room) * sqrtf(height),
                                 maximum(width, height) / MOST_CELLS_ACROSS);
    if (!(square > LEAST_LENGTH))
        return;

    const float area_per_wall = width / (float)total * height;
    const float stretch = thin_side(square, usual.y, usual.x, area_per_wall) /
                          thin_side(square, usual.x, usual.y, area_per_wall);
    const uint32_t columns = (uint32_t)maximum(width / (square * stretch), 1),
                   rows = (uint32_t)maximum(height / (square / stretch), 1);
    const vec size = vec2(width / (float)columns, height / (float)rows);
    if ((uint64_t)columns * rows > room || !(minimum(size.x, size.y) > LEAST_LENGTH))
        return;
    walls->grid = (cell_frame){part.min_x, part.min_y, size.x,         size.y,
                               1 / size.x, 1 / size.y, (float)columns, (float)rows};
    swt_fill_cells(walls, (grid_part){0, 0, columns, rows});
}
