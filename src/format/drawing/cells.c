/*
 * Nearly every cell of a large drawing is plain, and which plain cell it is cannot be predicted.
 * So the loop parses plain cells without a branch, and calls slower functions for all others.
 */
#include "format/drawing/cells.h"

#include "format/drawing/strokes.h"
#include "format/drawn.h"
#include "format/notice.h"

#include <limits.h>

/* What meiro's own form allows on the floor: nothing, or a route. */
#define FLOOR " *.<>"

typedef struct parser {
    meiro_builder *builder;
    const meiro_lattice *lattice;
    const meiro_drawn_line *line;
    meiro_drawn_row *row;
} parser;

/* In other people's drawings a route may be drawn with anything but the strokes of a wall. */
static bool is_floor(const meiro_lattice *lattice, uint8_t stroke)
{
    if (lattice->strict)
        return meiro_is_one_of(stroke, FLOOR);
    return stroke >= ' ' && (!meiro_arms(stroke) || stroke == '+') &&
           !meiro_is_one_of(stroke, "#=[{:") && (stroke != '_' || lattice->underscores);
}

/* The wall to the west of cell `x`, or with x at the width, to the east of the last cell. */
static bool parse_side(const parser *p, size_t x)
{
    const meiro_lattice *lattice = p->lattice;
    const size_t column = lattice->margin + x * lattice->pitch;
    const uint8_t stroke = p->line->strokes[column];
    const char *const walls = MEIRO_WALLS_DOWN, *kind = strchr(walls, stroke);
    const bool is_bar = !kind && !lattice->strict && meiro_is_one_of(stroke, ":!I");
    p->row->sides[x] = (uint8_t)(kind ? kind - walls : is_bar ? MEIRO_WALL : MEIRO_OPEN);
    if (kind || is_bar)
        return true;
    const char mark = meiro_end_mark_of(p->builder, (char)stroke);
    if (mark && (x == 0 || x == lattice->width))
        return meiro_builder_mark(p->builder, p->line->number,
                                  p->row->first + (meiro_cell)(x ? x - 1 : 0), mark);
    /* Rock may be drawn solid from cell to cell. */
    const bool is_rock =
        stroke == '#' && x > 0 && x < lattice->width && p->line->strokes[column - 1] == '#';
    const bool is_route = stroke == '#' && !lattice->strict && lattice->pitch >= MEIRO_OWN_PITCH &&
                          p->line->strokes[column + 1] == ' ';
    return is_rock || is_route || (is_floor(lattice, stroke) && !mark) ||
           meiro_drawn_reject(p->builder->in, p->line, column, "a wall or an opening");
}

static bool parse_designs(meiro_builder *builder, meiro_cell cell, uint8_t digit)
{
    const unsigned designs = (unsigned)(digit - '1');
    return meiro_builder_design(builder, cell, MEIRO_DOWN, MEIRO_WALL + designs % MEIRO_DESIGNS) &&
           meiro_builder_design(builder, cell, MEIRO_UP, MEIRO_WALL + designs / MEIRO_DESIGNS);
}

/* `c` is a mark in version 2. In an older file, any doubt about what was meant is reported. */
static bool parse_mark(meiro_builder *builder, size_t line, size_t column, meiro_cell cell, char c)
{
    const char mark = meiro_mark_of(c, builder->exact_marks);
    if (mark == MEIRO_NO_MARK)
        return meiro_input_fail(builder->in, line,
                                "the mark '%c' at column %zu needs 'meiro 2' as the first line", c,
                                column + 1);
    const bool folded = c >= 'a' && mark != c;
    if (mark == MEIRO_START && builder->start_line && folded != builder->small_start)
        return meiro_input_fail(builder->in, line,
                                "a second start: the first is on line %zu, and 's' is 'S' unless "
                                "the first line is 'meiro 2'",
                                builder->start_line);
    builder->small_start |= c == 's' && folded;
    builder->has_capital |= !folded;
    if (folded && !strchr("sg", c) && !builder->small_mark)
        builder->small_mark = c;
    return meiro_builder_mark(builder, line, cell, mark);
}

/* On the lowest level no shaft leads down. In a bare drawing a v is an arrow, and an X may be the
 * goal. */
static bool parse_false_shaft(const parser *p, meiro_cell cell, uint8_t stroke)
{
    meiro_builder *builder = p->builder;
    builder->sinking_line = builder->sinking_line ? builder->sinking_line : p->line->number;
    if (!meiro_is_one_of(stroke, "xX") || meiro_maze_mark(builder->maze, cell))
        return true;
    builder->has_many_x = builder->x_line > 0;
    return builder->has_many_x || meiro_builder_mark(builder, p->line->number, cell, 'X');
}

