/* What swt-bench can time, and with what. Each `_at` gives NULL past the end. */
#ifndef BENCH_CATALOGUE_H
#define BENCH_CATALOGUE_H

#include "bench/cases/case.h"

const bench_case *case_at(size_t i);
const bench_case *case_named(const char *name); /* exits with a message if there is none */

const char *peer_at(size_t i);
const char *implementation_at(size_t i); /* back ends, best first, then peers */

/* NULL if the case has none of that name. */
const own_peer *own_peer_named(const char *name, const bench_case *c);

/* Makes the implementation the one in use, and returns its tick. NULL if it lacks the case. */
tick_function *use_implementation(const char *name, const bench_case *c);

/* From --mesh, or NULL. With one, only the cases that take a mesh may be run. */
extern const char *mesh_file;

/* The case's state on one thread, as it is before the first tick. */
void *create_state(pool *memory, const bench_case *c, size_t count);

#endif
