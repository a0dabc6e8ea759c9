/* What a replay holds of the plain game, besides the maze, what is known of it and the pose. */
#include "engine/walk_type.h"
#include "replay/games.h"

static const char *event_name(size_t what)
{
    return walk_event_name((walk_happening)what);
}

#define EVENT(member) FRAME_FIRST(events.walk.count, events.walk.items, .member)

enum { MAX_EVENTS = sizeof((walk_events *)0)->items / sizeof(walk_event) };

static const replay_field table[] = {
    {"hints", FRAME_ONE(view.walk.hint.count), REPLAY_NUMBERS(0, WALK_HINT_CELLS)},
    {"hint.cell", FRAME_FIRST(view.walk.hint.count, view.walk.hint.cells, ), REPLAY_CELLS(0)},

    {"events", FRAME_ONE(events.walk.count), REPLAY_NUMBERS(0, MAX_EVENTS)},
    {"event.what", EVENT(what), REPLAY_WORDS(event_name, WALK_HAPPENINGS, REPLAY_UNKNOWN)},
    {"event.cell", EVENT(cell), REPLAY_CELLS(0)},
    {"event.dir", EVENT(dir), FRAME_DIRS},
    {"event.steps", EVENT(steps), REPLAY_NUMBERS(0, INT32_MAX)},
};

/* The event of a plain step or turn is left out, since the pose tells all of it. */
static bool capture(const game_view *view, const game_events *events, replay_frame *frame,
                    int *maze_number)
{
    *maze_number = 0;
    const walk_happening first = events->walk.items[0].what;
    const bool plain = events->count == 1 && (first == WALK_MOVED || first == WALK_TURNED);
    if (plain && !frame->events.walk.count && !frame->view.walk.hint.count)
        return false;
    frame->view.walk = view->walk;
    frame->events.walk = events->walk;
    frame->events.walk.count = plain ? 0 : events->count;
    return true;
}

static void complete(replay_frame *frame)
{
    walk_events *events = &frame->events.walk;
    events->count = replay_drop(events->items, events->count, sizeof(walk_event), REPLAY_UNKNOWN);
    for (int i = 0; i < events->count; i++)
        events->items[i].player = frame->view.player;
    frame->events.count = events->count;
}

const replay_game replay_walk = {
    &walk_type,
    {"maze", sizeof(replay_frame), table, sizeof table / sizeof *table, MEIRO_MAX_CELLS, true},
    capture,
    complete};
