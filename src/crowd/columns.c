/* Moves a crowd between the caller's columns and the grid's order. */
#include <math.h>

#include "base/float_bits.h"
#include "crowd/crowd.h"

/* Products of four such values are still finite. */
#define LARGEST 1e9f

/* In a slice of a cell, which holds under two agents that do not overlap, only this many search for
   their neighbours. The rest take those beside them, so that a heap does not cost its square. */
enum { MOST_SEARCHERS_IN_SLICE = 16 };
#define DOES_NOT_SEARCH (-1.0f)

static float signed_at(floats_in values, size_t agent)
{
    const float value = value_at(values, agent);
    return fabsf(value) <= LARGEST ? value : 0;
}

static float size_at(floats_in values, size_t agent)
{
    const float value = value_at(values, agent);
    return value > 0 && value <= LARGEST ? value : 0;
}

static floats_in as_input(floats_out values)
{
    return (floats_in){values.data, values.step};
}

float swt_survey_crowd(crowd_call *c)
{
    const crowd_columns *g = &c->given;
    for (size_t i = 0; i < (g->max_speed.step ? c->count : 1); i++)
        c->fastest = size_at(g->max_speed, i) > c->fastest ? size_at(g->max_speed, i) : c->fastest;

    /* The mean of their bits is near the radii's geometric mean, which one giant hardly moves. */
    uint64_t bits = 0, sized = 0;
    for (size_t i = 0; i < (g->radius.step ? c->count : 1); i++) {
        const float radius = size_at(g->radius, i);
        c->widest = radius > c->widest ? radius : c->widest;
        bits += bits_of_float(radius);
        sized += radius > 0;
    }
    const float usual = sized ? float_of_bits((uint32_t)(bits / sized)) : 1;
    return usual > 1e-12f ? 6 * usual : 1e-12f;
}

static float give_of(const crowd_call *c, size_t agent)
{
    const float mass = value_at(c->given.mass, agent);
    return mass > LARGEST ? 0 : mass > 1 / LARGEST ? 1 / mass : mass > 0 ? LARGEST : 1;
}

static void gather_agent(const crowd_call *c, size_t slot, size_t agent)
{
    const crowd_columns *g = &c->given;
    const float x = c->grid.position[0][slot], y = c->grid.position[1][slot];
    const float radius = size_at(g->radius, agent), speed = size_at(g->max_speed, agent);
    const float horizon = size_at(g->horizon, agent), range = size_at(g->range, agent);
    const float rest = c->settles ? size_at(as_input(g->rest), agent) : 0;
    const float give = give_of(c, agent);
    c->motions[slot] = (motion){x, y, signed_at(as_input(g->velocity[0]), agent),
                                signed_at(as_input(g->velocity[1]), agent)};
    c->discs[0][slot] = (disc){x, y, radius, rest >= 1 ? -give : give};
    c->wish[0][slot] = signed_at(g->wish[0], agent);
    c->wish[1][slot] = signed_at(g->wish[1], agent);
    c->max_speed[slot] = speed;
    c->horizon[slot] = horizon;
    c->max_acceleration[slot] = size_at(g->max_acceleration, agent);

    const float foreseen = rest >= 1 ? 0 : speed * horizon;
    const float touched = CONTACT_REACH * c->dt * (speed + c->fastest);
    c->range[slot] =
        range > 0 ? range : radius + c->widest + (foreseen > touched ? foreseen : touched);

    if (c->settles) {
        c->goal[0][slot] = value_at(g->goal[0], agent);
        c->goal[1][slot] = value_at(g->goal[1], agent);
        c->rest[slot] = rest;
    }
    if (c->has_layers) {
        c->layers[slot] = bits_at(g->layers, agent);
        c->meets[slot] = bits_at(g->meets, agent);
    }
    if (c->options.walls)
        c->wall_layers[slot] = bits_at(g->wall_layers, agent);
}

static void clear_slot(const crowd_call *c, size_t slot)
{
    c->motions[slot] = (motion){0};
    c->discs[0][slot] = (disc){0};
    c->wish[0][slot] = c->wish[1][slot] = c->goal[0][slot] = c->goal[1][slot] = 0;
    c->max_speed[slot] = c->horizon[slot] = c->max_acceleration[slot] = c->rest[slot] = 0;
    c->layers[slot] = c->meets[slot] = c->wall_layers[slot] = 0;
    c->range[slot] = DOES_NOT_SEARCH;
}

