/* A tile of four structs: SSE2, NEON and WebAssembly. */

#include "maths/registers/tile_parts.h"

enum { TILE = 4 };
typedef simde__m128 tile_row;

#define MIX_ROWS(a, i, j, b, k, l) simde_mm_shuffle_ps(a, b, SIMDE_MM_SHUFFLE(l, k, j, i))

INLINE tile_row load_row(const float *from)
{
    return simde_mm_loadu_ps(from);
}

INLINE void store_row(float *to, tile_row a)
{
    simde_mm_storeu_ps(to, a);
}

INLINE tile_row load_field(tile t, unsigned f)
{
    return load_singles(t, 0, f);
}

INLINE void load_two_fields(tile_row rows[2], tile t, unsigned f)
{
    tile_row a = load_pairs(t, 0, f), b = load_pairs(t, 2, f);
    rows[0] = MIX_ROWS(a, 0, 2, b, 0, 2);
    rows[1] = MIX_ROWS(a, 1, 3, b, 1, 3);
}

INLINE void load_four_fields(tile_row rows[4], tile t, unsigned f)
{
    tile_row structs[4];
    UNROLL
    for (unsigned i = 0; i < 4; i++)
        structs[i] = load_row(field_in(t, i, f));
    TRANSPOSE_FOURS(tile_row, rows, structs, MIX_ROWS);
}

INLINE void store_two_fields(tile t, unsigned f, const tile_row rows[2])
{
    store_pairs(t, 0, f, simde_mm_unpacklo_ps(rows[0], rows[1]));
    store_pairs(t, 2, f, simde_mm_unpackhi_ps(rows[0], rows[1]));
}

INLINE void store_four_fields(tile t, unsigned f, const tile_row rows[4])
{
    tile_row structs[4];
    TRANSPOSE_FOURS(tile_row, structs, rows, MIX_ROWS);
    UNROLL
    for (unsigned i = 0; i < 4; i++)
        store_row(field_in(t, i, f), structs[i]);
}
