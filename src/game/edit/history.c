#include "game/edit/history.h"

#include "core/bounds.h"
#include "core/work_counter.h"

#include <stdlib.h>
#include <string.h>

/* A change's second number is its kind shifted left by KIND_SHIFT, plus the changed bits. */
typedef enum change_kind {
    CHANGE_STEP,  /* begins a command: the cursor's cell, and its facing in place of the bits */
    CHANGE_WALLS, /* a cell, and two bits for each face */
    CHANGE_MARK,  /* a cell */
    CHANGE_TITLE, /* a byte's index */
    CHANGE_SIZE   /* the bits of x and y in place of a place, and those of z */
} change_kind;

enum { KIND_SHIFT = 16, HALF = 0xffff, MOST_TOUCHED = 1024 };

static void add(plan *planned, change_kind kind, uint32_t place, uint32_t bits)
{
    if (!list_push(&planned->changes, place) ||
        !list_push(&planned->changes, (uint32_t)kind << KIND_SHIFT | bits))
        planned->out_of_memory = true;
}

void plan_wall(plan *planned, meiro_cell cell, meiro_dir dir, meiro_wall wall)
{
    const uint32_t bits = (uint32_t)(meiro_maze_wall(planned->maze, cell, dir) ^ wall) << 2 * dir;
    if (!bits || planned->out_of_memory)
        return;
    const size_t count = planned->changes.count;
    uint32_t *items = planned->changes.items;
    if (count > 0 && items[count - 2] == cell && items[count - 1] >> KIND_SHIFT == CHANGE_WALLS)
        items[count - 1] |= bits;
    else
        add(planned, CHANGE_WALLS, cell, bits);
}

void plan_mark(plan *planned, meiro_cell cell, char mark)
{
    const uint8_t bits = (uint8_t)(meiro_maze_mark(planned->maze, cell) ^ mark);
    if (bits)
        add(planned, CHANGE_MARK, cell, bits);
}

void plan_title(plan *planned, const char *title)
{
    const size_t length = strlen(title);
    for (uint32_t i = 0; i < MEIRO_TITLE_SIZE - 1; i++) {
        const uint8_t bits = (uint8_t)(planned->maze->title[i] ^ (i < length ? title[i] : 0));
        if (bits)
            add(planned, CHANGE_TITLE, i, bits);
    }
}

void plan_size(plan *planned, meiro_point size)
{
    const meiro_point old = planned->maze->size;
    if (!meiro_point_equal(old, size))
        add(planned, CHANGE_SIZE, (uint32_t)((old.x ^ size.x) << 16 | (old.y ^ size.y)),
            (uint32_t)(old.z ^ size.z));
}

/* Lists a changed cell for the store. Past MOST_TOUCHED cells, MEIRO_NO_CELL stands for all. */
static void touch(edit *state, meiro_cell cell)
{
    if (state->touched.count < MOST_TOUCHED)
        list_push(&state->touched, cell);
    else
        state->touched.items[0] = MEIRO_NO_CELL;
}

/* Copies the walls of a cell that both mazes have. */
static bool copy_walls(const meiro_maze *from, meiro_maze *to, meiro_point at, meiro_error *error)
{
    const meiro_cell old = meiro_maze_cell(from, at), cell = meiro_maze_cell(to, at);
    if (at.x > 0 && meiro_maze_is_open(from, old, MEIRO_WEST))
        meiro_maze_carve(to, cell, MEIRO_WEST);
    if (at.y > 0 && meiro_maze_is_open(from, old, MEIRO_NORTH))
        meiro_maze_carve(to, cell, MEIRO_NORTH);
    if (at.z > 0 && meiro_maze_is_open(from, old, MEIRO_DOWN))
        meiro_maze_carve(to, cell, MEIRO_DOWN);
    for (meiro_dir dir = MEIRO_NORTH; from->designs && from->designs[old] && dir <= MEIRO_DOWN;
         dir++) {
        const meiro_wall wall = meiro_maze_wall(from, old, dir);
        if (wall > MEIRO_WALL && !meiro_maze_set_wall(to, cell, dir, wall, error))
            return false;
    }
    return true;
}

