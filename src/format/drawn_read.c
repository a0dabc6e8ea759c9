/* The drawn form above its single lines: the header, the levels, and how rows join up. */
#include "format/drawn.h"

#include "format/drawn_line.h"
#include "format/ends.h"
#include "format/notice.h"
#include "format/title.h"

#include <stdlib.h>
#include <string.h>

typedef struct reader {
    meiro_draft *draft;
    meiro_input *in;
    meiro_grid grid;
    bool headed, micromouse;
    size_t heading_line; /* of a "level" line that has had no drawing yet */
    size_t rising_line;  /* of the first shaft up from the latest level */
    size_t top_lines[MEIRO_MAX_SIDE];
    uint8_t north[MEIRO_MAX_SIDE], south[MEIRO_MAX_SIDE];
    meiro_drawn_row row;
} reader;

/* Whether the line is `word` and a number. */
static bool is_numbered(const char *text, const char *word, int32_t *number)
{
    const char *rest = meiro_after_word(text, word);
    return rest && meiro_parse_numbers(rest, number, 1);
}

/* Lenient, because a damaged top wall that passed for a title would cost the maze a row. */
static bool looks_like_posts(const char *text)
{
    text += meiro_indent(text);
    if (!*text || !strchr(MEIRO_POSTS, *text))
        return strstr(text, "--+-") || strstr(text, "--o-") || strstr(text, "-+-+");
    const char *next = text + 1 + strspn(text + 1, " *.^vSsGgEe");
    return (text[1] && strchr("-=~", text[1])) || (next > text + 1 && *next == *text);
}

static bool looks_like_cells(const char *text)
{
    const char *first = strchr(text, '|');
    return first && (first == text + meiro_indent(text) || text[strlen(text) - 1] == '|');
}

bool meiro_drawn_begins(const char *text)
{
    int32_t number;
    return is_numbered(text, "meiro", &number) || looks_like_posts(text) || looks_like_cells(text);
}

/* The first top wall sets the size of the cells and their number, and each one its own margin. */
static bool measure_grid(reader *r)
{
    meiro_input *in = r->in;
    const size_t margin = r->grid.margin = meiro_indent(in->text);
    const char *top = in->text + margin;
    if (!strchr(MEIRO_POSTS, *top))
        return meiro_input_reject(in, in->line, margin, *top, "the first post of a top wall");
    if (r->grid.width > 0)
        return true;
    const size_t pitch = 1 + strcspn(top + 1, MEIRO_POSTS);
    if (pitch < 2 || pitch > MEIRO_WIDEST_PITCH || !top[pitch])
        return meiro_input_fail(in, in->line,
                                "posts must have one to three characters between them");
    r->grid.pitch = pitch;
    r->grid.width = (in->length - margin - 1) / pitch;
    r->micromouse = !r->headed && *top != '+';
    return meiro_input_check_size(in, (meiro_point){(int32_t)r->grid.width, 2, 1});
}

/*
 * Copies the line after a line of posts, and tells whether it is a row of cells. A row with gaps
 * at both ends may have no wall to show it, so the posts that follow it decide.
 */
static bool take_row(reader *r)
{
    meiro_input *in = r->in;
    int32_t level;
    if (!meiro_input_next(in))
        return false;
    if (in->length == 0 || is_numbered(in->text, "level", &level) ||
        meiro_after_word(in->text, "title") || looks_like_posts(in->text)) {
        meiro_input_hold(in);
        return false;
    }
    memcpy(r->row.text, in->text, in->length + 1);
    r->row.length = in->length;
    r->row.line = in->line;
    const bool certain = strchr(in->text, '|') != NULL;
    if (!meiro_input_next(in))
        return certain && meiro_input_fail(in, in->line, "the file ends before the bottom wall");
    if (certain || looks_like_posts(in->text))
        return true;
    meiro_input_hold(in);
    return false;
}

