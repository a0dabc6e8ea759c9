/* Auto-explore, and what counts as news. */
#include "game/quest/explore.h"
#include "game/quest/memory.h"
#include "game/quest/turn.h"
#include "support/quest_drill.h"

static meiro_cell blocked;

/* Explores as the screen does, a key for each stop, until it is refused. Returns the keys. */
static int explore(void)
{
    static travel_route route;
    int keys = 0;
    for (bool stopped = true; game.status == QUEST_PLAYING && game.world.tally.turns < TOUGH;) {
        if (quest_view_in_danger(quests_view(&game)) ||
            !quest_explore(quests_view(&game), &route, &blocked))
            break;
        keys += stopped;
        ck_assert(step((meiro_dir)route.steps.items[route.steps.count - 1]));
        stopped = quest_stops_auto_move(quests_view(&game), &quests_events);
    }
    return keys;
}

static int count_events(quest_happening what)
{
    int count = 0;
    for (int i = 0; i < quests_events.count; i++)
        count += quests_events.list[i].what == what;
    return count;
}

START_TEST(it_fetches_items_opens_the_door_and_ends_at_the_goal)
{
    begin(QUEST_WARRIOR, "K.S..G #.#.## #H#D## ###F##");
    explore();
    ck_assert_int_eq(game.status, QUEST_WON);
    ck_assert_int_eq(own()->pack[QUEST_POTION], 1);
    ck_assert_int_eq(game.world.tally.rescued, game.world.friend_count);
}
END_TEST

static const char *const hazards[] = {"S..n.G", "S..;.G", "S..~.G", "S..%.G", "S..&.G"};

START_TEST(it_stops_short_of_a_decision)
{
    begin(QUEST_WARRIOR, hazards[_i]);
    explore();
    ck_assert(game.status == QUEST_PLAYING && wound() == 0 && blocked != MEIRO_NO_CELL);
    ck_assert(self()->at.cell > at(0, 0) && self()->at.cell < at(3, 0));
    ck_assert(!quest_view_in_danger(quests_view(&game)));
}
END_TEST

START_TEST(it_keeps_from_under_a_lurker_that_it_has_seen)
{
    begin(QUEST_WARRIOR, "...l\n....\nS...");
    ck_assert_int_eq(quest_view_obstacle(quests_view(&game), at(3, 0), NULL), OBSTACLE_ENEMY_NEAR);
    ck_assert_int_eq(quest_view_obstacle(quests_view(&game), at(2, 0), NULL), OBSTACLE_NONE);
}
END_TEST

START_TEST(a_patrol_that_comes_and_goes_is_not_heard_anew_each_time)
{
    begin(QUEST_WARRIOR, "#...N #S###");
    int heard = 0;
    for (int i = 0; i < MEMORY_FORGETTING; i++) {
        the(QUEST_GOBLIN)->at.cell = at(3 + i % 2, 0);
        the(QUEST_GOBLIN)->intent = (quest_intent){INTENT_WANDER, .turns = TOUGH};
        go(".");
        heard += count_events(QUEST_HEARD);
    }
    ck_assert_int_eq(heard, 1);
}
END_TEST

START_TEST(it_goes_round_a_sleeper_where_it_can)
{
    begin(QUEST_WARRIOR, "S..n..G ....... .......");
    explore();
    ck_assert_int_eq(game.status, QUEST_WON);
    ck_assert_int_eq(the(QUEST_GOBLIN)->intent.action, INTENT_SLEEP);
}
END_TEST

START_TEST(an_enemy_behind_a_locked_door_does_not_block_it)
{
    int tried = 0;
    for (quest_kind kind = QUEST_NOTHING; kind < QUEST_KINDS; kind++) {
        if (!quest_kind_is(kind, QUEST_ENEMY) || quest_kind_is(kind, QUEST_SEALS))
            continue;
        char sketch[] = "?.DS......G";
        sketch[0] = quest_templates[kind].mark;
        begin(QUEST_WARRIOR, sketch);
        wake(kind);
        const int keys = explore();
        ck_assert_msg(game.status == QUEST_WON && keys <= 2, "the %s", quest_templates[kind].name);
        tried++;
    }
    ck_assert_int_gt(tried, 0);
}
END_TEST

START_TEST(an_enemy_behind_one_that_cannot_come_does_not_block_it)
{
    begin(QUEST_WARRIOR, "Nu.S..G\n"
                         "##.####");
    wake(QUEST_SHELL);
    pass(4);
    ck_assert_int_eq(the(QUEST_GOBLIN)->intent.action, INTENT_APPROACH);
    ck_assert(!quest_view_in_danger(quests_view(&game)));
}
END_TEST

