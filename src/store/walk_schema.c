#include "store/walk_schema.h"

#include <stdio.h>

enum { GENERATOR_NAME_SIZE = 64, MAX_LOOPS = 100 };

static void describe_recipe(fields *io, meiro_recipe *recipe)
{
    char generator[GENERATOR_NAME_SIZE];
    snprintf(generator, sizeof generator, "%s", recipe->generator ? recipe->generator->name : "");
    fields_enter(io, "recipe", 0);
    fields_text(io, "generator", generator, sizeof generator);
    /* A game from a generator that only a later release has plays on, as if from a file. */
    if (fields_loading(io))
        recipe->generator = meiro_generator_find(generator);
    fields_size(io, "size", &recipe->size);
    recipe->seed = fields_bits(io, "seed", recipe->seed);
    recipe->vertical =
        (int)fields_int(io, "vertical", recipe->vertical, MEIRO_DEFAULT_WEIGHT, MEIRO_MAX_WEIGHT);
    recipe->straight =
        (int)fields_int(io, "straight", recipe->straight, MEIRO_DEFAULT_WEIGHT, MEIRO_MAX_WEIGHT);
    recipe->loops = (int)fields_int(io, "loops", recipe->loops, 0, MAX_LOOPS);
    if (fields_has(io, "difficulty"))
        recipe->difficulty = (meiro_difficulty)fields_enum(io, "difficulty", recipe->difficulty,
                                                           meiro_difficulty_name, MEIRO_HARD + 1);
    fields_leave(io);
}

static bool history_valid(const walk *game)
{
    const size_t moves = walk_moves(game);
    for (size_t move = 0; move < moves; move++) {
        const pose before = walk_pose_before(game, move);
        if (before.cell >= game->maze->cells || !meiro_orientation_valid(before.orientation))
            return false;
    }
    return game->history.count % WALK_POSE_NUMBERS == 0;
}

void walk_describe_progress(fields *io, walk *game)
{
    game->shortest = (uint32_t)fields_int(io, "shortest", game->shortest, 0, WALK_NO_ROUTE);
    game->steps = (uint32_t)fields_int(io, "steps", game->steps, 0, UINT32_MAX);
    game->assisted = fields_bool(io, "assisted", game->assisted);
    game->won = fields_bool(io, "won", game->won);
    fields_known_map(io, "known", &game->known, game->maze);
    fields_list(io, "history", &game->history);
    fields_pose(io, "player", &game->player, game->maze);
    if (fields_loading(io) && fields_ok(io))
        fields_check(io, "history", history_valid(game));
}

static void describe(fields *io, void *state)
{
    walk *game = state;
    fields_fixed_maze(io, "maze", &game->maze);
    describe_recipe(io, &game->recipe);
    if (fields_has(io, "masked") && fields_bool(io, "masked", game->mask != NULL))
        fields_fixed_maze(io, "mask", &game->mask);
    game->recipe.mask = game->mask;
    walk_describe_progress(io, game);
}

static void release(void *state)
{
    walk_free(state);
}

const save_schema walk_schema = {"walk", sizeof(walk), describe, release, .version = 1};
