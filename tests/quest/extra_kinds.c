/* A creature and an item that are only rows. tests/project/test_extra_kinds.sh builds this. */
#include "store/quest_schema.h"
#include "support/quests.h"
#include "support/saves.h"
#include "support/suite.h"
#include "view/quest/art.h"
#include "view/quest/messages.h"
#include "view/quest/sprites.h"

#include <string.h>

static quest game;

static bool said(const char *sentence)
{
    const quest_view *view = quests_view(&game);
    for (int i = 0; i < quests_events.count; i++)
        if (strstr(messages_event(view, view->at, &quests_events.list[i]).text, sentence))
            return true;
    return false;
}

static bool drawn(quest_kind kind)
{
    static sprite_set set;
    scene picture = {.maze = game.maze, .eye = camera_at(game.maze, game.things[0].at)};
    sprites_fill(&set, quests_view(&game), &quests_events, &picture, 1);
    for (size_t i = 0; i < set.sprite_count; i++)
        if (set.sprites[i].picture == quest_looks[kind].picture &&
            set.sprites[i].color == quest_looks[kind].color)
            return true;
    return false;
}

START_TEST(a_new_creature_is_heard_hunts_and_is_avoided_told_and_drawn)
{
    const quest_kind wolf = quest_kind_named("wolf");
    quests_start(&game, QUEST_WARRIOR, 1,
                 "meiro 1\nlevel 0\n+---+---+---+\n|^S       G |\n+---+---+---+\n"
                 "level 1\n+---+---+---+\n|         W |\n+---+---+---+\n");
    ck_assert(said("You hear a wolf above.") && !drawn(wolf));
    ck_assert(quest_view_in_danger(quests_view(&game)));
    quests_do(&game, (quest_command){.verb = QUEST_WAIT});
    quests_do(&game, (quest_command){.verb = QUEST_WAIT});
    ck_assert(said("You see a wolf") && drawn(wolf));
    ck_assert_int_eq(quest_view_kind_at(quests_view(&game), 3), wolf);
    ck_assert(quest_view_avoids(quests_view(&game), 3));
    quests_do(&game, (quest_command){.verb = QUEST_WAIT});
    ck_assert(said("A wolf hits you from above (-2)."));
    quests_do(&game, (quest_command){.verb = QUEST_STEP, .dir = MEIRO_UP});
    ck_assert(said("You kill the wolf"));
    quest_free(&game);
}
END_TEST

START_TEST(a_new_item_is_drawn_taken_saved_and_used)
{
    const quest_kind elixir = quest_kind_named("elixir");
    saves_enter_home();
    quests_start(&game, QUEST_WARRIOR, 1, "+---+---+---+\n| S   I   G |\n+---+---+---+\n");
    game.things[0].health = 1;
    ck_assert(drawn(elixir));
    quests_do(&game, (quest_command){.verb = QUEST_STEP, .dir = MEIRO_EAST});
    ck_assert(said("You take an elixir."));
    save *held = saves_create(&quest_schema, &game);
    saves_commit(held);
    save_close(held);
    quest_free(&game);
    held = saves_open(saves_path(), &quest_schema, &game);
    ck_assert_int_eq(quests_view(&game)->pack[elixir], 1);
    quests_do(&game, (quest_command){.verb = QUEST_DRINK});
    ck_assert(said("You drink an elixir (+3)."));
    save_close(held);
    quest_free(&game);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("extra kinds", a_new_creature_is_heard_hunts_and_is_avoided_told_and_drawn,
                    a_new_item_is_drawn_taken_saved_and_used);
}
