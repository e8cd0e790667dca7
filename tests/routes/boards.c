#include "tests/routes/boards.h"

static float cost_at(const board *b, double x, double y)
{
    return x >= 0 && y >= 0 && x < BOARD && y < BOARD ? b->cost[(int)y * BOARD + (int)x] : 0;
}

point open_point(const board *b, rng *r)
{
    for (;;) {
        const point p = {random_between(r, 0, BOARD), random_between(r, 0, BOARD), 0};
        if (cost_at(b, p.x, p.y) > 0)
            return p;
    }
}

void make_board(board *b, uint64_t seed)
{
    rng r = {seed};
    float *vertices = NEW_ARRAY(float, (size_t)8 * SQUARES), *costs = NEW_ARRAY(float, SQUARES);
    uint32_t *corners = NEW_ARRAY(uint32_t, (size_t)4 * SQUARES),
             *layers = NEW_ARRAY(uint32_t, SQUARES);
    uint8_t *sides = NEW_ARRAY(uint8_t, SQUARES);
    uint32_t count = 0;
    for (unsigned i = 0; i < SQUARES; i++) {
        const bool is_wall = one_in(&r, 3 + seed % 7);
        const float cost = seed & 1 && one_in(&r, 3) ? (float)(2 + random_below(&r, 4)) : 1;
        b->cost[i] = is_wall ? 0 : cost;
        if (is_wall && one_in(&r, 2))
            continue;
        for (uint32_t k = 0; k < 4; k++) {
            corners[4 * count + k] = 4 * count + k;
            vertices[8 * count + 2 * k] = (float)(i % BOARD + (k == 1 || k == 2));
            const size_t row = i / BOARD + k / 2;
            vertices[8 * count + 2 * k + 1] = (float)row;
        }
        costs[count] = cost;
        layers[count] = is_wall;
        sides[count++] = 4;
    }
    b->link_count = seed & 2 ? BOARD_LINKS : 0;
    for (size_t i = 0; i < b->link_count; i++) {
        const point from = open_point(b, &r), to = open_point(b, &r);
        b->links[i] = (swt_link){
            from.x,        from.y, 0, to.x, to.y, 0, one_in(&r, 2), random_between(&r, 0.5f, 12),
            one_in(&r, 5), 0};
    }
    const swt_polygons polygons = {.size = sizeof polygons,
                                   .vertices = swt_packed_xy(vertices),
                                   .vertex_count = 4 * (size_t)count,
                                   .corners = corners,
                                   .corner_count = 4 * (size_t)count,
                                   .sides = sides,
                                   .polygon_count = count,
                                   .costs = costs,
                                   .layers = layers,
                                   .links = b->links,
                                   .link_count = b->link_count};
    b->mesh = build_mesh(&test_memory, &polygons, NULL);
}

enum { SIDE_NODES = BOARD_NODES - 2 * BOARD_LINKS };

/* No point is quite on a corner, where squares may only touch. */
static point place_of_node(const board *b, unsigned node)
{
    if (node >= SIDE_NODES) {
        const swt_link *link = &b->links[(node - SIDE_NODES) / 2];
        return node % 2 ? (point){link->to_x, link->to_y, 0}
                        : (point){link->from_x, link->from_y, 0};
    }
    const unsigned side = node / POINTS_ON_SIDE, line = side / 2 / BOARD;
    const float along = (float)(side / 2 % BOARD) + 1e-4f +
                        0.9998f * (float)(node % POINTS_ON_SIDE) / (POINTS_ON_SIDE - 1);
    return side % 2 ? (point){(float)line, along, 0} : (point){along, (float)line, 0};
}

/* Lists the nodes of the square that holds (x, y). */
static unsigned nodes_of_square(unsigned *nodes, const board *b, double x, double y)
{
    const unsigned i = (unsigned)x, j = (unsigned)y;
    const unsigned sides[4] = {2 * (j * BOARD + i), 2 * ((j + 1) * BOARD + i),
                               2 * (i * BOARD + j) + 1, 2 * ((i + 1) * BOARD + j) + 1};
    unsigned count = 0;
    for (; count < 4 * POINTS_ON_SIDE; count++)
        nodes[count] = sides[count / POINTS_ON_SIDE] * POINTS_ON_SIDE + count % POINTS_ON_SIDE;
    for (unsigned node = SIDE_NODES; node < SIDE_NODES + 2 * b->link_count; node++)
        if ((unsigned)place_of_node(b, node).x == i && (unsigned)place_of_node(b, node).y == j)
            nodes[count++] = node;
    return count;
}

static double distance(point a, point b)
{
    return sqrt((double)(a.x - b.x) * (a.x - b.x) + (double)(a.y - b.y) * (a.y - b.y));
}

