#include "ui/diamond/screen.h"

#include "engine/diamond_type.h"
#include "ui/diamond/play.h"
#include "ui/ending.h"
#include "ui/widget/dialog.h"
#include "ui/widget/maze_options.h"
#include "view/board_words.h"

#include <string.h>

enum { ROW_START, ROW_YELLOW, ROW_STRENGTH = ROW_YELLOW + DIAMOND_SIDES };

static menu_row row_of_sides(const void *context, int index)
{
    static const char *const corners[] = {"top", "lower left", "lower right"};
    static const char *const places[] = {"first", "second", "third"};
    const game_setup *setup = context;
    if (index == ROW_START)
        return (menu_row){.label = {"Start"},
                          .help = {"Race your 15 pieces to the opposite corner of the star."}};
    if (index == ROW_STRENGTH) {
        menu_row row = {.label = {"Strength"},
                        .adjustable = true,
                        .help = {"How far the computer plans ahead."}};
        phrase_add(&row.value, "%s", diamond_strength_name(setup->strength));
        return row;
    }
    const diamond_side side = (diamond_side)(index - ROW_YELLOW);
    menu_row row = {.label = board_words_side(side), .adjustable = true};
    phrase_add(&row.value, "%s", setup->computer[side] ? "computer" : "person");
    phrase_add(&row.help, "Starts at the %s, and moves %s.", corners[side], places[side]);
    return row;
}

static void draw_nothing(ui *app, void *state)
{
    (void)app;
    (void)state;
}

/* Asks who plays each side, and how well the computer does. False if that is cancelled. */
static bool ask_sides(ui *app, const screen *under, game_setup *setup)
{
    const menu rows = {.count = ROW_STRENGTH + 1, .row = row_of_sides, .context = setup};
    const screen with_help = {ON_MENU, draw_nothing, NULL, under, diamond_help};
    dialog box = {&with_help, "Diamond game", NULL, 3, rows};
    for (action what; (what = dialog_next(app, &box).action) != ACTION_CANCEL;) {
        const int row = box.choices.chosen;
        if (row == ROW_START && what == ACTION_CHOOSE)
            return true;
        if (row == ROW_START ||
            (what != ACTION_CHOOSE && what != ACTION_CURSOR_LEFT && what != ACTION_CURSOR_RIGHT))
            continue;
        /* Left makes the computer weaker, which is the next diamond_strength. */
        const unsigned step = what == ACTION_CURSOR_LEFT ? 1 : DIAMOND_STRENGTHS - 1;
        if (row == ROW_STRENGTH)
            setup->strength = (diamond_strength)((setup->strength + step) % DIAMOND_STRENGTHS);
        else
            setup->computer[row - ROW_YELLOW] = !setup->computer[row - ROW_YELLOW];
    }
    return false;
}

static engine *start(ui *app, const game_setup *setup)
{
    return game_loop_start(app, NULL, &diamond_type, setup, "The game cannot start");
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
    game_setup next = {.seed = seed_random(), .strength = view->diamond.strength};
    memcpy(next.computer, view->diamond.computer, sizeof next.computer);
    return start(app, &next);
}

void diamond_screen_new(ui *app, const game_setup *setup)
{
    game_loop_play(app, start(app, setup), diamond_screen);
}

void diamond_screen_offer(ui *app, const screen *under, uint64_t seed, diamond_strength strength)
{
    game_setup setup = {.seed = seed,
                        .computer = {[DIAMOND_RED] = true, [DIAMOND_BLUE] = true},
                        .strength = strength};
    if (ask_sides(app, under, &setup))
        diamond_screen_new(app, &setup);
}
