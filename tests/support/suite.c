#include "support/suite.h"

#include <stdlib.h>

/* Only there to end a hang: no test is timed. */
enum { PATIENCE_SECONDS = 600 };

void suite_add_loop(Suite *suite, const TTest *test, int count)
{
    TCase *group = tcase_create(test->name);
    tcase_set_timeout(group, PATIENCE_SECONDS);
    tcase_add_loop_test(group, test, 0, count);
    suite_add_tcase(suite, group);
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
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
