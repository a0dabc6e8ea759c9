#include "game/quest/offer.h"

#include "core/random.h"
#include "game/quest/hero.h"

const quest_thing *offer_shrine(const quest_world *world, int hero)
{
    const int index = world_find(world, QUEST_SHRINE, world->things[hero].at.cell);
    return index == QUEST_NOBODY ? NULL : &world->things[index];
}

static uint64_t seed_of(const quest *game, const quest_thing *place)
{
    return game->seed ^ ((uint64_t)game->depth << 16 | place->at.cell) << 32;
}

int offer_relics(const quest *game, int hero, quest_relic relics[QUEST_OFFERS])
{
    const quest_world *world = &game->world;
    const quest_thing *place = offer_shrine(world, hero);
    if (!place || (place->relic_taken >> hero & 1) || game->status != QUEST_PLAYING)
        return 0;
    quest_relic pool[QUEST_RELICS];
    uint32_t left = 0;
    /* Above the first rank nothing sleeps, and slippers would be of little use. */
    for (quest_relic relic = RELIC_GRAPPLE; relic < QUEST_RELICS; relic++)
        if (!world->heroes[hero].relics[relic] &&
            quest_relic_suits(relic, world->things[hero].kind) &&
            (relic != RELIC_SLIPPERS || world->rank == RANK_FIRST))
            pool[left++] = relic;
    meiro_random random = {seed_of(game, place)};
    int count = 0;
    for (; count < QUEST_OFFERS && left > 0; count++) {
        const uint32_t drawn = meiro_random_below(&random, left);
        relics[count] = pool[drawn];
        pool[drawn] = pool[--left];
    }
    return count;
}

void offer_enter(quest *game, int hero, quest_events *events)
{
    const quest_turn turn = {&game->world, events, hero};
    const quest_thing *place = offer_shrine(&game->world, hero);
    const int depth = game->authored ? QUEST_MAZES / 2 : game->depth;
    game->puzzles[hero] = place->puzzle_solved >> hero & 1
                              ? (shrine){0}
                              : shrine_make(seed_of(game, place), 1 + depth);
    turn_tell(&turn, turn_event(&turn, QUEST_AT_SHRINE, hero, QUEST_NOBODY));
}

static void bless(const quest_turn *turn, int hero)
{
    quest_event event = turn_event(turn, QUEST_BLESSED, hero, QUEST_NOBODY);
    event.amount = quest_templates[QUEST_SHRINE].healing;
    turn->world->things[hero].health = turn->world->heroes[hero].full_health += event.amount;
    turn_tell(turn, event);
}

static bool choose(quest *game, const quest_turn *turn, quest_command command, meiro_error *error)
{
    quest_relic relics[QUEST_OFFERS];
    const int count = offer_relics(game, command.hero, relics);
    if (command.choice < 0 || command.choice >= count)
        return meiro_fail(error, 0, "there is no such relic to choose");
    quest_event event = turn_event(turn, QUEST_CHOSE, command.hero, QUEST_NOBODY);
    event.relic = relics[command.choice];
    game->world.heroes[command.hero].relics[event.relic] = true;
    turn_tell(turn, event);
    return true;
}

bool offer_do(quest *game, quest_command command, quest_events *events, meiro_error *error)
{
    quest_world *world = &game->world;
    const quest_turn turn = {world, events, command.hero};
    const int index = world_find(world, QUEST_SHRINE, world->things[command.hero].at.cell);
    shrine *puzzle = &game->puzzles[command.hero];
    const uint8_t own_bit = (uint8_t)(1U << command.hero);
    if (index == QUEST_NOBODY ||
        (own_bit & (command.verb == QUEST_CHOOSE ? world->things[index].relic_taken
                                                 : world->things[index].puzzle_solved))) {
        hero_refuse(&turn, command.hero, REFUSED_NO_SHRINE, QUEST_SHRINE, MEIRO_NORTH);
        return true;
    }
    quest_thing *place = &world->things[index];
    if (command.verb == QUEST_CHOOSE) {
        if (!choose(game, &turn, command, error))
            return false;
        place->relic_taken |= own_bit;
    } else if (command.verb == QUEST_PUZZLE_UNDO) {
        shrine_undo(puzzle);
    } else if (command.verb == QUEST_PUZZLE_RETRY) {
        shrine_retry(puzzle);
    } else if (!shrine_play(puzzle, command.move)) {
        return meiro_fail(error, 0, "that is not a legal move in this puzzle");
    } else if (shrine_solved(puzzle)) {
        place->puzzle_solved |= own_bit;
        bless(&turn, command.hero);
    }
    return true;
}
