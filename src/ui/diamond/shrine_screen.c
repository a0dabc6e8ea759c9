#include "ui/diamond/shrine_screen.h"

#include "ui/diamond/rules.h"
#include "ui/diamond/table.h"

static table_state state_of(const table *seat)
{
    const shrine *puzzle = seat->game;
    table_state state = {.board = &puzzle->board,
                         .moves = puzzle->moves,
                         .made = puzzle->made,
                         .mover = DIAMOND_NOBODY,
                         .marked = puzzle->marked,
                         .target = puzzle->target};
    if (shrine_solved(puzzle)) {
        phrase_add(&state.prompt, "Solved! Press %s.", hints_key(seat->app, ACTION_CHOOSE).text);
    } else if (puzzle->made == puzzle->limit) {
        phrase_add(&state.prompt, "No moves left: %s undoes, %s retries.",
                   hints_key(seat->app, ACTION_UNDO).text, hints_key(seat->app, ACTION_RETRY).text);
    } else {
        state.mover = SHRINE_SIDE;
        phrase_add(&state.prompt, "Bring @ to X in %s.",
                   words_count((uint64_t)(puzzle->limit - puzzle->made), "move").text);
    }
    return state;
}

static int draw_panel(const table *seat, rect area, const board_trail trails[DIAMOND_SIDES])
{
    const shrine *puzzle = seat->game;
    canvas *page = &seat->app->page;
    (void)trails;
    canvas_print(page, area.x, area.y, INK_BOLD, "Shrine");
    canvas_print(page, area.x, area.y + 1, INK_PLAIN, "Moves %d of %d", puzzle->made,
                 puzzle->limit);
    return 3 + canvas_wrap(page, (rect){area.x, area.y + 3, area.cols, area.rows - 3}, INK_PLAIN,
                           "Move any yellow piece. A chain of jumps is one move.");
}

static const hint HINTS[] = {HINT_CURSOR("move"),        {{ACTION_CHOOSE}, "pick"},
                             {{ACTION_UNDO}, "undo"},    {{ACTION_RETRY}, "retry"},
                             {{ACTION_NEXT}, "next"},    {{ACTION_HELP}, "help"},
                             {{ACTION_CANCEL}, "leave"}, {{0}, NULL}};

static const table_owner OWNER = {
    ON_SHRINE, state_of, draw_panel, HINTS,
    "\tA shrine\n"
    "Bring the marked piece, @, to its target, X, within the moves allowed. You may move any "
    "yellow piece, and a whole chain of jumps is one move. There is always a way: trace a ladder "
    "of jumps back from the target, and look for the rungs that it lacks. Undoing, retrying and "
    "leaving cost nothing.\n\n" RULES_OF_MOVING};

bool shrine_screen(ui *app, shrine *puzzle)
{
    table seat = {.app = app, .owner = &OWNER, .game = puzzle, .cursor = puzzle->marked};
    while (!app->leaving) {
        const input got = table_next(&seat, TERM_FOREVER);
        if (got.action == ACTION_CANCEL && !seat.picked)
            break;
        if (shrine_solved(puzzle)) {
            if (got.action == ACTION_CHOOSE || got.kind == INPUT_PRESS)
                break;
        } else if (got.action == ACTION_UNDO) {
            table_show_undo(&seat, shrine_undo(puzzle));
        } else if (got.action == ACTION_RETRY) {
            shrine_retry(puzzle);
            table_rest(&seat, puzzle->marked);
        } else if (shrine_play(puzzle, table_steer(&seat, got))) {
            table_show_move(&seat);
        }
    }
    return shrine_solved(puzzle);
}
