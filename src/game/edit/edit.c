#include "game/edit/edit.h"

#include "core/solve.h"
#include "core/work_counter.h"
#include "game/edit/history.h"

#include <string.h>

enum { BLANK_CORRIDOR = 3 };

meiro_maze *edit_blank(meiro_point size, meiro_error *error)
{
    meiro_maze *maze = meiro_maze_new(size, error);
    if (!maze || !meiro_maze_set_mark(maze, 0, MEIRO_START, error)) {
        meiro_maze_free(maze);
        return NULL;
    }
    for (int32_t x = 0; x < BLANK_CORRIDOR && x + 1 < size.x; x++)
        meiro_maze_carve(maze, (meiro_cell)x, MEIRO_EAST);
    return maze;
}

bool edit_has_shape(const meiro_maze *maze)
{
    uint32_t open = 0;
    for (meiro_cell cell = 0; cell < maze->cells && open <= BLANK_CORRIDOR + 1; cell++)
        open += !meiro_maze_is_rock(maze, cell);
    return open > BLANK_CORRIDOR + 1 && memchr(maze->open, 0, maze->cells);
}

void edit_start(edit *state, meiro_maze *maze)
{
    const meiro_cell start = meiro_maze_find(maze, MEIRO_START);
    *state = (edit){.maze = maze, .cursor = pose_start(maze, start == MEIRO_NO_CELL ? 0 : start)};
    /* The history changes a title byte by byte, and a save keeps nothing past its end. */
    const size_t length = strlen(maze->title);
    memset(maze->title + length, 0, sizeof maze->title - length);
}

void edit_free(edit *state)
{
    meiro_maze_free(state->maze);
    list_free(&state->history);
    list_free(&state->touched);
    *state = (edit){0};
}

static bool has_neighbour(const meiro_maze *maze, meiro_cell cell, meiro_dir dir,
                          meiro_error *error)
{
    if (meiro_maze_inner_faces(maze, cell) & meiro_face(dir))
        return true;
    if (meiro_dir_is_vertical(dir))
        return meiro_fail(error, 0, "there is no level %s", dir == MEIRO_UP ? "above" : "below");
    return meiro_fail(error, 0, "that is the outer wall");
}

static void plan_rock(plan *planned, pose cursor)
{
    const meiro_maze *maze = planned->maze;
    const meiro_cell cell = cursor.cell;
    const meiro_faces inner = meiro_maze_inner_faces(maze, cell);
    if (!meiro_maze_is_rock(maze, cell)) {
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            if (meiro_maze_is_open(maze, cell, dir))
                plan_wall(planned, cell, dir, MEIRO_WALL);
        plan_mark(planned, cell, MEIRO_NO_MARK);
        return;
    }
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_WEST; dir++)
        if (inner & meiro_face(dir) && !meiro_maze_is_rock(maze, meiro_maze_step(maze, cell, dir)))
            plan_wall(planned, cell, dir, MEIRO_OPEN);
    /* Six walls are rock, so a cell amid rock needs an opening: ahead, where that can be. */
    for (unsigned i = 0; i < MEIRO_DIRS && planned->changes.count == 0; i++) {
        const meiro_dir dir = (meiro_dir)((cursor.orientation.facing + i) % MEIRO_DIRS);
        if (inner & meiro_face(dir))
            plan_wall(planned, cell, dir, MEIRO_OPEN);
    }
}

static bool plan_marking(plan *planned, meiro_cell cell, char mark, meiro_error *error)
{
    const meiro_maze *maze = planned->maze;
    if (meiro_maze_mark(maze, cell) == mark)
        mark = MEIRO_NO_MARK;
    if (mark && meiro_maze_is_rock(maze, cell))
        return meiro_fail(error, 0, "nothing can stand in rock: open a wall first");
    const meiro_cell start = meiro_maze_find(maze, MEIRO_START);
    if (mark == MEIRO_START && start != MEIRO_NO_CELL)
        plan_mark(planned, start, MEIRO_NO_MARK);
    plan_mark(planned, cell, mark);
    return true;
}

/* A face between two cells belongs to the later one, so that a sweep meets each face once. */
static meiro_faces own_faces(meiro_point size, meiro_point at)
{
    return (meiro_faces)(meiro_face(MEIRO_NORTH) | meiro_face(MEIRO_WEST) | meiro_face(MEIRO_DOWN) |
                         (at.x == size.x - 1) << MEIRO_EAST | (at.y == size.y - 1) << MEIRO_SOUTH |
                         (at.z == size.z - 1) << MEIRO_UP);
}

/* Makes plain rock of a cell that will lie outside `kept`, whose outer wall keeps its designs. */
static void plan_cut(plan *planned, const meiro_maze *kept, meiro_point at)
{
    const meiro_cell cell = meiro_maze_cell(planned->maze, at);
    const meiro_faces own = own_faces(planned->maze->size, at);
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (own & meiro_face(dir) && (meiro_maze_is_open(planned->maze, cell, dir) ||
                                      !meiro_maze_contains(kept, meiro_point_step(at, dir))))
            plan_wall(planned, cell, dir, MEIRO_WALL);
    plan_mark(planned, cell, MEIRO_NO_MARK);
}

static bool plan_resize(plan *planned, meiro_point size, meiro_work_counter *counter)
{
    const meiro_maze kept = {.size = size};
    const meiro_point old = planned->maze->size;
    if (!meiro_size_check(size, counter->error))
        return false;
    for (int32_t z = 0; z < old.z; z++) {
        for (int32_t y = 0; y < old.y; y++) {
            for (int32_t x = y < size.y && z < size.z ? size.x : 0; x < old.x; x++)
                plan_cut(planned, &kept, (meiro_point){x, y, z});
            if (!meiro_work_advance(counter, (uint32_t)old.x))
                return false;
        }
    }
    plan_size(planned, size);
    return true;
}

