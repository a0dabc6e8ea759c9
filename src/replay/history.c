#include "replay/history.h"

#include "replay/layout.h"

void history_leave(history *past, const replay_position *position)
{
    if (!past)
        return;
    const size_t frame = position->frame;
    past->frames[frame % HISTORY_FRAMES].position = *position;
    past->frames[frame % HISTORY_FRAMES].change_count = past->change_count;
    if (frame - past->first_frame >= HISTORY_FRAMES)
        past->first_frame++;
}

void history_set(history *past, void *place, size_t size, int64_t value)
{
    if (!past) {
        replay_value_set(place, size, value);
        return;
    }
    const size_t slot = past->change_count % HISTORY_CHANGES;
    past->changes[slot].place = place;
    past->changes[slot].size = size;
    past->changes[slot].before = replay_value_get(place, size);
    replay_value_set(place, size, value);
    if (past->change_count++ - past->first_change >= HISTORY_CHANGES)
        past->first_change++;
}

void history_cut(history *past, size_t frame)
{
    if (past)
        past->first_frame = frame;
}

bool history_return(history *past, size_t frame, replay_position *position)
{
    const size_t change_count = past->frames[frame % HISTORY_FRAMES].change_count;
    if (frame < past->first_frame || change_count < past->first_change)
        return false;
    while (past->change_count > change_count) {
        const size_t slot = --past->change_count % HISTORY_CHANGES;
        replay_value_set(past->changes[slot].place, past->changes[slot].size,
                         past->changes[slot].before);
    }
    *position = past->frames[frame % HISTORY_FRAMES].position;
    return true;
}
