/* swt-bench with Google Benchmark's flags. The implementations of one case and count share their
   data and take turns, so that a noisy moment does not fall on one of them alone. */
#include <errno.h>
#include <math.h>
#include <regex.h>
#include <string.h>
#include <time.h>

#include "bench/harness/catalogue.h"
#include "bench/harness/command_line.h"
#include "bench/harness/report.h"

enum { MOST_IMPLEMENTATIONS = 24, MOST_ITERATIONS = 1000000000 };

typedef struct settings {
    regex_t filter;
    bool filter_excludes, only_list;
    size_t repetitions;
    size_t iterations; /* or 0, for as many as take `seconds` */
    double seconds;
    const char *out;
    report reports[2]; /* standard output and `out` */
} settings;

/* The chosen implementations of one case and count. */
typedef struct group {
    const bench_case *timed;
    size_t count, size;
    const char *implementations[MOST_IMPLEMENTATIONS];
    result results[MOST_IMPLEMENTATIONS];
} group;

static bool means_json(const char *format)
{
    if (strcmp(format, "json") != 0 && strcmp(format, "console") != 0)
        usage_error("the format must be console or json, not '%s'.", format);
    return strcmp(format, "json") == 0;
}

static void read_min_time(settings *s, const char *text)
{
    char *unit;
    double amount = strtod(text, &unit);
    if (strcmp(unit, "x") == 0 && amount >= 1 && amount <= MOST_ITERATIONS)
        s->iterations = (size_t)amount;
    else if (unit > text && (!*unit || strcmp(unit, "s") == 0) && amount >= 0 && amount <= 3600)
        s->seconds = amount;
    else
        usage_error("--benchmark_min_time must be seconds, as in 0.5s, or iterations, as in 100x, "
                    "not '%s'.",
                    text);
}

static void read_settings(settings *s, char **arguments)
{
    const char *filter = ".";
    for (const char *value; *arguments;) {
        if ((value = take_value(&arguments, "--benchmark_filter")))
            filter = !*value || strcmp(value, "all") == 0 ? "." : value;
        else if ((value = take_value(&arguments, "--benchmark_format")))
            s->reports[0].is_json = means_json(value);
        else if ((value = take_value(&arguments, "--benchmark_out_format")))
            s->reports[1].is_json = means_json(value);
        else if ((value = take_value(&arguments, "--benchmark_out")))
            s->out = value;
        else if ((value = take_value(&arguments, "--mesh")))
            mesh_file = value;
        else if ((value = take_value(&arguments, "--benchmark_repetitions")))
            s->repetitions = whole_number("--benchmark_repetitions", value, 1, MOST_REPETITIONS);
        else if ((value = take_value(&arguments, "--benchmark_min_time")))
            read_min_time(s, value);
        else if (!take_switch(&arguments, "--benchmark_list_tests", &s->only_list) &&
                 !take_switch(&arguments, "--benchmark_display_aggregates_only",
                              &s->reports[0].has_only_aggregates) &&
                 !take_switch(&arguments, "--benchmark_report_aggregates_only",
                              &s->reports[1].has_only_aggregates))
            usage_error("there is no flag or command '%s'.", *arguments);
    }
    s->reports[0].has_only_aggregates |= s->reports[1].has_only_aggregates;
    s->filter_excludes = *filter == '-';
    if (regcomp(&s->filter, filter + s->filter_excludes, REG_EXTENDED | REG_NOSUB) != 0)
        usage_error("'%s' is not a regular expression.", filter);
}

