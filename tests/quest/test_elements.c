/* Water, smoke, fire and loose rock, on everyone and on each other. */
#include "game/quest/harm.h"
#include "support/quest_drill.h"

START_TEST(a_tank_pours_through_its_broken_floor_and_fills_from_the_bottom)
{
    begin(QUEST_WARRIOR, "~##\n$##\nS..\n##.");
    pass(3);
    ck_assert(terrain_at(0, 2)->water && terrain_at(0, 3)->water);
    go("u");
    told(QUEST_FLOODED);
    pass(3);
    ck_assert(terrain_at(2, 0)->water && !terrain_at(0, 2)->water && !terrain_at(0, 3)->water);
}
END_TEST

START_TEST(water_finds_its_level_through_a_bend)
{
    begin(QUEST_WARRIOR, "~#.#S\n~#.##\n~~~##");
    terrain_at(2, 0)->water = false;
    pass(3);
    ck_assert(terrain_at(2, 0)->water && !terrain_at(0, 2)->water);
}
END_TEST

START_TEST(a_crack_and_its_water_show_from_beneath)
{
    begin(QUEST_WARRIOR, "$_\nS.");
    const quest_view *view = quests_view(&game);
    ck_assert(view->world.terrain[at(0, 1)].cracked && view->world.terrain[at(0, 1)].water);
    ck_assert(!known_map_has(view->known, at(0, 1), KNOWN_SEEN));
}
END_TEST

START_TEST(smoke_rises_and_only_a_puff_clears)
{
    begin(QUEST_WARRIOR, ".#.#S\n.#.##\n%#%##");
    terrain_at(2, 0)->smoke = 5;
    pass(2);
    ck_assert(terrain_at(0, 2)->smoke && terrain_at(2, 2)->smoke && !terrain_at(0, 0)->smoke);
    pass(5);
    ck_assert(terrain_at(0, 2)->smoke && !terrain_at(2, 2)->smoke);
}
END_TEST

START_TEST(smoke_hides_what_is_beyond_it_from_both_sides)
{
    begin(QUEST_WARRIOR, "S.%.Hr");
    wake(QUEST_RAM);
    const quest_view *view = quests_view(&game);
    ck_assert(view->world.terrain[at(2, 0)].smoke && !quest_view_thing_at(view, at(4, 0)));
    ck_assert_int_ne(the(QUEST_RAM)->intent.action, INTENT_CHARGE);
}
END_TEST

static const struct {
    quest_terrain terrain;
    quest_cause cause;
    int grace, damage;
} hazards[] = {{{.water = true}, CAUSE_WATER, QUEST_BREATH, QUEST_CHOKE_DAMAGE},
               {{.smoke = QUEST_LASTING_SMOKE}, CAUSE_SMOKE, QUEST_BREATH, QUEST_CHOKE_DAMAGE},
               {{.fire = 9}, CAUSE_FIRE, 0, QUEST_FIRE_DAMAGE}};

START_TEST(a_hazard_hurts_a_hero_a_creature_and_a_cave_alike)
{
    static const quest_kind others[] = {QUEST_GOBLIN, QUEST_BAT, QUEST_OGRE, QUEST_CAVE};
    begin(QUEST_WARRIOR, "S#######N#b#B#C");
    for (int i = 0; i < game.world.thing_count; i++)
        game.world.terrain[game.world.things[i].at.cell] = hazards[_i].terrain;
    for (int i = 0; i < COUNT_OF(others); i++)
        toughen(others[i]);
    pass(hazards[_i].grace);
    ck_assert_int_eq(wound(), 0);
    pass(1);
    ck_assert(wound() == hazards[_i].damage && told(QUEST_HIT).cause == hazards[_i].cause);
    for (int i = 0; i < COUNT_OF(others); i++)
        ck_assert_int_eq(wound_of(others[i]), hazards[_i].damage);
}
END_TEST

START_TEST(a_hero_breathes_at_the_surface_where_a_goblin_sinks)
{
    begin(QUEST_WARRIOR, "S.n\n~~~\n~~~");
    go("d");
    pass(2 * QUEST_BREATH);
    ck_assert_int_eq(wound(), 0);
    aim(QUEST_TIP, MEIRO_DOWN);
    ASSERT_AT(the(QUEST_GOBLIN), 2, 0);
    ck_assert_int_eq(await(QUEST_KILLED).object, QUEST_GOBLIN);
}
END_TEST

START_TEST(fire_runs_along_trees_and_leaves_smoke)
{
    begin(QUEST_WARRIOR, "S#TYT.T");
    harm_ignite(&game.world, at(2, 0), HARM_FIRE_TURNS);
    pass(5);
    ASSERT_AT(the(QUEST_BIG_TREE), 6, 0);
    ck_assert(!is_left(QUEST_SMALL_TREE) && terrain_at(4, 0)->smoke);
    pass(20);
    ck_assert(!terrain_at(4, 0)->fire && !terrain_at(4, 0)->smoke);
}
END_TEST

