#include "game/quest/kind.h"

#include "core/maze.h"

#include <string.h>

enum { FOE = QUEST_ENEMY | QUEST_NOTABLE, FIND = QUEST_ITEM | QUEST_NOTABLE };

/* clang-format off */
const quest_template quest_templates[QUEST_KINDS] = {
    [QUEST_NOTHING] = {"", 0, MEIRO_NO_MARK, 0, 0, {0, 0}, 0, ""},
    [QUEST_WARRIOR] = {"warrior", '@', MEIRO_START, QUEST_HERO, 24, {3, 4}, 0,
        "Tough, and hits hard up close. Let a goblin take the last step, and strike first."},
    [QUEST_ARCHER] = {"archer", '&', MEIRO_START, QUEST_HERO, 18, {1, 2}, 5,
        "Frail, but deadly down a corridor or a shaft. Keep your distance and fetch your arrows."},
    [QUEST_BOSS] = {"ogre", 'O', 'B', FOE | QUEST_BARRIER, 56, {8, 8}, 1,
        "Seals the goal while it lives. By turns it stomps its own level and breathes fire in six "
        "straight lines."},
    [QUEST_GOBLIN] = {"goblin", 'g', 'N', FOE, 4, {1, 3}, 1,
        "Sees along straight lines, hears you within three steps, and hunts through shafts too."},
    [QUEST_CAVE] = {"cave", 'C', 'C', QUEST_BARRIER | QUEST_NOTABLE, 10, {0, 0}, 1,
        "Lets out goblins until you destroy it."},
    [QUEST_DOOR] = {"door", 'L', 'D', QUEST_BARRIER | QUEST_NOTABLE, 0, {0, 0}, 1,
        "Locked bars, with friends behind them. Step into it with a key."},
    [QUEST_GOAL] = {"goal", 'G', MEIRO_GOAL, QUEST_NOTABLE, 0, {0, 0}, 1,
        "The way out of this maze. There is no coming back for those you leave."},
    [QUEST_KEY] = {"key", 'k', 'K', FIND, 0, {0, 0}, 1,
        "Opens one door of this maze."},
    [QUEST_POTION] = {"potion", 'h', 'H', FIND, 0, {10, 10}, 1,
        "Heals you when you drink it, which takes a turn. Resting heals nothing."},
    [QUEST_ARROW] = {"arrow", 'a', 'A', FIND, 0, {5, 8}, 3,
        "For the archer. Half as strong point-blank; it falls where it hits, and may break."},
    [QUEST_MAP] = {"map", 'm', 'M', FIND, 0, {0, 0}, 1,
        "Shows one level: that of the first you have not yet found of key, door and goal."},
    [QUEST_PICK] = {"pick", 'p', 'P', FIND, 0, {0, 0}, 1,
        "Breaks one wall, floor or ceiling: a short cut, an escape, or a way to the friends with "
        "no key."},
    [QUEST_SHRINE] = {"shrine", 'R', 'R', QUEST_NOTABLE, 0, {4, 4}, 1,
        "Holds a puzzle. Solving it raises your full health and heals you. Time waits meanwhile."},
    [QUEST_FRIEND] = {"friend", 'f', 'F', 0, 0, {0, 0}, 3,
        "Once free, runs for the goal and so shows the way. Each one rescued is a point."},
    [QUEST_BIG_TREE] = {"big tree", 'T', 'T', 0, 0, {0, 0}, 1,
        "A landmark in a chamber. It is in nobody's way."},
    [QUEST_SMALL_TREE] = {"small tree", 't', 'Y', 0, 0, {0, 0}, 1,
        "A landmark along the way."},
};
/* clang-format on */

quest_kind quest_kind_named(const char *name)
{
    for (quest_kind kind = QUEST_WARRIOR; kind <= QUEST_SMALL_TREE; kind++)
        if (strcmp(quest_templates[kind].name, name) == 0)
            return kind;
    return QUEST_NOTHING;
}

quest_kind quest_kind_marked(char mark)
{
    for (quest_kind kind = QUEST_WARRIOR; kind <= QUEST_SMALL_TREE; kind++)
        if (quest_templates[kind].mark == mark)
            return kind;
    return QUEST_NOTHING;
}
