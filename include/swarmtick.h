/* swarmtick: SIMD batch kernels for game AI. Start with swarmtick/core.h for the conventions. */
#ifndef SWARMTICK_H
#define SWARMTICK_H

#include "swarmtick/angle.h"
#include "swarmtick/core.h"
#include "swarmtick/crowd.h"
#include "swarmtick/double_views.h"
#include "swarmtick/fog.h"
#include "swarmtick/grid.h"
#include "swarmtick/hit.h"
#include "swarmtick/jobs.h"
#include "swarmtick/large_world.h"
#include "swarmtick/mesh.h"
#include "swarmtick/mesh_queries.h"
#include "swarmtick/motion.h"
#include "swarmtick/nav.h"
#include "swarmtick/path.h"
#include "swarmtick/quaternion.h"
#include "swarmtick/random.h"
#include "swarmtick/route.h"
#include "swarmtick/select.h"
#include "swarmtick/sense.h"
#include "swarmtick/steer.h"
#include "swarmtick/terrain.h"
#include "swarmtick/value.h"
#include "swarmtick/vector.h"
#include "swarmtick/views.h"
#include "swarmtick/waypoints.h"
#include "swarmtick/world.h"

#endif
