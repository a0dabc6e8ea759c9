/* A key on its way to another player, beside tmux; an idle table; and a full house of guests. */
#include "bench/probe.h"
#include "bench/scratch.h"
#include "bench/sections.h"
#include "support/tables.h"
#include "view/words.h"

#include <math.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { ROUNDS = 5, KEYS = 60, IDLE_MS = 2000, PATIENCE_MS = 20 * 1000, MOST_TITLE_ROWS = 24 };
enum { TABLES = 50, SEATS = 4, GUESTS = TABLES * SEATS, KEY_EVERY_MS = 200, GUEST_KEYS = 20 };
enum { LAST_ANSWER_MS = 2000 };

#define MAZE "--size", "7x7x3", "--seed", "52001", "--animation", "off"
#define TMUX "/usr/bin/tmux"

static void start_as(probe *p, const char *guest, const char *const *argv)
{
    char name[32];
    snprintf(name, sizeof name, "MEIRO_GUEST=%s", guest);
    probe_start(p, (pty_options){.argv = argv, .env = PTY_LIST(name, "MEIRO_TABLES=tables")});
}

/* Answers the terminals' output for that long. */
static void attend(probe *all, int count, int ms)
{
    for (const double until = clock_ms() + ms; clock_ms() < until; poll(NULL, 0, 5))
        for (int i = 0; i < count; i++)
            probe_take(&all[i]);
}

/* A program that sleeps may be waiting for its table, so this looks again until it has the text. */
static void await(probe *p, const char *text)
{
    for (const double until = clock_ms() + PATIENCE_MS; !probe_shows(p, text); poll(NULL, 0, 10))
        require(clock_ms() < until, "a player never saw '%s':\n%s", text, p->heard);
}

/* The first terminal steps to and fro, and the clock runs until the second has shown that. */
static void relay(probe pair[2], sample *taken)
{
    attend(pair, 2, 100);
    for (int i = 0; i < KEYS; i++) {
        sample_add(taken, probe_relay(&pair[0], i % 2 ? "s" : "w", &pair[1]).last_ms);
        attend(pair, 2, 10);
    }
}

static double wakings(pid_t process)
{
    return probe_status(&(probe){.child.pid = process}, "voluntary_ctxt_switches");
}

/* Returns how often the table then woke while idle. */
static double relay_at_table(sample *taken, bool idles)
{
    static probe pair[2];
    const char *meiro = getenv("MEIRO");
    start_as(&pair[0], "ann", PTY_LIST(meiro, "host", "race", "--open", MAZE));
    start_as(&pair[1], "bob", PTY_LIST(meiro, "join", "ann", "--animation", "off"));
    await(&pair[0], "Enter starts");
    probe_send(&pair[0], "\r");
    await(&pair[0], "Steps:0");
    await(&pair[1], "Steps:0");
    relay(pair, taken);
    require(probe_steps(&pair[0]) == KEYS, "a key was lost");
    setenv("MEIRO_TABLES", "tables", true);
    const pid_t table = tables_pid_of("ann");
    attend(pair, 2, 100);
    const double before = wakings(table);
    attend(pair, 2, idles ? IDLE_MS : 0);
    const double woken = wakings(table) - before;
    probe_leave(&pair[1], "q");
    probe_leave(&pair[0], "q");
    return woken;
}

static void relay_in_tmux(sample *taken)
{
    static probe pair[2];
    if (access(TMUX, X_OK) != 0)
        return;
    scratch_run("echo 'set -g status off' >tmux.conf");
    probe_start(&pair[0], (pty_options){.argv = PTY_LIST(TMUX, "-S", "tmux", "-f", "tmux.conf",
                                                         "new", getenv("MEIRO"), "play", MAZE)});
    attend(pair, 1, 300);
    probe_start(&pair[1], (pty_options){.argv = PTY_LIST(TMUX, "-S", "tmux", "attach")});
    relay(pair, taken);
    scratch_run(TMUX " -S tmux kill-server");
    probe_end(&pair[0]);
    probe_end(&pair[1]);
    scratch_run("rm -f tmux");
}

static void time_relays(void)
{
    static sample table, tmux;
    double woken = 0;
    for (int round = 0; round < ROUNDS; round++) {
        woken += relay_at_table(&table, round == 0);
        relay_in_tmux(&tmux);
    }
    const double peer = tmux.count ? sample_quantile(&tmux, 0.5) : NAN;
    table_heading("From a key to the last byte on another terminal, save included (median)");
    table_row(sample_quantile(&table, 0.5), "ms", MOST(fmin(peer, 2)), "two players in a race");
    table_row(peer, "ms", UNJUDGED, "two clients of one tmux session");
    table_heading("Two seconds of idling at a table");
    table_row(woken, "", MOST(0), "the table's process: wake-ups");
}

