/* How strong Diamond's computer is. */
#include "bench/scratch.h"
#include "bench/sections.h"
#include "bench/table.h"
#include "game/diamond/computer.h"
#include "support/diamond.h"

#include <math.h>

enum { GAMES = 300 };

static void play_diamond(void)
{
    double wins = 0, moves = 0, total_ms = 0, longest_ms = 0;
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
        const diamond_side seat = seed % DIAMOND_SIDES;
        diamond_game game = game_of_people(seed);
        meiro_random random = {seed};
        for (diamond_side side; (side = diamond_turn(&game)) != DIAMOND_NOBODY;) {
            const double began = clock_ms();
            const diamond_move move =
                side == seat ? diamond_choose(&game) : greedy_move(&game.board, side, &random);
            const double spent = side == seat ? clock_ms() - began : 0;
            moves += side == seat;
            total_ms += spent;
            longest_ms = fmax(longest_ms, spent);
            require(diamond_play(&game, move), "a move is not legal");
        }
        wins += diamond_winner(&game) == seat;
    }
    table_row(100 * wins / GAMES, "%", UNJUDGED, "games won");
    table_row(total_ms / moves, "ms", UNJUDGED, "a move, mean");
    table_row(longest_ms, "ms", MOST(FRAME_MS), "a move, longest");
}

/* Against two of the strength below, where equals would each win a third of the games. */
static void play_strength(diamond_strength own)
{
    const diamond_strength below = (diamond_strength)(own + 1);
    double wins = 0;
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
        const diamond_side seat = seed % DIAMOND_SIDES;
        const diamond_game game = game_of_strengths(seed, seat, own, below);
        wins += diamond_winner(&game) == seat;
    }
    table_row(100 * wins / GAMES, "%", LEAST(50), "%s against two %s", diamond_strength_name(own),
              diamond_strength_name(below));
}

/* Each list of commands goes round for ever, and never ends its game. */
static void time_protocol(void)
{
    enum { COMMANDS = 400000 };
    static const struct {
        const char *name, *game, *commands;
    } games[] = {
        {"a maze", "play --size 100x100x100", "advance\nturn-left\nadvance\nclimb-up\nback"},
        {"a quest", "quest world", "step east\nwait\nturn-left\nstep west"},
        {"Diamond, with no computer", "diamond --people yellow,red,blue", "choose 1\nundo"},
        {"Diamond, against the computer", "diamond", "choose 1\nundo"}};
    /* The goblins hunt on the other side of the door. */
    scratch_run("printf 'meiro 1\\nlevel 0\\n%%s\\n%%s\\n%%s\\n' %s '%s' %s >world",
                "+---+---+---+---+---+---+---+---+---+", "| S       D   N   N   N   H   F   G |",
                "+---+---+---+---+---+---+---+---+---+");
    for (size_t i = 0; i < COUNT(games); i++) {
        /* The computer's own thinking is most of the last row. */
        const bool thinks = i == COUNT(games) - 1;
        const int count = thinks ? COMMANDS / 100 : COMMANDS;
        scratch_run("yes '%s' | head -n %d >commands", games[i].commands, count);
        const char *const run = "\"$MEIRO\" bot";
        const double ms =
            scratch_run("exec %s %s --seed %d <commands >/dev/null", run, games[i].game, FIRST_SEED)
                .ms;
        scratch_run("! %s %s --seed %d <commands | grep -q '\"error\"'", run, games[i].game,
                    FIRST_SEED);
        table_row(count / ms * 1000, "/s", thinks ? UNJUDGED : LEAST(100000), "%s", games[i].name);
    }
}

void section_bots(void)
{
    table_heading("Commands that meiro bot answers, from a file");
    time_protocol();
    table_heading("The Diamond computer against two greedy players, in 300 games");
    play_diamond();
    table_heading("Games that a strength wins against two of the one below, of 300");
    play_strength(DIAMOND_HARD);
    play_strength(DIAMOND_MEDIUM);
}
