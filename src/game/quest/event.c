#include "game/quest/event.h"

const char *quest_cause_name(quest_cause cause)
{
    static const char *const names[QUEST_CAUSES] = {
        [CAUSE_BLOW] = "blow",   [CAUSE_MISSILE] = "missile", [CAUSE_WALL] = "wall",
        [CAUSE_FALL] = "fall",   [CAUSE_ROCK] = "rock",       [CAUSE_WATER] = "water",
        [CAUSE_SMOKE] = "smoke", [CAUSE_FIRE] = "fire",
    };
    return names[cause];
}

const char *quest_refusal_name(quest_refusal refusal)
{
    static const char *const names[QUEST_REFUSALS] = {
        [REFUSED_WALL] = "wall",       [REFUSED_LOCKED] = "locked",
        [REFUSED_SEALED] = "sealed",   [REFUSED_LACKING] = "lacking",
        [REFUSED_UNHURT] = "unhurt",   [REFUSED_OUTER_WALL] = "outer-wall",
        [REFUSED_NO_WALL] = "no-wall", [REFUSED_NO_TARGET] = "no-target",
        [REFUSED_WINDED] = "winded",   [REFUSED_NO_HOLE] = "no-hole",
        [REFUSED_NO_TIP] = "no-tip",   [REFUSED_NO_SHRINE] = "no-shrine",
        [REFUSED_FALLEN] = "fallen",   [REFUSED_NO_ROOM] = "no-room",
    };
    return names[refusal];
}

const char *quest_happening_name(quest_happening what)
{
    static const char *const names[QUEST_HAPPENINGS] = {
        [QUEST_REFUSED] = "refused",   [QUEST_HIT] = "hit",
        [QUEST_KILLED] = "killed",     [QUEST_GLANCED] = "glanced",
        [QUEST_ATTACKED] = "attacked", [QUEST_SHOT] = "shot",
        [QUEST_PUSHED] = "pushed",     [QUEST_ROLLED] = "rolled",
        [QUEST_FELL] = "fell",         [QUEST_TIPPED] = "tipped",
        [QUEST_DUG] = "dug",           [QUEST_FLOODED] = "flooded",
        [QUEST_BURNED] = "burned",     [QUEST_DOUSED] = "doused",
        [QUEST_SIGHTED] = "sighted",   [QUEST_HEARD] = "heard",
        [QUEST_WOKE] = "woke",         [QUEST_READIED] = "readied",
        [QUEST_SPAWNED] = "spawned",   [QUEST_STOLE] = "stole",
        [QUEST_UNSEALED] = "unsealed", [QUEST_TOOK] = "took",
        [QUEST_MAPPED] = "mapped",     [QUEST_HEALED] = "healed",
        [QUEST_UNLOCKED] = "unlocked", [QUEST_AT_SHRINE] = "at-shrine",
        [QUEST_CHOSE] = "chose",       [QUEST_BLESSED] = "blessed",
        [QUEST_LEFT] = "left",         [QUEST_ENTERED] = "entered",
        [QUEST_FREED] = "freed",       [QUEST_SNATCHED] = "snatched",
        [QUEST_CAGED] = "caged",       [QUEST_PERISHED] = "perished",
        [QUEST_RESCUED] = "rescued",   [QUEST_RECHARGED] = "recharged",
        [QUEST_JOINED] = "joined",     [QUEST_DEPARTED] = "departed",
        [QUEST_RETURNED] = "returned", [QUEST_REVIVED] = "revived",
    };
    return names[what];
}

void quest_events_for(const quest_events *all, int hero, quest_events *own)
{
    int kept = 0;
    for (int i = 0; i < all->count; i++)
        if (all->list[i].witnesses >> hero & 1U)
            own->list[kept++] = all->list[i];
    own->count = kept;
}

bool quest_events_hit(const quest_events *events, int hero)
{
    for (int i = 0; i < events->count; i++)
        if (events->list[i].what == QUEST_HIT && events->list[i].target == hero)
            return true;
    return false;
}
