#include "game/quest/witness.h"

#include "game/quest/friends.h"
#include "game/quest/senses.h"

/* Where each hero stood before the command. It is shown what it could see from there, too. */
typedef struct viewpoints {
    const quest *game;
    meiro_cell origins[QUEST_MAX_HEROES];
} viewpoints;

static unsigned all_heroes(const quest *game)
{
    return (1U << game->hero_count) - 1;
}

static int hero_or_nobody(const quest *game, int thing)
{
    return thing < game->hero_count ? thing : QUEST_NOBODY;
}

static unsigned hero_bit(const quest *game, int thing)
{
    return hero_or_nobody(game, thing) == QUEST_NOBODY ? 0 : 1U << thing;
}

static unsigned seeing(const viewpoints *eyes, meiro_cell cell)
{
    const quest *game = eyes->game;
    unsigned heroes = 0;
    for (int i = 0; i < game->hero_count && known_map_has(&game->known, cell, KNOWN_SEEN); i++) {
        const meiro_cell now = game->things[i].at.cell, before = eyes->origins[i];
        if (line_of_sight(game->maze, now, cell) ||
            (before != now && line_of_sight(game->maze, before, cell)))
            heroes |= 1U << i;
    }
    return heroes;
}

static unsigned witnesses_of(const viewpoints *eyes, const quest_event *event)
{
    const unsigned parties =
        hero_bit(eyes->game, event->actor) | hero_bit(eyes->game, event->target);
    switch (event->what) {
    case QUEST_LEFT:
    case QUEST_FREED:
    case QUEST_ARRIVED:
    case QUEST_WOUND_UP:
    case QUEST_STRUCK:
    case QUEST_UNSEALED:
        return all_heroes(eyes->game);
    case QUEST_SHOT:
    case QUEST_HIT:
    case QUEST_KILLED:
    case QUEST_DUG:
    case QUEST_UNLOCKED:
    case QUEST_SPAWNED:
    case QUEST_SIGHTED:
        return parties | seeing(eyes, event->cell);
    default:
        return parties;
    }
}

/* A sighting tells where the thing is by now, which may be a step on from where it was seen. */
static void update_sighting(const quest *game, quest_event *sighting)
{
    const quest_thing *thing = &game->things[sighting->target];
    sighting->glimpsed = thing->kind != sighting->object || !quest_knows(game, sighting->target);
    sighting->amount = sighting->glimpsed ? 1 : thing->count;
    if (!sighting->glimpsed)
        sighting->cell = thing->at.cell;
}

/* Whether `other` tells all of the witnesses of `event` what that does, or more. */
static bool covers(const quest_event *other, const quest_event *event)
{
    if (event->witnesses & ~other->witnesses)
        return false;
    if (event->what == QUEST_CLOSED_IN)
        return other->what == QUEST_SIGHTED && other->target == event->actor;
    return other > event && other->object == event->object &&
           (other->what == QUEST_SIGHTED ||
            (other->what == QUEST_HEARD && other->dir == event->dir));
}

static void complete_list(const viewpoints *eyes, quest_events *events)
{
    quest_event *const end = events->list + events->count;
    for (quest_event *event = events->list; event < end; event++) {
        event->witnesses = witnesses_of(eyes, event);
        if (event->what == QUEST_SIGHTED)
            update_sighting(eyes->game, event);
    }
    for (quest_event *event = events->list; event < end; event++)
        if (event->what == QUEST_HEARD || event->what == QUEST_CLOSED_IN)
            for (const quest_event *other = events->list; other < end; other++)
                event->covered |= covers(other, event);
    for (quest_event *event = events->list; event < end; event++) {
        event->actor = hero_or_nobody(eyes->game, event->actor);
        event->target = hero_or_nobody(eyes->game, event->target);
    }
}

static void complete_moves(const viewpoints *eyes, quest_events *events)
{
    const quest *game = eyes->game;
    bool moved[QUEST_MAX_THINGS] = {false};
    for (int i = 0; i < events->move_count; i++) {
        quest_move *move = &events->moves[i];
        moved[move->hero] = true;
        move->witnesses = quest_knows(game, move->hero) ? all_heroes(game) : seeing(eyes, move->to);
        move->hero = hero_or_nobody(game, move->hero);
    }
    for (int i = 0; i < game->thing_count && events->took_time; i++) {
        const quest_thing *thing = &game->things[i];
        if (moved[i] || !quest_kind_is(thing->kind, QUEST_ENEMY) || quest_knows(game, i))
            continue;
        const unsigned witnesses = seeing(eyes, thing->at.cell);
        if (witnesses)
            events->moves[events->move_count++] =
                (quest_move){witnesses, QUEST_NOBODY, thing->kind, thing->at.cell, thing->at.cell};
    }
}

/* When the friends have had no turn, a hero's step may still take them out of its sight. */
static void add_standing_runs(const quest *game, quest_events *events)
{
    for (int i = 0; i < game->friend_count; i++) {
        if (game->friends[i].fate != QUEST_RUNNING)
            continue;
        const meiro_point position = quest_friend_position(game, i);
        quest_run *run = &events->runs[events->run_count++];
        *run = (quest_run){.number = i, .positions = {position}};
        for (int beat = 0; beat < QUEST_BEATS; beat++) {
            run->positions[beat + 1] = position;
            run->witnesses[beat] = all_heroes(game);
        }
    }
}

/* A beat is witnessed by those who see where it starts or ends. */
static void complete_run(const viewpoints *eyes, quest_run *run)
{
    meiro_cell cell = quest_cell_at(eyes->game->maze, run->positions[0]);
    unsigned at_start = seeing(eyes, cell);
    for (int beat = 0; beat < QUEST_BEATS && run->witnesses[beat]; beat++) {
        const meiro_cell next = quest_cell_at(eyes->game->maze, run->positions[beat + 1]);
        const unsigned at_end = next == cell ? at_start : seeing(eyes, next);
        run->witnesses[beat] = at_start | at_end;
        at_start = at_end;
        cell = next;
    }
}

void witness_events(const quest *game, quest_events *events)
{
    viewpoints eyes = {.game = game};
    for (int i = 0; i < game->hero_count; i++)
        eyes.origins[i] = quest_events_origin(events, i, game->things[i].at.cell);
    complete_list(&eyes, events);
    complete_moves(&eyes, events);
    if (events->took_time && events->run_count == 0)
        add_standing_runs(game, events);
    for (int i = 0; i < events->run_count; i++)
        complete_run(&eyes, &events->runs[i]);
}