typedef struct backlog {
    unsigned nodes[BOARD_NODES], first, count;
    bool has[BOARD_NODES];
} backlog;

static void offer(board *b, backlog *waiting, unsigned node, double cost)
{
    if (cost >= b->to_goal[node] - 1e-9)
        return;
    b->to_goal[node] = cost;
    if (!waiting->has[node])
        waiting->nodes[(waiting->first + waiting->count++) % BOARD_NODES] = node;
    waiting->has[node] = true;
}

static void offer_square(board *b, backlog *waiting, point from, double cost, double x, double y)
{
    unsigned nodes[4 * POINTS_ON_SIDE + 2 * BOARD_LINKS];
    const double unit = cost_at(b, x, y);
    for (unsigned i = unit > 0 ? nodes_of_square(nodes, b, x, y) : 0; i-- > 0;)
        offer(b, waiting, nodes[i], cost + unit * distance(from, place_of_node(b, nodes[i])));
}

void solve_board(board *b, point goal)
{
    backlog waiting = {0};
    b->goal = goal;
    for (unsigned node = 0; node < BOARD_NODES; node++)
        b->to_goal[node] = INFINITY;
    offer_square(b, &waiting, goal, 0, goal.x, goal.y);
    while (waiting.count > 0) {
        const unsigned node = waiting.nodes[waiting.first++ % BOARD_NODES];
        const point p = place_of_node(b, node);
        const double cost = b->to_goal[node];
        waiting.count--;
        waiting.has[node] = false;
        offer_square(b, &waiting, p, cost, p.x, p.y);
        const swt_link *link = node >= SIDE_NODES ? &b->links[(node - SIDE_NODES) / 2] : NULL;
        if (!link)
            offer_square(b, &waiting, p, cost, p.x - 1e-5, p.y - 1e-5);
        else if (!link->layers && (node % 2 || !link->one_way))
            offer(b, &waiting, node ^ 1, cost + link->cost);
    }
}

double cheapest_from(const board *b, point start)
{
    unsigned nodes[4 * POINTS_ON_SIDE + 2 * BOARD_LINKS];
    const double unit = cost_at(b, start.x, start.y);
    const bool is_beside = (int)start.x == (int)b->goal.x && (int)start.y == (int)b->goal.y;
    double least = is_beside ? unit * distance(start, b->goal) : INFINITY;
    for (unsigned i = nodes_of_square(nodes, b, start.x, start.y); i-- > 0;)
        least =
            fmin(least, b->to_goal[nodes[i]] + unit * distance(start, place_of_node(b, nodes[i])));
    return least;
}

double cost_of_leg(const board *b, point from, point to)
{
    const double length = distance(from, to);
    const unsigned steps = (unsigned)(length * 200) + 1;
    double cost = 0;
    for (unsigned i = 0; i < steps; i++) {
        const double share = (i + 0.5) / steps, x = from.x + (to.x - from.x) * share,
                     y = from.y + (to.y - from.y) * share;
        double least = INFINITY; /* a leg along a side has the cheaper square's cost */
        for (unsigned k = 0; k < 4; k++) {
            const double unit = cost_at(b, x + (k & 1 ? 2e-4 : -2e-4), y + (k & 2 ? 2e-4 : -2e-4));
            least = unit > 0 && unit < least ? unit : least;
        }
        cost += least;
    }
    return cost / steps * length;
}

const swt_mesh *two_floors(void **block)
{
    static const float vertices[] = {0, 0, 0, 10, 0, 0, 10, 0, 2, 0, 0, 2,
                                     0, 4, 0, 10, 4, 0, 10, 4, 2, 0, 4, 2};
    static const uint32_t corners[] = {0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7};
    static const swt_link links[] = {{9, 0, 1, 9, 4, 1, .door = 1},
                                     {2, 4, 1, 2, 0, 1, .one_way = 1}};
    const swt_polygons polygons = {.size = sizeof polygons,
                                   .vertices = swt_packed_xyz(vertices),
                                   .vertex_count = 8,
                                   .corners = corners,
                                   .corner_count = 12,
                                   .links = links,
                                   .link_count = 2};
    return build_mesh(&test_memory, &polygons, block);
}

swt_terrain *terrain_of(const swt_mesh *mesh, uint32_t layers)
{
    const swt_route route = {.size = sizeof route, .mesh = mesh, .layers = layers};
    const size_t bytes = swt_terrain_bytes(&route);
    swt_terrain *terrain = NULL;
    assert_ok(swt_terrain_build(&terrain, NEW_ARRAY(char, bytes + 1) + 1, bytes, &route));
    return terrain;
}

unsigned seeds_to_try(unsigned usual)
{
    const char *rounds = getenv("SWT_ROUNDS");
    return usual * (rounds ? (unsigned)strtoul(rounds, NULL, 10) : 1);
}
