/* What a quest adds to the map of a level. */
#ifndef MEIRO_VIEW_QUEST_MAP_MARKS_H
#define MEIRO_VIEW_QUEST_MAP_MARKS_H

#include "game/quest/view.h"
#include "view/slice.h"

#define MAP_MARKS_LEGEND                                                                           \
    "After a foe's letter: ! attacks next, 2 in two turns, z asleep, ? stirring, * dazed, + "      \
    "spawning, R roaring, f grabbing a friend, or the way it steps. !1 is a cell that an attack "  \
    "will reach, and when. ~ is water, % smoke, ^ fire and = a cracked floor. The corners of "     \
    "your cell show a foe straight above you (top) or below you (bottom). Before a tip, [g] is "   \
    "where a thing will land, and xgx where it will die."

/* Goes between slice_draw and slice_player. `forecast` is that of a quest_frame, or NULL. */
void map_marks_draw(canvas *page, const slice *map, const quest_view *view,
                    const quest_world *forecast);

#endif
