#include "format/grid/grid.h"

#include "format/grid/brackets.h"
#include "format/grid/build.h"
#include "format/grid/plain.h"
#include "format/grid/repeat.h"
#include "format/notice.h"

bool meiro_grid_begins(meiro_input *in)
{
    return meiro_header_at(in) != MEIRO_NO_HEADER || meiro_brackets_begin(in) ||
           meiro_is_first_row(in);
}

/* The last row of the first level that has fewer rows than another, or NULL. */
static const meiro_grid_row *find_short_level(const meiro_grid *grid)
{
    const meiro_grid_row *const end = grid->rows + grid->row_count;
    for (const meiro_grid_row *row = grid->rows; row < end; row++)
        if ((row + 1 == end || row[1].y == 0) && row->y + 1 < grid->size.y)
            return row;
    return NULL;
}

static void join_levels(meiro_grid *grid)
{
    grid->size = (meiro_point){0, (int32_t)grid->row_count, 1};
    for (int32_t y = 0; y < grid->size.y; y++) {
        grid->rows[y].y = y;
        grid->rows[y].z = 0;
    }
}

/* Without a header, the rows give the size. */
static bool measure(meiro_grid *grid)
{
    meiro_input *in = grid->in;
    const meiro_grid_row *last = find_short_level(grid);
    /* Spreadsheets have empty rows, and Python on Windows leaves one after each row of a CSV. */
    if (last && meiro_is_one_of((uint8_t)grid->layout.separator, ",;\t") && !grid->in_brackets) {
        meiro_notice_add(in->notice,
                         "passed over the gap after line %zu: the rows make no equal levels",
                         last->line);
        join_levels(grid);
    } else if (last) {
        return meiro_input_fail(in, last->line, "level %d ends after %d of the %d rows of another",
                                last->z, last->y + 1, grid->size.y);
    } else if (grid->size.y == 1 && grid->size.z > 1) {
        if (!grid->layout.separator)
            return meiro_input_fail(in, grid->rows[1].line,
                                    "every row would be a level: remove the lines between rows");
        join_levels(grid);
    }
    meiro_grid_drop_repeat(grid);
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
