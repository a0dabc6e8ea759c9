#include "game/quest/explore.h"

/* What auto-explore looks for. */
typedef enum errand { FETCH, SEARCH, LEAVE, FIGHT, COMB } errand;

typedef struct explorer {
    const quest_view *view;
    errand task;
    bool past_obstacles;
} explorer;

static bool menaces(const quest_world *world, const quest_thing *enemy, meiro_cell cell)
{
    const bool beneath = quest_templates[enemy->kind].behaviour == QUEST_AMBUSHER &&
                         world_is_beneath(world->maze, cell, enemy->at.cell);
    /* What has gills may have swum this far since it was seen. */
    enum { SWIM_CELLS = 2 };
    if (quest_kind_is(enemy->kind, QUEST_GILLS) && world->terrain[cell].water)
        return pose_distance(world->maze, enemy->at.cell, cell) <= SWIM_CELLS;
    return (beneath || pose_distance(world->maze, enemy->at.cell, cell) == 1) &&
           line_of_sight(world->maze, enemy->at.cell, cell);
}

quest_obstacle quest_view_obstacle(const quest_view *view, meiro_cell cell,
                                   const quest_thing **cause)
{
    const quest_world *world = &view->world;
    const quest_thing *inside = NULL, *near = NULL;
    for (int i = world->hero_count; i < world->thing_count; i++) {
        const quest_thing *thing = &world->things[i];
        const bool loose = quest_templates[thing->kind].behaviour == QUEST_HANGING &&
                           !quest_view_hero(view)->relics[RELIC_SLIPPERS];
        if (thing->at.cell == cell && (quest_kind_is(thing->kind, QUEST_SOLID) || loose))
            inside = thing;
        else if (quest_kind_is(thing->kind, QUEST_ENEMY) && menaces(world, thing, cell))
            near = thing;
    }
    if (cause)
        *cause = inside ? inside : near;
    if (inside)
        return OBSTACLE_THING;
    if (attack_threat_at(&view->threats, cell))
        return OBSTACLE_THREAT;
    if (world->terrain[cell].fire)
        return OBSTACLE_FIRE;
    /* Smoke that the hero has chosen to cross once is crossed again, while there is breath. */
    const bool familiar = world->terrain[cell].smoke &&
                          known_map_has(view->known, cell, KNOWN_WALKED) &&
                          quest_view_self(view)->breathless < QUEST_BREATH / 2;
    if (!world_has_air(world, quest_view_self(view)->kind, cell) && !familiar &&
        !quest_view_hero(view)->relics[RELIC_REED])
        return OBSTACLE_NO_AIR;
    return near ? OBSTACLE_ENEMY_NEAR : OBSTACLE_NONE;
}

bool quest_view_in_danger(const quest_view *view)
{
    return view->hunted || attack_threat_at(&view->threats, quest_view_self(view)->at.cell);
}

static bool is_sought(const explorer *who, const quest_thing *thing)
{
    const quest_view *view = who->view;
    if (who->task == LEAVE)
        return thing->kind == QUEST_GOAL;
    if (who->task == FIGHT)
        return quest_kind_is(thing->kind, QUEST_SEALS) || thing->load == QUEST_KEY;
    if (who->task != FETCH)
        return false;
    if (thing->kind == QUEST_DOOR)
        return quest_view_hero(view)->pack[QUEST_KEY] > 0;
    if (thing->kind == QUEST_SHRINE)
        return !thing->relic_taken && !known_map_has(view->known, thing->at.cell, KNOWN_WALKED);
    return world_hero_wants(&view->world, view->hero, thing->kind) &&
           (!who->past_obstacles || thing->kind == QUEST_KEY);
}

/* A captive whose door is gone, or who was carried back, is freed by coming near. */
static bool holds_captive(const quest_world *world, meiro_cell cell)
{
    for (int i = 0; i < world->friend_count; i++)
        if (world->friends[i].fate == QUEST_CAPTIVE && world->friends[i].cell == cell)
            return true;
    return false;
}

static flood_verdict judge(const void *context, meiro_cell cell)
{
    const explorer *who = context;
    const quest_view *view = who->view;
    const quest_world *world = &view->world;
    bool sought = who->task == FETCH ? holds_captive(world, cell)
                  : who->task == SEARCH
                      ? known_map_unexplored(view->known, cell) != 0
                      : who->task == COMB && !known_map_has(view->known, cell, KNOWN_WALKED);
    for (int i = world->hero_count; i < world->thing_count; i++) {
        const quest_thing *thing = &world->things[i];
        if (thing->at.cell != cell)
            continue;
        /* A door or a goal is an end, and never on the way to another. */
        if (quest_kind_is(thing->kind, QUEST_SOLID) && thing->health == 0)
            return is_sought(who, thing) ? FLOOD_ARRIVE : FLOOD_AVOID;
        sought |= is_sought(who, thing);
    }
    if (!who->past_obstacles && quest_view_obstacle(view, cell, NULL) != OBSTACLE_NONE)
        return FLOOD_AVOID;
    return sought ? FLOOD_ARRIVE : FLOOD_PASS;
}

