#include "game/quest/events.h"

const char *quest_happening_name(size_t what)
{
    static const char *const names[QUEST_HAPPENINGS] = {[QUEST_BUMPED] = "bumped",
                                                        [QUEST_LOCKED] = "locked",
                                                        [QUEST_SEALED] = "sealed",
                                                        [QUEST_LACKING] = "lacking",
                                                        [QUEST_UNHURT] = "unhurt",
                                                        [QUEST_UNBREAKABLE] = "unbreakable",
                                                        [QUEST_SHOT] = "shot",
                                                        [QUEST_HIT] = "hit",
                                                        [QUEST_KILLED] = "killed",
                                                        [QUEST_TOOK] = "took",
                                                        [QUEST_MAPPED] = "mapped",
                                                        [QUEST_DRANK] = "drank",
                                                        [QUEST_DUG] = "dug",
                                                        [QUEST_UNLOCKED] = "unlocked",
                                                        [QUEST_AT_SHRINE] = "at-shrine",
                                                        [QUEST_BLESSED] = "blessed",
                                                        [QUEST_LEFT] = "left",
                                                        [QUEST_FREED] = "freed",
                                                        [QUEST_ARRIVED] = "arrived",
                                                        [QUEST_SPAWNED] = "spawned",
                                                        [QUEST_CLOSED_IN] = "closed-in",
                                                        [QUEST_WOUND_UP] = "wound-up",
                                                        [QUEST_STRUCK] = "struck",
                                                        [QUEST_UNSEALED] = "unsealed",
                                                        [QUEST_SIGHTED] = "sighted",
                                                        [QUEST_HEARD] = "heard"};
    return names[what];
}

void quest_events_clear(quest_events *events)
{
    events->took_time = false;
    events->count = events->move_count = events->run_count = 0;
}

/* Copies the beats of a run that `witness` sees. False if there are none. */
static bool copy_seen_beats(quest_run run, unsigned witness, quest_run *seen)
{
    bool any = false;
    *seen = (quest_run){.number = run.number};
    for (int beat = 0; beat < QUEST_BEATS; beat++) {
        if (run.witnesses[beat] & witness) {
            seen->witnesses[beat] = witness;
            seen->positions[beat] = run.positions[beat];
            seen->positions[beat + 1] = run.positions[beat + 1];
            any = true;
        }
    }
    return any;
}

void quest_events_for(const quest_events *all, int hero, quest_events *own)
{
    const unsigned witness = 1U << hero;
    int count = 0, moves = 0, runs = 0;
    for (int i = 0; i < all->count; i++) {
        if (all->list[i].witnesses & witness) {
            own->list[count] = all->list[i];
            own->list[count++].witnesses = witness;
        }
    }
    for (int i = 0; i < all->move_count; i++) {
        if (all->moves[i].witnesses & witness) {
            own->moves[moves] = all->moves[i];
            own->moves[moves++].witnesses = witness;
        }
    }
    for (int i = 0; i < all->run_count; i++)
        runs += copy_seen_beats(all->runs[i], witness, &own->runs[runs]);
    own->took_time = all->took_time;
    own->count = count;
    own->move_count = moves;
    own->run_count = runs;
}

bool quest_events_hit(const quest_events *events, int hero)
{
    for (int i = 0; i < events->count; i++)
        if (events->list[i].what == QUEST_HIT && events->list[i].target == hero)
            return true;
    return false;
}

meiro_cell quest_events_origin(const quest_events *events, int hero, meiro_cell now)
{
    for (int i = 0; i < events->move_count; i++)
        if (events->moves[i].hero == hero)
            return events->moves[i].from;
    return now;
}
