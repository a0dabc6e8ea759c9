#include "game/quest/kind.h"

#include <string.h>

const quest_template quest_templates[QUEST_KINDS] = {
    [QUEST_NOTHING] = {.name = "", .lore = ""},
#define KIND(constant, picture, color, layer, ...) [QUEST_##constant] = {__VA_ARGS__},
#include "game/quest/kinds.def"
#undef KIND
};

quest_kind quest_kind_named(const char *name)
{
    for (quest_kind kind = QUEST_NOTHING; kind < QUEST_KINDS; kind++)
        if (strcmp(quest_templates[kind].name, name) == 0)
            return kind;
    return QUEST_NOTHING;
}

quest_kind quest_hero_at(int index)
{
    for (quest_kind kind = QUEST_NOTHING; kind < QUEST_KINDS; kind++)
        if (quest_kind_is(kind, QUEST_HERO) && index-- == 0)
            return kind;
    return QUEST_NOTHING;
}
