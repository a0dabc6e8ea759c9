#include "replay/recording.h"

#include "replay/archive.h"
#include "replay/earlier_moves.h"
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
    replay_file file;
    char path[PATH_MAX];
    meiro_error why;
    const bool kept = recording_file(game, &file, &why) && archive_add(&file, path, &why);
    replay_file_free(&file);
    return kept || meiro_fail(error, 0, "cannot keep the replay: %s", why.cause);
}

static void release(void *context)
{
    follower *following = context;
    recorder_free(&following->writing);
    free(following);
}

bool recording_follow(engine *game, meiro_error *error)
{
    follower *following = calloc(1, sizeof *following);
    if (!following)
        return meiro_fail_memory(error);
    const game_state *state = engine_autosave(game)->state;
    list *recording = engine_recording(game);
    following->kind = replay_game_of(state->type);
    if (recording->count > 0 || earlier_moves_record(state, &following->frame, recording)) {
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