static bool copy_overlap(const meiro_maze *from, meiro_maze *to, const meiro_work_counter *outer)
{
    const meiro_point both = {meiro_min(from->size.x, to->size.x),
                              meiro_min(from->size.y, to->size.y),
                              meiro_min(from->size.z, to->size.z)};
    meiro_work_counter counter = {outer->progress, outer->error, "resizing",
                                  .total = (uint32_t)(both.x * both.y * both.z)};
    for (int32_t z = 0; z < both.z; z++)
        for (int32_t y = 0; y < both.y; y++)
            for (int32_t x = 0; x < both.x; x++)
                if (!copy_walls(from, to, (meiro_point){x, y, z}, counter.error) ||
                    !meiro_work_advance(&counter, 1))
                    return false;
    for (size_t i = 0; i < from->mark_count; i++) {
        const meiro_point at = meiro_maze_point(from, from->marks[i].cell);
        if (meiro_maze_contains(to, at) &&
            !meiro_maze_set_mark(to, meiro_maze_cell(to, at), from->marks[i].symbol, counter.error))
            return false;
    }
    memcpy(to->title, from->title, sizeof to->title);
    return true;
}

static bool change_size(edit *state, uint32_t place, uint32_t bits,
                        const meiro_work_counter *counter)
{
    const meiro_point old = state->maze->size,
                      at = meiro_maze_point(state->maze, state->cursor.cell);
    const meiro_point size = {old.x ^ (int32_t)(place >> 16), old.y ^ (int32_t)(place & HALF),
                              old.z ^ (int32_t)bits};
    meiro_maze *maze = meiro_maze_new(size, counter->error);
    if (!maze || !copy_overlap(state->maze, maze, counter)) {
        meiro_maze_free(maze);
        return false;
    }
    maze->notes = state->maze->notes;
    state->maze->notes = NULL;
    meiro_maze_free(state->maze);
    state->maze = maze;
    state->cursor.cell = meiro_maze_cell(maze, (meiro_point){meiro_min(at.x, size.x - 1),
                                                             meiro_min(at.y, size.y - 1),
                                                             meiro_min(at.z, size.z - 1)});
    touch(state, MEIRO_NO_CELL);
    return true;
}

static bool change_walls(meiro_maze *maze, meiro_cell cell, uint32_t bits, meiro_error *error)
{
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++, bits >>= 2)
        if (bits & 3 && !meiro_maze_set_wall(
                            maze, cell, dir,
                            (meiro_wall)(meiro_maze_wall(maze, cell, dir) ^ (bits & 3)), error))
            return false;
    return true;
}

static change_kind change_kind_at(const edit *state, size_t index)
{
    return (change_kind)(state->history.items[index + 1] >> KIND_SHIFT);
}

