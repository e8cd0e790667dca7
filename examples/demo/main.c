/* The window, the keys and the clock. */
#include <SDL.h>
#include <string.h>

#include "draw.h"

/* A machine that cannot keep up slows the game, rather than fall ever further behind. */
#define MOST_OWED (4 * DT)

typedef struct app {
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    canvas canvas;
    game game;
    controls input;
    bool traces, paused, quit;
    double tick_ms;
} app;

static double seconds_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static bool open_window(app *a)
{
    SDL_Window *window;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(CANVAS_WIDTH, CANVAS_HEIGHT, SDL_WINDOW_RESIZABLE, &window,
                                    &a->renderer) != 0)
        return false;
    /* With no display, SDL falls back on a window that nobody can see. */
    if (strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        SDL_SetError("there is no display");
        return false;
    }
    SDL_SetWindowTitle(window, "swarmtick");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_RenderSetLogicalSize(a->renderer, CANVAS_WIDTH, CANVAS_HEIGHT);
    a->texture = SDL_CreateTexture(a->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                   CANVAS_WIDTH, CANVAS_HEIGHT);
    return a->texture != NULL;
}

static void use_next_backend(void)
{
    size_t i = 0;
    while (strcmp(swt_backend_at(i), swt_backend()) != 0)
        i++;
    must(swt_use_backend(swt_backend_at(swt_backend_at(i + 1) ? i + 1 : 0)));
}

static void press(app *a, SDL_Keysym key)
{
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_3)
        a->game.horde.pursuit = (pursuit)(key.scancode - SDL_SCANCODE_1);
    else if (key.sym == SDLK_b)
        use_next_backend();
    else if (key.sym == SDLK_r)
        game_start(&a->game);
    else if (key.sym == SDLK_SPACE)
        a->paused = !a->paused;
    else if (key.sym == SDLK_ESCAPE)
        a->quit = true;
}

static float held(SDL_Scancode letter, SDL_Scancode arrow)
{
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    return down[letter] || down[arrow] ? 1 : 0;
}

static void read_input(app *a)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT)
            a->quit = true;
        else if (event.type == SDL_KEYDOWN && !event.key.repeat)
            press(a, event.key.keysym);
        else if (event.type == SDL_MOUSEMOTION)
            a->input.pointer = (vec2){(float)event.motion.x, (float)event.motion.y};
        else if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_RIGHT)
            squad_order(&a->game.squad, &a->game.level,
                        (vec2){(float)event.button.x, (float)event.button.y});
        else if (event.type == SDL_MOUSEBUTTONDOWN)
            a->input.pointer = (vec2){(float)event.button.x, (float)event.button.y};
    }
    a->input.follows_pointer = (SDL_GetMouseState(NULL, NULL) & SDL_BUTTON_LMASK) != 0;
    a->input.keys =
        (vec2){held(SDL_SCANCODE_D, SDL_SCANCODE_RIGHT) - held(SDL_SCANCODE_A, SDL_SCANCODE_LEFT),
               held(SDL_SCANCODE_S, SDL_SCANCODE_DOWN) - held(SDL_SCANCODE_W, SDL_SCANCODE_UP)};
}

static void tick(app *a)
{
    double started = seconds_now();
    game_tick(&a->game, a->input);
    /* Smoothed, so that the figure can be read. */
    a->tick_ms += 0.1 * (1000 * (seconds_now() - started) - a->tick_ms);
    if (a->traces)
        game_trace(&a->game, stdout);
}

static void show(app *a)
{
    draw_game(&a->canvas, &a->game);
    draw_panel(&a->canvas, &a->game, a->tick_ms);
    SDL_UpdateTexture(a->texture, NULL, a->canvas.pixels, sizeof *a->canvas.pixels);
    SDL_RenderClear(a->renderer);
    SDL_RenderCopy(a->renderer, a->texture, NULL, NULL);
    SDL_RenderPresent(a->renderer);
}

static void play(app *a)
{
    double before = seconds_now(), owed = 0;
    while (!a->quit) {
        double now = seconds_now();
        owed = SDL_min(owed + now - before, MOST_OWED);
        before = now;
        if (owed < DT) {
            SDL_Delay(1);
            continue;
        }
        read_input(a);
        while (owed >= DT) {
            owed -= DT;
            if (!a->paused)
                tick(a);
        }
        show(a);
    }
}

int main(int argc, char **argv)
{
    static app a;
    a.game.horde.pursuit = FLOW_FIELD;
    a.traces = argc == 2 && strcmp(argv[1], "--trace") == 0;
    if (argc > 1 && !a.traces) {
        fputs("usage: swt-demo [--trace]\n  --trace  print the state after every tick\n", stderr);
        return 2;
    }
    if (!open_window(&a)) {
        fprintf(stderr, "swt-demo: cannot open a window: %s\n", SDL_GetError());
        return 1;
    }
    game_start(&a.game);
    play(&a);
    SDL_Quit();
    return 0;
}
