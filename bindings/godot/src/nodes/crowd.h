/* What SwarmCrowd, SwarmCrowd2D and SwarmCrowd3D keep. The first never has a level. Each file in
   this folder gives them some methods. */
#ifndef GODOT_CROWD_H
#define GODOT_CROWD_H

#include "classes.h"
#include "level.h"
#include "nodes/who.h"

/* The properties that are no columns. */
typedef struct crowd_settings {
    variant level, mesh, texture, fog;
    uint32_t collision_mask, navigation_layers, level_margin, viewer_teams;
    bool auto_update, auto_step, auto_draw, turn_with_velocity, scale_with_radius;
} crowd_settings;

/* navigation.c */
typedef struct navigation {
    level ground;
    bool is_stale; /* the scene must be read again */
    uint32_t fingerprint;
    size_t steps_to_look;
    float widest, widest_read; /* radius of any agent so far, and as of the last reading */
    swt_box reach;
    bool has_fitted_fog;

    swt_nav *nav;
    void *memory;
    size_t most_agents, most_queued;
} navigation;

typedef struct crowd {
    instance base;
    agents all;
    crowd_settings settings;
    navigation way;

    /* step.c */
    variant walls; /* a SwarmWalls, or null */
    void *scratch;
    size_t scratch_bytes;
    float last_dt;

    /* drawing.c */
    variant drawing; /* its internal MultiMeshInstance2D or 3D */
    bool has_new_look;
} crowd;

static inline agents *own_agents(const call *c)
{
    return &((crowd *)c->self)->all;
}

static inline bool has_level(const crowd *self)
{
    return godot.type_of(&self->settings.level) != NIL;
}

static inline bool steps_itself(const crowd *self)
{
    return has_level(self) && self->settings.auto_step;
}

/* Whether the library takes its vectors as 2D. */
static inline bool is_flat(const crowd *self)
{
    return !self->way.ground.is_3d;
}

#endif
