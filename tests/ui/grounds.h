/* Small mazes that the tests of play share, and ways to start in them. */
#ifndef MEIRO_TESTS_GROUNDS_H
#define MEIRO_TESTS_GROUNDS_H

#include "support/player.h"
#include "support/suite.h"

#include <stdlib.h>

/* The start, at 1,1,1 and facing north, is open on all six sides. */
static const char crossing[] = "meiro 1\n"
                               "level 0\n"
                               "+---+---+---+\n"
                               "|###|###|###|\n"
                               "+---+---+---+\n"
                               "|###|^    G |\n"
                               "+---+---+---+\n"
                               "|###|###|###|\n"
                               "+---+---+---+\n"
                               "level 1\n"
                               "+---+---+---+\n"
                               "|###|   |###|\n"
                               "+---+   +---+\n"
                               "|    xS     |\n"
                               "+---+   +---+\n"
                               "|###|   |###|\n"
                               "+---+---+---+\n"
                               "level 2\n"
                               "+---+---+---+\n"
                               "|###|###|###|\n"
                               "+---+---+---+\n"
                               "|###|v  |###|\n"
                               "+---+---+---+\n"
                               "|###|###|###|\n"
                               "+---+---+---+\n";

#define CROSSING_START "X:1 Y:1 Z:1  Facing:north  Top:up  Steps:0"

/*
 * From the start, facing east, one passage bends and climbs to a junction at 2,1,1. The
 * goal is out of sight from there.
 */
static const char winding[] = "meiro 1\n"
                              "level 0\n"
                              "+---+---+---+---+\n"
                              "| S             |\n"
                              "+---+---+---+   +\n"
                              "|###|###|^      |\n"
                              "+---+---+---+---+\n"
                              "level 1\n"
                              "+---+---+---+---+\n"
                              "| G     |###|###|\n"
                              "+---+   +---+---+\n"
                              "|###|    v      |\n"
                              "+---+---+---+---+\n";

enum { WINDING_TO_JUNCTION = 6, WINDING_TO_GOAL = 9 };

/* With the animation off, and any further arguments. */
#define PLAY_STILL(drawing, ...)                                                                   \
    player_start(drawing, (pty_options){.args = PTY_LIST("--animation", "off", __VA_ARGS__)})

/* Of the view alone, at 80x24. */
static inline uint64_t view_digest(const pty *t)
{
    return pty_digest(t, 41, 21);
}

#endif
