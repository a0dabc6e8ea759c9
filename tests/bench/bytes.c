/* What a walk sends to the terminal. */
#include "bench/course.h"
#include "bench/sections.h"

#include <math.h>
#include <poll.h>
#include <string.h>

/* A move that comes sooner after the last is not animated. */
enum { UNHURRIED_MS = 110 };

typedef struct setup {
    const char *name;
    int cols, rows;
    const char *option, *value;
    double most_bytes;
    const char *variable; /* of the environment, or NULL */
} setup;

static void walk_in(meiro_point size, const setup *with)
{
    const bool animated = with->option && strcmp(with->option, "--animation") == 0;
    double bytes = 0, keys = 0, steps = 0, most = 0;
    course plan;
    for (uint64_t seed = FIRST_SEED; keys < (animated ? 80 : 400); seed++) {
        probe p;
        plan = course_walk(size, seed, animated ? 30 : 150);
        course_start(&p, &plan,
                     (pty_options){.args = PTY_LIST(with->option, with->value),
                                   .env = PTY_LIST(with->variable),
                                   .cols = with->cols,
                                   .rows = with->rows});
        for (const char *key = plan.keys; *key; key++, keys++) {
            const answer got = probe_send(&p, (const char[]){*key, '\0'});
            bytes += (double)got.bytes;
            most = fmax(most, (double)got.bytes);
            if (animated && got.last_ms < UNHURRIED_MS)
                poll(NULL, 0, UNHURRIED_MS - (int)got.last_ms);
        }
        steps += probe_steps(&p);
        probe_leave(&p, "q");
    }
    table_row(bytes / keys, "bytes", with->most_bytes > 0 ? MOST(with->most_bytes) : UNJUDGED,
              "%dx%d%s, %s (%.0f, %.0f)", with->cols, with->rows, with->name, plan.size,
              bytes / steps, most);
}

static void play_quests(const char *style, double most_bytes)
{
    double bytes = 0, keys = 0;
    for (uint64_t seed = FIRST_SEED; keys < 1500; seed++) {
        probe p;
        const course plan = course_quest(seed, 500);
        course_start(&p, &plan, (pty_options){.args = PTY_LIST("--style", style)});
        for (const char *key = plan.keys; *key; key++, keys++)
            bytes += (double)probe_send(&p, (const char[]){*key, '\0'}).bytes;
        probe_leave(&p, "q");
    }
    table_row(bytes / keys, "bytes", most_bytes > 0 ? MOST(most_bytes) : UNJUDGED,
              "80x24 %s, the quest", style);
}

void section_bytes(void)
{
    static const setup setups[] = {
        {"", 80, 24, NULL, NULL, 540, NULL},
        {" cyan walls", 80, 24, "--wall-color", "cyan", 540, NULL},
        {"", 200, 60, NULL, NULL, 2200, NULL},
        {" animated", 80, 24, "--animation", "on", 4000, NULL},
        {" unicode", 80, 24, "--style", "unicode", 0, NULL},
        {" braille", 80, 24, "--style", "braille", 0, NULL},
        {" solid", 80, 24, "--style", "solid", 2500, NULL},
        {" solid in tmux", 80, 24, "--style", "solid", 2500, "TERM=tmux-256color"},
        {" solid, direct", 80, 24, "--style", "solid", 2500, "COLORTERM=truecolor"},
        {" solid", 200, 60, "--style", "solid", 0, NULL},
    };
    table_heading("Bytes to the terminal for each key of a walk (and for a step, and the most)");
    for (size_t i = 0; i < COUNT(setups); i++) {
        walk_in((meiro_point){7, 7, 3}, &setups[i]);
        walk_in((meiro_point){60, 60, 4}, &setups[i]);
    }
    play_quests("ascii", 0);
    play_quests("solid", 2500);
}
