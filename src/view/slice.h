/*
 * The map of one level. A cell is three characters inside its walls: a shaft (U up, D down, X
 * both), what stands there, and the player's arrow. In a small map it is one character, for what
 * stands there or else the shaft, which is underlined if the cell has a wall to its south.
 */
#ifndef MEIRO_VIEW_SLICE_H
#define MEIRO_VIEW_SLICE_H

#include "config/settings.h"
#include "game/known_map.h"
#include "game/pose.h"
#include "view/canvas.h"

#define SLICE_LEGEND                                                                               \
    "@ is you, with an arrow for the way you face (u up, d down). S is the start, G the goal, . "  \
    "your trail and x chalk. U, D and X are shafts up, down and both ways. A block on another "    \
    "level is straight above or below you."

typedef struct slice {
    const meiro_maze *maze;
    const known_map *known; /* NULL where there is no player: then all shows, with no trail */
    bool all;               /* cells that have not been seen show too */
    bool exits;             /* each opening that has not been explored gets a '?' */
    bool small;             /* it is half as wide and high */
    bool faint;             /* its walls and the trail are dim */
    bool flush; /* a large level fills the area, rather than centre a focus near its edge */
    line_style style;
    rect area;
    meiro_point focus; /* its level shows, and it is kept in the middle where that does not fit */
    /* Unless it is NULL, it is given what slice_put would draw, and nothing is put on the page. */
    void (*divert)(void *context, meiro_cell cell, canvas_cell look);
    void *divert_context;
} slice;

/* The columns and rows that so many cells take. */
rect slice_size(meiro_point cells, bool small);

/* How many cells of each side fit whole in the map's area. */
meiro_point slice_span(const slice *map);

bool slice_shows(const slice *map, meiro_cell cell);

/* Walls, shafts, the trail, chalk, the start and the goals. */
void slice_draw(canvas *page, const slice *map);

/* How a maze's mark looks. */
canvas_cell slice_look_of_mark(char mark);

/* Draws what stands in a cell, if that cell is on the map. */
void slice_put(canvas *page, const slice *map, meiro_cell cell, canvas_cell look);

/*
 * The same, so many columns and rows from the cell's middle: its posts are 2 and 1 away. A small
 * map has only the middle.
 */
void slice_put_near(canvas *page, const slice *map, meiro_cell cell, int cols, int rows,
                    canvas_cell look);

/* The letter of the cell's shaft, which is a space if it has none. */
canvas_cell slice_look_of_shaft(const meiro_maze *maze, meiro_cell cell);

/* The arrow for a direction, which is 'u' or 'd' for up or down. */
uint32_t slice_glyph_of_dir(meiro_dir dir);

/* Stars the cells along a route from game/travel. */
void slice_route(canvas *page, const slice *map, meiro_cell from, const list *route);

/* The arrow for the way that a pose faces; and that with an '@'. */
void slice_arrow(canvas *page, const slice *map, pose at);
void slice_player(canvas *page, const slice *map, pose player);

/* Inverts the middle of the cell that lies straight above or below a place. */
void slice_plumb(canvas *page, const slice *map, meiro_point from);

/* Inverts a cell of a level that is not small. */
void slice_cursor(canvas *page, const slice *map, meiro_point at, ink color);

/*
 * The cell at a place on the screen, or MEIRO_NO_CELL. Unless `edges` is NULL it gets the faces
 * whose walls are drawn at that place: none inside the cell, and two at a post. A small map leaves
 * `edges` as it is.
 */
meiro_cell slice_cell_at(const slice *map, int x, int y, meiro_faces *edges);

#endif
