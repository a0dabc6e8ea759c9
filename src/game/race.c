#include "game/race.h"

static bool in_sight(const race *game, int a, int b)
{
    const walk *one = &game->runners[a].walk, *other = &game->runners[b].walk;
    return line_of_sight(one->maze, one->player.cell, other->player.cell);
}

static void note_sightings(race *game, int mover)
{
    for (int other = 0; other < game->count; other++) {
        if (in_sight(game, mover, other)) {
            game->runners[mover].last_seen[other] = game->runners[other].walk.player;
            game->runners[other].last_seen[mover] = game->runners[mover].walk.player;
        }
    }
}

bool race_start(race *game, meiro_maze *maze, const meiro_recipe *recipe,
                const meiro_progress *progress, meiro_error *error)
{
    *game = (race){.count = 1};
    walk *first = &game->runners[0].walk;
    if (!walk_start(first, maze, recipe, progress, error))
        return false;
    note_sightings(game, 0);
    return first->shortest != WALK_NO_ROUTE ||
           meiro_fail(error, 0, "no route leads to the goal, so nobody could win a race");
}

bool race_join(race *game, meiro_error *error)
{
    if (game->count == RACE_MAX_RUNNERS)
        return meiro_fail(error, 0, "the race is full");
    const walk *first = &game->runners[0].walk;
    walk *added = &game->runners[game->count].walk;
    *added = (walk){.maze = first->maze, .shortest = first->shortest, .player = first->player};
    if (!known_map_init(&added->known, added->maze, error))
        return false;
    known_map_visit(&added->known, added->player.cell);
    note_sightings(game, game->count++);
    return true;
}

void race_give_up(race *game, int runner)
{
    if (game->runners[runner].place == RACE_RUNNING)
        game->runners[runner].place = RACE_GAVE_UP;
}

static int finishers(const race *game)
{
    int count = 0;
    for (int i = 0; i < game->count; i++)
        count += game->runners[i].place > RACE_RUNNING;
    return count;
}

bool race_do(race *game, int runner, walk_command command, walk_events *events, meiro_error *error)
{
    race_runner *own = &game->runners[runner];
    const walk_verb verb = command.verb;
    events->count = 0;
    if (own->place != RACE_RUNNING)
        return meiro_fail(error, 0, "your race is over, and the others are still running");
    if (verb != WALK_STEP && verb != WALK_FACE && verb != WALK_CHALK && verb != WALK_WAIT)
        return meiro_fail(error, 0, "a race has no aids");
    const bool done = walk_do(&own->walk, command, events, NULL, error);
    note_sightings(game, runner);
    if (own->walk.won)
        own->place = finishers(game) + 1;
    return done;
}

bool race_is_over(const race *game)
{
    for (int i = 0; i < game->count; i++)
        if (game->runners[i].place == RACE_RUNNING)
            return false;
    return true;
}

race_view race_view_of(const race *game, int runner)
{
    race_view view = {.count = game->count, .own = runner};
    for (int i = 0; i < game->count; i++)
        view.runners[i] =
            (race_rival){game->runners[runner].last_seen[i], in_sight(game, runner, i),
                         game->runners[i].walk.steps, game->runners[i].place};
    return view;
}

void race_free(race *game)
{
    for (int i = 0; i < RACE_MAX_RUNNERS; i++) {
        if (i > 0)
            game->runners[i].walk.maze = NULL;
        walk_free(&game->runners[i].walk);
    }
    *game = (race){0};
}
