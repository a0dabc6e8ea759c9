/* The editor's rules: the commands that change its state. */
#ifndef MEIRO_GAME_EDIT_EDIT_H
#define MEIRO_GAME_EDIT_EDIT_H

#include "core/generate.h"
#include "core/start_goal.h"
#include "game/edit/state.h"

typedef enum edit_verb {
    EDIT_JUMP,   /* to `cell` */
    EDIT_TURN,   /* by `rotation` */
    EDIT_MOVE,   /* toward `dir`, through any wall; along a level, the cursor faces that way */
    EDIT_CARVE,  /* the same, opening that wall */
    EDIT_WALL,   /* toggles the face toward `dir` */
    EDIT_DESIGN, /* gives that face the next design */
    EDIT_ROCK,   /* fills the cell in, or joins rock to the open cells beside it */
    EDIT_MARK,   /* toggles `mark`, or erases any for MEIRO_NO_MARK; there is one start */
    EDIT_RESIZE, /* to `size`, from the corner 0,0,0; new cells are rock */
    EDIT_FILL,   /* by `recipe`, at the maze's size; marks stay, and missing ends are placed */
    EDIT_TITLE,  /* to `title` */
    EDIT_UNDO,
    EDIT_REDO
} edit_verb;

typedef struct edit_command {
    edit_verb verb;
    bool joined; /* it is undone together with the change before it */
    meiro_cell cell;
    meiro_rotation rotation;
    meiro_dir dir;
    char mark;
    meiro_point size;
    meiro_recipe recipe;
    const char *title;
} edit_command;

/* Rock, but for a short corridor from the start. NULL on failure. */
meiro_maze *edit_blank(meiro_point size, meiro_error *error);

/* Whether the maze has rock, and more open cells than edit_blank gives: a shape for a fill to keep.
 */
bool edit_has_shape(const meiro_maze *maze);

/* Takes the maze over. */
void edit_start(edit *state, meiro_maze *maze);

/* Leaves all zeros. */
void edit_free(edit *state);

/* A command that is refused, fails or is cancelled leaves the maze as it was. */
bool edit_do(edit *state, const edit_command *command, const meiro_progress *progress,
             meiro_error *error);

static inline bool edit_unsaved(const edit *state)
{
    return state->written != (int64_t)state->done;
}

/*
 * Finds the start, the goal and the steps that a game in the maze would have, and leaves the maze
 * as it is. The start is MEIRO_NO_CELL if there is no room for a start and a goal.
 */
bool edit_find_route(meiro_maze *maze, meiro_start_goal *found, const meiro_progress *progress,
                     meiro_error *error);

#endif
