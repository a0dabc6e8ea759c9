/* The plain game: walk from the start to a goal. A command goes in, events come out. */
#ifndef MEIRO_GAME_WALK_H
#define MEIRO_GAME_WALK_H

#include "core/generate.h"
#include "game/known_map.h"
#include "game/pose.h"

#define WALK_NO_ROUTE UINT32_MAX

enum { WALK_POSE_NUMBERS = 3, WALK_HINT_CELLS = 6 };

/* The cells that the last hint showed, and that are still ahead. */
typedef struct walk_hint {
    uint32_t count;
    meiro_cell cells[WALK_HINT_CELLS];
} walk_hint;

typedef struct walk {
    meiro_maze *maze;    /* owned; never changes during the game */
    meiro_recipe recipe; /* what made it; the generator is NULL for a maze from a file */
    meiro_maze *mask;    /* owned: the copy that `recipe` points to, or NULL */
    uint32_t shortest;   /* steps from start to goal, or WALK_NO_ROUTE */
    known_map known;
    pose player;
    list history; /* three numbers for the pose before each move: cell, facing, top */
    uint32_t steps;
    bool assisted; /* an aid was used */
    bool won;
    walk_hint hint; /* not saved */
} walk;

typedef enum walk_verb {
    WALK_STEP,    /* to the neighbour `dir` */
    WALK_PHASE,   /* the same, as a ghost: through a wall too */
    WALK_JUMP,    /* as a ghost, straight to `cell` */
    WALK_FACE,    /* take `orientation` */
    WALK_CHALK,   /* mark the cell, or rub its mark out */
    WALK_UNDO,    /* back to before the last move */
    WALK_HINT,    /* show the next steps of a shortest route */
    WALK_WAIT,    /* do nothing */
    WALK_USE_AID, /* note that the screen shows more than the player has seen */
} walk_verb;

typedef struct walk_command {
    walk_verb verb;
    meiro_dir dir;
    meiro_cell cell;
    meiro_orientation orientation;
} walk_command;

/* Each comment says which of walk_event's other fields are set. */
typedef enum walk_happening {
    WALK_BUMPED,            /* into a wall towards `dir` */
    WALK_BUMPED_OUTER_WALL, /* the same, as a ghost */
    WALK_MOVED,             /* from `cell` */
    WALK_SAW_GOAL,          /* at `cell`, for the first time; follows WALK_MOVED */
    WALK_WON,               /* follows WALK_MOVED */
    WALK_TURNED,
    WALK_CHALKED,
    WALK_RUBBED,
    WALK_UNDONE, /* back from `cell` */
    WALK_NOTHING_TO_UNDO,
    WALK_HINTED, /* the way leads towards `dir`, and takes `steps` */
    WALK_NO_HINT,
    WALK_WAITED,
    WALK_AIDED,
    WALK_HAPPENINGS
} walk_happening;

typedef struct walk_event {
    walk_happening what;
    pose player; /* afterwards */
    meiro_cell cell;
    meiro_dir dir;
    uint32_t steps;
} walk_event;

typedef struct walk_events {
    int count;
    walk_event items[2];
} walk_events;

/* What a player knows besides the map, the pose and the steps. */
typedef struct walk_view {
    meiro_recipe recipe;
    bool solvable, assisted;
    walk_hint hint;
} walk_view;

/*
 * Starts a game in `maze`, which it takes over and gives a start and a goal if it has none.
 * `recipe` may be NULL. Free the game whether this succeeds or not.
 */
bool walk_start(walk *game, meiro_maze *maze, const meiro_recipe *recipe,
                const meiro_progress *progress, meiro_error *error);

/* Also takes a game that is all zeros, and leaves one. */
void walk_free(walk *game);

/*
 * Carries out a command and replaces *events. It fails, changing nothing, if the command is
 * malformed, the game is over, a hint is cancelled or memory runs out. It also fails after a move
 * that there was no memory to note on the map; that move has its events.
 */
bool walk_do(walk *game, walk_command command, walk_events *events, const meiro_progress *progress,
             meiro_error *error);

walk_view walk_view_of(const walk *game);

/* A word in lower case, which never changes. */
const char *walk_event_name(walk_happening what);

/* The moves made and not undone, and the pose before one; for move walk_moves(), the pose now. */
size_t walk_moves(const walk *game);
pose walk_pose_before(const walk *game, size_t move);

#endif
