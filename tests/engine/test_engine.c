/* The one path for a move, with no terminal, in each kind of game. */
#include "engine/auto_move.h"
#include "engine/controls.h"
#include "engine/diamond_type.h"
#include "engine/engine.h"
#include "engine/quest_type.h"
#include "engine/walk_type.h"
#include "store/scores.h"
#include "support/drawing.h"
#include "support/quest_bot.h"
#include "support/saves.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static const game_type *const types[] = {&walk_type, &quest_type, &diamond_type};
static const char hook[] = "+---+---+\n"
                           "| S     |\n"
                           "+---+   +\n"
                           "| G     |\n"
                           "+---+---+\n";
static meiro_error error;

static engine *start(const game_type *type, meiro_maze *maze, const char *file)
{
    const meiro_recipe recipe = meiro_recipe_default(5);
    const game_setup setup = {.maze = maze,
                              .file = file,
                              .recipe = maze ? NULL : &recipe,
                              .seed = 5,
                              .hero = quest_kind_named("archer"),
                              .computer = {false, true, true}};
    engine *game = engine_start(type, &setup, NULL, &error);
    ASSERT_DONE(game, error);
    return game;
}

static const game_view *view_of(engine *game)
{
    return engine_view(game, FIRST_PLAYER);
}

static void give(engine *game, game_command order)
{
    ASSERT_DONE(engine_do(game, FIRST_PLAYER, order, NULL, &error), error);
}

/* A command that is allowed now, and changes something. */
static game_command any_command(engine *game)
{
    const game_view *view = view_of(game);
    const settings chosen = settings_default();
    game_command order;
    if (view->type->command_due && view->type->command_due(view, &order))
        return order;
    if (controls_command(view, ACTION_TURN_LEFT, &chosen, &order))
        return order;
    diamond_move moves[DIAMOND_MAX_MOVES];
    diamond_moves(&view->diamond.board, diamond_turn(&view->diamond), moves);
    return (game_command){.diamond = {DIAMOND_MOVE, moves[0]}};
}

/* Runs an auto-move to its end, and returns why it ended. */
static auto_move_end move_by(engine *game, action what)
{
    const settings chosen = settings_default();
    auto_move move = {0};
    ck_assert(auto_move_start(&move, view_of(game), what));
    for (game_command order; auto_move_next(&move, view_of(game), &chosen, &order);) {
        give(game, order);
        auto_move_observe(&move, view_of(game), engine_events(game, FIRST_PLAYER));
    }
    const auto_move_end end = move.end;
    auto_move_free(&move);
    return end;
}

static void win_hook(engine *game)
{
    ck_assert_int_eq(move_by(game, ACTION_EXPLORE), AUTO_INTERRUPTED);
    move_by(game, ACTION_GO_TO_GOAL);
    ck_assert_int_eq(engine_status(game), GAME_WON);
}

static void assert_same_place(const game_view *a, const game_view *b)
{
    if (a->maze)
        ck_assert_mem_eq(&a->player, &b->player, sizeof a->player);
    else
        ck_assert_mem_eq(&a->diamond.board, &b->diamond.board, sizeof a->diamond.board);
}

static void assert_command_line(const engine *game, const char *expected)
{
    char text[256] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    engine_write_command_line(game, out);
    fclose(out);
    ck_assert_str_eq(text, expected);
}

static size_t score_count(void)
{
    scores all;
    ASSERT_DONE(scores_load(&all, &error), error);
    const size_t count = all.count;
    scores_free(&all);
    return count;
}

