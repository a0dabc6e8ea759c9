/* The real program on a terminal, beside the test's own copy of the game. */
#include "engine/diamond_type.h"
#include "game/diamond/computer.h"
#include "game/diamond/cursor.h"
#include "support/diamond.h"
#include "support/player.h"
#include "support/suite.h"
#include "ui/diamond/board_input.h"
#include "ui/diamond/play.h"
#include "ui/diamond/shrine_screen.h"
#include "view/board.h"

#include <signal.h>

#define SEED "7"

static diamond_game game;
static ui app; /* for screens that are called directly */

static void answer(void)
{
    while (diamond_turn(&game) != DIAMOND_NOBODY && game.computer[diamond_turn(&game)])
        diamond_play(&game, diamond_choose(&game));
}

static pty *start(pty_options options)
{
    pty *t = pty_idle(pty_start(options));
    pty_keys(t, "\r");
    diamond_start(&game, (const bool[]){false, true, true}, 7);
    return t;
}

#define START(...) start((pty_options){.args = PTY_LIST("diamond", "--seed", SEED, __VA_ARGS__)})

/* Where the star lies at 80x24. */
static const board_layout LAYOUT = {{0, 0, 80, 24}, 1, 2, 2, 1};

static uint32_t glyph_at(const pty *t, diamond_point point)
{
    return pty_cell_at(t, board_x(&LAYOUT, point), board_y(&LAYOUT, point)).glyph;
}

static void assert_board(pty *t, const diamond_board *board)
{
    for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point)) {
        const uint32_t glyph = glyph_at(t, point);
        const int side = glyph == 'Y' || glyph == '@' ? DIAMOND_YELLOW
                         : glyph == 'R'               ? DIAMOND_RED
                         : glyph == 'B'               ? DIAMOND_BLUE
                                                      : DIAMOND_NOBODY;
        ck_assert_msg(side == board->at[point], "row %d, column %d of\n%s", diamond_row(point),
                      diamond_col(point), pty_screen(t));
    }
}

static void click(pty *t, diamond_point point)
{
    pty_click(t, board_x(&LAYOUT, point), board_y(&LAYOUT, point));
}

static void click_move(pty *t, diamond_move move)
{
    click(t, move.from);
    click(t, move.to);
    ck_assert(diamond_play(&game, move));
    answer();
}

/* Types the arrows from one point to another, and Enter. */
static void type_pick(pty *t, diamond_point from, diamond_point to)
{
    while (from != to) {
        const int down =
            (diamond_row(to) > diamond_row(from)) - (diamond_row(to) < diamond_row(from));
        const int right = down ? 0 : to > from ? 1 : -1;
        pty_send(t, down > 0 ? PTY_DOWN : down ? PTY_UP : right > 0 ? PTY_RIGHT : PTY_LEFT);
        from = diamond_cursor_step(from, right, down);
    }
    pty_send(t, "\r");
}

static diamond_point cursor_of(const pty *t)
{
    return board_point_at(&LAYOUT, pty_status(t).cursor_x, pty_status(t).cursor_y);
}

static void type_move(pty *t, diamond_move move)
{
    type_pick(t, cursor_of(t), move.from);
    type_pick(t, move.from, move.to);
    pty_idle(t);
}

START_TEST(a_game_is_finished_by_keyboard_and_goes_to_the_scores)
{
    pty *t = START("--animation", "off");
    while (diamond_turn(&game) != DIAMOND_NOBODY) {
        assert_board(t, &game.board);
        const diamond_move move = diamond_choose(&game);
        type_move(t, move);
        diamond_play(&game, move);
        answer();
    }
    char text[32];
    snprintf(text, sizeof text, "%s wins", diamond_side_name(diamond_winner(&game)) + 1);
    ASSERT_SHOWS(t, text);
    pty_keys(t, "n");
    const diamond_board opening = diamond_opening();
    assert_board(t, &opening);

    pty *scores = PLAYER_AGAIN(t, "scores");
    snprintf(text, sizeof text, "%s won", diamond_side_name(diamond_winner(&game)));
    ck_assert_ptr_nonnull(strstr(pty_output(scores), text));
    pty_close(scores);
    pty_close(t);
}
END_TEST

