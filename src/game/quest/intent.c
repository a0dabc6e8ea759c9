#include "game/quest/intent.h"

const char *quest_action_name(quest_action what)
{
    static const char *const names[QUEST_ACTIONS] = {
        [INTENT_NONE] = "wait",       [INTENT_SLEEP] = "sleep",   [INTENT_STIR] = "stir",
        [INTENT_DAZED] = "dazed",     [INTENT_WANDER] = "wander", [INTENT_APPROACH] = "approach",
        [INTENT_RETREAT] = "retreat", [INTENT_SPAWN] = "spawn",   [INTENT_ROAR] = "roar",
        [INTENT_SNATCH] = "snatch",   [INTENT_STRIKE] = "strike", [INTENT_DIG] = "dig",
        [INTENT_THROW] = "throw",     [INTENT_CHARGE] = "charge", [INTENT_DROP] = "drop",
        [INTENT_BURST] = "burst",     [INTENT_STOMP] = "stomp",   [INTENT_BREATHE] = "breathe",
    };
    return names[what];
}
