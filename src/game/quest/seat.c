#include "game/quest/seat.h"

#include "core/bounds.h"
#include "game/quest/rules.h"
#include "game/quest/turn.h"

#include <string.h>

/* A foe keeps the same share of its full health, which was `before` for each kind. */
static void rescale(const quest_world *world, const int before[], quest_thing things[], int count)
{
    for (int i = 0; i < count; i++) {
        quest_thing *thing = &things[i];
        if (!quest_kind_is(thing->kind, QUEST_ENEMY))
            continue;
        const int was = before[thing->kind], is = world_full_health(world, thing->kind);
        thing->health = meiro_clamp((thing->health * is + was / 2) / was, 1, is);
    }
}

/* A newcomer stands with the companion who is most in play. */
static pose meeting_place(const quest_world *world)
{
    int best = 0;
    for (int hero = 1; hero < world->hero_count; hero++)
        if (world->heroes[hero].presence < world->heroes[best].presence ||
            (world_hero_in_play(world, hero) && !world_hero_in_play(world, best)))
            best = hero;
    return world->things[best].at;
}

static void add_hero(quest_world *world, quest_kind kind)
{
    const pose at = meeting_place(world);
    quest_thing *self = &world->things[world->hero_count];
    memmove(self + 1, self, (size_t)(world->thing_count++ - world->hero_count) * sizeof *self);
    world_add_hero(world, kind);
    self->at = at;
    self->from = at.cell;
}

static void join(const quest_turn *turn, quest_command command)
{
    quest_world *world = turn->world;
    quest_hero *own = &world->heroes[command.hero];
    const bool is_new = command.hero == world->hero_count;
    if (is_new)
        add_hero(world, command.kind);
    world_name_hero(world, command.hero, command.name);
    if (!is_new && own->presence < HERO_AWAY)
        return;
    own->presence = HERO_IDLE;
    turn_tell_all(
        turn, turn_event(turn, is_new ? QUEST_JOINED : QUEST_RETURNED, command.hero, QUEST_NOBODY));
}

static void depart(const quest_turn *turn, quest_command command)
{
    quest_presence *presence = &turn->world->heroes[command.hero].presence;
    const quest_presence before = *presence;
    *presence = command.verb == QUEST_RETIRE || before == HERO_RETIRED ? HERO_RETIRED : HERO_AWAY;
    /* Nobody loses the quest by another's leaving. */
    if (rules_all_dead(turn->world))
        *presence = HERO_AWAY;
    if (before < HERO_AWAY)
        turn_tell_all(turn, turn_event(turn, QUEST_DEPARTED, command.hero, QUEST_NOBODY));
}

bool seat_do(quest *game, quest_command command, quest_events *events, meiro_error *error)
{
    quest_world *world = &game->world;
    const quest_turn turn = {world, events, QUEST_NOBODY};
    if (command.hero == world->hero_count) {
        if ((unsigned)command.kind >= QUEST_KINDS || !quest_kind_is(command.kind, QUEST_HERO))
            return meiro_fail(error, 0, "there is no such kind of hero");
        if (world->thing_count == QUEST_MAX_THINGS)
            return meiro_fail(error, 0, "this maze is too crowded for another hero");
    }
    int before[QUEST_KINDS];
    for (quest_kind kind = QUEST_NOTHING; kind < QUEST_KINDS; kind++)
        before[kind] = world_full_health(world, kind);
    rules_mark_shown(world);
    (command.verb == QUEST_JOIN ? join : depart)(&turn, command);
    rescale(world, before, world->things, world->thing_count);
    rescale(world, before, game->memory.things, game->memory.thing_count);
    return true;
}
