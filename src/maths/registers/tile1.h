/* A tile of one struct, which needs no transposing. */

#include "maths/registers/tile.h"

enum { TILE = 1 };
typedef uint32_t tile_row;

// clang-format off
INLINE tile_row load_row(const float *from)                               { tile_row a; memcpy(&a, from, sizeof a); return a; }
INLINE void store_row(float *to, tile_row a)                              { memcpy(to, &a, sizeof a); }
INLINE tile_row load_field(tile t, unsigned f)                            { return load_row(field_in(t, 0, f)); }
INLINE void load_two_fields(tile_row rows[2], tile t, unsigned f)         { memcpy(rows, field_in(t, 0, f), 2 * sizeof *rows); }
INLINE void load_four_fields(tile_row rows[4], tile t, unsigned f)        { memcpy(rows, field_in(t, 0, f), 4 * sizeof *rows); }
INLINE void store_two_fields(tile t, unsigned f, const tile_row rows[2])  { memcpy(field_in(t, 0, f), rows, 2 * sizeof *rows); }
INLINE void store_four_fields(tile t, unsigned f, const tile_row rows[4]) { memcpy(field_in(t, 0, f), rows, 4 * sizeof *rows); }
// clang-format on
