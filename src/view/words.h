/* The surroundings in words, relative to the view. */
#ifndef MEIRO_VIEW_WORDS_H
#define MEIRO_VIEW_WORDS_H

#include "core/generate.h"
#include "game/known_map.h"
#include "game/pose.h"

typedef struct phrase {
    char text[256];
} phrase;

/* Adds to a phrase; what does not fit is cut off. */
void phrase_add(phrase *words, const char *format, ...) MEIRO_PRINTF(2, 3);

/* Adds an item, after `separator` unless it is the first. An empty one is left out. */
void phrase_join(phrase *words, const char *separator, const char *item);

/* A phrase of a formatted text. */
phrase phrase_of(const char *format, ...) MEIRO_PRINTF(1, 2);

/* With a capital, if it starts with an ASCII letter. */
phrase words_capital(const char *text);

/* "1 step", "2 steps". */
phrase words_count(uint64_t count, const char *noun);

/* "4:05", "1:04:05". */
phrase words_duration(uint64_t ms);

/* "7x7x3". */
phrase words_size(meiro_point size);

/* The options that are not the defaults: ", loops 9, hard, mask heart.png". Mostly empty. */
phrase words_recipe_options(const meiro_recipe *recipe);

/* "7x7x3 seed 1987", and after a comma whatever else tells its maze apart. */
phrase words_recipe(const meiro_recipe *recipe);

/* "ahead", "to the left", "above" and so on. */
const char *words_toward(meiro_orientation orientation, meiro_dir dir);

/* "ahead, right, behind". */
phrase words_open(const meiro_maze *maze, pose player);

/* Where another cell is: "here", "3 cells ahead", "2 cells ahead and 1 to the left". */
phrase words_place(const meiro_maze *maze, pose player, meiro_cell cell);

/* Roughly where the nearest goal lies: "to the east", "2 levels up, north-west". */
phrase words_bearing(const meiro_maze *maze, meiro_cell from);

/* These two tell nothing of a cell that `known`, which may be NULL, has not seen. */

/* A sentence on what most deserves one, a goal in a straight line or a shaft. May be empty. */
phrase words_notable(const meiro_maze *maze, const known_map *known, pose player);

/* All the surroundings in one sentence. */
phrase words_describe(const meiro_maze *maze, const known_map *known, pose player);

#endif
