#include "ui/diamond/screen.h"

#include "store/diamond_schema.h"
#include "ui/diamond/game_screen.h"
#include "ui/widget/dialog.h"
#include "ui/widget/ending.h"
#include "ui/widget/maze_options.h"
#include "view/board_words.h"

static void label_game(const void *state, save_label *label)
{
    const diamond_game *game = state;
    phrase title = {"Diamond"};
    const char *joint = " as ";
    for (diamond_side side = DIAMOND_YELLOW; side < DIAMOND_NOBODY; side++) {
        if (!game->computer[side]) {
            phrase_add(&title, "%s%s", joint, diamond_side_name(side));
            joint = ", ";
        }
    }
    snprintf(label->title, sizeof label->title, "%.40s", title.text);
    snprintf(label->progress, sizeof label->progress, "round %d", diamond_round(game));
}

/* Row 0 starts the game, and a row for each side follows. */
static menu_row row_of_sides(const void *context, int index)
{
    static const char *const corners[] = {"top", "lower left", "lower right"};
    static const char *const places[] = {"first", "second", "third"};
    const bool *computer = context;
    if (index == 0)
        return (menu_row){.label = {"Start"},
                          .help = {"Race your 15 pieces to the opposite corner of the star."}};
    const diamond_side side = (diamond_side)(index - 1);
    menu_row row = {.label = board_words_side(side), .adjustable = true};
    phrase_add(&row.value, "%s", computer[side] ? "computer" : "person");
    phrase_add(&row.help, "Starts at the %s, and moves %s.", corners[side], places[side]);
    return row;
}

/* Asks who plays each side. False if that is cancelled. */
static bool ask_sides(ui *app, const screen *under, bool computer[DIAMOND_SIDES])
{
    const menu rows = {.count = 1 + DIAMOND_SIDES, .row = row_of_sides, .context = computer};
    dialog box = {under, "Diamond game", NULL, 3, rows};
    for (action what; (what = dialog_next(app, &box).action) != ACTION_CANCEL;) {
        const int side = box.choices.chosen - 1;
        if (side < 0 && what == ACTION_CHOOSE)
            return true;
        if (side >= 0 &&
            (what == ACTION_CHOOSE || what == ACTION_CURSOR_LEFT || what == ACTION_CURSOR_RIGHT))
            computer[side] = !computer[side];
    }
    return false;
}

static void record(ui *app, const diamond_game *game, session *saving)
{
    const diamond_side winner = diamond_winner(game);
    score result = {.outcome = "drawn",
                    .steps = (uint32_t)diamond_round(game),
                    .shortest = SCORE_NO_ROUTE,
                    .seeded = true,
                    .seed = game->seed};
    if (winner != DIAMOND_NOBODY)
        snprintf(result.outcome, sizeof result.outcome, "%s won", diamond_side_name(winner));
    if (game_screen_people(game) > 0)
        session_finish(app, saving, &result);
    else
        session_discard(app, saving);
}

/* Shows the ending, and returns whether the player wants another game. */
static bool end_game(table *seat, session *saving)
{
    static const hint choices[] = {{{ACTION_NEW_GAME}, "a new game"}, {{0}, NULL}};
    const diamond_game *game = seat->game;
    const diamond_side winner = diamond_winner(game);
    record(seat->app, game, saving);
    phrase title = {"A draw"}, text = {""};
    if (winner != DIAMOND_NOBODY) {
        title = board_words_side(winner);
        phrase_add(&title, " wins%s", game->computer[winner] ? "" : "!");
    }
    phrase_add(&text, "%s in %s.\nPieces in their goal:\n",
               words_count((uint64_t)diamond_round(game), "round").text,
               words_duration(saving->label.play_ms).text);
    for (diamond_side side = DIAMOND_YELLOW; side < DIAMOND_NOBODY; side++)
        phrase_add(&text, "%s %d%s", diamond_side_name(side),
                   diamond_in_goal(&game->board, side, side), side == DIAMOND_BLUE ? "." : ", ");
    if (winner != DIAMOND_NOBODY && diamond_in_goal(&game->board, winner, winner) < DIAMOND_PIECES)
        phrase_add(&text, "\nOthers filled the rest of %s's.", diamond_side_name(winner));
    const screen under = table_screen(seat);
    return ending_ask(seat->app, &under, title.text, text.text, saving, choices) == ACTION_NEW_GAME;
}

static session session_of(diamond_game *game)
{
    return (session){.kind = &diamond_schema, .labeller = label_game, .state = game};
}

/* Plays the session's game, and then new ones with the same sides while they are wanted. */
static void play(ui *app, session *saving)
{
    diamond_game *game = saving->state;
    for (;;) {
        table seat = game_screen_seat(app, game);
        game_screen_play(&seat);
        if (diamond_turn(game) != DIAMOND_NOBODY || !end_game(&seat, saving))
            break;
        diamond_start(game, game->computer, seed_random());
        *saving = session_of(game);
        session_begin(app, saving);
    }
    session_close(app, saving);
}

void diamond_screen_new(ui *app, const screen *under, uint64_t seed)
{
    bool computer[DIAMOND_SIDES] = {[DIAMOND_RED] = true, [DIAMOND_BLUE] = true};
    if (!ask_sides(app, under, computer))
        return;
    diamond_game game;
    diamond_start(&game, computer, seed);
    session saving = session_of(&game);
    session_begin(app, &saving);
    play(app, &saving);
}

void diamond_screen_offer(ui *app, const screen *under)
{
    diamond_screen_new(app, under, seed_random());
}

bool diamond_screen_resume(ui *app, const char *path)
{
    diamond_game game = {0};
    session saving = session_of(&game);
    if (!session_resume(app, &saving, path))
        return false;
    play(app, &saving);
    return true;
}
