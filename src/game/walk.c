#include "game/walk.h"

#include "core/solve.h"
#include "core/start_goal.h"

#include <string.h>

bool walk_start(walk *game, meiro_maze *maze, const meiro_recipe *recipe,
                const meiro_progress *progress, meiro_error *error)
{
    *game = (walk){.maze = maze};
    if (recipe)
        game->recipe = *recipe;
    if (game->recipe.mask) {
        game->recipe.mask = game->mask = meiro_maze_copy(game->recipe.mask, error);
        if (!game->mask)
            return false;
    }
    meiro_start_goal found;
    if (!meiro_place_and_measure(maze, &found, progress, error) ||
        !known_map_init(&game->known, maze, error))
        return false;
    game->player = pose_start(maze, found.start);
    game->shortest = found.goal == MEIRO_NO_CELL ? WALK_NO_ROUTE : found.steps;
    known_map_visit(&game->known, game->player.cell);
    return known_map_check(&game->known, 0, error);
}

void walk_free(walk *game)
{
    meiro_maze_free(game->maze);
    meiro_maze_free(game->mask);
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

/* Adds an event, whose other fields the caller may then set. */
static walk_event *add_event(walk_events *events, const walk *game, walk_happening what)
{
    walk_event *event = &events->items[events->count++];
    *event = (walk_event){.what = what, .player = game->player};
    return event;
}

/* A hint holds for as long as it is followed. */
static void follow_hint(walk_hint *hint, meiro_cell cell)
{
    if (hint->count > 0 && hint->cells[0] == cell)
        memmove(hint->cells, hint->cells + 1, --hint->count * sizeof *hint->cells);
    else
        hint->count = 0;
}

static void look_around(walk *game, walk_events *events)
{
    size_t change = game->known.changes.count;
    known_map_visit(&game->known, game->player.cell);
    for (; change < game->known.changes.count && !game->won; change++) {
        const meiro_cell cell = known_map_changed_cell(&game->known, change);
        if (meiro_maze_mark(game->maze, cell) == MEIRO_GOAL) {
            add_event(events, game, WALK_SAW_GOAL)->cell = cell;
            return;
        }
    }
}

static bool move_to(walk *game, meiro_cell cell, bool as_ghost, walk_events *events,
                    meiro_error *error)
{
    const pose before = game->player;
    if (!list_reserve(&game->history, WALK_POSE_NUMBERS))
        return meiro_fail_memory(error);
    list_push(&game->history, before.cell);
    list_push(&game->history, before.orientation.facing);
    list_push(&game->history, before.orientation.top);
    game->steps += as_ghost ? pose_distance(game->maze, before.cell, cell) : 1;
    game->player.cell = cell;
    game->assisted |= as_ghost;
    game->won = meiro_maze_mark(game->maze, cell) == MEIRO_GOAL;
    follow_hint(&game->hint, cell);
    add_event(events, game, WALK_MOVED)->cell = before.cell;
    look_around(game, events);
    if (game->won)
        add_event(events, game, WALK_WON);
    return true;
}

static bool step(walk *game, meiro_dir dir, bool ghost, walk_events *events, meiro_error *error)
{
    const meiro_cell cell = game->player.cell;
    if ((unsigned)dir >= MEIRO_DIRS)
        return meiro_fail(error, 0, "there is no such direction");
    const bool open = meiro_maze_is_open(game->maze, cell, dir);
    if (open || (ghost && meiro_maze_inner_faces(game->maze, cell) & meiro_face(dir)))
        return move_to(game, meiro_maze_step(game->maze, cell, dir), !open, events, error);
    add_event(events, game, ghost ? WALK_BUMPED_OUTER_WALL : WALK_BUMPED)->dir = dir;
    return true;
}

static bool jump(walk *game, meiro_cell cell, walk_events *events, meiro_error *error)
{
    if (cell >= game->maze->cells)
        return meiro_fail(error, 0, "there is no such cell");
    return cell == game->player.cell || move_to(game, cell, true, events, error);
}

static bool face(walk *game, meiro_orientation orientation, walk_events *events, meiro_error *error)
{
    if (!meiro_orientation_valid(orientation))
        return meiro_fail(error, 0, "there is no such orientation");
    game->player.orientation = orientation;
    add_event(events, game, WALK_TURNED);
    return true;
}

static void chalk(walk *game, walk_events *events)
{
    const bool chalked = known_map_has(&game->known, game->player.cell, KNOWN_CHALKED);
    known_map_set(&game->known, game->player.cell, KNOWN_CHALKED, !chalked);
    if (known_map_has(&game->known, game->player.cell, KNOWN_CHALKED) != chalked)
        add_event(events, game, chalked ? WALK_RUBBED : WALK_CHALKED);
}

static void undo(walk *game, walk_events *events)
{
    const size_t moves = walk_moves(game);
    game->hint.count = 0;
    if (moves == 0) {
        add_event(events, game, WALK_NOTHING_TO_UNDO);
        return;
    }
    const meiro_cell from = game->player.cell;
    game->player = walk_pose_before(game, moves - 1);
    list_truncate(&game->history, (moves - 1) * WALK_POSE_NUMBERS);
    game->steps -= pose_distance(game->maze, game->player.cell, from);
    game->assisted = true;
    add_event(events, game, WALK_UNDONE)->cell = from;
}

static bool give_hint(walk *game, walk_events *events, const meiro_progress *progress,
                      meiro_error *error)
{
    meiro_cell cell = game->player.cell;
    meiro_route route;
    if (!meiro_solve(game->maze, cell, MEIRO_NO_CELL, &route, progress, error))
        return false;
    game->assisted = true;
    walk_hint *hint = &game->hint;
    for (hint->count = 0; hint->count < WALK_HINT_CELLS && hint->count + 1 < route.steps;) {
        cell = meiro_maze_step(game->maze, cell, route.dirs[hint->count]);
        hint->cells[hint->count++] = cell;
    }
    walk_event *event = add_event(events, game, route.steps > 0 ? WALK_HINTED : WALK_NO_HINT);
    if (route.steps > 0) {
        event->dir = route.dirs[0];
        event->steps = route.steps;
    }
    meiro_route_free(&route);
    return true;
}

static bool carry_out(walk *game, walk_command command, walk_events *events,
                      const meiro_progress *progress, meiro_error *error)
{
    switch (command.verb) {
    case WALK_STEP:
    case WALK_PHASE:
        return step(game, command.dir, command.verb == WALK_PHASE, events, error);
    case WALK_JUMP:
        return jump(game, command.cell, events, error);
    case WALK_FACE:
        return face(game, command.orientation, events, error);
    case WALK_HINT:
        return give_hint(game, events, progress, error);
    case WALK_CHALK:
        chalk(game, events);
        return true;
    case WALK_UNDO:
        undo(game, events);
        return true;
    case WALK_WAIT:
        add_event(events, game, WALK_WAITED);
        return true;
    case WALK_USE_AID:
        game->assisted = true;
        add_event(events, game, WALK_AIDED);
        return true;
    }
    return meiro_fail(error, 0, "there is no such command");
}

bool walk_do(walk *game, walk_command command, walk_events *events, const meiro_progress *progress,
             meiro_error *error)
{
    const uint32_t dropped = game->known.dropped;
    events->count = 0;
    if (game->won)
        return meiro_fail(error, 0, "the game is over");
    return carry_out(game, command, events, progress, error) &&
           known_map_check(&game->known, dropped, error);
}

walk_view walk_view_of(const walk *game)
{
    return (walk_view){game->recipe, game->shortest != WALK_NO_ROUTE, game->assisted, game->hint};
}

const char *walk_event_name(walk_happening what)
{
    static const char *const names[WALK_HAPPENINGS] = {
        [WALK_BUMPED] = "bumped",   [WALK_BUMPED_OUTER_WALL] = "bumped-outer-wall",
        [WALK_MOVED] = "moved",     [WALK_SAW_GOAL] = "saw-goal",
        [WALK_WON] = "won",         [WALK_TURNED] = "turned",
        [WALK_CHALKED] = "chalked", [WALK_RUBBED] = "rubbed",
        [WALK_UNDONE] = "undone",   [WALK_NOTHING_TO_UNDO] = "nothing-to-undo",
        [WALK_HINTED] = "hinted",   [WALK_NO_HINT] = "no-hint",
        [WALK_WAITED] = "waited",   [WALK_AIDED] = "aided"};
    return names[what];
}