static bool is_in_heap(const grid_view *grid, size_t slot)
{
    const size_t earlier = slot - MOST_SEARCHERS_IN_SLICE;
    if (slot < MOST_SEARCHERS_IN_SLICE || grid->cell[0][earlier] != grid->cell[0][slot])
        return false;
    uint32_t row = 0;
    for (uint32_t end = grid->row_count; end - row > 1;) {
        const uint32_t middle = row + (end - row) / 2;
        *(grid->row_start[middle] <= slot ? &row : &end) = middle;
    }
    return grid->row_start[row] <= earlier;
}

/* It renames the grid's agents by their slots, so that the search answers in slots too. */
void swt_gather_block(const crowd_call *restrict c, size_t first)
{
    for (size_t slot = first; slot < first + CROWD_BLOCK; slot++) {
        if (slot < c->count) {
            c->agent[slot] = c->grid.index[slot];
            c->grid.index[slot] = (uint32_t)slot;
        }
        if (slot >= c->placed) {
            clear_slot(c, slot);
            continue;
        }
        gather_agent(c, slot, c->agent[slot]);
        if (is_in_heap(&c->grid, slot))
            c->range[slot] = DOES_NOT_SEARCH;
    }
}

void swt_complete_neighbours(const crowd_call *c, size_t first)
{
    const size_t most = c->options.neighbours;
    for (size_t slot = first; slot < first + CROWD_BLOCK; slot++) {
        if (c->range[slot] != DOES_NOT_SEARCH)
            continue;
        for (size_t rank = 0; rank < most; rank++) {
            const size_t other = rank % 2 ? slot + 1 + rank / 2 : slot - 1 - rank / 2;
            const bool meets = slot < c->placed && other < c->placed &&
                               (!c->has_layers || (c->meets[slot] & c->layers[other]));
            c->neighbours[slot * most + rank] = meets ? (uint32_t)other : SWT_NONE;
        }
    }
}

/* The layers are spare once the neighbours are known. */
static uint32_t *blocked_by_agent(const crowd_call *c)
{
    return c->layers;
}

void swt_scatter_moves(const crowd_call *c, size_t first, const disc *moved)
{
    const crowd_columns g = c->given;
    const float per_second = 1 / c->dt;
    for (size_t slot = first; slot < first + CROWD_BLOCK && slot < c->count; slot++) {
        const size_t agent = c->agent[slot];
        const float vx = (moved[slot].x - c->motions[slot].x) * per_second;
        const float vy = (moved[slot].y - c->motions[slot].y) * per_second;
        if (c->options.blocked) {
            const float wish_x = c->wish[0][slot], wish_y = c->wish[1][slot];
            const float wished = wish_x * wish_x + wish_y * wish_y;
            blocked_by_agent(c)[agent] = wished > 0 && 4 * (vx * wish_x + vy * wish_y) < wished;
        }
        if (slot >= c->placed)
            continue;
        write_at(g.position[0], agent, moved[slot].x);
        write_at(g.position[1], agent, moved[slot].y);
        write_at(g.velocity[0], agent, vx);
        write_at(g.velocity[1], agent, vy);
        if (c->settles)
            write_at(g.rest, agent, c->rest[slot]);
    }
}

void swt_scatter_velocities(const crowd_call *c, size_t first)
{
    for (size_t slot = first; slot < first + CROWD_BLOCK && slot < c->count; slot++)
        for (unsigned a = 0; a < 2; a++)
            write_at(c->given.avoiding[a], c->agent[slot], c->wish[a][slot]);
}

void swt_list_blocked(const crowd_call *c, bool has_moved)
{
    swt_hits *hits = c->options.blocked;
    hits->count = 0;
    for (size_t word = 0; hits->mask && word < SWT_MASK_WORDS(c->count); word++)
        hits->mask[word] = 0;
    for (size_t agent = 0; has_moved && agent < c->count; agent++) {
        if (!blocked_by_agent(c)[agent])
            continue;
        if (hits->mask)
            hits->mask[agent / 64] |= (uint64_t)1 << agent % 64;
        if (hits->indices && hits->count < hits->capacity)
            hits->indices[hits->count] = (uint32_t)agent;
        hits->count++;
    }
}
