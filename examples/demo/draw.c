/* What the field looks like. */
#include "draw.h"

#include <math.h>

static vec2 ahead(vec2 start, float angle, float distance)
{
    return (vec2){start.x + cosf(angle) * distance, start.y + sinf(angle) * distance};
}

static void draw_floor(canvas *c)
{
    draw_box(c, 0, 0, FIELD_WIDTH, FIELD_HEIGHT, NIGHT);
    for (int i = 0; i < FIELD_WIDTH; i += 4 * TILE) {
        draw_box(c, i, 0, 1, FIELD_HEIGHT, FLOOR_LINE);
        draw_box(c, 0, i, FIELD_WIDTH, 1, FLOOR_LINE);
    }
}

static void draw_walls(canvas *c, const swt_shapes *shapes)
{
    /* All the edges first, so that boxes that overlap get one outline. */
    for (int inset = 0; inset <= 2; inset += 2) {
        colour ink = inset ? STONE : STONE_EDGE;
        for (const swt_box *b = shapes->boxes; b < shapes->boxes + shapes->box_count; b++)
            draw_box(c, (int)b->min_x + inset, (int)b->min_y + inset,
                     (int)(b->max_x - b->min_x) - 2 * inset, (int)(b->max_y - b->min_y) - 2 * inset,
                     ink);
        for (const swt_circle *o = shapes->circles; o < shapes->circles + shapes->circle_count; o++)
            draw_disc(c, (vec2){o->x, o->y}, o->radius - (float)inset, ink);
    }
}

/* Puts to each pixel the two questions that the guard puts to the player. So what is lit is
   exactly what the guard sees. */
static void draw_cone(canvas *c, const swt_walls *walls, vec2 eye, vec2 facing, colour ink)
{
    enum { REACH = (int)GUARD_SIGHT, ACROSS = 2 * REACH };
    int left = (int)eye.x - REACH, top = (int)eye.y - REACH;
    float x[ACROSS], distance[ACROSS];
    for (int i = 0; i < ACROSS; i++)
        x[i] = (float)(left + i) + 0.5f;

    for (int y = top; y < top + ACROSS; y++) {
        swt_vec_in row = swt_vec2(swt_each(x), swt_all((float)y + 0.5f));
        uint64_t mask[SWT_MASK_WORDS(ACROSS)];
        uint32_t indices[ACROSS];
        swt_hits in_cone = swt_mask_hits(mask), lit = swt_index_hits(indices, ACROSS);
        must(swt_in_cone(&in_cone, at(eye), at(facing), row, swt_all(GUARD_SIGHT),
                         swt_all(GUARD_HALF_ANGLE), ACROSS));
        if (in_cone.count == 0)
            continue;
        must(swt_line_of_sight(&lit, walls, at(eye), row, swt_all_bits(SWT_ANY_LAYER), mask,
                               ACROSS));
        must(swt_distance(swt_into(distance), at(eye), row, ACROSS));
        for (size_t i = 0; i < lit.count; i++)
            draw_pixel(c, left + (int)indices[i], y, ink,
                       0.5f - 0.4f * distance[indices[i]] / GUARD_SIGHT);
    }
}

static colour mood(const guards *g, size_t i)
{
    return mix(AMBER, RED, g->alert[i]);
}

static void draw_guards(canvas *c, const guards *g)
{
    for (size_t i = 0; i < GUARDS; i++) {
        draw_disc(c, g->post[i], 11, NIGHT);
        draw_ring(c, g->post[i], 10, mood(g, i), 1);
        draw_disc(c, g->post[i], 6, mood(g, i));
        draw_line(c, g->post[i], ahead(g->post[i], g->heading[i], 15), 4, mood(g, i), 1);
    }
}

/* A streak for each hunter: pink where it is held up, through blue, to cyan at full speed. */
static void draw_horde(canvas *c, const horde *h)
{
    static float speed[HUNTERS];
    must(swt_length(swt_into(speed), swt_xy(h->velocity_x, h->velocity_y), HUNTERS));
    for (size_t i = 0; i < HUNTERS; i++) {
        colour ink = mix(mix(PINK, BLUE, (speed[i] - 15) / 35), CYAN, (speed[i] - 60) / 40);
        vec2 head = {h->x[i], h->y[i]};
        vec2 tail = {head.x - 2 * DT * h->velocity_x[i], head.y - 2 * DT * h->velocity_y[i]};
        draw_line(c, tail, head, 1.2f, ink, 0.9f);
    }
}

static void draw_missile(canvas *c, const missile *m)
{
    for (size_t i = 1; i < TRAIL; i++) {
        float freshness = 1 - (float)i / TRAIL;
        draw_line(c, m->trail[i - 1], m->trail[i], 1 + 2 * freshness, mix(RED, AMBER, freshness),
                  freshness);
    }
    if (m->blast_left > 0) {
        float left = m->blast_left / BLAST_SECONDS;
        draw_glow(c, m->position, 40, AMBER, left);
        draw_ring(c, m->position, 30 - 26 * left, AMBER, left);
    } else {
        draw_glow(c, m->position, 18, AMBER, 0.7f);
        draw_line(c, ahead(m->position, m->heading, -8), m->position, 4.5f, WHITE, 1);
    }
}

static void draw_player(canvas *c, const player *p)
{
    draw_line(c, p->follower, p->position, 1, GREEN, 0.35f);
    draw_glow(c, p->follower, 20, GREEN, 0.6f);
    draw_disc(c, p->follower, 5, GREEN);
    draw_glow(c, p->position, CATCH_RANGE, WHITE, 0.6f);
    draw_ring(c, p->position, CATCH_RANGE, WHITE, 0.5f);
    draw_disc(c, p->position, PLAYER_RADIUS, WHITE);
}

void draw_game(canvas *c, const game *g)
{
    draw_floor(c);
    for (size_t i = 0; i < GUARDS; i++)
        draw_cone(c, g->level.walls, g->guards.post[i], g->guards.facing[i], mood(&g->guards, i));
    draw_horde(c, &g->horde);
    for (size_t i = 0; i < SOLDIERS; i++)
        draw_disc(c, g->squad.position[i], g->squad.radius[i],
                  g->squad.rest[i] >= 1 ? STONE_EDGE : GREEN);
    draw_walls(c, &g->level.shapes);
    for (size_t i = 0; i < g->missiles.count; i++)
        draw_missile(c, &g->missiles.all[i]);
    draw_guards(c, &g->guards);
    draw_player(c, &g->player);
}
