#include "fog.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "built.h"
#include "kernels.h"
#include "level/list.h"
#include "level/source.h"
#include "masks.h"
#include "operands.h"
#include "results.h"
#include "tiles.h"

enum { MOST_TEAMS = 32, IMAGE_FORMAT_L8 = 0 };

typedef struct picture {
    uint32_t teams;
    variant texture;
} picture;

struct fog {
    instance base;
    float tile_size;
    uint32_t team_count, dim;
    list pictures;
};

/* The object of its build. The library's fog and then the tiles follow it in memory. */
typedef struct fog_map {
    swt_fog *state;
    swt_tile_map map;
    uint32_t layers_of[TILE_VALUES], sight_layers, team_count;
} fog_map;

static void start(void *memory)
{
    fog *self = memory;
    self->team_count = 1;
    self->dim = 128;
}

static void finish(void *memory)
{
    list *pictures = &((fog *)memory)->pictures;
    for (size_t i = 0; i < pictures->count; i++)
        drop(&((picture *)pictures->items)[i].texture);
    free(pictures->items);
}

static const fog_map *map_in(call *c, const fog *self)
{
    return built_by(c, (instance *)&self->base).object;
}

const swt_fog *built_fog(call *c, const fog *self)
{
    const fog_map *now = map_in(c, self);
    return now ? now->state : NULL;
}

static size_t tile_count(const swt_tile_map *map)
{
    return (size_t)map->width * map->height;
}

static size_t row_words(const swt_tile_map *map)
{
    return SWT_MASK_WORDS(map->width);
}

/* With room for a bit of each tile, and the caller's to free. */
static uint64_t *new_rows(call *c, const swt_tile_map *map)
{
    size_t bytes = map->height * row_words(map) * sizeof(uint64_t);
    uint64_t *rows = allocate(c, bytes);
    return rows ? memset(rows, 0, bytes) : NULL;
}

static variant size_variant(const swt_tile_map *map)
{
    return wrapped(VECTOR2I, (uint32_t[]){map->width, map->height});
}

static void paint(call *c, const fog_map *now, uint32_t dim, picture which)
{
    variant pixels = empty_variant(PACKED_BYTES);
    if (!resize(&pixels, tile_count(&now->map)))
        fail(c, "There is not enough memory.");
    if (c->has_failed ||
        !check(c, swt_fog_texture(elements_to_write(&pixels), 0, now->state, which.teams, dim))) {
        drop(&pixels);
        return;
    }
    variant image = new_engine_object("Image");
    discard(ASK(&image, "set_data", int_variant(now->map.width), int_variant(now->map.height),
                empty_variant(BOOL), int_variant(IMAGE_FORMAT_L8), pixels));
    bool fits = ask_int(&which.texture, "get_width", NULL) == now->map.width &&
                ask_int(&which.texture, "get_height", NULL) == now->map.height;
    discard(ASK(&which.texture, fits ? "update" : "set_image", image));
}

/* Every change ends here. */
static void repaint_and_end(call *c, fog *self)
{
    const fog_map *now = c->has_failed ? NULL : map_in(c, self);
    for (size_t i = 0; now && i < self->pictures.count; i++)
        paint(c, now, self->dim, ((const picture *)self->pictures.items)[i]);
    end_change(&self->base);
}

static int64_t tile_under(uint32_t index, float origin, float size, float other_origin,
                          float other_size)
{
    double at = (origin + (index + 0.5) * size - other_origin) / other_size;
    return at >= 0 && at < SWT_MAX_FOG_SIDE ? (int64_t)at : SWT_MAX_FOG_SIDE;
}

/* Each new tile is explored if the old tile under its centre was. */
static void carry_explored(call *c, fog_map *next, const fog_map *old)
{
    const swt_tile_map *to = &next->map, *from = &old->map;
    for (uint32_t team = 0; team < next->team_count && team < old->team_count; team++) {
        uint64_t *before = new_rows(c, from), *after = new_rows(c, to);
        if (before && after && check(c, swt_fog_bits(NULL, before, old->state, 1u << team))) {
            for (uint32_t y = 0; y < to->height; y++) {
                int64_t row =
                    tile_under(y, to->origin_y, to->tile_size, from->origin_y, from->tile_size);
                for (uint32_t x = 0; row < from->height && x < to->width; x++) {
                    int64_t column =
                        tile_under(x, to->origin_x, to->tile_size, from->origin_x, from->tile_size);
                    if (column < from->width &&
                        swt_mask_has(before + (size_t)row * row_words(from), (size_t)column))
                        after[y * row_words(to) + x / 64] |= (uint64_t)1 << x % 64;
                }
            }
            check(c, swt_fog_set_explored(next->state, after, 1u << team));
        }
        free(before);
        free(after);
    }
}

