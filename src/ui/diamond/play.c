#include "ui/diamond/play.h"

#include "ui/diamond/board_input.h"
#include "ui/diamond/rules.h"
#include "view/board_words.h"

enum { WATCHING_MS = 250 }; /* between moves, when the computer plays every side */

static board_state state_of(const board_display *shown)
{
    const diamond_game *game = shown->game;
    const diamond_side side = diamond_turn(game);
    board_state state = {
        .board = &game->board, .moves = game->moves, .made = game->turns, .mover = DIAMOND_NOBODY};
    if (side == DIAMOND_NOBODY)
        return state;
    if (game->computer[side]) {
        state.prompt = (phrase){"The computer is moving."};
        return state;
    }
    if (shown->seats && side != shown->seats->own) {
        phrase_add(&state.prompt, "%.20s is moving.", shown->seats->names[side]);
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

static const char *player_of(const board_display *shown, diamond_side side)
{
    const diamond_game *game = shown->game;
    if (game->computer[side])
        return "computer";
    if (shown->seats)
        return side == shown->seats->own ? "you" : shown->seats->names[side];
    return diamond_people(game) == 1 ? "you" : "person";
}

/* Draws one side in the panel: three rows where the panel is wide, and otherwise one. */
static void draw_side(const board_display *shown, rect area, diamond_side side,
                      const board_trail *trail)
{
    const diamond_game *game = shown->game;
    canvas *page = &shown->app->page;
    const bool due = diamond_turn(game) == side;
    const int x = area.x + 6, arrived = diamond_in_goal(&game->board, side, side);
    canvas_put(page, area.x, area.y, due ? '>' : ' ', INK_BOLD);
    board_draw_piece(page, area.x + 2, area.y, side);
    if (area.rows == 1) {
        canvas_print(page, x, area.y, INK_PLAIN, "%2d/%d", arrived, DIAMOND_PIECES);
        return;
    }
    canvas_print(page, x, area.y, due ? INK_BOLD : INK_PLAIN, "%s", board_words_side(side).text);
    canvas_text(page, x + 7, area.y, area.cols - 13, INK_DIM, player_of(shown, side));
    draw_progress(page, x, area.y + 1, &game->board, side);
    canvas_print(page, x + DIAMOND_PIECES + 1, area.y + 1, INK_PLAIN, "%d", arrived);
    if (game->turns > (int)side)
        canvas_print(page, x, area.y + 2, INK_DIM, "%s", board_words_move(trail).text);
}

static int draw_panel(const board_display *shown, rect area,
                      const board_trail trails[DIAMOND_SIDES])
{
    enum { HEAD_ROWS = 3, SIDE_ROWS = 3 };
    const diamond_game *game = shown->game;
    canvas *page = &shown->app->page;
    const bool wide = area.cols == BOARD_WIDE_PANEL;
    const int rows = wide && area.rows >= HEAD_ROWS + DIAMOND_SIDES * SIDE_ROWS ? SIDE_ROWS : 1;
    canvas_print(page, area.x, area.y, INK_BOLD, "Diamond");
    const int x =
        canvas_print(page, area.x, area.y + 1, INK_PLAIN, "Round %d", diamond_round(game));
    if (wide)
        canvas_print(page, x, area.y + 1, INK_DIM, " of at most %d", DIAMOND_MAX_ROUNDS);
    int y = area.y + HEAD_ROWS - (area.rows < HEAD_ROWS + DIAMOND_SIDES);
    for (diamond_side side = DIAMOND_YELLOW; side < DIAMOND_NOBODY; side++, y += rows)
        draw_side(shown, (rect){area.x, y, area.cols, rows}, side, &trails[side]);
    return y - area.y;
}

const char diamond_help[] =
    "\tThe Diamond game\n"
    "Be the first to fill the 15 points of the opposite corner, which show your side's letter. A "
    "piece of any colour fills a point, so nobody can block a win by staying there. A side's bar "
    "shows its goal: # for each piece of its own, and a letter for each of another side's. A side "
    "with no move passes, and 300 rounds are a draw.\n\n" RULES_OF_MOVING;

static const hint HINTS[] = {HINT_CURSOR("move"),     {{ACTION_CHOOSE}, "pick"},
                             {{ACTION_UNDO}, "undo"}, {{ACTION_NEXT}, "next"},
                             {{ACTION_MENU}, "menu"}, {{ACTION_HELP}, "help"},
                             {{ACTION_QUIT}, "quit"}, {{0}, NULL}};

static const board_kind KIND = {ON_DIAMOND, state_of, draw_panel, HINTS, diamond_help};

/* A table has no undo, and a spectator has only the hints from WATCHING_HINTS_FROM on. */
static const hint TABLE_HINTS[] = {HINT_CURSOR("move"),
                                   {{ACTION_CHOOSE}, "pick"},
                                   {{ACTION_NEXT}, "next"},
                                   {{ACTION_MENU}, "menu"},
                                   {{ACTION_HELP}, "help"},
                                   {{ACTION_QUIT}, "quit"},
                                   {{0}, NULL}};

enum { WATCHING_HINTS_FROM = 3 };

void diamond_display_seat(board_display *shown, const board_seats *seats)
{
    static const board_kind playing = {ON_DIAMOND, state_of, draw_panel, TABLE_HINTS, diamond_help},
                            watching = {ON_DIAMOND, state_of, draw_panel,
                                        TABLE_HINTS + WATCHING_HINTS_FROM, diamond_help};
    shown->seats = seats;
    shown->kind = seats->own == DIAMOND_NOBODY ? &watching : &playing;
}

/* Gives the cursor to the person whose turn it is, unless it is on one of theirs. */
static void give_cursor(board_display *shown)
{
    const diamond_game *game = shown->game;
    const diamond_side side = state_of(shown).mover;
    if (side == DIAMOND_NOBODY || game->board.at[shown->cursor] == side)
        return;
    const diamond_point last = diamond_last_move(game, side).to;
    shown->cursor = last ? last : diamond_next_movable(&game->board, side, DIAMOND_NOWHERE, 1);
}

board_display diamond_display(ui *app, const game_view *view)
{
    board_display shown = {
        .app = app, .kind = &KIND, .game = &view->diamond, .cursor = DIAMOND_CENTRE};
    give_cursor(&shown);
    return shown;
}

static void show_move(board_display *shown, diamond_move move)
{
    const diamond_game *game = shown->game;
    board_input_show_move(shown);
    /* A lone player may be steering the cursor already, and onlookers follow the play. */
    if (diamond_people(game) == 0)
        shown->cursor = move.to;
    else if (shown->seats || diamond_people(game) > 1 || game->turns < DIAMOND_SIDES)
        give_cursor(shown);
}

void diamond_play_report(diamond_player *play)
{
    const game_view *view = engine_view(play->game, FIRST_PLAYER);
    const game_events *events = engine_events(play->game, FIRST_PLAYER);
    play->messages.fresh = false;
    for (int i = 0; i < events->count; i++) {
        const diamond_event *event = &events->diamond.items[i];
        message_log_add(&play->messages, view->type->event_text(view, events, i).text);
        if (event->what == DIAMOND_MOVED)
            show_move(&play->shown, event->move);
        else if (event->what == DIAMOND_UNDONE || event->what == DIAMOND_NOTHING_TO_UNDO)
            board_input_show_undo(&play->shown, event->move);
    }
}

/* Sends a command, and shows its events. One that the engine refuses has none. */
static void send(diamond_player *play, diamond_command order)
{
    engine_do(play->game, FIRST_PLAYER, (game_command){.diamond = order}, NULL, &(meiro_error){0});
    diamond_play_report(play);
}

/* At a table, the table has the computer move. */
static bool is_due_here(const diamond_player *play)
{
    return !play->shown.seats && diamond_computer_is_due(play->shown.game);
}

/* Has the computer move up to a person's turn, with nothing left to animate. */
static void catch_up(diamond_player *play)
{
    const diamond_game *game = play->shown.game;
    while (diamond_people(game) > 0 && is_due_here(play))
        send(play, (diamond_command){.verb = DIAMOND_COMPUTER_MOVE});
    play->shown.hops_left = 0;
}

void diamond_play_on(diamond_player *play)
{
    board_display *shown = &play->shown;
    const ui *app = shown->app;
    const diamond_game *game = shown->game;
    const bool watching = diamond_people(game) == 0;
    while (!app->leaving && (shown->hops_left || diamond_turn(game) != DIAMOND_NOBODY)) {
        const bool computer_is_due = is_due_here(play);
        if (computer_is_due && !watching && !app->look.value[SETTING_ANIMATION]) {
            catch_up(play);
            continue;
        }
        const int pause = watching ? WATCHING_MS : 0;
        const input got = board_input_next(shown, computer_is_due ? pause : TERM_FOREVER);
        if (got.kind == INPUT_TIME) {
            if (computer_is_due)
                send(play, (diamond_command){.verb = DIAMOND_COMPUTER_MOVE});
        } else if (got.action == ACTION_UNDO && shown->seats) {
            shown->refusal = "There is no undo at a table.";
        } else if (got.action == ACTION_UNDO) {
            send(play, (diamond_command){.verb = DIAMOND_UNDO});
        } else if (!app->leaving) {
            catch_up(play);
            const diamond_move move = board_input_steer(shown, got);
            if (move.from)
                send(play, (diamond_command){DIAMOND_MOVE, move});
        }
    }
}
