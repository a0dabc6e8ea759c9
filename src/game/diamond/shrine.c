#include "game/diamond/shrine.h"

#include "core/random.h"

/* A shrine is built backwards: lay a ladder that ends at the target, then take it apart. */
typedef struct design {
    int hops;   /* of the ladder */
    int rungs;  /* hurdles that are the player's, and are moved out of place */
    int walks;  /* moves that take the marked piece away from the ladder's foot */
    int spares; /* pieces of the player's that the ladder does not need */
    int stones; /* the same, of the other sides */
    int least_effort, most_effort;
} design;

/* Each depth takes about two and a half times the effort of the one before. */
static const design DESIGNS[SHRINE_DEPTHS] = {{3, 0, 1, 0, 7, 7, 11},
                                              {3, 1, 0, 1, 8, 17, 27},
                                              {3, 1, 1, 0, 8, 42, 68},
                                              {3, 2, 0, 0, 8, 105, 170},
                                              {3, 1, 1, 2, 6, 260, 420}};

enum { MIN_DISTANCE = 5 }; /* from the marked piece to the target */

bool shrine_solved(const shrine *puzzle)
{
    return puzzle->marked == puzzle->target;
}

/* Like diamond_shift, this is its own inverse. */
static void shift(shrine *puzzle, diamond_move move)
{
    diamond_shift(&puzzle->board, move);
    if (puzzle->marked == move.from || puzzle->marked == move.to)
        puzzle->marked = puzzle->marked == move.from ? move.to : move.from;
}

bool shrine_play(shrine *puzzle, diamond_move move)
{
    if (puzzle->made == puzzle->limit || shrine_solved(puzzle) ||
        !diamond_legal(&puzzle->board, SHRINE_SIDE, move))
        return false;
    shift(puzzle, move);
    puzzle->moves[puzzle->made++] = move;
    return true;
}

diamond_move shrine_undo(shrine *puzzle)
{
    if (puzzle->made == 0)
        return (diamond_move){0};
    const diamond_move undone = puzzle->moves[--puzzle->made];
    shift(puzzle, undone);
    puzzle->moves[puzzle->made] = (diamond_move){0};
    return undone;
}

void shrine_retry(shrine *puzzle)
{
    while (puzzle->made > 0)
        shrine_undo(puzzle);
}

/* Whether `moves` moves, of the marked piece only if `alone`, can end on the target. */
static bool search(shrine *puzzle, int moves, bool alone, diamond_move *line)
{
    diamond_reach reach;
    if (moves == 1) {
        *line = (diamond_move){puzzle->marked, puzzle->target};
        diamond_find_reach(&puzzle->board, puzzle->marked, &reach);
        return reach.via[puzzle->target];
    }
    diamond_point pieces[DIAMOND_PIECES] = {puzzle->marked};
    const int count = alone ? 1 : diamond_pieces(&puzzle->board, SHRINE_SIDE, pieces);
    for (int piece = 0; piece < count; piece++) {
        diamond_find_reach(&puzzle->board, pieces[piece], &reach);
        for (int i = 0; i < reach.count; i++) {
            *line = (diamond_move){pieces[piece], reach.points[i]};
            shift(puzzle, *line);
            const bool found = search(puzzle, moves - 1, alone, line + 1);
            shift(puzzle, *line);
            if (found)
                return true;
        }
    }
    return false;
}

int shrine_solve(const shrine *puzzle, diamond_move solution[SHRINE_MAX_MOVES])
{
    if (shrine_solved(puzzle))
        return 0;
    shrine trial = *puzzle;
    for (int moves = 1; moves <= puzzle->limit - puzzle->made; moves++)
        if (search(&trial, moves, false, solution))
            return moves;
    return -1;
}

typedef struct line_count {
    int tried, solving;
} line_count;

static void count_lines(shrine *puzzle, int moves, line_count *lines)
{
    diamond_move all[DIAMOND_MAX_MOVES];
    if (moves == 1) {
        lines->tried++;
        lines->solving += search(puzzle, 1, true, all);
        return;
    }
    for (int i = diamond_moves(&puzzle->board, SHRINE_SIDE, all); i-- > 0;) {
        shift(puzzle, all[i]);
        count_lines(puzzle, moves - 1, lines);
        shift(puzzle, all[i]);
    }
}

int shrine_effort(const shrine *puzzle)
{
    shrine trial = *puzzle;
    line_count lines = {0, 0};
    shrine_retry(&trial);
    count_lines(&trial, trial.limit, &lines);
    return lines.solving ? lines.tried / lines.solving : 0;
}

static int below(meiro_random *random, int bound)
{
    return (int)meiro_random_below(random, (uint32_t)bound);
}

/* Whether it is a point in the middle of the star, where a piece of any side may stand. */
static bool shared(diamond_point point)
{
    return diamond_open_to(DIAMOND_RED, point) && diamond_open_to(DIAMOND_BLUE, point);
}

static bool vacant(const diamond_board *board, diamond_point point)
{
    return board->at[point] == DIAMOND_NOBODY && shared(point);
}

