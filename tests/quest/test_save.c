/* Quests in real files. Set QUEST_FIGURES for all hundred games, which takes minutes. */
#include "store/quest_schema.h"
#include "support/quest_bot.h"
#include "support/quests.h"
#include "support/saves.h"
#include "support/suite.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static quest game, saved;
static char path[PATH_MAX];

static save *begin(quest_kind hero, uint64_t seed, const char *drawing)
{
    saves_enter_home();
    quests_start(&saved, hero, seed, drawing);
    save *held = saves_create(&quest_schema, &saved);
    snprintf(path, sizeof path, "%s", saves_path());
    return held;
}

static save *reload(save *held)
{
    saves_commit(held);
    save_close(held);
    quest_free(&saved);
    return saves_open(path, &quest_schema, &saved);
}

START_TEST(loading_at_every_turn_changes_nothing)
{
    const quest_kind hero = _i % 2 ? QUEST_ARCHER : QUEST_WARRIOR;
    save *held = begin(hero, (uint64_t)_i, NULL);
    quests_start(&game, hero, (uint64_t)_i, NULL);
    while (game.status == QUEST_PLAYING) {
        const quest_command command = quest_bot_choose((quest_bot){0}, &game, 0);
        quest_bot_obey(&game, command);
        quest_bot_obey(&saved, command);
        held = reload(held);
        ck_assert_msg(quests_equal(&game, &saved), "turn %d differs", game.turns);
    }
    save_close(held);
    quest_free(&game);
    quest_free(&saved);
}
END_TEST

static const char shrine_world[] = "+---+---+---+\n| S   R   G |\n+---+---+---+\n";

START_TEST(a_half_solved_puzzle_is_kept)
{
    save *held = begin(QUEST_ARCHER, 1, shrine_world);
    quests_do(&saved, (quest_command){.verb = QUEST_STEP, .dir = MEIRO_EAST});
    diamond_move moves[SHRINE_MAX_MOVES];
    const int count = shrine_solve(&saved.heroes[0].puzzle, moves);
    ck_assert_int_gt(count, 1);
    for (int i = 0; i < count; i++) {
        quests_do(&saved, (quest_command){.verb = QUEST_PUZZLE_MOVE, .move = moves[i]});
        ck_assert_int_eq(saved.heroes[0].puzzle.made, i + 1);
        held = reload(held);
    }
    quests_do(&saved, (quest_command){.verb = QUEST_SOLVE});
    ck_assert(quests_event(QUEST_BLESSED));
    save_close(held);
    quest_free(&saved);
}
END_TEST

START_TEST(a_state_that_cannot_be_is_refused)
{
    save *held = begin(QUEST_ARCHER, 1, NULL);
    quests_skip_to(&saved, QUEST_MAZES - 1);
    if (_i == 0)
        saved.things[0].kind = QUEST_GOBLIN;
    else if (_i == 1)
        saved.friends[0].spot.z = 1000;
    else
        saved.status = QUEST_CLEARED;
    saves_commit(held);
    save_close(held);
    quest_free(&saved);
    ck_assert_int_eq(saves_try(path, &quest_schema), SAVE_DAMAGED);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("quest save", a_half_solved_puzzle_is_kept);
    suite_add_loop(suite, a_state_that_cannot_be_is_refused, 3);
    suite_add_loop(suite, loading_at_every_turn_changes_nothing, getenv("QUEST_FIGURES") ? 100 : 1);
    return suite;
}
