#include "view/board.h"

#include "core/bounds.h"
#include "game/diamond/shrine.h"

#include <stdlib.h>
#include <string.h>

/* A point's three cells. */
typedef struct look {
    char left, middle, right;
    ink ink;
} look;

static const look PIECES[DIAMOND_SIDES] = {
    {'(', 'Y', ')', INK_YELLOW | INK_BOLD},
    {'[', 'R', ']', INK_RED | INK_BOLD},
    {'{', 'B', '}', INK_BLUE | INK_BOLD},
};

enum { MARKED_LETTER = '@' };

enum { INK_MARK = INK_MAGENTA | INK_BOLD, INK_REACH = INK_GREEN | INK_BOLD };

enum { SCROLL_MARGIN = 2 }; /* cells kept in view around the focus: the length of a jump */

/* Along one axis: where a picture of `size` starts in `room`, having started at `start`. */
static int scroll(int start, int size, int room, int focus)
{
    if (size <= room)
        return (room - size) / 2;
    const int margin = meiro_clamp((room - 1) / 2, 0, SCROLL_MARGIN);
    return meiro_clamp(meiro_clamp(start, margin - focus, room - 1 - margin - focus), room - size,
                       0);
}

void board_fit(board_layout *layout, rect area, diamond_point focus, bool steady)
{
    const bool wide = area.cols >= BOARD_COLS, tall = wide && area.rows >= BOARD_TALL_ROWS;
    const int step_x = wide ? 2 : 1, step_y = tall ? 2 : 1;
    if (!focus)
        focus = DIAMOND_CENTRE;
    /* The picture starts one cell left of column 0, for that point's bracket. */
    const int left = scroll(layout->x - 1 - layout->area.x, wide ? BOARD_COLS : BOARD_NARROW_COLS,
                            area.cols, diamond_col(focus) * step_x + 1);
    const int rows = tall ? BOARD_TALL_ROWS : BOARD_ROWS, row = diamond_row(focus);
    const bool centred = steady && area.rows > 2 * DIAMOND_RADIUS &&
                         abs(row - diamond_row(DIAMOND_CENTRE)) <= DIAMOND_RADIUS;
    const int top = centred ? (area.rows - rows) / 2
                            : scroll(layout->y - layout->area.y, rows, area.rows, row * step_y);
    *layout = (board_layout){area, area.x + left + 1, area.y + top, step_x, step_y};
}

int board_x(const board_layout *layout, diamond_point point)
{
    return layout->x + diamond_col(point) * layout->step_x;
}

int board_y(const board_layout *layout, diamond_point point)
{
    return layout->y + diamond_row(point) * layout->step_y;
}

diamond_point board_point_at(const board_layout *layout, int x, int y)
{
    if (!rect_contains(layout->area, x, y))
        return DIAMOND_NOWHERE;
    for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point)) {
        /* Each point takes the gap on its right too, so that no click falls between two. */
        const int own_x = board_x(layout, point), own_y = board_y(layout, point);
        const rect cells = {own_x - layout->step_x + 1, own_y, 2 * layout->step_x, layout->step_y};
        if (rect_contains(cells, x, y) && rect_contains(layout->area, own_x, own_y))
            return point;
    }
    return DIAMOND_NOWHERE;
}

static void put(canvas *page, rect area, int x, int y, char glyph, ink color)
{
    if (glyph != ' ' && rect_contains(area, x, y))
        canvas_put(page, x, y, (uint32_t)glyph, color);
}

static void put_look(canvas *page, rect area, int x, int y, look shape)
{
    put(page, area, x - 1, y, shape.left, shape.ink);
    put(page, area, x, y, shape.middle, shape.ink);
    put(page, area, x + 1, y, shape.right, shape.ink);
}

ink board_ink(diamond_side side)
{
    return PIECES[side].ink & INK_COLOR;
}

void board_draw_piece(canvas *page, int x, int y, diamond_side side)
{
    put_look(page, canvas_area(page), x + 1, y, PIECES[side]);
}

static look bare(char glyph, ink color)
{
    return (look){' ', glyph, ' ', color};
}

board_sign board_sign_of(const board_layout *layout, diamond_side side, bool marked)
{
    const look shape = PIECES[side];
    const char middle = (char)(marked ? MARKED_LETTER : shape.middle);
    return layout->step_x == 1 ? (board_sign){{middle}}
                               : (board_sign){{shape.left, middle, shape.right}};
}

