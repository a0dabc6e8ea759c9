/* Each kind of bad input gets one line that names its cause, and status 2. */
#include "support/run.h"
#include "support/suite.h"

#define BROKEN "printf '1011,1110,\\n1111,1191,\\n'"
#define SMALL "meiro gen --size 3x3x2 --seed 1"

static const struct {
    const char *line, *message;
} cases[] = {
    {"meiro frolic", "meiro: unknown command 'frolic'"},
    {"meiro frolic --help", "meiro: unknown command 'frolic'"},
    {": >a.maze; meiro a.maze", "meiro: 'a.maze' is a file: put a command before it"},
    {"meiro convert a ''", "meiro: the name of a file is empty"},
    {"meiro gen --frolic", "meiro: unknown option '--frolic'"},
    {"meiro gen -zq", "meiro: unknown option '-zq'"},
    {"meiro gen --s 3", "meiro: unknown option '--s'"},
    {"meiro gen --size", "meiro: --size needs a value"},
    {"meiro gen -o", "meiro: --output needs a value"},
    {"meiro gen -o ''", "meiro: --output '': expected the name of a file"},
    {"meiro solve --draw=yes", "meiro: --draw takes no value"},
    {"meiro gen --draw", "meiro: --draw does not apply to 'meiro gen'"},
    {"meiro --color off stats", "meiro: --color does not apply to 'meiro stats'"},
    {"meiro convert a b --seed 1", "meiro: --seed does not apply to 'meiro convert'"},
    {"meiro solve a --loops 5", "meiro: --loops is for making a maze"},
    {"meiro gen a", "meiro: unexpected 'a'"},
    {"meiro convert a b c d e f", "meiro: unexpected 'c'"},
    {"meiro convert a", "meiro: too few operands; usage: meiro convert IN OUT"},

    {"meiro diamond --people red,", "meiro: --people 'red,': expected none, or yellow"},
    {"meiro play --gallery nowhere", "meiro: --gallery 'nowhere': expected five-bridges"},
    {"meiro gen --seed ''", "meiro: --seed '': expected a whole number"},
    {"meiro gen --seed -1", "meiro: --seed '-1': expected a whole number"},
    {"meiro gen --seed ' 1'", "meiro: --seed ' 1': expected a whole number"},
    {"meiro gen --seed 0x10", "meiro: --seed '0x10': expected a whole number"},
    {"meiro gen --seed 18446744073709551616", "meiro: --seed '18446744073709551616': expected"},
    {"meiro gen --loops 101", "meiro: --loops '101': expected a whole number from 0 to 100"},
    {"meiro gen --vertical 1.5", "meiro: --vertical '1.5': expected a whole number"},
    {"meiro gen --straight 4294967297", "meiro: --straight '4294967297': expected"},
    {"meiro --rows 0", "meiro: --rows '0': expected a whole number"},
    {"meiro gen --size 9", "meiro: --size '9': expected a size like"},
    {"meiro gen --size 9x", "meiro: --size '9x': expected a size like"},
    {"meiro gen --size 9x9x9x9", "meiro: --size '9x9x9x9': expected a size like"},
    {"meiro gen --size 4294967298x2", "meiro: --size '4294967298x2': expected a size like"},
    {"meiro gen --size 16385x2", "meiro: --size '16385x2': expected a size like"},
    {"meiro gen --size 0x5", "meiro: --size '0x5': "},
    {"meiro gen --size 1x1x1", "meiro: --size '1x1x1': "},
    {"meiro gen --size 16384x16384x16", "meiro: --size '16384x16384x16': "},
    {"meiro solve --from 1,,2", "meiro: --from '1,,2': expected x,y,z"},
    {"meiro solve --to -1,0,0", "meiro: --to '-1,0,0': expected x,y,z"},
    {"meiro solve --size 3x4 --to 0,0,1",
     "meiro: --to 0,0,1: outside the maze, which runs from 0,0,0 to 2,3,0\n"},
    {"meiro gen --algorithm luck", "meiro: --algorithm 'luck': expected dig"},
    {"meiro gen --format maz",
     "meiro: --format 'maz': expected drawn, csv, blocks, png, svg or svg3d\n"},
    {"meiro --facing left", "meiro: --facing 'left': expected north, east, south, west, up or"},
    {"meiro --hero bard", "meiro: --hero 'bard': expected warrior or archer\n"},
    {"meiro --map some", "meiro: --map 'some': expected seen, all or off\n"},
    {"meiro --transparency 101", "meiro: --transparency '101': expected 0 to 100\n"},

    {"meiro solve absent", "meiro: absent: "},
    {"meiro solve -- --draw", "meiro: --draw: "},
    {"meiro stats .", "meiro: .: "},
    {"meiro stats -", "meiro: standard input: "},
    {BROKEN " >bad.csv; meiro solve bad.csv", "meiro: bad.csv:2: "},
    {BROKEN " | meiro convert - -", "meiro: standard input:2: "},
    {SMALL " --format csv", "meiro: standard output: "},
    {SMALL " -o absent/a.maze", "meiro: absent/a.maze: "},
    {SMALL " >&-", "meiro: standard output: "},
    {"meiro solve >&-", "meiro: standard output: "},
    {"meiro --help >&-", "meiro: standard output: "},
    /* The note about the seed is held back. */
    {"meiro gen -o a.csv", "meiro: a.csv: "},

    {"meiro solve 'a\033[2J\nb'", "meiro: a\\x1b[2J\\x0ab: "},
    {"meiro solve '\xc2\x9b\xff\xc3'", "meiro: \\xc2\\x9b\\xff\\xc3: "},
    {"meiro solve 迷路", "meiro: 迷路: "},
    {"meiro '\a'", "meiro: unknown command '\\x07'"},
    {"meiro gen --seed '\r'", "meiro: --seed '\\x0d': "},
};

START_TEST(is_refused)
{
    run_assert_refused(run_shell("%s", cases[_i].line), cases[_i].message);
}

START_TEST(a_failed_write_leaves_the_old_file_and_no_other)
{
    run_assert_refused(run_shell("echo old >a; (ulimit -f 1; meiro gen --size 99x99 -o a);"
                                 "status=$?; [ \"$(ls -A; cat a)\" = 'a\nold' ] && exit $status"),
                       "meiro: a: ");
}

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("refusals", a_failed_write_leaves_the_old_file_and_no_other);
    suite_add_loop(suite, is_refused, COUNT_OF(cases));
    return suite;
}
