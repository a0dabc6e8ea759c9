#include "view/slice.h"

#include "core/bounds.h"
#include "view/glyphs.h"

#include <stdlib.h>

enum { CELL_COLS = 4, CELL_ROWS = 2 };

/* From one cell to the next on the screen. */
static rect pitch_of(bool small)
{
    return (rect){0, 0, CELL_COLS >> small, CELL_ROWS >> small};
}

rect slice_size(meiro_point cells, bool small)
{
    const rect pitch = pitch_of(small);
    return (rect){0, 0, cells.x * pitch.cols + 1, cells.y * pitch.rows + 1};
}

meiro_point slice_span(const slice *map)
{
    const rect pitch = pitch_of(map->small);
    return (meiro_point){(map->area.cols - 1) / pitch.cols, (map->area.rows - 1) / pitch.rows, 1};
}

/* Where along an axis the level's first wall falls, given `room` and each cell's `pitch`. */
static int origin_along(int room, int cells, int focus, int pitch, bool flush)
{
    const int length = cells * pitch + 1;
    const int centred = room / 2 - focus * pitch - pitch / 2;
    if (length <= room)
        return (room - length) / 2;
    return flush ? meiro_clamp(centred, room - length, 0) : centred;
}

/* The whole level on the screen, reaching past the map's area where it is larger. */
static rect extent_of(const slice *map)
{
    const meiro_point size = map->maze->size;
    const rect pitch = pitch_of(map->small);
    rect level = slice_size(size, map->small);
    level.x =
        map->area.x + origin_along(map->area.cols, size.x, map->focus.x, pitch.cols, map->flush);
    level.y =
        map->area.y + origin_along(map->area.rows, size.y, map->focus.y, pitch.rows, map->flush);
    return level;
}

/* Draws so many columns and rows from a cell's north-west post. */
static void put(canvas *page, const slice *map, meiro_point point, int cols, int rows,
                canvas_cell look)
{
    const rect level = extent_of(map), pitch = pitch_of(map->small);
    const int x = level.x + point.x * pitch.cols + cols, y = level.y + point.y * pitch.rows + rows;
    if (point.z == map->focus.z && rect_contains(map->area, x, y))
        canvas_put(page, x, y, look.glyph, look.ink);
}

static ink wall_ink(const slice *map)
{
    return map->faint ? INK_DIM : INK_PLAIN;
}

bool slice_shows(const slice *map, meiro_cell cell)
{
    return !map->known || known_map_has(map->known, cell, KNOWN_SEEN) ||
           (map->all && !meiro_maze_is_rock(map->maze, cell));
}

static bool shows(const slice *map, meiro_point point)
{
    return meiro_maze_contains(map->maze, point) &&
           slice_shows(map, meiro_maze_cell(map->maze, point));
}

/* A cell's own wall, if it shows. Those of rock do not, unless they have a design. */
static meiro_wall wall_of(const slice *map, meiro_point point, meiro_dir dir)
{
    if (!shows(map, point))
        return MEIRO_OPEN;
    const meiro_cell cell = meiro_maze_cell(map->maze, point);
    const meiro_wall wall = meiro_maze_wall(map->maze, cell, dir);
    return wall == MEIRO_WALL && meiro_maze_is_rock(map->maze, cell) ? MEIRO_OPEN : wall;
}

/* The wall on that side of a place, if it shows from either side. */
static meiro_wall wall_shown(const slice *map, meiro_point point, meiro_dir dir)
{
    const meiro_wall wall = wall_of(map, point, dir);
    return wall ? wall : wall_of(map, meiro_point_step(point, dir), meiro_dir_opposite(dir));
}

static canvas_cell look_of_wall(const slice *map, meiro_wall wall, unsigned arms)
{
    if (wall == MEIRO_WALL)
        return (canvas_cell){glyph_of_arms(map->style, arms, 1), wall_ink(map)};
    return (canvas_cell){glyph_of_design(wall), wall_ink(map)};
}

/* A place's north and west walls and the post between. It may lie just past the level's edge. */
static void draw_walls(canvas *page, const slice *map, meiro_point point)
{
    const meiro_wall north = wall_shown(map, point, MEIRO_NORTH);
    const meiro_wall west = wall_shown(map, point, MEIRO_WEST);
    const unsigned arms =
        (north ? ARM_RIGHT : 0) | (west ? ARM_DOWN : 0) |
        (wall_shown(map, meiro_point_step(point, MEIRO_NORTH), MEIRO_WEST) ? ARM_UP : 0) |
        (wall_shown(map, meiro_point_step(point, MEIRO_WEST), MEIRO_NORTH) ? ARM_LEFT : 0);
    const meiro_point size = map->maze->size;
    if (arms)
        put(page, map, point, 0, 0,
            (canvas_cell){glyph_of_corner(map->style, arms, 1, 1), wall_ink(map)});
    else if (point.x % size.x == 0 || point.y % size.y == 0)
        put(page, map, point, 0, 0, (canvas_cell){'.', INK_DIM});
    for (int col = 1; north && col < CELL_COLS; col++)
        put(page, map, point, col, 0, look_of_wall(map, north, ARMS_LEVEL));
    if (west)
        put(page, map, point, 0, 1, look_of_wall(map, west, ARMS_UPRIGHT));
}

