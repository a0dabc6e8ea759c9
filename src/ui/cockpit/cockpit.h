/*
 * The first-person screen, shared by every game that is played in a maze. It turns keys and the
 * mouse into steps and turns, makes journeys, and animates. The game plugs in through its hooks.
 */
#ifndef MEIRO_UI_COCKPIT_COCKPIT_H
#define MEIRO_UI_COCKPIT_COCKPIT_H

#include "game/travel.h"
#include "ui/cockpit/journey.h"
#include "ui/cockpit/message_log.h"
#include "ui/widget/hints.h"
#include "ui/widget/motion.h"
#include "view/scene.h"
#include "view/slice.h"

typedef struct cockpit cockpit;

/* Each gets the cockpit's `game`. Those after `hints` may be NULL or 0. */
typedef struct cockpit_hooks {
    key_scope scope;
    pose (*player)(const void *game);
    known_map *(*known)(void *game);
    uint32_t (*steps)(const void *game);
    /* Tries a step, and says what came of it. Returns whether a journey may go on. */
    bool (*step)(void *game, meiro_dir dir);
    void (*face)(void *game, meiro_orientation orientation);
    travel_avoid *shun;
    const hint *hints;

    bool aids;             /* ghost, see-through walls and map = all work */
    bool explores_to_goal; /* with all explored, auto-explore walks into the goal */
    void (*jump)(void *game, meiro_cell cell); /* as a ghost */
    /* Auto-explore's next route, in place of travel_explore's. False if there is none. */
    bool (*explore)(void *game, travel_route *route);
    /* Whether a journey may start. If not, it has said why. */
    bool (*may_travel)(void *game);
    /* Adds sprites and highlights, as they are `share` of the way through the last move. */
    void (*dress)(void *game, scene *view, double share);
    void (*plot)(const void *game, canvas *page, const slice *map);
    /* Draws in `panel_rows` rows under the map; on a small screen, in two above it. */
    void (*panel)(const void *game, canvas *page, rect area);
    int panel_rows;
    phrase (*notable)(const void *game); /* for the message line, when nothing has been said */
} cockpit_hooks;

/* Where things were last drawn. */
typedef struct cockpit_layout {
    rect view, map;
} cockpit_layout;

/* The button went down in the view at x, y, and the pointer has swung the view since. */
typedef struct cockpit_grab {
    bool down, moved;
    int x, y;
    double turn, pitch;
} cockpit_grab;

/* Fill in the first six, and leave the rest zero. */
struct cockpit {
    ui *app;
    const cockpit_hooks *hooks;
    void *game;
    const char *help;
    phrase caption; /* stands at the right of the status line */
    phrase advice;  /* unless it is empty, it ends the message line whatever has been said */

    message_log said;
    meiro_faces pointing; /* the view's edges point these ways, until the next command */
    journey trip;
    motion move;
    int64_t last_command;
    bool hurried; /* commands come faster than they could be animated */
    cockpit_grab grab;
    cockpit_layout layout;
};

/*
 * Shows the screen and deals with the next input or frame. Returns the action that is left for the
 * game to do, which is mostly ACTION_NONE.
 */
action cockpit_next(cockpit *seat);

/* Lets the animation that is running end. A key cuts it short, and is lost. */
void cockpit_settle(cockpit *seat);

/* Animates a command that the game carried out by itself, from where the player was before it. */
void cockpit_animate(cockpit *seat, pose before);

/* Makes a step or a turn through the hooks, animated. */
bool cockpit_step(cockpit *seat, meiro_dir dir);
void cockpit_face(cockpit *seat, meiro_orientation orientation);

/* Sets out for a cell that was picked on a map. */
void cockpit_go_to(cockpit *seat, meiro_cell cell);

/* The settings as they apply to this game. */
settings cockpit_look(const cockpit *seat);

/* The screen itself, to draw under a dialog. */
screen cockpit_screen(cockpit *seat);

void cockpit_free(cockpit *seat);

static inline pose cockpit_player(const cockpit *seat)
{
    return seat->hooks->player(seat->game);
}

static inline known_map *cockpit_known(const cockpit *seat)
{
    return seat->hooks->known(seat->game);
}

static inline const meiro_maze *cockpit_maze(const cockpit *seat)
{
    return cockpit_known(seat)->maze;
}

#endif
