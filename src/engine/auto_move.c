#include "engine/auto_move.h"

#include "engine/controls.h"

/* The turns that exploring waits at the exit, before it goes back for a follower. */
enum { MOST_WAITS = 16 };

static bool end_with(auto_move *move, auto_move_end end)
{
    move->kind = AUTO_NONE;
    move->end = end;
    list_truncate(&move->route.steps, 0);
    return false;
}

/* Ends the auto-move after a search that found nothing. */
static bool end_without_route(auto_move *move, auto_move_end end)
{
    return end_with(move, move->route.out_of_memory ? AUTO_NO_MEMORY : end);
}

static void begin(auto_move *move, const game_view *view, auto_move_kind kind)
{
    const maze_rules *rules = view->type->in_maze;
    move->kind = kind;
    move->origin = view->player.cell;
    const bool danger = rules->in_danger && rules->in_danger(view);
    if (danger && (!move->warned || rules->avoid(view, view->player.cell)))
        end_with(move, AUTO_IN_DANGER);
    move->warned = danger;
}

static void reset(auto_move *move)
{
    end_with(move, AUTO_ARRIVED);
    move->commands = move->waits = 0;
}

static bool find_goal(auto_move *move, const game_view *view)
{
    return travel_to_goal(view->known, view->player.cell, view->type->in_maze->avoid, view,
                          &move->route);
}

bool auto_move_start(auto_move *move, const game_view *view, action what)
{
    if (!view->maze || (what != ACTION_RUN && what != ACTION_EXPLORE && what != ACTION_GO_TO_GOAL))
        return false;
    reset(move);
    if (what == ACTION_EXPLORE)
        begin(move, view, AUTO_EXPLORE);
    else if (what == ACTION_GO_TO_GOAL && find_goal(move, view))
        begin(move, view, AUTO_TRAVEL);
    else if (what == ACTION_GO_TO_GOAL)
        end_without_route(move, AUTO_NO_WAY_TO_GOAL);
    else if (list_push(&move->route.steps, view->player.orientation.facing))
        begin(move, view, AUTO_RUN);
    else
        end_with(move, AUTO_NO_MEMORY);
    return true;
}

void auto_move_travel(auto_move *move, const game_view *view, meiro_cell to)
{
    reset(move);
    if (to == view->player.cell)
        return;
    if (travel_to(view->known, view->player.cell, to, view->type->in_maze->avoid, view,
                  &move->route))
        begin(move, view, AUTO_TRAVEL);
    else
        end_without_route(move, AUTO_NO_WAY);
}

void auto_move_follow(auto_move *move, const game_view *view, travel_route *route)
{
    reset(move);
    const list spare = move->route.steps;
    move->route.steps = route->steps;
    route->steps = spare;
    if (move->route.steps.count > 0)
        begin(move, view, AUTO_TRAVEL);
}

static bool plan_exploring(auto_move *move, const game_view *view)
{
    if (view->type->in_maze->explore(view, &move->route, &move->blocked))
        return true;
    if (move->blocked != MEIRO_NO_CELL)
        return end_with(move, AUTO_BLOCKED);
    /* The goal ends the game, so exploring goes there only when it is asked for once more. */
    if (move->route.out_of_memory || move->commands > 0 || !find_goal(move, view))
        return end_without_route(move, AUTO_ALL_EXPLORED);
    move->kind = AUTO_TRAVEL;
    return true;
}

/* The last command of exploring that is blocked. False if no turn is needed. */
static bool face_obstacle(auto_move *move, const game_view *view, const settings *chosen,
                          game_command *order)
{
    const meiro_dir dir = world_heading(view->maze, view->player.cell, move->blocked);
    if (dir == view->player.orientation.facing || meiro_dir_is_vertical(dir))
        return false;
    *order = controls_face(view, dir, chosen);
    move->commands++;
    return true;
}

static meiro_cell follower_of(const game_view *view)
{
    const maze_rules *rules = view->type->in_maze;
    return rules->follower ? rules->follower(view) : MEIRO_NO_CELL;
}

/* Exploring that is asked for at the exit waits for any followers, and at last goes to fetch one.
 */
static bool wait_at_exit(auto_move *move, const game_view *view, game_command *order)
{
    const meiro_cell follower = follower_of(view);
    if (move->kind != AUTO_EXPLORE || move->commands > move->waits || follower == MEIRO_NO_CELL)
        return end_with(move, AUTO_AT_EXIT);
    move->commands++;
    if (++move->waits == MOST_WAITS) {
        move->kind = AUTO_TRAVEL;
        if (!travel_to(view->known, view->player.cell, follower, view->type->in_maze->avoid, view,
                       &move->route))
            return end_without_route(move, AUTO_NO_WAY_TO_FOLLOWER);
    }
    return view->type->command_for(view, ACTION_WAIT, order);
}

