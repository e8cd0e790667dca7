/* swt-bench run: a fixed amount of work, for hyperfine to time. */
#include <inttypes.h>

#include "bench/harness/catalogue.h"
#include "bench/harness/command_line.h"

enum { MOST_AGENTS = 100000000, MOST_TICKS = 1000000000, MOST_THREADS = 256 };

int run_fixed_work(char **arguments)
{
    if (!*arguments)
        usage_error("run needs a case. `swt-bench cases` lists them.");
    const bench_case *c = case_named(*arguments++);

    scene_options options = {c->setup, c->run_count ? c->run_count : c->counts[0], 1, NULL};
    const char *implementation = swt_backend();
    size_t ticks = 100;
    for (const char *value; *arguments;) {
        if ((value = take_value(&arguments, "--backend")))
            implementation = value;
        else if ((value = take_value(&arguments, "--count")))
            options.count = whole_number("--count", value, 1, MOST_AGENTS);
        else if ((value = take_value(&arguments, "--ticks")))
            ticks = whole_number("--ticks", value, 0, MOST_TICKS);
        else if ((value = take_value(&arguments, "--threads")))
            options.threads = (int)whole_number("--threads", value, 1, MOST_THREADS);
        else if ((value = take_value(&arguments, "--map")))
            options.map = value;
        else if ((value = take_value(&arguments, "--mesh")))
            mesh_file = value;
        else
            usage_error("run has no flag '%s'.", *arguments);
    }
    if (options.threads > 1 && !c->work->takes_threads)
        usage_error("%s runs on one thread.", c->name);
    if (options.map && !c->takes_map)
        usage_error("%s takes no map.", c->name);
    if (mesh_file && !c->takes_mesh)
        usage_error("%s takes no mesh.", c->name);
    if (mesh_file)
        options.map = mesh_file;
    tick_function *tick = use_implementation(implementation, c);
    if (!tick)
        usage_error("cannot run %s on '%s'. %s `swt-bench backends` lists those that run here.",
                    c->name, implementation, swt_status_text(swt_use_backend(implementation)));

    pool memory = {0};
    void *state = c->work->create(&memory, &options);
    if (state) {
        for (size_t t = 0; t < ticks; t++)
            tick(state);
        printf("case=%s backend=%s count=%zu ticks=%zu threads=%d ", c->name, implementation,
               options.count, ticks, options.threads);
        if (c->work->report)
            c->work->report(state, stdout);
        printf("hash=%016" PRIx64 "\n", c->work->hash(state));
    }
    pool_free(&memory);
    return state ? EXIT_SUCCESS : EXIT_FAILURE;
}
