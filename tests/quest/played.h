/* Starting the real program on a quest's world. */
#ifndef MEIRO_TESTS_QUEST_PLAYED_H
#define MEIRO_TESTS_QUEST_PLAYED_H

#include "support/player.h"

#include <stdlib.h>

#define ROW_OF_5(cells) "+---+---+---+---+---+\n" cells "\n+---+---+---+---+---+\n"

/* The world is written by the shell that starts the program, into its scratch home. */
static inline pty *start_sized(const char *hero, const char *world, int cols, int rows)
{
    static const char script[] = "printf %s \"$2\" >\"$HOME/w.maze\" && exec \"$0\" quest --hero "
                                 "\"$1\" --seed 7 --animation off \"$HOME/w.maze\"";
    const char *const *argv = PTY_LIST("sh", "-c", script, getenv("MEIRO"), hero, world);
    pty *t = pty_start((pty_options){.argv = argv, .cols = cols, .rows = rows});
    pty_expect(t, "Steps:0");
    return pty_idle(t);
}

static inline pty *start(const char *hero, const char *world)
{
    return start_sized(hero, world, 80, 24);
}

#endif