START_TEST(a_bad_command_is_refused_unnumbered_and_changes_nothing)
{
    static const game_command bad[][3] = {
        {{.walk = {.verb = WALK_JUMP, .cell = 7 * 7 * 3}},
         {.walk = {.verb = WALK_PHASE, .dir = (meiro_dir)MEIRO_DIRS}},
         {.walk = {.verb = WALK_FACE, .orientation = {MEIRO_UP, MEIRO_DOWN}}}},
        {{.quest = {.verb = QUEST_NEXT}},
         {.quest = {.verb = QUEST_STEP, .dir = (meiro_dir)MEIRO_DIRS}},
         {.quest = {.verb = QUEST_FACE, .orientation = {MEIRO_UP, MEIRO_DOWN}}}},
        {{.diamond = {DIAMOND_MOVE, {1, 2}}},
         {.diamond = {.verb = DIAMOND_MOVE}},
         {.diamond = {.verb = DIAMOND_COMPUTER_MOVE}}}};
    engine *game = start(types[_i], NULL, NULL), *untouched = start(types[_i], NULL, NULL);
    for (int i = 0; i < COUNT_OF(bad[_i]); i++) {
        ck_assert(!engine_do(game, FIRST_PLAYER, bad[_i][i], NULL, &error));
        ck_assert_int_eq(engine_events(game, FIRST_PLAYER)->count, 0);
    }
    for (int player = -1; player <= 1; player += 2)
        ck_assert(!engine_do(game, player, any_command(game), NULL, &error));
    assert_same_place(view_of(game), view_of(untouched));
    for (uint64_t number = 1; number <= 4; number++) {
        give(game, any_command(game));
        ck_assert_uint_eq(engine_events(game, FIRST_PLAYER)->number, number);
    }
    engine_free(game);
    engine_free(untouched);
}
END_TEST

START_TEST(a_committed_game_opens_where_it_was)
{
    static const char *const lines[] = {"meiro play --size 7x7x3 --seed 5",
                                        "meiro quest --hero archer --seed 5",
                                        "meiro diamond --seed 5 --people yellow"};
    saves_enter_home();
    engine *game = start(types[_i], NULL, NULL), *twin = start(types[_i], NULL, NULL);
    autosave_begin(engine_autosave(game));
    for (int i = 0; i < 5; i++) {
        give(game, any_command(game));
        give(twin, any_command(twin));
    }
    ck_assert(engine_commit(game, NULL));
    engine_free(game);
    game = engine_new(types[_i], &error);
    ck_assert_int_eq(autosave_open(engine_autosave(game), saves_path(), NULL, &error), SAVE_READY);
    assert_same_place(view_of(game), view_of(twin));
    assert_command_line(game, lines[_i]);
    engine_free(game);
    engine_free(twin);
}
END_TEST

START_TEST(a_save_keeps_the_recording_and_the_name_of_the_file)
{
    saves_enter_home();
    engine *game = start(&walk_type, maze_from_text(hook), "/mazes/Ann's $maze");
    autosave_begin(engine_autosave(game));
    ck_assert(list_push(engine_recording(game), 42) && engine_commit(game, NULL));
    engine_free(game);
    game = engine_new(&walk_type, &error);
    ck_assert_int_eq(autosave_open(engine_autosave(game), saves_path(), NULL, &error), SAVE_READY);
    ck_assert(engine_recording(game)->count == 1 && engine_recording(game)->items[0] == 42);
    assert_command_line(game, "meiro play '/mazes/Ann'\\''s $maze'");
    engine_free(game);
}
END_TEST

START_TEST(a_game_with_no_save_writes_nothing)
{
    saves_enter_home();
    engine *game = start(&walk_type, maze_from_text(hook), NULL);
    win_hook(game);
    ck_assert(engine_commit(game, NULL));
    ck_assert(!engine_do(game, FIRST_PLAYER, any_command(game), NULL, &error));
    engine_free(game);
    ck_assert_uint_eq(score_count(), 0);
}
END_TEST

static bool fail_once(void *calls, engine *game, meiro_error *failure)
{
    ck_assert_int_eq(engine_status(game), GAME_WON);
    return ++*(int *)calls > 1 || meiro_fail(failure, 0, "not yet");
}

START_TEST(a_result_is_scored_once_and_only_after_its_observer_has_finished)
{
    saves_enter_home();
    int calls = 0;
    engine *game = start(&walk_type, maze_from_text(hook), NULL);
    engine_observe(game, (engine_observer){.context = &calls, .finishing = fail_once});
    autosave_begin(engine_autosave(game));
    win_hook(game);
    ck_assert(!engine_commit(game, NULL));
    ck_assert_str_eq(engine_autosave(game)->trouble.cause, "not yet");
    ck_assert_uint_eq(score_count(), 0);
    ck_assert(engine_commit(game, NULL) && engine_commit(game, NULL));
    ck_assert_int_eq(calls, 2);
    engine_free(game);
    ck_assert_uint_eq(score_count(), 1);
}
END_TEST

