#include "game/quest/relic.h"

const relic_row quest_relics[QUEST_RELICS] = {
    [RELIC_GRAPPLE] = {"grapple",
                       "A climb takes one turn, unless you are winded, and winds you in a fight.",
                       RELIC_FOR_ALL},
    [RELIC_FEATHER] = {"feather", "No fall hurts you.", RELIC_FOR_ALL},
    [RELIC_REED] = {"reed", "You never run out of breath, in water or in smoke.", RELIC_FOR_ALL},
    [RELIC_HORN] = {"ear horn",
                    "You know of creatures on your level within two cells, through any wall.",
                    RELIC_FOR_ALL},
    [RELIC_HOURGLASS] = {"hourglass", "Tipping, digging and drinking take no time.", RELIC_FOR_ALL},
    [RELIC_ANVIL] = {"anvil", "When you drop, you hurt all around you, and daze the light ones.",
                     RELIC_FOR_ALL},
    [RELIC_CHALICE] = {"chalice", "Each foe that dies by a fall, rock or water heals you by 1.",
                       RELIC_FOR_ALL},
    [RELIC_CAPE] = {"cape", "A foe whose strike misses is dazed, and loses its grip.",
                    RELIC_FOR_ALL},
    [RELIC_SLIPPERS] = {"slippers", "Your steps and blows disturb no sleeper and no loose rock.",
                        RELIC_FOR_ALL},
    [RELIC_LANTERN] = {"lantern", "You see through smoke, and walk through burning cells unhurt.",
                       RELIC_FOR_ALL},
    [RELIC_WHISTLE] = {"whistle", "Each turn, your friends pelt one foe beside them for 1.",
                       RELIC_FOR_ALL},
    [RELIC_SPADE] = {"spade", "You dig through floors with no pick.", RELIC_FOR_ALL},
    [RELIC_HAMMER] = {"hammer", "A foe that you shove into a side wall breaks it, and takes 2.",
                      RELIC_FOR_SHOVING},
    [RELIC_GAUNTLET] = {"gauntlet",
                        "Unless you are winded, a blow knocks a foe back, and winds you.",
                        RELIC_FOR_SHOVING},
    [RELIC_BENT_BOW] = {"bent bow", "Your arrows turn one corner, where only one way leads on.",
                        RELIC_FOR_SHOOTING},
    [RELIC_THREAD] = {"thread", "An arrow that kills comes back to your hand.", RELIC_FOR_SHOOTING},
};

bool quest_relic_suits(quest_relic relic, quest_kind hero)
{
    return quest_relics[relic].use !=
           (quest_kind_is(hero, QUEST_SHOOTS) ? RELIC_FOR_SHOVING : RELIC_FOR_SHOOTING);
}

const char *quest_rank_rule(quest_rank rank)
{
    static const char *const rules[QUEST_RANKS] = {
        [RANK_FIRST] = "The rules as they stand.",
        [RANK_WAKEFUL] = "Nothing begins asleep.",
        [RANK_CROWDED] = "Caves hold twice as many goblins.",
        [RANK_ONE_TIP] = "You can hold only one tip.",
        [RANK_NO_REST] = "Wounds do not heal between mazes.",
        [RANK_FIERCE] = "Creatures do 1 more damage.",
    };
    return rules[rank];
}
