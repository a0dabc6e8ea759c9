/* Questions that a view answers by itself. observe.c fills one in. */
#include "game/quest/view.h"

bool quest_view_sees(const quest_view *view, meiro_cell cell)
{
    return line_of_sight(view->maze, view->at.cell, cell);
}

quest_kind quest_view_kind_at(const quest_view *view, meiro_cell cell)
{
    quest_kind best = QUEST_NOTHING;
    for (int i = 0; i < view->friend_count; i++)
        if (view->friends[i].cell == cell && view->friends[i].on_map)
            best = QUEST_FRIEND;
    for (int i = 0; i < view->thing_count; i++) {
        const quest_seen_thing *thing = &view->things[i];
        if (thing->cell == cell && thing->on_map && quest_kind_outranks(thing->kind, best))
            best = thing->kind;
    }
    return best;
}

int quest_view_threat(const quest_view *view, meiro_cell cell)
{
    int soonest = 0;
    for (int i = 0; i < view->threat_count; i++) {
        const quest_threat *threat = &view->threats[i];
        if ((!soonest || threat->actions < soonest) &&
            quest_pattern_covers(view->maze, threat->pattern, threat->from, cell))
            soonest = threat->actions;
    }
    return soonest;
}

meiro_faces quest_view_noise(const quest_view *view)
{
    meiro_faces faces = 0;
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (view->heard[dir] != QUEST_NOTHING)
            faces |= meiro_face(dir);
    return faces;
}

bool quest_view_in_danger(const quest_view *view)
{
    for (int i = 0; i < view->thing_count; i++) {
        const quest_seen_thing *thing = &view->things[i];
        if (quest_kind_is(thing->kind, QUEST_ENEMY) && thing->on_map &&
            quest_view_sees(view, thing->cell))
            return true;
    }
    return quest_view_noise(view) != 0;
}

bool quest_view_avoids(const quest_view *view, meiro_cell cell)
{
    for (int i = 0; i < view->thing_count; i++) {
        const quest_seen_thing *thing = &view->things[i];
        if (thing->cell == cell && thing->on_map &&
            quest_kind_is(thing->kind, QUEST_EXIT | QUEST_BARRIER | QUEST_ENEMY))
            return true;
    }
    return quest_view_threat(view, cell) > 0;
}
