/* What the program says about itself, to people and to shells, all drawn from its tables. */
#ifndef MEIRO_CLI_HELP_H
#define MEIRO_CLI_HELP_H

#include "cli/request.h"

/* --help for one command, or for the whole program if `only` is NULL or has no name. */
void help_print(const command *commands, const command *only);

/*
 * Prints the ways to complete the last of the words typed after "meiro", one a line, or nothing
 * where a file's name would fit.
 */
void help_complete(const command *commands, int count, char *const *words);

#endif
