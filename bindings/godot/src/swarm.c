/* Swarm: the generated kernels, and the few calls that have another form. */
#include "classes.h"
#include "kernels.h"
#include "operands.h"
#include "results.h"

static void self_test(call *c)
{
    bool passes = swt_self_test() == SWT_OK;
    give(c, "passes", wrapped(BOOL, &passes));
}

static void version(call *c)
{
    give(c, "version", int_variant(swt_version()));
}

static void backend(call *c)
{
    give(c, "backend", string_variant(swt_backend()));
}

static void take_error(call *c)
{
    give(c, "error", take_failure());
}

static int64_t signed_index(uint32_t index)
{
    return index == SWT_NONE ? -1 : (int64_t)index;
}

static void nearest(call *c)
{
    swt_vec_in from = vectors_of(c, argument(c, 0));
    swt_vec_in to = vectors_of(c, argument(c, 1));
    const uint64_t *among = optional_mask(c, argument(c, 2));
    swt_found found;
    if (c->has_failed || !check(c, swt_nearest(&found, from, to, among, agent_count(c))))
        return;
    give(c, "index", int_variant(signed_index(found.index)));
    give(c, "distance", float_variant(found.distance));
}

static void mask_to_indices(call *c)
{
    const uint64_t *mask = mask_of(c, argument(c, 0));
    size_t passed;
    if (c->has_failed || !check(c, swt_mask_count(&passed, mask, c->count)))
        return;
    swt_hits hits = swt_index_hits(new_array(c, "indices", PACKED_INTS, passed), passed);
    if (!c->has_failed)
        check(c, swt_mask_to_indices(&hits, mask, c->count));
}

static void indices_to_mask(call *c)
{
    size_t count;
    const uint32_t *indices = array_of(c, argument(c, 0), PACKED_INTS, &count);
    c->count = whole_number_of(c, argument(c, 1), LONGEST_ARRAY);
    swt_hits *hits = new_mask(c, "mask");
    if (!c->has_failed)
        check(c, swt_indices_to_mask(hits->mask, c->count, indices, count));
}

/* Some calls have two counts. This ends the first. */
static size_t take_count(call *c)
{
    size_t count = agent_count(c);
    c->count = COUNT_UNKNOWN;
    return count;
}

/* A plain value has no end. */
static size_t take_source_count(call *c)
{
    return c->count == COUNT_UNKNOWN ? SWT_MAX_COUNT : take_count(c);
}

/* A mask for each of `observer_count` observers of the call's agents. NULL on failure. */
static swt_hits *new_masks(call *c, size_t observer_count)
{
    size_t words = SWT_MASK_WORDS(agent_count(c));
    if (words > LONGEST_ARRAY / (observer_count + 1))
        fail(c, "There are too many observers for so many agents.");
    uint64_t *masks = scratch(c, observer_count * words * sizeof *masks);
    swt_hits *hits = scratch(c, observer_count * sizeof *hits);
    for (size_t i = 0; hits && i < observer_count; i++)
        hits[i] = swt_mask_hits(masks + i * words);
    return hits;
}

static void give_lists(call *c, const swt_hits *hits, size_t observer_count)
{
    uint32_t *starts = new_array(c, "starts", PACKED_INTS, observer_count);
    uint32_t *lengths = new_array(c, "lengths", PACKED_INTS, observer_count);
    size_t total = 0;
    for (size_t i = 0; starts && lengths && i < observer_count; i++) {
        starts[i] = (uint32_t)total;
        lengths[i] = (uint32_t)hits[i].count;
        total += hits[i].count;
    }
    uint32_t *indices = new_array(c, "indices", PACKED_INTS, total);
    for (size_t i = 0; indices && i < observer_count; i++) {
        swt_hits listed = swt_index_hits(indices, hits[i].count);
        check(c, swt_mask_to_indices(&listed, hits[i].mask, c->count));
        indices += hits[i].count;
    }
}

static void within_ranges(call *c)
{
    swt_vec_in from = vectors_of(c, argument(c, 0));
    swt_in range = floats_of(c, argument(c, 2));
    size_t observer_count = take_count(c);
    swt_vec_in to = vectors_of(c, argument(c, 1));
    swt_hits *hits = new_masks(c, observer_count);
    if (hits && check(c, swt_within_ranges(hits, from, to, range, observer_count, c->count)))
        give_lists(c, hits, observer_count);
}

static void in_cones(call *c)
{
    swt_vec_in eye = vectors_of(c, argument(c, 0));
    swt_vec_in facing = vectors_of(c, argument(c, 1));
    swt_in range = floats_of(c, argument(c, 3));
    swt_in half_angle = floats_of(c, argument(c, 4));
    size_t observer_count = take_count(c);
    swt_vec_in target = vectors_of(c, argument(c, 2));
    swt_hits *hits = new_masks(c, observer_count);
    if (hits && check(c, swt_in_cones(hits, eye, facing, target, range, half_angle, observer_count,
                                      c->count)))
        give_lists(c, hits, observer_count);
}

static void gather(call *c)
{
    swt_in source = floats_of(c, argument(c, 0));
    size_t source_count = take_source_count(c);
    const uint32_t *indices = indices_of(c, argument(c, 1));
    swt_out out = new_floats(c, "out");
    if (!c->has_failed)
        check(c, swt_gather(out, source, source_count, indices, c->count));
}