START_TEST(a_squatter_is_beaten_and_the_ending_says_how)
{
    pty *t = START("--animation", "off");
    const diamond_point squats[] = {diamond_point_at(4, 8), diamond_point_at(4, 16)};
    meiro_random random = {1};
    while (diamond_turn(&game) != DIAMOND_NOBODY) {
        const diamond_move move = random_move(&game.board, DIAMOND_YELLOW, &random);
        if (move.from != squats[0] && move.from != squats[1])
            click_move(t, move);
    }
    ASSERT_SHOWS(t, "Others filled the rest of ");
    pty_close(t);
}
END_TEST

START_TEST(a_click_lights_the_reach_and_another_moves_or_cancels)
{
    pty *t = START("--animation", "on");
    const diamond_move move = move_between(3, 11, 5, 13);
    diamond_reach reach;
    diamond_find_reach(&game.board, move.from, &reach);
    click(t, move.from);
    ck_assert(pty_cell_at(t, pty_status(t).cursor_x - 1, pty_status(t).cursor_y).reverse);
    for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point))
        ck_assert_int_eq(glyph_at(t, point) == '*', reach.via[point] != 0);
    click(t, DIAMOND_CENTRE);
    ck_assert_uint_eq(glyph_at(t, move.to), '.');
    click(t, diamond_point_at(12, 0));
    ASSERT_SHOWS(t, "another side's piece");
    click(t, DIAMOND_FIRST);
    ASSERT_SHOWS(t, "cannot move");
    click(t, diamond_point_at(4, 8));
    click(t, diamond_point_at(4, 6));
    ASSERT_SHOWS(t, "That corner is another side's.");

    click_move(t, move);
    assert_board(t, &game.board);
    ck_assert_uint_eq(glyph_at(t, diamond_last_move(&game, DIAMOND_RED).from), 'o');
    ck_assert_uint_eq(glyph_at(t, diamond_last_move(&game, DIAMOND_BLUE).from), 'o');
    pty_close(t);
}
END_TEST

START_TEST(progress_counts_own_pieces_and_names_the_others)
{
    pty *t = START("--animation", "off");
    ASSERT_SHOWS(t, ".............BR 0");
    pty_resize(t, 40, 12);
    ASSERT_SHOWS(pty_idle(t), "(Y)  0/15");
    pty_close(t);
}
END_TEST

START_TEST(keys_typed_during_the_hops_are_all_taken)
{
    pty *t = START("--animation", "on");
    diamond_point cursor = cursor_of(t);
    for (int round = 0; round < 4; round++) {
        const diamond_move move = diamond_choose(&game);
        type_pick(t, cursor, move.from);
        type_pick(t, move.from, move.to);
        cursor = move.to;
        diamond_play(&game, move);
        answer();
    }
    assert_board(pty_idle(t), &game.board);
    pty_close(t);
}
END_TEST

START_TEST(a_killed_game_resumes_and_undoes_to_the_opening)
{
    pty *t = START("--animation", "off");
    for (int round = 0; round < 3; round++)
        click_move(t, diamond_choose(&game));
    pty_signal(t, SIGKILL);
    pty_wait(t);
    pty *again = PLAYER_AGAIN(t, "resume");
    do {
        assert_board(again, &game.board);
        pty_keys(again, "u");
    } while (diamond_undo(&game).from);
    ASSERT_SHOWS(again, "no move to undo");
    pty_close(again);
    pty_close(t);
}
END_TEST

START_TEST(people_take_turns_with_tab)
{
    pty *t = PTY_MEIRO("diamond", "--animation", "off");
    pty_keys(t, PTY_UP PTY_UP "\r" PTY_UP PTY_RIGHT PTY_UP PTY_UP "\r");
    pty_keys(t, "\r\t\r");
    ASSERT_SHOWS(t, "Red to move");
    pty_keys(t, "\t\r\t\r");
    ASSERT_SHOWS(t, "Blue to move");
    pty_keys(t, "u");
    ASSERT_SHOWS(t, "Red to move");
    pty_close(t);
}
END_TEST

