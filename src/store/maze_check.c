#include "store/maze_check.h"

#include "store/bytes.h"

/* The checks of open faces take eight cells at a time, as the bytes of one word. */
#define EACH_BYTE UINT64_C(0x0101010101010101)

/* Whether none of `count` cells has one of `faces` open. */
static bool all_closed(const meiro_faces *open, size_t count, unsigned faces)
{
    uint64_t any = 0;
    for (; count >= 8; open += 8, count -= 8)
        any |= bytes_word(open);
    return ((any | bytes_get(open, count)) & EACH_BYTE * faces) == 0;
}

/* Whether the faces along one axis are valid: `dir` leads `step` cells on, in runs of `run`. */
static bool axis_valid(const meiro_maze *maze, meiro_dir dir, size_t step, size_t run)
{
    const meiro_dir back = meiro_dir_opposite(dir);
    const meiro_faces *open = maze->open;
    for (size_t end = run; end <= maze->cells; end += run)
        if (!all_closed(open + end - step, step, meiro_face(dir)))
            return false;
    /*
     * Each face must match that of the next cell. As every run ends in a closed face, this also
     * shows that every run but the first starts with one.
     */
    uint64_t differ = 0;
    size_t count = maze->cells - step;
    for (; count >= 8; open += 8, count -= 8)
        differ |= bytes_word(open) >> dir ^ bytes_word(open + step) >> back;
    differ |= bytes_get(open, count) >> dir ^ bytes_get(open + step, count) >> back;
    return (differ & EACH_BYTE) == 0 && all_closed(maze->open, step, meiro_face(back));
}

static bool designs_valid(const meiro_maze *maze, meiro_cell cell)
{
    const meiro_faces inner = meiro_maze_inner_faces(maze, cell);
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        const meiro_wall wall = meiro_maze_wall(maze, cell, dir);
        if (wall > MEIRO_WALL_3 || (inner & meiro_face(dir) &&
                                    wall != meiro_maze_wall(maze, meiro_maze_step(maze, cell, dir),
                                                            meiro_dir_opposite(dir))))
            return false;
    }
    return true;
}

bool maze_check_walls(const meiro_maze *maze)
{
    const size_t row = (size_t)maze->size.x, level = row * (size_t)maze->size.y;
    if (!all_closed(maze->open, maze->cells, UINT8_MAX ^ MEIRO_ALL_FACES) ||
        !axis_valid(maze, MEIRO_EAST, 1, row) || !axis_valid(maze, MEIRO_SOUTH, row, level) ||
        !axis_valid(maze, MEIRO_UP, level, maze->cells))
        return false;
    for (meiro_cell cell = 0; maze->designs && cell < maze->cells; cell++)
        if (maze->designs[cell] && !designs_valid(maze, cell))
            return false;
    return true;
}