static bool plan_copy(plan *planned, const meiro_maze *model, meiro_work_counter *counter)
{
    for (meiro_cell cell = 0; cell < model->cells; cell++) {
        const meiro_faces own = own_faces(model->size, meiro_maze_point(model, cell));
        for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
            if (own & meiro_face(dir))
                plan_wall(planned, cell, dir, meiro_maze_wall(model, cell, dir));
        if (!meiro_work_advance(counter, 1))
            return false;
    }
    for (size_t i = 0; i < model->mark_count; i++)
        plan_mark(planned, model->marks[i].cell, model->marks[i].symbol);
    return true;
}

static bool plan_fill(plan *planned, meiro_recipe recipe, meiro_work_counter *counter)
{
    const meiro_maze *maze = planned->maze;
    recipe.size = maze->size;
    recipe.difficulty = MEIRO_ANY_DIFFICULTY;
    meiro_maze *model = meiro_carve(&recipe, counter->progress, counter->error);
    bool ok = model != NULL;
    /* The start that a mask gives is for a maze that has none, and no goal that it must reach. */
    const bool has_end = meiro_maze_find(maze, MEIRO_START) != MEIRO_NO_CELL ||
                         meiro_maze_find(maze, MEIRO_GOAL) != MEIRO_NO_CELL;
    if (ok && has_end && model->mark_count > 0)
        ok = meiro_maze_set_mark(model, model->marks[0].cell, MEIRO_NO_MARK, counter->error);
    for (size_t i = 0; ok && i < maze->mark_count; i++)
        ok = meiro_maze_set_mark(model, maze->marks[i].cell, maze->marks[i].symbol, counter->error);
    ok = ok && meiro_place_ends(model, counter->progress, counter->error) &&
         plan_copy(planned, model, counter);
    meiro_maze_free(model);
    return ok;
}

static bool plan_command(plan *planned, pose cursor, const edit_command *command,
                         meiro_work_counter *counter)
{
    const meiro_wall wall = meiro_maze_wall(planned->maze, cursor.cell, command->dir);
    switch (command->verb) {
    case EDIT_CARVE:
    case EDIT_WALL:
        plan_wall(planned, cursor.cell, command->dir,
                  command->verb == EDIT_WALL && wall == MEIRO_OPEN ? MEIRO_WALL : MEIRO_OPEN);
        return has_neighbour(planned->maze, cursor.cell, command->dir, counter->error);
    case EDIT_DESIGN:
        plan_wall(planned, cursor.cell, command->dir, (meiro_wall)(wall % MEIRO_WALL_3 + 1));
        return true;
    case EDIT_ROCK:
        plan_rock(planned, cursor);
        return true;
    case EDIT_MARK:
        return plan_marking(planned, cursor.cell, command->mark, counter->error);
    case EDIT_RESIZE:
        return plan_resize(planned, command->size, counter);
    case EDIT_FILL:
        return plan_fill(planned, command->recipe, counter);
    default:
        plan_title(planned, command->title);
        return true;
    }
}

static bool change(edit *state, const edit_command *command, const meiro_progress *progress,
                   meiro_error *error)
{
    plan planned = {.maze = state->maze};
    meiro_work_counter counter = {progress, error, "planning the change",
                                  .total = state->maze->cells};
    const bool ok = plan_command(&planned, state->cursor, command, &counter) &&
                    history_commit(state, &planned, command->joined, progress, error);
    list_free(&planned.changes);
    return ok;
}

static bool move(edit *state, const edit_command *command, meiro_error *error)
{
    pose *cursor = &state->cursor;
    if (!meiro_dir_is_vertical(command->dir))
        cursor->orientation = (meiro_orientation){command->dir, MEIRO_UP};
    if (!has_neighbour(state->maze, cursor->cell, command->dir, error) ||
        (command->verb == EDIT_CARVE && !change(state, command, NULL, error)))
        return false;
    cursor->cell = meiro_maze_step(state->maze, cursor->cell, command->dir);
    return true;
}

bool edit_do(edit *state, const edit_command *command, const meiro_progress *progress,
             meiro_error *error)
{
    switch (command->verb) {
    case EDIT_JUMP:
        if (command->cell >= state->maze->cells)
            return meiro_fail(error, 0, "that is outside the maze");
        state->cursor.cell = command->cell;
        return true;
    case EDIT_TURN:
        state->cursor.orientation =
            pose_upright(meiro_orientation_rotate(state->cursor.orientation, command->rotation));
        return true;
    case EDIT_MOVE:
    case EDIT_CARVE:
        return move(state, command, error);
    case EDIT_UNDO:
        return history_undo(state, progress, error);
    case EDIT_REDO:
        return history_redo(state, progress, error);
    default:
        return change(state, command, progress, error);
    }
}

bool edit_find_route(meiro_maze *maze, meiro_start_goal *found, const meiro_progress *progress,
                     meiro_error *error)
{
    *found = (meiro_start_goal){MEIRO_NO_CELL, MEIRO_NO_CELL, 0};
    if (meiro_maze_find(maze, MEIRO_START) != MEIRO_NO_CELL &&
        meiro_maze_find(maze, MEIRO_GOAL) != MEIRO_NO_CELL)
        return meiro_place_and_measure(maze, found, progress, error);
    meiro_maze *copy = meiro_maze_copy(maze, error);
    if (!copy)
        return false;
    const bool ok = meiro_place_and_measure(copy, found, progress, error) || !error->cancelled;
    meiro_maze_free(copy);
    return ok;
}