static int by_cell(const void *left, const void *right)
{
    const meiro_cell a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

/* Gives the maze new marks: its old ones, with the `changes` applied, which are sorted by cell. */
static bool merge_marks(meiro_maze *maze, const list *changes, meiro_error *error)
{
    meiro_maze merged = {0};
    bool ok = true;
    for (size_t old = 0, next = 0; ok && (old < maze->mark_count || next < changes->count);) {
        meiro_mark mark = {next < changes->count ? changes->items[next] : MEIRO_NO_CELL,
                           MEIRO_NO_MARK};
        if (old < maze->mark_count && maze->marks[old].cell <= mark.cell)
            mark = maze->marks[old++];
        for (; next < changes->count && changes->items[next] == mark.cell;
             next += HISTORY_CHANGE_ITEMS)
            mark.symbol = (char)((uint8_t)mark.symbol ^ changes->items[next + 1]);
        ok = meiro_maze_set_mark(&merged, mark.cell, mark.symbol, error);
    }
    free(ok ? maze->marks : merged.marks);
    if (ok) {
        maze->marks = merged.marks;
        maze->mark_count = merged.mark_count;
        maze->mark_capacity = merged.mark_capacity;
    }
    return ok;
}

/*
 * Makes all the changes to marks between *marks_done and state->done, or none. Made one at a time,
 * each would move all the marks after it. Call it before a change of size renumbers the cells.
 */
static bool change_marks(edit *state, size_t *marks_done, meiro_error *error)
{
    const bool back = state->done < *marks_done;
    const size_t first = back ? state->done : *marks_done, end = back ? *marks_done : state->done;
    const uint32_t *items = state->history.items;
    list changes = {0};
    bool ok = true;
    for (size_t i = first; ok && i < end; i += HISTORY_CHANGE_ITEMS)
        if (change_kind_at(state, i) == CHANGE_MARK)
            ok = (list_push(&changes, items[i]) && list_push(&changes, items[i + 1] & UINT8_MAX)) ||
                 meiro_fail_memory(error);
    if (ok && changes.count > 0) {
        qsort(changes.items, changes.count / HISTORY_CHANGE_ITEMS,
              HISTORY_CHANGE_ITEMS * sizeof *items, by_cell);
        ok = merge_marks(state->maze, &changes, error);
    }
    list_free(&changes);
    if (ok)
        *marks_done = state->done;
    return ok;
}

/* Leaves marks to change_marks. The history may come from a save, so nothing in it is trusted. */
static bool make_change(edit *state, size_t index, const meiro_work_counter *counter)
{
    meiro_maze *maze = state->maze;
    const uint32_t place = state->history.items[index],
                   bits = state->history.items[index + 1] & HALF;
    const change_kind kind = change_kind_at(state, index);
    if (kind == CHANGE_SIZE)
        return change_size(state, place, bits, counter);
    if (kind == CHANGE_TITLE && place < MEIRO_TITLE_SIZE - 1) {
        maze->title[place] = (char)((uint8_t)maze->title[place] ^ bits);
        return true;
    }
    if (kind == CHANGE_STEP && place < maze->cells && bits < MEIRO_DIRS) {
        state->cursor = (pose){place, pose_face(state->cursor.orientation, (meiro_dir)bits, true)};
        return true;
    }
    if ((kind != CHANGE_WALLS && kind != CHANGE_MARK) || place >= maze->cells)
        return meiro_fail(counter->error, 0, "the history is damaged");
    touch(state, place);
    return kind == CHANGE_MARK || change_walls(maze, place, bits, counter->error);
}

/* Moves state->done to `target`. The marks are as of *marks_done, which follows it. */
static bool replay(edit *state, size_t target, size_t *marks_done, const meiro_progress *progress,
                   meiro_error *error)
{
    const bool back = target < state->done;
    const size_t items = back ? state->done - target : target - state->done;
    meiro_work_counter counter = {progress, error, "changing the maze",
                                  .total = (uint32_t)(items / HISTORY_CHANGE_ITEMS)};
    while (state->done != target) {
        const size_t index = back ? state->done - HISTORY_CHANGE_ITEMS : state->done;
        const bool resizes = change_kind_at(state, index) == CHANGE_SIZE;
        if (!meiro_work_advance(&counter, 1) ||
            (resizes && !change_marks(state, marks_done, error)) ||
            !make_change(state, index, &counter))
            return false;
        state->done = back ? index : index + HISTORY_CHANGE_ITEMS;
    }
    return change_marks(state, marks_done, error);
}

/* Moves through the history all the way, or else not at all. */
static bool seek(edit *state, size_t target, const meiro_progress *progress, meiro_error *error)
{
    const size_t origin = state->done;
    size_t marks_done = origin;
    if (!list_reserve(&state->touched, MOST_TOUCHED))
        return meiro_fail_memory(error);
    if (replay(state, target, &marks_done, progress, error))
        return true;
    replay(state, origin, &marks_done, NULL, &(meiro_error){0});
    return false;
}

bool history_commit(edit *state, const plan *planned, bool joined, const meiro_progress *progress,
                    meiro_error *error)
{
    list *history = &state->history;
    if (planned->out_of_memory ||
        !list_reserve(history, planned->changes.count + HISTORY_CHANGE_ITEMS))
        return meiro_fail_memory(error);
    if (planned->changes.count == 0)
        return true;
    list_truncate(history, state->done);
    if (state->written > (int64_t)state->done)
        state->written = EDIT_UNREACHABLE;
    if (!joined || state->done == 0) {
        list_push(history, state->cursor.cell);
        list_push(history, CHANGE_STEP << KIND_SHIFT | state->cursor.orientation.facing);
    }
    for (size_t i = 0; i < planned->changes.count; i++)
        list_push(history, planned->changes.items[i]);
    return seek(state, history->count, progress, error);
}

bool history_undo(edit *state, const meiro_progress *progress, meiro_error *error)
{
    if (state->done == 0)
        return meiro_fail(error, 0, "there is nothing to undo");
    size_t target = state->done - HISTORY_CHANGE_ITEMS;
    while (target > 0 && change_kind_at(state, target) != CHANGE_STEP)
        target -= HISTORY_CHANGE_ITEMS;
    return seek(state, target, progress, error);
}

bool history_redo(edit *state, const meiro_progress *progress, meiro_error *error)
{
    if (state->done == state->history.count)
        return meiro_fail(error, 0, "there is nothing to redo");
    size_t target = state->done + HISTORY_CHANGE_ITEMS;
    while (target < state->history.count && change_kind_at(state, target) != CHANGE_STEP)
        target += HISTORY_CHANGE_ITEMS;
    return seek(state, target, progress, error);
}
