/*
 * A maze is stored as chunks of cells in reading order, a blob each, so that an edit rewrites only
 * those that it touches. A chunk holds a byte that says whether it has designs, each cell's open
 * faces, each cell's designs if so, and then its marks. Chunks past the end of a maze that has
 * shrunk are left unused.
 */
#include "store/field_buffer.h"
#include "store/fields.h"
#include "store/maze_check.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK = 4096, DESIGN_WIDTH = 2, OFFSET_WIDTH = 2, MARK_WIDTH = OFFSET_WIDTH + 1 };

static uint32_t chunk_count(const meiro_maze *maze)
{
    return (maze->cells + CHUNK - 1) / CHUNK;
}

static size_t chunk_cells(const meiro_maze *maze, meiro_cell first)
{
    return maze->cells - first < CHUNK ? maze->cells - first : CHUNK;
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

static void save_chunk(fields *io, const meiro_maze *maze, uint32_t chunk)
{
    uint8_t blob[1 + CHUNK * (1 + DESIGN_WIDTH + MARK_WIDTH)];
    const meiro_cell first = chunk * CHUNK;
    const size_t cells = chunk_cells(maze, first);
    blob[0] = maze->designs != NULL;
    memcpy(blob + 1, maze->open + first, cells);
    uint8_t *at = blob + 1 + cells;
    for (size_t i = 0; maze->designs && i < cells; i++, at += DESIGN_WIDTH)
        bytes_put(at, maze->designs[first + i], DESIGN_WIDTH);
    const size_t end = marks_before(maze, first + CHUNK);
    for (size_t i = marks_before(maze, first); i < end; i++, at += MARK_WIDTH) {
        fields_check(io, "mark", is_symbol(maze->marks[i].symbol));
        bytes_put(at, maze->marks[i].cell - first, OFFSET_WIDTH);
        at[OFFSET_WIDTH] = (uint8_t)maze->marks[i].symbol;
    }
    blobs_put(io->blobs, field_blob_id(io, "slices", chunk), (bytes){blob, (size_t)(at - blob)});
}

static void load_marks(fields *io, meiro_maze *maze, meiro_cell first, bytes marks)
{
    size_t next = 0;
    for (size_t at = 0; at < marks.size; at += MARK_WIDTH) {
        const size_t offset = bytes_get(marks.data + at, OFFSET_WIDTH);
        const char symbol = (char)marks.data[at + OFFSET_WIDTH];
        if (!fields_check(io, "mark",
                          offset >= next && offset < chunk_cells(maze, first) && is_symbol(symbol)))
            return;
        if (!meiro_maze_set_mark(maze, first + (meiro_cell)offset, symbol, &io->db->error))
            db_fail_with_error(io->db);
        next = offset + 1;
    }
}

static void load_chunk(fields *io, meiro_maze *maze, uint32_t chunk)
{
    bytes blob;
    if (!blobs_get(io->blobs, field_blob_id(io, "slices", chunk), &blob))
        return;
    const meiro_cell first = chunk * CHUNK;
    const size_t cells = chunk_cells(maze, first);
    const bool designed = blob.data[0] != 0;
    const size_t walls = 1 + cells * (designed ? 1 + DESIGN_WIDTH : 1);
    if (!fields_check(io, "maze", blob.size >= walls && (blob.size - walls) % MARK_WIDTH == 0))
        return;
    memcpy(maze->open + first, blob.data + 1, cells);
    if (designed && !maze->designs)
        maze->designs = calloc(maze->cells, sizeof *maze->designs);
    if (designed && fields_allocated(io, maze->designs))
        for (size_t i = 0; i < cells; i++)
            maze->designs[first + i] =
                (uint16_t)bytes_get(blob.data + 1 + cells + i * DESIGN_WIDTH, DESIGN_WIDTH);
    load_marks(io, maze, first, (bytes){blob.data + walls, blob.size - walls});
}

/* The size has a blob of its own. Returns whether it changed: the maze is new, or was resized. */
static bool save_size(fields *io, meiro_point size)
{
    uint8_t blob[6];
    bytes_put(blob, (uint64_t)size.x | (uint64_t)size.y << 16 | (uint64_t)size.z << 32,
              sizeof blob);
    return blobs_put(io->blobs, field_blob_id(io, "size", 0), (bytes){blob, sizeof blob});
}

static meiro_maze *load(fields *io)
{
    bytes blob;
    if (!blobs_get(io->blobs, field_blob_id(io, "size", 0), &blob) ||
        !fields_check(io, "size", blob.size == 6))
        return NULL;
    const meiro_point size = {(int32_t)bytes_get(blob.data, 2),
                              (int32_t)bytes_get(blob.data + 2, 2),
                              (int32_t)bytes_get(blob.data + 4, 2)};
    meiro_error ignored;
    if (!fields_check(io, "size", meiro_size_check(size, &ignored)))
        return NULL;
    meiro_maze *maze = meiro_maze_new(size, &ignored);
    if (!fields_allocated(io, maze))
        return NULL;
    fields_text(io, "title", maze->title, sizeof maze->title);
    for (uint32_t i = 0; i < chunk_count(maze) && field_report_progress(io, i, chunk_count(maze));
         i++)
        load_chunk(io, maze, i);
    if (fields_ok(io) && fields_check(io, "walls", maze_check_walls(maze)))
        return maze;
    meiro_maze_free(maze);
    return NULL;
}

/* Saves the chunks that hold the cells, or a neighbour of one. */
static void save_around(fields *io, const meiro_maze *maze, const list *cells)
{
    bool *changed = calloc(chunk_count(maze), sizeof *changed);
    if (!changed) {
        fields_allocated(io, NULL);
        return;
    }
    for (size_t i = 0; i < cells->count; i++) {
        changed[cells->items[i] / CHUNK] = true;
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++) {
            const meiro_cell beside = meiro_maze_step(maze, cells->items[i], dir);
            if (beside < maze->cells)
                changed[beside / CHUNK] = true;
        }
    }
    for (uint32_t i = 0; i < chunk_count(maze); i++)
        if (changed[i])
            save_chunk(io, maze, i);
    free(changed);
}

static void save(fields *io, meiro_maze *maze, const list *touched)
{
    fields_text(io, "title", maze->title, sizeof maze->title);
    const uint32_t chunks = chunk_count(maze);
    bool whole = save_size(io, maze->size) || !touched;
    for (size_t i = 0; !whole && i < touched->count; i++)
        whole = touched->items[i] >= maze->cells;
    if (whole)
        for (uint32_t i = 0; i < chunks && field_report_progress(io, i, chunks); i++)
            save_chunk(io, maze, i);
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
    describe(io, name, maze, io->write_all ? NULL : touched);
    if (touched)
        list_truncate(touched, 0);
}

void fields_fixed_maze(fields *io, const char *name, meiro_maze **maze)
{
    describe(io, name, maze, io->upgrading ? NULL : &(const list){0});
}
