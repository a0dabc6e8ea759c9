#include "game/quest/terms.h"

#include "game/known_map.h"

#include <stdlib.h>

enum { STOMP_REACH = 2 };

const char *quest_status_name(size_t status)
{
    return (const char *const[QUEST_STATUSES]){"playing", "cleared", "won", "lost"}[status];
}

const char *quest_pattern_name(size_t pattern)
{
    return (const char *const[QUEST_PATTERNS]){"stomp", "fire"}[pattern];
}

const char *quest_fate_name(size_t fate)
{
    return (const char *const[QUEST_FATES]){"captive", "running", "home"}[fate];
}

bool quest_pattern_covers(const meiro_maze *maze, quest_pattern pattern, meiro_cell from,
                          meiro_cell cell)
{
    const meiro_point a = meiro_maze_point(maze, from), b = meiro_maze_point(maze, cell);
    const bool shaped = pattern == QUEST_STOMP ? a.z == b.z && abs(a.x - b.x) <= STOMP_REACH &&
                                                     abs(a.y - b.y) <= STOMP_REACH
                                               : (a.x != b.x) + (a.y != b.y) + (a.z != b.z) == 1;
    return shaped && cell != from && line_of_sight(maze, from, cell);
}

meiro_cell quest_cell_at(const meiro_maze *maze, meiro_point position)
{
    const meiro_point at = {position.x / QUEST_UNIT, position.y / QUEST_UNIT,
                            position.z / QUEST_UNIT};
    const bool inside = position.x >= 0 && position.y >= 0 && position.z >= 0 &&
                        at.x < maze->size.x && at.y < maze->size.y && at.z < maze->size.z;
    return inside ? meiro_maze_cell(maze, at) : MEIRO_NO_CELL;
}
