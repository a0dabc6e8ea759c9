#include "format/drawing/line.h"

#include "format/drawing/strokes.h"
#include "format/drawn.h"
#include "format/notice.h"

/* What meiro's own form allows in an opening: a route, or an arrow that shows the way in or out. */
#define IN_OPENING " *.<>^v"

static size_t last_post(const meiro_lattice *lattice)
{
    return lattice->margin + lattice->width * lattice->pitch;
}

void meiro_drawn_take_line(const meiro_input *in, const meiro_lattice *lattice,
                           meiro_drawn_line *line)
{
    line->number = in->line;
    line->length = in->length;
    if (lattice->strict)
        memcpy(line->strokes, in->text, in->length);
    else
        line->length = meiro_strokes_of(in->text, in->length, lattice->route, line->strokes);
    const size_t end = last_post(lattice) > line->length ? last_post(lattice) : line->length;
    memset(line->strokes + line->length, ' ', end - line->length + MEIRO_OWN_PITCH);
    line->strokes[end + MEIRO_OWN_PITCH] = '\0';
}

bool meiro_drawn_reject(meiro_input *in, const meiro_drawn_line *line, size_t column,
                        const char *expected)
{
    const uint8_t stroke = line->strokes[column];
    return meiro_input_reject(in, line->number, column,
                              (char)(meiro_is_joint(stroke) ? '+' : stroke), expected);
}

/* The meiro_wall that a stroke is a part of, running across the page. */
static uint8_t wall_across(const meiro_lattice *lattice, uint8_t stroke)
{
    if (lattice->underscore_walls)
        return stroke == '_' ? MEIRO_WALL : MEIRO_OPEN;
    return stroke == '-'   ? MEIRO_WALL
           : stroke == '=' ? MEIRO_WALL_2
           : stroke == '~' ? MEIRO_WALL_3
                           : MEIRO_OPEN;
}

/* A stroke down the page is an arrow in the middle of an opening, and elsewhere a post out of line.
 */
static bool may_stand_in_opening(const meiro_lattice *lattice, uint8_t stroke, size_t index)
{
    if (lattice->strict)
        return meiro_is_one_of(stroke, IN_OPENING);
    if (meiro_arms(stroke) && stroke != '+')
        return !(meiro_arms(stroke) & MEIRO_ARMS_ACROSS) && index > 0 &&
               2 * (index + 1) == lattice->pitch;
    return stroke >= ' ' && !wall_across(lattice, stroke) && stroke != '_' &&
           (stroke != '#' || (index > 0 && 2 * (index + 1) == lattice->pitch));
}

/* The wall from `column` up to the next post, and that post, which a drawing may leave out. */
static bool parse_span(meiro_builder *builder, const meiro_lattice *lattice,
                       const meiro_drawn_line *line, size_t column, meiro_cell cell, uint8_t *wall,
                       bool *marked)
{
    const uint8_t *span = line->strokes + column;
    const size_t length = lattice->pitch - 1;
    /* A wall may stand apart from its posts, as in `+ - +`. */
    const size_t gap = !lattice->strict && length > 2 && span[0] == ' ' && span[length - 1] == ' ';
    *wall = wall_across(lattice, span[gap]);
    for (size_t i = gap; i < length - gap; i++) {
        if (span[i] == (*wall != MEIRO_OPEN ? span[gap] : ' '))
            continue;
        const char mark = meiro_end_mark_of(builder, (char)span[i]);
        if (*wall != MEIRO_OPEN || !(mark || may_stand_in_opening(lattice, span[i], i)))
            return meiro_drawn_reject(builder->in, line, column + i,
                                      "one whole wall or opening between posts");
        if (!mark || (i > 0 && meiro_is_letter(span[i - 1])))
            continue;
        *marked = true;
        if (!meiro_builder_mark(builder, line->number, cell, mark))
            return false;
    }
    return (lattice->strict ? meiro_is_one_of(span[length], MEIRO_POSTS MEIRO_WALLS_ACROSS "|")
                            : span[length] >= ' ') ||
           meiro_drawn_reject(builder->in, line, column + length, "a post");
}

/* Underscores share their line with the cells' marks, and in a narrow cell a mark hides them. */
static bool parse_underscores(meiro_input *in, const meiro_lattice *lattice,
                              const meiro_drawn_line *line, uint8_t walls[])
{
    for (size_t x = 0; x < lattice->width; x++) {
        const size_t column = lattice->margin + x * lattice->pitch + 1;
        size_t blanks = 0, underscores = 0;
        for (size_t i = 0; i + 1 < lattice->pitch; i++) {
            blanks += line->strokes[column + i] == ' ';
            underscores += line->strokes[column + i] == '_';
        }
        if (blanks > 0 && underscores > 0)
            return meiro_drawn_reject(in, line, column, "one whole wall or opening under a cell");
        if (blanks + underscores == 0 && !in->notice->text[0])
            meiro_notice_add(in->notice, "line %zu hides the wall under a cell: took it as open",
                             line->number);
        walls[x] = underscores > 0 ? MEIRO_WALL : MEIRO_OPEN;
    }
    return true;
}

