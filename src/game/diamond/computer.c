/*
 * The game is a race, so the computer plans its own next few moves as if the others stood still,
 * keeping only the best few plans at each length (a beam search). Since the others do move, a gain
 * counts for less the later it comes, and a first move is charged for the best replies it allows.
 */
#include "game/diamond/computer.h"

#include "core/random.h"

#include <stdlib.h>

enum { BEAM = 16, DEPTH = 4, WALLED_IN = DIAMOND_SPAN + 4 };

/* Gains, in units of which a row forward is worth ROW or a little more. */
enum { ROW = 24, LAG = 6, LEAN = 2, FINISH = 10000, DEFEAT = 100 * FINISH };

/* Scores are gains weighted in percent. */
enum {
    PERCENT = 100,
    LATER = 85, /* a move's weight against the one before */
    REPLY = 30, /* a rival's best reply against the first move */
    NOISE = 200 /* the most that chance adds, to choose among nearly equal plans */
};

/* What each point means to one side. */
typedef struct survey {
    diamond_side side;
    int cost[DIAMOND_SLOTS];   /* of a piece there: the less, the better */
    int across[DIAMOND_SLOTS]; /* its offset from the line between home and goal */
    bool goal[DIAMOND_SLOTS];
} survey;

typedef struct plan {
    diamond_move moves[DEPTH];
    int score;
    int lean;     /* the sum of the pieces' offsets, which is 0 in a full goal */
    int holes;    /* empty points in the goal */
    uint64_t key; /* equal for plans that lead to the same position */
} plan;

/* The best plans of one length, best first. */
typedef struct beam {
    int count;
    plan plans[BEAM];
} beam;

typedef struct planner {
    diamond_board board;
    survey own, rivals[DIAMOND_SIDES - 1];
    meiro_random random;
} planner;

static bool foreign(const diamond_board *board, diamond_side side, int point)
{
    return board->at[point] != DIAMOND_NOBODY && board->at[point] != side;
}

/*
 * The steps from each point to the tip of the goal, going round other sides' pieces where they
 * cannot be jumped. Counting rows alone would leave a piece waiting in a dead end.
 */
static void measure(const diamond_board *board, const survey *map, int left[DIAMOND_SLOTS])
{
    for (int point = 0; point < DIAMOND_SLOTS; point++)
        left[point] = map->goal[point]
                          ? DIAMOND_SPAN - diamond_advance(map->side, (diamond_point)point)
                          : WALLED_IN;
    for (int steps = 0; steps < WALLED_IN; steps++) {
        for (int point = DIAMOND_FIRST; point < DIAMOND_SLOTS; point++) {
            if (left[point] != steps || foreign(board, map->side, point))
                continue;
            for (int dir = 0; dir < DIAMOND_DIRS; dir++) {
                const int stride = foreign(board, map->side, point + diamond_steps[dir]) ? 2 : 1;
                const diamond_point next = (diamond_point)(point + stride * diamond_steps[dir]);
                if (left[next] > steps + stride && diamond_open_to(map->side, next))
                    left[next] = steps + stride;
            }
        }
    }
}

static void survey_for(survey *map, const diamond_board *board, diamond_side side)
{
    *map = (survey){.side = side};
    for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point)) {
        map->goal[point] = diamond_goal_of(point) == side;
        map->across[point] = diamond_advance((side + 1) % DIAMOND_SIDES, point) -
                             diamond_advance((side + 2) % DIAMOND_SIDES, point);
    }
    int left[DIAMOND_SLOTS];
    measure(board, map, left);
    for (int point = 0; point < DIAMOND_SLOTS; point++) {
        const int steps = left[point], astray = map->goal[point] ? 0 : map->across[point];
        /* The cube makes a step worth more to a piece that lags, so that none is left behind. */
        map->cost[point] = ROW * steps + steps * steps * steps / LAG + astray * astray / 2;
    }
}

static int holes_in(const diamond_board *board, const survey *map)
{
    int holes = 0;
    for (int point = 0; point < DIAMOND_SLOTS; point++)
        holes += map->goal[point] && board->at[point] == DIAMOND_NOBODY;
    return holes;
}

static int holes_filled(const survey *map, diamond_move move)
{
    return map->goal[move.to] - map->goal[move.from];
}

