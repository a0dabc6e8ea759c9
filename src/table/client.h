/* One terminal's end of the link to a table. It shows nothing, and never waits. */
#ifndef MEIRO_TABLE_CLIENT_H
#define MEIRO_TABLE_CLIENT_H

#include "table/protocol.h"
#include "table/stream.h"

#include <limits.h>

/* What a message meant. */
typedef enum client_news {
    NEWS_NONE,   /* no whole message has come */
    NEWS_OTHER,  /* the roster or the like */
    NEWS_NOTICE, /* `notice` is new */
    NEWS_FRAME,
    NEWS_ANSWER,  /* a frame that answers this client's command */
    NEWS_REFUSAL, /* of that command; `why` has the cause */
    NEWS_FRESH,   /* the next frame replaces the maze, so it waits for client_take_fresh */
    NEWS_DROPPED, /* the link is gone, and the table may be too */
    NEWS_ENDED    /* for good; `why` has the cause */
} client_news;

/* Starts as zeros but for `wish`, `hero` and `host`, and with a `link` whose socket is -1. */
typedef struct client {
    channel link;
    const table_kind *kind; /* NULL until the first roster */
    roster members;
    stream_reader stream;
    meiro_error why;

    entry_wish wish;
    quest_kind hero;
    char host[PERSON_NAME_SIZE];

    bool greeted, is_host;
    game_ending ending;
    phrase notice;
    char save[PATH_MAX]; /* empty unless this person hosts the table */
} client;

/* Connects and asks to enter, or to return to the seat that it had. False if no table is there. */
bool client_connect(client *self);

/* The same, over a socket that does not block, which it takes over. `user` is the table's. */
void client_attach(client *self, int socket, uint32_t user);

/* Reads at most one message. After NEWS_DROPPED or NEWS_ENDED, close `link` and read no more. */
client_news client_read(client *self);

/* Follows NEWS_FRESH, once nothing points into the old view. */
client_news client_take_fresh(client *self);

void client_send(client *self, message_kind kind);
void client_send_id(client *self, message_kind kind, uint32_t id);
void client_send_chat(client *self, const char *text);
void client_send_command(client *self, const game_command *order);

void client_free(client *self);

#endif
