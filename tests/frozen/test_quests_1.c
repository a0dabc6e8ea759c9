/* Quests that release 1.0.0 saved. The numbers here are what that release held at the time. */
#include "store/folder.h"
#include "store/quest_schema.h"
#include "support/quests.h"
#include "support/saves.h"
#include "support/suite.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static quest game, again;
static char path[PATH_MAX];

/* Opens a copy of the frozen save. */
static save *open_frozen(const char *name)
{
    snprintf(path, sizeof path, "tests/frozen/1/%s.save", name);
    const file_image image = saves_read(path);
    ck_assert_ptr_nonnull(image.data);
    meiro_error error;
    saves_enter_home();
    ASSERT_DONE(folder_make(&error) && folder_path(path, "old.save", &error), error);
    saves_write(path, image.data, image.size);
    free(image.data);
    return saves_open(path, &quest_schema, &game);
}

static void finish(save *held)
{
    save_close(held);
    quest_free(&game);
}

static const struct {
    const char *name;
    int depth;
    meiro_cell cell;
    int health, full_health, turns, rescued, following, captive, potions;
    uint32_t seen;
} frozen[] = {
    {"quest-authored", 0, 2, 18, 18, 2, 0, 0, 3, 1, 6},
    {"quest-cleared", 1, 26, 19, 22, 222, 11, 0, 0, 2, 97},
    {"quest-puzzle", 2, 156, 25, 28, 181, 11, 0, 20, 1, 56},
    {"quest-friends", 3, 172, 19, 26, 752, 31, 45, 0, 3, 176},
    {"quest-ogre", 4, 380, 29, 30, 1068, 124, 52, 0, 6, 248},
};

START_TEST(the_position_is_as_it_was)
{
    save *held = open_frozen(frozen[_i].name);
    const quest_view *view = quests_view(&game);
    ck_assert_int_eq(view->depth, frozen[_i].depth);
    ck_assert_uint_eq(quest_view_self(view)->at.cell, frozen[_i].cell);
    ck_assert_int_eq(quest_view_self(view)->health, frozen[_i].health);
    ck_assert_int_eq(quest_view_hero(view)->full_health, frozen[_i].full_health);
    ck_assert_int_eq(quest_view_hero(view)->pack[QUEST_POTION], frozen[_i].potions);
    ck_assert_int_eq(quest_view_hero(view)->tips, 1);
    ck_assert_int_eq(view->world.tally.turns, frozen[_i].turns);
    ck_assert_int_eq(view->world.tally.rescued, frozen[_i].rescued);
    ck_assert_int_eq(view->world.tally.lost, 0);
    ck_assert_int_eq(view->friends[QUEST_FOLLOWING], frozen[_i].following);
    ck_assert_int_eq(view->friends[QUEST_CAPTIVE], frozen[_i].captive);
    ck_assert_uint_eq(view->known->seen, frozen[_i].seen);
    for (int i = 1; i < game.world.thing_count; i++) {
        const quest_thing *thing = &game.world.things[i];
        const bool shown = world_find(&view->world, thing->kind, thing->at.cell) != QUEST_NOBODY;
        ck_assert_int_le(thing->health, world_full_health(&game.world, thing->kind));
        if (!quest_kind_is(thing->kind, QUEST_ENEMY))
            ck_assert_int_eq(shown, known_map_has(view->known, thing->at.cell, KNOWN_SEEN));
    }
    finish(held);
}
END_TEST

START_TEST(it_is_saved_anew_without_loss)
{
    save *held = open_frozen(frozen[_i].name);
    quests_do(&game, quests_random_command(&game, &(meiro_random){1}));
    saves_commit(held);
    save_close(held);
    held = saves_open(path, &quest_schema, &again);
    ck_assert(quests_equal(&game, &again));
    quest_free(&again);
    finish(held);
}
END_TEST

START_TEST(it_can_still_be_won)
{
    save *held = open_frozen(frozen[_i].name);
    while (quests_force_way_out(&game) && game.status == QUEST_CLEARED)
        quests_do(&game, (quest_command){.verb = QUEST_NEXT});
    ck_assert_int_eq(game.status, QUEST_WON);
    finish(held);
}
END_TEST

START_TEST(the_ogre_keeps_its_wounds_and_shows_its_attack)
{
    save *held = open_frozen("quest-ogre");
    const quest_view *view = quests_view(&game);
    const quest_thing *ogre = quest_view_thing_at(view, 379);
    ck_assert_int_eq(ogre->kind, QUEST_OGRE);
    ck_assert_int_eq(ogre->health, 33);
    ck_assert_ptr_nonnull(attack_threat_at(&view->threats, quest_view_self(view)->at.cell));
    finish(held);
}
END_TEST

START_TEST(a_cleared_maze_leads_on_to_a_region)
{
    save *held = open_frozen("quest-cleared");
    ck_assert_int_eq(game.status, QUEST_CLEARED);
    quests_do(&game, (quest_command){.verb = QUEST_NEXT});
    ck_assert_int_eq(game.depth, 2);
    ck_assert_int_eq(game.place.region, quest_sign_at(game.seed, 1, 0).region);
    finish(held);
}
END_TEST

START_TEST(a_half_played_puzzle_can_be_finished)
{
    save *held = open_frozen("quest-puzzle");
    diamond_move moves[SHRINE_MAX_MOVES];
    ck_assert_int_eq(game.puzzles[0].made, 1);
    ck_assert_int_eq(quests_view(&game)->offer_count, QUEST_OFFERS);
    while (shrine_solve(&game.puzzles[0], moves) > 0)
        quests_do(&game, (quest_command){.verb = QUEST_PUZZLE_MOVE, .move = moves[0]});
    ck_assert(quests_event(QUEST_BLESSED));
    finish(held);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("quests of version 1", the_ogre_keeps_its_wounds_and_shows_its_attack,
                 a_cleared_maze_leads_on_to_a_region, a_half_played_puzzle_can_be_finished);
    suite_add_loop(suite, the_position_is_as_it_was, COUNT_OF(frozen));
    suite_add_loop(suite, it_is_saved_anew_without_loss, COUNT_OF(frozen));
    suite_add_loop(suite, it_can_still_be_won, COUNT_OF(frozen));
    return suite;
}