static look piece_look(const board_scene *scene, diamond_point point)
{
    look shape = PIECES[scene->board->at[point]];
    if (point == scene->marked) {
        shape.middle = MARKED_LETTER;
        shape.ink = INK_MARK;
    } else if (point == scene->target) {
        shape.middle = 'X';
    }
    const board_trail *trail = &scene->trails[scene->board->at[point]];
    if (trail->count && point == trail->points[trail->count - 1])
        shape.ink |= INK_UNDERLINE;
    if (point == scene->picked)
        shape.ink |= INK_REVERSE;
    return shape;
}

static look empty_look(const board_scene *scene, diamond_point point, bool in_reach)
{
    if (point == scene->target)
        return bare('X', INK_MARK | (in_reach ? INK_REVERSE : 0));
    if (in_reach)
        return bare('*', INK_REACH);
    for (diamond_side side = DIAMOND_YELLOW; side < DIAMOND_NOBODY; side++)
        if (memchr(scene->trails[side].points, point, (size_t)scene->trails[side].count))
            return bare('o', PIECES[side].ink);
    if (scene->target)
        return diamond_open_to(SHRINE_SIDE, point) ? bare('.', INK_PLAIN) : bare(':', INK_DIM);
    const diamond_side goal = diamond_goal_of(point);
    if (goal == DIAMOND_NOBODY)
        return bare('.', INK_PLAIN);
    return bare(diamond_side_name(goal)[0], board_ink(goal));
}

/* The lines to the right of a point and below it, at the tall spacing. */
static void draw_lines(canvas *page, const board_layout *layout, diamond_point point)
{
    const int row = diamond_row(point), col = diamond_col(point);
    const int x = board_x(layout, point), y = board_y(layout, point);
    if (diamond_point_at(row, col + 2))
        put(page, layout->area, x + 2, y, '-', INK_DIM);
    if (diamond_point_at(row + 1, col - 1))
        put(page, layout->area, x - 1, y + 1, '/', INK_DIM);
    if (diamond_point_at(row + 1, col + 1))
        put(page, layout->area, x + 1, y + 1, '\\', INK_DIM);
}

static void draw_cursor(canvas *page, const board_layout *layout, diamond_point point)
{
    const int x = board_x(layout, point), y = board_y(layout, point);
    if (!rect_contains(layout->area, x, y))
        return;
    /* The terminal's own cursor would hide that the point is reversed, so these show it too. */
    const ink color = INK_BOLD | (canvas_at(page, x, y).ink & INK_REVERSE);
    put_look(page, layout->area, x, y, (look){'>', ' ', '<', color});
    page->cursor_x = x;
    page->cursor_y = y;
}

void board_draw(canvas *page, const board_layout *layout, const board_scene *scene)
{
    const rect area = layout->area;
    if (layout->y < area.y)
        put(page, area, area.x, area.y, '^', INK_DIM);
    if (layout->y + BOARD_ROWS > area.y + area.rows)
        put(page, area, area.x, area.y + area.rows - 1, 'v', INK_DIM);

    diamond_reach reach;
    diamond_find_reach(scene->board, scene->picked, &reach);
    for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point)) {
        look shape = scene->board->at[point] == DIAMOND_NOBODY
                         ? empty_look(scene, point, reach.via[point])
                         : piece_look(scene, point);
        if (layout->step_x == 1)
            shape = bare(shape.middle, shape.ink);
        put_look(page, area, board_x(layout, point), board_y(layout, point), shape);
        if (layout->step_y > 1)
            draw_lines(page, layout, point);
    }
    if (scene->cursor)
        draw_cursor(page, layout, scene->cursor);
}

void board_draw_legend(canvas *page, rect area, const board_scene *scene)
{
    static const struct {
        const char *sign, *meaning;
        ink ink;
    } legends[][BOARD_LEGEND_ROWS] = {{{">.<", "the cursor", INK_BOLD},
                                       {" * ", "within reach", INK_REACH},
                                       {" o ", "a last move's trail", INK_PLAIN},
                                       {"yrb", "goal points to fill", INK_PLAIN}},
                                      {{"(@)", "the marked piece", INK_MARK},
                                       {" X ", "its target", INK_MARK},
                                       {" * ", "within reach", INK_REACH},
                                       {" : ", "closed to @ and Y", INK_DIM}}};
    const int kind = scene->target != DIAMOND_NOWHERE;
    for (int i = 0; i < BOARD_LEGEND_ROWS && i < area.rows; i++) {
        canvas_text(page, area.x, area.y + i, 3, legends[kind][i].ink, legends[kind][i].sign);
        canvas_text(page, area.x + 4, area.y + i, area.cols - 4, INK_DIM, legends[kind][i].meaning);
    }
}
