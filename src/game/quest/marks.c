#include "game/quest/marks.h"

#include "game/quest/kind.h"

bool quest_has_marks(const meiro_maze *maze)
{
    for (size_t i = 0; i < maze->mark_count; i++) {
        const char mark = maze->marks[i].symbol;
        if (mark != MEIRO_START && mark != MEIRO_GOAL && quest_kind_marked(mark) != QUEST_NOTHING)
            return true;
    }
    return false;
}
