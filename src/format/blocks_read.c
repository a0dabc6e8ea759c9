/* The three headers that blocks may have, and the rows under them. */
#include "format/blocks.h"

#include "format/blocks_plain.h"
#include "format/blocks_row.h"
#include "format/daedalus.h"
#include "format/notice.h"
#include "format/start_goal.h"

#include <string.h>

typedef enum header { NO_HEADER, DUNGEON, MOVING_AI, DAEDALUS } header;

static bool is_word(const char *text, const char *word)
{
    const char *rest = meiro_after_word(text, word);
    return rest && !*rest;
}

static header header_of(const char *text)
{
    int32_t numbers[3];
    const char *type = meiro_after_word(text, "type");
    if (type && is_word(type, "octile"))
        return MOVING_AI;
    if (is_word(text, "D3A"))
        return DAEDALUS;
    return meiro_parse_numbers(text, numbers, 3) ? DUNGEON : NO_HEADER;
}

bool meiro_blocks_begin(const char *text)
{
    return header_of(text) != NO_HEADER || meiro_blocks_is_row(text);
}

static bool read_moving_ai_size(meiro_input *in, meiro_point *size)
{
    *size = (meiro_point){-1, -1, 1};
    while (meiro_input_next_nonblank(in)) {
        const char *width = meiro_after_word(in->text, "width");
        const char *height = meiro_after_word(in->text, "height");
        if (size->x >= 0 && size->y >= 0 && is_word(in->text, "map"))
            return true;
        if (!(width && size->x < 0 && meiro_parse_numbers(width, &size->x, 1)) &&
            !(height && size->y < 0 && meiro_parse_numbers(height, &size->y, 1)))
            break;
    }
    return meiro_input_fail(in, in->line, "expected the lines 'height N', 'width N' and 'map'");
}

/* Reads on from the header's first line to its last. */
static bool read_size(meiro_input *in, header kind, meiro_point *size)
{
    int32_t n[3];
    if (kind == MOVING_AI)
        return read_moving_ai_size(in, size);
    if ((kind == DAEDALUS && !meiro_input_next_nonblank(in)) ||
        !meiro_parse_numbers(in->text, n, 3))
        return meiro_input_fail(in, in->line, "expected the width, height and levels after D3A");
    *size = kind == DAEDALUS ? (meiro_point){n[0], n[1], n[2]} : (meiro_point){n[2], n[1], n[0]};
    return true;
}

static bool read_row(meiro_block_rows *rows, size_t margin)
{
    meiro_input *in = rows->builder->in;
    const size_t width = (size_t)rows->width;
    margin = in->length > 0 ? margin : 0;
    if (meiro_indent(in->text) < margin)
        return meiro_input_fail(in, in->line, "the row is indented less than the header");
    const size_t length = in->length - margin;
    if (length > width || (!in->terminated && length + 1 < width))
        return meiro_input_fail(in, in->line, "the row has %zu cells, and the header gives %zu",
                                length, width);
    return meiro_block_rows_add(rows,
                                (meiro_block_text){in->text + margin, length, 0, in->line, margin});
}

/* Reads that many rows. The caller ends the level. */
static bool read_rows(meiro_block_rows *rows, size_t margin, int32_t height)
{
    meiro_builder *builder = rows->builder;
    meiro_input *in = builder->in;
    const int32_t level = builder->maze->size.z;
    for (int32_t y = 0; y < height; y++) {
        /* A row of nothing but spaces is a blank line, but as the last it would hide a lost row. */
        const bool may_be_blank = rows->spaced && y < height - 1;
        if (!(y == 0 ? meiro_input_next_nonblank(in) : meiro_input_next(in)) ||
            (in->length == 0 && !may_be_blank))
            return meiro_input_fail(in, in->line, "level %d ends after %d of the header's %d rows",
                                    level, y, height);
        if (!read_row(rows, margin))
            return false;
    }
    return true;
}

/* Whether the next line, or the next that is not blank, is a row of blocks. It stays unread. */
static bool row_follows(meiro_input *in, bool (*next)(meiro_input *in))
{
    if (!next(in))
        return false;
    meiro_input_unread(in);
    return meiro_blocks_is_row(in->text);
}

/* Daedalus pads a maze to an even size with a blank last row, column and level, which are cut. */
static bool read_daedalus(meiro_block_rows *rows, size_t margin, meiro_point size)
{
    meiro_builder *builder = rows->builder;
    meiro_input *in = builder->in;
    const bool last_row_optional = size.y % 2 == 0;
    meiro_point filled = {size.x, size.y - last_row_optional, 0};
    rows->last_column_optional = size.x % 2 == 0;
    for (; filled.z < size.z; filled.z++) {
        if (filled.z == size.z - 1 && size.z % 2 == 0 &&
            !row_follows(in, meiro_input_next_nonblank))
            break;
        if (!read_rows(rows, margin, size.y - last_row_optional))
            return false;
        if (last_row_optional && row_follows(in, meiro_input_next)) {
            filled.y = size.y;
            if (!read_rows(rows, margin, 1))
                return false;
        } else if (last_row_optional) {
            meiro_faces *blank = meiro_builder_add_row(builder, size.x);
            if (!blank)
                return false;
            memset(blank, MEIRO_ALL_FACES, (size_t)size.x);
        }
        if (!meiro_builder_end_level(builder, in->line))
            return false;
    }
    filled.x -= rows->last_column_optional && rows->longest < (size_t)size.x;
    meiro_daedalus_crop(builder->maze, filled);
    rows->width = filled.x;
    return true;
}

