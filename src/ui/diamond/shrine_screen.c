#include "ui/diamond/shrine_screen.h"

#include "ui/diamond/board_input.h"
#include "ui/diamond/rules.h"

static board_state state_of(const board_display *shown)
{
    const shrine *puzzle = shown->game;
    board_state state = {.board = &puzzle->board,
                         .moves = puzzle->moves,
                         .made = puzzle->made,
                         .mover = DIAMOND_NOBODY,
                         .marked = puzzle->marked,
                         .target = puzzle->target};
    if (shrine_solved(puzzle)) {
        phrase_add(&state.prompt, "Solved!");
        hints_mention(shown->app, &state.prompt, " Press ", ACTION_CHOOSE, ".");
    } else if (puzzle->made == puzzle->limit) {
        phrase_add(&state.prompt, "No moves left");
        const bool undo = hints_mention(shown->app, &state.prompt, ": ", ACTION_UNDO, " undoes");
        hints_mention(shown->app, &state.prompt, undo ? ", " : ": ", ACTION_RETRY, " retries");
        phrase_add(&state.prompt, ".");
    } else {
        state.mover = SHRINE_SIDE;
        phrase_add(&state.prompt, "Bring %s to X in %s.",
                   board_sign_of(&shown->layout, SHRINE_SIDE, true).text,
                   words_count((uint64_t)(puzzle->limit - puzzle->made), "move").text);
    }
    return state;
}

static int draw_panel(const board_display *shown, rect area,
                      const board_trail trails[DIAMOND_SIDES])
{
    const shrine *puzzle = shown->game;
    canvas *page = &shown->app->page;
    (void)trails;
    canvas_print(page, area.x, area.y, INK_BOLD, "Shrine");
    canvas_print(page, area.x, area.y + 1, INK_PLAIN, "Moves %d of %d", puzzle->made,
                 puzzle->limit);
    phrase rule = {""};
    phrase_add(&rule, "Move %s or any %s. A chain of jumps is one move.",
               board_sign_of(&shown->layout, SHRINE_SIDE, true).text,
               board_sign_of(&shown->layout, SHRINE_SIDE, false).text);
    return 3 + canvas_wrap(page, (rect){area.x, area.y + 3, area.cols, area.rows - 3}, INK_PLAIN,
                           rule.text);
}

static const hint HINTS[] = {HINT_CURSOR("move"),        {{ACTION_CHOOSE}, "pick"},
                             {{ACTION_UNDO}, "undo"},    {{ACTION_RETRY}, "retry"},
                             {{ACTION_NEXT}, "next"},    {{ACTION_HELP}, "help"},
                             {{ACTION_CANCEL}, "leave"}, {{0}, NULL}};

static const board_kind KIND = {
    ON_SHRINE, state_of, draw_panel, HINTS,
    "\tA shrine\n"
    "Bring the marked piece, @, to its target, X, within the moves allowed. You may move it "
    "or any Y, while R and B stand still, and a whole chain of jumps is one move. There is always "
    "a way: trace a ladder "
    "of jumps back from the target, and look for the rungs that it lacks. Undoing, retrying and "
    "leaving cost nothing.\n\n" RULES_OF_MOVING};

bool shrine_screen(ui *app, const shrine *puzzle, shrine_sender *send, void *context)
{
    const diamond_move no_move = {0};
    board_display shown = {.app = app, .kind = &KIND, .game = puzzle, .cursor = puzzle->marked};
    while (!app->leaving) {
        const input got = board_input_next(&shown, TERM_FOREVER);
        if (got.action == ACTION_CANCEL && !shown.picked)
            break;
        if (shrine_solved(puzzle)) {
            if (got.action == ACTION_CHOOSE || got.kind == INPUT_PRESS)
                break;
        } else if (got.action == ACTION_UNDO) {
            board_input_show_undo(&shown, puzzle->made ? puzzle->moves[puzzle->made - 1] : no_move);
            send(context, ACTION_UNDO, no_move);
        } else if (got.action == ACTION_RETRY) {
            send(context, ACTION_RETRY, no_move);
            board_input_put_cursor(&shown, puzzle->marked);
        } else {
            const diamond_move move = board_input_steer(&shown, got);
            if (move.from) {
                send(context, ACTION_CHOOSE, move);
                board_input_show_move(&shown);
            }
        }
    }
    return shrine_solved(puzzle);
}
