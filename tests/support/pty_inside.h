/* What pty.c and pty_screen.c share. */
#ifndef MEIRO_TESTS_PTY_INSIDE_H
#define MEIRO_TESTS_PTY_INSIDE_H

#include "support/job.h"

#include <stdlib.h>
#include <vterm.h>

enum { SCRATCH_BYTES = 32 };

struct pty {
    job child;
    int master, slave, cols, rows;
    char reports[SCRATCH_BYTES], scratch_home[SCRATCH_BYTES];
    const char *home;
    bool mute;
    struct termios found;
    VTerm *vterm;
    VTermScreen *screen;
    pty_state state;
    char *text, *output;
    size_t output_room;
};

static inline void *grown(void *memory, size_t size)
{
    void *larger = realloc(memory, size);
    if (!larger)
        abort();
    return larger;
}

/* Puts the newest piece of t->output on the screen. */
void pty_emulate(pty *t, const char *piece, const char *end);

#endif