START_TEST(a_pursuer_is_not_new_at_each_corner)
{
    begin(QUEST_WARRIOR, "N.S#### ##.#### ##...## ####.## ####...");
    int news = 0, unseen = 0;
    for (const char *move = "sseessee"; *move; move++) {
        go((char[]){*move, '\0'});
        news += count_events(QUEST_SIGHTED) + count_events(QUEST_HEARD);
        unseen += !world_hero_sees(&game.world, 0, the(QUEST_GOBLIN)->at.cell);
    }
    ck_assert(news == 0 && unseen > 1 && quests_view(&game)->hunted);
}
END_TEST

START_TEST(a_sleeper_that_wakes_out_of_sight_is_news_again)
{
    begin(QUEST_WARRIOR, "n....S #####.");
    go("s");
    wake(QUEST_GOBLIN);
    ck_assert_int_eq(await(QUEST_HEARD).object, QUEST_GOBLIN);
    ck_assert(quest_stops_held_key(quests_view(&game), &quests_events, false));
}
END_TEST

START_TEST(four_sightings_are_one_event_about_the_nearest)
{
    begin(QUEST_WARRIOR, "..nnnn S#####");
    go("n");
    ck_assert_int_eq(count_events(QUEST_SIGHTED), 1);
    ck_assert(told(QUEST_SIGHTED).amount == 4 && told(QUEST_SIGHTED).cell == at(2, 0));
    go("sn");
    ck_assert_int_eq(count_events(QUEST_SIGHTED), 0);
}
END_TEST

START_TEST(what_is_still_is_remembered_and_what_moves_is_not)
{
    begin(QUEST_WARRIOR, "H.u.S.....N ####.######");
    go("s");
    const quest_world *known = &quests_view(&game)->world;
    ck_assert(quest_view_thing_at(quests_view(&game), at(0, 0))->out_of_sight);
    ck_assert_int_ne(world_find(known, QUEST_SHELL, at(2, 0)), QUEST_NOBODY);
    ck_assert_int_eq(world_find(known, QUEST_GOBLIN, MEIRO_NO_CELL), QUEST_NOBODY);
}
END_TEST

START_TEST(an_eel_is_remembered_in_its_pool_and_hunts_nobody_ashore)
{
    begin(QUEST_WARRIOR, "S.~~~e .#####");
    wake(QUEST_EEL);
    go(".");
    ck_assert_int_eq(the(QUEST_EEL)->intent.action, INTENT_APPROACH);
    ck_assert(!quest_view_in_danger(quests_view(&game)));
    go("s");
    ck_assert_int_ne(world_find(&quests_view(&game)->world, QUEST_EEL, MEIRO_NO_CELL),
                     QUEST_NOBODY);
}
END_TEST

START_TEST(it_stops_on_taking_the_key_and_not_a_potion)
{
    begin(QUEST_WARRIOR, "SHK.");
    go("e");
    ck_assert(!quest_stops_auto_move(quests_view(&game), &quests_events));
    go("e");
    ck_assert(quest_stops_auto_move(quests_view(&game), &quests_events));
}
END_TEST

START_TEST(a_foe_that_was_seen_is_heard_to_die_out_of_sight)
{
    begin(QUEST_WARRIOR, "S..r\n##.#\n##.#\n##.#");
    wake(QUEST_RAM);
    ck_assert_int_eq(await(QUEST_KILLED).object, QUEST_RAM);
}
END_TEST

START_TEST(a_borer_far_off_does_not_stop_it)
{
    begin(QUEST_WARRIOR, "S.....");
    quest_events events = {.count = 1, .list = {turn_event_at(QUEST_DUG, at(5, 0), 0)}};
    ck_assert(!quest_stops_auto_move(quests_view(&game), &events));
    events.list[0] = turn_event_at(QUEST_DUG, at(2, 0), 0);
    ck_assert(quest_stops_auto_move(quests_view(&game), &events));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "quest explore", it_fetches_items_opens_the_door_and_ends_at_the_goal,
        it_goes_round_a_sleeper_where_it_can, it_keeps_from_under_a_lurker_that_it_has_seen,
        a_patrol_that_comes_and_goes_is_not_heard_anew_each_time,
        an_enemy_behind_a_locked_door_does_not_block_it,
        an_enemy_behind_one_that_cannot_come_does_not_block_it, a_pursuer_is_not_new_at_each_corner,
        a_sleeper_that_wakes_out_of_sight_is_news_again,
        four_sightings_are_one_event_about_the_nearest,
        what_is_still_is_remembered_and_what_moves_is_not,
        an_eel_is_remembered_in_its_pool_and_hunts_nobody_ashore,
        it_stops_on_taking_the_key_and_not_a_potion,
        a_foe_that_was_seen_is_heard_to_die_out_of_sight, a_borer_far_off_does_not_stop_it);
    suite_add_loop(suite, it_stops_short_of_a_decision, COUNT_OF(hazards));
    return suite;
}
