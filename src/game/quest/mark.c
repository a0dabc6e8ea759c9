#include "game/quest/mark.h"

static const quest_mark others[] = {
    {MARK_SLEEPING_GOBLIN, 'z', .asleep = true, .kind = QUEST_GOBLIN, .name = "sleeping goblin",
     .lore = "Asleep until a noise, or a hero who stays beside it, wakes it."},
    {MARK_WATER, '~', .terrain = {.water = true}, .name = "water",
     .lore = "Fills its cell, and flows to the lowest cells that it can reach."},
    {MARK_SMOKE, '%', .terrain = {.smoke = QUEST_LASTING_SMOKE}, .name = "smoke",
     .lore = "Hides and chokes. It rises as far as it can, and does not clear."},
    {MARK_CRACK, '=', .terrain = {.cracked = true}, .name = "cracked floor",
     .lore = "Gives way under what is heavy, falls on it or strikes it. It needs a floor, and a "
             "level beneath."},
    {MARK_TANK, '$', .terrain = {.water = true, .cracked = true}, .name = "water on a crack",
     .lore = "Pours into the cell beneath once its floor is broken."},
};

quest_mark quest_mark_at(int index)
{
    for (quest_kind kind = QUEST_NOTHING; kind < QUEST_KINDS; kind++) {
        const quest_template *it = &quest_templates[kind];
        if (it->mark && !quest_kind_is(kind, QUEST_HERO) && index-- == 0)
            return (quest_mark){.symbol = it->mark,
                                .letter = it->letter,
                                .asleep = quest_kind_is(kind, QUEST_SLEEPS),
                                .terrain = {.water = quest_kind_is(kind, QUEST_GILLS)},
                                .kind = kind,
                                .name = it->name,
                                .lore = it->lore};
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
