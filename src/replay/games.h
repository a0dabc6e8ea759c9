/* What a replay holds of each kind of game. Each has its table in a file of its own. */
#ifndef MEIRO_REPLAY_GAMES_H
#define MEIRO_REPLAY_GAMES_H

#include "engine/game.h"
#include "replay/file.h"
#include "replay/playback.h"
#include "view/board.h"

/* The struct of every game's layout. */
typedef struct replay_frame {
    game_view view;
    game_events events;
    board_trail trail; /* of a move in Diamond, which only the rules could work out again */
    quest_hero own;    /* of the quest's hero whose view it is */
    int cells;         /* of the quest's maze, each of which has its terrain */
    meiro_maze *maze;  /* `view.maze` in a playback, without the const that a quest_world lacks */
} replay_frame;

/* The `fallback` of an event's kind. Such an event is dropped. */
enum { REPLAY_UNKNOWN = -1 };

/* Where a field is in a replay_frame: alone, in each element of an array, or in the first few. */
#define FRAME_ONE(member) REPLAY_ONE(replay_frame, member)
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are pieces of a member's name. */
#define FRAME_EACH(array, member)                                                                  \
    REPLAY_PLACE(replay_frame, array[0] member), REPLAY_ROWS(replay_frame, array)
/* NOLINTEND(bugprone-macro-parentheses) */
#define FRAME_FIRST(count, array, member)                                                          \
    FRAME_EACH(array, member), REPLAY_COUNTED(replay_frame, count)

/* What a field holds, for the types that several games have. */
#define FRAME_DIRS REPLAY_WORDS(replay_dir_name, MEIRO_DIRS, MEIRO_NORTH)
#define FRAME_SIDES REPLAY_WORDS(replay_side_name, DIAMOND_NOBODY + 1, DIAMOND_NOBODY)
#define FRAME_POINTS REPLAY_WORDS(replay_point_name, DIAMOND_SLOTS, DIAMOND_NOWHERE)

const char *replay_dir_name(size_t dir);
const char *replay_side_name(size_t side);
const char *replay_point_name(size_t point);

typedef struct replay_game {
    const game_type *type;
    replay_layout layout;
    /*
     * Copies the layout's fields into a frame that holds those of the command before. May return
     * false if none of them changed. Sets *maze_number if the game has several mazes.
     */
    bool (*capture)(const game_view *view, const game_events *events, replay_frame *frame,
                    int *maze_number);
    /* Fills in what follows from the recorded fields, and drops the unknown events. */
    void (*complete)(replay_frame *frame);
} replay_game;

extern const replay_game replay_walk, replay_quest, replay_diamond;

const replay_game *replay_game_of(const game_type *type);

/* A file that is being played. */
typedef struct replay {
    replay_file file;
    const replay_game *game;
    playback frames;
} replay;

/* Checks the recording of a replay that has its `file`, and zeros besides. See playback_open. */
bool replay_open(replay *opened, const meiro_progress *progress, meiro_error *error);

/* Frees the file too. Also takes one that is all zeros, or failed to open. */
void replay_free(replay *opened);

/* The frame that a playback of the game is at. It borrows from the playback until the next seek. */
void replay_game_frame(const replay_game *game, const playback *playing, replay_frame *frame);

/*
 * Of `count` elements of `size` bytes, each of which begins with an enum, drops those in which
 * that is `unknown`. Returns how many are left.
 */
int replay_drop(void *elements, int count, size_t size, int unknown);

#endif
