#include <stdio.h>
#include <string.h>

#include "bench/harness/catalogue.h"
#include "bench/harness/command_line.h"

static const char usage[] =
    "swt-bench run CASE [--backend B] [--count N] [--ticks T] [--threads K] [--map FILE]\n"
    "          [--mesh FILE.obj]\n"
    "    Does a fixed amount of work, for hyperfine to time, and prints its hash.\n"
    "swt-bench [--benchmark_filter=REGEX] [--benchmark_format=console|json]\n"
    "          [--benchmark_repetitions=N] [--benchmark_min_time=SECONDS|ITERATIONSx]\n"
    "          [--benchmark_list_tests] [--benchmark_out=FILE]\n"
    "          [--benchmark_out_format=json|console] [--mesh FILE.obj]\n"
    "          [--benchmark_display_aggregates_only] [--benchmark_report_aggregates_only]\n"
    "    Times each CASE/IMPLEMENTATION/COUNT that matches, as Google Benchmark would.\n"
    "swt-bench check [CASE...] [--mesh FILE.obj]\n"
    "    Holds the peers' answers against ours.\n"
    "    Here and in timing, --mesh leaves out the cases that take no mesh.\n"
    "swt-bench cases | backends | peers\n"
    "    Lists them.\n"
    "swt-bench describe\n"
    "    Prints each case's counts, peers and place in the report, as a line of JSON.\n";

static void describe(const bench_case *c)
{
    printf("{\"name\": \"%s\", \"counts\": [", c->name);
    for (size_t i = 0; c->counts[i]; i++)
        printf("%s%zu", i ? ", " : "", c->counts[i]);
    printf("], \"peers\": [");
    for (size_t i = 0, said = 0; peer_at(i); i++)
        if (use_implementation(peer_at(i), c))
            printf("%s\"%s\"", said++ ? ", " : "", peer_at(i));
    printf("], \"race\": \"%s\", \"most_raced\": %zu, \"twin\": \"%s\", \"against_scalar\": %s}\n",
           c->race ? c->race->title : "", c->race ? c->race->most : 0, c->twin ? c->twin : "",
           c->against_scalar ? "true" : "false");
}

int main(int argc, char **argv)
{
    const char *command = argc > 1 ? argv[1] : "";
    if (strcmp(command, "run") == 0)
        return run_fixed_work(argv + 2);

    if (strcmp(command, "--help") == 0 || strcmp(command, "-h") == 0) {
        fputs(usage, stdout);
    } else if (strcmp(command, "cases") == 0 && argc == 2) {
        for (size_t i = 0; case_at(i); i++)
            puts(case_at(i)->name);
    } else if (strcmp(command, "describe") == 0 && argc == 2) {
        for (size_t i = 0; case_at(i); i++)
            describe(case_at(i));
    } else if (strcmp(command, "backends") == 0 && argc == 2) {
        for (size_t i = 0; swt_backend_at(i); i++)
            puts(swt_backend_at(i));
    } else if (strcmp(command, "peers") == 0 && argc == 2) {
        for (size_t i = 0; peer_at(i); i++)
            puts(peer_at(i));
    } else if (strcmp(command, "check") == 0) {
        return check_peers(argv + 2);
    } else {
        return time_benchmarks(argv[0], argv + 1);
    }
    return 0;
}
