/* A creature and an item that are only rows. tests/project/test_extra_kinds.sh builds this. */
#include "game/quest/explore.h"
#include "store/quest_schema.h"
#include "support/quest_drill.h"
#include "support/saves.h"
#include "view/quest/art.h"
#include "view/quest/messages.h"
#include "view/quest/sprites.h"

#include <string.h>

/* Whether the words for that event of the last command have the phrase. */
static bool said(quest_happening what, const char *words)
{
    const quest_event event = told(what);
    return strcasestr(messages_event(quests_view(&game), self()->at, &event).text, words) != NULL;
}

static bool drawn(quest_kind kind)
{
    static sprite_set set;
    sprites_fill(&set, &(quest_frame){quests_view(&game), &quests_events, 1, NULL},
                 camera_at(game.world.maze, self()->at));
    for (size_t i = 0; i < set.sprite_count; i++)
        if (set.sprites[i].picture == quest_looks[kind].picture &&
            (set.sprites[i].color & INK_COLOR) == quest_looks[kind].color)
            return true;
    return false;
}

START_TEST(a_new_creature_is_heard_hunts_and_is_avoided_told_and_drawn)
{
    const quest_kind wolf = quest_kind_named("wolf");
    begin(QUEST_WARRIOR, ".W\nS#");
    ck_assert(said(QUEST_HEARD, "a wolf") && !drawn(wolf));
    ck_assert(quest_view_in_danger(quests_view(&game)));
    await(QUEST_SIGHTED);
    ck_assert(said(QUEST_SIGHTED, "wolf") && drawn(wolf));
    ck_assert_int_eq(quest_view_obstacle(quests_view(&game), at(0, 1), NULL), OBSTACLE_THING);
    await(QUEST_HIT);
    ck_assert(said(QUEST_HIT, "wolf hits you from above") &&
              wound() == quest_templates[wolf].damage);
    the(wolf)->health = 1;
    go("u");
    ck_assert(said(QUEST_KILLED, "wolf") && game.world.tally.kills[wolf] == 1);
}
END_TEST

START_TEST(a_new_item_is_drawn_taken_saved_and_used)
{
    const quest_kind elixir = quest_kind_named("elixir");
    saves_enter_home();
    begin(QUEST_WARRIOR, "SI");
    self()->health = 1;
    ck_assert(drawn(elixir));
    go("e");
    ck_assert(said(QUEST_TOOK, "an elixir"));
    save_close(saves_create(&quest_schema, &game));
    quest_free(&game);
    save *held = saves_open(saves_path(), &quest_schema, &game);
    ck_assert_int_eq(own()->pack[elixir], 1);
    ck_assert(act(QUEST_DRINK) && said(QUEST_HEALED, "elixir"));
    ck_assert_int_eq(self()->health, 1 + quest_templates[elixir].healing);
    save_close(held);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("extra kinds", a_new_creature_is_heard_hunts_and_is_avoided_told_and_drawn,
                    a_new_item_is_drawn_taken_saved_and_used);
}
