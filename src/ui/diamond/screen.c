#include "ui/diamond/screen.h"

#include "engine/diamond_type.h"
#include "ui/diamond/play.h"
#include "ui/ending.h"
#include "ui/widget/dialog.h"
#include "ui/widget/maze_options.h"
#include "view/board_words.h"

#include <string.h>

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

static void draw_nothing(ui *app, void *state)
{
    (void)app;
    (void)state;
}

/* Asks who plays each side. False if that is cancelled. */
static bool ask_sides(ui *app, const screen *under, bool computer[DIAMOND_SIDES])
{
    const menu rows = {.count = 1 + DIAMOND_SIDES, .row = row_of_sides, .context = computer};
    const screen with_help = {ON_MENU, draw_nothing, NULL, under, diamond_help};
    dialog box = {&with_help, "Diamond game", NULL, 3, rows};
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

static engine *start(ui *app, const bool computer[DIAMOND_SIDES], uint64_t seed)
{
    game_setup setup = {.seed = seed};
    memcpy(setup.computer, computer, sizeof setup.computer);
    return game_loop_start(app, NULL, &diamond_type, &setup, "The game cannot start");
}

engine *diamond_screen(ui *app, engine *game)
{
    static const hint choices[] = {{{ACTION_NEW_GAME}, "a new game"}, {{0}, NULL}};
    const game_view *view = engine_view(game, FIRST_PLAYER);
    diamond_player play = {.game = game, .shown = diamond_display(app, view)};
    diamond_play_on(&play);
    const screen under = board_display_screen(&play.shown);
    if (engine_status(game) == GAME_PLAYING ||
        ending_ask(app, &under, game, &play.messages, choices) == ACTION_NONE)
        return NULL;
    return start(app, view->diamond.computer, seed_random());
}

void diamond_screen_new(ui *app, const bool computer[DIAMOND_SIDES], uint64_t seed)
{
    game_loop_play(app, start(app, computer, seed), diamond_screen);
}

void diamond_screen_offer(ui *app, const screen *under, uint64_t seed)
{
    bool computer[DIAMOND_SIDES] = {[DIAMOND_RED] = true, [DIAMOND_BLUE] = true};
    if (ask_sides(app, under, computer))
        diamond_screen_new(app, computer, seed);
}
