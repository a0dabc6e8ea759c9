/* What each creature does, and the answer to it. */
#include "support/quest_drill.h"

static const quest_threat *threat_to_hero(void)
{
    return attack_threat_at(&quests_view(&game)->threats, self()->at.cell);
}

static const struct {
    const char *world;
    quest_kind kind;
    quest_action action;
} attacks[] = {
    {"S..N", QUEST_GOBLIN, INTENT_STRIKE},      {"S..u", QUEST_SHELL, INTENT_STRIKE},
    {"S..b", QUEST_BAT, INTENT_STRIKE},         {"S\ne", QUEST_EEL, INTENT_STRIKE},
    {"S..r", QUEST_RAM, INTENT_CHARGE},         {"S..s", QUEST_SLINGER, INTENT_THROW},
    {"s\n.\nS", QUEST_SLINGER, INTENT_THROW},   {"l\n.\nS", QUEST_LURKER, INTENT_DROP},
    {"S#w", QUEST_BORER, INTENT_DIG},           {"S..i", QUEST_EMBER, INTENT_BURST},
    {"SB", QUEST_OGRE, INTENT_STOMP},           {"S..B", QUEST_OGRE, INTENT_BREATHE},
    {";\n.\nS", QUEST_LOOSE_ROCK, INTENT_DROP},
};

START_TEST(an_attack_does_the_damage_that_was_shown_in_the_turn_that_was_shown)
{
    begin(QUEST_WARRIOR, attacks[_i].world);
    wake(attacks[_i].kind);
    for (int turns = 0; turns < TOUGH && !threat_to_hero(); turns++)
        go(".");
    ck_assert_ptr_nonnull(threat_to_hero());
    const quest_threat shown = *threat_to_hero();
    ck_assert(shown.attacker == attacks[_i].kind && shown.action == attacks[_i].action);
    pass(shown.turns - 1);
    ck_assert_int_eq(wound(), 0);
    pass(1);
    ck_assert(told(QUEST_HIT).target == 0 && told(QUEST_HIT).amount == shown.damage);
}
END_TEST

START_TEST(an_attack_that_is_readied_during_a_climb_waits_to_be_seen)
{
    begin(QUEST_WARRIOR, ".##\nS.N");
    go("u");
    ck_assert_int_eq(wound(), 0);
}
END_TEST

START_TEST(a_strike_that_misses_carries_the_goblin_after_it)
{
    begin(QUEST_WARRIOR, ".SN");
    go("w");
    ck_assert_int_eq(wound(), 0);
    ASSERT_AT(the(QUEST_GOBLIN), 1, 0);
}
END_TEST

START_TEST(a_miss_that_will_end_in_a_fall_shows_where)
{
    begin(QUEST_WARRIOR, _i ? "S.r\n.##\n.##" : "Su\n.#\n.#");
    wake(_i ? QUEST_RAM : QUEST_SHELL);
    const quest_threat *threat = attack_threat_at(&quests_view(&game)->threats, at(0, 0));
    ck_assert_ptr_nonnull(threat);
    const int damage = threat->damage;
    self()->at.cell = at(0, 0);
    ck_assert_int_eq(await(QUEST_HIT).amount, damage);
}
END_TEST

START_TEST(a_goblin_climbs_slowly_and_keeps_out_of_water)
{
    begin(QUEST_WARRIOR, "S\n.\nN");
    ck_assert_int_eq(await_intent(QUEST_GOBLIN, INTENT_APPROACH).turns,
                     quest_templates[QUEST_GOBLIN].pace + 1);
    begin(QUEST_WARRIOR, "S.~N");
    pass(10);
    ASSERT_AT(the(QUEST_GOBLIN), 3, 0);
}
END_TEST

START_TEST(a_sleeper_stirs_first_and_can_be_slipped_past)
{
    begin(QUEST_WARRIOR, "#n# S..");
    go("e");
    ck_assert_int_eq(the(QUEST_GOBLIN)->intent.action, INTENT_STIR);
    go(_i ? "." : "e");
    ck_assert_int_eq(the(QUEST_GOBLIN)->intent.action, _i ? INTENT_STRIKE : INTENT_SLEEP);
}
END_TEST

