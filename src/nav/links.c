/* Carries agents along links, in a straight line at their own speed.
 *
 * While it is on a link, an agent's `beyond` is the end that it started from, and the crowd leaves
 * it alone. It always gets to the other end, whatever it is ordered and even if the link is shut.
 */
#include "nav/links.h"

#include "base/float_mode.h"
#include "crowd/footing.h"

void swt_board_link(unit *u, uint32_t end)
{
    u->state = SWT_ON_LINK;
    u->leg = NO_BEND;
    u->beyond = end;
    u->wanted = 0;
    u->rest = u->waited = 0;
    u->flags &=
        (uint16_t) ~(IS_BACKING_OFF | IS_LEAVING_JAM | HAS_GIVEN_UP | WANTS_DETOUR | IS_ANSWERED);
}

/* NULL if it is on none, or the mesh has none such any more. */
static const mesh_link *link_of(const swt_nav *nav, const unit *u)
{
    const swt_mesh *m = nav_part(nav, nav->level.mesh);
    return u->state == SWT_ON_LINK && nav->level.is_mesh && u->beyond / 2 < m->link_count
               ? &links_of(m)[u->beyond / 2]
               : NULL;
}

static float length_in_3d(xy way, float rise)
{
    return sqrtf(xy_dot(way, way) + rise * rise);
}

void swt_ride_link(const nav_call *c, unit *u, const mover *m)
{
    const mesh_link *link = link_of(c->nav, u);
    bool has_landed = true;
    if (link) {
        const uint32_t far = 1 - u->beyond % 2;
        const float height = site_of(c, m->agent).height;
        const xy way = xy_minus(link->at[far], m->at);
        const float rise = c->nav->level.has_z ? link->height[far] - height : 0;
        const float share = m->speed * c->dt / length_in_3d(way, rise);
        has_landed = !(share < 1);
        const float to[3] = {has_landed ? link->at[far].x : m->at.x + way.x * share,
                             has_landed ? link->at[far].y : m->at.y + way.y * share,
                             has_landed ? link->height[far] : height + rise * share};
        const float from[3] = {m->at.x, m->at.y, height};
        for (unsigned a = 0; a < 3; a++) {
            write_at(c->moved[a], m->agent, to[a]);
            write_at(c->velocity[a], m->agent, has_landed ? 0 : (to[a] - from[a]) * c->per_second);
        }
    }
    u->footing = has_landed ? 0 : ON_A_LINK;
    if (has_landed && u->state == SWT_ON_LINK) {
        u->state = has_somewhere_to_go(u) ? SWT_MOVING : SWT_IDLE;
        u->until_look = 0;
    }
}

static NOINLINE void find_links(const nav_call *c, uint32_t *links, floats_out shares)
{
    for (size_t agent = 0; agent < c->count; agent++) {
        unit u;
        read_unit(&u, agent_at(c, agent));
        const mesh_link *link = link_of(c->nav, &u);
        float share = 0;
        if (link) {
            const site at = site_of(c, agent);
            const uint32_t far = 1 - u.beyond % 2;
            const float left =
                length_in_3d(xy_minus(link->at[far], at.at), link->height[far] - at.height);
            const float whole =
                length_in_3d(xy_minus(link->at[1], link->at[0]), link->height[1] - link->height[0]);
            share = held_between(1 - left / whole, 0, 1);
        }
        if (links)
            links[agent] = link ? u.beyond / 2 : SWT_NONE;
        write_at(shares, agent, share);
    }
}

swt_status swt_nav_links(uint32_t *links, swt_out shares, const swt_nav *nav,
                         const swt_crowd *crowd, size_t count)
{
    nav_call c;
    swt_status status = swt_read_nav_call(&c, nav ? nav_part(nav, 0) : NULL, crowd, count);
    const floats_out share = swt_take_output(&status, shares, count);
    if (status != SWT_OK)
        return status;
    const float_mode host = enter_default_mode();
    find_links(&c, links, share);
    leave_default_mode(host);
    return SWT_OK;
}
