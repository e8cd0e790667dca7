#include "mesh/surface/tree.h"

bool swt_find_next_leaf(tree_search *s, float best)
{
    static leaf_finder *const bodies[] = ON_EVERY_BACKEND(find_next_leaf);
    return bodies[current_backend()](s, best);
}