START_TEST(a_blow_to_a_sleeper_is_doubled_and_wakes_others)
{
    begin(QUEST_WARRIOR, "Sn#r");
    toughen(QUEST_GOBLIN);
    go("e");
    ck_assert_int_eq(wound_of(QUEST_GOBLIN), (intmax_t)2 * quest_templates[QUEST_WARRIOR].damage);
    ck_assert_int_ne(the(QUEST_RAM)->intent.action, INTENT_SLEEP);
}
END_TEST

START_TEST(a_lurker_that_is_dodged_lands_dazed_and_unhurt)
{
    begin(QUEST_WARRIOR, "l#\n.#\nS.");
    toughen(QUEST_LURKER);
    go("e");
    ASSERT_AT(the(QUEST_LURKER), 0, 0);
    ck_assert_int_eq(the(QUEST_LURKER)->intent.action, INTENT_DAZED);
    ck_assert(wound() == 0 && wound_of(QUEST_LURKER) == 0);
}
END_TEST

START_TEST(a_ram_that_is_dodged_falls_down_a_hole)
{
    begin(QUEST_WARRIOR, "..S.r ##.##\n#.### #####");
    toughen(QUEST_RAM);
    wake(QUEST_RAM);
    go("s");
    pass(quest_templates[QUEST_RAM].wind_up);
    ASSERT_AT(the(QUEST_RAM), 1, 0);
}
END_TEST

START_TEST(a_ram_that_is_dodged_bursts_through_a_wall)
{
    begin(QUEST_WARRIOR, "#S.r #.##");
    wake(QUEST_RAM);
    go("s");
    ck_assert_uint_eq(await(QUEST_DUG).cell, at(0, 0));
    ck_assert_int_eq(the(QUEST_RAM)->intent.action, INTENT_DAZED);
}
END_TEST

START_TEST(a_charge_ends_where_it_showed_even_if_the_hole_is_plugged)
{
    begin(QUEST_WARRIOR, "S..r\n##&#");
    wake(QUEST_RAM);
    ck_assert_ptr_null(threat_to_hero());
    await(QUEST_ATTACKED);
    ck_assert_int_eq(wound(), 0);
}
END_TEST

START_TEST(a_ram_cannot_climb)
{
    begin(QUEST_WARRIOR, "S.\n#r");
    wake(QUEST_RAM);
    pass(10);
    ASSERT_AT(the(QUEST_RAM), 1, 0);
}
END_TEST

START_TEST(a_shell_is_soft_only_from_above_or_while_dazed)
{
    begin(QUEST_WARRIOR, _i == 1 ? "S\nu" : "Su");
    toughen(QUEST_SHELL);
    wake(QUEST_SHELL);
    if (_i == 2)
        aim(QUEST_TIP, MEIRO_EAST);
    go(_i == 1 ? "d" : "e");
    ck_assert_int_eq(wound_of(QUEST_SHELL), _i ? quest_templates[QUEST_WARRIOR].damage : 1);
    ck_assert_int_eq(quests_event(QUEST_GLANCED) != NULL, _i == 0);
}
END_TEST

START_TEST(a_borer_sleeps_until_a_noise_and_then_lets_the_water_in)
{
    begin(QUEST_WARRIOR, "w\n_\nS");
    pass(5);
    ck_assert_int_eq(the(QUEST_BORER)->intent.action, INTENT_SLEEP);
    terrain_at(0, 1)->water = true;
    the(QUEST_BORER)->at.cell = at(0, 1);
    toughen(QUEST_BORER);
    terrain_at(0, 2)->water = true;
    wake(QUEST_BORER);
    await(QUEST_FLOODED);
    ck_assert(terrain_at(0, 0)->water);
}
END_TEST

START_TEST(a_slinger_hits_whoever_is_in_the_way)
{
    begin(QUEST_WARRIOR, "S.n.s");
    toughen(QUEST_GOBLIN);
    await(QUEST_HIT);
    ck_assert(wound() == 0 && wound_of(QUEST_GOBLIN) > 0);
}
END_TEST

START_TEST(a_slinger_backs_away_from_a_hero_beside_it)
{
    begin(QUEST_WARRIOR, "Ss.");
    ck_assert_int_eq(the(QUEST_SLINGER)->intent.action, INTENT_RETREAT);
}
END_TEST

