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
    return quest_view_sees(set->view, cell) ||
           (set->share < 1 && line_of_sight(set->view->maze, set->origin, cell));
}

vector sprite_set_centre(const sprite_set *set, meiro_cell cell)
{
    return vector_of(meiro_maze_point(set->view->maze, cell));
}

sprite sprite_set_stand(const sprite_set *set, quest_kind kind, vector centre)
{
    const quest_look *look = &quest_looks[kind];
    return (sprite){look->picture, vector_add(centre, set->eye.up, (look->picture->height - 1) / 2),
                    look->color, look->layer, false};
}
