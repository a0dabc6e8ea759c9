/* A command line, parsed and checked. A function that fails here has reported why. */
#ifndef MEIRO_CLI_REQUEST_H
#define MEIRO_CLI_REQUEST_H

#include "cli/options.h"
#include "cli/report.h"
#include "config/config.h"
#include "core/generate.h"
#include "format/format.h"
#include "game/diamond/game.h"

enum { MAX_OPERANDS = 2 };

typedef struct request request;

/* A table of these ends with a row of zeros. */
typedef struct command {
    const char *name; /* "" for what bare `meiro` does */
    const char *usage;
    int least_operands, most_operands;
    option_set takes; /* besides COMMON_OPTIONS */
    exit_status (*run)(const request *asked);
    const char *help;
} command;

struct request {
    const command *command;             /* NULL only with --help or --version */
    const command *game;                /* the one that `bot` or `host` names; for a race, `play` */
    const char *operands[MAX_OPERANDS]; /* but for the game; NULL past the last */
    option_set given;

    /* These have their defaults where no option was given. */
    meiro_recipe recipe; /* with a random seed */
    const char *output;
    const char *mask; /* or NULL; mask_load puts that file in the recipe */
    meiro_read_options reading;
    const char *record; /* or NULL */
    const char *name;   /* a valid name for a guest, or NULL */
    int rows, rank, idle_seconds;
    size_t hero, gallery;         /* indexes for option_choice */
    bool computer[DIAMOND_SIDES]; /* the sides that --people leaves to the computer */
    diamond_strength strength;

    /* These mean something only where request_has their option. */
    meiro_form form;
    const char *title;
    meiro_point from, to, at;
    meiro_dir facing, top;
    settings settings;
};

/* Options may stand anywhere before a "--". The request points into `argv` and `commands`. */
bool request_parse(request *asked, const command *commands, int argc, char **argv);

static inline bool request_has(const request *asked, option_id id)
{
    return (asked->given & OPTION_BIT(id)) != 0;
}

/* The file that the maze is made from: its mask, or else the first operand. May be NULL. */
const char *request_file(const request *asked);

/* Whether that file is "-". */
bool request_reads_stdin(const request *asked);

/* Changes those settings that were given as options. */
void request_settings(const request *asked, settings *chosen);

/* The defaults, then the user's settings file, then the settings that were given as options. */
bool request_config(const request *asked, config *chosen);

/* The games that a command takes as its first operand, from 0, then NULL. Most take none. */
const char *command_game(const command *which, size_t index);

/* The command of that name, or NULL. */
const command *command_find(const command *commands, const char *name);

#endif
