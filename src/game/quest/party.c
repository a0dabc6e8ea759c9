#include "game/quest/party.h"

#include "core/bounds.h"
#include "game/quest/clock.h"
#include "game/quest/hero.h"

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