/* What may follow the rows: notes, and in a Dungeon Master file more mazes up to "0 0 0". */
static bool read_rest(meiro_input *in, header kind)
{
    while (meiro_input_next_nonblank(in)) {
        int32_t n[3];
        if (kind == DUNGEON && meiro_parse_numbers(in->text, n, 3)) {
            if (n[0] || n[1] || n[2])
                meiro_notice_add(in->notice, "read the first maze only: another begins on line %zu",
                                 in->line);
            return true;
        }
        if (meiro_blocks_begin(in->text) || !in->text[strspn(in->text, " .@OTW")])
            return meiro_input_fail(in, in->line, "more rows than the header gives");
        meiro_input_note(in);
    }
    return !in->failed;
}

static bool read_headed(meiro_block_rows *rows, header kind)
{
    meiro_input *in = rows->builder->in;
    const size_t margin = meiro_indent(in->text);
    meiro_point size = {0};
    if (!read_size(in, kind, &size) || !meiro_input_check_size(in, size))
        return false;
    rows->width = size.x;
    meiro_notes_move(&in->notes, 2 * size.z, true);
    if (kind == DAEDALUS)
        return read_daedalus(rows, margin, size) && read_rest(in, kind);
    for (int32_t z = 0; z < size.z; z++)
        if (!read_rows(rows, margin, size.y) || !meiro_builder_end_level(rows->builder, in->line))
            return false;
    return read_rest(in, kind);
}

/* A walled maze that has lost rows is open all along the row that is left, and hardly elsewhere. */
static bool seems_cut_at(const meiro_builder *builder, meiro_cell first)
{
    size_t open = 0;
    for (int32_t x = 0; x < builder->maze->size.x; x++)
        open += !meiro_maze_is_rock(builder->maze, first + (meiro_cell)x);
    return open > 2 && builder->gaps.cell_count <= open + 2;
}

static bool has_stray_gap(const meiro_builder *builder)
{
    const meiro_gaps *gaps = &builder->gaps;
    return gaps->count > 2 ||
           (gaps->count > 0 && !meiro_maze_mark(builder->maze, gaps->cells[0])) ||
           (gaps->count > 1 && !meiro_maze_mark(builder->maze, gaps->cells[1]));
}

/* Damaged blocks are still a maze, so a broken outer wall gets a notice. */
static void report_damage(const meiro_block_rows *rows, header kind)
{
    const meiro_builder *builder = rows->builder;
    const bool top = seems_cut_at(builder, 0);
    const bool bottom = seems_cut_at(builder, builder->maze->cells - (meiro_cell)rows->width);
    if (kind == NO_HEADER && builder->maze->size.y > 2 && (top || bottom))
        meiro_notice_add(builder->in->notice,
                         "the maze has no wall along its %s: are rows missing?",
                         top ? "top" : "bottom");
    else if (rows->short_line && has_stray_gap(builder))
        meiro_notice_add(builder->in->notice,
                         "line %zu has no wall at the east edge: took the rest as open",
                         rows->short_line);
}

bool meiro_blocks_read(meiro_builder *builder)
{
    meiro_input *in = builder->in;
    meiro_input_next(in);
    const header kind = header_of(in->text);
    meiro_block_rows rows = {.builder = builder, .pitch = 1, .moving_ai = kind == MOVING_AI};
    if (kind == NO_HEADER)
        meiro_input_unread(in);
    if (!(kind == NO_HEADER ? meiro_blocks_read_plain(&rows) : read_headed(&rows, kind)))
        return false;
    if (builder->maze->cells == 0)
        return true;
    /* Editors trim trailing spaces, but no other kind of floor. */
    if (rows.short_line && (rows.moving_ai || (rows.dotted && !rows.spaced)))
        return meiro_input_fail(in, rows.short_line, "the row is short of the maze's %d cells",
                                rows.width);
    if (!meiro_builder_finish(builder))
        return false;
    if (!meiro_start_goal_from_pair(builder->maze) && builder->x_line)
        return meiro_input_fail(
            in, builder->x_line,
            "X is the goal only where S is the one other mark: use # for rock, and G for a goal");
    if (builder->gaps.count == 2 && !meiro_start_goal_at_gaps(builder, &builder->gaps))
        return false;
    report_damage(&rows, kind);
    if (kind == DAEDALUS)
        meiro_daedalus_turn_over(builder->maze);
    return true;
}
