/* A crowd's agents in native memory. There is a column for each member of swt_crowd, some for the
 * node, and any of the user's own. The members' names and table are generated, in options.h and
 * options.c.
 *
 * Ids only go up and agents keep their order, so a binary search finds an id's row. An agent that
 * is removed keeps its row until close_ranks, so that many deaths in a tick cost one pass.
 */
#ifndef GODOT_AGENTS_H
#define GODOT_AGENTS_H

#include "options.h"

enum {
    FACING = CROWD_COLUMNS,
    TINT,
    CUSTOM_DATA,
    TEAMS,
    SIGHT_RANGE,
    /* Scripts cannot name these. */
    IDS,
    ORDERS,
    POSITION_BEFORE, /* the last step */
    BUILT_IN_COLUMNS,
};

/* Its type in C. The last two have one value for the whole crowd. */
typedef enum member_type {
    AS_IN,
    AS_VEC_IN,
    AS_OUT,
    AS_VEC_OUT,
    AS_BITS,
    AS_FLOAT,
    AS_UINT32_T,
} member_type;

typedef struct crowd_member {
    const char *name;
    member_type type;
    size_t offset; /* in swt_crowd */
} crowd_member;

/* In the order of the columns. */
extern const crowd_member crowd_members[CROWD_COLUMNS];

enum { LONGEST_NAME = 63, MOST_WORDS = 4 };

/* One agent's value in a column that scripts can name. */
typedef union cell {
    float numbers[MOST_WORDS];
    uint32_t bits;
} cell;

typedef struct column {
    char name[LONGEST_NAME + 1];
    variant_type type; /* FLOAT, INT, VECTOR2, VECTOR3 or COLOR; NIL for ORDERS */
    size_t width;      /* in bytes */
    char *rows;
    /* What a new agent gets. Until the column `varies`, every agent has that, and the library is
       given the one value. */
    cell initial;
    bool varies, was_set;
} column;

typedef struct agents {
    column *columns;
    size_t column_count;
    size_t count, capacity; /* of rows */
    size_t removed;         /* of those rows */
    uint32_t last_id;
    bool is_3d;
} agents;

/* The three that give a bool give false, and change nothing, if there is no room. */
bool start_agents(agents *all, bool is_3d);
void free_agents(agents *all);

size_t width_of(variant_type type);
bool add_column(agents *all, const char *name, variant_type type, cell initial);
/* NULL if there is none. */
column *column_named(const agents *all, const char *name);
/* Gives every agent that value, and each that is added later. */
void share(agents *all, column *of, cell value);

/* They have the initial values and new ids, and come after the last. */
bool add_agents(agents *all, size_t more);
void remove_agent(agents *all, size_t row);
void close_ranks(agents *all);
/* SWT_NONE if no agent has that id now. It looks at the row `hint` first. */
uint32_t row_of(const agents *all, int64_t id, size_t hint);

/* All but its level and its results. With `is_flat`, 3D vectors are given as x and z. */
swt_crowd describe_agents(const agents *all, bool is_flat);
swt_vec_out vectors_in(const agents *all, int name, bool is_flat);

static inline void *cell_at(const agents *all, int name, size_t row)
{
    return all->columns[name].rows + row * all->columns[name].width;
}

static inline float *floats_at(const agents *all, int name, size_t row)
{
    return cell_at(all, name, row);
}

static inline uint32_t word_at(const agents *all, int name, size_t row)
{
    return *(const uint32_t *)cell_at(all, name, row);
}

/* In any set of teams, 0 is all of them. */
static inline bool is_in_teams(const agents *all, size_t row, uint32_t teams)
{
    const uint32_t own = word_at(all, TEAMS, row);
    return !own || !teams || (own & teams);
}

/* The axis of a vector that is the ground plane's second. */
static inline size_t depth_axis(const agents *all)
{
    return all->is_3d ? 2 : 1;
}

#endif
