#include "engine/controls.h"

game_command controls_face(const game_view *view, meiro_dir dir, const settings *chosen)
{
    return view->type->in_maze->face(
        pose_face(view->player.orientation, dir, chosen->value[SETTING_AUTO_LEVEL]));
}

/* The direction in which an action steps. False if it is not a step. */
static bool step_of(action what, meiro_orientation now, meiro_dir *dir)
{
    switch (what) {
    case ACTION_ADVANCE:
        *dir = now.facing;
        return true;
    case ACTION_BACK:
        *dir = meiro_orientation_dir(now, MEIRO_BACK);
        return true;
    case ACTION_SIDESTEP_LEFT:
    case ACTION_SIDESTEP_RIGHT:
        *dir = meiro_orientation_dir(now, what == ACTION_SIDESTEP_LEFT ? MEIRO_LEFT : MEIRO_RIGHT);
        return true;
    case ACTION_CLIMB_UP:
    case ACTION_CLIMB_DOWN:
        *dir = what == ACTION_CLIMB_UP ? MEIRO_UP : MEIRO_DOWN;
        return true;
    default:
        return false;
    }
}

/* Changes *now as an action turns the player. False if it is not a turn. */
static bool turn_by(action what, bool auto_level, meiro_orientation *now)
{
    static const action by_side[MEIRO_DIRS] = {[MEIRO_RIGHT] = ACTION_TURN_RIGHT,
                                               [MEIRO_BACK] = ACTION_TURN_AROUND,
                                               [MEIRO_LEFT] = ACTION_TURN_LEFT,
                                               [MEIRO_ABOVE] = ACTION_PITCH_UP,
                                               [MEIRO_BELOW] = ACTION_PITCH_DOWN};
    for (meiro_side side = MEIRO_RIGHT; side <= MEIRO_BELOW; side++) {
        if (what == by_side[side]) {
            *now = pose_face(*now, meiro_orientation_dir(*now, side), auto_level);
            return true;
        }
    }
    if (what == ACTION_LEVEL_OUT)
        *now = pose_level(*now);
    else if (what == ACTION_ROLL_LEFT)
        *now = meiro_orientation_rotate(*now, MEIRO_ROLL_LEFT);
    else if (what == ACTION_ROLL_RIGHT)
        *now = meiro_orientation_rotate(*now, MEIRO_ROLL_RIGHT);
    else
        return false;
    return true;
}

bool controls_command(const game_view *view, action what, const settings *chosen,
                      game_command *order)
{
    const maze_rules *rules = view->type->in_maze;
    meiro_orientation orientation = view->player.orientation;
    meiro_dir dir;
    if (rules && step_of(what, orientation, &dir))
        *order = rules->step(dir, chosen);
    else if (rules && turn_by(what, chosen->value[SETTING_AUTO_LEVEL], &orientation))
        *order = rules->face(orientation);
    else
        return view->type->command_for(view, what, order);
    return true;
}
