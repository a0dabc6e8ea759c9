#include "support/mazes.h"

#include <check.h>
#include <stdlib.h>

meiro_maze *mazes_rock(meiro_point size)
{
    meiro_error error = {0};
    meiro_maze *maze = meiro_maze_new(size, &error);
    ck_assert_msg(maze, "%s", error.cause);
    return maze;
}

meiro_maze *mazes_from(meiro_recipe recipe)
{
    meiro_error error = {0};
    meiro_maze *maze = meiro_generate(&recipe, NULL, &error);
    ck_assert_msg(maze, "%s", error.cause);
    return maze;
}

meiro_maze *mazes_generate(meiro_point size, uint64_t seed)
{
    meiro_recipe recipe = meiro_recipe_default(seed);
    recipe.size = size;
    return mazes_from(recipe);
}

meiro_maze *mazes_scatter(meiro_point size, uint32_t percent, meiro_random *random)
{
    meiro_maze *maze = mazes_rock(size);
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        const meiro_faces inner = meiro_maze_inner_faces(maze, cell);
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            if (inner & meiro_face(dir) && maze->stride[dir] > 0 &&
                meiro_random_below(random, 100) < percent)
                meiro_maze_carve(maze, cell, dir);
    }
    return maze;
}

meiro_point mazes_random_size(uint32_t longest, meiro_random *random)
{
    meiro_point size;
    do {
        size.x = 1 + (int32_t)meiro_random_below(random, longest);
        size.y = 1 + (int32_t)meiro_random_below(random, longest);
        size.z = 1 + (int32_t)meiro_random_below(random, longest);
    } while (size.x * size.y * size.z == 1);
    return size;
}

int mazes_generator_count(void)
{
    size_t count = 0;
    while (meiro_generator_at(count))
        count++;
    return (int)count;
}

void mazes_mark(meiro_maze *maze, meiro_cell cell, char symbol)
{
    meiro_error error = {0};
    ck_assert_msg(meiro_maze_set_mark(maze, cell, symbol, &error), "%s", error.cause);
}

bool mazes_equal(const meiro_maze *a, const meiro_maze *b)
{
    if (!meiro_point_equal(a->size, b->size))
        return false;
    for (meiro_cell cell = 0; cell < a->cells; cell++) {
        if (meiro_maze_mark(a, cell) != meiro_maze_mark(b, cell))
            return false;
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            if (meiro_maze_wall(a, cell, dir) != meiro_maze_wall(b, cell, dir))
                return false;
    }
    return true;
}

/* Check makes a system call for each assertion that passes, so loops only abort. */
void mazes_assert_sound(const meiro_maze *maze)
{
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        const meiro_faces inner = meiro_maze_inner_faces(maze, cell);
        if (maze->open[cell] & ~inner)
            ck_abort_msg("cell %u is open to the outside", cell);
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            if (inner & meiro_face(dir) &&
                meiro_maze_wall(maze, cell, dir) !=
                    meiro_maze_wall(maze, meiro_maze_step(maze, cell, dir),
                                    meiro_dir_opposite(dir)))
                ck_abort_msg("cell %u disagrees with the one %s", cell, meiro_dir_name(dir));
    }
}

void mazes_assert_perfect(const meiro_maze *maze)
{
    mazes_assert_sound(maze);
    int *distances = mazes_distances(maze, 0);
    uint32_t reached = 0, open_faces = 0;
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        reached += distances[cell] >= 0;
        open_faces += (uint32_t)meiro_faces_count(maze->open[cell]);
    }
    free(distances);
    ck_assert_uint_eq(reached, maze->cells);
    ck_assert_uint_eq(open_faces / 2, maze->cells - 1);
}

int *mazes_distances(const meiro_maze *maze, meiro_cell from)
{
    int *distances = malloc(maze->cells * sizeof *distances);
    meiro_cell *queue = malloc(maze->cells * sizeof *queue);
    ck_assert(distances && queue);
    for (meiro_cell cell = 0; cell < maze->cells; cell++)
        distances[cell] = -1;
    distances[from] = 0;
    queue[0] = from;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
            const meiro_cell next = meiro_maze_step(maze, queue[head], dir);
            if (meiro_maze_is_open(maze, queue[head], dir) && distances[next] < 0) {
                distances[next] = distances[queue[head]] + 1;
                queue[tail++] = next;
            }
        }
    }
    free(queue);
    return distances;
}

bool mazes_alike(const meiro_maze *maze, const meiro_maze *expected)
{
    bool alike = meiro_point_equal(maze->size, expected->size) &&
                 memcmp(maze->open, expected->open, maze->cells) == 0;
    for (size_t i = 0; alike && i < expected->mark_count; i++)
        alike = meiro_maze_mark(maze, expected->marks[i].cell) == expected->marks[i].symbol;
    return alike;
}

meiro_maze *mazes_flat(uint32_t longest, meiro_random *random)
{
    meiro_recipe recipe = meiro_recipe_default(meiro_random_below(random, UINT32_MAX));
    recipe.size = (meiro_point){2, 2, 1};
    recipe.size.x += (int32_t)meiro_random_below(random, longest - 1);
    recipe.size.y += (int32_t)meiro_random_below(random, longest - 1);
    recipe.generator = meiro_generator_at(meiro_random_below(random, mazes_generator_count()));
    recipe.loops = meiro_random_below(random, 4) ? 0 : 40;
    meiro_maze *maze = mazes_from(recipe);
    maze->mark_count = 0;
    return maze;
}

meiro_maze *mazes_as_blocks(const meiro_maze *maze, bool border)
{
    const int32_t more = border ? 1 : -1;
    meiro_maze *blocks =
        mazes_rock((meiro_point){2 * maze->size.x + more, 2 * maze->size.y + more, 1});
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        const meiro_point at = meiro_maze_point(maze, cell);
        const meiro_cell block =
            meiro_maze_cell(blocks, (meiro_point){2 * at.x + border, 2 * at.y + border, 0});
        for (meiro_dir dir = MEIRO_EAST; dir <= MEIRO_SOUTH; dir++) {
            if (!meiro_maze_is_open(maze, cell, dir))
                continue;
            meiro_maze_carve(blocks, block, dir);
            meiro_maze_carve(blocks, meiro_maze_step(blocks, block, dir), dir);
        }
    }
    return blocks;
}
