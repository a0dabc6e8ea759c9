/* Poses, and the rules of the plain game. */
#include "game/walk.h"
#include "support/drawing.h"
#include "support/mazes.h"
#include "support/suite.h"

static const char hook[] = "+---+---+\n"
                           "| S     |\n"
                           "+---+   +\n"
                           "| G     |\n"
                           "+---+---+\n";

static walk started(meiro_maze *maze)
{
    walk game;
    ck_assert(walk_start(&game, maze, NULL, NULL, &(meiro_error){0}));
    return game;
}

enum { FAILED = -1 };

static int last_event(walk *game, walk_command command)
{
    walk_events events;
    if (!walk_do(game, command, &events, NULL, &(meiro_error){0}))
        return FAILED;
    return (int)events.items[events.count - 1].what;
}

static int go(walk *game, walk_verb verb, meiro_dir dir)
{
    return last_event(game, (walk_command){.verb = verb, .dir = dir});
}

START_TEST(facing_a_side_is_one_turn_or_pitch_and_auto_level_only_rolls)
{
    static const meiro_rotation by_side[MEIRO_DIRS] = {[MEIRO_RIGHT] = MEIRO_TURN_RIGHT,
                                                       [MEIRO_BACK] = MEIRO_TURN_LEFT,
                                                       [MEIRO_LEFT] = MEIRO_TURN_LEFT,
                                                       [MEIRO_ABOVE] = MEIRO_PITCH_UP,
                                                       [MEIRO_BELOW] = MEIRO_PITCH_DOWN};
    const meiro_orientation from = meiro_orientation_at(_i);
    for (meiro_side side = MEIRO_RIGHT; side <= MEIRO_BELOW; side++) {
        const meiro_dir dir = meiro_orientation_dir(from, side);
        meiro_orientation expected = meiro_orientation_rotate(from, by_side[side]);
        if (side == MEIRO_BACK)
            expected = meiro_orientation_rotate(expected, by_side[side]);
        ck_assert(meiro_orientation_equal(pose_face(from, dir, false), expected));
        if (!meiro_dir_is_vertical(dir))
            expected.top = MEIRO_UP;
        ck_assert(meiro_orientation_equal(pose_face(from, dir, true), expected));
    }
}
END_TEST

START_TEST(levelling_out_ends_upright_by_one_pitch_or_a_roll)
{
    const meiro_orientation from = meiro_orientation_at(_i), level = pose_level(from);
    ck_assert_int_eq(level.top, MEIRO_UP);
    if (from.facing == MEIRO_UP)
        ck_assert_int_eq(level.facing, meiro_dir_opposite(from.top));
    else
        ck_assert_int_eq(level.facing, from.facing == MEIRO_DOWN ? from.top : from.facing);
}
END_TEST

START_TEST(a_game_starts_upright_facing_an_open_side_where_there_is_one)
{
    meiro_maze *maze = mazes_scatter((meiro_point){8, 8, 3}, 30, &(meiro_random){1});
    for (meiro_cell cell = 0; cell < maze->cells; cell++) {
        const meiro_orientation first = pose_start(maze, cell).orientation;
        const bool has_side = maze->open[cell] & ~(meiro_face(MEIRO_UP) | meiro_face(MEIRO_DOWN));
        ck_assert(meiro_orientation_valid(first) && first.top == MEIRO_UP);
        ck_assert_int_eq(meiro_maze_is_open(maze, cell, first.facing), has_side);
    }
    meiro_maze_free(maze);
}
END_TEST

START_TEST(only_moves_count_and_the_goal_ends_the_game)
{
    walk game = started(maze_from_text(hook));
    ck_assert_uint_eq(game.shortest, 3);
    ck_assert_int_eq(go(&game, WALK_STEP, MEIRO_SOUTH), WALK_BUMPED);
    ck_assert_int_eq(last_event(&game, (walk_command){.verb = WALK_CHALK}), WALK_CHALKED);
    ck_assert_int_eq(last_event(&game, (walk_command){.verb = WALK_CHALK}), WALK_RUBBED);
    ck_assert_int_eq(last_event(&game, (walk_command){.verb = WALK_UNDO}), WALK_NOTHING_TO_UNDO);
    ck_assert_int_eq(go(&game, WALK_PHASE, MEIRO_EAST), WALK_MOVED);
    ck_assert_int_eq(go(&game, WALK_STEP, MEIRO_SOUTH), WALK_SAW_GOAL);
    ck_assert_int_eq(go(&game, WALK_STEP, MEIRO_WEST), WALK_WON);
    ck_assert_int_eq(go(&game, WALK_STEP, MEIRO_EAST), FAILED);
    ck_assert(game.won && game.steps == 3 && !game.assisted);
    walk_free(&game);
}
END_TEST

START_TEST(passing_a_wall_or_jumping_is_an_aid)
{
    walk game = started(maze_from_text(hook));
    const walk_command aids[] = {{.verb = WALK_PHASE, .dir = MEIRO_SOUTH},
                                 {.verb = WALK_JUMP, .cell = 2}};
    ck_assert_int_eq(last_event(&game, aids[_i]), WALK_WON);
    ck_assert(game.assisted);
    walk_free(&game);
}
END_TEST

START_TEST(a_ghost_goes_anywhere_but_out_and_undo_retraces_it_all)
{
    enum { MOVES = 400 };
    meiro_random random = {(uint64_t)_i};
    walk game = started(mazes_generate(mazes_random_size(4, &random), (uint64_t)_i));
    mazes_mark(game.maze, meiro_maze_find(game.maze, MEIRO_GOAL), MEIRO_NO_MARK);
    pose before[MOVES];
    for (int i = 0; i < MOVES; i++) {
        const meiro_dir dir = (meiro_dir)meiro_random_below(&random, MEIRO_DIRS);
        const meiro_point to = meiro_point_step(meiro_maze_point(game.maze, game.player.cell), dir);
        last_event(&game,
                   (walk_command){.verb = WALK_FACE,
                                  .orientation = meiro_orientation_at(i % MEIRO_ORIENTATIONS)});
        before[game.steps] = game.player;
        ck_assert_int_eq(go(&game, WALK_PHASE, dir),
                         meiro_maze_contains(game.maze, to) ? WALK_MOVED : WALK_BUMPED_OUTER_WALL);
    }
    game.assisted = false;
    for (uint32_t steps = game.steps; steps-- > 0;) {
        ck_assert_int_eq(last_event(&game, (walk_command){.verb = WALK_UNDO}), WALK_UNDONE);
        ck_assert(game.steps == steps && game.player.cell == before[steps].cell &&
                  meiro_orientation_equal(game.player.orientation, before[steps].orientation));
    }
    ck_assert(game.assisted && walk_moves(&game) == 0);
    walk_free(&game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("walk", a_game_starts_upright_facing_an_open_side_where_there_is_one,
                            only_moves_count_and_the_goal_ends_the_game);
    suite_add_loop(suite, facing_a_side_is_one_turn_or_pitch_and_auto_level_only_rolls,
                   MEIRO_ORIENTATIONS);
    suite_add_loop(suite, levelling_out_ends_upright_by_one_pitch_or_a_roll, MEIRO_ORIENTATIONS);
    suite_add_loop(suite, passing_a_wall_or_jumping_is_an_aid, 2);
    suite_add_loop(suite, a_ghost_goes_anywhere_but_out_and_undo_retraces_it_all, 8);
    return suite;
}
