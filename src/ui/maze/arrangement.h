/*
 * Where the parts of the first-person screen go. As the terminal grows it gains, in this order, the
 * levels above and below, the log and the 3D map. Nothing that changes in play moves a part.
 */
#ifndef MEIRO_UI_MAZE_ARRANGEMENT_H
#define MEIRO_UI_MAZE_ARRANGEMENT_H

#include "core/maze.h"
#include "view/canvas.h"

enum { ARRANGEMENT_MOST_LEVELS = 9 };

typedef struct arrangement_needs {
    rect area;
    meiro_point size; /* of the maze; all zeros for no map */
    int fact_rows;    /* with two for the openings; a wide part gets one less */
} arrangement_needs;

/* A part that has no room has no rows. Each but `scene` and `panel` begins with a heading row. */
typedef struct arrangement {
    rect scene;
    rect panel; /* for the map and the facts together; if it has rows, no part below has any */
    rect levels[ARRANGEMENT_MOST_LEVELS];
    int level_count;
    bool small_levels; /* all but the first of `levels` are for slices that are `small` */
    rect facts, log, model;
} arrangement;

/* The best of many that it tries, so the result is worth keeping until the needs change. */
arrangement arrangement_choose(const arrangement_needs *needs);

#endif
