/*
 * A maze that is still being read. It grows a row at a time, since few forms give their size in
 * advance. Each cell only claims faces as open: a face ends up open where both sides claim it, and
 * a claim on the outer wall is a gap.
 */
#ifndef MEIRO_FORMAT_MAZE_BUILDER_H
#define MEIRO_FORMAT_MAZE_BUILDER_H

#include "format/input.h"

/* Openings in the four sides of the outer wall. */
typedef struct meiro_gaps {
    size_t count;        /* cells that open on each other make one gap */
    size_t cell_count;   /* the cells that they take up */
    meiro_cell cells[2]; /* where the first two begin */
    meiro_cell last;     /* the last cell of all */
} meiro_gaps;

typedef struct meiro_builder {
    meiro_input *in;
    meiro_maze *maze; /* `size` and `cells` count the rows so far, and `open` holds the claims */
    int32_t rows;     /* in the last level */
    size_t capacity;
    size_t start_line;   /* 0 until there is a start */
    size_t x_line;       /* of a mark X, which is valid only as the goal; 0 until there is one */
    bool has_many_x;     /* so they are a route */
    size_t sinking_line; /* of the first v or x on the lowest level of a bare drawing, or 0 */
    meiro_gaps gaps;     /* set by meiro_builder_finish */
    bool exact_marks;    /* the file has the line "meiro 2" */
    /* In a drawing without that line, the signs that its author thought that case matters. */
    bool has_capital, small_start;
    char small_mark; /* the first, other than s and g */
} meiro_builder;

/* The marks of version 2 that are not letters. */
#define MEIRO_SIGN_MARKS "$%&;=~"

/*
 * The mark that a character in a file stands for, or MEIRO_NO_MARK. Unless marks are `exact`, they
 * are only letters, and a small one stands for its capital.
 */
char meiro_mark_of(char character, bool exact);

/* meiro_mark_of by the builder's file, if that is the start or the goal; or else MEIRO_NO_MARK. */
char meiro_end_mark_of(const meiro_builder *builder, char character);

/* The caller frees builder->maze, whatever this returns. */
bool meiro_builder_open(meiro_builder *builder, meiro_input *in);

/* Adds a row of `width` cells, the same each time. Returns their claims, all clear, or NULL. */
meiro_faces *meiro_builder_add_row(meiro_builder *builder, int32_t width);

/* Gives an empty builder all its cells at once, each with those claims. */
bool meiro_builder_add_box(meiro_builder *builder, meiro_point size, meiro_faces claims);

/* Ends a level, which must have as many rows as the first. */
bool meiro_builder_end_level(meiro_builder *builder, size_t line);

/* Gives a face a design, if `wall` has one. Where two sides differ, the higher number holds. */
bool meiro_builder_design(meiro_builder *builder, meiro_cell cell, meiro_dir dir, meiro_wall wall);
bool meiro_builder_has_design(const meiro_builder *builder, meiro_cell cell, meiro_dir dir);

/* Marks a cell, which need not have been added yet. Refuses a second start or a second mark. */
bool meiro_builder_mark(meiro_builder *builder, size_t line, meiro_cell cell, char symbol);

/* Removes the mark X, which proved to be no goal. */
void meiro_builder_forget_x(meiro_builder *builder);

/* Opens the faces that both sides claim, and closes and lists the gaps. The maze is then whole. */
bool meiro_builder_finish(meiro_builder *builder);

/* meiro_builder_finish, for a form in which a gap means nothing, so that it gets a notice. */
bool meiro_builder_finish_walled(meiro_builder *builder);

#endif
