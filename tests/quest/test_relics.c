/* Each relic and each rank, against the same moves without it. */
#include "game/quest/harm.h"
#include "support/quest_drill.h"

static quest_relic relic;
static bool worn;

static void begin_with(quest_kind hero, const char *sketch)
{
    begin(hero, sketch);
    own()->relics[relic] = worn;
}

/* Each of these plays a scene, and returns whether the relic's effect was seen. */

static bool grapple(void)
{
    begin_with(QUEST_WARRIOR, ".\nS");
    go("u");
    return game.world.tally.turns == 1 && own()->winded == 0;
}

static bool feather(void)
{
    begin_with(QUEST_WARRIOR, "S\n.\n.");
    return act(QUEST_DROP) && wound() == 0;
}

static bool reed(void)
{
    begin_with(QUEST_WARRIOR, "S~%");
    go("e");
    pass(QUEST_BREATH);
    go("e");
    pass(QUEST_BREATH);
    return wound() == 0;
}

static bool horn(void)
{
    begin_with(QUEST_WARRIOR, "S#n");
    go(".");
    return quest_view_thing_at(quests_view(&game), at(2, 0)) != NULL;
}

static bool hourglass(void)
{
    begin_with(QUEST_WARRIOR, "S#");
    own()->pack[QUEST_PICK] = own()->pack[QUEST_POTION] = self()->health = 1;
    aim(QUEST_DIG, MEIRO_EAST);
    act(QUEST_DRINK);
    act(QUEST_TIP);
    return game.world.tally.turns == 0 && own()->pack[QUEST_PICK] + own()->tips == 0;
}

static bool anvil(void)
{
    begin_with(QUEST_WARRIOR, "S#\n.n");
    toughen(QUEST_GOBLIN);
    act(QUEST_DROP);
    return wound_of(QUEST_GOBLIN) > 0 && the(QUEST_GOBLIN)->intent.action == INTENT_DAZED;
}

static bool chalice(void)
{
    begin_with(QUEST_WARRIOR, "S&n.");
    self()->health = the(QUEST_GOBLIN)->health = 1;
    go("e");
    return self()->health > 1;
}

static bool cape(void)
{
    begin_with(QUEST_WARRIOR, ".SN");
    go("w");
    return the(QUEST_GOBLIN)->intent.action == INTENT_DAZED;
}

static bool slippers(void)
{
    begin_with(QUEST_WARRIOR, "S;n");
    go("e.");
    return the(QUEST_GOBLIN)->intent.action == INTENT_SLEEP &&
           the(QUEST_LOOSE_ROCK)->intent.action == INTENT_NONE;
}

static bool lantern(void)
{
    begin_with(QUEST_WARRIOR, "S%.H");
    harm_ignite(&game.world, at(0, 0), HARM_FIRE_TURNS);
    go(".");
    return wound() == 0 && quest_view_thing_at(quests_view(&game), at(3, 0));
}

static bool whistle(void)
{
    begin_with(QUEST_WARRIOR, "SF.u");
    toughen(QUEST_SHELL);
    wake(QUEST_SHELL);
    pass(4);
    return wound_of(QUEST_SHELL) > 0;
}

static bool spade(void)
{
    begin_with(QUEST_WARRIOR, "S#\n##");
    return !aim(QUEST_DIG, MEIRO_EAST) && aim(QUEST_DIG, MEIRO_DOWN);
}

static bool hammer(void)
{
    begin_with(QUEST_WARRIOR, "Sn#");
    aim(QUEST_SHOOT, MEIRO_EAST);
    return meiro_maze_is_open(game.world.maze, at(1, 0), MEIRO_EAST);
}

static bool gauntlet(void)
{
    begin_with(QUEST_WARRIOR, "SN.");
    toughen(QUEST_GOBLIN);
    go("e");
    return quests_event(QUEST_PUSHED) != NULL;
}

static bool bent_bow(void)
{
    begin_with(QUEST_ARCHER, "S. #. #n");
    aim(QUEST_SHOOT, MEIRO_EAST);
    return told(QUEST_SHOT).object == QUEST_GOBLIN;
}

