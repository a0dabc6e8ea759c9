/*
 * The game is a race, so the computer plans its own next few moves as if the others stood still,
 * keeping only the best few plans at each length (a beam search). Since the others do move, a gain
 * counts for less the later it comes, and a first move loses score for the replies it allows.
 */
#include "game/diamond/computer.h"

#include "core/random.h"

#include <stdlib.h>

enum { BEAM = 16, DEPTH = 4, WALLED_IN = DIAMOND_SPAN + 4 };

/* How many of its own moves the computer plans. */
static const int depths[DIAMOND_STRENGTHS] = {
    [DIAMOND_HARD] = DEPTH, [DIAMOND_MEDIUM] = 2, [DIAMOND_EASY] = 1};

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
typedef struct point_costs {
    diamond_side side;
    int cost[DIAMOND_SLOTS];   /* of a piece there: the less, the better */
    int across[DIAMOND_SLOTS]; /* its offset from the line between home and goal */
    bool goal[DIAMOND_SLOTS];
} point_costs;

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
    point_costs own, rivals[DIAMOND_SIDES - 1];
    meiro_random random;
} planner;

static bool is_other_side(const diamond_board *board, diamond_side side, int point)
{
    return board->at[point] != DIAMOND_NOBODY && board->at[point] != side;
}

/*
 * The steps from each point to the tip of the goal, going round other sides' pieces where they
 * cannot be jumped. Counting rows alone would leave a piece waiting in a dead end.
 */
static void count_steps_to_goal(const diamond_board *board, const point_costs *map,
                                int left[DIAMOND_SLOTS])
{
    for (int point = 0; point < DIAMOND_SLOTS; point++)
        left[point] = map->goal[point]
                          ? DIAMOND_SPAN - diamond_advance(map->side, (diamond_point)point)
                          : WALLED_IN;
    for (int steps = 0; steps < WALLED_IN; steps++) {
        for (int point = DIAMOND_FIRST; point < DIAMOND_SLOTS; point++) {
            if (left[point] != steps || is_other_side(board, map->side, point))
                continue;
            for (int dir = 0; dir < DIAMOND_DIRS; dir++) {
                const int stride =
                    is_other_side(board, map->side, point + diamond_steps[dir]) ? 2 : 1;
                const diamond_point next = (diamond_point)(point + stride * diamond_steps[dir]);
                if (left[next] > steps + stride && diamond_open_to(map->side, next))
                    left[next] = steps + stride;
            }
        }
    }
}

static void compute_costs(point_costs *map, const diamond_board *board, diamond_side side)
{
    *map = (point_costs){.side = side};
    for (diamond_point point = DIAMOND_FIRST; point; point = diamond_next(point)) {
        map->goal[point] = diamond_goal_of(point) == side;
        map->across[point] = diamond_advance((side + 1) % DIAMOND_SIDES, point) -
                             diamond_advance((side + 2) % DIAMOND_SIDES, point);
    }
    int left[DIAMOND_SLOTS];
    count_steps_to_goal(board, map, left);
    for (int point = 0; point < DIAMOND_SLOTS; point++) {
        const int steps = left[point], offset = map->goal[point] ? 0 : map->across[point];
        /* The cube makes a step worth more to a piece that lags, so that none is left behind. */
        map->cost[point] = ROW * steps + steps * steps * steps / LAG + offset * offset / 2;
    }
}

static int empty_goal_points(const diamond_board *board, const point_costs *map)
{
    int holes = 0;
    for (int point = 0; point < DIAMOND_SLOTS; point++)
        holes += map->goal[point] && board->at[point] == DIAMOND_NOBODY;
    return holes;
}

static int holes_filled(const point_costs *map, diamond_move move)
{
    return map->goal[move.to] - map->goal[move.from];
}

/* What a rival gains by its best move, unless it has just been handed the game. */
static int best_reply_gain(const diamond_board *board, const point_costs *map)
{
    const int holes = empty_goal_points(board, map);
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

/* Lowers the score of each one-move plan by the rivals' best replies to it. */
static void subtract_replies(const planner *search, beam *first)
{
    for (plan *current = first->plans; current < first->plans + first->count; current++) {
        diamond_board board = search->board;
        diamond_shift(&board, current->moves[0]);
        for (int rival = 0; rival < DIAMOND_SIDES - 1 && current->holes > 0; rival++)
            current->score -= REPLY * best_reply_gain(&board, &search->rivals[rival]);
    }
}

static uint64_t hash(uint64_t value)
{
    return meiro_random_next(&(meiro_random){value});
}

/* The plan with one more move, whose gain counts `weight` percent. */
static plan extended(plan current, int length, diamond_move move, const point_costs *map,
                     int weight)
{
    const int lean = current.lean + map->across[move.to] - map->across[move.from];
    const int gain =
        map->cost[move.from] - map->cost[move.to] + LEAN * (abs(current.lean) - abs(lean));
    current.moves[length] = move;
    current.lean = lean;
    current.holes -= holes_filled(map, move);
    current.score += weight * (gain + (current.holes == 0 ? FINISH : 0));
    current.key ^= hash(move.from) ^ hash(move.to);
    return current;
}

static void offer(beam *best, const plan *current)
{
    if (best->count == BEAM && current->score <= best->plans[BEAM - 1].score)
        return;
    int at = 0;
    while (at < best->count && best->plans[at].key != current->key)
        at++;
    if (at < best->count && best->plans[at].score >= current->score)
        return;
    if (at == BEAM)
        at--;
    else if (at == best->count)
        best->count++;
    for (; at > 0 && best->plans[at - 1].score < current->score; at--)
        best->plans[at] = best->plans[at - 1];
    best->plans[at] = *current;
}

/* Offers every plan that is `current`, of `length` moves, and one move more. */
static void extend_plan(planner *search, const plan *current, int length, int weight, beam *next)
{
    if (current->holes == 0) {
        offer(next, current);
        return;
    }
    diamond_board board = search->board;
    for (int i = 0; i < length; i++)
        diamond_shift(&board, current->moves[i]);
    diamond_move moves[DIAMOND_MAX_MOVES];
    for (int i = diamond_moves(&board, search->own.side, moves) - 1; i >= 0; i--) {
        plan longer = extended(*current, length, moves[i], &search->own, weight);
        if (length == 0)
            longer.score += (int)meiro_random_below(&search->random, NOISE);
        offer(next, &longer);
    }
}

diamond_move diamond_choose(const diamond_game *game)
{
    const diamond_side side = diamond_turn(game);
    if (side == DIAMOND_NOBODY)
        return (diamond_move){0};
    planner search = {.board = game->board, .random = {game->seed ^ hash((uint64_t)game->turns)}};
    compute_costs(&search.own, &game->board, side);
    for (unsigned rival = 0; rival < DIAMOND_SIDES - 1; rival++)
        compute_costs(&search.rivals[rival], &game->board, (side + rival + 1) % DIAMOND_SIDES);

    beam best = {.count = 1, .plans[0].holes = empty_goal_points(&game->board, &search.own)};
    for (int point = 0; point < DIAMOND_SLOTS; point++)
        if (game->board.at[point] == side)
            best.plans[0].lean += search.own.across[point];
    for (int length = 0, weight = PERCENT; length < depths[game->strength]; length++) {
        beam next = {0};
        for (int i = 0; i < best.count; i++)
            extend_plan(&search, &best.plans[i], length, weight, &next);
        best = next;
        if (length == 0 && game->strength != DIAMOND_EASY)
            subtract_replies(&search, &best);
        weight = weight * LATER / PERCENT;
    }
    return best.plans[0].moves[0];
}
