// Detour and DetourCrowd. It gets one tile with its bounding volume tree, and a crowd gets its
// cheapest preset for avoidance.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <memory>
#include <vector>

#include <DetourCommon.h>
#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>

#include "bench/cases/meshes.h"

namespace
{

constexpr int most_sides = DT_VERTS_PER_POLYGON;
constexpr unsigned short none = 0xFFFF;

// Our points are on the mesh, so the box can be far smaller than is usual, which is faster.
constexpr float search_box[] = {0.01f, 1, 0.01f};

struct world {
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    dtCrowd crowd;
    std::vector<uint32_t> given_polygons; // of each of its own
    std::vector<dtPolyRef> starts, goals, corridor;
    std::vector<float> waypoints;
};

void require(bool holds, const char *what)
{
    if (!holds) {
        std::fprintf(stderr, "detour: %s\n", what);
        std::exit(EXIT_FAILURE);
    }
}

const float *vertex_at(const swt_polygons &given, size_t vertex)
{
    return given.vertices.x.data + 3 * vertex;
}

// Rows of corners and then of neighbours, wound as Recast winds them. A polygon with more sides
// than Detour takes becomes a fan of several.
std::vector<unsigned short> list_polygons(world &w, const swt_polygons &given)
{
    std::vector<unsigned short> rows;
    const uint32_t *next = given.corners;
    for (uint32_t p = 0; p < given.polygon_count; next += given.sides[p++]) {
        std::vector<unsigned short> corners(next, next + given.sides[p]);
        float area = 0;
        for (size_t i = 2; i < corners.size(); i++)
            area += dtTriArea2D(vertex_at(given, corners[0]), vertex_at(given, corners[i - 1]),
                                vertex_at(given, corners[i]));
        if (area < 0)
            std::reverse(corners.begin(), corners.end());
        for (size_t first = 1; first + 1 < corners.size(); first += most_sides - 2) {
            rows.push_back(corners[0]);
            for (size_t i = first; i < first + most_sides - 1; i++)
                rows.push_back(i < corners.size() ? corners[i] : none);
            rows.insert(rows.end(), most_sides, none);
            w.given_polygons.push_back(p);
        }
    }
    return rows;
}

void join_neighbours(std::vector<unsigned short> &rows)
{
    constexpr size_t row_size = 2 * most_sides;
    std::map<std::pair<unsigned short, unsigned short>, size_t> edges;
    for (size_t row = 0; row < rows.size(); row += row_size) {
        for (size_t at = row; at < row + most_sides && rows[at] != none; at++) {
            const bool is_last = at + 1 == row + most_sides || rows[at + 1] == none;
            const unsigned short from = rows[at], to = rows[is_last ? row : at + 1];
            edges[{from, to}] = at;
            if (const auto twin = edges.find({to, from}); twin != edges.end()) {
                rows[at + most_sides] = static_cast<unsigned short>(twin->second / row_size);
                rows[twin->second + most_sides] = static_cast<unsigned short>(row / row_size);
            }
        }
    }
}

// Its builder takes vertices on a grid. They go in on the finest, and the exact ones replace them.
void build_mesh(world &w, const swt_polygons &given)
{
    std::vector<unsigned short> rows = list_polygons(w, given);
    const size_t count = w.given_polygons.size();
    require(given.vertex_count < none && count < DT_EXT_LINK, "the mesh is too large for a tile");
    join_neighbours(rows);

    dtNavMeshCreateParams params{};
    dtVcopy(params.bmin, vertex_at(given, 0));
    dtVcopy(params.bmax, vertex_at(given, 0));
    for (size_t v = 0; v < given.vertex_count; v++) {
        dtVmin(params.bmin, vertex_at(given, v));
        dtVmax(params.bmax, vertex_at(given, v));
    }
    params.cs = params.ch = dtVdist(params.bmin, params.bmax) / 65000;
    std::vector<unsigned short> on_grid(3 * given.vertex_count);
    for (size_t i = 0; i < on_grid.size(); i++)
        on_grid[i] = static_cast<unsigned short>(
            (vertex_at(given, 0)[i] - params.bmin[i % 3]) / params.cs + 0.5f);
    const std::vector<unsigned short> walkable(count, 1);
    const std::vector<unsigned char> areas(count);
    params.verts = on_grid.data();
    params.vertCount = static_cast<int>(given.vertex_count);
    params.polys = rows.data();
    params.polyFlags = walkable.data();
    params.polyAreas = areas.data();
    params.polyCount = static_cast<int>(count);
    params.nvp = most_sides;
    params.walkableHeight = 2;
    params.walkableClimb = 1;
    params.buildBvTree = true;
    unsigned char *data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&params, &data, &size) &&
                dtStatusSucceed(w.mesh.init(data, size, DT_TILE_FREE_DATA)) &&
                dtStatusSucceed(w.query.init(&w.mesh, params.polyCount + 64)),
            "the mesh was refused");
    std::copy_n(vertex_at(given, 0), on_grid.size(), w.mesh.getTileAt(0, 0, 0)->verts);
}

