/* What a table and its clients know of each game that can be shared. */
#ifndef MEIRO_TABLE_KINDS_H
#define MEIRO_TABLE_KINDS_H

#include "replay/games.h"
#include "table/channel.h"

/* A member of game_command, which is sent as a number from 0 to `most`. */
typedef struct command_field {
    size_t offset, size;
    int64_t most;
} command_field;

#define COMMAND_FIELD(member, limit)                                                               \
    {                                                                                              \
        offsetof(game_command, member), sizeof((game_command *)0)->member, limit                   \
    }

enum { NOTHING_DUE = -1 };

typedef struct table_kind {
    const char *name; /* as in `meiro host NAME` */
    const game_type *(*type)(void);
    int least, most; /* players, at the start */
    bool joins_late;

    const command_field *command; /* ends with a row of zeros */
    /* Whether a client may give that command, which the rules then check. NULL allows all. */
    bool (*allows)(const game_command *order);
    /*
     * Sets a command that the table itself gives, as the host, and returns how many milliseconds
     * without a move must pass first; or NOTHING_DUE. `away` has a bit for each seat. May be NULL.
     */
    int (*due)(const game_view *view, unsigned away, game_command *order);

    /* Whether that player's own game is over, so that they may watch the rest. May be NULL. */
    bool (*has_finished)(const game_view *view);

    /* A frame holds the fields that a replay of `recorded` holds, and then `fields`. */
    const replay_game *recorded;
    const replay_field *fields;
    size_t field_count;
    /* Each of these two may be NULL, for that of `recorded`. */
    bool (*capture)(const game_view *view, const game_events *events, replay_frame *frame,
                    int *maze_number);
    void (*complete)(replay_frame *frame);
} table_kind;

extern const table_kind table_race, table_quest, table_diamond;

/* The kinds, from 0, then NULL. */
const table_kind *table_kind_at(int index);

int table_kind_index(const table_kind *kind);

/* The kind with that name, or whose saves are of that kind. NULL if there is none. */
const table_kind *table_kind_named(const char *name);
const table_kind *table_kind_of_save(const char *save_kind);

/* How the frames of a kind are recorded and played. */
const replay_game *table_kind_frames(const table_kind *kind);

void table_command_write(encoder *out, const table_kind *kind, const game_command *order);
bool table_command_read(decoder *in, const table_kind *kind, game_command *order);

#endif
