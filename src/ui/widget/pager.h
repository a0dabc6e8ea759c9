/* A screen of text to read and scroll. */
#ifndef MEIRO_UI_WIDGET_PAGER_H
#define MEIRO_UI_WIDGET_PAGER_H

#include "ui/ui.h"

/* Writes the text, to suit that many columns. A line that starts with a tab is a heading. */
typedef void pager_writer(FILE *out, int cols, const void *context);

/* Long lines wrap. */
void pager_show(ui *app, const char *title, pager_writer *write, const void *context);

#endif
