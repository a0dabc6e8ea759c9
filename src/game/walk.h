/* The plain game: walk from the start to a goal. A command goes in, an event comes out. */
#ifndef MEIRO_GAME_WALK_H
#define MEIRO_GAME_WALK_H

#include "core/generate.h"
#include "game/known_map.h"
#include "game/pose.h"

#define WALK_NO_ROUTE UINT32_MAX

enum { WALK_POSE_NUMBERS = 3 };

typedef struct walk {
    meiro_maze *maze;    /* owned; never changes during the game */
    meiro_recipe recipe; /* what made it; the generator is NULL for a maze from a file */
    uint32_t shortest;   /* steps from start to goal, or WALK_NO_ROUTE */
    known_map known;
    pose player;
    list history; /* three numbers for the pose before each move: cell, facing, top */
    uint32_t steps;
    bool assisted; /* an aid was used */
    bool won;
} walk;

typedef enum walk_verb {
    WALK_STEP,  /* to the neighbour `dir` */
    WALK_PHASE, /* the same, as a ghost: through a wall too */
    WALK_JUMP,  /* as a ghost, straight to `cell` */
    WALK_FACE,  /* take `orientation` */
    WALK_CHALK, /* mark the cell, or rub its mark out */
    WALK_UNDO   /* back to before the last move */
} walk_verb;

typedef struct walk_command {
    walk_verb verb;
    meiro_dir dir;
    meiro_cell cell;
    meiro_orientation orientation;
} walk_command;

typedef enum walk_event {
    WALK_REFUSED, /* nothing to undo, the game is over, or there is no memory */
    WALK_BUMPED,
    WALK_MOVED,
    WALK_TURNED,
    WALK_CHALKED,
    WALK_RUBBED,
    WALK_UNDONE,
    WALK_WON
} walk_event;

/*
 * Starts a game in `maze`, which it takes over and gives a start and a goal if it has none.
 * `recipe` may be NULL. Free the game whether this succeeds or not.
 */
bool walk_start(walk *game, meiro_maze *maze, const meiro_recipe *recipe,
                const meiro_progress *progress, meiro_error *error);

/* Also takes a game that is all zeros, and leaves one. */
void walk_free(walk *game);

walk_event walk_do(walk *game, walk_command command);

/* How many moves stand, and the pose before one of them; before move walk_moves() is now. */
size_t walk_moves(const walk *game);
pose walk_pose_before(const walk *game, size_t move);

#endif
