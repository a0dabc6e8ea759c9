#include "format/grid/repeat.h"

#include "format/grid/symbol.h"
#include "format/notice.h"

static uint8_t byte_at(const meiro_grid *grid, const meiro_grid_row *row, size_t column)
{
    const bool is_inside = column >= row->column && column - row->column < row->length;
    return is_inside ? grid->bytes[row->offset + column - row->column] : ' ';
}

static bool may_be_route(const meiro_grid *grid, uint8_t byte)
{
    return meiro_is_one_of(byte, ".+o") ||
           meiro_symbol_custom(meiro_grid_symbol(grid, byte)) == MEIRO_AS_ROUTE;
}

/* Whether the levels differ only where a route, in symbols that the first lacks, covers floor. */
static bool is_repeated_with_route(const meiro_grid *grid)
{
    enum { SHORTEST_ROUTE = 2 };
    size_t added[MEIRO_GRID_BYTES] = {0}, differences = 0;
    for (const meiro_grid_row *row = grid->rows; row < grid->rows + grid->size.y; row++) {
        for (size_t column = grid->left; column < grid->right; column++) {
            const uint8_t first = byte_at(grid, row, column);
            const uint8_t second = byte_at(grid, row + grid->size.y, column);
            if (first == second)
                continue;
            if (!meiro_is_one_of(first, " .0") || !may_be_route(grid, second))
                return false;
            added[second]++;
            differences++;
        }
    }
    for (size_t byte = 0; byte < MEIRO_GRID_BYTES; byte++)
        if (added[byte] > 0 && added[byte] < grid->counts[byte])
            return false;
    return differences >= SHORTEST_ROUTE;
}

void meiro_grid_drop_repeat(meiro_grid *grid)
{
    if (grid->size.z != 2 || !is_repeated_with_route(grid))
        return;
    const meiro_grid_row *const second = grid->rows + grid->size.y;
    meiro_notice_add(grid->in->notice, "passed over the same maze with a route, from line %zu",
                     second->line);
    for (const meiro_grid_row *row = second; row < second + grid->size.y; row++)
        for (size_t i = 0; i < row->length; i++)
            grid->counts[grid->bytes[row->offset + i]]--;
    grid->row_count = (size_t)grid->size.y;
    grid->size.z = 1;
}