START_TEST(an_auto_move_says_why_it_ended_and_its_events_have_names_and_words)
{
    engine *game = start(&walk_type, maze_from_text(hook), NULL);
    ck_assert_int_eq(move_by(game, ACTION_GO_TO_GOAL), AUTO_NO_WAY_TO_GOAL);
    ck_assert_int_eq(move_by(game, ACTION_RUN), AUTO_INTERRUPTED);
    const game_events *events = engine_events(game, FIRST_PLAYER);
    ck_assert_int_eq(events->count, 2);
    ck_assert_str_eq(walk_type.event_name(events, 1), "saw-goal");
    ck_assert_str_eq(walk_type.event_text(view_of(game), events, 1).text,
                     "You see the goal, 1 cell to the right.");
    engine_free(game);

    game =
        start(&quest_type, maze_from_text("+---+---+---+\n| N   S   G |\n+---+---+---+\n"), NULL);
    ck_assert_int_eq(move_by(game, ACTION_EXPLORE), AUTO_IN_DANGER);
    engine_free(game);
    game =
        start(&quest_type, maze_from_text("+---+---+---+\n| S       G |\n+---+---+---+\n"), NULL);
    ck_assert_int_eq(move_by(game, ACTION_GO_TO_GOAL), AUTO_AT_EXIT);
    ck_assert_uint_eq(view_of(game)->steps, 1);
    engine_free(game);
}
END_TEST

START_TEST(diamond_plays_to_its_end_and_hides_the_computer_s_seed)
{
    engine *game = engine_start(
        &diamond_type, &(game_setup){.seed = 9, .computer = {true, true, true}}, NULL, &error);
    ck_assert_uint_eq(view_of(game)->diamond.seed, 0);
    for (game_command order; diamond_type.command_due(view_of(game), &order);)
        give(game, order);
    const game_events *events = engine_events(game, FIRST_PLAYER);
    ck_assert_int_eq(engine_status(game), GAME_LOST);
    ck_assert_str_eq(diamond_type.event_name(events, events->count - 1), "won");
    assert_command_line(game, "meiro diamond --seed 9 --people none");
    engine_free(game);
}
END_TEST

/* The bot gives one command whenever exploring will not go on. */
START_TEST(exploring_a_quest_never_steps_into_what_it_has_come_to_avoid)
{
    const settings chosen = settings_default();
    const game_setup setup = {.seed = (uint64_t)_i, .hero = QUEST_WARRIOR};
    engine *game = engine_start(&quest_type, &setup, NULL, &error);
    quest_bot bot = {0};
    auto_move move = {0};
    for (int i = 0; i < QUEST_BOT_PATIENCE && engine_status(game) == GAME_PLAYING; i++) {
        game_command order;
        if (view_of(game)->quest.status == QUEST_PLAYING && !bot.has_pending && bot.stalled < 8)
            auto_move_start(&move, view_of(game), ACTION_EXPLORE);
        while (auto_move_next(&move, view_of(game), &chosen, &order)) {
            const game_view *view = view_of(game);
            if (order.quest.verb == QUEST_STEP) {
                const meiro_cell next =
                    meiro_maze_step(view->maze, view->player.cell, order.quest.dir);
                ck_assert(!quest_type.in_maze->avoid(view, next) ||
                          world_find(&view->quest.world, QUEST_DOOR, next) != QUEST_NOBODY);
            }
            give(game, order);
            auto_move_observe(&move, view_of(game), engine_events(game, FIRST_PLAYER));
        }
        if (engine_status(game) == GAME_PLAYING)
            give(game, (game_command){.quest = quest_bot_choose(&bot, &view_of(game)->quest)});
    }
    auto_move_free(&move);
    engine_free(game);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("engine", a_save_keeps_the_recording_and_the_name_of_the_file,
                            a_game_with_no_save_writes_nothing,
                            a_result_is_scored_once_and_only_after_its_observer_has_finished,
                            an_auto_move_says_why_it_ended_and_its_events_have_names_and_words,
                            diamond_plays_to_its_end_and_hides_the_computer_s_seed);
    suite_add_loop(suite, a_bad_command_is_refused_unnumbered_and_changes_nothing, COUNT_OF(types));
    suite_add_loop(suite, a_committed_game_opens_where_it_was, COUNT_OF(types));
    suite_add_loop(suite, exploring_a_quest_never_steps_into_what_it_has_come_to_avoid, 40);
    return suite;
}