/* How the guests get to a kind of table from the list of tables, and what they press there. */
typedef struct guests_game {
    const char *name;
    const char *to_host; /* from the row after the last table */
    const char *to_join; /* from the table's row */
    const char *keys;    /* two, which alternate */
} guests_game;

/* The race's maze gets one level, so that its start faces a way. */
static const guests_game races = {"races", "j\r" PTY_DOWN PTY_DOWN "1\rj\r", "\r\r", "ws"},
                         quests = {"quests", "jj\r\rj\r", "\r\r\r", "ad"};

/* Guest n sits at table n / SEATS, which is the last in the list when that guest comes. */
static void seat_guest(probe *p, int index, const guests_game *game)
{
    char name[16], keys[TABLES + 32] = "\r";
    snprintf(name, sizeof name, "g%03d", index);
    PROBE_MEIRO(p, "guest", game->name, "--name", name, "--animation", "off");
    for (int row = 0; !probe_shows(p, "host, join or watch"); row++) {
        require(row < MOST_TITLE_ROWS, "the title menu has no row for tables:\n%s", p->heard);
        probe_send(p, "j");
    }
    memset(keys + 1, 'j', (size_t)index / SEATS);
    stpcpy(keys + strlen(keys), index % SEATS == 0 ? game->to_host : game->to_join);
    probe_send(p, keys);
    await(p, "Lobby");
}

static double private_mb(pid_t process)
{
    char line[128];
    double kb = 0;
    snprintf(line, sizeof line, "/proc/%d/smaps_rollup", (int)process);
    FILE *file = fopen(line, "r");
    require(file, "cannot read %s", line);
    while (fgets(line, sizeof line, file))
        if (strncmp(line, "Private_", strlen("Private_")) == 0)
            kb += strtod(strchr(line, ':') + 1, NULL);
    fclose(file);
    return kb * 1024 / 1e6;
}

/*
 * The keys come a millisecond apart, in an order that puts 50 ms between those at one table. So the
 * next output after a guest's key is its answer, unless an earlier answer was later still.
 */
static void play_guests(probe *guests, const char *keys, sample *taken)
{
    static double sent[GUESTS];
    static struct pollfd rows[GUESTS];
    for (int i = 0; i < GUESTS; i++)
        rows[i] = (struct pollfd){guests[i].master, POLLIN, 0};
    const double began = clock_ms(), gap = (double)KEY_EVERY_MS / GUESTS;
    for (int key = 0; clock_ms() < began + KEY_EVERY_MS * GUEST_KEYS + LAST_ANSWER_MS;) {
        poll(rows, GUESTS, 1);
        for (int i = 0; i < GUESTS; i++) {
            if (rows[i].revents && probe_take(&guests[i]) > 0 && sent[i] > 0) {
                sample_add(taken, clock_ms() - sent[i]);
                sent[i] = 0;
            }
        }
        for (; key < GUESTS * GUEST_KEYS && clock_ms() >= began + key * gap; key++) {
            const int who = key % TABLES * SEATS + key % GUESTS / TABLES;
            sent[who] = sent[who] > 0 ? sent[who] : clock_ms();
            require(write(guests[who].master, &keys[key / GUESTS % 2], 1) == 1, "cannot type");
        }
    }
    for (int i = 0; i < GUESTS; i++)
        require(sent[i] == 0, "a guest's key was never answered");
}

static void time_guests(const guests_game *game)
{
    static probe guests[GUESTS];
    static sample answers;
    answers.count = 0;
    for (int i = 0; i < GUESTS; i++)
        seat_guest(&guests[i], i, game);
    attend(guests, GUESTS, 100);
    for (int i = 0; i < GUESTS; i += SEATS)
        probe_send(&guests[i], "\r");
    for (int i = 0; i < GUESTS; i++)
        await(&guests[i], "Steps:0");
    attend(guests, GUESTS, 100);
    play_guests(guests, game->keys, &answers);

    double most = 0;
    setenv("MEIRO_TABLES", phrase_of("%s/tables", game->name).text, true);
    for (int i = 0; i < GUESTS; i++) {
        char host[16];
        snprintf(host, sizeof host, "g%03d", i - i % SEATS);
        most =
            fmax(most, private_mb(guests[i].child.pid) + private_mb(tables_pid_of(host)) / SEATS);
    }
    for (int i = 0; i < GUESTS; i++)
        probe_leave(&guests[i], "q");
    unsetenv("MEIRO_TABLES");
    table_heading(phrase_of("200 guests in 50 %s, at five keys a second each", game->name).text);
    table_row(sample_quantile(&answers, 0.5), "ms", UNJUDGED, "an answer, median");
    table_row(sample_quantile(&answers, 0.99), "ms", MOST(FRAME_MS), "an answer, 99 times in 100");
    table_row(most, "MB", MOST(2), "the most private memory of a guest");
}

void section_tables(void)
{
    time_relays();
    time_guests(&races);
    time_guests(&quests);
}
