/* Forms a group up: lays out the slots, moves them out of walls, and gives them out. */
#include "nav/formations/form_up.h"

#include "nav/formations/assignment.h"
#include "nav/formations/open_ground.h"
#include "nav/formations/shapes.h"
#include "swarmtick/nav.h"

/* The stages take turns with the scratch. */
uint64_t swt_formation_bytes(size_t count)
{
    const uint64_t to_move = swt_open_ground_bytes(count), to_assign = swt_assignment_bytes(count);
    return to_move > to_assign ? to_move : to_assign;
}

void swt_form_up(xy *places, const formation *f, const xy *members, size_t count, void *scratch)
{
    const xy facing = swt_lay_out_slots(places, f, members, count);
    const bool have_moved = swt_move_to_open_ground(places, f, count, scratch);
    if (have_moved || f->kind != SWT_FORMATION_KEEP)
        swt_assign_slots(places, members, count, facing, scratch);
}
