#include "view/runner.h"

#include <stdio.h>

/* By the side of the view that the head points to. F is the face, and N the badge. */
/* clang-format off */
static const char *const figures[MEIRO_DIRS][RUNNER_SIZES - 2] = {
    [MEIRO_ABOVE] = {"  .---.\n"
                     " ( FFF )\n"
                     "  '---'\n"
                     " /| N |\\\n"
                     "  |___|\n"
                     "  /$$$\\",
                     "(FFF)\n"
                     " /N\\\n"
                     " /$\\"},
    [MEIRO_BELOW] = {"  \\___/\n"
                     "  |   |\n"
                     " \\| N |/\n"
                     "  .---.\n"
                     " ( FFF )\n"
                     "  '---'",
                     " \\$/\n"
                     " \\N/\n"
                     "(FFF)"},
    [MEIRO_LEFT] =  {"$$$$$$$$/\n"
                     " .---.$.---.__\n"
                     "( FFF )| N |\n"
                     " '---'$'---'--\n"
                     "$$$$$$$$\\",
                     "$$$$$/$_\n"
                     "(FFF)-N\n"
                     "$$$$$\\$-"},
    [MEIRO_RIGHT] = {"$$$$$\\\n"
                     "__.---.$.---.\n"
                     "  | N |( FFF )\n"
                     "--'---'$'---'\n"
                     "$$$$$/",
                     "_$\\\n"
                     " N-(FFF)\n"
                     "-$/"},
    [MEIRO_BACK] =  {"   .-----.\n"
                     "  /  FFF  \\\n"
                     "-(    N    )-\n"
                     "  \\       /\n"
                     "   '-----'",
                     " .FFF.\n"
                     "(  N  )\n"
                     " '---'"},
    [MEIRO_FRONT] = {"   .-FFF-.\n"
                     "  / _   _ \\\n"
                     "-( | |N| | )-\n"
                     "  \\'-' '-'/\n"
                     "   '-----'",
                     " .FFF.\n"
                     "( 0N0 )\n"
                     " '---'"}};
/* clang-format on */

/* By the side of the view that the runner faces: MEIRO_FRONT is away from the eye. */
static const char faces[MEIRO_DIRS][4] = {
    [MEIRO_FRONT] = "###", [MEIRO_RIGHT] = " o>", [MEIRO_BACK] = "o_o",
    [MEIRO_LEFT] = "<o ",  [MEIRO_ABOVE] = "^ ^", [MEIRO_BELOW] = "v v"};

void runner_draw(runner_art *drawn, const camera *eye, meiro_orientation turned, char badge)
{
    const meiro_orientation own = camera_orientation(eye);
    const char *const *figure = figures[meiro_orientation_side(own, turned.top)];
    const char *face = faces[meiro_orientation_side(own, turned.facing)];
    const char *const sizes[RUNNER_SIZES] = {figure[0], figure[1], "FFF\n N", "N"};
    drawn->picture = (art){.height = 0.75};
    for (int size = 0; size < RUNNER_SIZES; size++) {
        char *text = drawn->text[size];
        snprintf(text, RUNNER_TEXT_SIZE, "%s", sizes[size]);
        drawn->picture.sizes[size] = text;
        for (const char *next = face; *text; text++) {
            if (*text == 'F')
                *text = *next++;
            else if (*text == 'N')
                *text = badge;
        }
    }
}
