#include "replay/earlier_moves.h"

#include "replay/recorder.h"

/* A maze that release 1.0.0 saved has no recording, but has the pose before each of its moves. */
static bool record_walk(const walk *past, const replay_frame *frame, list *recording)
{
    known_map known;
    if (!known_map_init(&known, past->maze, &(meiro_error){0}))
        return false;
    recorder writing;
    replay_moment now = {frame, false, &known, 0, walk_pose_before(past, 0), 0};
    known_map_visit(&known, now.player.cell);
    const bool started = recorder_start(&writing, &replay_walk.layout, recording, &now);
    for (size_t move = 1; started && move <= walk_moves(past); move++) {
        const pose next = walk_pose_before(past, move);
        now.steps += pose_distance(past->maze, now.player.cell, next.cell);
        now.player.cell = next.cell;
        known_map_visit(&known, next.cell);
        recorder_add(&writing, &now);
        if (!meiro_orientation_equal(now.player.orientation, next.orientation)) {
            now.player = next;
            recorder_add(&writing, &now);
        }
    }
    /* Chalk, and what was seen on steps that were undone, have no known time. */
    const size_t before = known.changes.count;
    for (size_t i = 0; i < past->known.changes.count; i++) {
        const meiro_cell cell = known_map_changed_cell(&past->known, i);
        for (unsigned note = KNOWN_SEEN; note <= KNOWN_CHALKED; note *= 2)
            known_map_set(&known, cell, note, known_map_has(&past->known, cell, note));
    }
    if (started && known.changes.count > before)
        recorder_add(&writing, &now);
    recorder_free(&writing);
    known_map_free(&known);
    return started;
}

/* A save of Diamond has all its moves, and so needs no recording. */
static bool record_diamond(const diamond_game *past, replay_frame *frame, list *recording)
{
    game_view view = {0};
    game_events events = {0};
    replay_moment now = {.state = frame, .state_changed = true};
    recorder writing;
    diamond_start(&view.diamond, (const bool[DIAMOND_SIDES]){false}, 0);
    replay_diamond.capture(&view, &events, frame, &now.maze_number);
    const bool started = recorder_start(&writing, &replay_diamond.layout, recording, &now);
    while (started && view.diamond.turns < past->turns &&
           diamond_do(&view.diamond,
                      (diamond_command){DIAMOND_MOVE, past->moves[view.diamond.turns]},
                      &events.diamond, &(meiro_error){0})) {
        events.count = events.diamond.count;
        replay_diamond.capture(&view, &events, frame, &now.maze_number);
        recorder_add(&writing, &now);
    }
    recorder_free(&writing);
    return started;
}

bool earlier_moves_record(const game_state *state, replay_frame *frame, list *recording)
{
    if (state->type == replay_walk.type && walk_moves(&state->walk) > 0)
        return record_walk(&state->walk, frame, recording);
    if (state->type == replay_diamond.type && state->diamond.turns > 0)
        return record_diamond(&state->diamond, frame, recording);
    return true;
}
