#include "core/maze.h"

#include <stdlib.h>
#include <string.h>

bool meiro_size_check(meiro_point size, meiro_error *error)
{
    if (size.x > MEIRO_MAX_SIDE || size.y > MEIRO_MAX_SIDE || size.z > MEIRO_MAX_SIDE)
        return meiro_fail(error, 0, "the maze is too large: the limit is %d cells a side",
                          MEIRO_MAX_SIDE);
    if (size.x < 1 || size.y < 1 || size.z < 1)
        return meiro_fail(error, 0, "the maze is too small: each side needs at least one cell");
    if (size.x + size.y + size.z == 3)
        return meiro_fail(error, 0, "the maze is too small: it needs at least two cells");
    if ((int64_t)size.x * size.y * size.z > MEIRO_MAX_CELLS)
        return meiro_fail(error, 0, "the maze is too large: the limit is %d cells in all",
                          MEIRO_MAX_CELLS);
    return true;
}

meiro_maze *meiro_maze_new(meiro_point size, meiro_error *error)
{
    if (!meiro_size_check(size, error))
        return NULL;
    const uint32_t cells = (uint32_t)(size.x * size.y * size.z);
    meiro_maze *maze = malloc(sizeof *maze);
    meiro_faces *open = calloc(cells, sizeof *open);
    if (!maze || !open) {
        free(maze);
        free(open);
        meiro_fail_memory(error);
        return NULL;
    }
    *maze = (meiro_maze){.size = size, .cells = cells, .open = open};
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        maze->stride[dir] = (int32_t)meiro_maze_cell(maze, meiro_dir_vector(dir));
    return maze;
}

static void *duplicate(const void *bytes, size_t size)
{
    void *copy = bytes && size ? malloc(size) : NULL;
    return copy ? memcpy(copy, bytes, size) : NULL;
}

meiro_maze *meiro_maze_copy(const meiro_maze *maze, meiro_error *error)
{
    meiro_maze *copy = duplicate(maze, sizeof *maze);
    if (copy) {
        copy->open = duplicate(maze->open, maze->cells * sizeof *maze->open);
        copy->designs = duplicate(maze->designs, maze->cells * sizeof *maze->designs);
        copy->marks = duplicate(maze->marks, maze->mark_count * sizeof *maze->marks);
        copy->mark_capacity = maze->mark_count;
        copy->notes = maze->notes ? duplicate(maze->notes, strlen(maze->notes) + 1) : NULL;
        if (copy->open && (copy->designs || !maze->designs) && (copy->marks || !maze->mark_count) &&
            (copy->notes || !maze->notes))
            return copy;
    }
    meiro_maze_free(copy);
    meiro_fail_memory(error);
    return NULL;
}

void meiro_maze_free(meiro_maze *maze)
{
    if (!maze)
        return;
    free(maze->open);
    free(maze->designs);
    free(maze->marks);
    free(maze->notes);
    free(maze);
}

meiro_point meiro_maze_point(const meiro_maze *maze, meiro_cell cell)
{
    const int32_t row = (int32_t)cell / maze->size.x;
    return (meiro_point){(int32_t)cell % maze->size.x, row % maze->size.y, row / maze->size.y};
}

meiro_faces meiro_maze_inner_faces(const meiro_maze *maze, meiro_cell cell)
{
    const meiro_point point = meiro_maze_point(maze, cell);
    const meiro_point size = maze->size;
    return (meiro_faces)((point.y > 0) << MEIRO_NORTH | (point.x + 1 < size.x) << MEIRO_EAST |
                         (point.y + 1 < size.y) << MEIRO_SOUTH | (point.x > 0) << MEIRO_WEST |
                         (point.z + 1 < size.z) << MEIRO_UP | (point.z > 0) << MEIRO_DOWN);
}

meiro_wall meiro_maze_wall(const meiro_maze *maze, meiro_cell cell, meiro_dir dir)
{
    if (meiro_maze_is_open(maze, cell, dir))
        return MEIRO_OPEN;
    const unsigned designs = maze->designs ? maze->designs[cell] : 0;
    return (meiro_wall)(MEIRO_WALL + ((designs >> (2 * dir)) & 3U));
}

static void set_face(meiro_maze *maze, meiro_cell cell, meiro_dir dir, meiro_wall wall)
{
    if (wall == MEIRO_OPEN)
        maze->open[cell] |= meiro_face(dir);
    else
        maze->open[cell] &= (meiro_faces)~meiro_face(dir);
    if (maze->designs) {
        const unsigned design = wall == MEIRO_OPEN ? 0 : wall - MEIRO_WALL;
        const unsigned others = maze->designs[cell] & ~(3U << (2 * dir));
        maze->designs[cell] = (uint16_t)(others | design << (2 * dir));
    }
}

bool meiro_maze_set_wall(meiro_maze *maze, meiro_cell cell, meiro_dir dir, meiro_wall wall,
                         meiro_error *error)
{
    const bool inner = meiro_maze_inner_faces(maze, cell) & meiro_face(dir);
    if (wall == MEIRO_OPEN && !inner)
        return meiro_fail(error, 0, "the outer wall cannot be opened");
    if (wall > MEIRO_WALL && !maze->designs) {
        maze->designs = calloc(maze->cells, sizeof *maze->designs);
        if (!maze->designs)
            return meiro_fail_memory(error);
    }
    set_face(maze, cell, dir, wall);
    if (inner)
        set_face(maze, meiro_maze_step(maze, cell, dir), meiro_dir_opposite(dir), wall);
    return true;
}

/* The index in `marks` where the cell's mark is, or would go. */
static size_t mark_place(const meiro_maze *maze, meiro_cell cell)
{
    size_t low = 0, high = maze->mark_count;
    if (high == 0 || maze->marks[high - 1].cell < cell)
        return high;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (maze->marks[middle].cell < cell)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

char meiro_maze_mark(const meiro_maze *maze, meiro_cell cell)
{
    const size_t place = mark_place(maze, cell);
    if (place < maze->mark_count && maze->marks[place].cell == cell)
        return maze->marks[place].symbol;
    return MEIRO_NO_MARK;
}

bool meiro_maze_set_mark(meiro_maze *maze, meiro_cell cell, char symbol, meiro_error *error)
{
    const size_t removed = meiro_maze_mark(maze, cell) != MEIRO_NO_MARK;
    const size_t added = symbol != MEIRO_NO_MARK;
    if (!removed && !added)
        return true;
    if (!removed && maze->mark_count == maze->mark_capacity) {
        const size_t capacity = 2 * maze->mark_capacity + 4;
        meiro_mark *marks = realloc(maze->marks, capacity * sizeof *marks);
        if (!marks)
            return meiro_fail_memory(error);
        maze->marks = marks;
        maze->mark_capacity = capacity;
    }
    const size_t place = mark_place(maze, cell);
    meiro_mark *mark = &maze->marks[place];
    memmove(mark + added, mark + removed, (maze->mark_count - place - removed) * sizeof *mark);
    maze->mark_count = maze->mark_count + added - removed;
    if (added)
        *mark = (meiro_mark){cell, symbol};
    return true;
}

meiro_cell meiro_maze_find(const meiro_maze *maze, char symbol)
{
    for (size_t i = 0; i < maze->mark_count; i++)
        if (maze->marks[i].symbol == symbol)
            return maze->marks[i].cell;
    return MEIRO_NO_CELL;
}
