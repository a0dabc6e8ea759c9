#include "support/run.h"
#include "support/suite.h"
#include "ui/shipped.h"

#include <stdlib.h>
#include <string.h>

START_TEST(the_program_holds_each_maze_file_byte_for_byte)
{
    const char *count = run_output(run_shell("cd \"$TOP\"; find src -name '*.maze' | wc -l"));
    ck_assert_uint_eq(shipped_maze_count, strtoul(count, NULL, 10));
    for (size_t i = 0; i < shipped_maze_count; i++) {
        const shipped_maze *maze = &shipped_mazes[i];
        const char *file = run_output(run_shell("cat \"$TOP/src/mazes/%s.maze\"", maze->name));
        ck_assert_uint_eq(maze->size, strlen(file));
        ck_assert_mem_eq(maze->bytes, file, maze->size);
    }
}

Suite *test_suite(void)
{
    return SUITE_OF("shipped", the_program_holds_each_maze_file_byte_for_byte);
}
