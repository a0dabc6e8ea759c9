#include "game/quest/mark.h"

static const quest_mark others[] = {
    {MARK_SLEEPING_GOBLIN,
     'z',
     "sleeping goblin",
     QUEST_GOBLIN,
     true,
     {0},
     "Asleep until a noise, or a hero who stays beside it, wakes it."},
    {MARK_WATER,
     '~',
     "water",
     QUEST_NOTHING,
     false,
     {.water = true},
     "Fills its cell, and flows to the lowest cells that it can reach."},
    {MARK_SMOKE,
     '%',
     "smoke",
     QUEST_NOTHING,
     false,
     {.smoke = QUEST_LASTING_SMOKE},
     "Hides and chokes. It rises as far as it can, and does not clear."},
    {MARK_CRACK,
     '=',
     "cracked floor",
     QUEST_NOTHING,
     false,
     {.cracked = true},
     "Gives way under what is heavy, falls on it or strikes it. It needs a floor, and a level "
     "beneath."},
    {MARK_TANK,
     '$',
     "water on a crack",
     QUEST_NOTHING,
     false,
     {.water = true, .cracked = true},
     "Pours into the cell beneath once its floor is broken."},
};

quest_mark quest_mark_at(int index)
{
    for (quest_kind kind = QUEST_NOTHING; kind < QUEST_KINDS; kind++) {
        const quest_template *it = &quest_templates[kind];
        if (it->mark && !quest_kind_is(kind, QUEST_HERO) && index-- == 0)
            return (quest_mark){it->mark,
                                it->letter,
                                it->name,
                                kind,
                                quest_kind_is(kind, QUEST_SLEEPS),
                                {.water = quest_kind_is(kind, QUEST_GILLS)},
                                it->lore};
    }
    return (size_t)index < sizeof others / sizeof *others ? others[index] : (quest_mark){0};
}

quest_mark quest_mark_find(char symbol)
{
    quest_mark mark;
    for (int i = 0; (mark = quest_mark_at(i)).symbol && mark.symbol != symbol;)
        i++;
    return mark;
}

bool quest_has_marks(const meiro_maze *maze)
{
    for (size_t i = 0; i < maze->mark_count; i++)
        if (maze->marks[i].symbol != MEIRO_GOAL && quest_mark_find(maze->marks[i].symbol).symbol)
            return true;
    return false;
}
