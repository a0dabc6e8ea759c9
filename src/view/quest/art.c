#include "view/quest/art.h"

#include "game/quest/friends.h"

const quest_look quest_looks[QUEST_KINDS] = {
#define KIND(constant, picture, color, layer, ...) [QUEST_##constant] = {picture, color, layer},
#include "game/quest/kinds.def"
#undef KIND
};

const art *art_of(quest_kind kind, quest_action action)
{
    static const struct {
        const art *usual;
        quest_action action;
        const art *picture;
    } poses[] = {
        {&art_ram, INTENT_CHARGE, &art_ram_charging},
        {&art_shell, INTENT_DAZED, &art_shell_flipped},
        {&art_ember, INTENT_BURST, &art_ember_bursting},
        {&art_lurker, INTENT_DAZED, &art_lurker_fallen},
    };
    for (size_t i = 0; i < sizeof poses / sizeof *poses; i++)
        if (poses[i].usual == quest_looks[kind].picture && poses[i].action == action)
            return poses[i].picture;
    return quest_looks[kind].picture;
}

ink art_friend_ink(int friend)
{
    static const ink colors[QUEST_FRIEND_COLORS] = {INK_CYAN, INK_MAGENTA, INK_YELLOW};
    return colors[quest_friend_color(friend)] | INK_BOLD;
}
