#include "ui/diamond/game_screen.h"

#include "game/diamond/computer.h"
#include "ui/diamond/rules.h"
#include "view/board_words.h"

enum { WATCHING_MS = 250 }; /* between moves, when the computer plays every side */

int game_screen_people(const diamond_game *game)
{
    int people = 0;
    for (int side = 0; side < DIAMOND_SIDES; side++)
        people += !game->computer[side];
    return people;
}

static bool computer_is_due(const diamond_game *game)
{
    const diamond_side side = diamond_turn(game);
    return side != DIAMOND_NOBODY && game->computer[side];
}

static table_state state_of(const table *seat)
{
    const diamond_game *game = seat->game;
    const diamond_side side = diamond_turn(game);
    table_state state = {
        .board = &game->board, .moves = game->moves, .made = game->turns, .mover = DIAMOND_NOBODY};
    if (side == DIAMOND_NOBODY)
        return state;
    if (game->computer[side]) {
        state.prompt = (phrase){"The computer is moving."};
        return state;
    }
    state.mover = side;
    for (int turn = game->turns - 1; turn >= 0 && turn > game->turns - DIAMOND_SIDES; turn--)
        if (!game->moves[turn].from)
            phrase_add(&state.prompt, "%s passed. ",
                       board_words_side((diamond_side)(turn % DIAMOND_SIDES)).text);
    phrase_add(&state.prompt, "%s to move%s.", board_words_side(side).text,
               *state.prompt.text ? "" : ": pick a piece");
    return state;
}

/* The side's goal as a bar: its own pieces from the left, and others' initials from the right. */
static void draw_progress(canvas *page, int x, int y, const diamond_board *board, diamond_side side)
{
    int end = x + DIAMOND_PIECES;
    canvas_fill(page, (rect){x, y, DIAMOND_PIECES, 1}, '.', INK_DIM);
    for (diamond_side owner = DIAMOND_YELLOW; owner < DIAMOND_NOBODY; owner++) {
        const int count = diamond_in_goal(board, side, owner);
        if (owner == side) {
            canvas_fill(page, (rect){x, y, count, 1}, '#', board_ink(side));
        } else {
            end -= count;
            canvas_fill(page, (rect){end, y, count, 1}, (uint32_t)*board_words_side(owner).text,
                        board_ink(owner));
        }
    }
}

/* Three rows where the panel is wide, and otherwise one. */
static void draw_side(const table *seat, rect area, diamond_side side, const board_trail *trail)
{
    const diamond_game *game = seat->game;
    canvas *page = &seat->app->page;
    const bool due = diamond_turn(game) == side;
    const int x = area.x + 6, arrived = diamond_in_goal(&game->board, side, side);
    canvas_put(page, area.x, area.y, due ? '>' : ' ', INK_BOLD);
    board_draw_piece(page, area.x + 2, area.y, side);
    if (area.rows == 1) {
        canvas_print(page, x, area.y, INK_PLAIN, "%2d/%d", arrived, DIAMOND_PIECES);
        return;
    }
    canvas_print(page, x, area.y, due ? INK_BOLD : INK_PLAIN, "%s", board_words_side(side).text);
    canvas_print(page, x + 7, area.y, INK_DIM, "%s",
                 game->computer[side]            ? "computer"
                 : game_screen_people(game) == 1 ? "you"
                                                 : "person");
    draw_progress(page, x, area.y + 1, &game->board, side);
    canvas_print(page, x + DIAMOND_PIECES + 1, area.y + 1, INK_PLAIN, "%d", arrived);
    if (game->turns > (int)side)
        canvas_print(page, x, area.y + 2, INK_DIM, "%s", board_words_deed(trail).text);
}

