/*
 * One game's save, held against other processes from its first commit, or its opening, until it is
 * closed. Whenever the process dies, the file holds the last commit that succeeded.
 */
#ifndef MEIRO_STORE_SAVE_H
#define MEIRO_STORE_SAVE_H

#include "store/fields.h"
#include "store/save_label.h"
#include "store/score.h"
#include "store/status.h"

typedef struct save save;

/*
 * A save for a new game, whose `state` must stay where it is until the save is closed. The first
 * commit that succeeds makes the file. `title`, such as "7x7x3 seed 1987", goes into its name,
 * which is all that others can read of a save in use. NULL when out of memory.
 */
save *save_new(const save_schema *schema, void *state, const char *title, meiro_error *error);

/*
 * Loads a game into `state`, overwriting it, and sets *opened and *label. Unless the result is
 * SAVE_READY the state, *opened, *label and the file are untouched, and *error has the cause,
 * without the path.
 */
save_status save_open(save **opened, const char *path, const save_schema *schema, void *state,
                      save_label *label, const meiro_progress *progress, meiro_error *error);

/*
 * Loads the last commit into `state`, taking no lock and changing nothing. It works while another
 * process holds the save, though it may then fail if that one is writing just now.
 */
bool save_peek(const char *path, const save_schema *schema, void *state, meiro_error *error);

/*
 * Stores what changed since the last commit that succeeded, so it is right to play on after a
 * failure. A change of play time alone is stored with the next change, or by save_close.
 */
bool save_commit(save *game, const save_label *label, const meiro_progress *progress,
                 meiro_error *error);

/* Where the file is. Empty until a commit has made it. */
const char *save_path(const save *game);

/* Closes the save and frees it, without reading the state. Takes NULL. */
void save_close(save *game);

/*
 * Ends the game: records the score exactly once, removes the file and frees the save. It does not
 * read the state, and it fills in the score's id, kind and date. If it fails the save stays open:
 * call it again, or give up with save_close, but commit no more.
 */
bool save_finish(save *game, const score *result, meiro_error *error);

/*
 * After save_finish has failed, whether the file at least holds the result. If so, the game cannot
 * be resumed, and the result reaches the scores when the saves are listed and the scores have room.
 */
bool save_holds_result(const save *game);

/* Removes the file and frees the save, with no score. */
void save_discard(save *game);

/* Whether the process that holds the save reports that its last commit succeeded. */
bool save_holder_is_saving(const char *path);

/*
 * Ends the meiro on this machine that holds the save, if any does, so that it can be opened. The
 * holder gets SIGTERM, and so a last chance to commit. *moves_lost, unless NULL, is then set to
 * whether it may have ended with moves that it had not stored.
 */
bool save_take_over(const char *path, bool *moves_lost, meiro_error *error);

/* Whether another process is in save_take_over for this save. Ask before save_close. */
bool save_is_taken_over(const save *game);

/* Removes a save in any state, unless it is in use. */
bool save_abandon(const char *path, meiro_error *error);

#endif
