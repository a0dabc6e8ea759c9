/* Climbing, falling, shoving, rolling and tipping. */
#include "game/quest/forecast.h"
#include "support/quest_drill.h"

START_TEST(a_climb_takes_two_turns_and_the_hero_holds_on)
{
    begin(QUEST_WARRIOR, ".\nS");
    go("u");
    ck_assert_int_eq(game.world.tally.turns, 2);
    go("..");
    ASSERT_AT(self(), 0, 1);
    go("d");
    ck_assert_int_eq(game.world.tally.turns, 5);
    ck_assert_int_eq(wound(), 0);
}
END_TEST

START_TEST(a_tree_or_water_makes_the_climb_quick)
{
    begin(QUEST_WARRIOR, _i ? "#.\nST" : "#.\nS~");
    go("eu");
    ck_assert_int_eq(game.world.tally.turns, 2);
}
END_TEST

START_TEST(a_drop_takes_one_turn_and_hurts_by_its_length)
{
    begin(QUEST_WARRIOR, "S\n.\n.\n.");
    ck_assert(act(QUEST_DROP));
    ASSERT_AT(self(), 0, 0);
    ck_assert_int_eq(told(QUEST_FELL).amount, 3);
    ck_assert_int_eq(wound(), (intmax_t)3 * QUEST_FALL_DAMAGE);
    ck_assert_int_eq(game.world.tally.turns, 1);
    ck_assert(!act(QUEST_DROP));
    ASSERT_REFUSED(REFUSED_NO_HOLE);
}
END_TEST

START_TEST(a_fall_can_kill_and_is_named_as_the_cause)
{
    begin(QUEST_WARRIOR, "S\n.");
    self()->health = QUEST_FALL_DAMAGE;
    act(QUEST_DROP);
    ck_assert_int_eq(game.status, QUEST_LOST);
    ck_assert(own()->death == CAUSE_FALL && own()->killer == QUEST_NOTHING);
}
END_TEST

START_TEST(water_breaks_a_fall_and_the_hero_floats)
{
    begin(QUEST_WARRIOR, "S\n.\n~\n~");
    act(QUEST_DROP);
    ASSERT_AT(self(), 0, 1);
    ck_assert_int_eq(wound(), 0);
}
END_TEST

START_TEST(a_fall_goes_through_a_cracked_floor)
{
    begin(QUEST_WARRIOR, "S\n=\n.");
    act(QUEST_DROP);
    ASSERT_AT(self(), 0, 0);
    ck_assert(!terrain_at(0, 1)->cracked);
}
END_TEST

START_TEST(a_creature_takes_the_blow_of_a_drop)
{
    begin(QUEST_WARRIOR, "S#\n.#\nu.");
    toughen(QUEST_SHELL);
    act(QUEST_DROP);
    ck_assert_int_eq(wound_of(QUEST_SHELL),
                     2 * QUEST_FALL_DAMAGE + quest_templates[QUEST_WARRIOR].weight);
    ck_assert_int_eq(wound(), 0);
    ASSERT_AT(self(), 1, 0);
}
END_TEST

START_TEST(a_drop_that_kills_ends_in_the_victims_cell)
{
    begin(QUEST_WARRIOR, "S\n.\nn");
    the(QUEST_GOBLIN)->health = 1;
    act(QUEST_DROP);
    ASSERT_AT(self(), 0, 0);
    ck_assert(wound() == 0 && game.world.tally.kills_by[CAUSE_FALL] == 1);
}
END_TEST

START_TEST(a_shove_moves_the_light_farther_than_the_heavy)
{
    begin(QUEST_WARRIOR, _i ? "Su...." : "Sn....");
    aim(QUEST_SHOOT, MEIRO_EAST);
    ck_assert_uint_eq(told(QUEST_PUSHED).cell, at(_i ? 2 : 3, 0));
    ck_assert(!quests_event(QUEST_HIT));
}
END_TEST

START_TEST(a_shove_needs_a_target_and_then_a_rest)
{
    begin(QUEST_WARRIOR, ".Sn");
    toughen(QUEST_GOBLIN);
    ck_assert(!aim(QUEST_SHOOT, MEIRO_WEST));
    ASSERT_REFUSED(REFUSED_NO_TARGET);
    ck_assert(aim(QUEST_SHOOT, MEIRO_EAST));
    ck_assert_int_eq(told(QUEST_HIT).cause, CAUSE_WALL);
    for (int left = own()->winded; left > 0; left--) {
        ck_assert(!act(QUEST_SHOOT));
        ck_assert(told(QUEST_REFUSED).refusal == REFUSED_WINDED &&
                  told(QUEST_REFUSED).amount == left);
        go(".");
    }
    ck_assert(act(QUEST_SHOOT));
}
END_TEST

