/* The places that the first-person screen shares with the title, the settings and the editor. */
#ifndef MEIRO_UI_WIDGET_LAYOUT_H
#define MEIRO_UI_WIDGET_LAYOUT_H

#include "ui/ui.h"

/* The width of a panel that has room for everything. */
enum { PANEL_COLS = 36 };

/* Splits an area into a view, as large as leaves room for a panel, and that panel. */
void layout_split(rect area, rect *view, rect *panel);

/* The rows to keep for a message. */
int layout_message_rows(const ui *app);

/* A message that is too long for its area grows upward, over the picture. */
void layout_draw_message(ui *app, rect area, ink color, const char *text);

#endif
