#include "game/edit/edit.h"
#include "store/edit_schema.h"
#include "support/mazes.h"
#include "support/saves.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static bool attempt(edit *state, edit_command order)
{
    return edit_do(state, &order, NULL, &(meiro_error){0});
}

static edit_command random_command(const edit *state, meiro_random *random)
{
    static const char *const titles[] = {"", "Keep", "A much longer title"};
    return (edit_command){.verb = (edit_verb)meiro_random_below(random, EDIT_REDO + 1),
                          .joined = meiro_random_below(random, 8) == 0,
                          .cell = meiro_random_below(random, state->maze->cells),
                          .rotation = (meiro_rotation)meiro_random_below(random, 4),
                          .dir = (meiro_dir)meiro_random_below(random, MEIRO_DIRS),
                          .mark = "SGKD"[meiro_random_below(random, 5)],
                          .size = mazes_random_size(5, random),
                          .recipe = meiro_recipe_default(meiro_random_next(random)),
                          .title = titles[meiro_random_below(random, COUNT_OF(titles))]};
}

static meiro_maze *copy_of(const edit *state)
{
    return meiro_maze_copy(state->maze, &(meiro_error){0});
}

static void assert_same(const meiro_maze *maze, const meiro_maze *expected)
{
    ck_assert(mazes_equal(maze, expected));
    ck_assert_str_eq(maze->title, expected->title);
}

static void assert_route_right(meiro_maze *maze)
{
    const meiro_cell start = meiro_maze_find(maze, MEIRO_START);
    meiro_start_goal found;
    ck_assert(edit_find_route(maze, &found, NULL, &(meiro_error){0}));
    if (start == MEIRO_NO_CELL || meiro_maze_find(maze, MEIRO_GOAL) == MEIRO_NO_CELL)
        return;
    int *steps = mazes_distances(maze, start), nearest = -1;
    for (size_t i = 0; i < maze->mark_count; i++) {
        const int far = steps[maze->marks[i].cell];
        if (maze->marks[i].symbol == MEIRO_GOAL && far >= 0 && (nearest < 0 || far < nearest))
            nearest = far;
    }
    free(steps);
    ck_assert_int_eq(found.goal == MEIRO_NO_CELL ? -1 : (int)found.steps, nearest);
}

START_TEST(random_edits_undo_and_redo)
{
    meiro_random random = {(uint64_t)_i};
    edit state;
    edit_start(&state, mazes_generate((meiro_point){4, 3, 2}, (uint64_t)_i));
    meiro_maze *original = copy_of(&state);
    for (int i = 0; i < 200; i++) {
        meiro_maze *before = copy_of(&state);
        if (!attempt(&state, random_command(&state, &random)))
            assert_same(state.maze, before);
        meiro_maze_free(before);
        mazes_assert_sound(state.maze);
        assert_route_right(state.maze);
        ck_assert_uint_lt(state.cursor.cell, state.maze->cells);
    }
    while (attempt(&state, (edit_command){EDIT_REDO}))
        continue;
    meiro_maze *result = copy_of(&state);
    while (attempt(&state, (edit_command){EDIT_UNDO}))
        continue;
    assert_same(state.maze, original);
    ck_assert(!edit_unsaved(&state));
    while (attempt(&state, (edit_command){EDIT_REDO}))
        continue;
    assert_same(state.maze, result);
    meiro_maze_free(original);
    meiro_maze_free(result);
    edit_free(&state);
}
END_TEST

START_TEST(a_save_keeps_the_maze_and_its_history)
{
    saves_enter_home();
    meiro_random random = {7};
    document open = {.path = "/a/b.csv", .form = "csv", .extras = "notes", .stamp = 9};
    /* Several slices of the store, so that a change that is not reported goes missing. */
    edit_start(&open.work, mazes_generate((meiro_point){70, 70, 3}, 1));
    meiro_maze *original = copy_of(&open.work);
    save *held = saves_create(&edit_schema, &open);
    for (int i = 0; i < 150; i++) {
        const edit_command order = random_command(&open.work, &random);
        if (i > 100 || (order.verb != EDIT_RESIZE && order.verb != EDIT_FILL))
            attempt(&open.work, order);
        saves_commit(held);
        if (i % 10 != 9)
            continue;
        save_close(held);
        document before = open;
        held = saves_open(saves_path(), &edit_schema, &open);
        assert_same(open.work.maze, before.work.maze);
        ck_assert_uint_eq(open.work.cursor.cell, before.work.cursor.cell);
        ck_assert_uint_eq(open.work.done, before.work.done);
        edit_free(&before.work);
    }
    save_close(held);
    ck_assert(!strcmp(open.path, "/a/b.csv") && !strcmp(open.form, "csv") &&
              !strcmp(open.extras, "notes") && open.stamp == 9);
    while (attempt(&open.work, (edit_command){EDIT_UNDO}))
        continue;
    assert_same(open.work.maze, original);
    meiro_maze_free(original);
    edit_free(&open.work);
}
END_TEST

