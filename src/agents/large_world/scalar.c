/* Elements move by memcpy, since a double may lie at any multiple of 4. */
#include <string.h>

#include "agents/large_world/runs.h"

void OF_BACKEND(offset_from)(const run runs[3], size_t count)
{
    const run out = runs[0], positions = runs[1], origins = runs[2];
    for (size_t i = 0; i < count; i++) {
        double position, origin;
        memcpy(&position, element_in(positions, i), sizeof position);
        memcpy(&origin, element_in(origins, i), sizeof origin);
        const float offset = (float)(position - origin);
        memcpy(element_in(out, i), &offset, sizeof offset);
    }
}

void OF_BACKEND(add_movement)(const run runs[3], size_t count)
{
    const run positions = runs[0], movements = runs[1], scales = runs[2];
    for (size_t i = 0; i < count; i++) {
        double position;
        float movement, scale;
        memcpy(&position, element_in(positions, i), sizeof position);
        memcpy(&movement, element_in(movements, i), sizeof movement);
        memcpy(&scale, element_in(scales, i), sizeof scale);
        if (scale != 0)
            position += (double)movement * (double)scale;
        memcpy(element_in(positions, i), &position, sizeof position);
    }
}