/* In a bare drawing a mark may be doubled, or spelled out as in "Start" and "END". */
static bool repeats_mark(const parser *p, meiro_cell cell, const uint8_t *stroke)
{
    const char mark = meiro_maze_mark(p->builder->maze, cell);
    return !p->lattice->strict && mark != MEIRO_NO_MARK &&
           (meiro_mark_of((char)*stroke, false) == mark ||
            (meiro_is_letter(stroke[-1]) && meiro_is_letter(*stroke) && !strchr("SEG", *stroke)));
}

/* Rock fills its cell. In a bare drawing, a # with room on both sides is a route. */
static bool is_route_of_hashes(const parser *p, size_t column, size_t post)
{
    const uint8_t *at = p->line->strokes + column;
    if (p->lattice->strict || column == post + 1 || column + 1 == post + p->lattice->pitch ||
        at[-1] != ' ' || at[1] != ' ')
        return false;
    meiro_notice *notice = p->builder->in->notice;
    if (!notice->text[0])
        meiro_notice_add(notice, "took the lone # on line %zu for a route: rock is ###",
                         p->line->number);
    return true;
}

/* Shafts, rock and marks count wherever in the cell they stand: narrow cells leave no choice. */
static bool parse_inside(const parser *p, size_t x)
{
    const meiro_lattice *lattice = p->lattice;
    meiro_builder *builder = p->builder;
    const meiro_cell cell = p->row->first + (meiro_cell)x;
    const size_t post = lattice->margin + x * lattice->pitch;
    unsigned inside = 0;
    bool ok = true;
    for (size_t column = post + 1; ok && column < post + lattice->pitch; column++) {
        const uint8_t *at = p->line->strokes + column, c = *at;
        if (c == ' ' || c == '*')
            continue;
        if (c == 'I' && lattice->post == '.')
            ok = meiro_drawn_reject(builder->in, p->line, column, "no wall inside a cell");
        else if (c == '#' && is_route_of_hashes(p, column, post))
            continue;
        else if (c == '#')
            inside |= MEIRO_DRAWN_ROCK;
        else if (meiro_is_one_of(c, "vVxX") && !lattice->strict && builder->maze->size.z == 1)
            ok = parse_false_shaft(p, cell, c);
        else if (meiro_is_one_of(c, "^vVxX"))
            inside |= (unsigned)(!meiro_is_one_of(c, "vV") << MEIRO_UP | (c != '^') << MEIRO_DOWN);
        else if (c <= INT8_MAX && meiro_mark_of((char)c, true) != MEIRO_NO_MARK)
            ok = repeats_mark(p, cell, at) ||
                 parse_mark(builder, p->line->number, column, cell, (char)c);
        else if (column == post + MEIRO_OWN_PITCH - 1 && lattice->pitch == MEIRO_OWN_PITCH &&
                 c >= '1' && c <= '9' && !meiro_is_digit(at[-1]))
            ok = parse_designs(builder, cell, c);
        else if (!is_floor(lattice, c))
            ok = meiro_drawn_reject(builder->in, p->line, column, "a shaft, a mark or rock");
    }
    p->row->inside[x] = (uint8_t)inside;
    return ok;
}

enum { PLAIN = 0x80 };

static const uint8_t plain_shafts[UCHAR_MAX + 1] = {
    [' '] = PLAIN,
    ['^'] = PLAIN | 1 << MEIRO_UP,
    ['v'] = PLAIN | 1 << MEIRO_DOWN,
    ['x'] = PLAIN | 1 << MEIRO_UP | 1 << MEIRO_DOWN,
};

static const uint8_t no_shafts[UCHAR_MAX + 1] = {[' '] = PLAIN, ['^'] = PLAIN | 1 << MEIRO_UP};

static const uint8_t plain_sides[UCHAR_MAX + 1] = {
    [' '] = PLAIN | MEIRO_OPEN,
    ['|'] = PLAIN | MEIRO_WALL,
};

bool meiro_drawn_parse_cells(meiro_builder *builder, const meiro_lattice *lattice,
                             const meiro_drawn_line *line, meiro_drawn_row *row)
{
    const parser p = {builder, lattice, line, row};
    const size_t pitch = lattice->pitch, width = lattice->width;
    if (!parse_side(&p, 0))
        return false;
    const uint8_t *cell = line->strokes + lattice->margin + 1;
    const uint8_t *shafts_of =
        lattice->strict || builder->maze->size.z > 1 ? plain_shafts : no_shafts;
    const unsigned wide = pitch == MEIRO_OWN_PITCH ? PLAIN : 0;
    for (size_t x = 0; x < width; x++, cell += pitch) {
        const unsigned shafts = shafts_of[cell[0]], side = plain_sides[cell[3]];
        const bool plain = (shafts & side & wide) && memcmp(cell + 1, "  ", 2) == 0;
        row->inside[x] = (uint8_t)(shafts ^ PLAIN);
        row->sides[x + 1] = (uint8_t)(side ^ PLAIN);
        if (!plain && !(parse_inside(&p, x) && parse_side(&p, x + 1)))
            return false;
    }
    return meiro_drawn_check_beside(builder->in, lattice, line, row->sides[0], row->sides[width]);
}
