#include "game/diamond/computer.h"
#include "store/diamond_schema.h"
#include "support/diamond.h"
#include "support/saves.h"
#include "support/suite.h"

#include <stdio.h>

static void assert_comes_back(diamond_game *game)
{
    save_close(saves_create(&diamond_schema, game));
    diamond_game loaded;
    save_discard(saves_open(saves_path(), &diamond_schema, &loaded));
    ck_assert(loaded.seed == game->seed && loaded.turns == game->turns);
    ck_assert_int_eq(loaded.strength, game->strength);
    ck_assert_mem_eq(loaded.computer, game->computer, sizeof loaded.computer);
    ck_assert_mem_eq(&loaded.board, &game->board, sizeof loaded.board);
    ck_assert_mem_eq(loaded.moves, game->moves, sizeof loaded.moves);
}

START_TEST(a_game_comes_back_at_its_start_middle_and_longest)
{
    saves_enter_home();
    diamond_game game;
    diamond_start(&game, (const bool[]){false, true, false}, UINT64_MAX - 1);
    game.strength = DIAMOND_MEDIUM;
    assert_comes_back(&game);
    meiro_random random = {1};
    while (game.turns < DIAMOND_MAX_TURNS) {
        ck_assert(diamond_play(&game, random_move(&game.board, diamond_turn(&game), &random)));
        if (game.turns % 450 == 0)
            assert_comes_back(&game);
    }
}
END_TEST

START_TEST(a_move_that_was_undone_stays_undone)
{
    saves_enter_home();
    diamond_game game = game_of_people(1), loaded;
    for (int turn = 0; turn < 5; turn++)
        ck_assert(diamond_play(&game, diamond_choose(&game)));
    save *held = saves_create(&diamond_schema, &game);
    ck_assert(diamond_undo(&game).from);
    saves_commit(held);
    save_close(held);
    save_close(saves_open(saves_path(), &diamond_schema, &loaded));
    ck_assert_int_eq(loaded.turns, 4);
    ck_assert_mem_eq(&loaded.board, &game.board, sizeof game.board);
}
END_TEST

static void describe_shrine(fields *io, void *state)
{
    fields_shrine(io, "shrine", state);
}

static save_schema schema_of(void (*describe)(fields *, void *), size_t size)
{
    return (save_schema){"shrine", size, describe, diamond_schema.release};
}

START_TEST(a_shrine_comes_back_after_each_move)
{
    saves_enter_home();
    const save_schema kind = schema_of(describe_shrine, sizeof(shrine));
    shrine puzzle = shrine_make(9, SHRINE_DEPTHS), loaded;
    diamond_move solution[SHRINE_MAX_MOVES];
    ck_assert_int_eq(shrine_solve(&puzzle, solution), puzzle.limit);
    for (int made = 0; made <= puzzle.limit; made++) {
        ck_assert(made == 0 || shrine_play(&puzzle, solution[made - 1]));
        save_close(saves_create(&kind, &puzzle));
        save_discard(saves_open(saves_path(), &kind, &loaded));
        ck_assert(loaded.marked == puzzle.marked && loaded.target == puzzle.target);
        ck_assert(loaded.limit == puzzle.limit && loaded.made == made);
        ck_assert_mem_eq(&loaded.board, &puzzle.board, sizeof loaded.board);
        ck_assert_mem_eq(loaded.moves, puzzle.moves, sizeof loaded.moves);
    }
}
END_TEST

/* A shrine as stored, which pins the format; then the same with one field spoilt. */
static const char *const FIELDS[][2] = {{"yellow", "ik"}, {"red", "im"},    {"blue", ""},
                                        {"marked", "ik"}, {"target", "is"}, {"moves", "ikio"}};
static const struct {
    int field;
    const char *text;
} SPOILT[] = {
    {-1, ""}, {1, "ik"}, {1, "imam"}, {1, "imi"}, {2, "il"},   {3, "im"},
    {3, ""},  {4, "zz"}, {4, "isis"}, {5, "ik"},  {5, "ikis"}, {5, "ikioioiqiqis"},
};

static void describe_damaged(fields *io, void *state)
{
    const int *which = state;
    fields_enter(io, "shrine", 0);
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        char text[16];
        snprintf(text, sizeof text, "%s",
                 i == SPOILT[*which].field ? SPOILT[*which].text : FIELDS[i][1]);
        fields_text(io, FIELDS[i][0], text, sizeof text);
    }
    fields_int(io, "limit", 2, 2, 2);
    fields_leave(io);
}

START_TEST(a_shrine_against_the_rules_is_damage)
{
    saves_enter_home();
    const save_schema writer = schema_of(describe_damaged, sizeof _i);
    const save_schema reader = schema_of(describe_shrine, sizeof(shrine));
    save_close(saves_create(&writer, &_i));
    ck_assert_int_eq(saves_try(saves_path(), &reader), _i == 0 ? SAVE_READY : SAVE_DAMAGED);
}
END_TEST

START_TEST(a_game_against_the_rules_is_damage)
{
    saves_enter_home();
    diamond_game game = game_of_people(1);
    game.moves[game.turns++] = move_between(4, 12, 8, 12);
    save_close(saves_create(&diamond_schema, &game));
    ck_assert_int_eq(saves_try(saves_path(), &diamond_schema), SAVE_DAMAGED);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("diamond saves", a_game_comes_back_at_its_start_middle_and_longest,
                 a_move_that_was_undone_stays_undone, a_shrine_comes_back_after_each_move,
                 a_game_against_the_rules_is_damage);
    suite_add_loop(suite, a_shrine_against_the_rules_is_damage, COUNT_OF(SPOILT));
    return suite;
}
