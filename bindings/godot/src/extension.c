/* Where the engine comes in. */
#include <stdlib.h>

#include "help.h"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

static const script_class *const classes[] = {
    &swarm_class, &grid_class, &tiles_class, &walls_class,    &terrain_class,  &field_class,
    &mesh_class,  &fog_class,  &crowd_class, &crowd_2d_class, &crowd_3d_class,
};
enum { CLASS_COUNT = sizeof classes / sizeof(const script_class *) };

static function_finder find_function;

static void load_help(void)
{
    void (*load)(const char *xml) =
        (void (*)(const char *))find_function("editor_help_load_xml_from_utf8_chars");
    for (size_t i = 0; load && i < CLASS_COUNT; i++) {
        char *xml = help_page(classes[i]);
        if (xml)
            load(xml);
        free(xml);
    }
}

static void start(void *userdata, int32_t level)
{
    (void)userdata;
    if (level == LEVEL_SCENE)
        for (size_t i = 0; i < CLASS_COUNT; i++)
            register_class(classes[i]);
    if (level == LEVEL_EDITOR)
        load_help();
}

static void stop(void *userdata, int32_t level)
{
    (void)userdata;
    if (level == LEVEL_SCENE)
        for (size_t i = CLASS_COUNT; i-- > 0;)
            unregister_class(classes[i]);
}

EXPORTED bool swarmtick_godot_init(function_finder find, void *library, initialization *out);

bool swarmtick_godot_init(function_finder find, void *library, initialization *out)
{
    find_function = find;
    *out = (initialization){.least_level = LEVEL_SCENE, .start = start, .stop = stop};
    return find_engine_functions(find, library);
}
