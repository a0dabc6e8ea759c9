/* A plain game in the cockpit: what joins the rules of game/walk to the screen. */
#ifndef MEIRO_UI_WALK_PLAY_H
#define MEIRO_UI_WALK_PLAY_H

#include "game/walk.h"
#include "ui/cockpit/cockpit.h"

enum { HINT_STEPS = 6 };

/* It points into itself, so it stays where it is from walk_play_init on. */
typedef struct walk_play {
    walk game;
    cockpit seat;
    cockpit_hooks hooks;         /* a copy, which a lesson or a replay may change */
    meiro_cell hint[HINT_STEPS]; /* the cells that the last hint pointed to, and are still ahead */
    size_t hint_steps;
    sprite crumbs[HINT_STEPS];
} walk_play;

extern const char walk_play_help[];

/* Seats the player in `game`, which must have been started or loaded, with the rest all zeros. */
void walk_play_init(walk_play *play, ui *app);

/* walk_do, with the event that matters most as its result. */
walk_happening walk_play_do(walk *game, walk_command command);

void walk_play_free(walk_play *play);

/* cockpit_next, and then the plain game's own actions. Returns what cockpit_next did. */
action walk_play_next(walk_play *play);

/*
 * Plays a game that is not saved, until it is won, skipped or left. `prompt` may be NULL, or is
 * called before each frame. The goal is greeted with `praise`.
 */
void walk_play_practice(walk_play *play, void (*prompt)(walk_play *play), const char *praise);

/* A settings_preview whose state is a walk_play. */
void walk_play_preview(ui *app, void *state, rect area);

#endif
