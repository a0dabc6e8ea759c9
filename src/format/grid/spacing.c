#include "format/grid/spacing.h"

/* Rows are nearly spaced if fewer than one in this many are crowded. */
enum { FEW = 3, LEAST_IN_A_WALL = 3 };

typedef struct spacing {
    size_t pitch;        /* the greatest that all symbols fit; 0 while any would do */
    size_t crowded_rows; /* that have two symbols side by side */
    size_t misfit_line;  /* where the pitch came down to 1 */
    size_t symbols;
    bool starts_spaced, ends_crowded;
} spacing;

static spacing measure(const meiro_grid *grid)
{
    spacing found = {0};
    for (size_t n = 0; n < grid->row_count && (found.pitch != 1 || found.starts_spaced); n++) {
        const meiro_grid_row row = grid->rows[n];
        const uint8_t *bytes = grid->bytes + row.offset;
        bool crowded = false;
        for (size_t i = 0; i < row.length && !crowded; i++) {
            if (bytes[i] == ' ')
                continue;
            crowded = i > 0 && bytes[i - 1] != ' ';
            found.symbols++;
            found.pitch = meiro_common_divisor(row.column + i - grid->left, found.pitch);
        }
        if (n == 0)
            found.starts_spaced = !crowded && found.symbols >= LEAST_IN_A_WALL;
        if (found.pitch == 1 && !found.misfit_line)
            found.misfit_line = row.line;
        found.crowded_rows += crowded;
        found.ends_crowded = crowded;
    }
    return found;
}

static void close_up(meiro_grid *grid, size_t pitch)
{
    grid->pitch = pitch;
    grid->right = grid->left + (grid->right - grid->left - 1) / pitch + 1;
    grid->counts[' '] = 0;
    for (meiro_grid_row *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        uint8_t *bytes = grid->bytes + row->offset;
        row->column = (uint32_t)(grid->left + (row->column - grid->left) / pitch);
        row->length = (uint32_t)((row->length + pitch - 1) / pitch);
        for (size_t i = 0; i < row->length; i++) {
            bytes[i] = bytes[i * pitch];
            grid->counts[' '] += bytes[i] == ' ';
        }
    }
}

bool meiro_grid_close_up(meiro_grid *grid)
{
    const spacing found = measure(grid);
    if (found.pitch > 1) {
        /* Where that would leave nothing but one symbol, the spaces are the floor. */
        const size_t cells = grid->row_count * ((grid->right - grid->left - 1) / found.pitch + 1);
        if (grid->counts[grid->bytes[grid->rows[0].offset]] < cells)
            close_up(grid, found.pitch);
        return true;
    }
    return !found.starts_spaced || found.ends_crowded ||
           FEW * found.crowded_rows >= grid->row_count ||
           meiro_input_fail(
               grid->in, found.misfit_line,
               "the rows have spaces between their cells, but this one is out of line");
}
