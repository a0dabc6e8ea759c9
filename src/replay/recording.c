#include "replay/recording.h"

#include "replay/archive.h"
#include "replay/games.h"
#include "replay/recorder.h"

#include <stdlib.h>

typedef struct follower {
    const replay_game *kind;
    recorder writing;
    replay_frame frame;
} follower;

static replay_moment moment_of(follower *following, engine *game)
{
    const game_view *view = engine_view(game, FIRST_PLAYER);
    replay_moment now = {&following->frame, true, view->known, 0, view->player, view->steps};
    now.state_changed = following->kind->capture(view, engine_events(game, FIRST_PLAYER),
                                                 &following->frame, &now.maze_number);
    return now;
}

static void changed(void *context, engine *game)
{
    follower *following = context;
    const replay_moment now = moment_of(following, game);
    recorder_add(&following->writing, &now);
}

static bool finishing(void *context, engine *game, meiro_error *error)
{
    (void)context;
    if (!engine_view(game, FIRST_PLAYER)->maze)
        return true;
    replay_file file;
    char path[PATH_MAX];
    meiro_error why;
    const bool kept = recording_file(game, &file, &why) && archive_add(&file, path, &why);
    replay_file_free(&file);
    return kept || meiro_fail(error, 0, "its replay: %s", why.cause);
}

static void release(void *context)
{
    follower *following = context;
    recorder_free(&following->writing);
    free(following);
}

/* A maze that release 1.0.0 saved has no recording, but has the pose before each of its moves. */
static bool record_history(follower *following, const walk *past, list *recording)
{
    known_map known;
    if (!known_map_init(&known, past->maze, &(meiro_error){0}))
        return false;
    recorder *writing = &following->writing;
    replay_moment now = {&following->frame, false, &known, 0, walk_pose_before(past, 0), 0};
    known_map_visit(&known, now.player.cell);
    const bool started = recorder_start(writing, &replay_walk.layout, recording, &now);
    for (size_t move = 1; started && move <= walk_moves(past); move++) {
        const pose next = walk_pose_before(past, move);
        now.steps += pose_distance(past->maze, now.player.cell, next.cell);
        now.player.cell = next.cell;
        known_map_visit(&known, next.cell);
        recorder_add(writing, &now);
        if (!meiro_orientation_equal(now.player.orientation, next.orientation)) {
            now.player = next;
            recorder_add(writing, &now);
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
        recorder_add(writing, &now);
    recorder_free(writing);
    known_map_free(&known);
    return started;
}

bool recording_follow(engine *game, meiro_error *error)
{
    follower *following = calloc(1, sizeof *following);
    if (!following)
        return meiro_fail_memory(error);
    const game_state *state = engine_autosave(game)->state;
    list *recording = engine_recording(game);
    following->kind = replay_game_of(state->type);
    const bool has_history =
        following->kind == &replay_walk && recording->count == 0 && walk_moves(&state->walk) > 0;
    if (!has_history || record_history(following, &state->walk, recording)) {
        const replay_moment now = moment_of(following, game);
        if (recorder_start(&following->writing, &following->kind->layout, recording, &now)) {
            engine_observe(game, (engine_observer){following, changed, finishing, release});
            return true;
        }
    }
    release(following);
    return meiro_fail_memory(error);
}

bool recording_file(engine *game, replay_file *file, meiro_error *error)
{
    const game_view *view = engine_view(game, FIRST_PLAYER);
    const replay_layout *layout = &replay_game_of(view->type)->layout;
    const autosave *saving = engine_autosave(game);
    save_label saved = {0};
    saving->labeller(saving->state, &saved);
    replay_label label = {0};
    snprintf(label.game, sizeof label.game, "%s", layout->game);
    snprintf(label.title, sizeof label.title, "%s", saved.title);
    if (view->status != GAME_PLAYING)
        snprintf(label.outcome, sizeof label.outcome, "%.100s", engine_ending(game).title.text);
    return replay_file_make(file, &label, layout->fixed_maze ? view->maze : NULL,
                            engine_recording(game), error);
}
