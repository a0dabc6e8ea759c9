/* What quest_do refuses, and what quest_observe and a player's events keep back. */
#include "support/quest_drill.h"

#include <stdlib.h>
#include <string.h>

static quest copy;

typedef enum situation { FRESH, AWAY, CLEARED, WON, LOST, IN_SHRINE } situation;

static const struct {
    situation when;
    quest_command command;
    const char *cause;
} bad[] = {
    {FRESH, {.hero = -1, .verb = QUEST_WAIT}, "no such hero"},
    {FRESH, {.hero = 2, .verb = QUEST_STEP, .dir = MEIRO_WEST}, "no such hero"},
    {FRESH, {.verb = QUEST_VERBS}, "no such command"},
    {FRESH, {.verb = QUEST_STEP, .dir = MEIRO_DOWN + 1}, "no such command"},
    {FRESH, {.verb = QUEST_FACE, .orientation = {MEIRO_UP, MEIRO_DOWN}}, "no such command"},
    {FRESH, {.verb = QUEST_FACE, .orientation = {MEIRO_DOWN + 1, MEIRO_UP}}, "no such command"},
    {FRESH, {.verb = QUEST_NEXT}, "no goal"},
    {AWAY, {.verb = QUEST_WAIT}, "away"},
    {CLEARED, {.verb = QUEST_WAIT}, "has been left"},
    {WON, {.verb = QUEST_NEXT}, "over"},
    {LOST, {.verb = QUEST_WAIT}, "over"},
    {IN_SHRINE, {.verb = QUEST_PUZZLE_MOVE, .move = {0, 255}}, "not a legal move"},
    {IN_SHRINE, {.verb = QUEST_CHOOSE, .choice = -1}, "no such relic"},
    {IN_SHRINE, {.verb = QUEST_CHOOSE, .choice = QUEST_OFFERS}, "no such relic"},
};

static void begin_with_two(const char *sketch)
{
    quests_start_in(&game, &(quest_setup){1, {QUEST_WARRIOR, QUEST_ARCHER}}, quests_sketch(sketch));
}

START_TEST(a_bad_command_changes_nothing)
{
    const situation when = bad[_i].when;
    meiro_error error;
    begin_with_two("SR.G");
    if (when == IN_SHRINE)
        go("e");
    else if (when == AWAY)
        own()->presence = HERO_AWAY;
    else if (when != FRESH)
        game.status = when == CLEARED ? QUEST_CLEARED : when == WON ? QUEST_WON : QUEST_LOST;
    memcpy(&copy, &game, sizeof copy);
    ck_assert(!quest_do(&game, bad[_i].command, &quests_events, &error));
    ck_assert_msg(strstr(error.cause, bad[_i].cause), "%s", error.cause);
    ck_assert_mem_eq(&game, &copy, sizeof game);
    ck_assert_int_eq(quests_events.count, 0);
}
END_TEST

START_TEST(a_quest_needs_a_hero_and_a_rank_that_exist)
{
    static const quest_setup setups[] = {{1, {QUEST_NOTHING}},
                                         {1, {QUEST_WARRIOR, QUEST_GOBLIN}},
                                         {1, {QUEST_KINDS}},
                                         {1, {QUEST_WARRIOR}, QUEST_RANKS}};
    ck_assert(
        !quest_start(&game, &setups[_i], quests_sketch("SG"), &quests_events, &(meiro_error){0}));
    quest_free(&game);
}
END_TEST

START_TEST(a_hero_is_not_told_of_a_fight_out_of_sight)
{
    static quest_events others;
    begin_with_two(".Sn#.");
    game.world.things[1].at.cell = at(_i ? 4 : 0, 0);
    the(QUEST_GOBLIN)->health = 1;
    go("e");
    quest_events_for(&quests_events, 1, &others);
    ck_assert_int_eq(others.count, _i ? 0 : 1);
}
END_TEST

static void copy_game(void)
{
    meiro_error error;
    copy = game;
    copy.world.maze = meiro_maze_copy(game.world.maze, &error);
    if (!copy.world.maze || !known_map_init(&copy.known, copy.world.maze, &error))
        ck_abort_msg("%s", error.cause);
    memcpy(copy.known.notes, game.known.notes, game.world.maze->cells);
}

