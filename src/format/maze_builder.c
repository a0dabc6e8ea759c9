#include "format/maze_builder.h"

#include "format/notice.h"

#include <stdlib.h>
#include <string.h>

char meiro_mark_of(char character, bool exact)
{
    if (exact && character != '\0' && strchr("abcdefghijklmnpqrstuwyz" MEIRO_SIGN_MARKS, character))
        return character;
    const char letter = (char)(character >= 'a' ? character - 'a' + 'A' : character);
    if (letter == 'E')
        return MEIRO_GOAL;
    /* In lower case these are a post and two shafts. */
    if (letter < 'A' || letter > 'Z' || strchr("OVX", letter))
        return MEIRO_NO_MARK;
    return letter;
}

char meiro_end_mark_of(const meiro_builder *builder, char character)
{
    const char mark = meiro_mark_of(character, builder->exact_marks);
    return (char)(mark == MEIRO_START || mark == MEIRO_GOAL ? mark : MEIRO_NO_MARK);
}

bool meiro_builder_open(meiro_builder *builder, meiro_input *in)
{
    *builder = (meiro_builder){.in = in, .maze = calloc(1, sizeof *builder->maze)};
    return builder->maze || meiro_fail_memory(in->error);
}

static bool grow(meiro_builder *builder, size_t capacity)
{
    meiro_maze *maze = builder->maze;
    meiro_faces *open = realloc(maze->open, capacity);
    if (!open)
        return meiro_fail_memory(builder->in->error);
    maze->open = open;
    if (maze->designs) {
        uint16_t *designs = realloc(maze->designs, capacity * sizeof *designs);
        if (!designs)
            return meiro_fail_memory(builder->in->error);
        maze->designs = designs;
    }
    builder->capacity = capacity;
    return true;
}

meiro_faces *meiro_builder_add_row(meiro_builder *builder, int32_t width)
{
    meiro_maze *maze = builder->maze;
    const size_t first = maze->cells, count = (size_t)width;
    maze->size.x = width;
    maze->size.z += builder->rows++ == 0;
    if (maze->size.z == 1) {
        maze->size.y = builder->rows;
    } else if (builder->rows > maze->size.y) {
        meiro_input_fail(builder->in, builder->in->line,
                         "level %d has more rows than the %d of level 0", maze->size.z - 1,
                         maze->size.y);
        return NULL;
    }
    if (first + count > 1 && !meiro_input_check_size(builder->in, maze->size))
        return NULL;
    if (first + count > builder->capacity && !grow(builder, 2 * first + count))
        return NULL;
    maze->cells += (uint32_t)width;
    if (maze->designs)
        memset(maze->designs + first, 0, count * sizeof *maze->designs);
    return memset(maze->open + first, 0, count);
}

bool meiro_builder_add_box(meiro_builder *builder, meiro_point size, meiro_faces claims)
{
    meiro_maze *maze = builder->maze;
    if (!meiro_input_check_size(builder->in, size) ||
        !grow(builder, (size_t)size.x * (size_t)size.y * (size_t)size.z))
        return false;
    maze->size = size;
    maze->cells = (uint32_t)builder->capacity;
    memset(maze->open, claims, maze->cells);
    return true;
}

bool meiro_builder_end_level(meiro_builder *builder, size_t line)
{
    const meiro_point size = builder->maze->size;
    const int32_t rows = builder->rows;
    builder->rows = 0;
    return rows == size.y ||
           meiro_input_fail(builder->in, line, "level %d ends after %d of the %d rows of level 0",
                            size.z - 1, rows, size.y);
}

bool meiro_builder_design(meiro_builder *builder, meiro_cell cell, meiro_dir dir, meiro_wall wall)
{
    meiro_maze *maze = builder->maze;
    if (wall <= MEIRO_WALL)
        return true;
    if (!maze->designs)
        maze->designs = calloc(builder->capacity, sizeof *maze->designs);
    if (!maze->designs)
        return meiro_fail_memory(builder->in->error);
    maze->designs[cell] |= (uint16_t)((wall - MEIRO_WALL) << (2 * dir));
    return true;
}

bool meiro_builder_has_design(const meiro_builder *builder, meiro_cell cell, meiro_dir dir)
{
    return builder->maze->designs && builder->maze->designs[cell] >> (2 * dir) & 3;
}

bool meiro_builder_mark(meiro_builder *builder, size_t line, meiro_cell cell, char symbol)
{
    if (meiro_maze_mark(builder->maze, cell) != MEIRO_NO_MARK)
        return meiro_input_fail(builder->in, line, "two marks in one cell");
    if (symbol == 'X')
        builder->x_line = line;
    if (symbol == MEIRO_START) {
        if (builder->start_line)
            return meiro_input_fail(builder->in, line, "a second start: the first is on line %zu",
                                    builder->start_line);
        builder->start_line = line;
    }
    return meiro_maze_set_mark(builder->maze, cell, symbol, builder->in->error);
}

void meiro_builder_forget_x(meiro_builder *builder)
{
    const meiro_cell cell = meiro_maze_find(builder->maze, 'X');
    meiro_maze_set_mark(builder->maze, cell, MEIRO_NO_MARK, builder->in->error);
}

/* The faces of a cell that lie in the four sides of the outer wall. */
static meiro_faces side_faces(meiro_point size, int32_t x, int32_t y)
{
    return (meiro_faces)((y == 0) << MEIRO_NORTH | (x == size.x - 1) << MEIRO_EAST |
                         (y == size.y - 1) << MEIRO_SOUTH | (x == 0) << MEIRO_WEST);
}

