#include "bot/bot.h"

#include "bot/choices.h"
#include "bot/parse.h"
#include "bot/quest_state.h"
#include "bot/state.h"
#include "engine/controls.h"
#include "engine/quest_type.h"

static const game_view *view_of(bot *player)
{
    return engine_view(player->game, FIRST_PLAYER);
}

/* An auto-move leaves out the events that have no words, of which each of its steps may have one.
 */
static void write_events(bot *player)
{
    const game_view *view = view_of(player);
    const game_events *events = engine_events(player->game, FIRST_PLAYER);
    for (int i = 0; i < events->count; i++) {
        const phrase text = view->type->event_text(view, events, i);
        if (*text.text || player->move.kind == AUTO_NONE || view->status != GAME_PLAYING)
            bot_write_event(&player->out, view->type->event_name(events, i), text.text);
    }
}

static bool give(bot *player, game_command order, meiro_error *error)
{
    const bool done = engine_do(player->game, FIRST_PLAYER, order, NULL, error);
    if (done)
        write_events(player);
    return done;
}

/* The computer's moves, and the way on to a quest's next maze. */
static bool give_due_commands(bot *player, meiro_error *error)
{
    bool (*const due)(const game_view *, game_command *) = view_of(player)->type->command_due;
    for (game_command order; due && due(view_of(player), &order);)
        if (!give(player, order, error))
            return false;
    return true;
}

static bool finish_auto_move(bot *player, meiro_error *error)
{
    auto_move *move = &player->move;
    for (game_command order; auto_move_next(move, view_of(player), &player->chosen, &order);) {
        if (!give(player, order, error)) {
            auto_move_stop(move);
            return false;
        }
        auto_move_observe(move, view_of(player), engine_events(player->game, FIRST_PLAYER));
    }
    const phrase reason = auto_move_reason(move, view_of(player));
    if (*reason.text && move->commands == 0)
        return meiro_fail(error, 0, "%s", reason.text);
    if (*reason.text)
        bot_write_event(&player->out, "stopped", reason.text);
    return true;
}

static bool choose(bot *player, size_t choice, meiro_error *error)
{
    const game_view *view = view_of(player);
    bot_choices choices;
    bot_list_choices(view, player->at_puzzle, &choices);
    if (choices.count == 0)
        return meiro_fail(error, 0, "there is nothing to choose from");
    if (choice >= choices.count)
        return meiro_fail(error, 0, "there are only %zu choices", choices.count);
    if (!give(player, bot_choice_command(view, &choices, choice), error))
        return false;
    player->at_puzzle = player->at_puzzle && !shrine_solved(&view_of(player)->quest.puzzle);
    return true;
}

static bool is_for_puzzle(const game_view *view, const bot_request *asked)
{
    return view->type == &quest_type && asked->verb == BOT_ACTION &&
           (asked->what == ACTION_SHRINE || asked->what == ACTION_UNDO ||
            asked->what == ACTION_RETRY);
}

static bool try_puzzle(bot *player, action what, meiro_error *error)
{
    const quest_view *view = &view_of(player)->quest;
    if (!view->in_shrine)
        return meiro_fail(error, 0, "there is no shrine here");
    if (!quest_view_has_puzzle(view))
        return meiro_fail(error, 0, "this shrine's puzzle is solved");
    player->at_puzzle = true;
    const quest_verb verb = what == ACTION_UNDO ? QUEST_PUZZLE_UNDO : QUEST_PUZZLE_RETRY;
    return what == ACTION_SHRINE || give(player, (game_command){.quest = {.verb = verb}}, error);
}

static bool move(bot *player, const bot_request *asked, meiro_error *error)
{
    const game_view *view = view_of(player);
    const maze_rules *rules = view->type->in_maze;
    if (asked->verb != BOT_ACTION && !rules)
        return meiro_fail(error, 0, "this game has no maze to step or face in");
    if (asked->verb == BOT_STEP)
        return give(player, rules->step(asked->dir, &player->chosen), error);
    if (asked->verb == BOT_FACE)
        return give(player, controls_face(view, asked->dir, &player->chosen), error);
    if (auto_move_start(&player->move, view, asked->what))
        return finish_auto_move(player, error);
    game_command order;
    if (!controls_command(view, asked->what, &player->chosen, &order))
        return meiro_fail(error, 0, "%s is not a command of this game",
                          action_table[asked->what].name);
    return give(player, order, error);
}

static bool plan_forecast(bot *player, action what, meiro_error *error)
{
    const game_view *view = view_of(player);
    game_command order;
    if (view->type != &quest_type || !controls_command(view, what, &player->chosen, &order) ||
        order.quest.verb >= QUEST_FACE)
        return meiro_fail(error, 0, "only an action that takes a turn in a quest has a forecast");
    player->forecasting = true;
    player->forecast = order.quest;
    return true;
}

static bool obey(bot *player, meiro_error *error)
{
    bot_request asked;
    if (!bot_parse(&player->line, &asked, error))
        return false;
    if (engine_status(player->game) != GAME_PLAYING)
        return meiro_fail(error, 0, "the game is over");
    if (asked.verb == BOT_CHOOSE)
        return choose(player, asked.choice, error);
    if (asked.verb == BOT_FORECAST)
        return plan_forecast(player, asked.what, error);
    if (is_for_puzzle(view_of(player), &asked))
        return try_puzzle(player, asked.what, error);
    if (!move(player, &asked, error))
        return false;
    player->at_puzzle = false;
    return true;
}

/* The events come first in a line, so that they can be written as they happen. */
static void answer(bot *player, bool first)
{
    json *out = &player->out;
    meiro_error error;
    json_open(out, NULL, '{');
    json_open(out, "events", '[');
    if (first)
        write_events(player);
    const bool done = (first || obey(player, &error)) && give_due_commands(player, &error);
    json_close(out, ']');
    if (!done)
        json_text(out, "error", error.cause);
    bot_write_state(out, view_of(player));
    if (view_of(player)->type == &quest_type)
        bot_write_quest(out, &view_of(player)->quest);
    bot_choices choices;
    bot_list_choices(view_of(player), player->at_puzzle, &choices);
    bot_write_choices(out, &choices);
    if (player->forecasting)
        bot_write_forecast(out, &view_of(player)->quest, player->forecast);
    player->forecasting = false;
    json_close(out, '}');
    json_end_line(out);
}

void bot_begin(bot *player)
{
    answer(player, true);
}

void bot_feed(bot *player, const char *bytes, size_t count)
{
    for (const char *end = bytes + count; line_take(&player->line, &bytes, end);)
        answer(player, false);
}

void bot_end_input(bot *player)
{
    if (line_finish(&player->line))
        answer(player, false);
}

void bot_free(bot *player)
{
    auto_move_free(&player->move);
}
