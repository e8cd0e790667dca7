// `nearest_visible` on nanoflann's k-d tree. With RADIUS_SEARCH it is done the usual way: list
// everyone in range, then test the cone. Without, it is done the fastest way that we know.
#include <cfloat>
#include <cmath>
#include <vector>

#include <nanoflann.hpp>

#include "bench/peers/peer.h"

namespace
{
struct Point {
    float at[2];
};

struct Crowd {
    std::vector<Point> points;

    size_t kdtree_get_point_count() const
    {
        return points.size();
    }
    float kdtree_get_pt(size_t agent, size_t axis) const
    {
        return points[agent].at[axis];
    }
    template <class Box> bool kdtree_get_bbox(Box &) const
    {
        return false;
    }
};

using Metric = nanoflann::L2_Simple_Adaptor<float, Crowd>;
using Tree = nanoflann::KDTreeSingleIndexAdaptor<Metric, Crowd, 2>;
constexpr size_t leaf_size = 24;

// As a result set, it lets the tree skip whatever is further than the nearest seen so far.
struct NearestSeen {
    const Crowd &crowd;
    uint32_t observer;
    float facing_x, facing_y, edge;
    float least_squared;
    uint32_t nearest = UINT32_MAX;

    bool addPoint(float squared, uint32_t agent)
    {
        const float *eye = crowd.points[observer].at, *target = crowd.points[agent].at;
        float ahead = (target[0] - eye[0]) * facing_x + (target[1] - eye[1]) * facing_y;
        bool is_better = (agent != observer) & (squared < least_squared) &
                         (ahead * std::abs(ahead) >= edge * squared);
        nearest = is_better ? agent : nearest;
        least_squared = is_better ? squared : least_squared;
        return true;
    }
    float worstDist() const
    {
        return least_squared;
    }
    bool full() const
    {
        return true;
    }
};

void nearest_visible(uint32_t *nearest, float *distance, const float *x, const float *y,
                     const float *facing_x, const float *facing_y, float range, float half_angle,
                     int32_t count)
{
    static Crowd crowd;
    crowd.points.resize(static_cast<size_t>(count));
    for (size_t i = 0; i < crowd.points.size(); i++)
        crowd.points[i] = {{x[i], y[i]}};
    const Tree tree(2, crowd, nanoflann::KDTreeSingleIndexAdaptorParams(leaf_size));

    const float cosine = std::cos(half_angle), edge = cosine * std::abs(cosine);
    const nanoflann::SearchParams unsorted(0, 0, false);
    std::vector<std::pair<uint32_t, float>> in_range;

    // In the tree's own order, each search finds the last one's nodes in the cache.
    for (uint32_t i : tree.vAcc) {
        NearestSeen seen{crowd, i, facing_x[i], facing_y[i], edge, range * range};
        if (RADIUS_SEARCH) {
            tree.radiusSearch(crowd.points[i].at, range * range, in_range, unsorted);
            for (auto [agent, squared] : in_range)
                seen.addPoint(squared, agent);
        } else {
            tree.findNeighbors(seen, crowd.points[i].at, unsorted);
        }
        nearest[i] = seen.nearest;
        distance[i] = seen.nearest == UINT32_MAX ? FLT_MAX : std::sqrt(seen.least_squared);
    }
}
} // namespace

#define NONE(name) nullptr,
extern "C" const peer PEER = {LOOP_JOBS(NONE) nearest_visible};
