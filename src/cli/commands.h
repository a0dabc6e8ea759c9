/* The subcommands, each in the file of its name. The table of them is in main.c. */
#ifndef MEIRO_CLI_COMMANDS_H
#define MEIRO_CLI_COMMANDS_H

#include "cli/request.h"

exit_status command_menu(const request *asked);
exit_status command_play(const request *asked);
exit_status command_quest(const request *asked);
exit_status command_resume(const request *asked);
exit_status command_edit(const request *asked);
exit_status command_diamond(const request *asked);
exit_status command_host(const request *asked);
exit_status command_join(const request *asked);
exit_status command_watch(const request *asked); /* in join.c */
exit_status command_bot(const request *asked);
exit_status command_replay(const request *asked);
exit_status command_guest(const request *asked);
exit_status command_scores(const request *asked);
exit_status command_board(const request *asked);
exit_status command_view(const request *asked);
exit_status command_gen(const request *asked);
exit_status command_solve(const request *asked);
exit_status command_stats(const request *asked);
exit_status command_convert(const request *asked);

#endif