START_TEST(history_grows_with_the_change_alone)
{
    edit state;
    edit_start(&state, mazes_generate((meiro_point){200, 200, 1}, 1));
    ck_assert(attempt(&state, (edit_command){EDIT_WALL, .dir = MEIRO_EAST}));
    ck_assert(attempt(&state, (edit_command){EDIT_RESIZE, .size = {200, 200, 9}}));
    ck_assert_uint_eq(state.history.count, 8);
    ck_assert(attempt(&state, (edit_command){EDIT_RESIZE, .size = {199, 200, 1}}));
    ck_assert_uint_le(state.history.count, 8 + 2 * (200 + 3));
    edit_free(&state);
}
END_TEST

/* Moving the later marks for each one that changes would outlast the suite's patience. */
START_TEST(millions_of_marks_are_cut_off_and_brought_back)
{
    enum { SIDE = 2048 };
    meiro_maze *maze = mazes_rock((meiro_point){SIDE, SIDE, 1});
    bool marked = true;
    for (meiro_cell cell = 0; cell < maze->cells; cell++)
        marked &= meiro_maze_set_mark(
            maze, cell, "KN" [cell % 2], &(meiro_error) { 0 });
    ck_assert(marked);
    edit state;
    edit_start(&state, maze);
    meiro_maze *before = copy_of(&state);
    ck_assert(attempt(&state, (edit_command){EDIT_RESIZE, .size = {2, SIDE, 1}}));
    ck_assert(attempt(&state, (edit_command){EDIT_UNDO}));
    ck_assert(mazes_equal(state.maze, before));
    ck_assert(attempt(&state, (edit_command){EDIT_REDO}));
    ck_assert_uint_eq(state.maze->mark_count, 2 * (size_t)SIDE);
    meiro_maze_free(before);
    edit_free(&state);
}
END_TEST

static bool count_down(void *context, const char *task, uint64_t done, uint64_t total)
{
    (void)task, (void)done, (void)total;
    return (*(int *)context)-- > 0;
}

START_TEST(cancelling_at_any_point_changes_nothing)
{
    const edit_command orders[] = {{EDIT_FILL, .recipe = meiro_recipe_default(2)},
                                   {EDIT_RESIZE, .size = {130, 130, 1}},
                                   {EDIT_UNDO}};
    edit state;
    edit_start(&state, mazes_generate((meiro_point){150, 150, 2}, 1));
    for (meiro_cell cell = 1; cell < state.maze->cells; cell += 97)
        mazes_mark(state.maze, cell, 'K');
    for (int i = 0; i < COUNT_OF(orders); i++) {
        meiro_maze *before = copy_of(&state);
        meiro_error error;
        int allowed = 0;
        for (int left = 0;
             !edit_do(&state, &orders[i], &(meiro_progress){count_down, &left}, &error);
             left = ++allowed)
            ck_assert(error.cancelled && mazes_equal(state.maze, before));
        ck_assert(allowed > 0 && !mazes_equal(state.maze, before));
        meiro_maze_free(before);
    }
    edit_free(&state);
}
END_TEST

START_TEST(a_file_that_undo_cannot_reach_stays_unsaved)
{
    edit state;
    edit_start(&state, edit_blank((meiro_point){5, 5, 1}, &(meiro_error){0}));
    attempt(&state, (edit_command){EDIT_WALL, .dir = MEIRO_SOUTH});
    state.written = (int64_t)state.done;
    attempt(&state, (edit_command){EDIT_UNDO});
    attempt(&state, (edit_command){EDIT_WALL, .dir = MEIRO_EAST});
    ck_assert(edit_unsaved(&state));
    edit_free(&state);
}
END_TEST

START_TEST(rock_and_marks)
{
    edit state;
    edit_start(&state, edit_blank((meiro_point){5, 5, 1}, &(meiro_error){0}));
    attempt(&state, (edit_command){EDIT_MOVE, .dir = MEIRO_EAST});
    attempt(&state, (edit_command){EDIT_MARK, .mark = MEIRO_START});
    ck_assert(state.maze->mark_count == 1 && meiro_maze_find(state.maze, MEIRO_START) == 1);
    attempt(&state, (edit_command){EDIT_ROCK});
    ck_assert(meiro_maze_is_rock(state.maze, 1) && state.maze->mark_count == 0);
    ck_assert(!attempt(&state, (edit_command){EDIT_MARK, .mark = MEIRO_GOAL}));
    attempt(&state, (edit_command){EDIT_ROCK});
    ck_assert_uint_eq(state.maze->open[1], meiro_face(MEIRO_EAST));
    edit_free(&state);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "edit rules", a_save_keeps_the_maze_and_its_history, history_grows_with_the_change_alone,
        millions_of_marks_are_cut_off_and_brought_back, cancelling_at_any_point_changes_nothing,
        a_file_that_undo_cannot_reach_stays_unsaved, rock_and_marks);
    suite_add_loop(suite, random_edits_undo_and_redo, 30);
    return suite;
}
