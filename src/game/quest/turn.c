#include "game/quest/turn.h"

quest_event turn_event_at(quest_happening what, meiro_cell cell, int amount)
{
    return (quest_event){.what = what,
                         .actor = QUEST_NOBODY,
                         .target = QUEST_NOBODY,
                         .from = cell,
                         .cell = cell,
                         .amount = amount};
}

quest_event turn_event(const quest_turn *turn, quest_happening what, int subject, int object)
{
    const quest_world *world = turn->world;
    quest_event event =
        turn_event_at(what, world->things[object == QUEST_NOBODY ? subject : object].at.cell, 0);
    if (subject != QUEST_NOBODY) {
        event.subject = world->things[subject].kind;
        event.actor = subject < world->hero_count ? subject : QUEST_NOBODY;
        event.from = world->things[subject].at.cell;
    }
    if (object != QUEST_NOBODY) {
        event.object = world->things[object].kind;
        event.target = object < world->hero_count ? object : QUEST_NOBODY;
    }
    if (turn->events && event.from != event.cell)
        event.dir = world_heading(world->maze, event.from, event.cell);
    return event;
}

/* Whether it is told to its subject alone. */
static bool is_private(quest_happening what)
{
    return what == QUEST_REFUSED || what == QUEST_SIGHTED || what == QUEST_HEARD ||
           what == QUEST_BLESSED || what == QUEST_RECHARGED;
}

void turn_tell(const quest_turn *turn, quest_event event)
{
    quest_events *events = turn->events;
    if (!events)
        return;
    for (int hero = 0; hero < turn->world->hero_count; hero++)
        if (hero == turn->acting_hero || hero == event.actor || hero == event.target ||
            world_hero_sees(turn->world, hero, event.from) ||
            world_hero_sees(turn->world, hero, event.cell) ||
            ((event.what == QUEST_READIED || event.what == QUEST_ATTACKED) &&
             world_attack_shows(turn->world, hero, event.from)))
            event.witnesses |= 1U << hero;
    if (is_private(event.what))
        event.witnesses = 1U << event.actor;
    if (!event.witnesses)
        return;
    events->count += events->count < QUEST_MAX_EVENTS;
    events->list[events->count - 1] = event;
}

void turn_tell_all(const quest_turn *turn, quest_event event)
{
    event.witnesses = (1U << turn->world->hero_count) - 1;
    turn_tell(turn, event);
}
