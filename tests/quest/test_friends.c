/* Friends are freed, follow, are lost, and buy tips. */
#include "game/quest/friends.h"
#include "support/quest_drill.h"

static int count(quest_fate fate)
{
    return world_count_friends(&game.world, fate);
}

static int all(void)
{
    return game.world.friend_count;
}

START_TEST(the_key_frees_them_and_the_caves_answer)
{
    begin(QUEST_WARRIOR, "KSDF#.C");
    ck_assert(!step(MEIRO_EAST) && count(QUEST_CAPTIVE) == all());
    ASSERT_REFUSED(REFUSED_LOCKED);
    go("wee");
    ck_assert_int_eq(told(QUEST_FREED).amount, all());
    ck_assert(own()->pack[QUEST_KEY] == 0 && is_left(QUEST_GOBLIN));
}
END_TEST

START_TEST(a_pick_gets_round_the_door)
{
    begin(QUEST_WARRIOR, "#S# #D# .F#");
    own()->pack[QUEST_PICK] = 3;
    for (const char *way = "wss"; *way; way++) {
        aim(QUEST_DIG, *way == 'w' ? MEIRO_WEST : MEIRO_SOUTH);
        act(QUEST_WAIT);
        step(*way == 'w' ? MEIRO_WEST : MEIRO_SOUTH);
    }
    ck_assert(count(QUEST_FOLLOWING) == all() && is_left(QUEST_DOOR));
}
END_TEST

START_TEST(they_follow_and_each_colour_catches_up_at_its_own_pace)
{
    begin(QUEST_WARRIOR, "FS...............");
    self()->at.cell = at(15, 0);
    pass(6);
    for (int i = 1; i < QUEST_FRIEND_COLORS; i++)
        ck_assert_uint_le(game.world.friends[i].cell, game.world.friends[i - 1].cell);
    ck_assert_uint_lt(game.world.friends[QUEST_FRIEND_COLORS - 1].cell, game.world.friends[0].cell);
    pass(12);
    ck_assert_int_eq(quests_view(&game)->friends_near, all());
}
END_TEST

START_TEST(they_climb_more_slowly_than_the_hero)
{
    begin(QUEST_WARRIOR, "#.\n#.\n#.\n#.\n#.\n#.\n#.\n#.\n#.\n#.\n#.\n#.\nFS");
    go("uuuuuuuuuuuu");
    ck_assert_int_lt(quests_view(&game)->friends_near, all());
    pass(20);
    ck_assert_int_eq(quests_view(&game)->friends_near, all());
}
END_TEST

START_TEST(those_who_reach_a_goal_are_rescued_and_buy_a_tip)
{
    begin(QUEST_WARRIOR, "FFFFS....G");
    own()->tips = 0;
    go("weeeee");
    pass(10);
    ck_assert_int_eq(count(QUEST_HOME), all());
    ck_assert_int_eq(game.world.tally.rescued, all());
    ck_assert_int_gt(all() / QUEST_FRIENDS_PER_TIP, QUEST_MAX_TIPS);
    ck_assert_int_eq(own()->tips, QUEST_MAX_TIPS);
}
END_TEST

START_TEST(only_those_who_are_near_leave_with_the_hero)
{
    begin(QUEST_WARRIOR, "F#........FSG");
    game.world.friends[0].cell = at(2, 0);
    go("e");
    const int captives = quest_templates[QUEST_FRIEND].per_mark;
    ck_assert_int_eq(told(QUEST_LEFT).amount, captives + 1);
    ck_assert_int_eq(game.world.tally.lost, captives + 1);
    ck_assert_int_eq(game.world.tally.rescued, all() - captives - 1);
    ck_assert(!quests_event(QUEST_RECHARGED));
}
END_TEST

