#include "view/runner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* By the side of the view that the head points to. F is the face, and N the badge. */
/* clang-format off */
static const char *const figures[MEIRO_DIRS][RUNNER_SIZES - 2] = {
    [MEIRO_ABOVE] = {"      .-----.\n"
                     "     /       \\\n"
                     "    |   FFF   |\n"
                     "     \\       /\n"
                     "    __'-----'__\n"
                     "   /           \\\n"
                     "  / /|  .---. |\\ \\\n"
                     " / / |  | N | | \\ \\\n"
                     "(_/  |  '---' |  \\_)\n"
                     "     |___ ____|\n"
                     "     |  |$$|  |\n"
                     "     |  |$$|  |\n"
                     "    (___|$$|___)",
                     "  .---.\n"
                     " ( FFF )\n"
                     "  '---'\n"
                     " /| N |\\\n"
                     "  |___|\n"
                     "  /$$$\\",
                     "(FFF)\n"
                     " /N\\\n"
                     " /$\\"},
    [MEIRO_BELOW] = {"    (\"\"\"|$$|\"\"\")\n"
                     "     |  |$$|  |\n"
                     "     |__|__|__|\n"
                     " _   |        |   _\n"
                     "( \\  |  .---. |  / )\n"
                     " \\ \\ |  | N | | / /\n"
                     "  \\ \\|  '---' |/ /\n"
                     "   \\__ _____ ___/\n"
                     "      '     '\n"
                     "     /       \\\n"
                     "    |   FFF   |\n"
                     "     \\       /\n"
                     "      '-----'",
                     "  \\___/\n"
                     "  |   |\n"
                     " \\| N |/\n"
                     "  .---.\n"
                     " ( FFF )\n"
                     "  '---'",
                     " \\$/\n"
                     " \\N/\n"
                     "(FFF)"},
    [MEIRO_LEFT] =  {"$$$$$$$$$$$$$______\n"
                     "$$$$$$$$$$$$/ _____)\n"
                     "  .-----.$$| |_______ ______\n"
                     " /       \\$|  .---.  |______|]\n"
                     "|   FFF   ||  | N |  |\n"
                     " \\       /$|  '---'  |\"\"\"\"\"\"|]\n"
                     "  '-----'$$| |\"\"\"\"\"\"\"'\"\"\"\"\"\"\n"
                     "$$$$$$$$$$$$\\ \"\"\"\"\")\n"
                     "$$$$$$$$$$$$$\"\"\"\"\"\"",
                     "$$$$$$$$/\n"
                     " .---.$.---.__\n"
                     "( FFF )| N |\n"
                     " '---'$'---'--\n"
                     "$$$$$$$$\\",
                     "$$$$$/$_\n"
                     "(FFF)-N\n"
                     "$$$$$\\$-"},
    [MEIRO_RIGHT] = {"$$$$$$$$$$$______\n"
                     "$$$$$$$$$$(_____ \\\n"
                     "  ______ _______| |$$.-----.\n"
                     "[|______|  .---.  |$/       \\\n"
                     "$$$$$$$$|  | N |  ||   FFF   |\n"
                     "[|\"\"\"\"\"\"|  '---'  |$\\       /\n"
                     "  \"\"\"\"\"\"'\"\"\"\"\"\"\"| |$$'-----'\n"
                     "$$$$$$$$$$(\"\"\"\"\" /\n"
                     "$$$$$$$$$$$\"\"\"\"\"\"",
                     "$$$$$\\\n"
                     "__.---.$.---.\n"
                     "  | N |( FFF )\n"
                     "--'---'$'---'\n"
                     "$$$$$/",
                     "_$\\\n"
                     " N-(FFF)\n"
                     "-$/"},
    [MEIRO_BACK] =  {"        .-------.\n"
                     "      .'   FFF   '.\n"
                     " ____/             \\____\n"
                     "(    |    .---.    |    )\n"
                     "(    |    | N |    |    )\n"
                     "(    |    |   |    |    )\n"
                     " \"\"\"\"\\    '---'    /\"\"\"\"\n"
                     "      '.         .'\n"
                     "        '-------'",
                     "   .-----.\n"
                     "  /  FFF  \\\n"
                     "-(    N    )-\n"
                     "  \\       /\n"
                     "   '-----'",
                     " .FFF.\n"
                     "(  N  )\n"
                     " '---'"},
    [MEIRO_FRONT] = {"       .---FFF---.\n"
                     "     .' .-.   .-. '.\n"
                     " ___/  |   | |   |  \\___\n"
                     "(   |  |   | |   |  |   )\n"
                     "(   |  |   |N|   |  |   )\n"
                     "(   |  |___| |___|  |   )\n"
                     " \"\"\"\\  (___) (___)  /\"\"\"\n"
                     "     '.           .'\n"
                     "       '---------'",
                     "   .-FFF-.\n"
                     "  / _   _ \\\n"
                     "-( | |N| | )-\n"
                     "  \\'-' '-'/\n"
                     "   '-----'",
                     " .FFF.\n"
                     "( 0N0 )\n"
                     " '---'"}};

/* For the solid style: from the side, and from above the head or beneath the feet. */
static const char upright[RUNNER_PIXELS][RUNNER_PIXELS + 1] = {
    "......fffff......",
    ".....fffffff.....",
    ".....fffffff.....",
    ".....fffffff.....",
    ".....fffffff.....",
    "......fffff......",
    "....xxxxxxxxx....",
    "...xxxxxxxxxxx...",
    "...xzxxxxxxxzx...",
    "...xzxxxxxxxzx...",
    "...f.xxxxxxx.f...",
    ".....xxxxxxx.....",
    ".....zzzzzzz.....",
    ".....xxz.xxz.....",
    ".....xxz.xxz.....",
    ".....xxz.xxz.....",
    "....dddd.dddd...."};