static bool lie_alike(const fog_map *a, const fog_map *b)
{
    return a->team_count == b->team_count && a->map.width == b->map.width &&
           a->map.height == b->map.height && a->map.origin_x == b->map.origin_x &&
           a->map.origin_y == b->map.origin_y && a->map.tile_size == b->map.tile_size;
}

static void take_map(call *c, fog *self, const swt_tile_map *map, uint32_t sight_layers)
{
    if (!map || !begin_change(c, &self->base))
        return;
    const fog_map *old = built_if_any(c, &self->base).object;
    uint32_t team_count = self->team_count;
    size_t bytes = swt_fog_bytes(map, team_count);
    fog_map *next = allocate(c, sizeof *next + bytes + tile_count(map));
    if (next) {
        *next = (fog_map){.map = *map, .sight_layers = sight_layers, .team_count = team_count};
        next->map.tile_size = map->tile_size != 0 ? map->tile_size : 1;
        next->map.tiles = memcpy((char *)(next + 1) + bytes, map->tiles, tile_count(map));
        if (map->layers_of)
            next->map.layers_of =
                memcpy(next->layers_of, map->layers_of, map->layers_of_count * sizeof(uint32_t));
        if (check(c, swt_fog_build(&next->state, next + 1, bytes, &next->map, team_count)) && old) {
            /* A copy keeps what is seen now as well, so that nothing blinks as a building goes up.
             */
            if (lie_alike(next, old) && ((uintptr_t)next - (uintptr_t)old) % COPY_ALIGNMENT == 0) {
                memcpy(next + 1, old + 1, bytes);
                next->state =
                    (swt_fog *)((char *)next + ((const char *)old->state - (const char *)old));
            } else {
                carry_explored(c, next, old);
            }
        }
    }
    publish_to(c, &self->base, (built){.memory = next, .object = next});
    repaint_and_end(c, self);
}

void fit_fog_to_level(call *c, fog *self, const level *ground)
{
    swt_tile_map map;
    uint8_t *tiles = level_as_tiles(c, &map, ground, self->tile_size);
    if (tiles)
        take_map(c, self, &map, TILE_WALL);
    free(tiles);
}

static void build(call *c)
{
    const swt_tile_map *map = map_of(c, argument(c, 0));
    take_map(c, c->self, map, map ? sight_layers_of(c, argument(c, 0)) : 0);
}

static void build_from_scene(call *c)
{
    open_options(c, argument(c, 1));
    level_source source = read_source(c, argument(c, 0));
    close_options(c);
    level ground = {0};
    read_level(c, &ground, &source, NULL);
    fit_fog_to_level(c, c->self, &ground);
    free_level(&ground);
}

static void reveal_through(call *c, fog *self, swt_sight sight, size_t count, size_t ground_count)
{
    if (!begin_change(c, &self->base))
        return;
    const fog_map *now = map_in(c, self);
    if (now && sight.ground && ground_count != tile_count(&now->map))
        fail(c, "`ground` needs a height for each of the fog's %zu tiles.", tile_count(&now->map));
    if (now) {
        sight.map = &now->map;
        sight.layers = sight.layers ? sight.layers : now->sight_layers;
        size_t bytes = swt_fog_scratch_bytes(&sight, count);
        void *memory = allocate(c, bytes);
        swt_status status =
            memory ? swt_fog_reveal(now->state, &sight, memory, bytes, count) : SWT_OK;
        if (status == SWT_ERROR_INDEX)
            fail(c, "An observer is in none of the fog's teams. Raise its `team_count`.");
        check(c, status);
        free(memory);
    }
    repaint_and_end(c, self);
}

void reveal_fog(call *c, fog *self, swt_sight sight, size_t count)
{
    sight.layers = 0;
    reveal_through(c, self, sight, count, 0);
}

static swt_vec_in on_the_ground(swt_vec_in v, operand given)
{
    return given.type == VECTOR3 || given.type == PACKED_VECTOR3S ? swt_xz_of(v) : v;
}

static void reveal(call *c)
{
    swt_sight sight = {.size = sizeof sight};
    sight.position = on_the_ground(vectors_of(c, argument(c, 0)), argument(c, 0));
    sight.range = floats_of(c, argument(c, 1));
    sight.teams = optional_bits(c, argument(c, 2));
    open_options(c, argument(c, 3));
    operand facing = option(c, "facing");
    sight.facing = on_the_ground(optional_vectors(c, facing), facing);
    sight.half_angle = optional_floats(c, option(c, "half_angle"));
    size_t ground_count;
    sight.ground = table_of(c, option(c, "ground"), PACKED_FLOATS, &ground_count);
    sight.wall_heights =
        table_of(c, option(c, "wall_heights"), PACKED_FLOATS, &sight.wall_height_count);
    sight.eye_height = optional_floats(c, option(c, "eye_height"));
    sight.layers = whole_or_flag_of(c, option(c, "layers"));
    sight.adds = whole_or_flag_of(c, option(c, "adds"));
    close_options(c);
    reveal_through(c, c->self, sight, agent_count(c), ground_count);
}

