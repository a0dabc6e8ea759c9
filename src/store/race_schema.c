#include "store/race_schema.h"

#include "game/race.h"
#include "store/walk_schema.h"

static void describe_runner(fields *io, race *game, int index)
{
    race_runner *runner = &game->runners[index];
    if (index == 0) {
        walk_schema.describe(io, &runner->walk);
    } else {
        runner->walk.maze = game->runners[0].walk.maze;
        walk_describe_progress(io, &runner->walk);
    }
    runner->place = (int)fields_int(io, "place", runner->place, RACE_GAVE_UP, game->count);
    for (int other = 0; other < game->count; other++) {
        fields_enter(io, "last-seen", (size_t)other);
        fields_pose(io, "at", &runner->last_seen[other], runner->walk.maze);
        fields_leave(io);
    }
}

static void describe(fields *io, void *state)
{
    race *game = state;
    game->count = (int)fields_int(io, "runners", game->count, 1, RACE_MAX_RUNNERS);
    for (int i = 0; i < game->count; i++) {
        fields_enter(io, "runner", (size_t)i);
        describe_runner(io, game, i);
        fields_leave(io);
    }
}

static void release(void *state)
{
    race_free(state);
}

const save_schema race_schema = {"race", sizeof(race), describe, release, .version = 1};
