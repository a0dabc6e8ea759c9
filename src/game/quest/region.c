#include "game/quest/region.h"

#include "core/random.h"

static const struct {
    const char *name, *lore;
} regions[QUEST_REGIONS] = {
    [REGION_NONE] = {"", ""},
    [REGION_GATE] = {"gate", "Low passages over pits."},
    [REGION_ORCHARD] = {"orchard", "Tall chambers of trees, where embers start fires."},
    [REGION_TOWER] = {"tower", "Galleries round a deep well, held by slingers."},
    [REGION_CISTERN] = {"cistern", "Tanks overhead, and eels in the pools below."},
    [REGION_CHASM] = {"chasm", "Bridges over a long drop, and rams on them."},
    [REGION_MINE] = {"mine", "Long galleries, boulders and borers."},
    [REGION_HIVE] = {"hive", "Holes in every face, lurkers, and smoke at the top."},
    [REGION_LAIR] = {"lair", "The ogre's hall, and the last goal."},
};

const char *quest_region_name(quest_region region)
{
    return regions[region].name;
}

const char *quest_region_lore(quest_region region)
{
    return regions[region].lore;
}

const char *quest_prize_name(quest_prize prize)
{
    static const char *const names[QUEST_PRIZES] = {[PRIZE_NONE] = "",
                                                    [PRIZE_POTION] = "a potion",
                                                    [PRIZE_PICKS] = "two picks",
                                                    [PRIZE_FRIENDS] = "more friends",
                                                    [PRIZE_SHRINE] = "a shrine"};
    return names[prize];
}

/* The number at `place` when those from 0 to count - 1 are shuffled. */
static int shuffled(meiro_random random, int count, int place)
{
    int order[QUEST_REGIONS] = {0};
    for (int i = 0; i < count; i++) {
        const uint32_t other = meiro_random_below(&random, (uint32_t)i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return order[place];
}

quest_sign quest_sign_at(uint64_t seed, int depth, int exit)
{
    if (depth == QUEST_MAZES - 1)
        return (quest_sign){REGION_NONE, PRIZE_NONE};
    const meiro_random for_regions = {~seed}, for_prizes = {~seed ^ (uint64_t)(depth + 1) << 32};
    const int prize = PRIZE_POTION + shuffled(for_prizes, QUEST_PRIZES - PRIZE_POTION, exit);
    if (depth == QUEST_MAZES - 2)
        return (quest_sign){REGION_LAIR, (quest_prize)prize};
    const int region = REGION_ORCHARD + shuffled(for_regions, REGION_LAIR - REGION_ORCHARD,
                                                 depth * QUEST_EXITS + exit);
    return (quest_sign){(quest_region)region, (quest_prize)prize};
}
