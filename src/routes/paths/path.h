/* One path, in four steps: placing its ends, a search over cells, a trail of points through them,
 * and straightening. All are in cells. Each step reuses the memory that the one before has finished
 * with.
 */
#ifndef SWT_PATH_H
#define SWT_PATH_H

#include "base/arena.h"
#include "routes/terrain/terrain.h"

/* A leg and the trail that it replaces may cost the same, but for the rounding of their lengths. */
#define SAME_COST (1 + 0x1p-22)

typedef struct path_cell {
    int32_t x, y;
} path_cell;

typedef struct path_node {
    double cost; /* from the start */
    path_cell cell;
    uint32_t parent; /* the start is node 0, and its own parent */
    uint32_t place;  /* in the heap */
} path_node;

typedef struct trail_point {
    cell_point at;
    double cost; /* from the start */
} trail_point;

typedef union path_record {
    path_node node;
    trail_point trail;
} path_record;

typedef union path_entry {
    uint64_t key; /* of the open list */
    path_cell turn;
    float waypoint[2]; /* in the world */
} path_entry;

/* What a search over several costs knows of each cell. */
typedef struct cell_labels {
    uint64_t *costs; /* from the start, as the bits of doubles, which order as they do */
    uint32_t *parents;
    uint8_t *states;
    uint8_t *blocks; /* one for each LABEL_BLOCK states */
} cell_labels;

/* A bit for each of a cell's neighbours. */
typedef struct neighbourhood {
    uint8_t legal;  /* a step to it cuts no corner */
    uint8_t unlike; /* it is closed, or has another value */
} neighbourhood;

/* What such searches have learnt of the terrain. It serves all the paths of one call. */
typedef struct cell_notes {
    neighbourhood *neighbourhoods;
    uint8_t *kinds;
    bool *is_zeroed; /* for each LABEL_BLOCK kinds */
} cell_notes;

enum { LABEL_BLOCK = 256 };

/* Beside its cells' centres, a trail has its two ends. The open list has room for a batch more. */
enum { TRAIL_ENDS = 2, SPARE_ENTRIES = 264 };

/* Each array has an element for each cell. The records have TRAIL_ENDS more, and the entries and
   keys SPARE_ENTRIES more. A terrain needs only one kind of search, so the notes
   share the memory of `node_of`, and the labels and keys that of the records. */
typedef struct path_scratch {
    path_entry *entries;
    uint32_t *node_of;
    path_record *records;
    cell_labels labels;
    uint64_t *near_keys;
    cell_notes notes;
    bool has_notes;
} path_scratch;

/* A start or a goal. The agent can go straight from each of its points to the next. */
typedef struct path_end {
    cell_point stand; /* the given point, or the nearest at which the agent fits */
    cell_point clear; /* in `cell`, and keeps the margin from closed cells */
    path_cell cell;
    bool is_given; /* whether `stand` is the given point, but for the agent's skin */
    bool
        is_joined; /* if not, `stand` is in a pocket that leads to no cell, and the rest is unset */
} path_end;

typedef struct found_path {
    uint32_t length; /* its waypoints are the scratch's first entries */
    float cost;
    uint8_t outcome;
} found_path;

INLINE size_t count_label_blocks(const swt_terrain *t)
{
    return (size_t)t->width * t->height / LABEL_BLOCK + 1;
}

INLINE bool has_even_costs(const swt_terrain *t)
{
    return t->least_cost == t->greatest_cost;
}

/* Even an agent with no radius keeps a little way off, so that no leg slips between two corners. */
INLINE double margin_of(const swt_terrain *t)
{
    return t->margin > 0x1p-10 ? t->margin : 0x1p-10;
}

INLINE cell_point centre_of(path_cell cell)
{
    return (cell_point){cell.x + 0.5, cell.y + 0.5};
}

INLINE bool is_same_point(cell_point a, cell_point b)
{
    return a.x == b.x && a.y == b.y;
}

path_scratch swt_lay_out_path_scratch(arena *memory, const swt_terrain *t);

/* `from` and `to` are in the world. */
found_path swt_plan_path(const swt_terrain *t, path_scratch *scratch, const float from[2],
                         const float to[2], bool straightens);

/* Places an end in `region`, which may be NO_REGION for any. Only then may it be left unjoined.
   Returns false if there is no place for it. */
bool swt_place_end(path_end *end, const swt_terrain *t, cell_point given, uint32_t region);

/* Moves a placed start to the end of a fence, if it may be on either side of one. */
void swt_leave_fence(path_end *start, const swt_terrain *t, cell_point given, cell_point goal);

/* Whether two points at which the agent fits are near, and it fits all the way between them. This
   judges it as round, where is_leg_clear judges the square round it. */
bool swt_can_hop(const swt_terrain *t, cell_point from, cell_point to);

/* In place, keeping its ends. Returns how many points are left. */
uint32_t swt_straighten_trail(const swt_terrain *t, path_record *points, uint32_t count);

/* Whether a leg between points on the map keeps a margin from closed cells, along both axes. */
bool swt_is_leg_clear_by(const swt_terrain *t, cell_point from, cell_point to, double margin);

INLINE bool is_leg_clear(const swt_terrain *t, cell_point from, cell_point to)
{
    return swt_is_leg_clear_by(t, from, to, margin_of(t));
}

/* Of a leg through open cells. */
double swt_cost_of_leg(const swt_terrain *t, cell_point from, cell_point to);

double swt_length_of_leg(cell_point from, cell_point to);

#endif