START_TEST(the_smallest_screen_plays_and_describes)
{
    pty *t = start((pty_options){
        .args = PTY_LIST("diamond", "--seed", SEED, "--describe", "on"), .cols = 40, .rows = 12});
    pty_keys(t, "\r\t\r");
    ASSERT_SHOWS(t, "Round 2");
    pty_resize(t, 200, 60);
    ASSERT_SHOWS(pty_idle(t), "At row 6 point 4: yellow, in blue's goal. Red stepped from row ");
    pty_close(t);
}
END_TEST

static bool open_app(void)
{
    app.config.settings = settings_default();
    bindings_default(&app.config.bindings);
    return ui_open(&app, false, &(meiro_error){0});
}

static bool start_from_game(game_state *state, const game_setup *setup, game_events *events,
                            const meiro_progress *progress, meiro_error *error)
{
    (void)setup;
    (void)events;
    (void)progress;
    (void)error;
    state->diamond = game;
    return true;
}

static int run_game(void)
{
    if (!open_app())
        return 2;
    game_type type = diamond_type;
    type.start = start_from_game;
    diamond_player play = {.game = engine_start(&type, &(game_setup){0}, NULL, &(meiro_error){0})};
    play.shown = diamond_display(&app, engine_view(play.game, FIRST_PLAYER));
    diamond_play_on(&play);
    engine_free(play.game);
    ui_close(&app);
    return 0;
}

START_TEST(a_pass_is_told)
{
    game = game_of_people(1);
    for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point))
        if (game.board.at[point] == DIAMOND_RED)
            game.board.at[point] = DIAMOND_NOBODY;
    pty *t = pty_idle(pty_start((pty_options){.function = run_game}));
    pty_keys(t, "\r\t\r");
    ASSERT_SHOWS(t, "Red passed. Blue to move.");
    pty_close(t);
}
END_TEST

START_TEST(a_chain_is_drawn_hop_by_hop)
{
    game = game_of_people(1);
    const diamond_point hops[] = {diamond_point_at(2, 10), diamond_point_at(4, 8),
                                  diamond_point_at(6, 10)};
    diamond_shift(&game.board, move_between(4, 8, 5, 9));
    app.look = settings_default();
    static game_view view;
    view.diamond = game;
    board_display shown = diamond_display(&app, &view);
    ck_assert(diamond_play(&view.diamond, (diamond_move){hops[0], hops[2]}));
    board_input_show_move(&shown);
    ck_assert_int_eq(shown.hops_left, 2);
    for (const char *frame = "oY.ooY"; shown.hops_left; shown.hops_left--) {
        ck_assert(canvas_reset(&app.page, 80, 24));
        board_display_screen(&shown).draw(&app, &shown);
        for (int i = 0; i < 3; i++, frame++) {
            const int x = board_x(&LAYOUT, hops[i]), y = board_y(&LAYOUT, hops[i]);
            ck_assert_int_eq(canvas_at(&app.page, x, y).glyph, *frame);
        }
    }
    canvas_free(&app.page);
}
END_TEST

static shrine test_shrine(void)
{
    return shrine_make(3, 3);
}

static void change_shrine(void *puzzle, action what, diamond_move move)
{
    if (what == ACTION_UNDO)
        shrine_undo(puzzle);
    else if (what == ACTION_RETRY)
        shrine_retry(puzzle);
    else
        shrine_play(puzzle, move);
}

static int run_shrine(void)
{
    if (!open_app())
        return 2;
    shrine puzzle = test_shrine();
    const bool solved = shrine_screen(&app, &puzzle, change_shrine, &puzzle);
    ui_close(&app);
    return !solved;
}

