/*
 * The settings file. A line is "NAME = VALUE", "bind ACTION = KEYS" or blank, and a '#' at its
 * start or after a space begins a comment. Where two lines set one thing, the later holds.
 * Lines end in LF, CR LF or CR.
 */
#ifndef MEIRO_CONFIG_CONFIG_H
#define MEIRO_CONFIG_CONFIG_H

#include "config/actions.h"
#include "config/settings.h"

#include <limits.h>
#include <stdio.h>

typedef struct config {
    settings settings;
    bindings bindings;
    char path[PATH_MAX]; /* of the settings file; empty where there is no home for one */
} config;

typedef struct config_error {
    size_t line; /* from 1; 0 where the file as a whole is at fault */
    char cause[160];
} config_error;

/* The defaults, then what the user's settings file says. Having no such file is not an error. */
bool config_load(config *chosen, config_error *error);

/* Applies the lines of a settings file. */
bool config_read(config *chosen, FILE *in, config_error *error);

/*
 * Copies a settings file, which is NULL if there is none yet, with one setting changed where it
 * stands or added at the end. Every other byte is kept. False, with errno set, on an I/O error or
 * if the file is not text.
 */
bool config_rewrite(FILE *in, FILE *out, setting which, int value);

#endif
