#include "format/grid/rows.h"

#include "format/grid/symbol.h"

#include <stdlib.h>

meiro_grid meiro_grid_of(meiro_input *in)
{
    return (meiro_grid){.in = in, .left = SIZE_MAX, .pitch = 1, .starts_level = true};
}

void meiro_grid_free(meiro_grid *grid)
{
    free(grid->rows);
    free(grid->bytes);
}

static bool reserve(meiro_grid *grid, size_t count)
{
    if (grid->used + count < grid->capacity)
        return true;
    uint8_t *bytes =
        meiro_input_grow(grid->in, grid->bytes, &grid->capacity, grid->used + count, 1);
    grid->bytes = bytes ? bytes : grid->bytes;
    return bytes != NULL;
}

/* The symbol's byte, or the next free one if it has none yet. */
static size_t byte_of(const meiro_grid *grid, uint32_t symbol)
{
    if (symbol < MEIRO_FIRST_OTHER)
        return symbol;
    size_t i = 0;
    while (i < grid->other_count && grid->others[i] != symbol)
        i++;
    return MEIRO_FIRST_OTHER + i;
}

bool meiro_grid_has(const meiro_grid *grid, uint32_t symbol)
{
    const bool is_half = symbol == MEIRO_UPPER_HALF || symbol == MEIRO_LOWER_HALF;
    const size_t byte = byte_of(grid, is_half ? MEIRO_FULL_BLOCK : symbol);
    return byte < MEIRO_GRID_BYTES && grid->counts[byte] > 0;
}

bool meiro_grid_add(meiro_grid *grid, uint32_t symbol)
{
    const size_t byte = byte_of(grid, symbol);
    if (byte == MEIRO_GRID_BYTES)
        return meiro_input_fail(grid->in, grid->in->line, "too many kinds of symbol for a maze");
    if (byte == MEIRO_FIRST_OTHER + grid->other_count)
        grid->others[grid->other_count++] = symbol;
    if (!reserve(grid, 1))
        return false;
    grid->bytes[grid->used++] = (uint8_t)byte;
    /* A row in brackets may go on for any number of lines. */
    return grid->used - grid->row_start < MEIRO_MAX_LINE ||
           meiro_input_check_size(grid->in, (meiro_point){MEIRO_MAX_LINE, 1, 1});
}

static bool store_row(meiro_grid *grid, meiro_grid_row row)
{
    meiro_grid_row *rows =
        meiro_input_grow(grid->in, grid->rows, &grid->row_capacity, grid->row_count, sizeof row);
    if (!rows)
        return false;
    grid->rows = rows;
    grid->rows[grid->row_count++] = row;
    return true;
}

bool meiro_grid_end_row(meiro_grid *grid, size_t column)
{
    size_t first = grid->row_start, end = grid->used;
    for (; first < end && grid->bytes[first] == ' '; first++)
        column++;
    while (end > first && grid->bytes[end - 1] == ' ')
        end--;
    for (const uint8_t *byte = grid->bytes + first, *stop = grid->bytes + end; byte < stop; byte++)
        grid->counts[*byte]++;
    grid->has_blanks |= first > grid->row_start || grid->counts[' '] > 0;
    grid->row_start = grid->used;
    if (end > first) {
        grid->left = column < grid->left ? column : grid->left;
        grid->right = column + end - first > grid->right ? column + end - first : grid->right;
    }

    const int32_t y = grid->starts_level ? 0 : grid->rows[grid->row_count - 1].y + 1;
    grid->size.z += grid->starts_level;
    grid->size.y = y < grid->size.y ? grid->size.y : y + 1;
    grid->starts_level = false;
    const size_t width = grid->right > grid->left ? grid->right - grid->left : 1;
    const meiro_point size = {(int32_t)width, grid->size.y, grid->size.z};
    return (size.x + size.y + size.z == 3 || meiro_input_check_size(grid->in, size)) &&
           store_row(grid, (meiro_grid_row){first, grid->in->line, (uint32_t)column,
                                            (uint32_t)(end - first), y, size.z - 1});
}