START_TEST(an_ember_that_is_killed_bursts_over_its_neighbours)
{
    begin(QUEST_ARCHER, "S..in.");
    toughen(QUEST_GOBLIN);
    aim(QUEST_SHOOT, MEIRO_EAST);
    ck_assert_int_ge(wound_of(QUEST_GOBLIN), quest_templates[QUEST_EMBER].damage);
    ck_assert(!is_left(QUEST_EMBER) && terrain_at(2, 0)->fire && wound() == 0);
}
END_TEST

START_TEST(an_ember_in_water_goes_out)
{
    begin(QUEST_WARRIOR, "Si.\n##~");
    aim(QUEST_SHOOT, MEIRO_EAST);
    ck_assert(!is_left(QUEST_EMBER) && !quests_event(QUEST_ATTACKED));
    ck_assert_int_eq(game.world.tally.kills_by[CAUSE_WATER], 1);
}
END_TEST

START_TEST(an_eel_keeps_to_its_water_and_dies_when_that_drains)
{
    begin(QUEST_WARRIOR, "S.$e\n##.#\n##.#");
    pass(2 * QUEST_BREATH);
    ASSERT_AT(the(QUEST_EEL), 2, 2);
    the(QUEST_EEL)->at.cell = at(3, 2);
    the(QUEST_EEL)->intent = (quest_intent){INTENT_DAZED, .turns = TOUGH};
    meiro_maze_carve(game.world.maze, at(2, 2), MEIRO_DOWN);
    game.world.calm = terrain_at(2, 2)->cracked = false;
    ck_assert_int_eq(await(QUEST_KILLED).cause, CAUSE_WATER);
}
END_TEST

START_TEST(a_bat_takes_the_key_upwards_and_drops_it_when_it_dies)
{
    begin(QUEST_ARCHER, "#.\n#.\nSb");
    own()->pack[QUEST_KEY] = own()->pack[QUEST_POTION] = 1;
    ck_assert_int_eq(await(QUEST_STOLE).item, QUEST_KEY);
    pass(6);
    ASSERT_AT(the(QUEST_BAT), 1, 2);
    the(QUEST_BAT)->health = 1;
    go("e");
    aim(QUEST_SHOOT, MEIRO_UP);
    ck_assert(own()->pack[QUEST_KEY] == 1 && own()->pack[QUEST_POTION] == 1);
}
END_TEST

START_TEST(a_stolen_key_is_not_lost_in_a_world_that_is_full)
{
    begin(QUEST_WARRIOR, "Sb#.");
    while (world_add(&game.world, QUEST_SMALL_TREE, at(3, 0)) != QUEST_NOBODY)
        continue;
    the(QUEST_BAT)->load = QUEST_KEY;
    the(QUEST_BAT)->health = 1;
    go("e");
    ASSERT_AT(the(QUEST_KEY), 1, 0);
}
END_TEST

START_TEST(a_cave_lets_out_only_so_many_and_only_near_a_hero)
{
    begin(QUEST_WARRIOR, "S#..C");
    pass(3 * quest_templates[QUEST_CAVE].wind_up);
    ck_assert(!is_left(QUEST_GOBLIN));
    begin(QUEST_WARRIOR, "S...C");
    int spawned = 0;
    for (int i = 0; i < TOUGH; i++, self()->health = TOUGH)
        spawned += act(QUEST_WAIT) && quests_event(QUEST_SPAWNED);
    ck_assert_int_eq(spawned, quest_templates[QUEST_CAVE].per_mark);
}
END_TEST

START_TEST(a_cave_keeps_one_back_while_friends_are_captive)
{
    begin(QUEST_WARRIOR, "FDS...C");
    for (int i = 0; i < TOUGH; i++, self()->health = TOUGH)
        act(QUEST_WAIT);
    ck_assert_int_eq(the(QUEST_CAVE)->count, 1);
    own()->pack[QUEST_KEY] = 1;
    go("w.");
    ck_assert_int_eq(the(QUEST_CAVE)->count, 0);
}
END_TEST

START_TEST(the_ogre_seals_the_goal_while_it_lives)
{
    begin(QUEST_WARRIOR, "GSB");
    ck_assert(!step(MEIRO_WEST));
    ASSERT_REFUSED(REFUSED_SEALED);
    ck_assert_int_eq(quests_view(&game)->sealed_by, QUEST_OGRE);
    the(QUEST_OGRE)->health = 1;
    go("e");
    told(QUEST_UNSEALED);
    go("w");
    ck_assert_int_eq(game.status, QUEST_WON);
}
END_TEST

