#include "cli/commands.h"
#include "cli/help.h"

#include <locale.h>
#include <signal.h>
#include <string.h>

static const command commands[] = {
    {"gen", "", 0, 0, MAZE_OPTIONS | TAKES(OUTPUT) | TAKES(FORMAT), command_gen,
     "make a maze and write it out"},
    {"solve", "[MAZE]", 0, 1, MAZE_OPTIONS | TAKES(FROM) | TAKES(TO) | TAKES(DRAW), command_solve,
     "find a shortest route"},
    {"stats", "[MAZE]", 0, 1, MAZE_OPTIONS, command_stats,
     "count cells, passages, dead ends and more"},
    {"convert", "IN OUT", 2, 2, TAKES(FORMAT), command_convert,
     "write a maze in another form; IN and OUT may be -"},
    {0},
};

static exit_status run(int argc, char **argv)
{
    /* The shells' completion scripts ask this, with words that need not parse. */
    if (argc > 1 && strcmp(argv[1], "--complete") == 0) {
        help_complete(commands, argc - 2, argv + 2);
        return STATUS_DONE;
    }
    request asked;
    if (!request_parse(&asked, commands, argc, argv))
        return STATUS_FAILED;
    if (request_has(&asked, OPTION_HELP))
        help_print(commands, asked.command);
    else if (request_has(&asked, OPTION_VERSION))
        puts("meiro " MEIRO_VERSION);
    else
        return asked.command->run(&asked);
    return STATUS_DONE;
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "");
    /* A write past the limit on a file's size then fails like any other, and is reported. */
    signal(SIGXFSZ, SIG_IGN);
    return (int)report_finish(run(argc, argv));
}