/* Whether the next step leads into what has been seen or has moved since the route was found. */
static bool meets_obstacle(auto_move *move, const game_view *view)
{
    const maze_rules *rules = view->type->in_maze;
    const list *steps = &move->route.steps;
    move->blocked = MEIRO_NO_CELL;
    if (!rules->obstacle || steps->count == 0)
        return false;
    const meiro_dir dir = (meiro_dir)steps->items[steps->count - 1];
    const meiro_cell next = meiro_maze_step(view->maze, view->player.cell, dir);
    if (meiro_maze_is_open(view->maze, view->player.cell, dir) && rules->avoid(view, next))
        move->blocked = next;
    return move->blocked != MEIRO_NO_CELL;
}

bool auto_move_next(auto_move *move, const game_view *view, const settings *chosen,
                    game_command *order)
{
    list *steps = &move->route.steps;
    if (move->kind == AUTO_NONE)
        return false;
    if (meets_obstacle(move, view) && move->kind == AUTO_EXPLORE)
        list_truncate(steps, 0);
    else if (move->blocked != MEIRO_NO_CELL && steps->count > 1)
        return end_with(move, AUTO_BLOCKED);
    if (steps->count == 0 && !plan_exploring(move, view))
        return move->end == AUTO_BLOCKED && face_obstacle(move, view, chosen, order);
    const maze_rules *rules = view->type->in_maze;
    const meiro_dir dir = move->heading = (meiro_dir)steps->items[steps->count - 1];
    /* A shaft is climbed without facing it, which keeps the player's bearings. */
    move->took_turn = dir == view->player.orientation.facing || meiro_dir_is_vertical(dir);
    if (move->took_turn && rules->leaves_maze && rules->leaves_maze(view, dir))
        return wait_at_exit(move, view, order);
    if (move->took_turn)
        *order = rules->step((meiro_dir)list_pop(steps), chosen);
    else
        *order = controls_face(view, dir, chosen);
    move->commands++;
    return true;
}

/* A run follows a corridor to a junction, a dead end or a chalk mark, or once round a loop. */
static bool run_goes_on(auto_move *move, const game_view *view)
{
    const meiro_cell cell = view->player.cell;
    meiro_dir onward;
    /* The push cannot fail, since the step before it has just been popped. */
    return cell != move->origin && !known_map_has(view->known, cell, KNOWN_CHALKED) &&
           travel_onward(view->maze, cell, move->heading, &onward) &&
           !view->type->in_maze->avoid(view, meiro_maze_step(view->maze, cell, onward)) &&
           list_push(&move->route.steps, onward);
}

void auto_move_observe(auto_move *move, const game_view *view, const game_events *events)
{
    if (move->kind == AUTO_NONE || !move->took_turn)
        return;
    if (view->status != GAME_PLAYING || view->type->in_maze->interrupts(view, events))
        end_with(move, AUTO_INTERRUPTED);
    else if (move->kind == AUTO_RUN ? !run_goes_on(move, view)
                                    : move->kind == AUTO_TRAVEL && move->route.steps.count == 0)
        end_with(move, AUTO_ARRIVED);
}

void auto_move_stop(auto_move *move)
{
    end_with(move, AUTO_INTERRUPTED);
}

phrase auto_move_reason(const auto_move *move, const game_view *view)
{
    static const char *const reasons[] = {
        [AUTO_ARRIVED] = "",
        [AUTO_INTERRUPTED] = "",
        [AUTO_IN_DANGER] = "Not now.",
        [AUTO_ALL_EXPLORED] = "There is nothing left to explore.",
        [AUTO_NO_WAY] = "You know no way there.",
        [AUTO_NO_WAY_TO_GOAL] = "You know no way to the goal.",
        [AUTO_NO_WAY_TO_FOLLOWER] = "A friend does not come, and you know no safe way there.",
        [AUTO_NO_MEMORY] = "There is not enough memory to find the way."};
    if (move->end == AUTO_BLOCKED)
        return view->type->in_maze->obstacle(view, move->blocked);
    if (move->end != AUTO_AT_EXIT)
        return phrase_of("%s", reasons[move->end]);
    return phrase_of("The goal is %s. Step in to leave%s.",
                     words_toward(view->player.orientation, move->heading),
                     follower_of(view) == MEIRO_NO_CELL ? " this maze"
                                                        : ", or explore to wait for your friends");
}

void auto_move_free(auto_move *move)
{
    travel_route_free(&move->route);
    *move = (auto_move){0};
}
