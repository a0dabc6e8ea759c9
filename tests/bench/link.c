/* How far the picture lags behind the keys on a slow link. */
#include "bench/course.h"
#include "bench/sections.h"
#include "support/slow_link.h"

#include <math.h>

enum { ROUND_TRIP_MS = 200, QUIET_MS = 700, SEEDS = 3 };
enum { WALK_KEYS = 12, WALK_MS = 250, HELD_KEYS = 60, REPEAT_MS = 33, EXPLORE_MS = 3000 };

typedef enum habit { WALKING, HOLDING, EXPLORING, FIGHTING, HABITS } habit;

static double lag_of(slow_link speed, const char *style, const course *plan, habit way)
{
    const bool walks = *plan->size;
    pty *t = slow_link_start(speed, PTY_LIST(getenv("MEIRO"), walks ? "play" : "quest", "--seed",
                                             plan->seed, walks ? "--size" : "--hero",
                                             walks ? plan->size : "warrior", "--style", style));
    pty_expect(t, "Steps:0");
    slow_link_settle(t, "", QUIET_MS);
    const bool holds = way == HOLDING || way == FIGHTING;
    char key[2] = {holds ? 'd' : '.'};
    /* The first goblin comes up and readies a blow, which covers the view with its marks. */
    while (way == FIGHTING && !pty_shows(t, "strikes in"))
        slow_link_settle(t, ".", QUIET_MS);
    for (const char *next = plan->keys; way == WALKING && (*key = *next) && next[1]; next++)
        slow_link_type(t, key, WALK_MS);
    for (int i = 0; holds && i < HELD_KEYS; i++)
        slow_link_type(t, key, REPEAT_MS);
    if (way == EXPLORING)
        slow_link_type(t, "o", EXPLORE_MS);
    const double lag = slow_link_settle(t, key, QUIET_MS).ms;
    pty_close(t);
    return lag / 1000;
}

static void lags_at(int bits_per_second, const char *style, double most_seconds)
{
    static const char *const names[HABITS] = {"walking", "holding a key", "stopping auto-explore",
                                              "holding one in a fight"};
    for (int quest = 0; quest < 2; quest++)
        for (habit way = WALKING; way < (quest ? HABITS : FIGHTING); way++) {
            double longest = 0;
            for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
                const course plan = quest ? course_quest(seed, WALK_KEYS)
                                          : course_walk((meiro_point){7, 7, 3}, seed, WALK_KEYS);
                longest = fmax(longest, lag_of((slow_link){bits_per_second, ROUND_TRIP_MS}, style,
                                               &plan, way));
            }
            table_row(longest, "s", MOST(most_seconds), "%d bit/s, %s %s: %s", bits_per_second,
                      style, quest ? "quest" : "maze", names[way]);
        }
}

void section_link(void)
{
    table_heading("From the last key to the last change, 200 ms round trip (longest)");
    static const char *const styles[] = {"ascii", "braille", "solid"};
    for (size_t i = 0; i < COUNT(styles); i++) {
        lags_at(56000, styles[i], 0.7);
        lags_at(9600, styles[i], 2.5);
    }
}
