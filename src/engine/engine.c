#include "engine/engine.h"

#include "store/guest.h"

#include <stdlib.h>

enum { NOBODY = -1 };

struct engine {
    game_state state;
    save_schema schema; /* the type's, widened to the whole game_state */
    autosave saving;
    const engine_remote *remote; /* or NULL */
    engine_observer observer;
    bool observer_finished, waits_in_save;
    uint64_t commands;  /* that took effect */
    game_events events; /* of all players */

    /* These are worked out when they are asked for. */
    int events_player, view_player; /* whose they are, or NOBODY */
    game_events own_events;
    game_view view;
};

static void label_state(const void *state, save_label *label)
{
    const game_state *whole = state;
    whole->type->label(whole, label);
}

engine *engine_new(const game_type *type, meiro_error *error)
{
    engine *game = calloc(1, sizeof *game);
    if (!game) {
        meiro_fail_memory(error);
        return NULL;
    }
    game->state.type = type;
    game->schema = *type->schema;
    game->schema.size = sizeof game->state;
    game->schema.describe = type->describe;
    game->schema.release = game_state_release;
    game->saving =
        (autosave){.schema = &game->schema, .labeller = label_state, .state = &game->state};
    game->events_player = game->view_player = NOBODY;
    return game;
}

engine *engine_start(const game_type *type, const game_setup *setup, const meiro_progress *progress,
                     meiro_error *error)
{
    const meiro_point size = setup->recipe ? setup->recipe->size : (meiro_point){0};
    engine *game = guest_may_start_game(size, error) ? engine_new(type, error) : NULL;
    if (!game) {
        meiro_maze_free(setup->maze);
        return NULL;
    }
    source_set(&game->state.from, setup->file, setup->gallery, setup->wall);
    if (type->start(&game->state, setup, &game->events, progress, error))
        return game;
    engine_free(game);
    return NULL;
}

engine *engine_new_remote(const engine_remote *remote, meiro_error *error)
{
    engine *game = engine_new(remote->view->type, error);
    if (game)
        game->remote = remote;
    return game;
}

void engine_free(engine *game)
{
    if (!game)
        return;
    if (game->observer.release)
        game->observer.release(game->observer.context);
    autosave_close(&game->saving);
    game_state_release(&game->state);
    free(game);
}

static void begin_change(engine *game, int player)
{
    game->events_player = game->view_player = NOBODY;
    game->events.count = 0;
    game->events.player = player;
}

static bool end_change(engine *game, bool done)
{
    if (!done && game->events.count == 0)
        return false;
    game->events.number = ++game->commands;
    if (game->observer.changed)
        game->observer.changed(game->observer.context, game);
    return done;
}

bool engine_do(engine *game, int player, game_command order, const meiro_progress *progress,
               meiro_error *error)
{
    if (game->remote)
        return game->remote->send(game->remote->context, order, progress, error);
    const game_type *type = game->state.type;
    begin_change(game, player);
    if (player < 0 || player >= (type->players ? type->players(&game->state) : 1))
        return meiro_fail(error, 0, "there is no such player");
    if (engine_status(game) != GAME_PLAYING)
        return meiro_fail(error, 0, "the game is over");
    return end_change(game,
                      type->apply(&game->state, player, &order, &game->events, progress, error));
}

bool engine_change_seat(engine *game, int player, seat_change change, quest_kind hero,
                        meiro_error *error)
{
    begin_change(game, player);
    if (engine_status(game) != GAME_PLAYING)
        return meiro_fail(error, 0, "the game is over");
    return end_change(game, game->state.type->change_seat(&game->state, player, change, hero,
                                                          &game->events, error));
}

seating *engine_seating(engine *game)
{
    return &game->state.table;
}

static bool finish(engine *game, const meiro_progress *progress)
{
    const engine_observer *observer = &game->observer;
    meiro_error error;
    if (observer->finishing && !game->observer_finished &&
        !observer->finishing(observer->context, game, &error)) {
        if (autosave_commit(&game->saving, progress)) {
            game->saving.trouble = error;
            game->waits_in_save = true;
        }
        return false;
    }
    game->observer_finished = true;
    score result = {0};
    if (game->state.type->score(&game->state, &result))
        return autosave_finish(&game->saving, &result);
    autosave_discard(&game->saving);
    return true;
}

bool engine_commit(engine *game, const meiro_progress *progress)
{
    if (game->saving.open && engine_status(game) != GAME_PLAYING)
        return finish(game, progress);
    return autosave_commit(&game->saving, progress);
}

const game_events *engine_events(engine *game, int player)
{
    if (game->remote)
        return game->remote->events;
    if (!game->state.type->events_for)
        return &game->events;
    if (game->events_player != player) {
        game->events_player = player;
        game->own_events.number = game->events.number;
        game->state.type->events_for(&game->events, player, &game->own_events);
    }
    return &game->own_events;
}

const game_view *engine_view(engine *game, int player)
{
    if (game->remote)
        return game->remote->view;
    if (game->view_player != player) {
        game->view_player = player;
        game->view.type = game->state.type;
        game->view.status = engine_status(game);
        game->state.type->view(&game->state, player, &game->view);
    }
    return &game->view;
}

bool engine_waits_in_save(const engine *game)
{
    return game->waits_in_save && !game->observer_finished;
}

game_status engine_status(const engine *game)
{
    return game->remote ? game->remote->view->status : game->state.type->status(&game->state);
}

autosave *engine_autosave(engine *game)
{
    return &game->saving;
}

bool engine_score(const engine *game, score *result)
{
    *result = (score){0};
    if (!game->state.type->score(&game->state, result))
        return false;
    save_label label = {0};
    label_state(&game->state, &label);
    snprintf(result->title, sizeof result->title, "%s", label.title);
    result->play_ms = game->saving.label.play_ms;
    return true;
}

bool engine_has_source(const engine *game)
{
    return *game->state.from.file || *game->state.from.gallery;
}

const maze_source *engine_source(const engine *game)
{
    return &game->state.from;
}

game_ending engine_ending(const engine *game)
{
    return game->state.type->ending(&game->state, game->saving.label.play_ms);
}

void engine_write_command_line(const engine *game, FILE *out)
{
    fprintf(out, "meiro %s", game->state.type->name);
    game->state.type->arguments(&game->state, out);
}

void engine_observe(engine *game, engine_observer observer)
{
    game->observer = observer;
}

list *engine_recording(engine *game)
{
    return &game->state.recording;
}
