/* A key, a start, memory and idling, beside NetHack and Crawl. */
#include "bench/course.h"
#include "bench/peers.h"
#include "bench/scratch.h"
#include "bench/sections.h"

#include <math.h>
#include <poll.h>
#include <string.h>

/* The programs take turns, so that a busy spell on the machine falls on them all. */
enum { ROUNDS = 5, KEYS = 100, RESUMES = 5, IDLE_MS = 2000 };

typedef enum player { SMALL, LARGE, QUEST, NETHACK, CRAWL, ECHO_ALONE, PLAYERS } player;

static const char *const names[PLAYERS] = {"maze, 7x7x3", "maze, 256x256x256", "quest", "NetHack",
                                           "Crawl",       "an echo: the floor"};

typedef struct figures {
    typing keys;
    sample start_ms, resume_ms, peak_mb;
} figures;

static void play_meiro(const course *plan, figures *own)
{
    probe p;
    scratch_run("rm -rf .local");
    course_start(&p, plan, (pty_options){0});
    sample_add(&own->start_ms, p.start.last_ms);
    probe_type(&p, plan->keys, &own->keys);
    require(probe_steps(&p) == plan->steps, "seed %s left its course", plan->seed);
    sample_add(&own->peak_mb, probe_peak_mb(&p));
    for (int i = 0; i < RESUMES; i++) {
        probe_leave(&p, "q");
        PROBE_MEIRO(&p, "resume");
        require(strstr(p.heard, "Steps:"), "meiro did not resume:\n%s", p.heard);
        sample_add(&own->resume_ms, p.start.last_ms);
    }
    probe_leave(&p, "q");
}

static void play_peer(bool (*start)(probe *), void (*resume)(probe *), figures *own)
{
    probe p;
    if (!start(&p))
        return;
    for (int i = 0; resume && i < RESUMES; i++) {
        resume(&p);
        sample_add(&own->resume_ms, p.start.last_ms);
    }
    peer_pace(&p, KEYS, &own->keys);
    sample_add(&own->peak_mb, probe_peak_mb(&p));
    probe_end(&p);
}

static void play_echo(const course *plan, figures *own)
{
    probe p;
    probe_start(&p, (pty_options){.argv = PTY_LIST("sh", "-c", "stty raw -echo && exec cat")});
    probe_type(&p, plan->keys, &own->keys);
    probe_end(&p);
}

static double median(sample *taken)
{
    return taken->count ? sample_quantile(taken, 0.5) : NAN;
}

static void report(figures all[PLAYERS])
{
    for (player who = NETHACK; who <= CRAWL; who++)
        require(all[who].keys.last_ms.count >= all[who].peak_mb.count, "%s never moved",
                names[who]);
    table_heading("From a key to the last byte, save included (median)");
    const target half_crawl = MOST(median(&all[CRAWL].keys.last_ms) / 2);
    for (player who = SMALL; who < PLAYERS; who++)
        table_row(median(&all[who].keys.last_ms), "ms", who <= QUEST ? half_crawl : UNJUDGED, "%s",
                  names[who]);
    table_row(median(&all[LARGE].keys.last_ms) / median(&all[SMALL].keys.last_ms), "times",
              MOST(1.2), "256x256x256 against 7x7x3");

    table_heading("From the start to the end of the first frame (median)");
    const target half_nethack = MOST(median(&all[NETHACK].resume_ms) / 2);
    for (player who = SMALL; who <= NETHACK; who++)
        table_row(median(&all[who].resume_ms), "ms",
                  who == SMALL || who == QUEST ? half_nethack : UNJUDGED, "resuming %s",
                  names[who]);
    for (player who = SMALL; who <= QUEST; who++)
        table_row(median(&all[who].start_ms), "ms", UNJUDGED, "a new %s", names[who]);

    table_heading("Peak resident memory in play (median)");
    for (player who = SMALL; who <= CRAWL; who++)
        table_row(median(&all[who].peak_mb), "MB",
                  who == SMALL || who == QUEST ? MOST(6) : UNJUDGED, "%s", names[who]);
}

static void idle(const char *name, const char *const *argv, const char *keys)
{
    static const char switches[] = "voluntary_ctxt_switches";
    probe p;
    probe_start(&p, (pty_options){.argv = argv});
    probe_send(&p, keys);
    const double before = probe_status(&p, switches);
    poll(NULL, 0, IDLE_MS);
    table_row(probe_status(&p, switches) - before, "", MOST(0), "%s: wake-ups", name);
    table_row((double)probe_send(&p, "").bytes, "bytes", MOST(0), "%s: output", name);
    probe_end(&p);
}

void section_play(void)
{
    static figures all[PLAYERS];
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + ROUNDS; seed++) {
        const course plans[] = {[SMALL] = course_walk((meiro_point){7, 7, 3}, seed, KEYS),
                                [LARGE] = course_walk((meiro_point){256, 256, 256}, seed, KEYS),
                                [QUEST] = course_quest(seed, KEYS)};
        for (player who = SMALL; who <= QUEST; who++)
            play_meiro(&plans[who], &all[who]);
        play_peer(peer_nethack, peer_nethack_resume, &all[NETHACK]);
        play_peer(peer_crawl, NULL, &all[CRAWL]);
        play_echo(&plans[SMALL], &all[ECHO_ALONE]);
    }
    report(all);
    table_heading("Two seconds of idling");
    idle("maze", PTY_LIST(getenv("MEIRO"), "play"), "d");
    idle("quest", PTY_LIST(getenv("MEIRO"), "quest", "--hero", "warrior"), ".");
}
