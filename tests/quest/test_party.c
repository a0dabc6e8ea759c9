/* Several heroes in one quest: seats, clocks, reviving, and what each is shown. */
#include "game/quest/clock.h"
#include "game/quest/explore.h"
#include "quest/party.h"
#include "view/quest/companions.h"
#include "view/quest/warning.h"

START_TEST(heroes_join_at_any_time_up_to_four)
{
    meiro_error error;
    shown_start(&it, "S...#N");
    step(ANN, MEIRO_EAST);
    const quest_command bad[] = {{2, QUEST_JOIN, .kind = QUEST_ARCHER},
                                 {BOB, QUEST_JOIN, .kind = QUEST_GOBLIN},
                                 {BOB, QUEST_JOIN, .kind = QUEST_KINDS},
                                 {BOB, QUEST_AWAY}};
    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert(!quest_do(&it.game, bad[i], &quests_events, &error) && world->hero_count == 1);
    for (int hero = 1; hero < QUEST_MAX_HEROES; hero++) {
        const int before = the(QUEST_GOBLIN)->health;
        join(hero);
        ck_assert_uint_eq(world->things[hero].at.cell, 1);
        ck_assert_int_gt(the(QUEST_GOBLIN)->health, before);
        ck_assert_int_eq(the(QUEST_GOBLIN)->health, world_full_health(world, QUEST_GOBLIN));
    }
    ck_assert_str_eq(told(ANN), "di joins the quest as an archer.");
    ck_assert(world->tally.turns == 1 && world->heroes[BOB].pack[QUEST_ARROW] > 0);
    ck_assert(!quest_do(&it.game, (quest_command){4, QUEST_JOIN, .kind = QUEST_ARCHER},
                        &quests_events, &error));
    for (int hero = 1; hero < QUEST_MAX_HEROES; hero++)
        act(hero, QUEST_AWAY);
    ck_assert_int_eq(the(QUEST_GOBLIN)->health, quest_templates[QUEST_GOBLIN].health);
}
END_TEST

START_TEST(a_name_stays_text)
{
    begin(2, "S.", 1);
    quest_command command = {BOB, QUEST_JOIN};
    memset(command.name, 'x', sizeof command.name);
    command.name[0] = '\033';
    give(command);
    ck_assert_int_eq(*world->heroes[BOB].name, '?');
    ck_assert_uint_eq(strlen(world->heroes[BOB].name), QUEST_NAME_SIZE - 1);
}
END_TEST

START_TEST(a_party_in_step_gives_the_world_one_turn_a_round)
{
    enum { ROUNDS = 6 };
    const int heroes = _i + 1;
    begin(heroes, "S.........N", 0);
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < heroes; i++)
            pass((round + i) % heroes, 1);
    ck_assert_int_eq(world->tally.turns, ROUNDS);
    ck_assert_uint_eq(the(QUEST_GOBLIN)->at.cell, 10 - ROUNDS);
}
END_TEST

START_TEST(a_hero_far_away_does_not_hurry_a_fight_until_it_is_long_left)
{
    begin(2, "SN##.", 4);
    world->terrain[0].water = true;
    pass(BOB, CLOCK_IDLE_TURNS - 1);
    ck_assert(wound(ANN) == 0 && world->things[ANN].breathless == 0);
    ck_assert(the(QUEST_GOBLIN)->intent.action == INTENT_STRIKE && world_hero_in_play(world, ANN));
    ck_assert(!quest_view_in_danger(view_of(BOB)) && quest_view_in_danger(view_of(ANN)));
    pass(BOB, 3);
    ck_assert(wound(ANN) == 0 && the(QUEST_GOBLIN)->intent.action != INTENT_STRIKE);
}
END_TEST

START_TEST(an_attack_waits_once_for_a_hero_who_has_had_no_turn)
{
    begin(2, "..SN", 0);
    pass(BOB, 1);
    ck_assert_int_eq(wound(ANN), 0);
    if (_i)
        step(ANN, MEIRO_WEST);
    pass(BOB, 1);
    ck_assert_int_eq(wound(ANN), _i ? 0 : quest_templates[QUEST_GOBLIN].damage);
}
END_TEST

START_TEST(an_attack_that_one_hero_turns_on_another_is_shown_first)
{
    begin(2, "S.N..", 4);
    world->heroes[ANN].relics[RELIC_GAUNTLET] = true;
    world->things[ANN].at.cell = 1;
    quest_thing *goblin = the(QUEST_GOBLIN);
    goblin->intent = (quest_intent){INTENT_STRIKE, MEIRO_EAST, 1, 2};
    goblin->delayed = true;
    step(ANN, MEIRO_EAST);
    ck_assert(wound(BOB) == 0 && attack_threat_at(&view_of(BOB)->threats, 4));
    pass(ANN, 1);
    ck_assert_int_eq(wound(BOB), 2);
}
END_TEST

