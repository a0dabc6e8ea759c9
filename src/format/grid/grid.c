#include "format/grid/grid.h"

#include "format/grid/brackets.h"
#include "format/grid/build.h"
#include "format/grid/plain.h"

bool meiro_grid_begins(meiro_input *in)
{
    return meiro_header_at(in) != MEIRO_NO_HEADER || meiro_brackets_begin(in) ||
           meiro_is_first_row(in);
}

/* Without a header, the rows give the size. */
static bool measure(meiro_grid *grid)
{
    meiro_input *in = grid->in;
    /* Python on Windows leaves a blank line after each row of a CSV. */
    if (grid->layout.separator && grid->size.y == 1) {
        grid->size = (meiro_point){0, grid->size.z, 1};
        for (int32_t y = 0; y < grid->size.y; y++) {
            grid->rows[y].y = y;
            grid->rows[y].z = 0;
        }
    }
    for (const meiro_grid_row *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        if (grid->size.y == 1 && row->z > 0)
            return meiro_input_fail(in, row->line,
                                    "every row would be a level: remove the lines between rows");
        const bool ends_level = row + 1 == grid->rows + grid->row_count || row[1].y == 0;
        if (ends_level && row->y + 1 < grid->size.y)
            return meiro_input_fail(in, row->line,
                                    "level %d ends after %d of the %d rows of another", row->z,
                                    row->y + 1, grid->size.y);
    }
    grid->size.x = grid->right > grid->left ? (int32_t)(grid->right - grid->left) : 0;
    return meiro_input_check_size(in, grid->size);
}

bool meiro_grid_read(meiro_builder *builder)
{
    meiro_input *in = builder->in;
    meiro_grid grid = meiro_grid_of(in);
    const meiro_header header = meiro_header_at(in);
    bool ok = header != MEIRO_NO_HEADER  ? meiro_grid_read_headed(&grid, header)
              : meiro_brackets_begin(in) ? meiro_grid_read_brackets(&grid)
                                         : meiro_grid_read_plain(&grid);
    if (ok && grid.row_count > 0)
        ok = (header != MEIRO_NO_HEADER || measure(&grid)) &&
             meiro_grid_build(&grid, header, builder);
    meiro_grid_free(&grid);
    return ok;
}
