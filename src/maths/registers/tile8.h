/* A tile of eight structs: AVX2, and AVX-512 too. Each struct needs loads and stores of its own,
   which a wider register would not make fewer. */

#include "maths/registers/tile_parts.h"

#include <simde/x86/avx2.h>

enum { TILE = 8 };
typedef simde__m256 tile_row;

#define MIX_ROWS(a, i, j, b, k, l) simde_mm256_shuffle_ps(a, b, SIMDE_MM_SHUFFLE(l, k, j, i))

INLINE tile_row load_row(const float *from)
{
    return simde_mm256_loadu_ps(from);
}

INLINE void store_row(float *to, tile_row a)
{
    simde_mm256_storeu_ps(to, a);
}

INLINE tile_row joined(simde__m128 low, simde__m128 high)
{
    return simde_mm256_insertf128_ps(simde_mm256_castps128_ps256(low), high, 1);
}

INLINE tile_row load_field(tile t, unsigned f)
{
    return joined(load_singles(t, 0, f), load_singles(t, 4, f));
}

INLINE void load_two_fields(tile_row rows[2], tile t, unsigned f)
{
    tile_row a = joined(load_pairs(t, 0, f), load_pairs(t, 4, f));
    tile_row b = joined(load_pairs(t, 2, f), load_pairs(t, 6, f));
    rows[0] = MIX_ROWS(a, 0, 2, b, 0, 2);
    rows[1] = MIX_ROWS(a, 1, 3, b, 1, 3);
}

INLINE void load_four_fields(tile_row rows[4], tile t, unsigned f)
{
    tile_row structs[4];
    UNROLL
    for (unsigned i = 0; i < 4; i++)
        structs[i] =
            joined(simde_mm_loadu_ps(field_in(t, i, f)), simde_mm_loadu_ps(field_in(t, i + 4, f)));
    TRANSPOSE_FOURS(tile_row, rows, structs, MIX_ROWS);
}

INLINE void store_two_fields(tile t, unsigned f, const tile_row rows[2])
{
    tile_row a = simde_mm256_unpacklo_ps(rows[0], rows[1]);
    tile_row b = simde_mm256_unpackhi_ps(rows[0], rows[1]);
    store_pairs(t, 0, f, simde_mm256_castps256_ps128(a));
    store_pairs(t, 2, f, simde_mm256_castps256_ps128(b));
    store_pairs(t, 4, f, simde_mm256_extractf128_ps(a, 1));
    store_pairs(t, 6, f, simde_mm256_extractf128_ps(b, 1));
}

INLINE void store_four_fields(tile t, unsigned f, const tile_row rows[4])
{
    tile_row structs[4];
    TRANSPOSE_FOURS(tile_row, structs, rows, MIX_ROWS);
    UNROLL
    for (unsigned i = 0; i < 4; i++)
        simde_mm_storeu_ps(field_in(t, i, f), simde_mm256_castps256_ps128(structs[i]));
    UNROLL
    for (unsigned i = 0; i < 4; i++)
        simde_mm_storeu_ps(field_in(t, i + 4, f), simde_mm256_extractf128_ps(structs[i], 1));
}
