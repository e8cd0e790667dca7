/* The self-test and the scenes' hashes, which must be the same on every back end, compiler and
   platform. A change to one changes what replays and lockstep games compute, so it belongs in the
   changelog. */
#include <inttypes.h>

#include "bench/scenes/scene.h"

static const struct {
    const char *name;
    const scene *played;
    size_t count;
    int ticks;
    uint64_t hash;
} pins[] = {
    {"guards", &guards_scene, 10007, 200, 0xc07d7077312b1474},
    {"flock", &flock_scene, 3001, 60, 0x4ead88c29848596f},
    {"horde", &horde_scene, 1001, 300, 0x635a32882344f0cf},
    {"battle", &battle_scene, 401, 100, 0xa044e1e4e5314a2a},
};

static int count_wrong_hashes(const char *backend)
{
    int wrong = swt_self_test() != SWT_OK;
    printf("self-test on %s: %s\n", backend, wrong ? "WRONG" : "ok");
    for (size_t i = 0; i < sizeof pins / sizeof *pins; i++) {
        pool memory = {0};
        void *state =
            pins[i].played->create(&memory, &(scene_options){NULL, pins[i].count, 1, NULL});
        for (int tick = 0; tick < pins[i].ticks; tick++)
            pins[i].played->tick(state);
        uint64_t hash = pins[i].played->hash(state);
        pool_free(&memory);

        printf("%s on %s: %016" PRIx64 " %s\n", pins[i].name, backend, hash,
               hash == pins[i].hash ? "ok" : "WRONG");
        wrong += hash != pins[i].hash;
    }
    return wrong;
}

/* Tries the back end that is named, or else all that run here. */
int main(int argc, char **argv)
{
    if (argc > 1 && swt_use_backend(argv[1]) != SWT_OK) {
        printf("skipped: every test on %s, which this CPU cannot run\n", argv[1]);
        return 77;
    }
    int wrong = argc > 1 ? count_wrong_hashes(argv[1]) : 0;
    for (size_t b = 0; argc <= 1 && swt_backend_at(b); b++) {
        must(swt_use_backend(swt_backend_at(b)));
        wrong += count_wrong_hashes(swt_backend_at(b));
    }
    return wrong != 0;
}
