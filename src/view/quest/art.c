#include "view/quest/art.h"

const quest_look quest_looks[QUEST_KINDS] = {
#define KIND(constant, picture, color, layer, ...) [QUEST_##constant] = {picture, color, layer},
#include "game/quest/kinds.def"
#undef KIND
};
