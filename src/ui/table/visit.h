/* One terminal's stay at a table: its link, which is read beneath every screen, and its engine. */
#ifndef MEIRO_UI_TABLE_VISIT_H
#define MEIRO_UI_TABLE_VISIT_H

#include "table/client.h"
#include "ui/maze/display.h"

/* It points into itself, so it stays where it is. */
typedef struct visit {
    ui *app;
    client client;
    engine_remote remote;
    message_log notices;
    /* A line of chat. It is typed beneath the screens, so it goes on when those are replaced. */
    bool typing;
    char draft[CHAT_SIZE];

    /*
     * NEWS_NONE, or the NEWS_FRESH, NEWS_DROPPED or NEWS_ENDED that set `leaving` to UI_REOPENING
     * so that every screen would close.
     */
    client_news interruption;

    /*
     * The game's screen sets these. `follow` is called after each frame that answers no command of
     * this terminal's, with the player's pose before it, and returns as a ui_reader does.
     */
    bool (*follow)(void *context, pose before);
    void *context;
    /* A few words on how a seat is doing. May be NULL. */
    phrase (*standing)(const game_view *view, int seat_index);
} visit;

/* Readies a visit to that host's table. It is not yet connected. */
void visit_init(visit *here, ui *app, const char *host, entry_wish wish, quest_kind hero);

/* Connects, or connects again. False if that host has no table open. */
bool visit_connect(visit *here);

/* Deals with an `interruption` that is NEWS_FRESH. */
void visit_take_fresh(visit *here);

/* Says goodbye, and frees what the visit holds. */
void visit_end(visit *here);

static inline const game_view *visit_view(const visit *here)
{
    return &here->client.stream.frame.view;
}

static inline bool visit_is_watching(const visit *here)
{
    return here->client.members.own != here->client.members.shown;
}

static inline const char *visit_name(const visit *here, int seat_index)
{
    return here->client.members.members[seat_index].name.text;
}

/* Gives a display a spectator's caption and hints. */
void visit_show_watching(const visit *here, maze_display *shown);

/* The colour of a seat, which is that of its hero in a quest and of its side in Diamond. */
ink visit_seat_ink(const table_kind *kind, int seat_index);

#endif
