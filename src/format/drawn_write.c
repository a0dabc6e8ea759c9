/* Each line is copied from tables of plain cells; designs, the route and marks are drawn over it.
 */
#include "format/drawn.h"

#include "format/notes_write.h"
#include "format/title.h"

#include <string.h>

/* A cell's three characters and the post or wall that follows them. */
enum { SHAFT_AT, MARK_AT, DESIGN_AT, EAST_AT, PITCH };

/* A line for a row of cells, with its two ends filled in. Returns where the first cell goes. */
static char *take_line(meiro_output *out, char first)
{
    const size_t length = (size_t)out->maze->size.x * PITCH;
    char *line = meiro_output_take(out, length + 2);
    if (!line)
        return NULL;
    line[0] = first;
    line[length + 1] = '\n';
    return line + 1;
}

/* The line of posts to the north or the south of the row that begins with `first`. */
static bool write_posts(meiro_output *out, meiro_cell first, meiro_dir dir)
{
    static const char pieces[][PITCH + 1] = {"---+", "   +"};
    const meiro_maze *maze = out->maze;
    const meiro_faces *open = maze->open + first;
    const size_t width = (size_t)maze->size.x;
    char *line = take_line(out, '+');
    if (!line)
        return false;
    for (size_t x = 0; x < width; x++)
        memcpy(line + x * PITCH, pieces[open[x] >> dir & 1], PITCH);
    for (size_t x = 0; maze->designs && x < width; x++) {
        const meiro_wall wall = meiro_maze_wall(maze, first + (meiro_cell)x, dir);
        memset(line + x * PITCH, MEIRO_WALLS_ACROSS[wall], EAST_AT);
    }
    for (size_t x = 0; out->route && x < width; x++)
        if (out->route[first + x] & meiro_face(dir))
            line[x * PITCH + MARK_AT] = MEIRO_ROUTE_SYMBOL;
    return true;
}

static unsigned design_of(const meiro_maze *maze, meiro_cell cell, meiro_dir dir)
{
    const meiro_wall wall = meiro_maze_wall(maze, cell, dir);
    return wall == MEIRO_OPEN ? 0 : wall - MEIRO_WALL;
}

static void draw_designs(const meiro_maze *maze, meiro_cell cell, char *piece)
{
    const unsigned designs =
        design_of(maze, cell, MEIRO_DOWN) + MEIRO_DESIGNS * design_of(maze, cell, MEIRO_UP);
    if (designs)
        piece[DESIGN_AT] = (char)('1' + designs);
    piece[EAST_AT] = MEIRO_WALLS_DOWN[meiro_maze_wall(maze, cell, MEIRO_EAST)];
}

static void draw_route(meiro_faces faces, char *piece)
{
    if (faces)
        piece[MARK_AT] = MEIRO_ROUTE_SYMBOL;
    if (faces & meiro_face(MEIRO_EAST))
        piece[EAST_AT] = MEIRO_ROUTE_SYMBOL;
}

/* What is kept from row to row. */
typedef struct row_writer {
    char pieces[MEIRO_ALL_FACES + 1][PITCH]; /* for each set of open faces */
    size_t marks_drawn;
} row_writer;

static row_writer row_writer_new(void)
{
    row_writer fresh = {.pieces = {{'#', '#', '#', '|'}}};
    for (unsigned open = 1; open <= MEIRO_ALL_FACES; open++) {
        char *piece = memset(fresh.pieces[open], ' ', PITCH);
        piece[SHAFT_AT] = " ^vx"[open >> MEIRO_UP];
        piece[EAST_AT] = open & meiro_face(MEIRO_EAST) ? ' ' : '|';
    }
    return fresh;
}

static bool write_cells(meiro_output *out, meiro_cell first, row_writer *how)
{
    const meiro_maze *maze = out->maze;
    const meiro_faces *open = maze->open + first;
    const size_t width = (size_t)maze->size.x;
    char *line = take_line(out, MEIRO_WALLS_DOWN[meiro_maze_wall(maze, first, MEIRO_WEST)]);
    if (!line)
        return false;
    for (size_t x = 0; x < width; x++)
        memcpy(line + x * PITCH, how->pieces[open[x]], PITCH);
    for (size_t x = 0; maze->designs && x < width; x++)
        draw_designs(maze, first + (meiro_cell)x, line + x * PITCH);
    for (size_t x = 0; out->route && x < width; x++)
        draw_route(out->route[first + x], line + x * PITCH);
    for (; how->marks_drawn < maze->mark_count; how->marks_drawn++) {
        const meiro_mark mark = maze->marks[how->marks_drawn];
        const size_t x = mark.cell - first;
        if (x >= width)
            break;
        if (meiro_mark_is_writable(mark.symbol, true))
            line[x * PITCH + MARK_AT] = mark.symbol;
    }
    return true;
}

/* The notes above a level, or under the last. A blank line parts them from a drawing above. */
static bool write_gap(meiro_output *out, const char **notes, int32_t level)
{
    const bool blank_first =
        meiro_notes_here(*notes) ? level > 0 && **notes != '\n' : level < out->maze->size.z;
    return (!blank_first || meiro_output_print(out, "\n")) &&
           meiro_notes_write(out, notes, 2 * level);
}

/* The oldest version that holds the maze. */
static int version_for(const meiro_maze *maze)
{
    for (size_t i = 0; i < maze->mark_count; i++)
        if (meiro_mark_is_writable(maze->marks[i].symbol, true) &&
            !meiro_mark_is_writable(maze->marks[i].symbol, false))
            return 2;
    return 1;
}

bool meiro_drawn_write(meiro_output *out)
{
    const meiro_point size = out->maze->size;
    const char *notes = out->maze->notes ? out->maze->notes : "";
    row_writer how = row_writer_new();
    bool ok = meiro_output_check_marks(out, true) &&
              meiro_output_print(out, "meiro %d\n", version_for(out->maze)) &&
              meiro_title_write(out);
    for (int32_t z = 0; ok && z < size.z; z++) {
        ok = write_gap(out, &notes, z) && meiro_output_print(out, "level %d\n", z) &&
             meiro_notes_write(out, &notes, 2 * z + 1) &&
             write_posts(out, out->reached, MEIRO_NORTH);
        for (int32_t y = 0; ok && y < size.y; y++) {
            ok =
                write_cells(out, out->reached, &how) && write_posts(out, out->reached, MEIRO_SOUTH);
            out->reached += (meiro_cell)size.x;
        }
    }
    while (ok && *notes)
        ok = write_gap(out, &notes, size.z);
    return ok;
}
