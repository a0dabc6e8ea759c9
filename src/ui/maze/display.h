/*
 * Draws the first-person screen of any game in a maze: the scene, the panel beside it and the lines
 * below. It reads only a view and its events, wherever those come from.
 */
#ifndef MEIRO_UI_MAZE_DISPLAY_H
#define MEIRO_UI_MAZE_DISPLAY_H

#include "engine/game.h"
#include "ui/maze/levels.h"
#include "ui/widget/hints.h"
#include "ui/widget/message_log.h"
#include "ui/widget/motion.h"
#include "view/model_projection.h"
#include "view/scene.h"
#include "view/slice.h"

typedef struct maze_display maze_display;

/* What one game adds to the picture. Those after `plot` may be NULL or 0. */
typedef struct maze_painter {
    /* Calls scene_draw with its sprites added, as they are `share` of the way through the events.
     */
    void (*draw_scene)(const maze_display *shown, rect area, scene picture, double share);
    /* Puts its things on a map. */
    void (*plot)(const maze_display *shown, const slice *map);
    /* Draws in `panel_rows` rows under the map; on a small screen, in two above it. */
    void (*panel)(const game_view *view, canvas *page, rect area);
    int panel_rows;
    /* For the message line: when there is no message, and always with the `describe` setting. */
    phrase (*surroundings)(const game_view *view, bool describing);
    /* How many frames the events take. With NULL, MOTION_FRAMES. */
    int (*frames)(const game_events *events);
} maze_painter;

struct maze_display {
    ui *app;
    const maze_painter *painter;
    const game_view *view;
    const game_events *events; /* those that led to `view` */
    const hint *hints;

    /* These may be left as zeros. */
    const char *help;
    bool watched;        /* nobody steers, so there are no buttons */
    phrase caption;      /* stands at the right of the status line */
    phrase advice;       /* ends the message line, whatever the message is */
    const void *preview; /* the outcome of a command that is not yet given, for the painter */
    message_log messages;
    meiro_faces pointers; /* the edges of the scene point these ways */
    const list *route;    /* is drawn on the map */
    motion move;
    bool animate_events; /* `move` plays out `events`, and does not just bring the eye to rest */
    bool dragged;        /* the mouse has swung the eye by `drag_turn` and `drag_pitch` */
    double drag_turn, drag_pitch;

    /* Drawing sets these. */
    arrangement_needs needs; /* those that `parts` was chosen for */
    arrangement parts;
    level_maps levels;
    meiro_point model_centre;
};

/* The screen to give to ui_next, or to put under a dialog. */
screen display_screen(maze_display *shown);

/* Draws the scene alone, in an area from scene_fit. */
void display_draw_scene(const maze_display *shown, rect area);

/* Starts the eye's move from `before`, if that is one step, one fall or one turn away. */
void display_animate(maze_display *shown, pose before);

/* The settings, less the aids if the game allows none. */
settings display_settings(const maze_display *shown);

/* The eye as it is in this frame. */
camera display_camera(const maze_display *shown);

/* The map around the player. */
slice display_map(const maze_display *shown, rect area);

/* The game's things, for a map in 3D. */
model_marks display_marks(const maze_display *shown);

/* Draws a map with the game's things and the player on it, and a route unless that is NULL. */
void display_draw_map(const maze_display *shown, const slice *map, const list *route);

#endif