START_TEST(an_idle_or_absent_hero_neither_holds_a_foe_nor_bars_its_way)
{
    begin(2, "..SN", 0);
    if (_i)
        act(ANN, QUEST_AWAY);
    pass(BOB, _i ? 0 : CLOCK_IDLE_IN_FIGHT);
    const int before = wound(ANN);
    ck_assert(!world_hero_in_play(world, ANN) && (!_i || before == 0));
    pass(BOB, 6);
    ck_assert(wound(ANN) == before && wound(BOB) > 0);
}
END_TEST

START_TEST(one_who_is_cut_off_returns_unharmed_to_the_same_hero)
{
    meiro_error error;
    begin(2, "S.#..", 3);
    world->heroes[BOB].pack[QUEST_POTION] = 2;
    act(BOB, QUEST_AWAY);
    ck_assert(!quest_do(&it.game, (quest_command){BOB, QUEST_WAIT}, &quests_events, &error));
    world->terrain[3].water = true;
    world_add(world, QUEST_BOULDER, 3);
    pass(ANN, 3 * QUEST_BREATH);
    join(BOB);
    ck_assert_str_eq(told(ANN), "bob is back.");
    ck_assert(wound(BOB) == 0 && world->heroes[BOB].pack[QUEST_POTION] == 2);
    shown_assert(warning_line(view_of(BOB)).text, "until you act", true);
    pass(BOB, 1);
    ck_assert(world_hero_in_play(world, BOB) && world->things[BOB].at.cell == 4);
}
END_TEST

START_TEST(a_key_opens_the_door_whoever_has_it)
{
    begin(2, ".SD", 0);
    world->heroes[BOB].pack[QUEST_KEY] = 1;
    act(BOB, QUEST_AWAY);
    ck_assert_int_eq(quest_view_hero(view_of(ANN))->pack[QUEST_KEY], 1);
    step(ANN, MEIRO_EAST);
    ck_assert(!the(QUEST_DOOR) && world->heroes[BOB].pack[QUEST_KEY] == 0);
}
END_TEST

START_TEST(a_blow_hits_all_in_a_cell_and_a_step_revives)
{
    begin(2, ".SN", 1);
    world->things[BOB].health = 1;
    pass(ANN, 1);
    pass(BOB, 1);
    pass(ANN, 1);
    ck_assert(wound(ANN) > 0 && world->things[BOB].health == 0);
    shown_assert(told(ANN), "bob has fallen!", true);
    shown_assert(told(BOB), "you are down", true);
    step(BOB, MEIRO_WEST);
    ck_assert(quests_event(QUEST_REFUSED)->refusal == REFUSED_FALLEN && !*told(ANN));
    world->things[ANN].health = 20;
    the(QUEST_GOBLIN)->kind = QUEST_NOTHING;
    step(ANN, MEIRO_WEST);
    step(ANN, MEIRO_EAST);
    ck_assert(world->things[ANN].health == 10 && world->things[BOB].health == 10);
    ck_assert_str_eq(told(ANN), "You revive bob with 10 health.");
    ck_assert_str_eq(told(BOB), "ann revives you with 10 health.");
}
END_TEST

START_TEST(the_fallen_need_not_wait_for_one_who_is_absent)
{
    begin(2, "S..", 2);
    world->things[BOB].health = 0;
    if (_i)
        act(ANN, QUEST_RETIRE);
    pass(BOB, _i ? 0 : CLOCK_IDLE_TURNS);
    ck_assert(it.game.status == QUEST_PLAYING && world->things[BOB].health == 0);
    pass(BOB, 1);
    ck_assert(world->things[BOB].at.cell == 0 && world->things[BOB].health == TOUGH / 2);
    ck_assert_int_eq(world->heroes[BOB].full_health, TOUGH / 2);
}
END_TEST

START_TEST(the_quest_is_lost_only_when_nobody_can_come_back)
{
    begin(2, ".SN", 0);
    act(BOB, _i ? QUEST_RETIRE : QUEST_AWAY);
    world->things[ANN].health = 1;
    pass(ANN, 1);
    ck_assert_int_eq(world->things[ANN].health, 0);
    ck_assert_int_eq(it.game.status, _i ? QUEST_LOST : QUEST_PLAYING);
}
END_TEST

START_TEST(the_first_to_a_goal_takes_everyone_along)
{
    quests_start(&it.game, QUEST_WARRIOR, 1, NULL);
    join(BOB);
    join(2);
    world->things[BOB].health = 0;
    act(2, QUEST_AWAY);
    quests_skip_to(&it.game, 1);
    for (int hero = 0; hero < world->hero_count; hero++)
        ck_assert(world->things[hero].health > 0 &&
                  world->things[hero].at.cell == meiro_maze_find(world->maze, MEIRO_START));
    ck_assert_int_eq(world->heroes[2].presence, HERO_AWAY);
}
END_TEST