START_TEST(none_passes_a_sealed_goal)
{
    begin(QUEST_WARRIOR, "GFS#######B");
    pass(10);
    ck_assert(count(QUEST_FOLLOWING) == all() && quests_view(&game)->sealed_by == QUEST_OGRE);
    for (int i = 0; i < all(); i++)
        ck_assert_uint_ne(game.world.friends[i].cell, at(0, 0));
    the(QUEST_OGRE)->kind = QUEST_NOTHING;
    pass(3);
    ck_assert_int_eq(count(QUEST_HOME), all());
}
END_TEST

START_TEST(a_goblin_carries_one_to_its_cave_where_it_is_lost)
{
    begin(QUEST_WARRIOR, "SF.N...C");
    the(QUEST_CAVE)->count = 0;
    the(QUEST_CAVE)->intent = (quest_intent){0};
    await(QUEST_SNATCHED);
    ck_assert_int_eq(count(QUEST_CARRIED), 1);
    ck_assert_int_eq(await(QUEST_PERISHED).subject, QUEST_CAVE);
    ck_assert(count(QUEST_GONE) == 1 && game.world.tally.lost == 1);
}
END_TEST

START_TEST(with_no_cave_it_carries_one_back_to_the_cage)
{
    begin(QUEST_WARRIOR, "SF.N......");
    game.world.cage = at(9, 0);
    await(QUEST_CAGED);
    ck_assert_int_eq(count(QUEST_CAPTIVE), 1);
}
END_TEST

START_TEST(killing_the_carrier_frees_the_friend)
{
    begin(QUEST_ARCHER, "SF.N......C");
    await(QUEST_SNATCHED);
    for (int i = 1; i < game.world.thing_count; i++)
        if (game.world.things[i].load == QUEST_FRIEND)
            game.world.things[i].health = 1;
    aim(QUEST_SHOOT, MEIRO_EAST);
    ck_assert(told(QUEST_FREED).amount == 1 && count(QUEST_CARRIED) == 0);
}
END_TEST

START_TEST(a_boulder_crushes_them_and_that_is_one_event)
{
    begin(QUEST_WARRIOR, "S&F.");
    go("e");
    const quest_event loss = told(QUEST_PERISHED);
    ck_assert(loss.amount == all() && loss.cause == CAUSE_ROCK && loss.cell == at(2, 0));
}
END_TEST

START_TEST(they_drown_choke_and_burn_where_they_cannot_get_away)
{
    static const quest_terrain hazards[] = {
        {.water = true}, {.smoke = QUEST_LASTING_SMOKE}, {.fire = 9}};
    static const quest_cause causes[] = {CAUSE_WATER, CAUSE_SMOKE, CAUSE_FIRE};
    begin(QUEST_WARRIOR, "SF#.");
    game.world.friends[0].cell = at(3, 0);
    *terrain_at(3, 0) = hazards[_i];
    ck_assert_int_eq(await(QUEST_PERISHED).cause, causes[_i]);
    ck_assert_int_eq(count(QUEST_GONE), 1);
}
END_TEST

START_TEST(they_step_out_from_under_a_rock)
{
    begin(QUEST_WARRIOR, "S;F.");
    pass(2);
    wake(QUEST_LOOSE_ROCK);
    await(QUEST_ATTACKED);
    ck_assert_int_eq(count(QUEST_FOLLOWING), all());
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "quest friends", the_key_frees_them_and_the_caves_answer, a_pick_gets_round_the_door,
        they_follow_and_each_colour_catches_up_at_its_own_pace,
        they_climb_more_slowly_than_the_hero, those_who_reach_a_goal_are_rescued_and_buy_a_tip,
        only_those_who_are_near_leave_with_the_hero, none_passes_a_sealed_goal,
        a_goblin_carries_one_to_its_cave_where_it_is_lost,
        with_no_cave_it_carries_one_back_to_the_cage, killing_the_carrier_frees_the_friend,
        a_boulder_crushes_them_and_that_is_one_event, they_step_out_from_under_a_rock);
    suite_add_loop(suite, they_drown_choke_and_burn_where_they_cannot_get_away, 3);
    return suite;
}