static const char end_on[RUNNER_PIXELS][RUNNER_PIXELS + 1] = {
    ".................",
    ".................",
    "......fffff......",
    "....fffffffff....",
    "....fffffffff....",
    "...fffffffffff...",
    ".xxfffffffffffxx.",
    "xxxfffffffffffxxx",
    "xxxfffffffffffxxx",
    "xxxfffffffffffxxx",
    ".xxfffffffffffxx.",
    "...fffffffffff...",
    "....fffffffff....",
    "....fffffffff....",
    "......fffff......",
    ".................",
    "................."};
/* clang-format on */

enum { DIGIT_COLS = 3, DIGIT_ROWS = 5, MIDDLE = RUNNER_PIXELS / 2 };

static const char digits[][DIGIT_COLS * DIGIT_ROWS + 1] = {".k.kk..k..k.kkk", "kkk..kkkkk..kkk",
                                                           "kkk..k.kk..kkkk", "k.kk.kkkk..k..k"};

/* One pixel towards each side of the view. */
static const struct {
    int x, y;
} towards[MEIRO_DIRS] = {[MEIRO_RIGHT] = {1, 0},
                         [MEIRO_LEFT] = {-1, 0},
                         [MEIRO_ABOVE] = {0, -1},
                         [MEIRO_BELOW] = {0, 1}};

/* By the side of the view that the runner faces: MEIRO_FRONT is away from the eye. */
static const char faces[MEIRO_DIRS][4] = {
    [MEIRO_FRONT] = "###", [MEIRO_RIGHT] = " o>", [MEIRO_BACK] = "o_o",
    [MEIRO_LEFT] = "<o ",  [MEIRO_ABOVE] = "^ ^", [MEIRO_BELOW] = "v v"};

/* `x` and `y` count from the middle. */
static char *letter_at(runner_art *drawn, int x, int y)
{
    return &drawn->letters[(y + MIDDLE) * RUNNER_PIXELS + x + MIDDLE];
}

static void draw_body(runner_art *drawn, meiro_side top)
{
    const int up_x = towards[top].x, up_y = towards[top].y;
    for (int y = -MIDDLE; y <= MIDDLE; y++) {
        for (int x = -MIDDLE; x <= MIDDLE; x++) {
            char *letter = letter_at(drawn, x, y);
            if (up_x || up_y)
                *letter = upright[MIDDLE - x * up_x - y * up_y][MIDDLE + y * up_x - x * up_y];
            else
                *letter = end_on[y + MIDDLE][x + MIDDLE];
            /* Seen from beneath, the soles are in front. */
            if (top == MEIRO_FRONT && *letter == 'f')
                *letter = abs(x) >= 3 && abs(x) <= 4 && abs(y) <= 3 ? 'd' : 'x';
        }
    }
}

/* Two eyes look out of the view, and one with a nose to a side. The back of the head has none. */
static void draw_face(runner_art *drawn, meiro_side top, meiro_side facing)
{
    const int up_x = towards[top].x, up_y = towards[top].y;
    const int on_x = towards[facing].x, on_y = towards[facing].y;
    const int x = 6 * up_x, y = 6 * up_y, reach = up_x || up_y ? 2 : 5;
    if (facing == MEIRO_BACK) {
        *letter_at(drawn, x + up_y, y + up_x) = *letter_at(drawn, x - up_y, y - up_x) = 'K';
        *letter_at(drawn, x - 2 * up_x, y - 2 * up_y) = 'e';
    } else if (facing != MEIRO_FRONT) {
        *letter_at(drawn, x + reach * on_x, y + reach * on_y) = 'K';
        *letter_at(drawn, x + (reach + 2) * on_x - up_x, y + (reach + 2) * on_y - up_y) = 'f';
    }
}

static void draw_pixels(runner_art *drawn, meiro_side top, meiro_side facing, int badge)
{
    memset(drawn->letters, 0, sizeof drawn->letters);
    draw_body(drawn, top);
    draw_face(drawn, top, facing);
    for (int i = 0; i < DIGIT_COLS * DIGIT_ROWS; i++)
        if (digits[badge - 1][i] != BITMAP_CLEAR)
            *letter_at(drawn, i % DIGIT_COLS - 1 - towards[top].x,
                       i / DIGIT_COLS - 2 - towards[top].y) = 'k';
    drawn->pixels = (bitmap){RUNNER_PIXELS, false, drawn->letters};
}

void runner_draw(runner_art *drawn, const camera *eye, meiro_orientation turned, int badge)
{
    const meiro_orientation own = camera_orientation(eye);
    const meiro_side top = meiro_orientation_side(own, turned.top);
    const meiro_side facing = meiro_orientation_side(own, turned.facing);
    const char *const *figure = figures[top];
    const char *face = faces[facing];
    const char *const sizes[RUNNER_SIZES] = {figure[0], figure[1], figure[2], "FFF\n N", "N"};
    drawn->picture = (art){.height = 0.75, .pixels = &drawn->pixels};
    draw_pixels(drawn, top, facing, badge);
    for (int size = 0; size < RUNNER_SIZES; size++) {
        char *text = drawn->text[size];
        snprintf(text, RUNNER_TEXT_SIZE, "%s", sizes[size]);
        drawn->picture.sizes[size] = text;
        for (const char *next = face; *text; text++) {
            if (*text == 'F')
                *text = *next++;
            else if (*text == 'N')
                *text = (char)('0' + badge);
        }
    }
}