START_TEST(what_is_shoved_falls_down_the_first_hole)
{
    begin(QUEST_WARRIOR, "Sn..\n##.#\n##.#");
    toughen(QUEST_GOBLIN);
    aim(QUEST_SHOOT, MEIRO_EAST);
    ASSERT_AT(the(QUEST_GOBLIN), 2, 0);
    ck_assert_int_eq(wound_of(QUEST_GOBLIN), (intmax_t)2 * QUEST_FALL_DAMAGE);
    ck_assert_int_eq(the(QUEST_GOBLIN)->intent.action, INTENT_DAZED);
}
END_TEST

START_TEST(a_shove_into_another_creature_hurts_both)
{
    begin(QUEST_WARRIOR, "Snw");
    toughen(QUEST_GOBLIN);
    toughen(QUEST_BORER);
    aim(QUEST_SHOOT, MEIRO_EAST);
    ck_assert(wound_of(QUEST_GOBLIN) > 0 && wound_of(QUEST_BORER) > 0);
}
END_TEST

START_TEST(a_shove_moves_what_floats_over_deep_water)
{
    begin(QUEST_WARRIOR, "Se~~\n#~~~");
    aim(QUEST_SHOOT, MEIRO_EAST);
    ck_assert_uint_eq(told(QUEST_PUSHED).cell, at(3, 1));
}
END_TEST

START_TEST(an_arrow_hits_harder_from_afar_and_from_above)
{
    static const char *const worlds[] = {"SN.", "S.N.", "S\n.\nN"};
    const int far = quest_templates[QUEST_ARROW].damage, damages[] = {1, far, far + 2};
    begin(QUEST_ARCHER, worlds[_i]);
    toughen(QUEST_GOBLIN);
    aim(QUEST_SHOOT, _i == 2 ? MEIRO_DOWN : MEIRO_EAST);
    ck_assert_int_eq(told(QUEST_HIT).amount, damages[_i]);
}
END_TEST

START_TEST(an_arrow_knocks_a_climber_loose_and_must_be_fetched)
{
    begin(QUEST_ARCHER, "S.n\n##.\n##.");
    toughen(QUEST_GOBLIN);
    own()->pack[QUEST_ARROW] = 1;
    aim(QUEST_SHOOT, MEIRO_EAST);
    ASSERT_AT(the(QUEST_GOBLIN), 2, 0);
    ASSERT_AT(the(QUEST_ARROW), 2, 0);
    ck_assert(!act(QUEST_SHOOT));
    ASSERT_REFUSED(REFUSED_LACKING);
}
END_TEST

START_TEST(an_arrow_falls_short_of_a_door)
{
    begin(QUEST_ARCHER, "S.D");
    aim(QUEST_SHOOT, MEIRO_EAST);
    ASSERT_AT(the(QUEST_ARROW), 1, 0);
}
END_TEST

START_TEST(a_boulder_rolls_on_through_what_it_crushes)
{
    begin(QUEST_WARRIOR, "S&.n..");
    the(QUEST_GOBLIN)->health = quest_templates[QUEST_BOULDER].damage;
    go("e");
    ASSERT_AT(the(QUEST_BOULDER), 5, 0);
    ck_assert(!is_left(QUEST_GOBLIN) && game.world.tally.kills_by[CAUSE_ROCK] == 1);
}
END_TEST

START_TEST(a_boulder_shatters_on_what_it_fails_to_crush)
{
    begin(QUEST_WARRIOR, "S&.u.");
    toughen(QUEST_SHELL);
    go("e");
    ck_assert_int_eq(wound_of(QUEST_SHELL), quest_templates[QUEST_BOULDER].damage);
    ck_assert(!is_left(QUEST_BOULDER) && terrain_at(2, 0)->smoke > 0);
}
END_TEST

START_TEST(a_boulder_breaks_a_crack_and_falls_on_what_is_beneath)
{
    begin(QUEST_WARRIOR, "S&=.\n##.#\n##u#");
    toughen(QUEST_SHELL);
    go("e");
    ck_assert_int_eq(wound_of(QUEST_SHELL),
                     2 * QUEST_FALL_DAMAGE + quest_templates[QUEST_BOULDER].weight);
}
END_TEST

START_TEST(a_boulder_with_no_room_can_be_smashed)
{
    begin(QUEST_ARCHER, "S&G");
    for (int blows = the(QUEST_BOULDER)->health; blows > 0 && is_left(QUEST_BOULDER); blows--)
        go("e");
    go("ee");
    ck_assert_int_eq(game.status, QUEST_WON);
}
END_TEST

START_TEST(a_tip_throws_what_is_loose_and_the_hero_holds_on)
{
    begin(QUEST_WARRIOR, "HSn...");
    toughen(QUEST_GOBLIN);
    ck_assert(aim(QUEST_TIP, MEIRO_EAST));
    ASSERT_AT(self(), 1, 0);
    ASSERT_AT(the(QUEST_GOBLIN), 5, 0);
    ASSERT_AT(the(QUEST_POTION), 5, 0);
    ck_assert_int_eq(wound_of(QUEST_GOBLIN), (intmax_t)3 * QUEST_FALL_DAMAGE);
    ck_assert_int_eq(the(QUEST_GOBLIN)->intent.action, INTENT_DAZED);
    ck_assert(!act(QUEST_TIP));
    ASSERT_REFUSED(REFUSED_NO_TIP);
}
END_TEST

