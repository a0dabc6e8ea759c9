/*
 * A maze is stored as slices of cells in reading order. A slice holds a byte that says whether it
 * has designs, each cell's open faces, each cell's designs if so, and then its marks.
 */
#include "store/record.h"

#include <stdlib.h>
#include <string.h>

enum { SLICE = 4096, DESIGN_WIDTH = 2, OFFSET_WIDTH = 2, MARK_WIDTH = OFFSET_WIDTH + 1 };

static uint32_t slice_count(const meiro_maze *maze)
{
    return (maze->cells + SLICE - 1) / SLICE;
}

static size_t slice_cells(const meiro_maze *maze, meiro_cell first)
{
    return maze->cells - first < SLICE ? maze->cells - first : SLICE;
}

static bool is_symbol(char symbol)
{
    return symbol >= ' ' && symbol <= '~';
}

static size_t marks_before(const meiro_maze *maze, meiro_cell cell)
{
    size_t low = 0;
    for (size_t span = maze->mark_count; span > 0; span /= 2)
        if (maze->marks[low + span / 2].cell < cell)
            low += span-- / 2 + 1;
    return low;
}

static void save_slice(fields *io, const meiro_maze *maze, uint32_t slice)
{
    uint8_t part[1 + SLICE * (1 + DESIGN_WIDTH + MARK_WIDTH)];
    const meiro_cell first = slice * SLICE;
    const size_t cells = slice_cells(maze, first);
    part[0] = maze->designs != NULL;
    memcpy(part + 1, maze->open + first, cells);
    uint8_t *at = part + 1 + cells;
    for (size_t i = 0; maze->designs && i < cells; i++, at += DESIGN_WIDTH)
        bytes_put(at, maze->designs[first + i], DESIGN_WIDTH);
    const size_t end = marks_before(maze, first + SLICE);
    for (size_t i = marks_before(maze, first); i < end; i++, at += MARK_WIDTH) {
        fields_check(io, "mark", is_symbol(maze->marks[i].symbol));
        bytes_put(at, maze->marks[i].cell - first, OFFSET_WIDTH);
        at[OFFSET_WIDTH] = (uint8_t)maze->marks[i].symbol;
    }
    parts_put(io->file, record_part(io, "slices", slice), part, (size_t)(at - part));
}

static void load_marks(fields *io, meiro_maze *maze, meiro_cell first, bytes marks)
{
    size_t next = 0;
    for (size_t at = 0; at < marks.size; at += MARK_WIDTH) {
        const size_t offset = bytes_get(marks.data + at, OFFSET_WIDTH);
        const char symbol = (char)marks.data[at + OFFSET_WIDTH];
        if (!fields_check(io, "mark",
                          offset >= next && offset < slice_cells(maze, first) && is_symbol(symbol)))
            return;
        if (!meiro_maze_set_mark(maze, first + (meiro_cell)offset, symbol, &io->file->error))
            parts_stop(io->file);
        next = offset + 1;
    }
}

static void load_slice(fields *io, meiro_maze *maze, uint32_t slice)
{
    bytes part;
    if (!parts_get(io->file, record_part(io, "slices", slice), &part))
        return;
    const meiro_cell first = slice * SLICE;
    const size_t cells = slice_cells(maze, first);
    const bool designed = part.data[0] != 0;
    const size_t walls = 1 + cells * (designed ? 1 + DESIGN_WIDTH : 1);
    if (!fields_check(io, "maze", part.size >= walls && (part.size - walls) % MARK_WIDTH == 0))
        return;
    memcpy(maze->open + first, part.data + 1, cells);
    if (designed && !maze->designs)
        maze->designs = calloc(maze->cells, sizeof *maze->designs);
    if (designed && fields_allocated(io, maze->designs))
        for (size_t i = 0; i < cells; i++)
            maze->designs[first + i] =
                (uint16_t)bytes_get(part.data + 1 + cells + i * DESIGN_WIDTH, DESIGN_WIDTH);
    load_marks(io, maze, first, (bytes){part.data + walls, part.size - walls});
}

/* Whether none of `count` cells has one of `faces` open. */
static bool all_closed(const meiro_faces *open, size_t count, unsigned faces)
{
    uint64_t any = 0;
    for (; count >= 8; open += 8, count -= 8)
        any |= bytes_word(open);
    return ((any | bytes_get(open, count)) & UINT64_C(0x0101010101010101) * faces) == 0;
}

