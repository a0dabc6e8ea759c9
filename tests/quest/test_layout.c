/* Every maze that a quest can make. QUEST_SEEDS sets how many of each sort are tried. */
#include "game/quest/elements.h"
#include "game/quest/layout.h"
#include "support/mazes.h"
#include "support/quest_drill.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 25, UNREACHED = UINT8_MAX };

/* For each cell, the least breath that it takes to be there. */
static uint8_t breath[QUEST_MAX_CELLS];

/* Goes everywhere that the hero can without choking, and no farther than a door or a goal. */
static void reach(meiro_cell cell, int used, bool has_key)
{
    const quest_world *world = &game.world;
    used = world_has_air(world, self()->kind, cell) ? 0 : used;
    if (used > QUEST_BREATH || used >= breath[cell])
        return;
    breath[cell] = (uint8_t)used;
    if (world_find(world, QUEST_GOAL, cell) != QUEST_NOBODY ||
        (!has_key && world_find(world, QUEST_DOOR, cell) != QUEST_NOBODY))
        return;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (meiro_maze_is_open(world->maze, cell, dir))
            reach(meiro_maze_step(world->maze, cell, dir),
                  used + 1 + (dir == MEIRO_UP && !world->terrain[cell].water), has_key);
}

static void survey(bool has_key)
{
    memset(breath, UNREACHED, sizeof breath);
    reach(self()->at.cell, 0, has_key);
}

static const char *flaw(void)
{
    const quest_world *world = &game.world;
    int counts[QUEST_KINDS] = {0};
    if (world->tally.wounds > 0)
        return "the hero is hurt before making a move";
    survey(false);
    for (int i = 1; i < world->thing_count; i++) {
        const quest_thing *thing = &world->things[i];
        counts[thing->kind]++;
        if (quest_kind_is(thing->kind, QUEST_UNIQUE) && breath[thing->at.cell] == UNREACHED)
            return quest_templates[thing->kind].name;
    }
    const bool last = quest_in_last_maze(&game);
    if (counts[QUEST_GOAL] != (last ? 1 : QUEST_EXITS) || counts[QUEST_OGRE] != last ||
        counts[QUEST_KEY] != 1 || counts[QUEST_DOOR] != 1 || world->friend_count == 0)
        return "a part is missing";
    if (world_count_friends(world, QUEST_CAPTIVE) < world->friend_count)
        return "friends are free from the start";
    if (breath[world->friends[0].cell] != UNREACHED)
        return "the friends can be reached with no key";
    for (int i = 1; i < world->thing_count; i++)
        if (quest_action_is_attack(world->things[i].intent.action))
            return "an attack is readied before the first move";
    survey(true);
    for (int i = 0; i < world->friend_count; i++)
        if (breath[world->friends[i].cell] == UNREACHED)
            return "the friends cannot be reached";
    const int prizes[QUEST_PRIZES] = {[PRIZE_NONE] = 1,
                                      [PRIZE_POTION] = counts[QUEST_POTION],
                                      [PRIZE_PICKS] = counts[QUEST_PICK] >= 2,
                                      [PRIZE_SHRINE] = counts[QUEST_SHRINE],
                                      [PRIZE_FRIENDS] = world->friend_count >
                                                        quest_templates[QUEST_FRIEND].per_mark};
    return prizes[game.place.prize] ? NULL : "the prize is missing";
}

/* Of the maze that `game` has just come to. It frees the game. */
static void check_arrival(void)
{
    const int depth = game.depth;
    const quest_sign sign = game.place;
    const char *found = flaw();
    /* Water and smoke may still have to settle. */
    for (int turns = 0; !found && turns < TOUGH && !game.world.calm; turns++)
        elements_act(&(quest_turn){&game.world, NULL, QUEST_NOBODY});
    found = found ? found : flaw();
    if (found || !quests_force_way_out(&game))
        ck_abort_msg("seed %d, depth %d, %s with %s: %s", (int)game.seed, depth,
                     quest_region_name(sign.region), quest_prize_name(sign.prize),
                     found ? found : "it cannot be won");
    quest_free(&game);
}

static void check_maze(uint64_t seed, int depth, quest_sign sign)
{
    quests_start(&game, quest_hero_at((int)(seed % 2)), seed, NULL);
    if (depth > 0)
        quests_skip_by(&game, depth, sign);
    check_arrival();
}

START_TEST(every_maze_of_a_region_can_be_won)
{
    const char *wanted = getenv("QUEST_SEEDS");
    const uint64_t seeds = wanted ? strtoul(wanted, NULL, 10) : SEEDS;
    const quest_region region = (quest_region)(REGION_GATE + _i);
    for (uint64_t seed = 0; seed < seeds; seed++)
        for (int depth = 0; depth < QUEST_MAZES; depth++)
            for (quest_prize prize = PRIZE_NONE; prize < QUEST_PRIZES; prize++)
                if ((depth == 0) == (region == REGION_GATE) &&
                    (depth == 0) == (prize == PRIZE_NONE) &&
                    (depth == QUEST_MAZES - 1) == (region == REGION_LAIR))
                    check_maze(seed * QUEST_PRIZES + prize, depth, (quest_sign){region, prize});
}
END_TEST

START_TEST(a_seed_gives_the_same_sound_mazes_and_each_region_once)
{
    bool offered[QUEST_REGIONS] = {false};
    for (int depth = 1; depth < QUEST_MAZES; depth++) {
        for (int exit = 0; exit < QUEST_EXITS; exit++) {
            meiro_error error;
            const quest_sign sign = quest_sign_at(7, depth - 1, exit);
            ck_assert(!offered[sign.region] || sign.region == REGION_LAIR);
            offered[sign.region] = true;
            meiro_maze *maze = layout_maze(7, depth, sign, &error);
            meiro_maze *again = layout_maze(7, depth, sign, &error);
            mazes_assert_sound(maze);
            ck_assert(mazes_equal(maze, again));
            meiro_maze_free(maze);
            meiro_maze_free(again);
        }
    }
}
END_TEST

START_TEST(a_higher_rank_begins_in_any_region_but_the_gate_and_can_be_won)
{
    bool begun[QUEST_REGIONS] = {false};
    for (uint64_t seed = 0; seed < (uint64_t)SEEDS * 6; seed++) {
        quests_start_in(
            &game, &(quest_setup){.seed = seed, .heroes = {QUEST_WARRIOR}, .rank = RANK_FIRST + 1},
            NULL);
        begun[game.place.region] = true;
        check_arrival();
    }
    for (quest_region region = REGION_GATE; region <= REGION_LAIR; region++)
        ck_assert(begun[region] == (region != REGION_GATE && region != REGION_LAIR));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("quest layout", a_seed_gives_the_same_sound_mazes_and_each_region_once,
                            a_higher_rank_begins_in_any_region_but_the_gate_and_can_be_won);
    suite_add_loop(suite, every_maze_of_a_region_can_be_won, QUEST_REGIONS - REGION_GATE);
    return suite;
}
