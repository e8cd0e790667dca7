/* A nav's memory. It is this struct and then its parts, which it finds by their offsets. */
#ifndef SWT_NAV_H
#define SWT_NAV_H

#include "base/arena.h"
#include "routes/areas/search.h"
#include "swarmtick/nav.h"

enum { MOST_SIZES = 64 };

/* The level as all agents see it whose radii are above `least` and at most `radius`. */
typedef struct size_class {
    float least, radius;
    uint32_t layers;
    uint32_t name;  /* no other has had it. 0 if this is unused */
    size_t terrain; /* its offset */
} size_class;

/* level.h and sizes.c */
typedef struct nav_level {
    bool is_mesh, has_z;
    uint32_t axis[3]; /* which of the caller's are x, y and the height */
    float grain;      /* the length of its finest detail */
    float headroom;   /* points that are further apart in height than this may be on other floors */
    float least_cost;

    size_class sizes[MOST_SIZES];
    uint32_t size_count, last_size_name;
    bool shares_sizes;    /* since there was no room for one more */
    uint32_t shared_from; /* the step at which that was last found */
    size_t size_memory, size_bytes;

    bool has_changed;
    uint8_t version; /* counts the steps before which it changed */

    /* Of tiles. */
    swt_tile_map map; /* with no pointers */
    uint32_t layers_of[256];
    float cost_of[256];
    bool is_known[256]; /* the values that the tables above cover */
    bool has_costs;
    size_t tiles, walls, terrain_bytes;

    /* Of a mesh. */
    size_t mesh, mesh_bytes, spare_numbers;
    uint32_t most_links;
} nav_level;

/* A mesh has detail of every size, so there an agent's own size is the measure. */
INLINE float grain_for(const nav_level *level, float radius)
{
    return level->is_mesh ? larger(2.5f * radius, level->grain / 4) : level->grain;
}

/* plans.c */
typedef struct plan_store {
    size_t ring, directory;
    uint32_t capacity, directory_mask;
    uint32_t lap, head;     /* this lap's plans lie before `head` */
    uint32_t tail, lap_end; /* and what is left of the last lap's lies between these */
} plan_store;

/* What a plan is for. */
typedef struct plan_purpose {
    uint32_t key;      /* all that a waiting agent asks for */
    uint32_t goal_key; /* its size, region and goal alone */
    uint32_t size_name;
    uint32_t is_stale;    /* the level has changed in a way that may matter */
    uint32_t falls_short; /* the goal is in no area that those agents can reach */
} plan_purpose;

/* planner.c */
typedef struct planner {
    enum { AT_REST, SEARCHING, WRITING } stage;
    area_search search;
    plan_purpose purpose;
    uint32_t size, handle;
    uint32_t next_agent; /* where the turn starts, of those who wait */
    uint32_t node_capacity;
    size_t nodes, keys, node_of;
} planner;

/* records.c */
typedef struct record_pool {
    size_t records;
    uint32_t capacity, index_mask, used; /* those from `used` on have never been touched */
    uint32_t first_free;
    uint32_t most_queued, queued, others; /* in use, or not yet found to be unused */
    uint32_t taken;                       /* since the last collection */
} record_pool;

struct swt_nav {
    size_t most_agents, planning_work;
    uint32_t step;
    uint32_t fresh_orders; /* agents given one since the last step */
    nav_level level;
    plan_store plans;
    planner planner;
    record_pool pool;
    size_t scratch, scratch_bytes; /* which holds nothing between calls */
};

INLINE void *nav_part(const swt_nav *nav, size_t offset)
{
    return (char *)(uintptr_t)nav + offset; /* NOLINT(performance-no-int-to-ptr): drops a const */
}

#endif
