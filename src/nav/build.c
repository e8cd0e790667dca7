/* Lays out a nav, and builds or updates it. */
#include "base/float_mode.h"
#include "base/options.h"
#include "nav/order.h"
#include "nav/planner.h"
#include "nav/records.h"
#include "nav/step.h"

enum { USUAL_SIZES = 8, USUAL_QUEUED_FOR_EACH = 4, USUAL_QUEUED = 4096 };
/* These leave a record's handle some bits to count its uses. */
enum { MOST_AGENTS = 1 << 25, MOST_QUEUED = 1 << 28 };

static swt_status lay_out(swt_nav *nav, level_extent *extent, size_t *bytes, const swt_level *given)
{
    swt_level level = {0};
    swt_status status = given ? read_options(&level, sizeof level, given) : SWT_ERROR_NULL;
    require(&status, level.most_agents <= MOST_AGENTS && level.most_queued <= MOST_QUEUED,
            SWT_ERROR_COUNT);
    require(&status, level.most_sizes <= MOST_SIZES, SWT_ERROR_COUNT);
    if (status != SWT_OK)
        return status;

    memset(nav, 0, sizeof *nav); /* its padding too, which reaches the caller's memory */
    nav->most_agents = level.most_agents;
    nav->planning_work = level.planning_work < INT32_MAX ? level.planning_work : INT32_MAX;
    nav->level.size_count = level.most_sizes ? level.most_sizes : USUAL_SIZES;
    arena parts = open_arena(NULL);
    take_part(&parts, 1, sizeof *nav);
    nav->level.is_mesh = level.mesh != NULL;
    status = level_of(nav)->read(&nav->level, extent, &parts, &level);
    if (status != SWT_OK)
        return status;
    swt_lay_out_plans(&nav->plans, &parts, extent->most_areas, level.most_agents);
    swt_lay_out_planner(&nav->planner, &parts, *extent);
    swt_lay_out_records(&nav->pool, &parts,
                        level.most_queued
                            ? level.most_queued
                            : USUAL_QUEUED + USUAL_QUEUED_FOR_EACH * level.most_agents,
                        level.most_agents);
    const uint64_t for_step = swt_step_bytes(level.most_agents),
                   for_order = swt_order_bytes(level.most_agents),
                   scratch = for_step > for_order ? for_step : for_order;
    nav->scratch = take_part(&parts, scratch, 1);
    nav->scratch_bytes = (size_t)scratch;
    *bytes = bytes_used(&parts);
    return for_step == 0 ? SWT_ERROR_COUNT : *bytes == 0 ? SWT_ERROR_MAP_SIZE : SWT_OK;
}

size_t swt_nav_bytes(const swt_level *level)
{
    swt_nav header;
    level_extent extent;
    size_t bytes;
    return lay_out(&header, &extent, &bytes, level) == SWT_OK ? bytes : 0;
}

swt_status swt_nav_build(swt_nav **out, void *memory, size_t bytes, const swt_level *level)
{
    swt_nav header;
    level_extent extent;
    size_t needed = 0;
    swt_status status = lay_out(&header, &extent, &needed, level);
    require(&status, out && memory, SWT_ERROR_NULL);
    require(&status, bytes >= needed, SWT_ERROR_MEMORY);
    if (status != SWT_OK)
        return status;

    arena a = open_arena(memory);
    swt_nav *nav = take_array(&a, 1, sizeof *nav);
    memcpy(nav, &header, sizeof *nav);
    swt_clear_plans(nav);
    /* A search can take it as it is, but a checker of memory would report the reads. */
    memset(nav_part(nav, nav->planner.node_of), 0, (size_t)extent.area_numbers * sizeof(uint32_t));
    /* So that the first step does not wait for the system to map its pages. */
    memset(nav_part(nav, nav->scratch), 0, nav->scratch_bytes);
    const float_mode host = enter_default_mode();
    level_of(nav)->copy(nav, level);
    leave_default_mode(host);
    *out = nav;
    return SWT_OK;
}

static NOINLINE swt_status update(swt_nav *nav, const swt_level *level, const swt_box *area)
{
    box changed;
    const swt_status status = level_of(nav)->update(nav, level, area, &changed);
    if (status == SWT_OK && changed.low.x <= changed.high.x) {
        swt_note_change_to_plans(nav, changed);
        nav->level.has_changed = true;
    }
    return status;
}

swt_status swt_nav_update(swt_nav *nav, const swt_level *level, const swt_box *area)
{
    swt_level given = {0};
    swt_status status = nav && level ? read_options(&given, sizeof given, level) : SWT_ERROR_NULL;
    if (status != SWT_OK)
        return status;

    const float_mode host = enter_default_mode();
    status = update(nav, &given, area);
    leave_default_mode(host);
    return status;
}