static bool seek(const quest_view *view, errand task, bool past_obstacles, travel_route *route)
{
    const explorer who = {view, task, past_obstacles};
    return travel_search(view->known, quest_view_self(view)->at.cell, judge, &who, route);
}

/* Ends the route before its first obstacle, other than a door or a goal. Returns that cell. */
static meiro_cell stop_short(const quest_view *view, list *steps)
{
    meiro_cell cell = quest_view_self(view)->at.cell;
    for (size_t left = steps->count; left > 0; left--) {
        const quest_thing *cause;
        cell = meiro_maze_step(view->world.maze, cell, (meiro_dir)steps->items[left - 1]);
        const quest_obstacle obstacle = quest_view_obstacle(view, cell, &cause);
        if (obstacle == OBSTACLE_NONE || (obstacle == OBSTACLE_THING &&
                                          (cause->kind == QUEST_DOOR || cause->kind == QUEST_GOAL)))
            continue;
        for (size_t i = left; i < steps->count; i++)
            steps->items[i - left] = steps->items[i];
        list_truncate(steps, steps->count - left);
        return cell;
    }
    return MEIRO_NO_CELL;
}

bool quest_explore_through(const quest_view *view, travel_route *route)
{
    const bool open = view->sealed_by == QUEST_NOTHING, captives = view->friends[QUEST_CAPTIVE] > 0;
    const bool escorting = open && view->friends[QUEST_FOLLOWING] > 0;
    const bool keyless = captives && quest_view_hero(view)->pack[QUEST_KEY] == 0;
    return seek(view, FETCH, false, route) || (escorting && seek(view, LEAVE, false, route)) ||
           seek(view, SEARCH, false, route) ||
           (captives && (seek(view, FETCH, true, route) || seek(view, SEARCH, true, route))) ||
           ((keyless || !open) && seek(view, FIGHT, true, route)) ||
           (open && (seek(view, LEAVE, false, route) || seek(view, LEAVE, true, route))) ||
           seek(view, SEARCH, true, route) || seek(view, COMB, true, route) ||
           seek(view, LEAVE, true, route);
}

bool quest_explore(const quest_view *view, travel_route *route, meiro_cell *blocked)
{
    *blocked = quest_explore_through(view, route) ? stop_short(view, &route->steps) : MEIRO_NO_CELL;
    return route->steps.count > 0;
}

static bool is_minor(const quest_event *event)
{
    switch (event->what) {
    case QUEST_TOOK:
        return event->object != QUEST_KEY;
    case QUEST_RESCUED:
    case QUEST_RECHARGED:
    case QUEST_FLOODED:
        return true;
    case QUEST_SIGHTED:
        /* Auto-explore fetches an item by itself, and stops before anything that is in its way. */
        return !quest_kind_is(event->object, QUEST_ENEMY | QUEST_UNIQUE) ||
               quest_kind_is(event->object, QUEST_ITEM);
    default:
        return false;
    }
}

/* A borer breaks a wall every few turns, all the way to the hero. */
static bool is_distant_digging(const quest_view *view, const quest_event *event)
{
    enum { NEAR = 2 };
    const bool digs = event->what == QUEST_DUG ||
                      ((event->what == QUEST_READIED || event->what == QUEST_ATTACKED) &&
                       event->action == INTENT_DIG);
    return digs && event->actor == QUEST_NOBODY &&
           pose_distance(view->world.maze, quest_view_self(view)->at.cell, event->from) > NEAR;
}

bool quest_stops_auto_move(const quest_view *view, const quest_events *events)
{
    for (int i = 0; i < events->count; i++)
        if (!is_minor(&events->list[i]) && !is_distant_digging(view, &events->list[i]))
            return true;
    /* A carrier is forgotten out of sight, so a route round it could swing to and fro. */
    for (int i = 0; i < view->world.thing_count; i++)
        if (view->world.things[i].intent.action == INTENT_RETREAT &&
            !view->world.things[i].out_of_sight)
            return true;
    return quest_view_in_danger(view);
}

bool quest_stops_held_key(const quest_view *view, const quest_events *events, bool was_hit)
{
    for (int i = 0; i < events->count; i++) {
        const quest_event *event = &events->list[i];
        if (event->what == QUEST_HEARD || event->what == QUEST_READIED ||
            event->what == QUEST_WOKE ||
            (event->what == QUEST_SIGHTED && quest_kind_is(event->object, QUEST_ENEMY)))
            return true;
    }
    return (!was_hit && quest_events_hit(events, view->hero)) ||
           quest_view_self(view)->breathless == 1;
}

const quest_event *quest_turns_to(const quest_events *events)
{
    const quest_event *best = NULL;
    for (int i = 0; i < events->count; i++) {
        const quest_event *event = &events->list[i];
        const bool seen = event->what == QUEST_SIGHTED;
        /* Only an enemy in sight is worth losing the horizon for, and not one that must be dodged.
         */
        if ((!seen && event->what != QUEST_HEARD) || is_minor(event) ||
            (meiro_dir_is_vertical(event->dir) &&
             !(seen && quest_kind_is(event->object, QUEST_ENEMY) &&
               !quest_action_is_attack(event->action))))
            continue;
        if (!best ||
            quest_templates[event->object].importance > quest_templates[best->object].importance)
            best = event;
    }
    return best;
}