START_TEST(a_wounded_ogre_attacks_sooner)
{
    begin(QUEST_WARRIOR, "SB");
    const int turns = the(QUEST_OGRE)->intent.turns;
    the(QUEST_OGRE)->health = 1;
    await(QUEST_READIED);
    ck_assert_int_lt(the(QUEST_OGRE)->intent.turns, turns);
}
END_TEST

/* Puts the hero in the cell of a lair with no other creature. False if the ogre does not show. */
static bool face_the_ogre(uint64_t seed, meiro_cell cell)
{
    quest_world *world = &game.world;
    quest_free(&game);
    quests_start(&game, QUEST_WARRIOR, seed, NULL);
    quests_skip_to(&game, QUEST_MAZES - 1);
    for (int i = 1; i < world->thing_count; i++)
        if (world->things[i].kind != QUEST_OGRE &&
            quest_kind_is(world->things[i].kind, QUEST_ENEMY))
            world->things[i].kind = QUEST_NOTHING;
    if (cell >= world->maze->cells || world_find_trait(world, QUEST_SOLID, cell) != QUEST_NOBODY ||
        !world_in_sight(world, cell, the(QUEST_OGRE)->at.cell))
        return false;
    self()->at.cell = cell;
    return true;
}

START_TEST(no_cell_in_sight_of_the_ogre_is_safe)
{
    enum { RESPITE = 15 };
    int tried = 0;
    for (meiro_cell cell = 0; cell == 0 || cell < game.world.maze->cells; cell++) {
        if (!face_the_ogre((uint64_t)_i, cell))
            continue;
        tried++;
        for (int turns = 0; turns < RESPITE && wound() == 0; turns++)
            act(QUEST_WAIT);
        ck_assert_msg(wound() > 0, "cell %u is safe", cell);
    }
    ck_assert_int_gt(tried, 20);
}
END_TEST

START_TEST(the_ogre_reaches_a_hero_beneath_it_and_one_above)
{
    begin(QUEST_WARRIOR, _i ? "S\nB" : "B\nS");
    ck_assert_int_eq(await(QUEST_HIT).target, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("quest creatures", an_attack_that_is_readied_during_a_climb_waits_to_be_seen,
                 a_strike_that_misses_carries_the_goblin_after_it,
                 a_goblin_climbs_slowly_and_keeps_out_of_water,
                 a_blow_to_a_sleeper_is_doubled_and_wakes_others,
                 a_lurker_that_is_dodged_lands_dazed_and_unhurt,
                 a_ram_that_is_dodged_falls_down_a_hole, a_ram_that_is_dodged_bursts_through_a_wall,
                 a_ram_cannot_climb, a_charge_ends_where_it_showed_even_if_the_hole_is_plugged,
                 a_borer_sleeps_until_a_noise_and_then_lets_the_water_in,
                 a_slinger_hits_whoever_is_in_the_way, a_slinger_backs_away_from_a_hero_beside_it,
                 an_ember_that_is_killed_bursts_over_its_neighbours, an_ember_in_water_goes_out,
                 an_eel_keeps_to_its_water_and_dies_when_that_drains,
                 a_bat_takes_the_key_upwards_and_drops_it_when_it_dies,
                 a_stolen_key_is_not_lost_in_a_world_that_is_full,
                 a_cave_keeps_one_back_while_friends_are_captive,
                 a_cave_lets_out_only_so_many_and_only_near_a_hero,
                 the_ogre_seals_the_goal_while_it_lives, a_wounded_ogre_attacks_sooner);
    suite_add_loop(suite, an_attack_does_the_damage_that_was_shown_in_the_turn_that_was_shown,
                   COUNT_OF(attacks));
    suite_add_loop(suite, a_sleeper_stirs_first_and_can_be_slipped_past, 2);
    suite_add_loop(suite, a_shell_is_soft_only_from_above_or_while_dazed, 3);
    suite_add_loop(suite, no_cell_in_sight_of_the_ogre_is_safe, 3);
    suite_add_loop(suite, the_ogre_reaches_a_hero_beneath_it_and_one_above, 2);
    suite_add_loop(suite, a_miss_that_will_end_in_a_fall_shows_where, 2);
    return suite;
}