std::unique_ptr<world> latest; // one case is under way at a time

// A case's first tick, which is never timed, makes its world.
template <typename Prepare> world &world_of(void *&kept, Prepare prepare)
{
    if (!kept) {
        latest = std::make_unique<world>();
        prepare(*latest);
        kept = latest.get();
    }
    require(kept == latest.get(), "two cases are under way");
    return *latest;
}

void start_crowd(world &w, size_t count)
{
    require(count <= MOST_DETOUR_AGENTS, "it takes at most 16,000 agents");
    require(w.crowd.init(static_cast<int>(count), MARCH_RADIUS, &w.mesh), "out of memory");
    dtObstacleAvoidanceParams cheapest = *w.crowd.getObstacleAvoidanceParams(0);
    cheapest.velBias = 0.5f;
    cheapest.adaptiveDivs = 5;
    cheapest.adaptiveRings = 2;
    cheapest.adaptiveDepth = 1;
    w.crowd.setObstacleAvoidanceParams(0, &cheapest);
}

void add_agent(world &w, const float *place, float range, bool avoids)
{
    dtCrowdAgentParams params{};
    params.radius = MARCH_RADIUS;
    params.height = 2;
    params.maxAcceleration = 1000;
    params.maxSpeed = MARCH_SPEED;
    params.collisionQueryRange = range;
    params.updateFlags = avoids ? DT_CROWD_OBSTACLE_AVOIDANCE : 0;
    const int index = w.crowd.addAgent(place, &params);
    require(index >= 0 && w.crowd.getAgent(index)->state == DT_CROWDAGENT_STATE_WALKING,
            "an agent is off the mesh");
}

// On one square, whose edges are beyond anyone's sight, as our case has no walls.
void start_march(world &w, const march &m)
{
    const float low = -50, high = m.side + 50;
    const float vertices[] = {low, 0, low, low, 0, high, high, 0, high, high, 0, low};
    const uint32_t corners[] = {0, 1, 2, 3};
    const uint8_t sides = 4;
    swt_polygons square{};
    square.vertices.x.data = vertices;
    square.vertex_count = 4;
    square.corners = corners;
    square.sides = &sides;
    square.polygon_count = 1;
    build_mesh(w, square);
    start_crowd(w, m.count);
    for (size_t i = 0; i < m.count; i++) {
        const float place[] = {m.x[i], 0, m.y[i]};
        add_agent(w, place, m.range, m.horizon > 0);
    }
}

struct point {
    float xyz[3];
    point(const xyz_columns &c, size_t i) : xyz{c.x[i], c.y[i], c.z[i]}
    {
    }
};

void store(const xyz_columns &c, size_t i, const float *xyz)
{
    c.x[i] = xyz[0];
    c.y[i] = xyz[1];
    c.z[i] = xyz[2];
}

dtPolyRef polygon_at(const world &w, const point &at)
{
    dtPolyRef found = 0;
    w.query.findNearestPoly(at.xyz, search_box, &w.filter, &found, nullptr);
    return found;
}

// A game keeps the polygons of its agents and their goals, so finding those is not timed.
world &world_of(mesh_case &c)
{
    return world_of(c.detour, [&](world &w) {
        build_mesh(w, c.polygons);
        for (size_t i = 0; i < c.count; i++) {
            w.starts.push_back(polygon_at(w, {c.from, i}));
            w.goals.push_back(polygon_at(w, {c.to, i}));
        }
        w.corridor.resize(w.given_polygons.size());
        w.waypoints.resize(3 * (w.corridor.size() + 2));
    });
}

} // namespace