START_TEST(a_tip_upwards_hurts_on_the_roof_and_again_on_the_floor)
{
    begin(QUEST_WARRIOR, "...\n...\nS.u");
    toughen(QUEST_SHELL);
    aim(QUEST_TIP, MEIRO_UP);
    ASSERT_AT(the(QUEST_SHELL), 2, 0);
    ck_assert_int_eq(wound_of(QUEST_SHELL), (intmax_t)4 * QUEST_FALL_DAMAGE);
}
END_TEST

START_TEST(a_tip_can_bring_a_boulder_down_on_the_hero)
{
    begin(QUEST_WARRIOR, "S.&");
    aim(QUEST_TIP, MEIRO_WEST);
    ck_assert_int_eq(wound(), 2 * QUEST_FALL_DAMAGE + quest_templates[QUEST_BOULDER].weight);
}
END_TEST

START_TEST(a_tip_spares_what_flies_is_fixed_or_is_out_of_sight)
{
    begin(QUEST_WARRIOR, "ST.b..#u..");
    toughen(QUEST_BAT);
    aim(QUEST_TIP, MEIRO_EAST);
    ck_assert(!quests_event(QUEST_FELL) && wound_of(QUEST_BAT) == 0);
    ASSERT_AT(the(QUEST_BIG_TREE), 1, 0);
    ASSERT_AT(the(QUEST_SHELL), 7, 0);
}
END_TEST

START_TEST(a_falling_item_hurts_nothing)
{
    begin(QUEST_WARRIOR, "SK..C");
    toughen(QUEST_CAVE);
    aim(QUEST_TIP, MEIRO_EAST);
    ASSERT_AT(the(QUEST_KEY), 3, 0);
    ck_assert_int_eq(wound_of(QUEST_CAVE), 0);
}
END_TEST

START_TEST(the_forecast_of_a_tip_in_plain_sight_is_its_outcome)
{
    static quest_forecast forecast;
    static quest_events foreseen;
    begin(QUEST_WARRIOR, "..;.. .....\n..n.. .l...\nS&.u. ~.r.i");
    own()->relics[RELIC_HOURGLASS] = true;
    self()->at.orientation = pose_face(self()->at.orientation, (meiro_dir)_i, true);
    forecast_action(&forecast, quests_view(&game), (quest_command){.verb = QUEST_TIP}, &foreseen);
    act(QUEST_TIP);
    ck_assert_int_gt(foreseen.count, 1);
    ck_assert_int_le(foreseen.count, quests_events.count);
    quests_events.count = foreseen.count; /* sightings may follow */
    ck_assert_msg(quests_events_equal(&foreseen, &quests_events), "%s", quests_events_text());
    ck_assert_int_eq(forecast.world.things[0].health, self()->health);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "quest motion", a_climb_takes_two_turns_and_the_hero_holds_on,
        a_drop_takes_one_turn_and_hurts_by_its_length, a_fall_can_kill_and_is_named_as_the_cause,
        water_breaks_a_fall_and_the_hero_floats, a_fall_goes_through_a_cracked_floor,
        a_creature_takes_the_blow_of_a_drop, a_drop_that_kills_ends_in_the_victims_cell,
        a_shove_needs_a_target_and_then_a_rest, what_is_shoved_falls_down_the_first_hole,
        a_shove_into_another_creature_hurts_both, a_shove_moves_what_floats_over_deep_water,
        an_arrow_knocks_a_climber_loose_and_must_be_fetched, an_arrow_falls_short_of_a_door,
        a_boulder_rolls_on_through_what_it_crushes, a_boulder_shatters_on_what_it_fails_to_crush,
        a_boulder_breaks_a_crack_and_falls_on_what_is_beneath,
        a_boulder_with_no_room_can_be_smashed, a_tip_throws_what_is_loose_and_the_hero_holds_on,
        a_tip_upwards_hurts_on_the_roof_and_again_on_the_floor,
        a_tip_can_bring_a_boulder_down_on_the_hero,
        a_tip_spares_what_flies_is_fixed_or_is_out_of_sight, a_falling_item_hurts_nothing);
    suite_add_loop(suite, a_tree_or_water_makes_the_climb_quick, 2);
    suite_add_loop(suite, a_shove_moves_the_light_farther_than_the_heavy, 2);
    suite_add_loop(suite, an_arrow_hits_harder_from_afar_and_from_above, 3);
    suite_add_loop(suite, the_forecast_of_a_tip_in_plain_sight_is_its_outcome, MEIRO_DIRS);
    return suite;
}
