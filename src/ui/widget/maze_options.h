/* Choosing what maze to make. */
#ifndef MEIRO_UI_WIDGET_MAZE_OPTIONS_H
#define MEIRO_UI_WIDGET_MAZE_OPTIONS_H

#include "core/generate.h"
#include "ui/widget/menu.h"

typedef enum maze_option {
    MAZE_OPTION_X,
    MAZE_OPTION_Y,
    MAZE_OPTION_Z,
    MAZE_OPTION_SEED,
    MAZE_OPTION_ALGORITHM,
    MAZE_OPTION_LOOPS,
    MAZE_OPTION_DIFFICULTY,
    MAZE_OPTION_COUNT
} maze_option;

/* Edits a recipe key by key. Start it with `typing` false. */
typedef struct maze_options_editor {
    meiro_recipe recipe;
    bool typing; /* the last key was a digit of the field's value */
} maze_options_editor;

/* A seed that differs from call to call, and is short enough to type. */
uint64_t seed_random(void);

/*
 * Gives a recipe a new random seed. If it has no difficulty, that is the seed of a normal maze, so
 * that a game which the player has not chosen is neither very short nor very long.
 */
void seed_renew(meiro_recipe *recipe);

/* The seed of today's games, the same the world over: the date in UTC, as 20270102. */
uint64_t seed_of_today(void);

menu_row maze_options_row(const meiro_recipe *recipe, maze_option field);

/* Applies cursor-left, cursor-right, a digit or Backspace. Any other input ends typing. */
void maze_options_edit(maze_options_editor *editor, maze_option field, input got);

/* A dialog of the fields from `first` to `last`. True once it is confirmed with a good recipe. */
bool maze_options_ask(ui *app, const screen *under, const char *title, meiro_recipe *recipe,
                      maze_option first, maze_option last);

/*
 * maze_options_ask for new walls in `maze`. If that has rock, a row sets the recipe's mask to
 * `maze` or to NULL.
 */
bool maze_options_ask_fill(ui *app, const screen *under, const char *title, meiro_recipe *recipe,
                           const meiro_maze *maze);

#endif
