/* A list to choose from, by keys or clicks, which scrolls where it does not fit. */
#ifndef MEIRO_UI_WIDGET_MENU_H
#define MEIRO_UI_WIDGET_MENU_H

#include "ui/ui.h"
#include "view/words.h"

typedef struct menu_row {
    phrase label;
    phrase value;      /* stands at the right */
    bool adjustable;   /* the value has arrows, which stand for cursor-left and cursor-right */
    bool takes_digits; /* the value is a number that can be typed */
    phrase help;       /* shows under the list while the row is chosen */
} menu_row;

typedef struct menu {
    int count;
    menu_row (*row)(const void *context, int index);
    const void *context;
    int chosen;
    int first, rows; /* the first row that was last drawn, and how many were */
} menu;

/* The last `help_rows` of the area hold the chosen row's help. */
void menu_draw(ui *app, menu *choices, rect area, int help_rows);

/* Moves the choice by an input. Returns ACTION_NONE if that used it up, or else its action. */
action menu_steer(menu *choices, input got);

#endif
