/* What a replay holds of the Diamond game. */
#include "engine/diamond_type.h"
#include "replay/games.h"

static const char *event_name(size_t what)
{
    return diamond_event_name((diamond_happening)what);
}

#define EVENT(member) FRAME_FIRST(events.diamond.count, events.diamond.items, .member)

enum { MAX_EVENTS = sizeof((diamond_events *)0)->items / sizeof(diamond_event) };

static const replay_field table[] = {
    {"turns", FRAME_ONE(view.diamond.turns), REPLAY_NUMBERS(0, DIAMOND_MAX_TURNS)},
    {"board", FRAME_EACH(view.diamond.board.at, ), .row_name = replay_point_name, FRAME_SIDES},
    {"trail", FRAME_ONE(trail.count), REPLAY_NUMBERS(0, DIAMOND_MAX_CHAIN)},
    {"trail.point", FRAME_FIRST(trail.count, trail.points, ), FRAME_POINTS},

    {"events", FRAME_ONE(events.diamond.count), REPLAY_NUMBERS(0, MAX_EVENTS)},
    {"event.what", EVENT(what), REPLAY_WORDS(event_name, DIAMOND_DRAWN + 1, REPLAY_UNKNOWN)},
    {"event.side", EVENT(side), REPLAY_WORDS(replay_side_name, DIAMOND_SIDES, DIAMOND_YELLOW)},
    {"event.from", EVENT(move.from), FRAME_POINTS},
    {"event.to", EVENT(move.to), FRAME_POINTS},
    {"event.jumps", EVENT(jumps), REPLAY_NUMBERS(0, DIAMOND_MAX_CHAIN - 1)},
};

static bool capture(const game_view *view, const game_events *events, replay_frame *frame,
                    int *maze_number)
{
    *maze_number = 0;
    const diamond_event *first = &events->diamond.items[0];
    frame->trail.count = 0;
    if (events->count > 0 && first->what == DIAMOND_MOVED)
        frame->trail.count =
            diamond_chain(&frame->view.diamond.board, first->move, frame->trail.points);
    frame->view.diamond = view->diamond;
    frame->events.diamond = events->diamond;
    return true;
}

static void complete(replay_frame *frame)
{
    diamond_events *events = &frame->events.diamond;
    frame->events.count = events->count =
        replay_drop(events->items, events->count, sizeof(diamond_event), REPLAY_UNKNOWN);
}

const replay_game replay_diamond = {
    &diamond_type,
    {"diamond", sizeof(replay_frame), table, sizeof table / sizeof *table, 0, false},
    capture,
    complete};
