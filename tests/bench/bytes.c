/* What a walk sends to the terminal. */
#include "bench/course.h"
#include "bench/sections.h"

#include <poll.h>
#include <string.h>

/* A move that comes sooner after the last is not animated. */
enum { UNHURRIED_MS = 110 };

typedef struct setup {
    const char *name;
    int cols, rows;
    const char *option, *value;
    double most_bytes;
} setup;

static void walk_in(meiro_point size, const setup *with)
{
    const bool animated = with->option && strcmp(with->option, "--animation") == 0;
    double bytes = 0, keys = 0, steps = 0;
    course plan;
    for (uint64_t seed = FIRST_SEED; keys < (animated ? 80 : 400); seed++) {
        probe p;
        plan = course_walk(size, seed, animated ? 30 : 150);
        course_start(&p, &plan,
                     (pty_options){.args = PTY_LIST(with->option, with->value),
                                   .cols = with->cols,
                                   .rows = with->rows});
        for (const char *key = plan.keys; *key; key++, keys++) {
            const answer got = probe_send(&p, (const char[]){*key, '\0'});
            bytes += (double)got.bytes;
            if (animated && got.last_ms < UNHURRIED_MS)
                poll(NULL, 0, UNHURRIED_MS - (int)got.last_ms);
        }
        steps += probe_steps(&p);
        probe_leave(&p, "q");
    }
    table_row(bytes / keys, "bytes", with->most_bytes > 0 ? MOST(with->most_bytes) : UNJUDGED,
              "%dx%d%s, %s (%.0f a step)", with->cols, with->rows, with->name, plan.size,
              bytes / steps);
}

static void play_quests(void)
{
    double bytes = 0, keys = 0;
    for (uint64_t seed = FIRST_SEED; keys < 1500; seed++) {
        probe p;
        const course plan = course_quest(seed, 500);
        course_start(&p, &plan, (pty_options){0});
        for (const char *key = plan.keys; *key; key++, keys++)
            bytes += (double)probe_send(&p, (const char[]){*key, '\0'}).bytes;
        probe_leave(&p, "q");
    }
    table_row(bytes / keys, "bytes", UNJUDGED, "80x24, the quest");
}

void section_bytes(void)
{
    static const setup setups[] = {
        {"", 80, 24, NULL, NULL, 540},
        {" cyan walls", 80, 24, "--wall-color", "cyan", 540},
        {"", 200, 60, NULL, NULL, 2200},
        {" animated", 80, 24, "--animation", "on", 4000},
        {" unicode", 80, 24, "--style", "unicode", 0},
        {" braille", 80, 24, "--style", "braille", 0},
    };
    table_heading("Bytes to the terminal for each key of a walk");
    for (size_t i = 0; i < COUNT(setups); i++) {
        walk_in((meiro_point){7, 7, 3}, &setups[i]);
        walk_in((meiro_point){60, 60, 4}, &setups[i]);
    }
    play_quests();
}
