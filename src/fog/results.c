/* Reads a fog: as bits, as a texture, or for some agents. */
#include "base/float_mode.h"
#include "base/request.h"
#include "base/word_hits.h"
#include "fog/fog.h"

enum { USUAL_DIM = 128 };

/* `first_plane` is that of team 0. */
INLINE uint64_t joined_word(const swt_fog *fog, uint32_t first_plane, uint32_t teams, uint32_t y,
                            uint32_t word)
{
    uint64_t bits = 0;
    for (; teams; teams &= teams - 1)
        bits |= row_of_plane(fog, first_plane + 2 * lowest_bit(teams), y)[word];
    return bits;
}

static void join_planes(uint64_t *to, const swt_fog *fog, uint32_t first_plane, uint32_t teams)
{
    for (uint32_t y = 0; to && y < fog->height; y++)
        for (uint32_t word = 0; word < fog->blocks_across; word++)
            *to++ = joined_word(fog, first_plane, teams, y, word);
}

swt_status swt_fog_bits(uint64_t *seen, uint64_t *explored, const swt_fog *fog, uint32_t teams)
{
    if (!fog)
        return SWT_ERROR_NULL;
    join_planes(seen, fog, seen_plane(0), teams_in_fog(fog, teams));
    join_planes(explored, fog, explored_plane(0), teams_in_fog(fog, teams));
    return SWT_OK;
}

/* A byte of 1 or 0 for each of the lowest eight bits. */
INLINE uint64_t spread_bits(uint64_t bits)
{
    const uint64_t ones = UINT64_MAX / 255;
    return (((bits & 255) * ones & 0x8040201008040201u) + 127 * ones) >> 7 & ones;
}

swt_status swt_fog_texture(uint8_t *pixels, size_t pitch, const swt_fog *fog, uint32_t teams,
                           uint32_t dim)
{
    if (!fog || (!pixels && fog->width > 0))
        return SWT_ERROR_NULL;
    if (pitch != 0 && pitch < fog->width)
        return SWT_ERROR_STRIDE;
    if (dim > UINT8_MAX)
        return SWT_ERROR_OPTIONS;
    pitch = pitch ? pitch : fog->width;
    dim = dim ? dim : USUAL_DIM;
    teams = teams_in_fog(fog, teams);
    for (uint32_t y = 0; y < fog->height; y++)
        for (uint32_t x = 0; x < fog->width; x += 64) {
            const uint64_t seen = joined_word(fog, seen_plane(0), teams, y, x / 64),
                           explored = joined_word(fog, explored_plane(0), teams, y, x / 64);
            uint64_t bytes[8];
            UNROLL_FULLY
            for (unsigned i = 0; i < 8; i++)
                bytes[i] =
                    spread_bits(seen >> 8 * i) * UINT8_MAX | spread_bits(explored >> 8 * i) * dim;
            if (fog->width - x >= 64)
                memcpy(pixels + y * pitch + x, bytes, 64);
            else
                memcpy(pixels + y * pitch + x, bytes, fog->width - x);
        }
    return SWT_OK;
}

swt_status swt_fog_set_explored(swt_fog *fog, const uint64_t *explored, uint32_t teams)
{
    if (!fog)
        return SWT_ERROR_NULL;
    for (teams = teams_in_fog(fog, teams); teams; teams &= teams - 1)
        for (uint32_t y = 0; y < fog->height; y++)
            for (uint32_t word = 0; word < fog->blocks_across; word++)
                row_of_plane(fog, explored_plane(lowest_bit(teams)), y)[word] =
                    (explored ? explored[(size_t)y * fog->blocks_across + word] : 0) &
                    columns_in_word(0, (int32_t)fog->width - 1, (int32_t)word * 64);
    return SWT_OK;
}

static NOINLINE void find_in_sight(swt_hits *hits, const swt_fog *fog, const floats_in position[2],
                                   bits_in teams, size_t count)
{
    hits->count = 0;
    for (size_t first = 0; first < count; first += 64) {
        uint64_t word = 0;
        for (size_t i = first; i < count && i < first + 64; i++) {
            uint32_t tile[2];
            if (find_tile(tile, fog, value_at(position[0], i), value_at(position[1], i)))
                word |= (joined_word(fog, seen_plane(0), teams_in_fog(fog, bits_at(teams, i)),
                                     tile[1], tile[0] / 64) >>
                             tile[0] % 64 &
                         1)
                        << i % 64;
        }
        add_word_to_hits(hits, first / 64, word);
    }
}

swt_status swt_in_sight(swt_hits *hits, const swt_fog *fog, swt_vec_in position, swt_bits teams,
                        size_t count)
{
    if (!hits || !fog)
        return SWT_ERROR_NULL;
    swt_status status = SWT_OK;
    floats_in at[3];
    require(&status, count <= SWT_MAX_COUNT, SWT_ERROR_COUNT);
    require(&status, !swt_take_vector(&status, at, &position, count), SWT_ERROR_UNEXPECTED_Z);
    const bits_in sides = swt_take_bits(&status, &teams, count);
    if (status != SWT_OK)
        return status;
    const float_mode host = enter_default_mode();
    find_in_sight(hits, fog, at, sides, count);
    leave_default_mode(host);
    return status_of_hits(hits);
}