static bool thread(void)
{
    begin_with(QUEST_ARCHER, "S.n");
    the(QUEST_GOBLIN)->health = 1;
    aim(QUEST_SHOOT, MEIRO_EAST);
    return own()->pack[QUEST_ARROW] == quest_templates[QUEST_ARCHER].arrows;
}

START_TEST(a_relic_changes_its_rule)
{
    static bool (*const scenes[QUEST_RELICS])(void) = {
        [RELIC_GRAPPLE] = grapple, [RELIC_FEATHER] = feather,     [RELIC_REED] = reed,
        [RELIC_HORN] = horn,       [RELIC_HOURGLASS] = hourglass, [RELIC_ANVIL] = anvil,
        [RELIC_CHALICE] = chalice, [RELIC_CAPE] = cape,           [RELIC_SLIPPERS] = slippers,
        [RELIC_LANTERN] = lantern, [RELIC_WHISTLE] = whistle,     [RELIC_SPADE] = spade,
        [RELIC_HAMMER] = hammer,   [RELIC_GAUNTLET] = gauntlet,   [RELIC_BENT_BOW] = bent_bow,
        [RELIC_THREAD] = thread};
    relic = (quest_relic)(_i / 2);
    worn = _i % 2;
    ck_assert_msg(scenes[relic], "the %s has no scene", quest_relics[relic].name);
    ck_assert_msg(scenes[relic]() == worn, "%s the %s: %s", worn ? "with" : "without",
                  quest_relics[relic].name, quests_events_text());
}
END_TEST

START_TEST(shrines_offer_each_relic_that_suits_the_hero_once)
{
    const quest_kind hero = quest_hero_at(_i);
    begin(hero, "SRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR");
    for (go("e"); quests_view(&game)->offer_count > 0; go("e")) {
        const quest_relic first = quests_view(&game)->offers[0];
        ck_assert(!own()->relics[first]);
        ck_assert(!act(QUEST_CHOOSE) && told(QUEST_CHOSE).relic == first);
        act(QUEST_CHOOSE);
        ASSERT_REFUSED(REFUSED_NO_SHRINE);
    }
    for (quest_relic one = RELIC_GRAPPLE; one < QUEST_RELICS; one++)
        ck_assert_int_eq(own()->relics[one], quest_relic_suits(one, hero));
}
END_TEST

START_TEST(a_rank_has_its_own_rule_and_those_below_it)
{
    const quest_rank rank = (quest_rank)_i;
    begin_at_rank(rank, QUEST_WARRIOR, "GSF#n#u#C");
    ck_assert_int_eq(the(QUEST_GOBLIN)->intent.action != INTENT_SLEEP, rank >= RANK_WAKEFUL);
    ck_assert_int_eq(the(QUEST_SHELL)->intent.action != INTENT_SLEEP, rank >= RANK_WAKEFUL);
    ck_assert_int_eq(the(QUEST_CAVE)->count > quest_templates[QUEST_CAVE].per_mark,
                     rank >= RANK_CROWDED);
    go("w");
    ck_assert_int_eq(own()->tips == 1, rank >= RANK_ONE_TIP);

    begin_at_rank(rank, QUEST_WARRIOR, "SN");
    ck_assert_int_eq(the(QUEST_GOBLIN)->intent.damage > quest_templates[QUEST_GOBLIN].damage,
                     rank >= RANK_FIERCE);

    quest_free(&game);
    quests_start_in(&game, &(quest_setup){1, {QUEST_WARRIOR}, rank}, NULL);
    self()->health = 1;
    quests_skip_to(&game, 1);
    ck_assert_int_eq(self()->health == 1, rank >= RANK_NO_REST);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("quest relics");
    suite_add_loop(suite, a_relic_changes_its_rule, 2 * QUEST_RELICS);
    suite_add_loop(suite, shrines_offer_each_relic_that_suits_the_hero_once, 2);
    suite_add_loop(suite, a_rank_has_its_own_rule_and_those_below_it, QUEST_RANKS);
    return suite;
}
