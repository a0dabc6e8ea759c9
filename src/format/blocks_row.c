#include "format/blocks_row.h"

#include <limits.h>
#include <string.h>

/* The tables hold the faces that a character claims, and KNOWN unless it is a mark or an error. */
enum { KNOWN = 0x80, OPEN = KNOWN | MEIRO_ALL_FACES };

static const uint8_t plain_blocks[UCHAR_MAX + 1] = {
    ['#'] = KNOWN, [' '] = OPEN, ['.'] = OPEN, ['*'] = OPEN, ['+'] = OPEN,
};

static const uint8_t moving_ai_blocks[UCHAR_MAX + 1] = {
    ['#'] = KNOWN, ['@'] = KNOWN, ['O'] = KNOWN, ['T'] = KNOWN, ['W'] = KNOWN, [' '] = OPEN,
    ['.'] = OPEN,  ['*'] = OPEN,  ['+'] = OPEN,  ['S'] = OPEN,  ['E'] = OPEN,  ['G'] = OPEN,
};

static const char *expected_for(const meiro_block_rows *rows, char found)
{
    if (rows->moving_ai)
        return "rock or ground";
    return meiro_mark_of(found, true) == MEIRO_NO_MARK
               ? "rock, floor or a mark"
               : "rock, floor or a letter (other marks need a drawing headed 'meiro 2')";
}

bool meiro_block_rows_add(meiro_block_rows *rows, meiro_block_text row)
{
    meiro_builder *builder = rows->builder;
    const uint8_t *blocks = rows->moving_ai ? moving_ai_blocks : plain_blocks;
    const size_t first = builder->maze->cells + row.x;
    meiro_faces *claims = meiro_builder_add_row(builder, rows->width);
    if (!claims)
        return false;
    memset(claims, MEIRO_ALL_FACES, (size_t)rows->width);
    for (size_t i = 0; i < row.length; i++) {
        const uint8_t block = blocks[(unsigned char)row.text[i]];
        if (block) {
            claims[row.x + i] = block & MEIRO_ALL_FACES;
            continue;
        }
        const bool first_x = !builder->x_line && (row.text[i] == 'X' || row.text[i] == 'x');
        const char mark = (char)(first_x ? 'X' : meiro_mark_of(row.text[i], false));
        if (mark == MEIRO_NO_MARK || rows->moving_ai)
            return meiro_input_reject(builder->in, row.line, row.column + i * rows->pitch,
                                      row.text[i], expected_for(rows, row.text[i]));
        if (!meiro_builder_mark(builder, row.line, (meiro_cell)(first + i), mark))
            return false;
    }
    rows->spaced = rows->spaced || memchr(row.text, ' ', row.length);
    rows->dotted = rows->dotted || memchr(row.text, '.', row.length);
    rows->longest = row.length > rows->longest ? row.length : rows->longest;
    if (row.length + rows->last_column_optional < (size_t)rows->width && !rows->short_line)
        rows->short_line = row.line;
    return true;
}
