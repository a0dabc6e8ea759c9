/* That what matters in a fight shows without colour: in the view, on the map, in the HUD, in words.
 */
#include "quest/shown.h"
#include "view/quest/surroundings.h"

#include <stdio.h>

enum { WAYS = 5, LONGEST = 1024 };

static shown_quest it;

typedef struct appearance {
    char texts[WAYS][LONGEST];
} appearance;

static const char *const way_names[WAYS] = {"view", "map", "description", "message line", "HUD"};

static void capture(appearance *now)
{
    snprintf(now->texts[0], LONGEST, "%s", shown_scene(&it, 1, NULL));
    snprintf(now->texts[1], LONGEST, "%s", shown_map(&it, NULL));
    snprintf(now->texts[2], LONGEST, "%s", surroundings_describe(&it.view, true).text);
    snprintf(now->texts[3], LONGEST, "%s", surroundings_describe(&it.view, false).text);
    snprintf(now->texts[4], LONGEST, "%s", shown_hud(&it, SHOWN_PANEL_COLS, HUD_ROWS));
}

static void assert_differ(const appearance *a, const appearance *b, int way)
{
    ck_assert_msg(strcmp(a->texts[way], b->texts[way]) != 0, "the %s stays\n%s", way_names[way],
                  a->texts[way]);
}

/* The map tells the kinds of step apart only by direction, and those of attack by their cells. */
static bool alike_on_map(quest_action a, quest_action b)
{
    return (quest_action_is_step(a) && quest_action_is_step(b)) ||
           (quest_action_is_attack(a) && quest_action_is_attack(b));
}

START_TEST(every_intent_looks_and_reads_unlike_every_other)
{
    static appearance seen[QUEST_ACTIONS], sooner;
    shown_start(&it, (const char *[]){"SN", "S.N", "S....N"}[_i]);
    it.view.threats.count = 0;
    quest_intent *intent = &shown_thing(&it, QUEST_GOBLIN)->intent;
    for (quest_action action = INTENT_NONE; action < QUEST_ACTIONS; action++) {
        *intent = (quest_intent){action, MEIRO_WEST, 2, 3};
        capture(&seen[action]);
        intent->turns = 1;
        capture(&sooner);
        for (int way = 0; way < WAYS; way++) {
            for (quest_action other = INTENT_NONE; other < action; other++)
                if (way != 1 || !alike_on_map(action, other))
                    assert_differ(&seen[action], &seen[other], way);
            if (quest_action_is_attack(action))
                assert_differ(&seen[action], &sooner, way);
        }
    }
}
END_TEST

START_TEST(each_hazard_has_its_own_look_and_word)
{
    static const quest_terrain hazards[] = {
        {0}, {.water = true}, {.smoke = 3}, {.fire = 2}, {.cracked = true}};
    static appearance seen[COUNT_OF(hazards)];
    shown_start(&it, "S..");
    for (int i = 0; i < COUNT_OF(hazards); i++) {
        it.view.world.terrain[1] = hazards[i];
        capture(&seen[i]);
        for (int other = 0; other < i; other++)
            for (int way = 0; way < 3; way++)
                assert_differ(&seen[i], &seen[other], way);
    }
}
END_TEST

START_TEST(the_map_marks_a_line_of_attack_and_the_way_of_a_step)
{
    shown_start(&it, "S..s");
    shown_assert(shown_map(&it, NULL), "!@> !!2 !!2  s2", true);
    shown_start(&it, "S..N");
    shown_assert(shown_map(&it, NULL), " g<", true);
}
END_TEST

START_TEST(the_map_shows_foes_straight_above_and_below)
{
    shown_start(&it, "#N#\n#S#\n#.#\n#w#");
    shown_assert(shown_map(&it, NULL), "g---!", true);
    shown_assert(shown_map(&it, NULL), "w---z", true);
}
END_TEST

START_TEST(what_is_only_remembered_is_dim)
{
    shown_start(&it, "S..r");
    for (int remembered = 0; remembered <= 1; remembered++) {
        shown_thing(&it, QUEST_RAM)->out_of_sight = remembered;
        canvas page = shown_map_canvas(&it, NULL);
        ck_assert_int_eq((picture_ink(&page, 'r') & INK_DIM) != 0, remembered);
        canvas_free(&page);
    }
}
END_TEST

START_TEST(a_forecast_marks_where_things_land_and_die)
{
    shown_start(&it, "S.H... ..N...");
    const quest_world *after = shown_forecast(&it);
    shown_assert(shown_map(&it, after), "xgx", true);
    shown_assert(shown_map(&it, after), "[h]", true);
    shown_assert(shown_map(&it, NULL), "xgx", false);
    shown_start(&it, "SN..");
    shown_assert(shown_scene(&it, 1, shown_forecast(&it)), "DIES", true);
    shown_assert(shown_scene(&it, 1, NULL), "DIES", false);
}
END_TEST

START_TEST(the_ogres_health_stays_whoever_is_nearer)
{
    shown_start(&it, "NNSNN..B");
    const phrase full = phrase_of("ogre %d", shown_thing(&it, QUEST_OGRE)->health);
    shown_assert(shown_hud(&it, SHOWN_PANEL_COLS, HUD_ROWS), full.text, true);
    shown_assert(shown_hud(&it, SHOWN_PANEL_COLS, HUD_ROWS), "!1", true);
    shown_assert(shown_hud(&it, 21, 2), full.text, true);
}
END_TEST

START_TEST(the_hud_has_the_heros_numbers)
{
    shown_start(&it, "S..");
    quest_world *world = &it.view.world;
    world->things[0].health = 9;
    world->heroes[0] = (quest_hero){.full_health = 24, .tips = 2};
    world->heroes[0].pack[QUEST_POTION] = 2;
    world->heroes[0].relics[RELIC_CAPE] = true;
    world->tally.rescued = 4;
    it.view.friends[QUEST_FOLLOWING] = 3;
    it.view.friends[QUEST_CARRIED] = 1;
    it.view.friends[QUEST_CAPTIVE] = 2;
    static const char *const parts[] = {"Health 9/24 [", "Tips 2 +1/3", "2 potions", "cape",
                                        "3 follow",      "1 taken",     "2 caged",   "4 home"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        shown_assert(shown_hud(&it, SHOWN_PANEL_COLS, HUD_ROWS), parts[i], true);
    ck_assert_str_eq(shown_hud(&it, 21, 2), "Health 9/24 Tips 2   \nPack: h:2 f:3        \n");
    world->heroes[0].winded = 3;
    shown_assert(shown_hud(&it, SHOWN_PANEL_COLS, HUD_ROWS), "Winded 3", true);
    world->things[0].breathless = QUEST_BREATH - 1;
    shown_assert(shown_hud(&it, 21, 2), "Health 9/24 Breath 1", true);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("quest shown", each_hazard_has_its_own_look_and_word,
                 the_map_marks_a_line_of_attack_and_the_way_of_a_step,
                 the_map_shows_foes_straight_above_and_below, what_is_only_remembered_is_dim,
                 a_forecast_marks_where_things_land_and_die,
                 the_ogres_health_stays_whoever_is_nearer, the_hud_has_the_heros_numbers);
    suite_add_loop(suite, every_intent_looks_and_reads_unlike_every_other, 3);
    return suite;
}
