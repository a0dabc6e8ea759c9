/* Maze files in and out. meiro-maze(5) describes each form. */
#ifndef MEIRO_FORMAT_FORMAT_H
#define MEIRO_FORMAT_FORMAT_H

#include "core/maze.h"
#include "core/solve.h"

#include <stdio.h>

typedef enum meiro_form {
    MEIRO_DRAWN,
    MEIRO_CSV,
    MEIRO_BLOCKS,
    MEIRO_PNG, /* this and the next two are the pictures of meiro-picture(5) */
    MEIRO_SVG,
    MEIRO_SVG_3D,
    MEIRO_OTHER_PICTURE, /* what a name such as a.jpg asks for; it cannot be written */
    MEIRO_MAZ,
    MEIRO_CELL_LIST /* a micromouse .num, or pyamaze's CSV */
} meiro_form;

/* What a successful read or write reports. */
typedef struct meiro_notice {
    meiro_form form;
    char text[256];                   /* what was left out or changed, as one line; mostly empty */
    bool start_guessed, goal_guessed; /* the file did not mark it: a gap or a custom supplied it */
    bool in_blocks; /* a read found a grid of symbols or of equal blocks, with no thin walls */
} meiro_notice;

/* What settles a file that could mean two mazes. All zeros leaves it to the file. */
typedef struct meiro_read_options {
    /*
     * The characters that are wall in a grid of symbols, in UTF-8, or one field such as "-1". For a
     * picture, "light" if its walls are. Other forms have no use for it. May be NULL.
     */
    const char *wall;
} meiro_read_options;

/* "drawn", "csv" and so on for the forms that can be written, which come first. NULL past them. */
const char *meiro_form_name(meiro_form form);

/* The form of that name. False if there is none. */
bool meiro_form_parse(const char *name, meiro_form *form);

/* The form that a file name asks for: CSV for .csv, a picture for a picture's, otherwise drawn. */
meiro_form meiro_form_of_path(const char *path);

/* Whether the form is for the eye. Keep a maze in another, as a picture does not hold all of it. */
bool meiro_form_is_picture(meiro_form form);

/*
 * Reads a maze, telling the form from the content. It has the marks that the file has or that its
 * form implies, so call meiro_place_ends before playing it. `notice` may be NULL. NULL on failure.
 * Other lines of the file become its notes. From a pipe, progress has a total of 0.
 */
meiro_maze *meiro_read(FILE *in, meiro_notice *notice, const meiro_progress *progress,
                       meiro_error *error);

/*
 * Writes and flushes a maze, with `route` drawn in unless it is NULL. Refuses, before it writes,
 * a form that would lose levels or walls. `notice` may be NULL.
 */
bool meiro_write(FILE *out, const meiro_maze *maze, meiro_form form, const meiro_route *route,
                 meiro_notice *notice, const meiro_progress *progress, meiro_error *error);

/*
 * Reads a shape for the `mask` of a recipe: the open cells of any maze, or the ink of a silhouette,
 * as meiro-maze(5) describes. *size is one for the recipe: the mask's own, or less for a picture
 * with many pixels. `options` may be NULL. NULL on failure.
 */
meiro_maze *meiro_read_mask(FILE *in, const meiro_read_options *options, meiro_point *size,
                            const meiro_progress *progress, meiro_error *error);

/* meiro_read from a path. */
meiro_maze *meiro_load(const char *path, meiro_notice *notice, const meiro_progress *progress,
                       meiro_error *error);

/* meiro_read and meiro_load with options, which may be NULL. */
meiro_maze *meiro_read_with(FILE *in, const meiro_read_options *options, meiro_notice *notice,
                            const meiro_progress *progress, meiro_error *error);
meiro_maze *meiro_load_with(const char *path, const meiro_read_options *options,
                            meiro_notice *notice, const meiro_progress *progress,
                            meiro_error *error);

/* meiro_write to a path, which is replaced whole or not at all. */
bool meiro_save(const char *path, const meiro_maze *maze, meiro_form form, meiro_notice *notice,
                const meiro_progress *progress, meiro_error *error);

/* meiro_save, with `route` drawn in unless it is NULL. */
bool meiro_save_route(const char *path, const meiro_maze *maze, meiro_form form,
                      const meiro_route *route, meiro_notice *notice,
                      const meiro_progress *progress, meiro_error *error);

#endif