void detour_march(void *state)
{
    march &m = *static_cast<march *>(state);
    dtCrowd &crowd = world_of(m.detour, [&](world &w) { start_march(w, m); }).crowd;

    turn_back_at_edges(&m);
    for (size_t i = 0; i < m.count; i++) {
        const float wish[] = {m.wish_x[i], 0, m.wish_y[i]};
        crowd.requestMoveVelocity(static_cast<int>(i), wish);
    }
    crowd.update(MARCH_SECONDS, nullptr);
    for (size_t i = 0; i < m.count; i++) {
        const dtCrowdAgent &agent = *crowd.getAgent(static_cast<int>(i));
        m.x[i] = agent.npos[0];
        m.y[i] = agent.npos[2];
        m.velocity_x[i] = agent.vel[0];
        m.velocity_y[i] = agent.vel[2];
    }
}

void detour_locate(void *state)
{
    mesh_case &c = *static_cast<mesh_case *>(state);
    const world &w = world_of(c);
    for (size_t i = 0; i < c.count; i++) {
        const dtPolyRef found = polygon_at(w, {c.from, i});
        c.found[i] = found ? w.given_polygons[w.mesh.decodePolyIdPoly(found)] : SWT_NONE;
    }
}

void detour_move(void *state)
{
    mesh_case &c = *static_cast<mesh_case *>(state);
    const world &w = world_of(c);
    for (size_t i = 0; i < c.count; i++) {
        constexpr int most_visited = 16;
        dtPolyRef visited[most_visited];
        int count = 0;
        point end(c.from, i);
        w.query.moveAlongSurface(w.starts[i], point(c.from, i).xyz, point(c.to, i).xyz, &w.filter,
                                 end.xyz, visited, &count, most_visited);
        c.found[i] = count ? visited[count - 1] : 0;
        w.query.getPolyHeight(c.found[i], end.xyz, &end.xyz[1]);
        store(c.end, i, end.xyz);
    }
}

void detour_find_paths(void *state)
{
    mesh_case &c = *static_cast<mesh_case *>(state);
    world &w = world_of(c);
    const int room = static_cast<int>(w.corridor.size());
    for (size_t i = 0; i < c.count; i++) {
        const point from(c.from, i), to(c.to, i);
        int polygons = 0, points = 0;
        const dtStatus status = w.query.findPath(w.starts[i], w.goals[i], from.xyz, to.xyz,
                                                 &w.filter, w.corridor.data(), &polygons, room);
        require(status == DT_SUCCESS, "it found no path. Are the mesh's seams welded?");
        w.query.findStraightPath(from.xyz, to.xyz, w.corridor.data(), polygons, w.waypoints.data(),
                                 nullptr, nullptr, &points, room + 2);
        c.lengths[i] = 0;
        for (size_t p = 1; p < static_cast<size_t>(points); p++)
            c.lengths[i] += dtVdist2D(&w.waypoints[3 * p - 3], &w.waypoints[3 * p]);
    }
}

void detour_stroll(void *state)
{
    mesh_case &c = *static_cast<mesh_case *>(state);
    dtCrowd &crowd = world_of(c.detour, [&](world &w) {
                         build_mesh(w, c.polygons);
                         start_crowd(w, c.count);
                         for (size_t i = 0; i < c.count; i++)
                             add_agent(w, point(c.from, i).xyz, STROLL_RANGE, true);
                     }).crowd;

    turn_some_strollers(&c);
    for (size_t i = 0; i < c.count; i++) {
        crowd.requestMoveVelocity(static_cast<int>(i), point(c.to, i).xyz);
        store(c.from, i, crowd.getAgent(static_cast<int>(i))->npos);
    }
    crowd.update(MARCH_SECONDS, nullptr);
    for (size_t i = 0; i < c.count; i++) {
        const dtCrowdAgent &agent = *crowd.getAgent(static_cast<int>(i));
        // Its own `vel` takes no account of contacts or edges, where ours is the way that was made.
        float way[3];
        dtVsub(way, agent.npos, point(c.from, i).xyz);
        dtVscale(way, way, 1 / MARCH_SECONDS);
        store(c.from, i, agent.npos);
        store(c.end, i, way);
    }
}