static int draw_panel(const table *seat, rect area, const board_trail trails[DIAMOND_SIDES])
{
    enum { HEAD_ROWS = 3, SIDE_ROWS = 3 };
    const diamond_game *game = seat->game;
    canvas *page = &seat->app->page;
    const bool wide = area.cols == TABLE_WIDE_PANEL;
    const int rows = wide && area.rows >= HEAD_ROWS + DIAMOND_SIDES * SIDE_ROWS ? SIDE_ROWS : 1;
    canvas_print(page, area.x, area.y, INK_BOLD, "Diamond");
    const int x =
        canvas_print(page, area.x, area.y + 1, INK_PLAIN, "Round %d", diamond_round(game));
    if (wide)
        canvas_print(page, x, area.y + 1, INK_DIM, " of at most %d", DIAMOND_MAX_ROUNDS);
    int y = area.y + HEAD_ROWS - (area.rows < HEAD_ROWS + DIAMOND_SIDES);
    for (diamond_side side = DIAMOND_YELLOW; side < DIAMOND_NOBODY; side++, y += rows)
        draw_side(seat, (rect){area.x, y, area.cols, rows}, side, &trails[side]);
    return y - area.y;
}

static const hint HINTS[] = {HINT_CURSOR("move"),     {{ACTION_CHOOSE}, "pick"},
                             {{ACTION_UNDO}, "undo"}, {{ACTION_NEXT}, "next"},
                             {{ACTION_MENU}, "menu"}, {{ACTION_HELP}, "help"},
                             {{ACTION_QUIT}, "quit"}, {{0}, NULL}};

static const table_owner OWNER = {
    ON_DIAMOND, state_of, draw_panel, HINTS,
    "\tThe Diamond game\n"
    "Be the first to fill the 15 points of the opposite corner, which show your side's letter. A "
    "piece of any colour fills a point, so nobody can block a win by staying there. A side's bar "
    "shows its goal: # for each piece of its own, and a letter for each of another side's. A side "
    "with no move passes, and 300 rounds are a draw.\n\n" RULES_OF_MOVING};

/* Hands the cursor to the person whose turn it is, unless it is on one of theirs. */
static void hand_over(table *seat)
{
    const diamond_game *game = seat->game;
    const diamond_side side = state_of(seat).mover;
    if (side == DIAMOND_NOBODY || game->board.at[seat->cursor] == side)
        return;
    const diamond_point last = diamond_last_move(game, side).to;
    seat->cursor = last ? last : diamond_next_movable(&game->board, side, DIAMOND_NOWHERE, 1);
}

table game_screen_seat(ui *app, diamond_game *game)
{
    table seat = {.app = app, .owner = &OWNER, .game = game, .cursor = DIAMOND_CENTRE};
    hand_over(&seat);
    return seat;
}

static void make_move(table *seat, diamond_move move)
{
    diamond_game *game = seat->game;
    if (!diamond_play(game, move))
        return;
    table_show_move(seat);
    /* A lone player may be steering it already, and onlookers follow the play. */
    if (game_screen_people(game) == 0)
        seat->cursor = move.to;
    else if (game_screen_people(game) > 1 || game->turns < DIAMOND_SIDES)
        hand_over(seat);
}

/* Makes the computer's moves up to a person's turn, with nothing left to play out. */
static void catch_up(table *seat)
{
    const diamond_game *game = seat->game;
    while (game_screen_people(game) > 0 && computer_is_due(game))
        make_move(seat, diamond_choose(game));
    seat->hops_left = 0;
}

void game_screen_play(table *seat)
{
    const diamond_game *game = seat->game;
    const bool watching = game_screen_people(game) == 0;
    while (!seat->app->leaving && (seat->hops_left || diamond_turn(game) != DIAMOND_NOBODY)) {
        if (!seat->app->look.value[SETTING_ANIMATION] && !watching && computer_is_due(game)) {
            catch_up(seat);
            continue;
        }
        const input got = table_next(seat, !computer_is_due(game) ? TERM_FOREVER
                                           : watching             ? WATCHING_MS
                                                                  : 0);
        if (got.kind == INPUT_TIME) {
            if (computer_is_due(game))
                make_move(seat, diamond_choose(game));
        } else if (got.action == ACTION_UNDO) {
            table_show_undo(seat, diamond_undo(seat->game));
        } else if (!seat->app->leaving) {
            catch_up(seat);
            make_move(seat, table_steer(seat, got));
        }
    }
}
