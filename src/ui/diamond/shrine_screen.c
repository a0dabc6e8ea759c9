#include "ui/diamond/shrine_screen.h"

#include "ui/diamond/rules.h"
#include "ui/diamond/table.h"

/* The table holds the address of a pointer, because the puzzle itself is const. */
static const shrine *puzzle_of(const table *seat)
{
    return *(const shrine **)seat->game;
}

static table_state state_of(const table *seat)
{
    const shrine *puzzle = puzzle_of(seat);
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
    const shrine *puzzle = puzzle_of(seat);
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

bool shrine_screen(ui *app, const shrine *puzzle, shrine_change *change, void *game)
{
    table seat = {.app = app, .owner = &OWNER, .game = &puzzle, .cursor = puzzle->marked};
    while (!app->leaving) {
        const input got = table_next(&seat, TERM_FOREVER);
        if (got.action == ACTION_CANCEL && !seat.picked)
            break;
        if (shrine_solved(puzzle)) {
            if (got.action == ACTION_CHOOSE || got.kind == INPUT_PRESS)
                break;
        } else if (got.action == ACTION_UNDO) {
            const diamond_move last =
                puzzle->made ? puzzle->moves[puzzle->made - 1] : (diamond_move){0};
            change(game, ACTION_UNDO, last);
            table_show_undo(&seat, last);
        } else if (got.action == ACTION_RETRY) {
            change(game, ACTION_RETRY, (diamond_move){0});
            table_rest(&seat, puzzle->marked);
        } else if (change(game, ACTION_CHOOSE, table_steer(&seat, got))) {
            table_show_move(&seat);
        }
    }
    return shrine_solved(puzzle);
}
