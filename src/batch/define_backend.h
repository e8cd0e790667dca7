/* Gathers a back end's functions into its table. Included once by each back end, after it has
   defined the functions that move data. */

#include "batch/hits.h"
#include "grid/search.h"

#define DECLARE_BODY(name, ...) kernel_body OF_BACKEND(name);
ALL_KERNELS(DECLARE_BODY)

#define LIST_BODY(name, ...) OF_BACKEND(name),
#define LIST_QUERY(name) OF_BACKEND(grid_##name),
#define QUOTED(name) QUOTED_(name)
#define QUOTED_(name) #name

const backend OF_BACKEND(backend) = {
    .name = QUOTED(BACKEND),
    .width = WIDTH == 1 ? 1 : 2 * WIDTH,
    .bodies = {ALL_KERNELS(LIST_BODY)},
    .queries = {ALL_QUERIES(LIST_QUERY)},
    .locate = OF_BACKEND(locate),
    .fill = fill,
    .collect = collect,
    .spread = spread,
    .all_in_range = all_in_range,
    .find_least = find_least,
};
