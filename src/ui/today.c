#include "ui/today.h"

#include "engine/quest_type.h"
#include "engine/walk_type.h"
#include "store/leaderboard.h"
#include "ui/widget/maze_options.h"

#include <string.h>

meiro_recipe today_maze(void)
{
    meiro_recipe recipe = meiro_recipe_default(seed_of_today());
    recipe.size = (meiro_point){9, 9, 4};
    return recipe;
}

/* Which of today's games this is, or DAILY_GAMES. The score's seed is then the day. */
static daily_game identify(engine *game, score *result)
{
    const meiro_recipe maze = today_maze();
    if (engine_has_source(game) || !engine_score(game, result) || !result->seeded ||
        result->seed != maze.seed)
        return DAILY_GAMES;
    const game_type *type = engine_view(game, FIRST_PLAYER)->type;
    if (type == &walk_type && strcmp(result->title, words_recipe(&maze).text) == 0)
        return DAILY_MAZE;
    return type == &quest_type ? DAILY_QUEST : DAILY_GAMES;
}

void today_count_start(engine *game)
{
    score result;
    const daily_game which = identify(game, &result);
    if (which != DAILY_GAMES)
        leaderboard_count_start((uint32_t)result.seed, which, &(meiro_error){0});
}

void today_add_result(const ui *app, engine *game)
{
    score result;
    const daily_game which = identify(game, &result);
    if (which == DAILY_GAMES)
        return;
    const daily_result own = {.cleared = result.cleared,
                              .steps = result.steps,
                              .points = result.points,
                              .seconds = (uint32_t)(result.play_ms / 1000),
                              .assisted = result.assisted};
    meiro_error ignored;
    if (app->config.settings.value[SETTING_BOARD])
        leaderboard_add((uint32_t)result.seed, which, own, &ignored);
    else
        today_apply_setting(&app->config.settings, &ignored);
}

bool today_apply_setting(const settings *chosen, meiro_error *error)
{
    return leaderboard_show_own((uint32_t)seed_of_today(), chosen->value[SETTING_BOARD], error);
}