/* Flags a cell that is part of a gap. The next lower bit is MEIRO_DRAWN_ROCK. */
enum { IN_GAP = 0x80 };

static bool continues_gap(const meiro_maze *maze, meiro_cell cell, meiro_dir dir)
{
    return meiro_maze_is_open(maze, cell, dir) &&
           maze->open[meiro_maze_step(maze, cell, dir)] & IN_GAP;
}

static void close_gap(meiro_maze *maze, meiro_cell cell, meiro_faces outer, meiro_gaps *gaps)
{
    if (!(maze->open[cell] & outer))
        return;
    maze->open[cell] = (meiro_faces)((maze->open[cell] & ~outer) | IN_GAP);
    gaps->cell_count++;
    gaps->last = cell;
    if (continues_gap(maze, cell, MEIRO_NORTH) || continues_gap(maze, cell, MEIRO_WEST))
        return;
    if (gaps->count < sizeof gaps->cells / sizeof *gaps->cells)
        gaps->cells[gaps->count] = cell;
    gaps->count++;
}

static void close_outside(meiro_maze *maze, meiro_gaps *gaps)
{
    const meiro_point size = maze->size;
    for (int32_t row = 0; row < size.y * size.z; row++) {
        const int32_t y = row % size.y;
        const int32_t step = y == 0 || y == size.y - 1 || size.x == 1 ? 1 : size.x - 1;
        for (int32_t x = 0; x < size.x; x += step)
            close_gap(maze, (meiro_cell)(row * size.x + x), side_faces(size, x, y), gaps);
    }
}

/* Withdraws the claims on `dir` of `count` cells, which have no neighbour there. */
static void withdraw_claims(meiro_faces *cells, size_t count, meiro_dir dir)
{
    const uint64_t kept = UINT64_MAX / UINT8_MAX * (MEIRO_ALL_FACES ^ meiro_face(dir));
    for (uint64_t word; count >= sizeof word; cells += sizeof word, count -= sizeof word) {
        memcpy(&word, cells, sizeof word);
        word &= kept;
        memcpy(cells, &word, sizeof word);
    }
    while (count > 0)
        cells[--count] &= (meiro_faces)kept;
}

/* Withdraws each claim on `dir` that the neighbour does not return, from `count` cells at once. */
static inline void reconcile_cells(meiro_faces *cells, int32_t stride, meiro_dir dir, size_t count)
{
    const uint64_t each = UINT64_MAX / UINT8_MAX;
    uint64_t ours = 0, theirs = 0;
    memcpy(&ours, cells, count);
    memcpy(&theirs, cells + stride, count);
    const uint64_t returned = (theirs >> meiro_dir_opposite(dir) & each) << dir;
    ours &= returned | each * (MEIRO_ALL_FACES ^ meiro_face(dir));
    memcpy(cells, &ours, count);
}

/* This takes a row's last cell for a neighbour of the next row's first: both faces are closed. */
static void reconcile_claims(meiro_maze *maze, meiro_dir dir)
{
    const int32_t stride = maze->stride[dir];
    meiro_faces *cell = maze->open + (stride < 0 ? -stride : 0);
    const meiro_faces *const end = maze->open + maze->cells - (stride > 0 ? stride : 0);
    for (; (size_t)(end - cell) >= sizeof(uint64_t); cell += sizeof(uint64_t))
        reconcile_cells(cell, stride, dir, sizeof(uint64_t));
    reconcile_cells(cell, stride, dir, (size_t)(end - cell));
}

static bool reconcile_designs(meiro_maze *maze, meiro_error *error)
{
    for (meiro_cell cell = 0; maze->designs && cell < maze->cells; cell++) {
        for (meiro_dir dir = MEIRO_NORTH; maze->designs[cell] && dir <= MEIRO_DOWN; dir++) {
            const meiro_wall wall = meiro_maze_wall(maze, cell, dir);
            if (wall <= MEIRO_WALL || !(meiro_maze_inner_faces(maze, cell) & meiro_face(dir)))
                continue;
            const meiro_cell other = meiro_maze_step(maze, cell, dir);
            if (wall > meiro_maze_wall(maze, other, meiro_dir_opposite(dir)) &&
                !meiro_maze_set_wall(maze, cell, dir, wall, error))
                return false;
        }
    }
    return true;
}

bool meiro_builder_finish(meiro_builder *builder)
{
    meiro_maze *maze = builder->maze;
    if (!meiro_input_check_size(builder->in, maze->size) || !grow(builder, maze->cells))
        return false;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        maze->stride[dir] = (int32_t)meiro_maze_cell(maze, meiro_dir_vector(dir));
    close_outside(maze, &builder->gaps);
    const size_t area = (size_t)maze->stride[MEIRO_UP];
    withdraw_claims(maze->open, area, MEIRO_DOWN);
    withdraw_claims(maze->open + maze->cells - area, area, MEIRO_UP);
    /* East and west reach every cell between them, and so clear the bits above the faces. */
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
        if (!meiro_progress_report(builder->in->progress, "checking", dir, MEIRO_DIRS,
                                   builder->in->error))
            return false;
        reconcile_claims(maze, dir);
    }
    return reconcile_designs(maze, builder->in->error);
}

bool meiro_builder_finish_walled(meiro_builder *builder)
{
    if (!meiro_builder_finish(builder))
        return false;
    if (builder->gaps.count > 0) {
        const meiro_point gap = meiro_maze_point(builder->maze, builder->gaps.last);
        meiro_notice_add(builder->in->notice, "closed the outer wall, which is open at cell %d,%d",
                         gap.x, gap.y);
    }
    return true;
}
