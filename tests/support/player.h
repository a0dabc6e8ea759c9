/*
 * Someone at the keyboard of the real program, with the default keys, who knows where they are only
 * from the status line. Any failure here fails the test, and shows the screen.
 */
#ifndef MEIRO_TESTS_PLAYER_H
#define MEIRO_TESTS_PLAYER_H

#include "core/maze.h"
#include "core/orientation.h"
#include "support/pty.h"

#include <check.h>
#include <string.h>

typedef struct player_status {
    meiro_point at;
    meiro_orientation orientation;
    uint32_t steps;
} player_status;

/*
 * Runs `meiro play` on a file that holds `drawing`, followed by any options.args, and waits until
 * it is idle.
 */
pty *player_start(const char *drawing, pty_options options);

/* Runs $MEIRO with those arguments in the home of `t`, which must stay open the longer. */
#define PLAYER_AGAIN(t, ...)                                                                       \
    pty_idle(pty_start((pty_options){.args = PTY_LIST(__VA_ARGS__), .home = pty_home(t)}))

/* Reads the screen as it stands, whether the status is on one row or wrapped. */
player_status player_read(pty *t);

/* The status in one form for every width: "X:2 Y:4 Z:0  Facing:north  Top:up  Steps:4". */
const char *player_line(pty *t);

/* Turns or pitches to face that way, with auto-level on or off. */
void player_face(pty *t, meiro_dir dir);

/* Faces that way and advances, checking that this took one step in that direction. */
void player_step(pty *t, meiro_dir dir);

/*
 * Takes the first `most` steps of a shortest route to `to`, or to the nearest goal if that is
 * MEIRO_NO_CELL. `maze` is the test's own copy of the one being played. Returns the steps taken.
 */
uint32_t player_walk(pty *t, const meiro_maze *maze, meiro_cell to, uint32_t most);

/* Walks all the way to the nearest goal, and waits to be told so. Returns the steps taken. */
uint32_t player_win(pty *t, const meiro_maze *maze);

/* Where the text first shows. */
meiro_point player_find(pty *t, const char *text);
void player_click(pty *t, const char *text);

/* Writes a file under `home`, making its folders. The path is good until the next call. */
const char *player_write(const char *home, const char *name, const char *text);

#define ASSERT_STATUS(t, line)                                                                     \
    ck_assert_msg(strcmp(player_line(t), line) == 0, "not at %s on\n%.3500s", line, pty_screen(t))
#define ASSERT_SHOWS(t, text)                                                                      \
    ck_assert_msg(pty_shows(t, text), "no \"%s\" on\n%.3500s", text, pty_screen(t))
#define ASSERT_HIDES(t, text)                                                                      \
    ck_assert_msg(!pty_shows(t, text), "\"%s\" is on\n%.3500s", text, pty_screen(t))

#endif