canvas_cell slice_look_of_mark(char mark)
{
    const ink color = mark == MEIRO_GOAL ? INK_RED : mark == MEIRO_START ? INK_GREEN : INK_PLAIN;
    return (canvas_cell){(uint32_t)mark, color | INK_BOLD};
}

/* In a game, marks other than the start and the goal are for that game to draw. */
static canvas_cell look_of_floor(const slice *map, meiro_cell cell)
{
    const char mark = meiro_maze_mark(map->maze, cell);
    if (mark == MEIRO_START || mark == MEIRO_GOAL || (mark && !map->known))
        return slice_look_of_mark(mark);
    const bool walked = map->known && known_map_has(map->known, cell, KNOWN_WALKED);
    return (canvas_cell){walked && !map->small ? '.' : ' ', wall_ink(map)};
}

static void draw_exits(canvas *page, const slice *map, meiro_point point, meiro_cell cell)
{
    const meiro_faces exits = known_map_unexplored(map->known, cell);
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        const meiro_point step = meiro_dir_vector(dir);
        if (exits & meiro_face(dir))
            put(page, map, point, step.z ? 3 : 2 + 2 * step.x, 1 + step.y,
                (canvas_cell){'?', INK_YELLOW | INK_BOLD});
    }
}

canvas_cell slice_look_of_shaft(const meiro_maze *maze, meiro_cell cell)
{
    return (canvas_cell){(uint32_t) " UDX"[maze->open[cell] >> MEIRO_UP], INK_CYAN};
}

static void draw_inside(canvas *page, const slice *map, meiro_point point)
{
    const meiro_cell cell = meiro_maze_cell(map->maze, point);
    const canvas_cell shaft = slice_look_of_shaft(map->maze, cell);
    const canvas_cell floor = look_of_floor(map, cell);
    if (meiro_maze_is_rock(map->maze, cell))
        put(page, map, point, 2, 1, (canvas_cell){'#', INK_DIM});
    if (shaft.glyph != ' ')
        put(page, map, point, 1, 1, shaft);
    if (floor.glyph != ' ')
        put(page, map, point, 2, 1, floor);
    if (map->known && known_map_has(map->known, cell, KNOWN_CHALKED))
        put(page, map, point, 3, 1, (canvas_cell){'x', INK_MAGENTA | INK_BOLD});
    if (map->known && map->exits && known_map_has(map->known, cell, KNOWN_SEEN))
        draw_exits(page, map, point, cell);
}

/* Draws the one character of a small map's cell. */
static void put_small(canvas *page, const slice *map, meiro_point point, canvas_cell look)
{
    if (wall_shown(map, point, MEIRO_SOUTH))
        look.ink |= INK_UNDERLINE;
    put(page, map, point, 1, 1, look);
}

/* A place's west and south walls, and what is in it. It may lie just past the level's edge. */
static void draw_small(canvas *page, const slice *map, meiro_point point)
{
    const meiro_point size = map->maze->size;
    const meiro_wall west = wall_shown(map, point, MEIRO_WEST);
    const bool south = wall_shown(map, point, MEIRO_SOUTH);
    const bool joins = wall_shown(map, meiro_point_step(point, MEIRO_WEST), MEIRO_SOUTH);
    const canvas_cell line = {'_', wall_ink(map)};
    if (west) {
        put(page, map, point, 0, 1, look_of_wall(map, west, ARMS_UPRIGHT));
    } else if (south || joins) {
        put(page, map, point, 0, 1, line);
    } else if (point.x % size.x == 0 || (point.y + 1) % size.y == 0) {
        put(page, map, point, 0, 1, (canvas_cell){'.', INK_DIM});
    }
    if (south)
        put(page, map, point, 1, 1, line);
    if (!shows(map, point))
        return;
    const meiro_cell cell = meiro_maze_cell(map->maze, point);
    const canvas_cell floor = look_of_floor(map, cell);
    const canvas_cell look = floor.glyph != ' ' ? floor : slice_look_of_shaft(map->maze, cell);
    if (look.glyph != ' ')
        put_small(page, map, point, look);
}

