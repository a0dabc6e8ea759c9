#include "game/quest/kind.h"

#include "core/maze.h"

#include <string.h>

const quest_template quest_templates[QUEST_KINDS] = {
    [QUEST_NOTHING] = {.name = "", .mark = MEIRO_NO_MARK, .lore = ""},
#define KIND(constant, picture, color, layer, ...) [QUEST_##constant] = {__VA_ARGS__},
#include "game/quest/kinds.def"
#undef KIND
};

bool quest_kind_outranks(quest_kind kind, quest_kind other)
{
    if (kind == QUEST_NOTHING || other == QUEST_NOTHING)
        return kind != QUEST_NOTHING;
    const quest_template *a = &quest_templates[kind], *b = &quest_templates[other];
    return a->rank != b->rank ? a->rank < b->rank : strcmp(a->name, b->name) < 0;
}

quest_kind_list quest_kinds(unsigned any, unsigned none)
{
    quest_kind_list found = {0};
    for (quest_kind kind = QUEST_NOTHING + 1; kind < QUEST_KINDS; kind++) {
        if ((any && !quest_kind_is(kind, any)) || quest_kind_is(kind, none))
            continue;
        int place = found.count++;
        for (; place > 0 && quest_kind_outranks(kind, found.kinds[place - 1]); place--)
            found.kinds[place] = found.kinds[place - 1];
        found.kinds[place] = kind;
    }
    return found;
}

quest_kind quest_kind_named(const char *name)
{
    for (quest_kind kind = QUEST_NOTHING; kind < QUEST_KINDS; kind++)
        if (strcmp(quest_templates[kind].name, name) == 0)
            return kind;
    return QUEST_NOTHING;
}

quest_kind quest_kind_marked(char mark)
{
    quest_kind best = QUEST_NOTHING;
    for (quest_kind kind = QUEST_NOTHING; kind < QUEST_KINDS; kind++)
        if (quest_templates[kind].mark == mark && quest_kind_outranks(kind, best))
            best = kind;
    return best;
}

bool quest_kind_wants(quest_kind hero, quest_kind kind)
{
    return quest_kind_is(kind, QUEST_ITEM) &&
           (kind != QUEST_ARROW || quest_templates[hero].arrows > 0);
}
