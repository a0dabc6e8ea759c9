#include "engine/walk_type.h"

#include "store/walk_schema.h"
#include "view/walk_messages.h"

#include <inttypes.h>

static void describe(fields *io, void *state)
{
    game_state_describe(io, state, &walk_type);
}

static bool start(game_state *state, const game_setup *setup, game_events *events,
                  const meiro_progress *progress, meiro_error *error)
{
    (void)events;
    meiro_maze *maze = setup->maze ? setup->maze : meiro_carve(setup->recipe, progress, error);
    return maze && walk_start(&state->walk, maze, setup->recipe, progress, error);
}

static bool apply(game_state *state, int player, const game_command *order, game_events *events,
                  const meiro_progress *progress, meiro_error *error)
{
    (void)player;
    const bool done = walk_do(&state->walk, order->walk, &events->walk, progress, error);
    events->count = events->walk.count;
    return done;
}

static game_status status(const game_state *state)
{
    return state->walk.won ? GAME_WON : GAME_PLAYING;
}

static void fill_view(const game_state *state, int player, game_view *view)
{
    (void)player;
    const walk *game = &state->walk;
    view->maze = game->maze;
    view->known = &game->known;
    view->player = game->player;
    view->steps = game->steps;
    view->walk = walk_view_of(game);
}

static void fill_label(const game_state *state, save_label *label)
{
    const walk *game = &state->walk;
    snprintf(label->title, sizeof label->title, "%.127s",
             game->recipe.generator ? words_recipe(&game->recipe).text : game->maze->title);
    snprintf(label->progress, sizeof label->progress, "%.20s",
             words_count(game->steps, "step").text);
}

static bool fill_score(const game_state *state, score *result)
{
    const walk *game = &state->walk;
    *result = (score){.outcome = "reached the goal",
                      .steps = game->steps,
                      .shortest = game->shortest == WALK_NO_ROUTE ? SCORE_NO_ROUTE : game->shortest,
                      .rules = 1,
                      .size = game->maze->size,
                      .seeded = game->recipe.generator != NULL,
                      .seed = game->recipe.seed,
                      .assisted = game->assisted};
    if (game->recipe.generator)
        snprintf(result->generator, sizeof result->generator, "%s", game->recipe.generator->name);
    return true;
}

static game_ending ending(const game_state *state, uint64_t play_ms)
{
    const walk *game = &state->walk;
    game_ending end = {.title = {"You reached the goal"}};
    phrase_add(&end.text, "%s in %s. ", words_count(game->steps, "step").text,
               words_duration(play_ms).text);
    if (game->shortest == WALK_NO_ROUTE)
        phrase_add(&end.text, "Only a ghost could have.");
    else if (game->steps == game->shortest)
        phrase_add(&end.text, "That is the shortest route!");
    else
        phrase_add(&end.text, "The shortest route is %s.",
                   words_count(game->shortest, "step").text);
    if (game->assisted)
        phrase_add(&end.text, " (Assisted.)");
    return end;
}

static void write_arguments(const game_state *state, FILE *out)
{
    const meiro_recipe *recipe = &state->walk.recipe;
    if (!recipe->generator) {
        source_write(&state->from, out);
        return;
    }
    fprintf(out, " --size %s --seed %" PRIu64, words_size(recipe->size).text, recipe->seed);
    if (recipe->generator != meiro_generator_at(0))
        fprintf(out, " --algorithm %s", recipe->generator->name);
    if (recipe->vertical != MEIRO_DEFAULT_WEIGHT)
        fprintf(out, " --vertical %d", recipe->vertical);
    if (recipe->straight != MEIRO_DEFAULT_WEIGHT)
        fprintf(out, " --straight %d", recipe->straight);
    if (recipe->loops)
        fprintf(out, " --loops %d", recipe->loops);
    if (recipe->difficulty != MEIRO_ANY_DIFFICULTY)
        fprintf(out, " --difficulty %s", meiro_difficulty_name(recipe->difficulty));
    if (recipe->mask) {
        fputs(" --mask", out);
        source_write(&state->from, out);
    }
}

static bool command_for(const game_view *view, action what, game_command *order)
{
    static const struct {
        action what;
        walk_verb verb;
    } verbs[] = {{ACTION_CHALK, WALK_CHALK},
                 {ACTION_UNDO, WALK_UNDO},
                 {ACTION_HINT, WALK_HINT},
                 {ACTION_WAIT, WALK_WAIT}};
    (void)view;
    for (size_t i = 0; i < sizeof verbs / sizeof verbs[0]; i++) {
        if (verbs[i].what == what) {
            *order = (game_command){.walk = {.verb = verbs[i].verb}};
            return true;
        }
    }
    return false;
}

static const char *event_name(const game_events *events, int index)
{
    return walk_event_name(events->walk.items[index].what);
}

static phrase event_text(const game_view *view, const game_events *events, int index)
{
    return walk_message(view->maze, &events->walk.items[index]);
}

static game_command step(meiro_dir dir, const settings *chosen)
{
    const walk_verb verb = chosen->value[SETTING_GHOST] ? WALK_PHASE : WALK_STEP;
    return (game_command){.walk = {.verb = verb, .dir = dir}};
}

static game_command face(meiro_orientation orientation)
{
    return (game_command){.walk = {.verb = WALK_FACE, .orientation = orientation}};
}

/* Reaching the goal ends the game, so no route does it in passing. */
static bool avoid(const void *view, meiro_cell cell)
{
    return meiro_maze_mark(((const game_view *)view)->maze, cell) == MEIRO_GOAL;
}

static bool explore(const game_view *view, travel_route *route, meiro_cell *blocked)
{
    *blocked = MEIRO_NO_CELL;
    return travel_explore(view->known, view->player.cell, avoid, view, route);
}

static bool interrupts(const game_view *view, const game_events *events)
{
    (void)view;
    return events->count != 1 || events->walk.items[0].what != WALK_MOVED;
}

static const maze_rules rules = {.step = step,
                                 .face = face,
                                 .avoid = avoid,
                                 .explore = explore,
                                 .interrupts = interrupts,
                                 .allows_aids = true};

const game_type walk_type = {.name = "play",
                             .keys = ON_WALK,
                             .in_maze = &rules,
                             .schema = &walk_schema,
                             .describe = describe,
                             .start = start,
                             .apply = apply,
                             .status = status,
                             .view = fill_view,
                             .label = fill_label,
                             .score = fill_score,
                             .ending = ending,
                             .arguments = write_arguments,
                             .command_for = command_for,
                             .event_name = event_name,
                             .event_text = event_text};