START_TEST(a_shrine_is_undone_retried_and_solved)
{
    const shrine puzzle = test_shrine();
    diamond_move solution[SHRINE_MAX_MOVES];
    const int count = shrine_solve(&puzzle, solution);
    pty *t = pty_idle(pty_start((pty_options){.function = run_shrine}));
    pty_keys(t, "u");
    ASSERT_SHOWS(t, "no move to undo");
    type_move(t, solution[0]);
    type_move(t, solution[1]);
    pty_keys(t, "u");
    ASSERT_SHOWS(t, "Moves 1 of 3");
    pty_keys(t, "r");
    assert_board(t, &puzzle.board);
    for (int i = 0; i < count; i++)
        type_move(t, solution[i]);
    ASSERT_SHOWS(t, "Solved!");
    pty_send(t, "\r");
    ck_assert_int_eq(pty_wait(t), 0);
    pty_close(t);
}
END_TEST

static int count_of(const char *text, char sign)
{
    int count = 0;
    for (; *text; text++)
        count += *text == sign;
    return count;
}

START_TEST(the_smallest_screen_shows_all_of_a_shrine)
{
    const shrine puzzle = test_shrine();
    diamond_point pieces[DIAMOND_PIECES];
    const int reds = diamond_pieces(&puzzle.board, DIAMOND_RED, pieces);
    pty *t = pty_idle(pty_start((pty_options){.function = run_shrine, .cols = 40, .rows = 12}));
    static const int rows[] = {4, 12};
    diamond_point cursor = puzzle.marked;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        type_pick(t, cursor, diamond_point_at(rows[i], 0));
        cursor = diamond_point_at(rows[i], 0);
        ck_assert_int_eq(count_of(pty_screen(pty_idle(t)), 'R'), reds);
        ck_assert_int_eq(pty_status(t).cursor_y, rows[i] - 3);
    }
    pty_close(t);
}
END_TEST

START_TEST(escape_drops_the_piece_and_then_leaves_the_shrine)
{
    pty *t = pty_idle(pty_start((pty_options){.function = run_shrine}));
    pty_keys(t, "\t\r");
    ASSERT_SHOWS(t, "Pick a lit point");
    pty_keys(t, PTY_ESCAPE);
    ASSERT_SHOWS(t, "Bring (@) to X in 3 moves");
    ASSERT_SHOWS(t, "Move (@) or any (Y).");
    pty_send(t, PTY_ESCAPE);
    ck_assert_int_eq(pty_wait(t), 1);
    pty_close(t);
}
END_TEST

START_TEST(the_strength_is_chosen_kept_and_named_in_the_ending)
{
    pty *t = PTY_MEIRO("diamond", "--seed", SEED, "--strength", "medium", "--animation", "off");
    pty_keys(t, PTY_DOWN PTY_DOWN PTY_DOWN PTY_DOWN PTY_LEFT);
    ASSERT_SHOWS(t, "easy");
    pty_keys(t, PTY_UP PTY_UP PTY_UP PTY_UP "\r");
    ck_assert_int_eq(pty_leave(t, "q"), 0);
    diamond_start(&game, (const bool[]){false, true, true}, 7);
    game.strength = DIAMOND_EASY;
    pty *again = PTY_AGAIN(t, "resume", "--animation", "off");
    while (diamond_turn(&game) != DIAMOND_NOBODY) {
        assert_board(again, &game.board);
        click_move(again, diamond_choose(&game));
    }
    ASSERT_SHOWS(again, "--strength");
    pty_keys(again, "nM");
    ASSERT_SHOWS(again, "Diamond as yellow (easy)");
    pty_close(again);
    pty_close(t);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "diamond screen", a_game_is_finished_by_keyboard_and_goes_to_the_scores,
        a_squatter_is_beaten_and_the_ending_says_how,
        the_strength_is_chosen_kept_and_named_in_the_ending,
        a_click_lights_the_reach_and_another_moves_or_cancels,
        progress_counts_own_pieces_and_names_the_others, keys_typed_during_the_hops_are_all_taken,
        a_killed_game_resumes_and_undoes_to_the_opening, people_take_turns_with_tab, a_pass_is_told,
        a_chain_is_drawn_hop_by_hop, the_smallest_screen_plays_and_describes,
        a_shrine_is_undone_retried_and_solved, the_smallest_screen_shows_all_of_a_shrine,
        escape_drops_the_piece_and_then_leaves_the_shrine);
}
