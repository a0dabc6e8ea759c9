/* How much a generator favours a kind of step, in percent of an ordinary one. */
#ifndef MEIRO_CORE_WEIGHT_H
#define MEIRO_CORE_WEIGHT_H

enum { MEIRO_DEFAULT_WEIGHT = -1, MEIRO_UNBIASED = 100, MEIRO_MAX_WEIGHT = 10000 };

#endif
