#include "bench/peers.h"

#include "bench/scratch.h"

#include <string.h>
#include <unistd.h>

/* The program itself, since the script in /usr/games would add a shell to its start. */
#define NETHACK "/usr/lib/games/nethack/nethack-console"
#define CRAWL "/usr/games/crawl"

static void start_nethack(probe *p)
{
    probe_start(p, (pty_options){.argv = PTY_LIST(NETHACK, "-d", "nethack", "-u", "bench"),
                                 .env = PTY_LIST(
                                     "NETHACKOPTIONS=role:valkyrie,race:human,gender:female,"
                                     "align:lawful,color,!legacy,!news,!autopickup,pettype:none")});
}

bool peer_nethack(probe *p)
{
    if (access(NETHACK, X_OK) != 0)
        return false;
    /* In a playground of its own, it leaves the system's scores and saves alone. */
    scratch_run("rm -rf nethack && mkdir -p nethack/save && cd nethack && from=$(dirname %s) && "
                "touch perm record logfile xlogfile && ln -s $from/nhdat $from/symbols .",
                NETHACK);
    start_nethack(p);
    probe_send(p, "\033\033");
    return true;
}

void peer_nethack_resume(probe *p)
{
    probe_send(p, "\033\033\033");
    probe_leave(p, "Sy ");
    start_nethack(p);
    require(strstr(p->heard, "Restoring"), "NetHack did not resume:\n%s", p->heard);
    /* Its map comes only after a --More--. */
    p->start.last_ms += probe_send(p, "\033").last_ms;
}

bool peer_crawl(probe *p)
{
    if (access(CRAWL, X_OK) != 0)
        return false;
    scratch_run("rm -rf .crawl/saves/bench.cs");
    probe_start(p, (pty_options){.argv = PTY_LIST(CRAWL, "-name", "bench", "-species", "Minotaur",
                                                  "-background", "Berserker", "-extra-opt-first",
                                                  "weapon=hand axe")});
    probe_send(p, "\033");
    return true;
}

void peer_pace(probe *p, int keys, typing *record)
{
    for (int i = 0; i < keys; i++) {
        const answer got = probe_send(p, (const char[]){"hlljkkhj"[i % 8], '\0'});
        if (strchr(p->heard, '@'))
            sample_add(&record->last_ms, got.last_ms);
        if (strstr(p->heard, "--More--") || strstr(p->heard, "--more--"))
            probe_send(p, "\033");
    }
}
