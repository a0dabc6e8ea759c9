#include "format/blocks_plain.h"

#include "format/drawn.h"
#include "format/spacing.h"

#include <stdlib.h>
#include <string.h>

#define END_MARKS "SEGseg"
#define PAIR_MARKS "ABFTXabftx"
#define ROUTE "*+"

enum { SHORTEST_WORD = 3, REPORT_BYTES = 1 << 20 };

/* The rows wait here, as text, until their box is known. */
typedef struct row_buffer {
    meiro_input *in;
    char *bytes; /* a `stored_row` and then its text, for each row */
    size_t used, capacity;
    size_t left, right;  /* the columns that have rock, up to but not including `right` */
    size_t tabs;         /* in the margin of every row */
    int32_t top, bottom; /* likewise the rows of a level */
    int32_t levels, rows, height;
    bool filled;    /* some row is more than a rule of # */
    bool maze_like; /* some such row has no word */
} row_buffer;

typedef struct stored_row {
    size_t line;
    uint32_t column, length;
    int32_t y;
} stored_row;

static bool is_letter(char c)
{
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

/* Whether the line has a run of letters other than the marks of a start and a goal. */
static bool has_word(const char *text)
{
    size_t letters = 0;
    bool wordy = false;
    for (; *text; text++) {
        letters = is_letter(*text) ? letters + 1 : 0;
        wordy = letters > 0 && (wordy || !strchr(END_MARKS, *text));
        if (wordy && letters >= SHORTEST_WORD)
            return true;
    }
    return false;
}

bool meiro_blocks_is_row(const char *text)
{
    size_t rock = 0, foreign = 0, paired = 0;
    for (const char *c = text; *c; c++) {
        rock += *c == '#';
        foreign += !strchr("# \t." ROUTE END_MARKS, *c);
        paired += *c != '#' && strchr(PAIR_MARKS, *c);
    }
    return rock > 0 ? rock + (paired <= 2 ? paired : 0) > foreign && !has_word(text)
                    : foreign == 0 && strchr(text, '.');
}

static bool append(row_buffer *rows, const void *bytes, size_t count)
{
    if (!rows->bytes || rows->used + count > rows->capacity) {
        rows->capacity = 2 * rows->used + count;
        char *grown = realloc(rows->bytes, rows->capacity);
        if (!grown)
            return meiro_fail_memory(rows->in->error);
        rows->bytes = grown;
    }
    memcpy(rows->bytes + rows->used, bytes, count);
    rows->used += count;
    return true;
}

static bool store_row(row_buffer *rows, bool starts_level)
{
    meiro_input *in = rows->in;
    const size_t indent = meiro_indent(in->text), length = in->length - indent;
    const size_t tabs = strspn(in->text, "\t");
    const char *tab = strchr(in->text + (tabs < rows->tabs ? tabs : rows->tabs), '\t');
    if (tab || tabs < rows->tabs)
        return meiro_input_reject(in, in->line, tab ? (size_t)(tab - in->text) : 0, '\t', "rock");
    rows->levels += starts_level;
    rows->rows = starts_level ? 1 : rows->rows + 1;
    rows->height = rows->rows > rows->height ? rows->rows : rows->height;
    const char *first = strchr(in->text, '#');
    if (first) {
        const size_t left = (size_t)(first - in->text);
        const size_t right = (size_t)(strrchr(first, '#') - in->text) + 1;
        rows->left = left < rows->left ? left : rows->left;
        rows->right = right > rows->right ? right : rows->right;
        rows->top = rows->rows - 1 < rows->top ? rows->rows - 1 : rows->top;
        rows->bottom = rows->rows > rows->bottom ? rows->rows : rows->bottom;
    }
    if (!rows->maze_like && in->text[indent + strspn(in->text + indent, "#")]) {
        rows->maze_like = !has_word(in->text);
        rows->filled = true;
    }
    const size_t box = rows->right > rows->left ? rows->right - rows->left : 0;
    const meiro_point size = {(int32_t)(box > length ? box : length), rows->height, rows->levels};
    if (size.x + size.y + size.z > 3 && !meiro_input_check_size(in, size))
        return false;
    const stored_row row = {in->line, (uint32_t)indent, (uint32_t)length, rows->rows - 1};
    return append(rows, &row, sizeof row) && append(rows, in->text + indent, length);
}

/* A looser test than meiro_blocks_is_row, so that a damaged row is refused and not passed over. */
static bool continues_level(const char *text)
{
    text += meiro_indent(text);
    return strchr(text, '#') || *text == '.' ||
           (*text && !text[strspn(text, " ." ROUTE END_MARKS PAIR_MARKS)] && !has_word(text));
}

/* Whether the rows so far are only a title's frame or underline. */
static bool is_banner(const row_buffer *rows)
{
    return rows->levels == 1 && !rows->maze_like && (rows->filled || rows->rows == 1);
}

/* The row that is stored at offset `at`, and its text. */
static stored_row row_at(const row_buffer *rows, size_t at, char **text)
{
    stored_row row;
    memcpy(&row, rows->bytes + at, sizeof row);
    *text = rows->bytes + at + sizeof row;
    return row;
}

static void turn_into_notes(row_buffer *rows)
{
    for (size_t at = 0; at < rows->used;) {
        char *text;
        const stored_row row = row_at(rows, at, &text);
        meiro_notes_add(&rows->in->notes, text, row.length, false);
        at += sizeof row + row.length;
    }
    rows->in->skipped += rows->used;
    rows->used = 0;
}

/* Blank lines and captions part the levels. After a banner, this stops with nothing stored. */
static bool store_rows(row_buffer *rows)
{
    meiro_input *in = rows->in;
    bool inside = false;
    while (meiro_input_next(in)) {
        const bool is_row = (inside && continues_level(in->text)) || meiro_blocks_is_row(in->text);
        if (!is_row && is_banner(rows)) {
            turn_into_notes(rows);
            meiro_input_unread(in);
            break;
        }
        if (!is_row && meiro_drawn_begins(in->text))
            return meiro_input_fail(in, in->line, "a drawing begins under rows of blocks");
        if (rows->levels == 0)
            rows->tabs = strspn(in->text, "\t");
        if (!is_row)
            meiro_notes_move(&in->notes, 2 * rows->levels, true);
        if (is_row ? !store_row(rows, !inside) : !meiro_input_note(in))
            return false;
        if (is_row && !in->terminated && in->length + 1 < rows->right)
            return meiro_input_fail(in, in->line, "the file ends in the middle of a row");
        inside = is_row;
    }
    return !in->failed;
}

static bool fail_outside(meiro_input *in, size_t line, size_t column)
{
    return meiro_input_fail(in, line,
                            "column %zu lies outside the maze's rock: wall it in, or add a first "
                            "line of levels, rows and columns",
                            column + 1);
}

/* Cuts a row down to the box. A route may run on beyond it, but floor and marks would be lost. */
static bool crop(const row_buffer *rows, meiro_block_text *row)
{
    const size_t end = row->column + row->length;
    for (size_t column = row->column; column < end; column++) {
        if (column >= rows->left && column < rows->right)
            column = rows->right;
        if (column < end && !strchr(" " ROUTE, row->text[column - row->column]))
            return fail_outside(rows->in, row->line, column);
    }
    const size_t from = row->column > rows->left ? row->column : rows->left;
    const size_t to = end < rows->right ? end : rows->right;
    if (from >= to)
        *row = (meiro_block_text){row->text, 0, 0, row->line, 0};
    else
        *row = (meiro_block_text){row->text + (from - row->column), to - from, from - rows->left,
                                  row->line, from};
    return true;
}

/* Above or below the box, a few dots are an ellipsis. A row of floor or a mark would be lost. */
static bool add_row(const row_buffer *rows, meiro_block_rows *blocks, stored_row row, char *text)
{
    if (row.y < rows->top || row.y >= rows->bottom) {
        bool lost = row.length >= (uint32_t)blocks->width;
        for (size_t i = 0; i < row.length; i++)
            lost = lost || is_letter(text[i]);
        return !lost || fail_outside(rows->in, row.line, row.column);
    }
    meiro_block_text cropped = {text, row.length, 0, row.line, row.column};
    if (!crop(rows, &cropped))
        return false;
    if (blocks->pitch > 1) {
        cropped.x /= blocks->pitch;
        cropped.length = (cropped.length + blocks->pitch - 1) / blocks->pitch;
        for (size_t i = 0; i < cropped.length; i++)
            text[i] = cropped.text[i * blocks->pitch];
        cropped.text = text;
    }
    return meiro_block_rows_add(blocks, cropped);
}

/* Sets the pitch and the width of the rows. */
static bool measure(const row_buffer *rows, meiro_block_rows *blocks)
{
    meiro_spacing spacing = {.origin = rows->left};
    for (size_t at = 0; at < rows->used;) {
        char *text;
        const stored_row row = row_at(rows, at, &text);
        if (row.y >= rows->top && row.y < rows->bottom)
            meiro_spacing_add(&spacing,
                              (meiro_block_text){text, row.length, 0, row.line, row.column});
        at += sizeof row + row.length;
    }
    const size_t columns = rows->right - rows->left;
    blocks->pitch = meiro_spacing_pitch(&spacing, columns, rows->in);
    if (blocks->pitch == 0)
        return false;
    blocks->width = (int32_t)((columns - 1) / blocks->pitch + 1);
    return true;
}

static bool build(const row_buffer *rows, meiro_block_rows *blocks)
{
    meiro_builder *builder = blocks->builder;
    meiro_input *in = rows->in;
    if (rows->right > 0 && !measure(rows, blocks))
        return false;
    stored_row row = {0};
    for (size_t at = 0; at < rows->used; at += sizeof row + row.length) {
        const size_t previous = row.line;
        char *text;
        row = row_at(rows, at, &text);
        if (at > 0 && row.y == 0 && !meiro_builder_end_level(builder, previous))
            return false;
        in->line = row.line;
        if (at % REPORT_BYTES < sizeof row + row.length &&
            !meiro_progress_report(in->progress, "building", at, rows->used, in->error))
            return false;
        if (rows->right == 0)
            return meiro_input_fail(in, row.line, "blocks with no header need some rock, '#'");
        if (rows->height == 1 && at > 0)
            return meiro_input_fail(in, row.line,
                                    "every row would be a level: remove the lines between rows");
        if (!add_row(rows, blocks, row, text))
            return false;
    }
    return meiro_builder_end_level(builder, row.line);
}

bool meiro_blocks_read_plain(meiro_block_rows *blocks)
{
    row_buffer rows = {.in = blocks->builder->in, .left = SIZE_MAX, .top = INT32_MAX};
    const bool ok = store_rows(&rows) && (rows.used == 0 || build(&rows, blocks));
    free(rows.bytes);
    return ok;
}
