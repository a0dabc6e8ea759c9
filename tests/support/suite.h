/* Each test_*.c file is one program: it defines test_suite, and main runs it. */
#ifndef MEIRO_TESTS_SUITE_H
#define MEIRO_TESTS_SUITE_H

#include <check.h>

Suite *test_suite(void);

/* A suite of the tests that are listed, up to a NULL. */
Suite *suite_of(const char *name, const TTest *const tests[]);

#define SUITE_OF(name, ...) suite_of(name, (const TTest *const[]){__VA_ARGS__, NULL})

/* Adds a test that runs `count` times, with Check's _i counting from 0. */
void suite_add_loop(Suite *suite, const TTest *test, int count);

/*
 * For a test that mostly waits: starts its `count` runs now, side by side, in a process each.
 * Only those that fail are reported, and they fail the program.
 */
void suite_start_loop(const TTest *test, int count);

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof(array)[0]))

#endif
