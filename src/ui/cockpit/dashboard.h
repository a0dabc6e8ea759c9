/* How the first-person screen looks: the view, the panel beside it and the lines below. */
#ifndef MEIRO_UI_COCKPIT_DASHBOARD_H
#define MEIRO_UI_COCKPIT_DASHBOARD_H

#include "ui/cockpit/cockpit.h"

/* The state is a cockpit. */
void dashboard_draw(ui *app, void *state);

/* Splits an area into a view, as large as leaves room for a panel, and that panel. */
void dashboard_split(rect area, rect *view, rect *panel);

/* The rows to keep for a message. One too long for its area grows upward, over the picture. */
int dashboard_message_rows(const ui *app);
void dashboard_draw_message(ui *app, rect area, ink color, const char *text);

/* The view alone, in an area from scene_fit. */
void dashboard_draw_view(cockpit *seat, rect area);

/* The eye as it is in this frame. */
camera dashboard_camera(const cockpit *seat);

/* The map around the player. */
slice dashboard_map(const cockpit *seat, rect area);

/* Draws a map with the game's things and the player on it, and a route unless that is NULL. */
void dashboard_draw_map(const cockpit *seat, const slice *map, const list *route);

#endif
