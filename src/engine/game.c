#include "engine/game.h"

/* The members of a union share their address, so any of them gives the one that is in use. */
static void *rules_of(game_state *state)
{
    return &state->walk;
}

void game_state_describe(fields *io, game_state *state, const game_type *type)
{
    state->type = type;
    type->schema->describe(io, rules_of(state));
    if (type->change_seat) {
        fields_enter(io, "table", 0);
        seating_describe(io, &state->table);
        fields_leave(io);
        if (fields_loading(io) && fields_ok(io))
            fields_check(io, "table", type->players(state) == state->table.count);
    }
    /* Saves from release 1.0.0 end here. */
    if (!type->in_maze || !fields_has(io, "file"))
        return;
    fields_text(io, "file", state->from.file, sizeof state->from.file);
    fields_text(io, "gallery", state->from.gallery, sizeof state->from.gallery);
    if (fields_has(io, "wall"))
        fields_text(io, "wall", state->from.wall, sizeof state->from.wall);
    fields_list(io, "recording", &state->recording);
}

void game_state_release(void *state)
{
    game_state *whole = state;
    if (whole->type)
        whole->type->schema->release(rules_of(whole));
    list_free(&whole->recording);
}
