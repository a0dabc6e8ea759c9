#include "game/walk.h"

#include "core/solve.h"

bool walk_start(walk *game, meiro_maze *maze, const meiro_recipe *recipe,
                const meiro_progress *progress, meiro_error *error)
{
    *game = (walk){.maze = maze};
    if (recipe)
        game->recipe = *recipe;
    if (!meiro_place_ends(maze, progress, error) || !known_map_init(&game->known, maze, error))
        return false;
    game->player = pose_start(maze, meiro_maze_find(maze, MEIRO_START));
    meiro_route route;
    if (!meiro_solve(maze, game->player.cell, MEIRO_NO_CELL, &route, progress, error))
        return false;
    game->shortest = route.to == MEIRO_NO_CELL ? WALK_NO_ROUTE : route.steps;
    meiro_route_free(&route);
    known_map_visit(&game->known, game->player.cell);
    return true;
}

void walk_free(walk *game)
{
    meiro_maze_free(game->maze);
    known_map_free(&game->known);
    list_free(&game->history);
    *game = (walk){0};
}

size_t walk_moves(const walk *game)
{
    return game->history.count / WALK_POSE_NUMBERS;
}

pose walk_pose_before(const walk *game, size_t move)
{
    if (move == walk_moves(game))
        return game->player;
    const uint32_t *numbers = &game->history.items[move * WALK_POSE_NUMBERS];
    return (pose){numbers[0], {(meiro_dir)numbers[1], (meiro_dir)numbers[2]}};
}

static walk_event move_to(walk *game, meiro_cell cell)
{
    if (cell == game->player.cell || !list_reserve(&game->history, WALK_POSE_NUMBERS))
        return WALK_REFUSED;
    list_push(&game->history, game->player.cell);
    list_push(&game->history, game->player.orientation.facing);
    list_push(&game->history, game->player.orientation.top);
    game->steps += pose_distance(game->maze, game->player.cell, cell);
    game->player.cell = cell;
    known_map_visit(&game->known, cell);
    game->won = meiro_maze_mark(game->maze, cell) == MEIRO_GOAL;
    return game->won ? WALK_WON : WALK_MOVED;
}

static walk_event step(walk *game, meiro_dir dir, bool ghost)
{
    const meiro_cell cell = game->player.cell;
    if (!meiro_maze_is_open(game->maze, cell, dir)) {
        if (!ghost || !(meiro_maze_inner_faces(game->maze, cell) & meiro_face(dir)))
            return WALK_BUMPED;
        game->assisted = true;
    }
    return move_to(game, meiro_maze_step(game->maze, cell, dir));
}

static walk_event chalk(walk *game)
{
    const bool chalked = known_map_has(&game->known, game->player.cell, KNOWN_CHALKED);
    known_map_set(&game->known, game->player.cell, KNOWN_CHALKED, !chalked);
    return chalked ? WALK_RUBBED : WALK_CHALKED;
}

static walk_event undo(walk *game)
{
    const size_t moves = walk_moves(game);
    if (moves == 0)
        return WALK_REFUSED;
    const pose before = walk_pose_before(game, moves - 1);
    list_truncate(&game->history, (moves - 1) * WALK_POSE_NUMBERS);
    game->steps -= pose_distance(game->maze, before.cell, game->player.cell);
    game->player = before;
    game->assisted = true;
    return WALK_UNDONE;
}

walk_event walk_do(walk *game, walk_command command)
{
    if (game->won)
        return WALK_REFUSED;
    switch (command.verb) {
    case WALK_STEP:
    case WALK_PHASE:
        return step(game, command.dir, command.verb == WALK_PHASE);
    case WALK_JUMP:
        game->assisted |= command.cell != game->player.cell;
        return move_to(game, command.cell);
    case WALK_FACE:
        game->player.orientation = command.orientation;
        return WALK_TURNED;
    case WALK_CHALK:
        return chalk(game);
    case WALK_UNDO:
        return undo(game);
    }
    return WALK_REFUSED;
}
