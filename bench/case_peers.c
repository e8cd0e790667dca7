#include "bench/case_peers.h"

#include <string.h>

#include "bench/hit_cases.h"
#include "bench/march_case.h"
#include "bench/path_cases.h"
#include "bench/peers/plain_grid.h"
#include "bench/pose_cases.h"
#include "bench/struct_cases.h"

/* Keep the rows of one peer together. */
static const case_peer listed[] = {
    {"within_range_structs", "plain", plain_within_range, struct_crowds_agree},
    {"in_cone_structs", "plain", plain_in_cone, struct_crowds_agree},
    {"rotate_toward_structs", "plain", plain_rotate_toward, struct_crowds_agree},
    {"smooth_structs", "plain", plain_smooth, struct_crowds_agree},
    {"add_scaled_structs", "plain", plain_add_scaled, struct_crowds_agree},
    {"chain_structs", "plain", plain_chain, struct_crowds_agree},
    {"look_along", "plain", plain_look_along, poses_agree},
    {"nearest_visible", "plain", plain_nearest_visible, crowd_answers_agree},
    {"grid_k_nearest", "plain", plain_k_nearest, crowd_answers_agree},
    {"grid_counts", "plain", plain_counts, crowd_answers_agree},
    {"grid_lists", "plain", plain_lists, crowd_lists_agree},
    {"grid_pairs", "plain", plain_pairs, crowd_pairs_agree},
    {"grid_pairs_discs", "plain", plain_pairs, crowd_pairs_agree},
    {"find_paths", "plain", plain_paths, paths_are_no_dearer},
    {"find_paths_unstraightened", "plain", plain_paths, path_costs_agree},
    {"find_paths_costs", "plain", plain_paths, paths_are_no_dearer},
    {"grid_flock", "plain", plain_flock, crowd_answers_agree},
    {"grid_sweep", "plain", plain_sweep, victims_agree},
    {"grid_touching", "plain", plain_touching, touches_agree},
    {"grid_sweep", "pairs", sweep_by_pairs, victims_agree},
    {"grid_touching", "pairs", touching_by_pairs, touches_agree},
#ifdef HAS_DETOUR
    {"crowd_step", "detour", detour_march, marches_get_as_far},
    {"crowd_step_contacts", "detour", detour_march, marches_get_as_far},
#endif
};
enum { LISTED = sizeof listed / sizeof *listed };

const case_peer *find_case_peer(const char *name, const bench_case *c)
{
    for (size_t i = 0; i < LISTED; i++)
        if (strcmp(listed[i].name, name) == 0 && strcmp(listed[i].case_name, c->name) == 0)
            return &listed[i];
    return NULL;
}

const char *case_peer_name_at(size_t i)
{
    for (size_t row = 0; row < LISTED; row++)
        if ((row == 0 || strcmp(listed[row].name, listed[row - 1].name) != 0) && i-- == 0)
            return listed[row].name;
    return NULL;
}