static diamond_point any_vacant(const diamond_board *board, meiro_random *random)
{
    diamond_point point;
    do
        point = (diamond_point)below(random, DIAMOND_SLOTS);
    while (!vacant(board, point));
    return point;
}

static uint8_t any_stone(meiro_random *random)
{
    return below(random, 2) ? DIAMOND_RED : DIAMOND_BLUE;
}

/*
 * Lays a ladder from the target to the marked piece, lists its hurdles, and scatters other pieces
 * around it. False if it runs into the edge or itself.
 */
static bool lay_out(shrine *puzzle, const design *plan, meiro_random *random,
                    diamond_point *hurdles)
{
    diamond_board *board = &puzzle->board;
    diamond_point landings[DIAMOND_MAX_CHAIN] = {0};
    diamond_point point = puzzle->target = any_vacant(board, random);
    int dir = below(random, DIAMOND_DIRS);
    for (int hop = 0; hop < plan->hops; hop++) {
        landings[hop] = point;
        board->at[point] = SHRINE_SIDE; /* keeps it clear until the end */
        dir = (dir + DIAMOND_DIRS - 1 + below(random, 3)) % DIAMOND_DIRS;
        hurdles[hop] = (diamond_point)(point + diamond_steps[dir]);
        point = (diamond_point)(hurdles[hop] + diamond_steps[dir]);
        if (!vacant(board, hurdles[hop]) || !vacant(board, point))
            return false;
        board->at[hurdles[hop]] = any_stone(random);
    }
    puzzle->marked = point;
    board->at[point] = SHRINE_SIDE;
    for (int i = 0; i < plan->spares + plan->stones; i++) {
        point = any_vacant(board, random);
        board->at[point] = i < plan->spares ? SHRINE_SIDE : any_stone(random);
    }
    for (int hop = 0; hop < plan->hops; hop++)
        board->at[landings[hop]] = DIAMOND_NOBODY;
    return true;
}

/* Every move can be made in reverse, so this leaves the puzzle at most one move longer. */
static void displace(shrine *puzzle, diamond_point piece, meiro_random *random)
{
    diamond_reach reach;
    diamond_find_reach(&puzzle->board, piece, &reach);
    const diamond_point to = reach.count ? reach.points[below(random, reach.count)] : piece;
    if (shared(to))
        shift(puzzle, (diamond_move){piece, to});
}

static bool make_candidate(shrine *puzzle, const design *plan, meiro_random *random)
{
    *puzzle = (shrine){.board = diamond_empty_board(), .limit = 1 + plan->rungs + plan->walks};
    diamond_point hurdles[DIAMOND_MAX_CHAIN] = {0};
    if (!lay_out(puzzle, plan, random, hurdles))
        return false;
    for (int rung = 0; rung < plan->rungs; rung++) {
        const int pick = below(random, plan->hops - rung);
        puzzle->board.at[hurdles[pick]] = SHRINE_SIDE;
        displace(puzzle, hurdles[pick], random);
        hurdles[pick] = hurdles[plan->hops - rung - 1];
    }
    for (int walk = 0; walk < plan->walks; walk++)
        displace(puzzle, puzzle->marked, random);
    return diamond_distance(puzzle->marked, puzzle->target) >= MIN_DISTANCE &&
           puzzle->board.at[puzzle->target] == DIAMOND_NOBODY;
}

/* Whether a solution begins by taking the marked piece as near to the target as it can get. */
static bool obvious(const shrine *puzzle)
{
    diamond_reach reach;
    diamond_find_reach(&puzzle->board, puzzle->marked, &reach);
    int nearest = DIAMOND_SPAN;
    for (int i = 0; i < reach.count; i++)
        if (diamond_distance(reach.points[i], puzzle->target) < nearest)
            nearest = diamond_distance(reach.points[i], puzzle->target);
    for (int i = 0; i < reach.count; i++) {
        shrine trial = *puzzle;
        diamond_move line[SHRINE_MAX_MOVES];
        if (diamond_distance(reach.points[i], puzzle->target) == nearest &&
            shrine_play(&trial, (diamond_move){puzzle->marked, reach.points[i]}) &&
            shrine_solve(&trial, line) >= 0)
            return true;
    }
    return false;
}

/* The cheap searches come first, since most candidates fail one. */
static bool is_acceptable(shrine *puzzle, const design *plan)
{
    diamond_move line[SHRINE_MAX_MOVES];
    if (plan->rungs > 0 && search(puzzle, puzzle->limit, true, line))
        return false;
    for (int moves = 1; moves < puzzle->limit; moves++)
        if (search(puzzle, moves, false, line))
            return false;
    if (obvious(puzzle))
        return false;
    const int effort = shrine_effort(puzzle);
    return effort >= plan->least_effort && effort <= plan->most_effort;
}

shrine shrine_make(uint64_t seed, int depth)
{
    if (depth > SHRINE_DEPTHS)
        depth = SHRINE_DEPTHS;
    const design *plan = &DESIGNS[depth < 1 ? 0 : depth - 1];
    meiro_random random = {seed};
    for (;;) {
        shrine puzzle;
        if (make_candidate(&puzzle, plan, &random) && is_acceptable(&puzzle, plan))
            return puzzle;
    }
}