START_TEST(no_hero_hurts_another)
{
    begin(2, "...S..N", 0);
    const int full = the(QUEST_GOBLIN)->health;
    act(BOB, QUEST_SHOOT);
    ck_assert(wound(ANN) == 0 && the(QUEST_GOBLIN)->health < full);
    shown_assert(told(ANN), "bob shoots the goblin", true);
    begin(2, "S&...", 4);
    act(ANN, QUEST_TIP);
    ck_assert(wound(BOB) == 0 && world->things[BOB].at.cell == 4 && !the(QUEST_BOULDER));
}
END_TEST

START_TEST(each_hero_gets_a_relic_from_a_shrine)
{
    begin(2, "SR", 0);
    for (int hero = 0; hero < 2; hero++) {
        step(hero, MEIRO_EAST);
        ck_assert_int_eq(view_of(hero)->offer_count, QUEST_OFFERS);
        ck_assert(!shown_thing(&it, QUEST_SHRINE)->relic_taken);
        const quest_relic first = it.view.offers[0];
        act(hero, QUEST_CHOOSE);
        ck_assert(world->heroes[hero].relics[first] && view_of(hero)->offer_count == 0);
    }
}
END_TEST

START_TEST(friends_follow_the_nearest_hero_in_play)
{
    begin(2, "FS........", 9);
    for (int i = 0; i < 12; i++) {
        pass(ANN, 1);
        pass(BOB, 1);
    }
    ck_assert_int_eq(view_of(ANN)->friends_near, world->friend_count);
    act(ANN, QUEST_AWAY);
    pass(BOB, 12);
    ck_assert_int_eq(view_of(BOB)->friends_near, world->friend_count);
}
END_TEST

START_TEST(each_hero_is_told_of_a_foe_on_first_seeing_it)
{
    begin(2, "S.... .#... .#..u", 0);
    world->things[ANN].at.cell = 1;
    world->things[BOB].at.cell = 1;
    for (int hero = 0; hero < 2; hero++) {
        step(hero, MEIRO_EAST);
        shown_assert(told(hero), "You see a sleeping shell", true);
        shown_assert(told(1 - hero), "shell", false);
        view_of(BOB);
        ck_assert_int_eq(shown_thing(&it, QUEST_SHELL)->out_of_sight, hero == ANN);
    }
}
END_TEST

START_TEST(companions_are_drawn_and_named)
{
    begin(4, "S...", 1);
    world->things[2].at.cell = 3;
    world->things[2].health = 0;
    act(3, QUEST_RETIRE);
    view_of(ANN);
    const char *scene = shown_scene(&it, 1, NULL);
    shown_assert(scene, "bob 100/100", true);
    shown_assert(scene, "cy fallen", true);
    shown_assert(scene, "/..\\", true);
    shown_assert(scene, "di", false);
    shown_assert(shown_map(&it, NULL), "@>  2       3", true);
    ck_assert_str_eq(companions_standing(&it.view, BOB).text, "100/100");
    ck_assert_str_eq(companions_standing(&it.view, 2).text, "fallen");
    view_of(BOB);
    shown_assert(shown_scene(&it, 1, NULL), "behind: ann", true);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "quest party", heroes_join_at_any_time_up_to_four, a_name_stays_text,
        a_hero_far_away_does_not_hurry_a_fight_until_it_is_long_left,
        one_who_is_cut_off_returns_unharmed_to_the_same_hero, a_key_opens_the_door_whoever_has_it,
        a_blow_hits_all_in_a_cell_and_a_step_revives, the_first_to_a_goal_takes_everyone_along,
        no_hero_hurts_another, an_attack_that_one_hero_turns_on_another_is_shown_first,
        each_hero_gets_a_relic_from_a_shrine, friends_follow_the_nearest_hero_in_play,
        each_hero_is_told_of_a_foe_on_first_seeing_it, companions_are_drawn_and_named);
    suite_add_loop(suite, a_party_in_step_gives_the_world_one_turn_a_round, QUEST_MAX_HEROES);
    suite_add_loop(suite, an_attack_waits_once_for_a_hero_who_has_had_no_turn, 2);
    suite_add_loop(suite, an_idle_or_absent_hero_neither_holds_a_foe_nor_bars_its_way, 2);
    suite_add_loop(suite, the_fallen_need_not_wait_for_one_who_is_absent, 2);
    suite_add_loop(suite, the_quest_is_lost_only_when_nobody_can_come_back, 2);
    return suite;
}
