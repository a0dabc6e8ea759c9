/*
 * Undo needs every move, so a save holds the first position and the moves since. Loading plays
 * them by the rules, which leaves no way to load a position that could not have come about.
 * Lists of points are text: two letters each, for the row and the column, counting from 'a'.
 */
#include "store/diamond_schema.h"

#include "game/diamond/game.h"

enum { MAX_POINTS = 2 * DIAMOND_MAX_TURNS };

typedef struct points {
    size_t count;
    diamond_point items[MAX_POINTS];
} points;

/* From `least` to `most` points; none if that fails. */
static void describe_points(fields *io, const char *name, points *all, size_t least, size_t most)
{
    char text[2 * MAX_POINTS + 2] = {0};
    for (size_t i = 0; i < all->count; i++) {
        text[2 * i] = (char)('a' + diamond_row(all->items[i]));
        text[2 * i + 1] = (char)('a' + diamond_col(all->items[i]));
    }
    fields_text(io, name, text, 2 * most + 1);
    all->count = 0;
    for (const char *pair = text; *pair; pair += 2) {
        const diamond_point point = diamond_point_at(pair[0] - 'a', pair[1] - 'a');
        if (!fields_check(io, name, point))
            break;
        all->items[all->count++] = point;
    }
    if (!fields_check(io, name, all->count >= least))
        all->count = 0;
}

static diamond_point describe_point(fields *io, const char *name, diamond_point point)
{
    points one = {point != DIAMOND_NOWHERE, {point}};
    describe_points(io, name, &one, 1, 1);
    return one.items[0];
}

/* Passes are left out, since the rules put them back. Returns how many moves that leaves. */
static int describe_moves(fields *io, diamond_move *moves, int count, size_t most)
{
    points from_to = {0};
    for (int i = 0; i < count; i++) {
        if (moves[i].from) {
            from_to.items[from_to.count++] = moves[i].from;
            from_to.items[from_to.count++] = moves[i].to;
        }
    }
    describe_points(io, "moves", &from_to, 0, 2 * most);
    fields_check(io, "moves", from_to.count % 2 == 0);
    for (size_t i = 0; i < from_to.count / 2; i++)
        moves[i] = (diamond_move){from_to.items[2 * i], from_to.items[2 * i + 1]};
    return (int)(from_to.count / 2);
}

static void describe_game(fields *io, void *state)
{
    diamond_game *game = state;
    diamond_game stored = *game;
    stored.seed = fields_bits(io, "seed", stored.seed);
    fields_enter(io, "computer", 0);
    for (diamond_side side = DIAMOND_YELLOW; side < DIAMOND_NOBODY; side++)
        stored.computer[side] = fields_bool(io, diamond_side_name(side), stored.computer[side]);
    fields_leave(io);
    if (fields_has(io, "strength"))
        stored.strength = (diamond_strength)fields_enum(io, "strength", stored.strength,
                                                        diamond_strength_name, DIAMOND_STRENGTHS);
    else
        stored.strength = DIAMOND_HARD;
    const int count = describe_moves(io, stored.moves, stored.turns, DIAMOND_MAX_TURNS);
    if (!fields_loading(io))
        return;
    diamond_start(game, stored.computer, stored.seed);
    game->strength = stored.strength;
    for (int i = 0; i < count; i++)
        fields_check(io, "moves", diamond_play(game, stored.moves[i]));
}

/* A game owns no memory. */
static void release_game(void *state)
{
    (void)state;
}

const save_schema diamond_schema = {"diamond", sizeof(diamond_game), describe_game, release_game,
                                    .version = 2};

static void describe_board(fields *io, diamond_board *board)
{
    diamond_board stored = diamond_empty_board();
    for (diamond_side side = DIAMOND_YELLOW; side < DIAMOND_NOBODY; side++) {
        const char *name = diamond_side_name(side);
        points pieces = {0};
        if (!fields_loading(io))
            pieces.count = (size_t)diamond_pieces(board, side, pieces.items);
        describe_points(io, name, &pieces, 0, DIAMOND_PIECES);
        for (size_t i = 0; i < pieces.count; i++) {
            const diamond_point point = pieces.items[i];
            fields_check(io, name,
                         stored.at[point] == DIAMOND_NOBODY && diamond_open_to(side, point));
            stored.at[point] = (uint8_t)side;
        }
    }
    *board = stored;
}

void fields_shrine(fields *io, const char *name, shrine *puzzle)
{
    shrine now = fields_loading(io) ? (shrine){0} : *puzzle;
    shrine first = now;
    shrine_retry(&first);
    fields_enter(io, name, 0);
    describe_board(io, &first.board);
    first.marked = describe_point(io, "marked", first.marked);
    fields_check(io, "marked", first.board.at[first.marked] == SHRINE_SIDE);
    first.target = describe_point(io, "target", first.target);
    first.limit = (int)fields_int(io, "limit", first.limit, 1, SHRINE_MAX_MOVES);
    const int count = describe_moves(io, now.moves, now.made, SHRINE_MAX_MOVES);
    for (int i = 0; i < count; i++)
        fields_check(io, "moves", shrine_play(&first, now.moves[i]));
    fields_leave(io);
    if (fields_loading(io))
        *puzzle = first;
}
