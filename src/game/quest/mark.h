/* What the marks of a maze place in a quest. Generated mazes are marked like authored ones. */
#ifndef MEIRO_GAME_QUEST_MARK_H
#define MEIRO_GAME_QUEST_MARK_H

#include "game/quest/world.h"

/* The marks that are not that of a kind. */
enum {
    MARK_SLEEPING_GOBLIN = 'n',
    MARK_WATER = '~',
    MARK_SMOKE = '%',
    MARK_CRACK = '=',
    MARK_TANK = '$' /* water on a cracked floor */
};

typedef struct quest_mark {
    char symbol; /* in a maze; MEIRO_NO_MARK where there is no such mark */
    char letter; /* on a map */
    bool asleep;
    quest_terrain terrain;
    quest_kind kind; /* may be QUEST_NOTHING */
    const char *name;
    const char *lore; /* a sentence or two */
} quest_mark;

/* The marks in turn, from 0, and then one with no symbol. The start's is not among them. */
quest_mark quest_mark_at(int index);

/* The mark with that symbol, or one with none. */
quest_mark quest_mark_find(char symbol);

/* Whether the maze has a mark that means something in a quest, other than a start or a goal. */
bool quest_has_marks(const meiro_maze *maze);

#endif