/* Whether the faces along one axis are sound: `dir` leads `step` cells on, in runs of `run`. */
static bool axis_sound(const meiro_maze *maze, meiro_dir dir, size_t step, size_t run)
{
    const meiro_dir back = meiro_dir_opposite(dir);
    const meiro_faces *open = maze->open;
    for (size_t end = run; end <= maze->cells; end += run)
        if (!all_closed(open + end - step, step, meiro_face(dir)))
            return false;
    /* Agreeing with the closed end of the run before closes the start of each run but the first. */
    uint64_t differ = 0;
    size_t count = maze->cells - step;
    for (; count >= 8; open += 8, count -= 8)
        differ |= bytes_word(open) >> dir ^ bytes_word(open + step) >> back;
    differ |= bytes_get(open, count) >> dir ^ bytes_get(open + step, count) >> back;
    return (differ & UINT64_C(0x0101010101010101)) == 0 &&
           all_closed(maze->open, step, meiro_face(back));
}

static bool designs_sound(const meiro_maze *maze, meiro_cell cell)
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

static bool walls_sound(const meiro_maze *maze)
{
    const size_t row = (size_t)maze->size.x, level = row * (size_t)maze->size.y;
    if (!all_closed(maze->open, maze->cells, UINT8_MAX ^ MEIRO_ALL_FACES) ||
        !axis_sound(maze, MEIRO_EAST, 1, row) || !axis_sound(maze, MEIRO_SOUTH, row, level) ||
        !axis_sound(maze, MEIRO_UP, level, maze->cells))
        return false;
    for (meiro_cell cell = 0; maze->designs && cell < maze->cells; cell++)
        if (maze->designs[cell] && !designs_sound(maze, cell))
            return false;
    return true;
}

/* The size has a part of its own, whose writing tells that the maze is new or was resized. */
static bool save_size(fields *io, meiro_point size)
{
    uint8_t part[6];
    bytes_put(part, (uint64_t)size.x | (uint64_t)size.y << 16 | (uint64_t)size.z << 32,
              sizeof part);
    return parts_put(io->file, record_part(io, "size", 0), part, sizeof part);
}

static meiro_maze *load(fields *io)
{
    bytes part;
    if (!parts_get(io->file, record_part(io, "size", 0), &part) ||
        !fields_check(io, "size", part.size == 6))
        return NULL;
    const meiro_point size = {(int32_t)bytes_get(part.data, 2),
                              (int32_t)bytes_get(part.data + 2, 2),
                              (int32_t)bytes_get(part.data + 4, 2)};
    meiro_error ignored;
    if (!fields_check(io, "size", meiro_size_check(size, &ignored)))
        return NULL;
    meiro_maze *maze = meiro_maze_new(size, &ignored);
    if (!fields_allocated(io, maze))
        return NULL;
    fields_text(io, "title", maze->title, sizeof maze->title);
    for (uint32_t i = 0; i < slice_count(maze) && record_report(io, i, slice_count(maze)); i++)
        load_slice(io, maze, i);
    if (fields_ok(io) && fields_check(io, "walls", walls_sound(maze)))
        return maze;
    meiro_maze_free(maze);
    return NULL;
}

/* Saves the slices that hold the cells, or a neighbour of one. */
static void save_around(fields *io, const meiro_maze *maze, const list *cells)
{
    bool *due = calloc(slice_count(maze), sizeof *due);
    if (!due) {
        fields_allocated(io, NULL);
        return;
    }
    for (size_t i = 0; i < cells->count; i++) {
        due[cells->items[i] / SLICE] = true;
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
            const meiro_cell beside = meiro_maze_step(maze, cells->items[i], dir);
            if (beside < maze->cells)
                due[beside / SLICE] = true;
        }
    }
    for (uint32_t i = 0; i < slice_count(maze); i++)
        if (due[i])
            save_slice(io, maze, i);
    free(due);
}

static void save(fields *io, meiro_maze *maze, const list *touched)
{
    fields_text(io, "title", maze->title, sizeof maze->title);
    const uint32_t slices = slice_count(maze);
    bool whole = !touched;
    for (size_t i = 0; !whole && i < touched->count; i++)
        whole = touched->items[i] >= maze->cells;
    if (save_size(io, maze->size)) {
        parts_drop(io->file, record_part(io, "slices", slices),
                   record_part(io, "slices", UINT32_MAX));
        whole = true;
    }
    if (whole)
        for (uint32_t i = 0; i < slices && record_report(io, i, slices); i++)
            save_slice(io, maze, i);
    else if (touched->count > 0)
        save_around(io, maze, touched);
}

static void describe(fields *io, const char *name, meiro_maze **maze, const list *touched)
{
    fields_enter(io, name, 0);
    if (io->loading)
        *maze = load(io);
    else
        save(io, *maze, touched);
    fields_leave(io);
}

void fields_maze(fields *io, const char *name, meiro_maze **maze, list *touched)
{
    describe(io, name, maze, io->doubtful ? NULL : touched);
    if (touched)
        list_truncate(touched, 0);
}

void fields_fixed_maze(fields *io, const char *name, meiro_maze **maze)
{
    describe(io, name, maze, &(const list){0});
}
