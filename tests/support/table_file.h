/* Tables of numbers from outside the project, in the folder that SWT_TEST_DATA names. */
#ifndef TESTS_TABLE_FILE_H
#define TESTS_TABLE_FILE_H

#include "tests/support/harness.h"

typedef struct table {
    size_t rows, columns;
    float *cells; /* row by row */
} table;

/* The full path of a data file, valid until the next call. Skips the test if the file is absent. */
const char *data_path_or_skip(const char *name);

/* Reads a CSV file with a header. */
table read_table_or_skip(const char *name, size_t columns);

static inline float cell(table t, size_t row, size_t column)
{
    return t.cells[row * t.columns + column];
}

static inline swt_in table_column(table t, size_t column)
{
    return swt_strided(t.cells + column, (uint32_t)(t.columns * sizeof(float)));
}

/* The vector in `axes` columns from `column` on. */
static inline swt_vec_in table_vec(table t, size_t column, size_t axes)
{
    return (axes == 3 ? swt_strided_xyz : swt_strided_xy)(t.cells + column,
                                                          table_column(t, 0).stride);
}

/* The same, for a kernel to write over. */
static inline swt_vec_out table_into(table t, size_t column, size_t axes)
{
    return (axes == 3 ? swt_into_strided_xyz : swt_into_strided_xy)(t.cells + column,
                                                                    table_column(t, 0).stride);
}

/* In every row, the `width` cells from `actual` on are near those from `expected` on. */
#define assert_columns_near(t, actual, expected, width, tolerance) \
    for (size_t n_ = 0; n_ < (t).rows * (width); n_++)             \
    assert_near(cell(t, n_ / (width), (actual) + n_ % (width)),    \
                cell(t, n_ / (width), (expected) + n_ % (width)), tolerance)

/* Godot's tables hold coordinates up to 1,000, where floats are 6e-5 apart, and angles up to 20. */
#define GODOT_COORDINATES 4e-4
#define GODOT_ANGLES 6e-6

#endif
