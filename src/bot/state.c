#include "bot/state.h"

#include "engine/diamond_type.h"
#include "engine/walk_type.h"

void bot_write_event(json *out, const char *what, const char *text)
{
    json_open(out, NULL, '{');
    json_text(out, "what", what);
    json_text(out, "text", text);
    json_close(out, '}');
}

void bot_write_dirs(json *out, const char *key, meiro_faces faces)
{
    json_open(out, key, '[');
    for (meiro_dir dir = MEIRO_NORTH; dir <= MEIRO_DOWN; dir++)
        if (faces & meiro_face(dir))
            json_text(out, NULL, meiro_dir_name(dir));
    json_close(out, ']');
}

static void write_place(json *out, const game_view *view)
{
    json_point(out, "at", meiro_maze_point(view->maze, view->player.cell));
    json_text(out, "facing", meiro_dir_name(view->player.orientation.facing));
    json_text(out, "top", meiro_dir_name(view->player.orientation.top));
    json_number(out, "steps", view->steps);
    bot_write_dirs(out, "open", view->maze->open[view->player.cell]);
}

void bot_begin_thing(json *out, const char *kind, meiro_point at, bool enemy)
{
    json_open(out, NULL, '{');
    json_text(out, "kind", kind);
    json_point(out, "at", at);
    json_bool(out, "enemy", enemy);
}

static void write_walk(json *out, const game_view *view)
{
    const meiro_maze *maze = view->maze;
    json_open(out, "things", '[');
    for (size_t i = 0; i < maze->mark_count; i++) {
        const meiro_mark mark = maze->marks[i];
        if (mark.symbol == MEIRO_GOAL && known_map_has(view->known, mark.cell, KNOWN_SEEN)) {
            bot_begin_thing(out, "goal", meiro_maze_point(maze, mark.cell), false);
            json_close(out, '}');
        }
    }
    json_close(out, ']');
}

static void write_point(json *out, const char *key, diamond_point point)
{
    json_open(out, key, '[');
    json_number(out, NULL, diamond_row(point));
    json_number(out, NULL, diamond_col(point));
    json_close(out, ']');
}

static void write_pieces(json *out, const diamond_board *board)
{
    json_open(out, "pieces", '{');
    for (diamond_side side = DIAMOND_YELLOW; side < DIAMOND_NOBODY; side++) {
        diamond_point pieces[DIAMOND_PIECES];
        const int count = diamond_pieces(board, side, pieces);
        json_open(out, diamond_side_name(side), '[');
        for (int i = 0; i < count; i++)
            write_point(out, NULL, pieces[i]);
        json_close(out, ']');
    }
    json_close(out, '}');
}

static void write_diamond(json *out, const diamond_game *game)
{
    const diamond_side turn = diamond_turn(game), winner = diamond_winner(game);
    json_number(out, "round", diamond_round(game));
    if (turn != DIAMOND_NOBODY)
        json_text(out, "turn", diamond_side_name(turn));
    if (winner != DIAMOND_NOBODY)
        json_text(out, "winner", diamond_side_name(winner));
    write_pieces(out, &game->board);
}

void bot_write_shrine(json *out, const shrine *puzzle)
{
    json_open(out, "shrine", '{');
    write_pieces(out, &puzzle->board);
    write_point(out, "marked", puzzle->marked);
    write_point(out, "target", puzzle->target);
    json_number(out, "moves_left", puzzle->limit - puzzle->made);
    json_close(out, '}');
}

void bot_write_state(json *out, const game_view *view)
{
    json_text(out, "state",
              view->status == GAME_PLAYING ? "playing"
              : view->status == GAME_WON   ? "won"
                                           : "lost");
    if (view->type == &diamond_type) {
        write_diamond(out, &view->diamond);
        return;
    }
    write_place(out, view);
    if (view->type == &walk_type)
        write_walk(out, view);
}