/* What a rival gains by its best move, unless it has just been handed the game. */
static int threat(const diamond_board *board, const survey *map)
{
    const int holes = holes_in(board, map);
    if (holes == 0)
        return DEFEAT;
    diamond_move moves[DIAMOND_MAX_MOVES];
    int best = 0;
    for (int i = diamond_moves(board, map->side, moves) - 1; i >= 0; i--) {
        if (holes_filled(map, moves[i]) == holes)
            return FINISH;
        const int gain = map->cost[moves[i].from] - map->cost[moves[i].to];
        best = gain > best ? gain : best;
    }
    return best;
}

/* Charges plans of one move for the replies that they allow. */
static void charge(const planner *mind, beam *first)
{
    for (plan *line = first->plans; line < first->plans + first->count; line++) {
        diamond_board board = mind->board;
        diamond_shift(&board, line->moves[0]);
        for (int rival = 0; rival < DIAMOND_SIDES - 1 && line->holes > 0; rival++)
            line->score -= REPLY * threat(&board, &mind->rivals[rival]);
    }
}

static uint64_t hash(uint64_t value)
{
    return meiro_random_next(&(meiro_random){value});
}

/* The plan with one more move, whose gain counts `weight` percent. */
static plan extended(plan line, int length, diamond_move move, const survey *map, int weight)
{
    const int lean = line.lean + map->across[move.to] - map->across[move.from];
    const int gain =
        map->cost[move.from] - map->cost[move.to] + LEAN * (abs(line.lean) - abs(lean));
    line.moves[length] = move;
    line.lean = lean;
    line.holes -= holes_filled(map, move);
    line.score += weight * (gain + (line.holes == 0 ? FINISH : 0));
    line.key ^= hash(move.from) ^ hash(move.to);
    return line;
}

static void offer(beam *best, const plan *line)
{
    if (best->count == BEAM && line->score <= best->plans[BEAM - 1].score)
        return;
    int at = 0;
    while (at < best->count && best->plans[at].key != line->key)
        at++;
    if (at < best->count && best->plans[at].score >= line->score)
        return;
    if (at == BEAM)
        at--;
    else if (at == best->count)
        best->count++;
    for (; at > 0 && best->plans[at - 1].score < line->score; at--)
        best->plans[at] = best->plans[at - 1];
    best->plans[at] = *line;
}

/* Offers every plan that is `line`, of `length` moves, and one move more. */
static void branch(planner *mind, const plan *line, int length, int weight, beam *next)
{
    if (line->holes == 0) {
        offer(next, line);
        return;
    }
    diamond_board board = mind->board;
    for (int i = 0; i < length; i++)
        diamond_shift(&board, line->moves[i]);
    diamond_move moves[DIAMOND_MAX_MOVES];
    for (int i = diamond_moves(&board, mind->own.side, moves) - 1; i >= 0; i--) {
        plan longer = extended(*line, length, moves[i], &mind->own, weight);
        if (length == 0)
            longer.score += (int)meiro_random_below(&mind->random, NOISE);
        offer(next, &longer);
    }
}

diamond_move diamond_choose(const diamond_game *game)
{
    const diamond_side side = diamond_turn(game);
    if (side == DIAMOND_NOBODY)
        return (diamond_move){0};
    planner mind = {.board = game->board, .random = {game->seed ^ hash((uint64_t)game->turns)}};
    survey_for(&mind.own, &game->board, side);
    for (unsigned rival = 0; rival < DIAMOND_SIDES - 1; rival++)
        survey_for(&mind.rivals[rival], &game->board, (side + rival + 1) % DIAMOND_SIDES);

    beam best = {.count = 1, .plans[0].holes = holes_in(&game->board, &mind.own)};
    for (int point = 0; point < DIAMOND_SLOTS; point++)
        if (game->board.at[point] == side)
            best.plans[0].lean += mind.own.across[point];
    for (int length = 0, weight = PERCENT; length < DEPTH; length++) {
        beam next = {0};
        for (int i = 0; i < best.count; i++)
            branch(&mind, &best.plans[i], length, weight, &next);
        best = next;
        if (length == 0)
            charge(&mind, &best);
        weight = weight * LATER / PERCENT;
    }
    return best.plans[0].moves[0];
}
