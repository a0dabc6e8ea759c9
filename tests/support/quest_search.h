/* The look-ahead of the quest's bot: a beam search over forecasts of what the player knows. */
#ifndef MEIRO_TESTS_QUEST_SEARCH_H
#define MEIRO_TESTS_QUEST_SEARCH_H

#include "game/quest/view.h"

typedef struct quest_aim {
    meiro_cell target; /* that it is drawn towards */
    int boldness;      /* from 0: how much more it cares for getting there, and less for health */
    bool without_tricks;
} quest_aim;

/* The first command of the best line. For all but a step, `dir` is the way to face first. */
quest_command quest_search(const quest_view *view, quest_aim aim);

#endif
