#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* Only there to end a hang: no test is timed. */
enum { PATIENCE_SECONDS = 600 };

static void add_runs(Suite *suite, const TTest *test, int first, int end)
{
    TCase *group = tcase_create(test->name);
    tcase_set_timeout(group, PATIENCE_SECONDS);
    tcase_add_loop_test(group, test, first, end);
    suite_add_tcase(suite, group);
}

void suite_add_loop(Suite *suite, const TTest *test, int count)
{
    add_runs(suite, test, 0, count);
}

/* Runs a suite and frees it. Returns an exit status. */
static int run(Suite *suite, enum print_output detail)
{
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, detail);
    const int failed = srunner_ntests_failed(runner);
    if (failed && detail == CK_SILENT)
        srunner_print(runner, CK_NORMAL);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

void suite_start_loop(const TTest *test, int count)
{
    for (int i = 0; i < count; i++) {
        const pid_t child = fork();
        if (child < 0) {
            perror("fork");
            exit(EXIT_FAILURE);
        }
        if (child == 0) {
            Suite *alone = suite_create(test->name);
            add_runs(alone, test, i, i + 1);
            exit(run(alone, CK_SILENT));
        }
    }
}

Suite *suite_of(const char *name, const TTest *const tests[])
{
    Suite *suite = suite_create(name);
    for (; *tests; tests++)
        suite_add_loop(suite, *tests, 1);
    return suite;
}

int main(void)
{
    int result = run(test_suite(), CK_ENV);
    for (int status = 0; wait(&status) > 0;)
        result = status == 0 ? result : EXIT_FAILURE;
    return result;
}
