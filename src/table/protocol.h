/* What a table and its clients say to each other. Neither side trusts the other. */
#ifndef MEIRO_TABLE_PROTOCOL_H
#define MEIRO_TABLE_PROTOCOL_H

#include "engine/seating.h"
#include "table/channel.h"

/* Each side refuses any other. Raise the number with each change to a message, or to a verb. */
#define PROTOCOL_NAME "meiro " MEIRO_VERSION " (protocol 1)"

enum {
    PROTOCOL_NAME_SIZE = 64,
    TABLE_MAX_PEERS = 24, /* connections, of every kind */
    TABLE_MAX_CELLS = 64 * 64 * 64,
    CHAT_SIZE = 121,
    LONGEST_REQUEST = 256,
    LONGEST_REPORT = 8 << 20
};

/* The kinds of message, with their operands. */
typedef enum message_kind {
    /* PROTOCOL_NAME. Each side sends it first, and it keeps this form in every release. */
    MESSAGE_GREETING,

    /* From a client. */
    REQUEST_ENTER,   /* an entry_wish, a guest's name, `home`, 1 + the seat it had, a hero */
    REQUEST_COMMAND, /* see table/kinds.h; a frame that is an answer, or REPORT_REFUSED, follows */
    REQUEST_CHAT,    /* text */
    REQUEST_MARK,
    REQUEST_FOLLOW, /* for one who is not playing: follow the next player */
    REQUEST_GIVE_UP,
    REQUEST_LEAVE,
    REQUEST_END,    /* for one whose roster has `may_end` */
    REQUEST_START,  /* these three are for the host alone */
    REQUEST_ADMIT,  /* a member's id */
    REQUEST_REMOVE, /* a member's id */

    /* From the table. */
    REPORT_ROSTER,  /* see roster_write */
    REPORT_FRAME,   /* see table/stream.h */
    REPORT_REFUSED, /* why the command was not carried out */
    REPORT_NOTICE,  /* a line to show: chat, or news of who is at the table */
    REPORT_SAVE,    /* the save's path, for the host alone */
    REPORT_ENDING,  /* the texts of a game_ending; the last frame follows */
    REPORT_GOODBYE  /* why this client is sent away */
} message_kind;

typedef enum entry_wish {
    WISH_PLAY,
    WISH_RETURN, /* the same, but to take over one's own seat from another terminal if need be */
    WISH_WATCH
} entry_wish;

typedef enum table_phase { PHASE_LOBBY, PHASE_COUNTDOWN, PHASE_PLAYING, PHASE_OVER } table_phase;

typedef enum member_role {
    ROLE_PLAYER,
    ROLE_AWAY,
    ROLE_REMOVED,
    ROLE_SPECTATOR,
    ROLE_ASKS_TO_PLAY,
    ROLE_ASKS_TO_WATCH
} member_role;

typedef struct member {
    uint32_t id; /* is never used again at this table */
    member_role role;
    seat_name name;
    meiro_cell mark; /* may lie outside the maze, as MEIRO_NO_CELL does */
} member;

/* Who is at the table, as one client is told. One who is still knocking is told of nobody. */
typedef struct roster {
    int game; /* an index for table_kind_at */
    table_phase phase;
    int countdown;
    bool admitted, open;
    bool may_end;        /* this player has finished, and all who have not are away */
    int own;             /* this client's seat, or NO_SEAT */
    int shown;           /* the seat that its frames are of */
    meiro_error trouble; /* why the table is not saving, or an empty cause */
    int seats, count;    /* the first `seats` members are the seats, in order */
    member members[MAX_SEATS + TABLE_MAX_PEERS];
} roster;

static inline bool member_knocks(const member *who)
{
    return who->role >= ROLE_ASKS_TO_PLAY;
}

/* These queue a whole message. */
void message_send(channel *link, message_kind kind);
void message_send_text(channel *link, message_kind kind, const char *text);
void roster_write(channel *link, const roster *company);

message_kind message_read_kind(decoder *in);

/* Leaves *company as it was if that fails. */
bool roster_read(decoder *in, roster *company);

#endif