static void gather_vec(call *c)
{
    swt_vec_in source = vectors_of(c, argument(c, 0));
    size_t source_count = take_source_count(c);
    const uint32_t *indices = indices_of(c, argument(c, 1));
    swt_vec_out out = new_vectors(c, "out");
    if (!c->has_failed)
        check(c, swt_gather_vec(out, source, source_count, indices, c->count));
}

static void refuse_overlap(call *c, swt_out target, swt_in values)
{
    if (target.data && target.data == values.data)
        fail(c, "`values` is the same array as `target`.");
}

static void scatter_by(call *c,
                       swt_status (*write)(swt_out, size_t, swt_in, const uint32_t *, size_t))
{
    swt_out target = floats_to_update(c, argument(c, 0));
    size_t target_count = take_count(c);
    swt_in values = floats_of(c, argument(c, 1));
    const uint32_t *indices = indices_of(c, argument(c, 2));
    refuse_overlap(c, target, values);
    if (!c->has_failed)
        check(c, write(target, target_count, values, indices, c->count));
}

static void scatter(call *c)
{
    scatter_by(c, swt_scatter);
}

static void scatter_add(call *c)
{
    scatter_by(c, swt_scatter_add);
}

static void scatter_vec(call *c)
{
    swt_vec_out target = vectors_to_update(c, argument(c, 0));
    size_t target_count = take_count(c);
    swt_vec_in values = vectors_of(c, argument(c, 1));
    const uint32_t *indices = indices_of(c, argument(c, 2));
    refuse_overlap(c, target.x, values.x);
    if (!c->has_failed)
        check(c, swt_scatter_vec(target, target_count, values, indices, c->count));
}

static const method methods[] = {
    {"self_test", self_test, BOOL, {{0}}, "Whether this build gives the promised bits."},
    {"version", version, INT, {{0}}, "The library's version: 20000 for 2.0.0."},
    {"backend", backend, STRING, {{0}}, "The instruction set in use, such as `avx2`."},
    {"take_error",
     take_error,
     STRING,
     {{0}},
     "The last error of any swarmtick call on this thread, which is then forgotten. Empty if there "
     "was none."},
    {"nearest",
     nearest,
     DICTIONARY,
     {ANY("from"), ANY("to"), OR_NULL("among")},
     HELP_NEAREST "\nReturns `index`, which is -1 for none, and `distance`."},
    {"within_ranges",
     within_ranges,
     DICTIONARY,
     {ANY("from"), ANY("to"), ANY("range")},
     "[method within_range] for several observers of one crowd. `to` has an element for each "
     "agent, and the rest have one for each observer. Those that an observer passes are the "
     "`lengths` entries of `indices` from its place in `starts`."},
    {"in_cones",
     in_cones,
     DICTIONARY,
     {ANY("eye"), ANY("facing"), ANY("target"), ANY("range"), ANY("half_angle")},
     "[method in_cone] for several observers of the agents in `target`, as [method within_ranges] "
     "is."},
    {"mask_to_indices",
     mask_to_indices,
     PACKED_INTS,
     {TYPED("mask", PACKED_BYTES)},
     "The agents in `mask`, in ascending order."},
    {"indices_to_mask",
     indices_to_mask,
     PACKED_BYTES,
     {TYPED("indices", PACKED_INTS), TYPED("agent_count", INT)},
     "A mask that holds the agents in `indices`. It skips -1."},
    {"gather",
     gather,
     PACKED_FLOATS,
     {ANY("source"), TYPED("indices", PACKED_INTS)},
     "The element of `source` at each index, or 0 for -1."},
    IN_2D_AND_3D("gather_vec", gather_vec, "[method gather] for vectors.", ANY("source"),
                 TYPED("indices", PACKED_INTS)),
    {"scatter",
     scatter,
     ERROR_CODE,
     {ANY("target"), ANY("values"), TYPED("indices", PACKED_INTS)},
     "Writes each value to `target` at its index. It skips -1, and of equal indices the last "
     "wins."},
    {"scatter_vec",
     scatter_vec,
     ERROR_CODE,
     {ANY("target"), ANY("values"), TYPED("indices", PACKED_INTS)},
     "[method scatter] for vectors."},
    {"scatter_add",
     scatter_add,
     ERROR_CODE,
     {ANY("target"), ANY("values"), TYPED("indices", PACKED_INTS)},
     "Adds each value to `target` at its index. It skips -1, and equal indices add up."},
    {0},
};

const script_class swarm_class = {
    .name = "Swarm",
    .parent = "Object",
    .brief = "Steers, turns and senses for all agents in one call.",
    .help = "An input is a packed array with an element for each agent, or a plain value that "
            "stands for them all. State is updated in place, and other results are returned: in a "
            "[Dictionary] if there are several.\nA test that \"passes\" agents returns a mask: a "
            "[PackedByteArray] with 1 for those and 0 for the rest. FLT_MAX is the largest 32-bit "
            "float, 3.4e38.\nA call that fails reports an error, writes nothing, and returns an "
            "empty value or [constant @GlobalScope.ERR_INVALID_PARAMETER].",
    .methods = methods,
    .generated_methods = swarm_kernels,
};
