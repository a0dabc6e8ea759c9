/* The drawn form as a whole: the lines between its drawings, and the gaps in its outer wall. */
#include "format/drawn.h"

#include "format/drawing/begin.h"
#include "format/drawing/level.h"
#include "format/notice.h"
#include "format/start_goal.h"
#include "format/title.h"

#include <stdlib.h>
#include <string.h>

typedef struct reader {
    meiro_builder *builder;
    meiro_input *in;
    bool headed, micromouse, has_headings;
    size_t heading_line; /* of a "level" line that has had no drawing yet */
    size_t bottom_line;  /* of the latest drawing */
    size_t top_lines[MEIRO_MAX_SIDE + 1];
    meiro_drawing drawing;
} reader;

/* Whether the line is `word` and a number. */
static bool is_numbered(const char *text, const char *word, int32_t *number)
{
    const char *rest = meiro_after_word(text, word);
    return rest && meiro_parse_numbers(rest, number, 1);
}

bool meiro_drawn_is_header(const char *text)
{
    int32_t number;
    return is_numbered(text, "meiro", &number);
}

bool meiro_drawn_is_note(const char *text)
{
    int32_t number;
    return !meiro_drawn_is_header(text) && !meiro_looks_like_drawing(text) &&
           !is_numbered(text, "level", &number) && !meiro_after_word(text, "title");
}

static bool read_level(reader *r)
{
    meiro_input *in = r->in;
    const int32_t level = r->builder->maze->size.z;
    if (level > 0 && !r->heading_line)
        return meiro_input_fail(
            in, in->line, "the drawing is broken above this line, or 'level %d' is missing", level);
    meiro_notes_move(&in->notes, 2 * level + 2, in->after_blank || !r->heading_line);
    r->heading_line = 0;
    r->drawing.lattice.strict = r->headed;
    r->top_lines[level] = in->line;
    r->micromouse = !r->headed && level == 0 && strchr("oO", in->text[meiro_indent(in->text)]);
    if (!meiro_drawn_read_level(&r->drawing))
        return false;
    r->bottom_line =
        r->top_lines[level] + r->drawing.lattice.height * (size_t)r->builder->maze->size.y;
    return true;
}

static bool read_heading(reader *r, int32_t level)
{
    const int32_t due = r->builder->maze->size.z;
    if (r->heading_line)
        return meiro_input_fail(r->in, r->heading_line, "level %d has no drawing", due);
    if (level != due)
        return meiro_input_fail(r->in, r->in->line,
                                "expected level %d: levels go in order, upward from 0", due);
    r->heading_line = r->in->line;
    r->has_headings = true;
    meiro_notes_move(&r->in->notes, 2 * level + 1, r->in->after_blank);
    return true;
}

static bool read_version(reader *r, int32_t version)
{
    if (r->headed || r->builder->maze->cells > 0)
        return meiro_input_fail(r->in, r->in->line, "a second maze begins: a file holds one");
    r->headed = true;
    r->builder->exact_marks = version >= 2;
    return (version >= 1 && version <= MEIRO_DRAWN_VERSION) ||
           meiro_input_fail(r->in, r->in->line,
                            "this meiro reads versions 1 to %d of the form, not %d",
                            MEIRO_DRAWN_VERSION, version);
}

/* People post a maze with its solution under it. With no sign of levels, that is another maze. */
static bool begins_second_maze(const reader *r)
{
    return r->builder->maze->cells > 0 && !r->headed && !r->has_headings &&
           !r->drawing.rising_line && r->in->line > r->bottom_line + 1 &&
           meiro_drawing_begins(r->in, 0) && r->in->text[meiro_indent(r->in->text)] != '|';
}

/* A line between drawings. Any text that the form does not define is a note. */
static bool read_line(reader *r)
{
    meiro_input *in = r->in;
    const char *title = meiro_after_word(in->text, "title");
    int32_t number;
    if (is_numbered(in->text, "meiro", &number))
        return read_version(r, number);
    if (is_numbered(in->text, "level", &number))
        return read_heading(r, number);
    if (r->headed && in->text[meiro_indent(in->text)] == '#')
        return meiro_input_note(in);
    if (title && r->headed) {
        meiro_title_read(title, r->builder->maze->title, in->notice);
        return meiro_input_skip(in);
    }
    if (meiro_looks_like_drawing(in->text) || (!r->headed && meiro_drawing_begins(in, 0)))
        return read_level(r);
    if (r->headed && r->builder->maze->cells == 0 && !in->notice->text[0])
        meiro_notice_add(in->notice, "passed over line %zu, which is no header line", in->line);
    return meiro_input_note(in);
}

