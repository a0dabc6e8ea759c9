/* All that the table's process knows. table/server.h says how it runs. */
#ifndef MEIRO_TABLE_STATE_H
#define MEIRO_TABLE_STATE_H

#include "table/protocol.h"
#include "table/stream.h"

#include <limits.h>

enum { MOST_BARRED = 16 };

#define NEVER INT64_MAX

typedef enum peer_stage {
    PEER_NEW,
    PEER_GREETED,
    PEER_KNOCKING,
    PEER_INSIDE,
    PEER_LEAVING /* it is sent what is queued, and closed */
} peer_stage;

/* One connection. */
typedef struct peer {
    channel link;
    uint32_t id; /* the seats have the ids below MAX_SEATS */
    peer_stage stage;
    person who; /* has only its `user` until it asks to enter */
    uint32_t home;
    entry_wish wish;
    quest_kind hero;
    int seat;  /* or NO_SEAT */
    int shown; /* the seat that its frames are of */
    stream_writer stream;
    bool needs_roster, needs_frame, knows_ending;
    bool has_moved;                    /* in this turn of the table's loop */
    int64_t request_clock, chat_clock; /* see table/rate_limit.h */
} peer;

typedef struct table {
    const table_kind *kind;
    engine *game;
    seating *seats; /* the engine's */
    table_phase phase;
    int countdown;
    quest_kind heroes[MAX_SEATS]; /* chosen in the lobby */
    meiro_cell marks[MAX_SEATS];  /* or MEIRO_NO_CELL */
    int marks_maze;               /* the number of the maze that they are in */
    person barred[MOST_BARRED];   /* a ring of those who must knock even at an open table */
    size_t barred_count;
    meiro_error trouble; /* as the roster last told of it */

    int listener; /* or -1 */
    char socket_path[PATH_MAX];
    peer *peers[TABLE_MAX_PEERS]; /* oldest first */
    int peer_count;
    uint32_t last_id;

    /* Times, as term_now gives them. */
    int64_t now, last_move, next_tick;
    int64_t accept_clock, arrival_clock; /* see table/rate_limit.h */
    int64_t closes_at;                   /* if no player is there by then */
} table;

/* The connection that has that seat, or NULL. */
static inline peer *table_peer_in(const table *self, int seat_index)
{
    for (int i = 0; i < self->peer_count; i++)
        if (self->peers[i]->stage == PEER_INSIDE && self->peers[i]->seat == seat_index)
            return self->peers[i];
    return NULL;
}

static inline bool table_seat_has_finished(const table *self, int seat_index)
{
    return self->kind->has_finished &&
           self->kind->has_finished(engine_view(self->game, seat_index));
}

/* Whether that seat may end the game: it has finished, and all who have not are away. */
static inline bool table_seat_may_end(const table *self, int seat_index)
{
    bool may = self->phase == PHASE_PLAYING && seat_index != NO_SEAT &&
               !self->seats->seats[seat_index].removed;
    for (int i = 0; may && i < self->seats->count; i++)
        may = !table_peer_in(self, i) || table_seat_has_finished(self, i);
    return may;
}

static inline bool table_has_begun(const table *self)
{
    return self->phase >= PHASE_PLAYING;
}

#endif
