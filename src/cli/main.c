#include "cli/commands.h"
#include "cli/help.h"
#include "cli/mask.h"

#include <locale.h>
#include <signal.h>
#include <string.h>

static const command commands[] = {
    {"", "", 0, 0, SETTING_OPTIONS, command_menu, "the title menu"},
    {"play", "[MAZE]", 0, 1, MAZE_OPTIONS | TAKES(WALL) | TAKES(GALLERY) | SETTING_OPTIONS,
     command_play, "a new game, at once"},
    {"quest", "[FILE]", 0, 1,
     TAKES(WALL) | TAKES(HERO) | TAKES(RANK) | TAKES(SEED) | SETTING_OPTIONS, command_quest,
     "five mazes, gravity for a weapon, and one life"},
    {"resume", "", 0, 0, SETTING_OPTIONS, command_resume, "go on with the last unfinished game"},
    {"edit", "[MAZE]", 0, 1, MAZE_OPTIONS | TAKES(WALL) | SETTING_OPTIONS, command_edit,
     "draw or change a maze"},
    {"diamond", "", 0, 0, TAKES(SEED) | TAKES(PEOPLE) | TAKES(STRENGTH) | SETTING_OPTIONS,
     command_diamond, "Chinese checkers for three"},
    {"host", "GAME [MAZE]", 1, 2,
     MAZE_OPTIONS | TAKES(WALL) | TAKES(GALLERY) | TAKES(HERO) | TAKES(RANK) | TAKES(STRENGTH) |
         TAKES(OPEN) | SETTING_OPTIONS,
     command_host, "open a table; GAME is race, quest or diamond"},
    {"join", "[NAME]", 0, 1, TAKES(HERO) | SETTING_OPTIONS, command_join,
     "play at NAME's table, or list the tables"},
    {"watch", "[NAME]", 0, 1, SETTING_OPTIONS, command_watch, "watch the game at NAME's table"},
    {"replay", "[FILE]", 0, 1, SETTING_OPTIONS, command_replay,
     "watch the last finished game, or a replay file"},
    {"bot", "GAME [FILE]", 1, 2,
     MAZE_OPTIONS | TAKES(WALL) | TAKES(GALLERY) | TAKES(HERO) | TAKES(RANK) | TAKES(PEOPLE) |
         TAKES(STRENGTH) | TAKES(RECORD) | SETTING_OPTIONS,
     command_bot, "let a program play; GAME is play, quest or diamond"},
    {"guest", "DIR", 1, 1, TAKES(NAME) | TAKES(IDLE) | SETTING_OPTIONS, command_guest,
     "a public login, for sshd's ForceCommand"},
    {"gen", "", 0, 0, MAZE_OPTIONS | TAKES(WALL) | TAKES(OUTPUT) | WRITING_OPTIONS, command_gen,
     "make a maze and write it out"},
    {"solve", "[MAZE]", 0, 1,
     MAZE_OPTIONS | TAKES(WALL) | TAKES(FROM) | TAKES(TO) | TAKES(DRAW) | TAKES(OUTPUT) |
         WRITING_OPTIONS,
     command_solve, "find a shortest route"},
    {"stats", "[MAZE]", 0, 1, MAZE_OPTIONS | TAKES(WALL), command_stats,
     "count cells, passages, dead ends and more"},
    {"view", "[MAZE]", 0, 1,
     MAZE_OPTIONS | TAKES(WALL) | TAKES(AT) | TAKES(FACING) | TAKES(TOP) | TAKES(ROWS) |
         SETTING_OPTIONS,
     command_view, "print the first-person view as text"},
    {"convert", "IN OUT", 2, 2, TAKES(WALL) | WRITING_OPTIONS, command_convert,
     "write in another form, or a picture; either may be -"},
    {"scores", "", 0, 0, 0, command_scores, "list the finished games"},
    {"board", "", 0, 0, 0, command_board, "rank everyone in today's maze and quest"},
    {0},
};

static exit_status run_command(request *asked)
{
    /* Standard input holds a bot's commands, so command_bot refuses to find a mask there. */
    const bool refused = asked->command->run == command_bot && request_reads_stdin(asked);
    if (!asked->mask || refused)
        return asked->command->run(asked);
    meiro_maze *mask = mask_load(asked);
    const exit_status status = mask ? asked->command->run(asked) : STATUS_FAILED;
    meiro_maze_free(mask);
    return status;
}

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
        return run_command(&asked);
    return STATUS_DONE;
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "");
    /* A write past the limit on a file's size then fails like any other, and is reported. */
    signal(SIGXFSZ, SIG_IGN);
    return (int)report_finish(run(argc, argv));
}
