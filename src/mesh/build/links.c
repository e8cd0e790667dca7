/* Moves the ends of the links onto the mesh, and lists them by area. */
#include "mesh/build/draft.h"
#include "mesh/surface.h"

static void place_end(const swt_mesh *m, mesh_link *link, unsigned end, mesh_point given)
{
    const surface_point p =
        swt_stand_on_mesh(m, given.at, given.height, SWT_ANY_LAYER, NO_FACE, NULL, NULL);
    link->at[end] = p.at;
    link->height[end] = swt_height_on_face(m, p.face, p.at);
    link->face[end] = p.face;
}

static mesh_link link_of(const draft *d, const swt_mesh *m, const swt_link *given)
{
    mesh_link link = {.cost = given->cost,
                      .layers = given->layers,
                      .door = given->door,
                      .is_one_way = given->one_way};
    place_end(m, &link, 0, point_of(d, given->from_x, given->from_y, given->from_z));
    place_end(m, &link, 1, point_of(d, given->to_x, given->to_y, given->to_z));
    const double rise = (double)link.height[1] - link.height[0];
    if (link.cost == 0)
        link.cost = (float)sqrt(squared_distance(link.at[0], link.at[1]) + rise * rise);
    return link;
}

void swt_store_links(const draft *d, swt_mesh *m)
{
    mesh_link *links = writable_part(m, m->links);
    mesh_area *areas = writable_part(m, m->areas);
    uint32_t *ends = writable_part(m, m->link_ends);
    for (uint32_t i = 0; i < m->link_count; i++) {
        links[i] = link_of(d, m, &d->given->links[i]);
        for (unsigned end = 0; end < 2; end++)
            areas[faces_of(m)[links[i].face[end]].area].link_count++;
    }
    for (uint32_t a = 0, first = 0; a < m->area_count; a++) {
        areas[a].first_link = first;
        first += areas[a].link_count;
        areas[a].link_count = 0;
    }
    for (uint32_t end = 0; end < 2 * m->link_count; end++) {
        mesh_area *area = &areas[faces_of(m)[links[end / 2].face[end % 2]].area];
        ends[area->first_link + area->link_count++] = end;
    }
}
