#include "game/quest/mark.h"

static const quest_mark others[] = {
    {MARK_SLEEPING_GOBLIN, 'z', "sleeping goblin", QUEST_GOBLIN, true, {0}},
    {MARK_WATER, '~', "water", QUEST_NOTHING, false, {.water = true}},
    {MARK_SMOKE, '%', "smoke", QUEST_NOTHING, false, {.smoke = QUEST_LASTING_SMOKE}},
    {MARK_CRACK, '=', "cracked floor", QUEST_NOTHING, false, {.cracked = true}},
    {MARK_TANK, '$', "water on a crack", QUEST_NOTHING, false, {.water = true, .cracked = true}},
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
                                {.water = quest_kind_is(kind, QUEST_GILLS)}};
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