/* A rock cell claims no side, whatever is drawn around it. */
static bool claim_sides(reader *r, meiro_faces *claims)
{
    const meiro_drawn_row *row = &r->row;
    const size_t width = r->grid.width;
    unsigned all_walls = 0, all_inside = 0;
    for (size_t x = 0; x < width; x++) {
        const uint8_t north = r->north[x], south = r->south[x], inside = row->inside[x];
        const uint8_t west = row->sides[x], east = row->sides[x + 1];
        const int open = !north << MEIRO_NORTH | !east << MEIRO_EAST | !south << MEIRO_SOUTH |
                         !west << MEIRO_WEST;
        claims[x] = (meiro_faces)(inside & MEIRO_DRAWN_ROCK ? inside : inside | open);
        all_walls |= north | east | south | west;
        all_inside |= inside;
    }
    if (all_inside & meiro_face(MEIRO_UP) && !r->rising_line)
        r->rising_line = row->line;
    if (all_inside & meiro_face(MEIRO_DOWN) && r->draft->maze->size.z == 1)
        return meiro_input_fail(r->in, row->line, "a shaft leads down from the lowest level");
    for (size_t x = 0; all_walls > MEIRO_WALL && x < width; x++) {
        const uint8_t walls[] = {r->north[x], row->sides[x + 1], r->south[x], row->sides[x]};
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_WEST; dir++)
            if (!meiro_draft_design(r->draft, row->first + (meiro_cell)x, dir, walls[dir]))
                return false;
    }
    return true;
}

/* Either end of a shaft is enough to open it, but neither may be rock or have a design there. */
static bool join_shafts(reader *r, meiro_faces *claims)
{
    const meiro_maze *maze = r->draft->maze;
    const size_t width = r->grid.width;
    const meiro_cell area = (meiro_cell)(maze->size.x * maze->size.y);
    meiro_faces *below = claims - area;
    unsigned ends = 0;
    for (size_t x = 0; x < width; x++) {
        const unsigned upper = claims[x], lower = below[x];
        const unsigned shaft = (upper >> MEIRO_DOWN | lower >> MEIRO_UP) & 1;
        claims[x] = (meiro_faces)(upper | shaft << MEIRO_DOWN);
        below[x] = (meiro_faces)(lower | shaft << MEIRO_UP);
        ends |= (upper | lower) * shaft;
    }
    for (size_t x = 0; (ends & MEIRO_DRAWN_ROCK || maze->designs) && x < width; x++) {
        const meiro_cell cell = r->row.first + (meiro_cell)x;
        if (claims[x] & meiro_face(MEIRO_DOWN) &&
            ((claims[x] | below[x]) & MEIRO_DRAWN_ROCK ||
             meiro_draft_has_design(r->draft, cell, MEIRO_DOWN) ||
             meiro_draft_has_design(r->draft, cell - area, MEIRO_UP)))
            return meiro_input_fail(r->in, r->row.line,
                                    "rock or a floor blocks the shaft from level %d, at column %zu",
                                    maze->size.z - 2, r->grid.margin + x * r->grid.pitch + 2);
    }
    return true;
}

/* Reads the row that take_row copied, and the posts under it. */
static bool read_row(reader *r, bool *marked)
{
    meiro_draft *draft = r->draft;
    r->row.first = draft->maze->cells;
    meiro_faces *claims = meiro_draft_add_row(draft, (int32_t)r->grid.width);
    return claims && meiro_drawn_parse_cells(draft, &r->grid, &r->row) &&
           meiro_drawn_parse_posts(draft, &r->grid, r->row.first, r->south, marked) &&
           claim_sides(r, claims) && (draft->maze->size.z == 1 || join_shafts(r, claims));
}

static bool read_level(reader *r)
{
    meiro_input *in = r->in;
    meiro_draft *draft = r->draft;
    const int32_t level = draft->maze->size.z;
    if (level > 0 && !r->heading_line)
        return meiro_input_fail(
            in, in->line, "the drawing is broken above this line, or 'level %d' is missing", level);
    bool marked = false;
    if (!measure_grid(r) ||
        !meiro_drawn_parse_posts(draft, &r->grid, draft->maze->cells, r->north, &marked))
        return false;
    const size_t top = in->line;
    size_t bottom = top;
    r->heading_line = r->rising_line = 0;
    for (marked = false; take_row(r); bottom = in->line) {
        if (marked)
            return meiro_input_fail(in, bottom, "a mark between two cells: move it into one");
        if (!read_row(r, &marked))
            return false;
        memcpy(r->north, r->south, r->grid.width);
    }
    if (bottom == top)
        return meiro_input_fail(in, top, "the top wall has no row of cells under it");
    r->top_lines[level] = top;
    return meiro_draft_end_level(draft, bottom);
}

