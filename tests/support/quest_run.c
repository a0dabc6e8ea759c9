#include "support/quest_run.h"

#include "core/random.h"

#include <stdio.h>
#include <stdlib.h>

/* It goes from the memory too, so that the bot never learns of it. */
static void remove_hazard(quest *game, quest_hazard hazard)
{
    quest_world *world = &game->world;
    for (meiro_cell cell = 0; cell < world->maze->cells; cell++) {
        if (hazard == HAZARD_WATER)
            world->terrain[cell].water = game->memory.terrain[cell].water = false;
        if (hazard == HAZARD_SMOKE)
            world->terrain[cell].smoke = game->memory.terrain[cell].smoke = 0;
    }
    for (int i = 0; i < world->thing_count && hazard == HAZARD_LOOSE_ROCK; i++)
        if (world->things[i].kind == QUEST_LOOSE_ROCK)
            world->things[i] = (quest_thing){0};
    world_compact(world);
}

static bool is_over(const quest *game)
{
    return game->status == QUEST_WON || game->status == QUEST_LOST;
}

static void start(quest *game, const quest_setup *setup)
{
    static quest_events events;
    meiro_error error;
    if (!quest_start(game, setup, NULL, &events, &error)) {
        fprintf(stderr, "the quest did not start: %s\n", error.cause);
        abort();
    }
}

static quest_run finish(quest *game, quest_run run)
{
    run.status = game->status;
    run.cleared = game->depth + (game->status == QUEST_WON || game->status == QUEST_CLEARED);
    run.tally = game->world.tally;
    quest_free(game);
    return run;
}

quest_run quest_run_play(quest_variant variant, uint64_t seed)
{
    static quest game;
    static quest_events events;
    start(&game, &(quest_setup){seed, {variant.hero}});
    if (variant.gift)
        game.world.heroes[0].relics[*variant.gift] = true;
    quest_run run = {0};
    for (int i = 0; i < QUEST_BOT_PATIENCE && !is_over(&game); i++) {
        if (variant.removed != HAZARD_NONE)
            remove_hazard(&game, variant.removed);
        const quest_command command = quest_bot_move(&variant.bot, &game, &events);
        run.digest = run.digest * 1000003 + (uint64_t)command.verb * MEIRO_DIRS + command.dir;
    }
    return finish(&game, run);
}

quest_run quest_run_party(int heroes, uint64_t seed)
{
    static quest game;
    static quest_events events;
    quest_setup setup = {seed};
    quest_bot bots[QUEST_MAX_HEROES] = {0};
    for (int hero = 0; hero < heroes; hero++) {
        setup.heroes[hero] = hero % 2 ? QUEST_ARCHER : QUEST_WARRIOR;
        bots[hero].hero = hero;
    }
    start(&game, &setup);
    meiro_random random = {seed};
    for (int round = 0; round < QUEST_BOT_PATIENCE && !is_over(&game); round++) {
        const int first = (int)meiro_random_below(&random, (uint32_t)heroes);
        for (int i = 0; i < heroes; i++) {
            quest_bot *bot = &bots[(first + i) % heroes];
            while (!is_over(&game) && game.world.things[bot->hero].health > 0 &&
                   quest_bot_move(bot, &game, &events).verb >= QUEST_FACE)
                continue;
        }
    }
    return finish(&game, (quest_run){0});
}

int quest_run_kills(const quest_tally *tally)
{
    int kills = 0;
    for (quest_cause cause = CAUSE_BLOW; cause < QUEST_CAUSES; cause++)
        kills += tally->kills_by[cause];
    return kills;
}

int quest_run_gravity_kills(const quest_tally *tally)
{
    return tally->kills_by[CAUSE_FALL] + tally->kills_by[CAUSE_ROCK] + tally->kills_by[CAUSE_WATER];
}
