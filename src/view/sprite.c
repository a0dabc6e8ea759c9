#include "view/sprite.h"

#include <string.h>

/* clang-format off */
static const bitmap goal_pixels = {8, true,
    "....eeee"
    "...esWsr"
    "..esWsrr"
    ".essrrsW"
    "rrrrrrrr"
    "esrrresr"
    ".esrresr"
    "..esresr"
    "...esrsr"
    "....esrr"
    ".....esr"
    "......es"
    ".......e"
    "........"};

static const bitmap start_pixels = {11, false,
    "...ggggg..."
    "..gvvvvvg.."
    ".gvhWWWhvg."
    "gvhWhhhhhvg"
    "gvhWhhhhhvg"
    "gvhhWWWhhvg"
    "gvhhhhhWhvg"
    "gvhhhhhWhvg"
    ".gvhWWWhvg."
    "..gvvvvvg.."
    "...ggggg..."};

static const art goal_art = {0.65, {
    "         ______________________\n"
    "       .'\\      /\\    /\\      /'.\n"
    "     .'   \\    /  \\  /  \\    /   '.\n"
    "   .'      \\  /    \\/    \\  /      '.\n"
    " .'_________\\/____________\\/_________'.\n"
    " '.         |              |         .'\n"
    "   '.        \\   G O A L  /        .'\n"
    "     '.       |          |       .'\n"
    "       '.      \\        /      .'\n"
    "         '.     |      |     .'\n"
    "           '.    \\    /    .'\n"
    "             '.   |  |   .'\n"
    "               '.  \\/  .'\n"
    "                 '.  .'\n"
    "                   \\/",

    "   _________\n"
    "  /\\  / \\  /\\\n"
    " /__\\/___\\/__\\\n"
    " '.  \\ G /  .'\n"
    "   '. \\ / .'\n"
    "     '.V.'",

    " /^\\\n"
    "< G >\n"
    " \\v/",

    "<G>",
    "G"}, &goal_pixels};

static const art start_art = {0.5, {
    "        _..-----.._\n"
    "     .-'           '-.\n"
    "   .'     .-----.     '.\n"
    "  /     .'       '.     \\\n"
    " |     /           \\     |\n"
    " |    |  S T A R T  |    |\n"
    " |     \\           /     |\n"
    "  \\     '.       .'     /\n"
    "   '.     '-----'     .'\n"
    "     '-._         _.-'\n"
    "         ''-----''",

    "   .---.\n"
    " .'     '.\n"
    "(    S    )\n"
    " '.     .'\n"
    "   '---'",

    " .-.\n"
    "( S )\n"
    " '-'",

    "(S)",
    "S"}, &start_pixels};
/* clang-format on */

sprite sprite_of_mark(char mark, vector centre)
{
    if (mark == MEIRO_GOAL)
        return (sprite){&goal_art, centre, INK_RED | INK_BOLD, LAYER_GROUND, false};
    return (sprite){mark == MEIRO_START ? &start_art : NULL, centre, INK_GREEN, LAYER_GROUND,
                    false};
}

/* x is the margin that all rows share. */
static rect extent(const char *rows)
{
    size_t left = SIZE_MAX, right = 0;
    int count = 0;
    for (; *rows; count++) {
        const size_t margin = strspn(rows, " "), length = strcspn(rows, "\n");
        left = margin < left && margin < length ? margin : left;
        right = length > right ? length : right;
        rows += length + (rows[length] == '\n');
    }
    return (rect){(int)left, 0, (int)(right - left), count};
}

static const char *size_for(const art *picture, double rows)
{
    int size = 0;
    while (size + 1 < ART_SIZES && picture->sizes[size + 1] &&
           extent(picture->sizes[size]).rows > rows + 0.25)
        size++;
    return picture->sizes[size];
}

rect sprite_box(const sprite *thing, double cell_rows)
{
    const rect box = extent(size_for(thing->picture, thing->picture->height * cell_rows));
    return (rect){-(box.cols / 2), -(box.rows / 2), box.cols, box.rows};
}

double sprite_front(const sprite *thing, spot at)
{
    return at.nearness * (1.25 + 0.02 * (int)thing->layer);
}

void sprite_spell(const sprite *thing, spot at, double cell_rows, sprite_writer *write, void *state)
{
    at.nearness = sprite_front(thing, at);
    const char *rows = size_for(thing->picture, thing->picture->height * cell_rows);
    const rect box = extent(rows);
    const int margin = box.rows >= 4 || (thing->layer == LAYER_CREATURES && box.cols >= 4);
    for (int y = 0; y < box.rows; y++) {
        const int first = (int)strspn(rows, " "), length = (int)strcspn(rows, "\n");
        for (int x = first - margin; x < length + margin && length > 0; x++) {
            const bool outside = x < first || x >= length;
            if (outside || rows[x] != '$')
                write(state, thing, at,
                      (sprite_glyph){outside ? ' ' : (uint32_t)rows[x], x - box.x - box.cols / 2,
                                     y - box.rows / 2, outside});
        }
        rows += length + 1;
    }
}