static bool read_heading(reader *r, int32_t level)
{
    const int32_t due = r->draft->maze->size.z;
    if (r->heading_line)
        return meiro_input_fail(r->in, r->heading_line, "level %d has no drawing", due);
    if (level != due)
        return meiro_input_fail(r->in, r->in->line,
                                "expected level %d: levels go in order, upward from 0", due);
    r->heading_line = r->in->line;
    return true;
}

static bool read_version(reader *r, int32_t version)
{
    if (r->headed || r->draft->maze->cells > 0)
        return meiro_input_fail(r->in, r->in->line, "a second maze begins: a file holds one");
    r->headed = true;
    return version == MEIRO_DRAWN_VERSION ||
           meiro_input_fail(r->in, r->in->line, "this meiro reads version %d of the form, not %d",
                            MEIRO_DRAWN_VERSION, version);
}

/* A line between drawings. Any text that is not ours is a note. */
static bool read_line(reader *r)
{
    meiro_input *in = r->in;
    const char *title = meiro_after_word(in->text, "title");
    int32_t number;
    if (is_numbered(in->text, "meiro", &number))
        return read_version(r, number);
    if (is_numbered(in->text, "level", &number))
        return read_heading(r, number);
    if (title && r->headed)
        meiro_title_read(title, r->draft->maze->title, in->notice);
    else if (meiro_drawn_begins(in->text))
        return read_level(r);
    else if (r->headed && r->draft->maze->cells == 0 && in->text[meiro_indent(in->text)] != '#' &&
             !in->notice->text[0])
        meiro_notice_add(in->notice, "passed over line %zu, which is no header line", in->line);
    return meiro_input_skip(in);
}

static size_t line_of(const reader *r, meiro_cell cell)
{
    const meiro_point point = meiro_maze_point(r->draft->maze, cell);
    return r->top_lines[point.z] + 2 * (size_t)point.y + 1;
}

/* Two gaps are an entrance and an exit. Any others may be damage, so they never pass in silence. */
static bool place_ends(const reader *r)
{
    meiro_maze *maze = r->draft->maze;
    meiro_gaps gaps = r->draft->gaps;
    const size_t marks = maze->mark_count;
    const bool marked = r->draft->start_line && meiro_maze_find(maze, MEIRO_GOAL) != MEIRO_NO_CELL;
    if (gaps.cell_count > 2 && (r->headed || !marked))
        return meiro_input_fail(r->in, line_of(r, gaps.last),
                                "the outer wall is open at %zu cells, not just a way in and out: "
                                "is the drawing cut short?",
                                gaps.cell_count);
    if (gaps.cell_count == 2) {
        gaps.cells[1] = gaps.last;
        gaps.count = 2;
    }
    if (r->micromouse ? !meiro_ends_of_micromouse(maze, r->in->error)
                      : !marked && !meiro_ends_at_gaps(maze, &gaps, r->in->error))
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
                         line_of(r, gap), r->draft->start_line ? "goal" : "start");
    return true;
}

static bool read_all(reader *r)
{
    meiro_input *in = r->in;
    while (meiro_input_next_filled(in))
        if (!read_line(r))
            return false;
    const int32_t levels = r->draft->maze->size.z;
    if (r->heading_line || levels == 0)
        return meiro_input_fail(in, in->line, "the file ends before the drawing of level %d",
                                levels);
    if (r->rising_line)
        return meiro_input_fail(in, r->rising_line, "a shaft leads up, but there is no level %d",
                                levels);
    return !in->failed && meiro_draft_finish(r->draft) && place_ends(r);
}

bool meiro_drawn_read(meiro_draft *draft)
{
    reader *r = calloc(1, sizeof *r);
    if (!r)
        return meiro_fail_memory(draft->in->error);
    r->draft = draft;
    r->in = draft->in;
    const bool ok = read_all(r);
    free(r);
    return ok;
}