static void in_sight(call *c)
{
    const swt_fog *state = built_fog(c, c->self);
    swt_vec_in position = on_the_ground(vectors_of(c, argument(c, 0)), argument(c, 0));
    swt_bits teams = optional_bits(c, argument(c, 1));
    swt_hits *hits = new_mask(c, "hits");
    if (!c->has_failed)
        check(c, swt_in_sight(hits, state, position, teams, c->count));
}

static void get_texture(call *c)
{
    fog *self = c->self;
    picture wanted = {.teams = whole_or_flag_of(c, argument(c, 0))};
    if (!begin_change(c, &self->base))
        return;
    const picture *pictures = self->pictures.items;
    size_t i = 0;
    while (i < self->pictures.count && pictures[i].teams != wanted.teams)
        i++;
    if (i < self->pictures.count) {
        give(c, "texture", copy_of(&pictures[i].texture));
    } else {
        wanted.texture = new_engine_object("ImageTexture");
        give(c, "texture", copy_of(&wanted.texture));
        const fog_map *now = built_if_any(c, &self->base).object;
        if (now)
            paint(c, now, self->dim, wanted);
        if (!append(c, &self->pictures, &wanted, sizeof wanted))
            drop(&wanted.texture);
    }
    end_change(&self->base);
}

static void get_pixels(call *c)
{
    const fog *self = c->self;
    const fog_map *now = map_in(c, self);
    uint32_t teams = whole_or_flag_of(c, argument(c, 0));
    uint8_t *pixels = now ? new_array(c, "pixels", PACKED_BYTES, tile_count(&now->map)) : NULL;
    if (pixels)
        check(c, swt_fog_texture(pixels, 0, now->state, teams, self->dim));
}

static void get_explored(call *c)
{
    const fog_map *now = map_in(c, c->self);
    uint32_t teams = whole_or_flag_of(c, argument(c, 0));
    uint8_t *mask = now ? new_array(c, "explored", PACKED_BYTES, tile_count(&now->map)) : NULL;
    uint64_t *rows = mask ? new_rows(c, &now->map) : NULL;
    if (rows && check(c, swt_fog_bits(NULL, rows, now->state, teams)))
        for (size_t y = 0; y < now->map.height; y++)
            mask_to_bytes(mask + y * now->map.width, rows + y * row_words(&now->map),
                          now->map.width);
    free(rows);
}

static void set_explored(call *c)
{
    fog *self = c->self;
    size_t count;
    const uint8_t *mask = array_of(c, argument(c, 0), PACKED_BYTES, &count);
    uint32_t teams = whole_or_flag_of(c, argument(c, 1));
    if (!begin_change(c, &self->base))
        return;
    const fog_map *now = map_in(c, self);
    if (now && count && count != tile_count(&now->map))
        fail(c, "`explored` has %zu elements, where %zu are needed.", count, tile_count(&now->map));
    uint64_t *rows = now ? new_rows(c, &now->map) : NULL;
    for (size_t y = 0; rows && count && y < now->map.height; y++)
        bytes_to_mask(rows + y * row_words(&now->map), mask + y * now->map.width, now->map.width);
    if (rows)
        check(c, swt_fog_set_explored(now->state, rows, teams));
    free(rows);
    repaint_and_end(c, self);
}

static void get_rect(call *c)
{
    const fog_map *now = map_in(c, c->self);
    if (now)
        give(c, "rect", rect_of(&now->map));
}

static void get_size(call *c)
{
    const fog_map *now = map_in(c, c->self);
    if (now)
        give(c, "size", size_variant(&now->map));
}

static void set_tile_size(call *c)
{
    float size = float_of(c, argument(c, 0));
    if (size >= 0 && isfinite(size))
        ((fog *)c->self)->tile_size = size;
    else
        fail(c, "The size of a tile must be finite, and not negative.");
}

static void get_tile_size(call *c)
{
    give(c, "tile_size", float_variant(((const fog *)c->self)->tile_size));
}

static void set_from_one_to(call *c, uint32_t *setting, size_t most)
{
    size_t value = whole_number_of(c, argument(c, 0), UINT32_MAX);
    if (value >= 1 && value <= most)
        *setting = (uint32_t)value;
    else
        fail(c, "It must be from 1 to %zu.", most);
}