static bool add_fields(meiro_grid *grid)
{
    meiro_input *in = grid->in;
    meiro_fields fields = {in->text, grid->layout.separator};
    if (grid->layout.numbered)
        meiro_fields_next(&fields);
    for (size_t number = 1 + grid->layout.numbered; fields.rest; number++) {
        const uint32_t symbol = meiro_field_symbol(meiro_fields_next(&fields));
        if (!symbol)
            return meiro_input_fail(in, in->line, "field %zu is more than one symbol", number);
        if (!meiro_grid_add(grid, symbol))
            return false;
    }
    return meiro_grid_end_row(grid, grid->layout.numbered);
}

/* Of half blocks, it adds those that fill the `half` of the line. */
static bool add_characters(meiro_grid *grid, size_t column, uint32_t half)
{
    for (const char *text = grid->in->text + column; *text;) {
        uint32_t symbol = meiro_take_character(&text);
        if (symbol == MEIRO_UPPER_HALF || symbol == MEIRO_LOWER_HALF)
            symbol = symbol == half || !grid->has_halves ? MEIRO_FULL_BLOCK : ' ';
        else if (half == MEIRO_LOWER_HALF && symbol != MEIRO_FULL_BLOCK)
            symbol = ' ';
        if (!meiro_grid_add(grid, symbol))
            return false;
    }
    return meiro_grid_end_row(grid, column);
}

bool meiro_grid_add_line(meiro_grid *grid, size_t column)
{
    const meiro_input *in = grid->in;
    if (grid->layout.separator)
        return add_fields(grid);
    const char *text = in->text + column, *tab = strchr(text, '\t');
    const size_t length = in->length - column;
    if (tab)
        return meiro_input_reject(grid->in, in->line, (size_t)(tab - in->text), *tab, "a cell");
    if (!meiro_is_ascii(text, length)) {
        /* A header counts lines as rows. */
        if (grid->row_count == 0 && !grid->has_header)
            grid->has_halves = meiro_has_character(text, MEIRO_UPPER_HALF) ||
                               meiro_has_character(text, MEIRO_LOWER_HALF);
        return add_characters(grid, column, MEIRO_UPPER_HALF) &&
               (!grid->has_halves || add_characters(grid, column, MEIRO_LOWER_HALF));
    }
    if (!reserve(grid, length))
        return false;
    memcpy(grid->bytes + grid->used, text, length);
    grid->used += length;
    return meiro_grid_end_row(grid, column);
}

bool meiro_grid_reject(const meiro_grid *grid, const meiro_grid_row *row, size_t index,
                       const char *cause)
{
    const uint32_t symbol = meiro_grid_symbol(grid, grid->bytes[row->offset + index]);
    const size_t column = grid->left + (row->column - grid->left + index) * grid->pitch;
    return meiro_input_fail(grid->in, row->line, "%s %s %zu %s", meiro_name_symbol(symbol).text,
                            grid->layout.separator ? "in field" : "at column", column + 1, cause);
}

uint8_t *meiro_grid_lay_out(const meiro_grid *grid)
{
    const size_t width = (size_t)grid->size.x, height = (size_t)grid->size.y;
    uint8_t *cells = malloc(width * height * (size_t)grid->size.z);
    if (!cells) {
        meiro_input_fail_memory(grid->in);
        return NULL;
    }
    memset(cells, ' ', width * height * (size_t)grid->size.z);
    for (const meiro_grid_row *row = grid->rows; row < grid->rows + grid->row_count; row++)
        if (row->length > 0)
            memcpy(cells + ((size_t)row->z * height + (size_t)row->y) * width + row->column -
                       grid->left,
                   grid->bytes + row->offset, row->length);
    return cells;
}
