#include "view/quest/sprite_set.h"

#include "view/quest/art.h"

void sprite_set_add(sprite_set *set, sprite thing)
{
    if (set->sprite_count < SPRITE_SET_SPRITES)
        set->sprites[set->sprite_count++] = thing;
}

void sprite_set_light(sprite_set *set, meiro_cell cell, texture pattern)
{
    if (set->highlight_count < SPRITE_SET_HIGHLIGHTS)
        set->highlights[set->highlight_count++] = (highlight){cell, pattern};
}

bool sprite_set_shows(const sprite_set *set, meiro_cell cell)
{
    const quest_view *view = set->frame.view;
    return world_hero_sees(&view->world, view->hero, cell) ||
           (set->frame.share < 1 &&
            world_in_sight(&view->world, quest_view_self(view)->from, cell));
}

vector sprite_set_centre(const sprite_set *set, meiro_cell cell)
{
    return vector_of(meiro_maze_point(set->frame.view->world.maze, cell));
}

sprite sprite_set_pose(const sprite_set *set, quest_kind kind, quest_action action, vector centre)
{
    const quest_behaviour behaviour = quest_templates[kind].behaviour;
    const art *picture = art_of(kind, action);
    double rise = (picture->height - 1) / 2;
    if (behaviour == QUEST_HANGING || (behaviour == QUEST_AMBUSHER && action != INTENT_DAZED))
        rise = -rise;
    else if (quest_kind_is(kind, QUEST_FLIES | QUEST_GILLS))
        rise = 0;
    return (sprite){picture, vector_add(centre, set->eye.up, rise), quest_looks[kind].color,
                    quest_looks[kind].layer, false};
}

sprite sprite_set_stand(const sprite_set *set, quest_kind kind, vector centre)
{
    return sprite_set_pose(set, kind, INTENT_NONE, centre);
}

vector sprite_set_glide(const sprite_set *set, meiro_cell from, meiro_cell to, double share)
{
    const vector start = sprite_set_centre(set, from), end = sprite_set_centre(set, to);
    const bool far = pose_distance(set->frame.view->world.maze, from, to) > 1;
    if (end.z >= start.z)
        return vector_between(start, end, far ? share * share : share);
    const vector brink = {end.x, end.y, start.z};
    const double along = end.x != start.x || end.y != start.y ? 0.5 : 0;
    if (share < along)
        return vector_between(start, brink, share / along);
    const double fallen = (share - along) / (1 - along);
    return vector_between(brink, end, fallen * fallen);
}