void slice_draw(canvas *page, const slice *map)
{
    const rect level = extent_of(map), area = map->area, pitch = pitch_of(map->small);
    const meiro_point size = map->maze->size;
    meiro_point point = {0, level.y < area.y ? (area.y - level.y) / pitch.rows : 0, map->focus.z};
    /* A small map's walls run under its cells, so it starts and ends a row sooner. */
    const int last_y = size.y - map->small;
    for (point.y -= map->small;
         point.y <= last_y && level.y + point.y * pitch.rows < area.y + area.rows; point.y++) {
        point.x = level.x < area.x ? (area.x - level.x) / pitch.cols : 0;
        for (; point.x <= size.x && level.x + point.x * pitch.cols < area.x + area.cols;
             point.x++) {
            if (map->small) {
                draw_small(page, map, point);
                continue;
            }
            draw_walls(page, map, point);
            if (shows(map, point))
                draw_inside(page, map, point);
        }
    }
}

void slice_put(canvas *page, const slice *map, meiro_cell cell, canvas_cell look)
{
    slice_put_near(page, map, cell, 0, 0, look);
}

void slice_put_near(canvas *page, const slice *map, meiro_cell cell, int cols, int rows,
                    canvas_cell look)
{
    const meiro_point point = meiro_maze_point(map->maze, cell);
    if (!map->small && !map->divert)
        put(page, map, point, 2 + cols, 1 + rows, look);
    else if (cols != 0 || rows != 0 || point.z != map->focus.z)
        return;
    else if (map->divert)
        map->divert(map->divert_context, cell, look);
    else
        put_small(page, map, point, look);
}

uint32_t slice_glyph_of_dir(meiro_dir dir)
{
    return (uint32_t) "^>v<ud"[dir];
}

void slice_route(canvas *page, const slice *map, meiro_cell from, const list *route)
{
    meiro_point at = meiro_maze_point(map->maze, from);
    for (size_t i = route->count; i-- > 0;) {
        at = meiro_point_step(at, (meiro_dir)route->items[i]);
        /* A route may be very long, and most of it far off the map. */
        if (at.z != map->focus.z || abs(at.x - map->focus.x) > map->area.cols ||
            abs(at.y - map->focus.y) > map->area.rows)
            continue;
        const meiro_cell cell = meiro_maze_cell(map->maze, at);
        if (meiro_maze_mark(map->maze, cell) != MEIRO_GOAL)
            slice_put(page, map, cell, (canvas_cell){'*', INK_GREEN | INK_BOLD});
    }
}

void slice_arrow(canvas *page, const slice *map, pose at)
{
    slice_put_near(page, map, at.cell, 1, 0,
                   (canvas_cell){slice_glyph_of_dir(at.orientation.facing), INK_RED | INK_BOLD});
}

void slice_player(canvas *page, const slice *map, pose player)
{
    slice_put(page, map, player.cell, (canvas_cell){'@', INK_RED | INK_BOLD});
    slice_arrow(page, map, player);
}

void slice_plumb(canvas *page, const slice *map, meiro_point from)
{
    const rect level = extent_of(map), pitch = pitch_of(map->small);
    const int x = level.x + from.x * pitch.cols + pitch.cols / 2;
    const int y = level.y + from.y * pitch.rows + 1;
    if (!rect_contains(map->area, x, y) || !rect_contains(canvas_area(page), x, y))
        return;
    const canvas_cell there = canvas_at(page, x, y);
    const bool bare = there.glyph == ' ' || there.glyph == '.' || there.glyph == '_';
    canvas_put(page, x, y, there.glyph, (bare ? INK_RED | INK_DIM : there.ink) | INK_REVERSE);
}

void slice_cursor(canvas *page, const slice *map, meiro_point at, ink color)
{
    const rect level = extent_of(map);
    const int y = level.y + at.y * CELL_ROWS + 1;
    for (int col = 1; col < CELL_COLS; col++) {
        const int x = level.x + at.x * CELL_COLS + col;
        if (rect_contains(map->area, x, y) && rect_contains(canvas_area(page), x, y))
            canvas_put(page, x, y, canvas_at(page, x, y).glyph, color | INK_REVERSE);
    }
}

meiro_cell slice_cell_at(const slice *map, int x, int y, meiro_faces *edges)
{
    const rect level = extent_of(map);
    if (!rect_contains(map->area, x, y) || !rect_contains(level, x, y))
        return MEIRO_NO_CELL;
    x -= level.x;
    y -= level.y;
    const bool east = x == level.cols - 1, south = y == level.rows - 1;
    if (map->small)
        return meiro_maze_cell(map->maze, (meiro_point){x / 2 - east, y - (y > 0), map->focus.z});
    if (edges)
        *edges = (meiro_faces)((x % CELL_COLS ? 0 : meiro_face(east ? MEIRO_EAST : MEIRO_WEST)) |
                               (y % CELL_ROWS ? 0 : meiro_face(south ? MEIRO_SOUTH : MEIRO_NORTH)));
    return meiro_maze_cell(
        map->maze, (meiro_point){x / CELL_COLS - east, y / CELL_ROWS - south, map->focus.z});
}