START_TEST(water_puts_out_fire_and_washes_smoke_away)
{
    begin(QUEST_WARRIOR, "S~\n#.");
    *terrain_at(1, 0) = (quest_terrain){.fire = 9, .smoke = QUEST_LASTING_SMOKE};
    go(".");
    ck_assert(terrain_at(1, 0)->water && !terrain_at(1, 0)->fire && !terrain_at(1, 0)->smoke);
    ck_assert_int_gt(terrain_at(1, 1)->smoke, 0);
}
END_TEST

START_TEST(a_tip_pours_water_one_way_and_smoke_the_other)
{
    begin(QUEST_WARRIOR, _i ? "S..%" : "S~..");
    aim(QUEST_TIP, MEIRO_EAST);
    ck_assert(_i ? terrain_at(0, 0)->smoke > 0 : terrain_at(3, 0)->water);
}
END_TEST

START_TEST(water_that_is_tipped_over_a_fire_saves_who_is_in_it)
{
    begin(QUEST_WARRIOR, "S.~");
    harm_ignite(&game.world, at(0, 0), 9);
    aim(QUEST_TIP, MEIRO_WEST);
    ck_assert(wound() == 0 && told(QUEST_DOUSED).cell == at(0, 0));
}
END_TEST

START_TEST(loose_rock_falls_after_a_step_beneath_it_and_becomes_a_boulder)
{
    begin(QUEST_WARRIOR, "S;.");
    go("e");
    ck_assert_int_eq(told(QUEST_READIED).subject, QUEST_LOOSE_ROCK);
    go("e");
    await(QUEST_ATTACKED);
    ASSERT_AT(the(QUEST_BOULDER), 1, 0);
    ck_assert(wound() == 0 && !is_left(QUEST_LOOSE_ROCK));
}
END_TEST

START_TEST(a_noise_brings_loose_rock_down_on_a_creature)
{
    begin(QUEST_ARCHER, "##;\nS.u");
    toughen(QUEST_SHELL);
    aim(QUEST_SHOOT, MEIRO_EAST);
    the(QUEST_SHELL)->intent = (quest_intent){INTENT_DAZED, .turns = TOUGH};
    ck_assert(await(QUEST_HIT).cause == CAUSE_ROCK && told(QUEST_HIT).object == QUEST_SHELL);
}
END_TEST

START_TEST(rock_shows_that_it_will_fall_through_a_crack)
{
    begin(QUEST_WARRIOR, ";\n=\nS");
    wake(QUEST_LOOSE_ROCK);
    const quest_threat *threat = attack_threat_at(&quests_view(&game)->threats, at(0, 0));
    ck_assert_ptr_nonnull(threat);
    const int damage = threat->damage;
    ck_assert_int_eq(await(QUEST_HIT).amount, damage);
}
END_TEST

START_TEST(water_stops_a_boulder_and_takes_the_force_of_its_fall)
{
    begin(QUEST_WARRIOR, "S&~.n");
    go("e");
    ASSERT_AT(the(QUEST_BOULDER), 2, 0);
    begin(QUEST_WARRIOR, "S&.\n##.\n##~\n##e");
    toughen(QUEST_EEL);
    go("e");
    ck_assert_int_eq(wound_of(QUEST_EEL), 0);
}
END_TEST

START_TEST(a_burst_breaks_a_tank_overhead)
{
    begin(QUEST_ARCHER, "###$\nS..i");
    aim(QUEST_SHOOT, MEIRO_EAST);
    ck_assert(terrain_at(3, 0)->water && !terrain_at(3, 0)->fire);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF(
        "quest elements", a_tank_pours_through_its_broken_floor_and_fills_from_the_bottom,
        water_finds_its_level_through_a_bend, a_crack_and_its_water_show_from_beneath,
        smoke_rises_and_only_a_puff_clears, smoke_hides_what_is_beyond_it_from_both_sides,
        a_hero_breathes_at_the_surface_where_a_goblin_sinks, fire_runs_along_trees_and_leaves_smoke,
        water_puts_out_fire_and_washes_smoke_away,
        water_that_is_tipped_over_a_fire_saves_who_is_in_it,
        loose_rock_falls_after_a_step_beneath_it_and_becomes_a_boulder,
        a_noise_brings_loose_rock_down_on_a_creature, rock_shows_that_it_will_fall_through_a_crack,
        water_stops_a_boulder_and_takes_the_force_of_its_fall, a_burst_breaks_a_tank_overhead);
    suite_add_loop(suite, a_hazard_hurts_a_hero_a_creature_and_a_cave_alike, COUNT_OF(hazards));
    suite_add_loop(suite, a_tip_pours_water_one_way_and_smoke_the_other, 2);
    return suite;
}