static double nanoseconds(clockid_t which)
{
    struct timespec now;
    clock_gettime(which, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static timing time_ticks(tick_function *tick, void *state, size_t iterations)
{
    double cpu = nanoseconds(CLOCK_PROCESS_CPUTIME_ID), real = nanoseconds(CLOCK_MONOTONIC);
    for (size_t i = 0; i < iterations; i++)
        tick(state);
    real = nanoseconds(CLOCK_MONOTONIC) - real;
    cpu = nanoseconds(CLOCK_PROCESS_CPUTIME_ID) - cpu;
    return (timing){fmax(real, 1) / (double)iterations, cpu / (double)iterations};
}

/* Also warms the caches, and touches every page. */
static size_t iterations_for(const settings *s, tick_function *tick, void *state)
{
    tick(state);
    if (s->iterations)
        return s->iterations;
    for (size_t trial = 1;; trial *= 4) {
        double each = time_ticks(tick, state, trial).real * 1e-9;
        if (each * (double)trial >= s->seconds / 8)
            return (size_t)fmin(s->seconds / each + 1, MOST_ITERATIONS);
    }
}

static void time_group(settings *s, group *g)
{
    pool memory = {0};
    void *state = create_state(&memory, g->timed, g->count);

    for (size_t turn = 0; turn < s->repetitions * g->size; turn++) {
        result *r = &g->results[turn % g->size];
        tick_function *tick = use_implementation(g->implementations[turn % g->size], g->timed);
        if (!r->timings) {
            r->timings = POOL_ARRAY(&memory, timing, s->repetitions);
            r->iterations = iterations_for(s, tick, state);
        }
        r->timings[r->repetitions++] = time_ticks(tick, state, r->iterations);
    }
    for (size_t i = 0; i < g->size; i++) {
        add_to_report(&s->reports[0], &g->results[i]);
        add_to_report(&s->reports[1], &g->results[i]);
    }
    pool_free(&memory);
}

static void choose_implementations(const settings *s, group *g)
{
    const char *name;
    for (size_t i = 0; i < MOST_IMPLEMENTATIONS && (name = implementation_at(i)); i++) {
        result *r = &g->results[g->size];
        r->count = g->count;
        snprintf(r->name, sizeof r->name, "%s/%s/%zu", g->timed->name, name, g->count);
        bool matches = regexec(&s->filter, r->name, 0, NULL, 0) == 0;
        if (matches != s->filter_excludes && use_implementation(name, g->timed))
            g->implementations[g->size++] = name;
    }
}

/* Times the groups that match, or else counts them and lists them if asked. */
static size_t for_each_group(settings *s, bool is_timing)
{
    size_t groups = 0;
    for (size_t c = 0; case_at(c); c++) {
        if (mesh_file && !case_at(c)->takes_mesh)
            continue;
        for (const size_t *count = case_at(c)->counts; *count; count++) {
            group g = {.timed = case_at(c), .count = *count};
            choose_implementations(s, &g);
            groups += g.size > 0;
            if (g.size > 0 && is_timing)
                time_group(s, &g);
            for (size_t i = 0; s->only_list && i < g.size; i++)
                puts(g.results[i].name);
        }
    }
    return groups;
}

static int time_groups(settings *s, const char *program)
{
    FILE *out = s->reports[1].to = s->out ? fopen(s->out, "w") : NULL;
    if (!s->out || out) {
        begin_report(&s->reports[0], program);
        begin_report(&s->reports[1], program);
        for_each_group(s, true);
        end_report(&s->reports[0]);
        end_report(&s->reports[1]);
        if (!out || (ferror(out) | fclose(out)) == 0)
            return EXIT_SUCCESS;
    }
    fprintf(stderr, "swt-bench: cannot write %s: %s\n", s->out, strerror(errno));
    return EXIT_FAILURE;
}

int time_benchmarks(const char *program, char **arguments)
{
    settings s = {.repetitions = 1, .seconds = 0.1, .reports = {{.to = stdout}, {.is_json = true}}};
    read_settings(&s, arguments);
    if (for_each_group(&s, false) == 0)
        usage_error("no benchmark matches the filter. --benchmark_list_tests lists them.");
    int status = s.only_list ? EXIT_SUCCESS : time_groups(&s, program);
    regfree(&s.filter);
    return status;
}