static bool check_ends(const meiro_builder *builder, const meiro_lattice *lattice,
                       const meiro_drawn_line *line)
{
    meiro_input *in = builder->in;
    const char *text = (const char *)line->strokes;
    const size_t indent = meiro_indent(text), last = last_post(lattice);
    /* With no posts, a line ends at its last wall. */
    if (lattice->post == '-')
        return meiro_drawn_check_beside(in, lattice, line, MEIRO_WALL, MEIRO_WALL);
    if (line->length == 0)
        return meiro_input_fail(in, line->number, "a blank line where a line of posts belongs");
    if (lattice->strict && !meiro_is_one_of(line->strokes[indent], MEIRO_POSTS))
        return meiro_drawn_reject(in, line, indent, "a line of posts");
    if (lattice->strict ? indent != lattice->margin
                        : text[indent] == '+' &&
                              (indent + 1 == lattice->margin || indent == lattice->margin + 1))
        return meiro_input_fail(in, line->number, "the line is not indented like the top wall");
    const char *tab = line->length == last + 1 ? NULL : strchr(text + indent, '\t');
    if (tab)
        return meiro_drawn_reject(in, line, (size_t)(tab - text), "a wall");
    /* People lose the last post, and an exit at the corner may take it. */
    const bool may_lack_corner =
        in->current.terminated && builder->maze->size.z == 1 && lattice->width > 2;
    const size_t least = may_lack_corner ? last + 1 - lattice->pitch : last;
    if (lattice->strict ? line->length != last + 1 : line->length < least)
        return meiro_input_fail(in, line->number,
                                "the line ends at column %zu, and the drawing at %zu", line->length,
                                last + 1);
    if (!lattice->strict)
        return meiro_drawn_check_beside(in, lattice, line, MEIRO_WALL, MEIRO_WALL);
    return meiro_is_one_of(line->strokes[last], MEIRO_POSTS) ||
           meiro_drawn_reject(in, line, last, "a post");
}

static uint32_t word_at(const void *bytes)
{
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* Whether a span is a wall cannot be predicted, so plain ones are parsed without a branch. */
bool meiro_drawn_parse_posts(meiro_builder *builder, const meiro_lattice *lattice,
                             const meiro_drawn_line *line, meiro_cell first, uint8_t walls[],
                             bool *marked)
{
    if (lattice->underscores)
        return parse_underscores(builder->in, lattice, line, walls);
    if (!check_ends(builder, lattice, line))
        return false;
    const size_t pitch = lattice->pitch, width = lattice->width;
    const uint8_t *span = line->strokes + lattice->margin + 1;
    for (size_t x = 0; pitch == 1 && x < width; x++)
        walls[x] = meiro_arms(line->strokes[lattice->margin + x]) & meiro_face(MEIRO_EAST) &&
                   meiro_arms(span[x]) & meiro_face(MEIRO_WEST);
    const uint32_t closed = word_at((uint8_t[]){'-', '-', '-', lattice->post});
    const uint32_t open = word_at((uint8_t[]){' ', ' ', ' ', lattice->post});
    for (size_t x = 0; pitch > 1 && x < width; x++, span += pitch) {
        const uint32_t word = pitch == sizeof word ? word_at(span) : 0;
        const uint32_t is_closed = word == closed;
        walls[x] = (uint8_t)is_closed;
        if (word != open + is_closed * (closed - open) &&
            !parse_span(builder, lattice, line, (size_t)(span - line->strokes),
                        first + (meiro_cell)x, &walls[x], marked))
            return false;
    }
    return true;
}

/* Beside a gap there may be a label, such as "in ->", and in a bare drawing beside a wall too. */
static bool check_outside(meiro_input *in, const meiro_lattice *lattice,
                          const meiro_drawn_line *line, size_t from, size_t to, meiro_wall wall)
{
    for (size_t column = from; column < to; column++) {
        const uint8_t stroke = line->strokes[column];
        const bool is_drawing =
            meiro_is_one_of(stroke, "|[{+") || meiro_is_joint(stroke) ||
            (stroke == '-' && wall != MEIRO_OPEN && column == last_post(lattice) + 1);
        if (!meiro_is_one_of(stroke, " \t") &&
            (is_drawing || (lattice->strict && wall != MEIRO_OPEN)))
            return meiro_drawn_reject(in, line, column, "nothing outside the drawing");
    }
    return true;
}

bool meiro_drawn_check_beside(meiro_input *in, const meiro_lattice *lattice,
                              const meiro_drawn_line *line, meiro_wall west, meiro_wall east)
{
    return check_outside(in, lattice, line, 0, lattice->margin, west) &&
           check_outside(in, lattice, line, last_post(lattice) + 1, line->length, east);
}