static size_t line_of(const reader *r, meiro_cell cell)
{
    const meiro_point point = meiro_maze_point(r->builder->maze, cell);
    return r->top_lines[point.z] + r->drawing.lattice.height * (size_t)point.y + 1;
}

/* Two gaps are an entrance and an exit. Others may be damage, so they get a notice or an error. */
static bool place_start_goal(const reader *r)
{
    meiro_maze *maze = r->builder->maze;
    meiro_gaps gaps = r->builder->gaps;
    const size_t marks = maze->mark_count;
    const bool has_start = meiro_maze_find(maze, MEIRO_START) != MEIRO_NO_CELL;
    const bool marked = has_start && meiro_maze_find(maze, MEIRO_GOAL) != MEIRO_NO_CELL;
    if (gaps.cell_count > 2 && (r->headed || !marked))
        return meiro_input_fail(r->in, line_of(r, gaps.last),
                                "the outer wall is open at %zu cells, not just a way in and out: "
                                "is the drawing cut short?",
                                gaps.cell_count);
    if (gaps.cell_count == 2) {
        gaps.cells[1] = gaps.last;
        gaps.count = 2;
    }
    if (r->micromouse ? !meiro_start_goal_of_micromouse(r->builder)
                      : !marked && !meiro_start_goal_at_gaps(r->builder, &gaps))
        return false;
    if (gaps.count == 0)
        return true;
    const meiro_cell gap = meiro_maze_mark(maze, gaps.cells[0]) ? gaps.last : gaps.cells[0];
    if (gaps.cell_count > 2 || !meiro_maze_mark(maze, gap))
        meiro_notice_add(r->in->notice, "closed the outer wall, which is open by line %zu",
                         line_of(r, gap));
    else if (gaps.count == 1 && maze->mark_count > marks && !r->micromouse)
        meiro_notice_add(r->in->notice,
                         "took the only gap in the outer wall, by line %zu, for the %s",
                         line_of(r, gap), has_start ? "goal" : "start");
    return true;
}

static bool read_all(reader *r)
{
    meiro_input *in = r->in;
    while (meiro_input_next_nonblank(in)) {
        if (begins_second_maze(r)) {
            meiro_notice_add(in->notice, "read the first maze only: another begins on line %zu",
                             in->line);
            break;
        }
        if (!read_line(r))
            return false;
    }
    const int32_t levels = r->builder->maze->size.z;
    if (r->heading_line || levels == 0)
        return meiro_input_fail(in, in->line, "the file ends before the drawing of level %d",
                                levels);
    /* Where nothing speaks of levels, ^ and v are the arrows of a route. */
    if (r->drawing.rising_line && (r->headed || r->has_headings))
        return meiro_input_fail(in, r->drawing.rising_line,
                                "a shaft leads up, but there is no level %d", levels);
    if (r->builder->sinking_line && levels > 1)
        return meiro_input_fail(in, r->builder->sinking_line, MEIRO_SHAFT_BELOW_BOTTOM);
    if (in->failed || !meiro_builder_finish(r->builder))
        return false;
    if (r->builder->has_many_x ||
        (r->builder->x_line && !meiro_has_start_goal_pair(r->builder->maze)))
        meiro_builder_forget_x(r->builder);
    const bool paired = !r->headed && meiro_start_goal_from_pair(r->builder->maze);
    const char small = r->builder->small_mark;
    if (small && r->builder->has_capital && !paired)
        meiro_notice_add(in->notice,
                         "read the mark '%c' as '%c': case matters only after 'meiro 2'", small,
                         meiro_mark_of(small, false));
    return place_start_goal(r);
}

bool meiro_drawn_read(meiro_builder *builder)
{
    reader *r = calloc(1, sizeof *r);
    if (!r)
        return meiro_fail_memory(builder->in->error);
    r->builder = r->drawing.builder = builder;
    r->in = builder->in;
    meiro_input_unread(r->in);
    const bool ok = read_all(r);
    free(r);
    return ok;
}
