/* Makes a plan by A* over areas, from the goal outward, until it has reached every start.
 *
 * The estimate is the distance to the box round the starts. So the search is a narrow one for a
 * group, and becomes Dijkstra's for an army that is all over the map.
 *
 * Costs are those of routes at any angle, as in Theta*: an area is entered in a straight line from
 * the route's last bend. The portals that the line has passed narrow the beam in which that bend
 * is in sight, and a line outside the beam bends at the corner that bounds it.
 *
 * Invariant: a label's `next` was settled before it, so labels make a tree.
 */
#include "routes/areas/search.h"

#include "base/heap.h"

/* From this many agents on, a plan keeps all that its search learnt, for those who stray. */
enum { GROUP = 8 };
/* Writing this many labels, or clearing this many times as many, is the work of searching one. */
enum { LABELS_FOR_AN_AREA = 8 };

/* NULL if it has none. */
INLINE area_node *node_for(const area_search *s, const search_memory *m, uint32_t area)
{
    const uint32_t index = m->node_of[area >> m->number_shift];
    return index < s->node_count && m->nodes[index].label.area == area ? &m->nodes[index] : NULL;
}

/* Only a level that changes during a search can have more areas than there is room for. */
INLINE area_node *find_or_add(area_search *s, const search_memory *m, uint32_t area)
{
    area_node *node = node_for(s, m, area);
    if (node || s->node_count == m->capacity)
        return node;
    m->node_of[area >> m->number_shift] = s->node_count;
    node = &m->nodes[s->node_count++];
    *node = (area_node){.label = {area, NO_AREA, 0, INFINITY}};
    return node;
}

INLINE heap open_list(const area_search *s, const search_memory *m)
{
    return (heap){m->keys, &m->nodes->place, sizeof *m->nodes / sizeof(uint32_t), s->open_count};
}

INLINE beam_from_bend beam_all_round(xy at, float cost)
{
    return (beam_from_bend){at, cost, at, at};
}

INLINE float estimate(const area_search *s, const ground *g, xy at)
{
    return xy_distance(at, nearest_in_box(s->plan.starts, at)) * g->least_cost;
}

void swt_begin_search(area_search *s, closure closed)
{
    *s = (area_search){
        .plan = {.closed = closed, .starts = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}}}};
}

void swt_add_start(area_search *s, const search_memory *m, const place *start)
{
    area_node *node = find_or_add(s, m, start->area);
    s->plan.starts = box_with(s->plan.starts, start->clear);
    s->start_count++;
    s->starts_left += !node->is_start;
    node->is_start = true;
}

void swt_aim_search(area_search *s, const search_memory *m, const ground *g, const place *goal)
{
    area_node *root = find_or_add(s, m, goal->area);
    heap open = open_list(s, m);
    s->plan.root = goal->area;
    s->plan.end = root->entry = goal->clear;
    root->label.cost = 0;
    root->beam = beam_all_round(goal->clear, 0);
    root->is_queued = true;
    heap_push(&open, (uint32_t)(root - m->nodes), estimate(s, g, root->entry));
    s->open_count = open.count;
}

/* Positive if `point` is to the left of the line from the beam's bend through `corner`. */
INLINE float leftward(const beam_from_bend *b, xy corner, xy point)
{
    return xy_cross(xy_minus(corner, b->bend), xy_minus(point, b->bend));
}

/* The route out of an area of some cost, by one of its portals. */
INLINE area_node route_through(const area_search *s, const ground *g, const area_node *from,
                               float cost, const portal *p)
{
    const float next_cost = cost_of_area(g, p->to);
    const xy toward = nearest_in_box(s->plan.starts, xy_between(p->left, p->right, 0.5f));
    beam_from_bend beam = from->beam;
    float share = p->is_link ? 0 : share_crossed(p, beam.bend, cost, toward, next_cost);
    xy entry = xy_between(p->left, p->right, share);

    const bool bends_left = leftward(&beam, beam.left, entry) > 0;
    if (bends_left || leftward(&beam, beam.right, entry) < 0) {
        const xy corner = bends_left ? beam.left : beam.right;
        beam = beam_all_round(corner, beam.cost + xy_distance(beam.bend, corner) * cost);
        share = p->is_link ? 0 : share_crossed(p, corner, cost, toward, next_cost);
        entry = xy_between(p->left, p->right, share);
    }
    const float whole = beam.cost + xy_distance(beam.bend, entry) * cost;

    /* Agents pass it the other way, and so have its ends the other way round. */
    area_node to = {{p->to, from->label.area, 1 - share, whole}, .entry = entry};
    to.beam = beam;
    if (p->is_link) {
        to.entry = p->right;
        to.label.cost += p->link_cost;
        to.beam = beam_all_round(p->right, to.label.cost);
    } else if (next_cost != cost) {
        to.beam = beam_all_round(entry, whole);
    } else {
        to.beam.left = leftward(&beam, beam.left, p->left) > 0 ? beam.left : p->left;
        to.beam.right = leftward(&beam, beam.right, p->right) < 0 ? beam.right : p->right;
    }
    return to;
}