static void set_team_count(call *c)
{
    set_from_one_to(c, &((fog *)c->self)->team_count, MOST_TEAMS);
}

static void get_team_count(call *c)
{
    give(c, "team_count", int_variant(((const fog *)c->self)->team_count));
}

static void set_dim(call *c)
{
    set_from_one_to(c, &((fog *)c->self)->dim, UINT8_MAX);
}

static void get_dim(call *c)
{
    give(c, "dim", int_variant(((const fog *)c->self)->dim));
}

#define TEAMS OR_EMPTY("teams", INT)
#define OPTIONS OR_EMPTY("options", DICTIONARY)

static const method methods[] = {
    {"build",
     build,
     ERROR_CODE,
     {ANY("tiles")},
     "Takes a copy of a [SwarmTiles]. Call it again when those change: what has been explored is "
     "kept."},
    {"build_from_scene",
     build_from_scene,
     ERROR_CODE,
     {ANY("nodes"), OPTIONS},
     "The same for a level that is read as in [method SwarmMesh.build_from_scene]. Among tiles, "
     "walls block sight and missing ground does not. Among regions, a tile blocks sight if there "
     "is no ground at its centre." HELP_SOURCE},
    {"reveal",
     reveal,
     ERROR_CODE,
     {ANY("positions"), ANY("range"), OR_NULL("teams"), OPTIONS},
     "Makes what these observers see for their `teams` all that is seen now, and adds it to what "
     "has been explored. Each looks from the centre of its tile.\n`adds`: `true` keeps what is "
     "seen now.\n`facing`, `half_angle`: each one's cone. By default they see all "
     "round.\n`layers`: the tiles that block sight.\n`ground`: a [PackedFloat32Array] with a "
     "height for each tile.\n`wall_heights`: the same for each tile value, above the "
     "ground.\n`eye_height`: with either, a tile blocks only those whose eyes are under its top."},
    {"in_sight", in_sight, PACKED_BYTES, {ANY("positions"), OR_NULL("teams")}, HELP_IN_SIGHT},
    {"get_texture",
     get_texture,
     IMAGE_TEXTURE,
     {TEAMS},
     "A grey texture of [method get_pixels], which the fog keeps up to date from then on. Stretch "
     "it over [method get_rect]. It may be asked for before the first build."},
    {"get_pixels",
     get_pixels,
     PACKED_BYTES,
     {TEAMS},
     "A byte for each tile, row by row: 255 if any of `teams` sees it, or else [member dim] if any "
     "has explored it, or else 0."},
    {"get_explored",
     get_explored,
     PACKED_BYTES,
     {TEAMS},
     "A mask of the tiles that any of `teams` has explored, for a saved game."},
    {"set_explored",
     set_explored,
     ERROR_CODE,
     {TYPED("explored", PACKED_BYTES), TEAMS},
     "Sets what `teams` have explored, from such a mask. An empty one clears it."},
    {"get_rect", get_rect, RECT2, {{0}}, "What its tiles cover, in global coordinates."},
    {"get_size", get_size, VECTOR2I, {{0}}, "Its number of tiles each way."},
    {"set_tile_size", set_tile_size, ERROR_CODE, {TYPED("value", FLOAT)}, NULL},
    {"get_tile_size", get_tile_size, FLOAT, {{0}}, NULL},
    {"set_team_count", set_team_count, ERROR_CODE, {TYPED("value", INT)}, NULL},
    {"get_team_count", get_team_count, INT, {{0}}, NULL},
    {"set_dim", set_dim, ERROR_CODE, {TYPED("value", INT)}, NULL},
    {"get_dim", get_dim, INT, {{0}}, NULL},
    {0},
};

static const property properties[] = {
    {.name = "tile_size",
     .type = FLOAT,
     .help = "For the next build from a scene. With 0 it is that of square cells, a quarter of "
             "that of others, or 1/256 of the longer side of regions."},
    {.name = "team_count", .type = INT, .help = "For the next build, from 1 to 32."},
    {.name = "dim",
     .type = INT,
     .help = "The grey of what has been explored and is not seen, from 1 to 255."},
    {0},
};

const script_class fog_class = {
    .name = "SwarmFog",
    .parent = "RefCounted",
    .brief = "Fog of war: the tiles that each team sees now, and has ever seen.",
    .help = "Teams are bits, so the first three are 1, 2 and 4, and 0 is all of them. Of a 3D "
            "vector, x and z are read.",
    .methods = methods,
    .properties = properties,
    .instance_bytes = sizeof(fog),
    .start = start,
    .finish = finish,
};
