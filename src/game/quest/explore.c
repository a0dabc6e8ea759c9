#include "game/quest/explore.h"

typedef enum purpose { FETCH, ESCORT, SEARCH, LEAVE } purpose;

typedef struct explorer {
    const quest_view *view;
    purpose task;
} explorer;

static bool is_urgent(const quest_view *view, const quest_seen_thing *thing)
{
    if (thing->kind == QUEST_DOOR)
        return view->pack[QUEST_KEY] > 0;
    return thing->kind == QUEST_KEY ||
           (quest_kind_wants(view->kind, thing->kind) && quest_view_sees(view, thing->cell));
}

static bool is_sought(const explorer *who, const quest_seen_thing *thing)
{
    if (who->task == FETCH)
        return is_urgent(who->view, thing);
    return who->task == SEARCH ? quest_kind_wants(who->view->kind, thing->kind)
                               : quest_kind_is(thing->kind, QUEST_EXIT);
}

static bool is_next_on_friends_way(const quest_view *view, meiro_cell cell)
{
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (view->friends_way & meiro_face(dir) &&
            meiro_maze_step(view->maze, view->at.cell, dir) == cell)
            return true;
    return false;
}

static flood_verdict judge(const void *context, meiro_cell cell)
{
    const explorer *who = context;
    const quest_view *view = who->view;
    const bool avoided = quest_view_avoids(view, cell);
    for (int i = 0; i < view->thing_count; i++) {
        const quest_seen_thing *thing = &view->things[i];
        /* Doors and goals are avoided only on the way to something else. */
        if (thing->cell == cell && is_sought(who, thing) &&
            !(avoided && quest_kind_is(thing->kind, QUEST_ITEM)))
            return FLOOD_ARRIVE;
    }
    if (avoided)
        return FLOOD_AVOID;
    if (who->task == ESCORT)
        return is_next_on_friends_way(view, cell) ? FLOOD_ARRIVE : FLOOD_AVOID;
    return who->task == SEARCH && known_map_unexplored(view->known, cell) ? FLOOD_ARRIVE
                                                                          : FLOOD_PASS;
}

static bool seek(const quest_view *view, purpose task, travel_route *route)
{
    return travel_search(view->known, view->at.cell, judge, &(explorer){view, task}, route);
}

bool quest_explore(const quest_view *view, travel_route *route)
{
    /* With nobody left to free, more searching would mostly give the caves time. */
    const bool done = view->still_captive == 0;
    return seek(view, FETCH, route) ||
           (done && view->now_running > 0 && seek(view, ESCORT, route)) ||
           (done && view->sealed_by == QUEST_NOTHING && seek(view, LEAVE, route)) ||
           seek(view, SEARCH, route) || seek(view, LEAVE, route);
}

bool quest_event_is_news(const quest_event *event)
{
    return event->what != QUEST_ARRIVED && event->what != QUEST_TOOK;
}

bool quest_stops_auto_move(const quest_view *view, const quest_events *events)
{
    for (int i = 0; i < events->count; i++)
        if (quest_event_is_news(&events->list[i]))
            return true;
    return quest_view_in_danger(view);
}

static bool is_enemy_sighted(const quest_event *event)
{
    return event->what == QUEST_SIGHTED && quest_kind_is(event->object, QUEST_ENEMY);
}

bool quest_stops_held_key(const quest_view *view, const quest_events *events, bool was_hit)
{
    for (int i = 0; i < events->count; i++) {
        const quest_event *event = &events->list[i];
        if (is_enemy_sighted(event) || event->what == QUEST_HEARD || event->what == QUEST_WOUND_UP)
            return true;
    }
    return !was_hit && quest_events_hit(events, view->hero);
}

/* Enemies in sight matter most, then sounds and spawners alike, and then all else. */
typedef enum urgency { ENEMY_IN_SIGHT, ENEMY_TO_COME, NO_ENEMY } urgency;

static urgency urgency_of(const quest_event *news)
{
    if (is_enemy_sighted(news))
        return ENEMY_IN_SIGHT;
    const bool spawns = quest_templates[news->object].behaviour == QUEST_SPAWNS;
    return news->what == QUEST_HEARD || spawns ? ENEMY_TO_COME : NO_ENEMY;
}

static bool matters_more(const quest_event *news, const quest_event *other)
{
    if (urgency_of(news) != urgency_of(other))
        return urgency_of(news) < urgency_of(other);
    return urgency_of(news) != ENEMY_TO_COME && quest_kind_outranks(news->object, other->object);
}

const quest_event *quest_turns_to(const quest_events *events)
{
    const quest_event *best = NULL;
    for (int i = 0; i < events->count; i++) {
        const quest_event *event = &events->list[i];
        const bool news = event->what == QUEST_SIGHTED || event->what == QUEST_HEARD;
        /* Only an enemy in sight is worth losing the horizon for. */
        if (news && (!best || matters_more(event, best)) &&
            (is_enemy_sighted(event) || !meiro_dir_is_vertical(event->dir)))
            best = event;
    }
    return best;
}