static void expand(area_search *s, const search_memory *m, const ground *g, heap *open,
                   const area_node *from)
{
    portal ways[MOST_PORTALS];
    const unsigned count = g->is->list_portals(ways, g, from->label.area, WAYS_IN);
    const float cost = cost_of_area(g, from->label.area);
    for (const portal *way = ways; way < ways + count; way++) {
        area_node *node = find_or_add(s, m, way->to);
        if (!node || node->is_settled)
            continue;
        const area_node offer = route_through(s, g, from, cost, way);
        const float priority = offer.label.cost + estimate(s, g, offer.entry);
        if (!(priority <
              (node->is_queued ? node->label.cost + estimate(s, g, node->entry) : INFINITY)) ||
            crosses_closure(s->plan.closed, from->entry, offer.entry))
            continue;
        node->label = offer.label;
        node->entry = offer.entry;
        node->beam = offer.beam;
        if (node->is_queued)
            heap_decrease(open, (uint32_t)(node - m->nodes), priority);
        else
            heap_push(open, (uint32_t)(node - m->nodes), priority);
        node->is_queued = true;
    }
}

static void note_start_reached(area_search *s, const search_memory *m, const ground *g,
                               area_node *node)
{
    const box b = s->plan.starts;
    const float rest =
        (xy_distance(node->entry, nearest_in_box(b, node->entry)) + xy_distance(b.low, b.high)) *
        cost_of_area(g, node->label.area);
    s->plan.greatest_cost = larger(s->plan.greatest_cost, node->label.cost + rest);
    s->starts_left--;
    while (node && !node->is_on_route) {
        node->is_on_route = true;
        node = node->label.next == NO_AREA ? NULL : node_for(s, m, node->label.next);
    }
}

/* A plan for a few keeps their routes, and the areas beside those. */
static bool is_kept(const area_search *s, const search_memory *m, const area_node *node)
{
    if (!node->is_queued || s->start_count >= GROUP || s->plan.is_exhaustive ||
        node->label.next == NO_AREA)
        return node->is_queued;
    const area_node *next = node_for(s, m, node->label.next);
    return next && next->is_on_route;
}

bool swt_advance_search(area_search *s, const search_memory *m, const ground *g, int64_t *work)
{
    heap open = open_list(s, m);
    for (; open.count > 0 && s->starts_left > 0 && *work > 0; --*work) {
        area_node *node = &m->nodes[heap_pop(&open)];
        node->is_settled = true;
        expand(s, m, g, &open, node);
        if (node->is_start)
            note_start_reached(s, m, g, node);
    }
    s->open_count = open.count;
    if (open.count > 0 && s->starts_left > 0)
        return false;

    s->plan.is_exhaustive = s->starts_left > 0;
    uint32_t kept = s->node_count;
    for (uint32_t i = 0; s->start_count < GROUP && i < s->node_count; i++)
        kept -= !is_kept(s, m, &m->nodes[i]);
    s->plan.slot_count = (uint32_t)slots_for(kept);
    return true;
}

bool swt_write_plan(plan *to, area_search *s, const search_memory *m, int64_t *work)
{
    label *labels = (label *)(to + 1);
    const uint32_t slots = s->plan.slot_count, end = slots + s->node_count;
    *to = s->plan;
    for (; s->written<slots && * work> 0; --*work)
        for (unsigned i = 0; i < LABELS_FOR_AN_AREA * LABELS_FOR_AN_AREA && s->written < slots; i++)
            labels[s->written++] = (label){NO_AREA, NO_AREA, 0, 0};
    for (; s->written<end && * work> 0; --*work)
        for (unsigned i = 0; i < LABELS_FOR_AN_AREA && s->written < end; i++) {
            const area_node *node = &m->nodes[s->written++ - slots];
            if (is_kept(s, m, node))
                labels[slot_of_area(labels, slots, node->label.area)] = node->label;
        }
    return s->written == end;
}
