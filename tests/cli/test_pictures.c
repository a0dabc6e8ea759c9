/* The commands that write pictures, and the names that they refuse. */
#include "support/run.h"
#include "support/suite.h"

#define MAKE_MAZE "meiro gen --size 5x4x2 --seed 3 -o m.maze && "

static const struct {
    const char *line, *output;
} runs[] = {
    {"meiro gen -o a.SVG && sed -n 2p a.SVG | cut -c 1-4", "<svg\n"},
    {"meiro gen -o a.png && head -c 4 a.png | tail -c 3", "PNG"},
    {MAKE_MAZE "meiro convert m.maze a.svg && meiro gen --size 5x4x2 --seed 3 --format svg |"
               "cmp - a.svg && grep -c 'seed 3' a.svg",
     "2\n"},
    {MAKE_MAZE "meiro convert m.maze a.svg && meiro solve m.maze --draw -o b.svg | cut -c 1-4 &&"
               "grep -c Solution a.svg b.svg",
     "step\nfrom\nto: \nrout\na.svg:0\nb.svg:1\n"},
    {MAKE_MAZE
     "meiro solve m.maze -o a.png >answer && meiro solve m.maze --format png | cmp - a.png",
     ""},
    {MAKE_MAZE "meiro solve m.maze -o a.txt >answer && meiro solve m.maze --draw | sed 1,5d |"
               "cmp - a.txt",
     ""},
    {MAKE_MAZE "meiro convert m.maze a.svg --format svg3d && grep -q dasharray a.svg", ""},
    {MAKE_MAZE "meiro convert m.maze - --title 'My maze' | sed -n 2p", "title My maze\n"},
    {"meiro gen --title Mine -o a.svg 2>&1 | grep -c seed", "1\n"},
    {"printf '1011,1100\\n1011,0110\\n' | meiro convert - - --format svg 2>notes |"
     "grep -cE '>(Start|Goal)<'",
     "2\n"},
    {"printf '#####\\n#S#G#\\n#.#.#\\n#####\\n' | meiro solve - -o a.svg; echo $?; grep -c Goal "
     "a.svg",
     "no route\n1\n1\n"},
    {"meiro gen --seed 1 --title 迷路 -o a.png 2>&1",
     "meiro: a.png: left out the title, as a PNG has only Latin letters; an SVG has all\n"},
    {"meiro --complete solve --format s", "svg\nsvg3d\n"},
};

START_TEST(it_writes)
{
    ck_assert_str_eq(run_output(run_shell("%s", runs[_i].line)), runs[_i].output);
}
END_TEST

static const struct {
    const char *arguments, *file, *cause;
} refusals[] = {
    {"gen -o", "a.jpg", "meiro: a.jpg: cannot write that kind of picture; name a .svg or a .png\n"},
    {"solve --draw -o", "a.PDF", "meiro: a.PDF: cannot write that kind of picture"},
    {"convert missing --format png", "a.gif", "meiro: a.gif: cannot write that kind of picture"},
    {"gen --format drawn -o", "a.svg",
     "meiro: a.svg: the name asks for svg, but --format for drawn"},
    {"gen --format svg3d -o", "a.png",
     "meiro: a.png: the name asks for png, but --format for svg3d"},
    {"gen --size 3000x3000 -o", "a.png", "meiro: a.png: a PNG of this maze would be too large"},
    {"gen --title $(printf %0128d 0) -o", "a.svg", "meiro: --title '000"},
};

START_TEST(it_refuses_and_keeps_the_old_file)
{
    run_assert_refused(run_shell("f=%s; echo old >$f; meiro %s $f; status=$?;"
                                 "[ \"$(ls -A; cat $f)\" = \"$f\nold\" ] && exit $status",
                                 refusals[_i].file, refusals[_i].arguments),
                       refusals[_i].cause);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_of("pictures", (const TTest *const[]){NULL});
    suite_add_loop(suite, it_writes, COUNT_OF(runs));
    suite_add_loop(suite, it_refuses_and_keeps_the_old_file, COUNT_OF(refusals));
    return suite;
}
