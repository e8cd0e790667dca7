#include "swarmtick/core.h"

uint32_t swt_version(void)
{
    return SWT_VERSION;
}

const char *swt_status_text(swt_status status)
{
    switch (status) {
    case SWT_OK:
        return "The call succeeded.";
    case SWT_ERROR_NULL:
        return "A pointer that the call needs is NULL.";
    case SWT_ERROR_STRIDE:
        return "A stride is not a multiple of 4 bytes, or is too short for a double.";
    case SWT_ERROR_OUTPUT_STRIDE:
        return "An output has a stride of 0.";
    case SWT_ERROR_ALIGNMENT:
        return "A column does not start on a multiple of 4 bytes.";
    case SWT_ERROR_COUNT:
        return "A count is above 2,147,483,647, or above the level's most_agents.";
    case SWT_ERROR_MISSING_Z:
        return "The call is 3D, but an output has no z.";
    case SWT_ERROR_UNEXPECTED_Z:
        return "The call works in 2D only, but a vector has z.";
    case SWT_ERROR_UNKNOWN_BACKEND:
        return "No back end has that name.";
    case SWT_ERROR_UNAVAILABLE_BACKEND:
        return "This CPU cannot run that back end.";
    case SWT_ERROR_INDEX:
        return "An index is past the end of its array, or a team is past a fog's team count.";
    case SWT_ERROR_MEMORY:
        return "The memory is too small for the object.";
    case SWT_ERROR_SIZE:
        return "A cell size, tile size or radius is out of range.";
    case SWT_ERROR_OPTIONS:
        return "An option has no such value, or two options do not go together.";
    case SWT_ERROR_NOT_FINITE:
        return "A wall, a map or a goal has a coordinate that is NaN or beyond 1e18.";
    case SWT_ERROR_SELF_TEST:
        return "This build does not give the promised bits. Check its compiler flags.";
    case SWT_ERROR_COST:
        return "A cost of terrain is not from 1e-6 to 1e6.";
    case SWT_ERROR_CAPACITY:
        return "A list is too short for the results. Its count is the length that it needs.";
    case SWT_ERROR_STRUCT_SIZE:
        return "The size member of a struct is not its sizeof. Set it, or update the header.";
    case SWT_ERROR_TILE_VALUE:
        return "A tile's value is past the end of its table of layers, costs or heights.";
    case SWT_ERROR_MAP_SIZE:
        return "A map has more than 16,777,216 tiles, or for a fog a side of more than 32,768.";
    case SWT_ERROR_NEIGHBOURS:
        return "More neighbours are asked for than an agent can have, which is 32.";
    case SWT_ERROR_QUEUE_FULL:
        return "More orders are queued than the level's most_queued.";
    case SWT_ERROR_NO_SPEED:
        return "A crowd under orders needs a max_speed.";
    case SWT_ERROR_NOT_CONVEX:
        return "A polygon of a mesh is not convex on the ground plane.";
    default:
        return "That is not a swarmtick status.";
    }
}
