/*
 * Open blocks that touch are connected, so a maze with a thin wall is written at twice the scale,
 * with a block for each wall and floor.
 */
#include "format/blocks.h"

#include "format/notice.h"
#include "format/start_goal.h"

#include <string.h>

/* A marked cell is an open block even if it has six walls. */
static bool is_solid(const meiro_maze *maze, meiro_cell cell)
{
    return meiro_maze_is_rock(maze, cell) &&
           !meiro_mark_is_writable(meiro_maze_mark(maze, cell), false);
}

static bool is_thin_wall(const meiro_maze *maze, meiro_cell cell, meiro_dir dir)
{
    return !meiro_maze_is_open(maze, cell, dir) &&
           !is_solid(maze, meiro_maze_step(maze, cell, dir));
}

static bool has_thin_wall(const meiro_maze *maze)
{
    meiro_cell cell = 0;
    for (int32_t z = 0; z < maze->size.z; z++)
        for (int32_t y = 0; y < maze->size.y; y++)
            for (int32_t x = 0; x < maze->size.x; x++, cell++)
                if (!is_solid(maze, cell) && ((x > 0 && is_thin_wall(maze, cell, MEIRO_WEST)) ||
                                              (y > 0 && is_thin_wall(maze, cell, MEIRO_NORTH)) ||
                                              (z > 0 && is_thin_wall(maze, cell, MEIRO_DOWN))))
                    return true;
    return false;
}

/* Without a header, each level needs rock along its top and left, and no marks but S and G. */
static bool reads_back_unheaded(const meiro_maze *maze)
{
    const meiro_point size = maze->size;
    for (size_t i = 0; i < maze->mark_count; i++)
        if (maze->marks[i].symbol != MEIRO_START && maze->marks[i].symbol != MEIRO_GOAL)
            return false;
    for (int32_t z = 0; z < size.z; z++)
        for (int32_t y = 0; y < size.y; y++)
            for (int32_t x = 0; x < (y == 0 ? size.x : 1); x++)
                if (!is_solid(maze, meiro_maze_cell(maze, (meiro_point){x, y, z})))
                    return false;
    return size.y > 1;
}

typedef struct style {
    int32_t scale; /* 1, or 2 with blocks for walls */
    char floor;
} style;

static char passage_block(const meiro_output *out, style how, meiro_cell cell, meiro_faces faces)
{
    if (!(out->maze->open[cell] & faces))
        return '#';
    return (char)(out->route && out->route[cell] & faces ? MEIRO_ROUTE_SYMBOL : how.floor);
}

static char cell_block(const meiro_output *out, style how, meiro_cell cell)
{
    const char mark = meiro_maze_mark(out->maze, cell);
    if (!meiro_mark_is_writable(mark, false))
        return passage_block(out, how, cell, MEIRO_ALL_FACES);
    /* Other programs know the goal as the exit. */
    return (char)(mark == MEIRO_GOAL ? 'E' : mark);
}

/* Row `y` of level `z`, both counted in blocks. */
static void fill_row(meiro_output *out, style how, int32_t y, int32_t z, char *row)
{
    const meiro_maze *maze = out->maze;
    const bool expanded = how.scale == 2;
    const bool between_rows = expanded && y % 2 == 0, between_levels = expanded && z % 2 == 1;
    if (between_rows && (between_levels || y / 2 == maze->size.y))
        return;
    out->reached = meiro_maze_cell(maze, (meiro_point){0, y / how.scale, z / how.scale});
    const meiro_faces between = meiro_face(between_rows ? MEIRO_NORTH : MEIRO_UP);
    for (int32_t x = 0; x < maze->size.x; x++) {
        const meiro_cell cell = out->reached + (meiro_cell)x;
        const int32_t at = x * how.scale + expanded;
        if (between_rows || between_levels) {
            row[at] = passage_block(out, how, cell, between);
            continue;
        }
        row[at] = cell_block(out, how, cell);
        if (expanded)
            row[at + 1] = passage_block(out, how, cell, meiro_face(MEIRO_EAST));
    }
}

static bool write_levels(meiro_output *out, style how, meiro_point size)
{
    for (int32_t z = 0; z < size.z; z++) {
        if (z > 0 && !meiro_output_print(out, "\n"))
            return false;
        for (int32_t y = 0; y < size.y; y++) {
            char *row = meiro_output_take(out, (size_t)size.x + 1);
            if (!row)
                return false;
            memset(row, '#', (size_t)size.x);
            fill_row(out, how, y, z, row);
            row[size.x] = '\n';
        }
    }
    return true;
}

bool meiro_blocks_write(meiro_output *out)
{
    const meiro_point size = out->maze->size;
    if (!meiro_output_check_marks(out, false))
        return false;
    meiro_output_report_dropped(out, 0);
    if (meiro_has_start_goal_pair(out->maze))
        meiro_notice_add(out->notice, "made its two marks a start and a goal");
    if (has_thin_wall(out->maze)) {
        const meiro_point blocks = {2 * size.x + 1, 2 * size.y + 1, 2 * size.z - 1};
        meiro_error limit;
        if (!meiro_size_check(blocks, &limit))
            return meiro_fail(out->error, 0, "with its thin walls as blocks, %s", limit.cause);
        meiro_notice_add(out->notice, "expanded thin walls into blocks (2n+1), giving %dx%dx%d",
                         blocks.x, blocks.y, blocks.z);
        return write_levels(out, (style){2, ' '}, blocks);
    }
    /* The floor is dots, since editors trim spaces from the end of a row. */
    return (reads_back_unheaded(out->maze) ||
            meiro_output_print(out, "%d %d %d\n", size.z, size.y, size.x)) &&
           write_levels(out, (style){1, '.'}, size);
}
