#include "game/quest/party.h"

#include "core/bounds.h"
#include "game/quest/clock.h"
#include "game/quest/hero.h"
#include "game/quest/rules.h"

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

bool party_seat(quest *game, quest_command command, quest_events *events, meiro_error *error)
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

/* The nearest cell with nothing solid in it but heroes, or MEIRO_NO_CELL. */
static meiro_cell free_cell_near(const quest_world *world, meiro_cell from)
{
    uint16_t steps[QUEST_MAX_CELLS];
    world_distances(world, &from, 1, QUEST_FIXED, QUEST_MAX_CELLS, steps);
    for (int i = world->hero_count; i < world->thing_count; i++)
        if (quest_kind_is(world->things[i].kind, QUEST_SOLID))
            steps[world->things[i].at.cell] = WORLD_BARRED;
    meiro_cell best = from;
    for (meiro_cell cell = 0; cell < world->maze->cells; cell++)
        best = steps[cell] < steps[best] ? cell : best;
    return steps[best] < WORLD_BARRED ? best : MEIRO_NO_CELL;
}

bool party_resume(const quest_turn *turn, int hero)
{
    quest_world *world = turn->world;
    quest_thing *self = &world->things[hero];
    const meiro_cell from = self->at.cell, to = free_cell_near(world, from);
    if (to == MEIRO_NO_CELL) {
        hero_refuse(turn, hero, REFUSED_NO_ROOM, QUEST_NOTHING, MEIRO_NORTH);
        return false;
    }
    world->heroes[hero].presence = HERO_ACTIVE;
    world->heroes[hero].missed = 0;
    if (to == from)
        return true;
    self->at.cell = to;
    quest_event event = turn_event(turn, QUEST_PUSHED, QUEST_NOBODY, hero);
    event.from = from;
    event.dir = world_heading(world->maze, from, to);
    turn_tell(turn, event);
    return false;
}

/* The hero is safe until their next action. The `helper` may be QUEST_NOBODY. */
static void get_up(const quest_turn *turn, int helper, int hero, int health)
{
    quest_world *world = turn->world;
    quest_hero *own = &world->heroes[hero];
    quest_event event = turn_event(turn, QUEST_REVIVED, helper, hero);
    event.amount = world->things[hero].health = health;
    world->things[hero].breathless = 0;
    own->killer = QUEST_NOTHING;
    own->presence = own->presence == HERO_ACTIVE ? HERO_IDLE : own->presence;
    turn_tell_all(turn, event);
}

void party_revive(const quest_turn *turn, int hero)
{
    quest_world *world = turn->world;
    quest_thing *self = &world->things[hero];
    for (int other = 0; other < world->hero_count && self->health > 0; other++) {
        if (world->things[other].health > 0 || world->things[other].at.cell != self->at.cell ||
            world->heroes[other].presence == HERO_RETIRED)
            continue;
        const int gift = meiro_min(self->health / 2, world->heroes[other].full_health);
        self->health -= gift;
        get_up(turn, hero, other, meiro_max(1, gift));
    }
}

void party_act_fallen(const quest_turn *turn, quest_command command)
{
    quest_world *world = turn->world;
    if (command.verb != QUEST_WAIT ||
        world_find_trait(world, QUEST_HERO, MEIRO_NO_CELL) != QUEST_NOBODY) {
        /* So a companion who has left the keyboard becomes idle, although no turn passes. */
        for (int other = 0; other < world->hero_count && command.verb == QUEST_WAIT; other++)
            clock_miss(world, other, 1);
        hero_refuse(turn, command.hero, REFUSED_FALLEN, QUEST_NOTHING, MEIRO_NORTH);
        return;
    }
    quest_thing *self = &world->things[command.hero];
    quest_hero *own = &world->heroes[command.hero];
    const meiro_cell start = meiro_maze_find(world->maze, MEIRO_START);
    if (start != MEIRO_NO_CELL)
        self->from = self->at.cell = start;
    own->full_health -= own->full_health / 2;
    get_up(turn, QUEST_NOBODY, command.hero, own->full_health);
}

int party_key_holder(const quest_world *world, int hero)
{
    for (int other = 0; other < world->hero_count && !world->heroes[hero].pack[QUEST_KEY]; other++)
        if (world->heroes[other].pack[QUEST_KEY] > 0)
            return other;
    return hero;
}
