#include "engine/diamond_type.h"

#include "store/diamond_schema.h"
#include "view/board_words.h"

#include <inttypes.h>

static void describe(fields *io, void *state)
{
    game_state_describe(io, state, &diamond_type);
}

static bool start(game_state *state, const game_setup *setup, game_events *events,
                  const meiro_progress *progress, meiro_error *error)
{
    (void)events;
    (void)progress;
    (void)error;
    diamond_start(&state->diamond, setup->computer, setup->seed);
    state->diamond.strength = setup->strength;
    return true;
}

static bool apply(game_state *state, int player, const game_command *order, game_events *events,
                  const meiro_progress *progress, meiro_error *error)
{
    (void)progress;
    (void)player;
    const bool done = diamond_do(&state->diamond, order->diamond, &events->diamond, error);
    events->count = events->diamond.count;
    return done;
}

static game_status status(const game_state *state)
{
    const diamond_game *game = &state->diamond;
    if (diamond_turn(game) != DIAMOND_NOBODY)
        return GAME_PLAYING;
    const diamond_side winner = diamond_winner(game);
    if (winner == DIAMOND_NOBODY)
        return GAME_DRAWN;
    return game->computer[winner] ? GAME_LOST : GAME_WON;
}

static void fill_view(const game_state *state, int player, game_view *view)
{
    (void)player;
    view->diamond = state->diamond;
    view->diamond.seed = 0;
}

/* The sides that people play, with `separator` between them. */
static phrase people_of(const diamond_game *game, const char *separator)
{
    phrase names = {""};
    for (diamond_side side = DIAMOND_YELLOW; side < DIAMOND_NOBODY; side++)
        if (!game->computer[side])
            phrase_add(&names, "%s%s", *names.text ? separator : "", diamond_side_name(side));
    return names;
}

/* Whether the computer plays, and at another strength than the default. */
static bool has_own_strength(const diamond_game *game)
{
    return game->strength != DIAMOND_HARD && diamond_people(game) < DIAMOND_SIDES;
}

static void fill_label(const game_state *state, save_label *label)
{
    const phrase people = people_of(&state->diamond, ", ");
    phrase title = {"Diamond"};
    if (*people.text)
        phrase_add(&title, " as %s", people.text);
    if (has_own_strength(&state->diamond))
        phrase_add(&title, " (%s)", diamond_strength_name(state->diamond.strength));
    snprintf(label->title, sizeof label->title, "%.60s", title.text);
    snprintf(label->progress, sizeof label->progress, "round %d", diamond_round(&state->diamond));
}

static bool fill_score(const game_state *state, score *result)
{
    const diamond_game *game = &state->diamond;
    const diamond_side winner = diamond_winner(game);
    *result = (score){.outcome = "drawn",
                      .steps = (uint32_t)diamond_round(game),
                      .shortest = SCORE_NO_ROUTE,
                      .rules = 1,
                      .seeded = true,
                      .seed = game->seed};
    if (winner != DIAMOND_NOBODY)
        snprintf(result->outcome, sizeof result->outcome, "%s won", diamond_side_name(winner));
    return diamond_people(game) > 0;
}

static game_ending ending(const game_state *state, uint64_t play_ms)
{
    const diamond_game *game = &state->diamond;
    const diamond_side winner = diamond_winner(game);
    game_ending end = {.title = {"A draw"}};
    if (winner != DIAMOND_NOBODY) {
        end.title = board_words_side(winner);
        phrase_add(&end.title, " wins%s", game->computer[winner] ? "" : "!");
    }
    phrase_add(&end.text, "%s in %s.\nPieces in their goal:\n",
               words_count((uint64_t)diamond_round(game), "round").text,
               words_duration(play_ms).text);
    for (diamond_side side = DIAMOND_YELLOW; side < DIAMOND_NOBODY; side++)
        phrase_add(&end.text, "%s %d%s", diamond_side_name(side),
                   diamond_in_goal(&game->board, side, side), side == DIAMOND_BLUE ? "." : ", ");
    if (winner != DIAMOND_NOBODY && diamond_in_goal(&game->board, winner, winner) < DIAMOND_PIECES)
        phrase_add(&end.text, "\nOthers filled the rest of %s's.", diamond_side_name(winner));
    return end;
}

static void write_arguments(const game_state *state, FILE *out)
{
    const phrase people = people_of(&state->diamond, ",");
    fprintf(out, " --seed %" PRIu64 " --people %s", state->diamond.seed,
            *people.text ? people.text : "none");
    if (has_own_strength(&state->diamond))
        fprintf(out, " --strength %s", diamond_strength_name(state->diamond.strength));
}

static bool command_for(const game_view *view, action what, game_command *order)
{
    (void)view;
    *order = (game_command){.diamond = {.verb = DIAMOND_UNDO}};
    return what == ACTION_UNDO;
}

static bool command_due(const game_view *view, game_command *order)
{
    *order = (game_command){.diamond = {.verb = DIAMOND_COMPUTER_MOVE}};
    return diamond_computer_is_due(&view->diamond);
}

static const char *event_name(const game_events *events, int index)
{
    return diamond_event_name(events->diamond.items[index].what);
}

static phrase event_text(const game_view *view, const game_events *events, int index)
{
    (void)view;
    return board_words_event(&events->diamond.items[index]);
}

const game_type diamond_type = {.name = "diamond",
                                .keys = ON_DIAMOND,
                                .schema = &diamond_schema,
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
                                .command_due = command_due,
                                .event_name = event_name,
                                .event_text = event_text};
