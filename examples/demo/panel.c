/* The keys and the figures, under the field. */
#include <string.h>

#include "draw.h"

enum { MARGIN = 20, GAP = 24, FIGURES = 1056, UPPER = FIELD_HEIGHT + 17, LOWER = UPPER + 32 };

/* Draws a key and what it does. Returns the x for the next. */
static int draw_key(canvas *c, int x, int y, const char *key, const char *action, colour ink)
{
    x = draw_text(c, x, y, key, AMBER);
    return draw_text(c, x + GAP / 2, y, action, ink) + GAP;
}

static void draw_choices(canvas *c, pursuit chosen)
{
    int x = MARGIN;
    for (pursuit p = DIRECT; p < PURSUITS; p++) {
        const char key[] = {(char)('1' + p), '\0'};
        x = draw_key(c, x, UPPER, key, pursuit_names[p], p == chosen ? CYAN : STONE_EDGE);
    }
    x = draw_text(c, x + GAP, UPPER, "B ", AMBER);
    for (size_t i = 0; swt_backend_at(i); i++) {
        bool in_use = strcmp(swt_backend_at(i), swt_backend()) == 0;
        x = draw_text(c, x, UPPER, swt_backend_at(i), in_use ? CYAN : STONE_EDGE) + GAP;
    }
}

void draw_panel(canvas *c, const game *g, double tick_ms)
{
    draw_box(c, 0, FIELD_HEIGHT, CANVAS_WIDTH, CANVAS_HEIGHT - FIELD_HEIGHT, FLOOR_LINE);
    draw_box(c, 0, FIELD_HEIGHT, CANVAS_WIDTH, 2, STONE);
    draw_choices(c, g->horde.pursuit);

    int x = draw_key(c, MARGIN, LOWER, "WASD/mouse", "move", STONE_EDGE);
    x = draw_key(c, x, LOWER, "right click", "order", STONE_EDGE);
    x = draw_key(c, x, LOWER, "space", "pause", STONE_EDGE);
    x = draw_key(c, x, LOWER, "R", "restart", STONE_EDGE);
    draw_key(c, x, LOWER, "esc", "quit", STONE_EDGE);

    char text[64];
    snprintf(text, sizeof text, "%7.2f ms a tick", tick_ms);
    draw_text(c, FIGURES, UPPER, text, WHITE);
    snprintf(text, sizeof text, "%9d hunters", HUNTERS);
    draw_text(c, FIGURES, LOWER, text, STONE_EDGE);
}