/* Beyond what the hero could see, hear, dig to or fall to in one command. */
static bool is_remote(meiro_cell cell)
{
    const meiro_point way = pose_offset(game.world.maze, self()->at.cell, cell);
    return abs(way.x) > 1 && abs(way.y) > 1 && abs(way.x) + abs(way.y) > ROOM_SIGHT + 2 &&
           (abs(way.x) > ROOM_SIGHT + 1 || abs(way.y) > ROOM_SIGHT + 1);
}

/* Makes `copy` differ in cells that were never seen. If time is to pass, only in remote ones. */
static int change_the_unknown(bool time_passes)
{
    quest_world *world = &copy.world;
    int changed = 0;
    for (int i = 1; i < world->thing_count; i++) {
        quest_thing *thing = &world->things[i];
        /* Heroes know of a seal, of what they hear, and of an attack that is readied. */
        if (known_map_has(&game.known, thing->at.cell, KNOWN_SEEN) || thing->heard ||
            quest_kind_is(thing->kind, QUEST_UNIQUE) || thing->intent.action >= INTENT_ROAR ||
            (time_passes && !is_remote(thing->at.cell)))
            continue;
        if (time_passes && quest_kind_is(thing->kind, QUEST_ENEMY))
            thing->health += thing->intent.action == INTENT_SLEEP ? TOUGH : 0;
        else if (!time_passes || quest_kind_is(thing->kind, QUEST_ITEM))
            thing->kind = QUEST_NOTHING;
        changed++;
    }
    for (meiro_cell cell = 0; cell < world->maze->cells && !time_passes; cell++)
        if (!known_map_has(&game.known, cell, KNOWN_SEEN) && !world->terrain[cell].cracked)
            world->terrain[cell].water ^= true;
    world_compact(world);
    return changed;
}

static void assert_same_after(quest_command command)
{
    static quest_events events, own_events;
    static quest_view view;
    quests_do(&copy, command);
    quest_events_for(&quests_events, 0, &events);
    quest_observe(&copy, 0, &view);
    quests_do(&game, command);
    quest_events_for(&quests_events, 0, &own_events);
    /* A map makes the unknown known, and the end of a quest its kills. */
    if (!quests_event(QUEST_MAPPED) && game.status == QUEST_PLAYING &&
        !(quests_events_equal(&events, &own_events) &&
          quests_views_equal(&view, quests_view(&game))))
        ck_abort_msg("seed %d differs in turn %d: %s", (int)game.seed, game.world.tally.turns,
                     quests_events_text());
    quest_free(&copy);
}

START_TEST(views_and_events_never_change_with_the_unknown)
{
    meiro_random random = {(uint64_t)_i};
    int changed = 0;
    quests_start(&game, quest_hero_at(_i % 2), (uint64_t)_i, NULL);
    quests_skip_to(&game, 1 + _i % (QUEST_MAZES - 1));
    for (int i = 0; i < 200 && game.status == QUEST_PLAYING; i++) {
        self()->health = own()->full_health = TOUGH;
        copy_game();
        changed += change_the_unknown(false);
        assert_same_after(
            (quest_command){.verb = QUEST_FACE, .orientation = self()->at.orientation});
        const quest_command command = quests_random_command(&game, &random);
        copy_game();
        changed += change_the_unknown(true);
        if (command.verb == QUEST_CHOOSE)
            quest_free(&copy); /* a relic may show more */
        else
            assert_same_after(command);
    }
    ck_assert_int_gt(changed, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("quest interface");
    suite_add_loop(suite, a_bad_command_changes_nothing, COUNT_OF(bad));
    suite_add_loop(suite, a_quest_needs_a_hero_and_a_rank_that_exist, 4);
    suite_add_loop(suite, a_hero_is_not_told_of_a_fight_out_of_sight, 2);
    suite_add_loop(suite, views_and_events_never_change_with_the_unknown, 16);
    return suite;
}
