#include "format/picture/glyphs.h"

#include <string.h>

static const char *const ascii[128] = {
    [' '] = "",
    ['!'] = "0d 07|03 03",
    ['"'] = "0d 0a|3d 3a",
    ['#'] = "13 3d|53 7d|06 76|1a 8a",
    ['$'] = "6b ~5c 3c ~0c 0a ~08 38 ~68 66 ~64 34 ~14 05|3e 32",
    ['%'] = "13 9d|0b ~0d 2d ~4d 4b ~49 29 ~09 0b|65 ~67 87 ~a7 a5 ~a3 83 ~63 65",
    ['&'] = "83 2a ~0d 3d ~6d 4a 17 ~06 05 ~03 33 ~63 78",
    ['\''] = "0d 0a",
    ['('] = "2e ~0b 08 07 ~04 21",
    [')'] = "0e ~2b 28 27 ~24 01",
    ['*'] = "2d 28|0c 49|09 4c",
    ['+'] = "07 67|3a 34",
    [','] = "14 13 01",
    ['-'] = "07 47",
    ['.'] = "03 03",
    ['/'] = "02 4d",
    ['0'] = "07 09 ~0d 3d ~6d 69 67 ~63 33 ~03 07",
    ['1'] = "1b 3d 33|13 53",
    ['2'] = "0b ~1d 3d ~6d 6a ~68 47 03 63",
    ['3'] = "0c ~1d 3d ~6d 6b ~68 28 ~68 66 ~63 33 ~13 04",
    ['4'] = "53 5d 06 76",
    ['5'] = "6d 1d 08 ~19 39 ~69 66 ~63 33 ~13 04",
    ['6'] = "5d 4d ~0d 08 06 ~03 33 ~63 66 ~69 39 ~09 06",
    ['7'] = "0d 6d 23",
    ['8'] = "38 ~08 0b ~0d 3d ~6d 6b ~68 38 ~08 06 ~03 33 ~63 66 ~68 38",
    ['9'] = "13 23 ~63 68 6a ~6d 3d ~0d 0a ~07 37 ~67 6a",
    [':'] = "03 03|09 09",
    [';'] = "14 13 01|19 19",
    ['<'] = "6a 07 64",
    ['='] = "06 66|09 69",
    ['>'] = "0a 67 04",
    ['?'] = "0c ~1d 3d ~5d 5b ~5a 49 ~28 26|23 23",
    ['@'] = "77 ~79 59 ~39 37 ~35 55 ~75 77|79 76 ~75 85 ~a5 a8 ~ac 5c ~0c 07 ~02 52 72",
    ['A'] = "03 4d 83|26 66",
    ['B'] = "03 0d 3d ~6d 6b ~68 38 08|38 ~78 76 ~73 33 03",
    ['C'] = "7c ~6d 4d ~0d 08 ~03 43 ~63 74",
    ['D'] = "03 0d 3d ~7d 78 ~73 33 03",
    ['E'] = "6d 0d 03 63|08 58",
    ['F'] = "6d 0d 03|08 58",
    ['G'] = "7c ~6d 4d ~0d 08 ~03 43 ~63 74 78 48",
    ['H'] = "03 0d|73 7d|08 78",
    ['I'] = "03 0d",
    ['J'] = "4d 46 ~43 23 ~03 05",
    ['K'] = "03 0d|6d 07|29 63",
    ['L'] = "0d 03 63",
    ['M'] = "03 0d 45 8d 83",
    ['N'] = "03 0d 73 7d",
    ['O'] = "08 ~0d 4d ~8d 88 ~83 43 ~03 08",
    ['P'] = "03 0d 3d ~6d 6a ~67 37 07",
    ['Q'] = "08 ~0d 4d ~8d 88 ~83 43 ~03 08|55 82",
    ['R'] = "03 0d 3d ~6d 6a ~67 37 07|37 63",
    ['S'] = "6c ~5d 3d ~0d 0b ~09 38 ~67 65 ~63 33 ~13 04",
    ['T'] = "0d 8d|4d 43",
    ['U'] = "0d 07 ~03 33 43 ~73 77 7d",
    ['V'] = "0d 43 8d",
    ['W'] = "0d 33 6c 93 cd",
    ['X'] = "03 7d|0d 73",
    ['Y'] = "0d 48 8d|48 43",
    ['Z'] = "0d 7d 03 73",
    ['['] = "2e 0e 01 21",
    ['\\'] = "0d 42",
    [']'] = "0e 2e 21 01",
    ['^'] = "0a 3d 6a",
    ['_'] = "01 61",
    ['`'] = "0e 2c",
    ['a'] = "06 07 ~0a 3a ~6a 67 66 ~63 33 ~03 06|6a 63",
    ['b'] = "06 07 ~0a 3a ~6a 67 66 ~63 33 ~03 06|0d 03",
    ['c'] = "59 ~4a 3a ~0a 07 06 ~03 33 ~43 54",
    ['d'] = "06 07 ~0a 3a ~6a 67 66 ~63 33 ~03 06|6d 63",
    ['e'] = "07 67 ~6a 3a ~0a 07 06 ~03 33 ~53 64",
    ['f'] = "13 1b ~1d 3d 4d|0a 4a",
    ['g'] = "06 07 ~0a 3a ~6a 67 66 ~63 33 ~03 06|6a 63 ~60 30 ~20 11",
    ['h'] = "0d 03|07 ~0a 3a ~6a 67 63",
    ['i'] = "03 0a|0d 0d",
    ['j'] = "2a 22 ~20 00|2d 2d",
    ['k'] = "0d 03|5a 06|27 53",
    ['l'] = "03 0d",
    ['m'] = "0a 03|07 ~0a 3a ~5a 57 53|57 ~5a 8a ~aa a7 a3",
    ['n'] = "0a 03|07 ~0a 3a ~6a 67 63",
    ['o'] = "06 07 ~0a 3a ~6a 67 66 ~63 33 ~03 06",
    ['p'] = "06 07 ~0a 3a ~6a 67 66 ~63 33 ~03 06|0a 00",
    ['q'] = "06 07 ~0a 3a ~6a 67 66 ~63 33 ~03 06|6a 60",
    ['r'] = "0a 03|07 ~0a 3a 4a",
    ['s'] = "59 ~4a 2a ~0a 08 ~07 27 ~56 55 ~53 33 ~13 04",
    ['t'] = "1c 15 ~13 33 43|0a 4a",
    ['u'] = "6a 63|66 ~63 33 ~03 06 0a",
    ['v'] = "0a 33 6a",
    ['w'] = "0a 23 59 83 aa",
    ['x'] = "03 6a|0a 63",
    ['y'] = "0a 33|6a 21 ~20 00",
    ['z'] = "0a 5a 03 53",
    ['{'] = "4e ~2e 2c 29 ~28 08 ~28 26 23 ~21 41",
    ['|'] = "0e 00",
    ['}'] = "0e ~2e 2c 29 ~28 48 ~28 26 23 ~21 01",
    ['~'] = "07 ~19 38 ~57 69",
};

/* Each of `characters` is drawn as the ASCII in the same place in `letters`, with `accent`. */
static const struct {
    const char *accent, *characters, *letters;
} accented[] = {
    {"1e 3c", u8"ÀÈÌÒÙàèìòù", "AEIOUaeiou"},
    {"1c 3e", u8"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹź", "AEIOUYaeiouyCcLlNnRrSsZz"},
    {"0c 2e 4c", u8"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ", "AEIOUaeiouCcGgHhJjSsWwYy"},
    {"0c ~1e 2d ~3c 4e", u8"ÃÑÕãñõĨĩŨũ", "ANOanoIiUu"},
    {"0d 4d", u8"ĀāĒēĪīŌōŪū", "AaEeIiOoUu"},
    {"0e ~0c 2c ~4c 4e", u8"ĂăĔĕĞğĬĭŎŏŬŭ", "AaEeGgIiOoUu"},
    {"2d 2d", u8"ĊċĖėĠġİŻż", "CcEeGgIZz"},
    {"0d 0d|4d 4d", u8"ÄËÏÖÜäëïöüÿŸ", "AEIOUaeiouyY"},
    {"1d ~1f 2f ~3f 3d ~3c 2c ~1c 1d", u8"ÅåŮů", "AaUu"},
    {"0c 1e|3c 4e", u8"ŐőŰű", "OoUu"},
    {"0e 2c 4e", u8"ČčĎďĚěĽľŇňŘřŠšŤťŽž", "CcDdEeLlNnRrSsTtZz"},
    {"23 21 ~40 10", u8"ÇçĢģĶķĻļŅņŖŗŞşŢţ", "CcGgKkLlNnRrSsTt"},
    {"21 10", u8"ȘșȚț", "SsTt"},
    {"43 ~20 40", u8"ĄąĘęĮįŲų", "AaEeIiUu"},
    {NULL, u8"‘’“”‐–—×", "''\"\"---x"},
};

static const struct {
    const char *character, *shape;
} others[] = {
    {u8"ß", "03 0a ~0d 3d ~5d 5b ~59 39 ~68 66 ~63 33"},
    {u8"Æ", "03 5d ad|5d 53 a3|58 98|26 56"},
    {u8"æ", "19 ~2a 3a ~5a 57 56 ~53 23 ~03 05 ~07 37 a7 ~aa 8a ~5a 57|56 ~53 83 ~93 a4"},
    {u8"Œ", "ad 4d ~0d 08 ~03 43 a3|5d 53|58 98"},
    {u8"œ", "56 ~53 23 ~03 06 07 ~0a 2a ~5a 57 a7 ~aa 8a ~5a 57 56 ~53 83 ~93 a4"},
    {u8"Ø", "08 ~0d 4d ~8d 88 ~83 43 ~03 08|03 8d"},
    {u8"ø", "06 07 ~0a 3a ~6a 67 66 ~63 33 ~03 06|03 6a"},
    {u8"Ł", "1d 13 73|07 49"},
    {u8"ł", "23 2d|07 49"},
    {u8"ı", "03 0a"},
    {u8"¡", "00 06|0a 0a"},
    {u8"¿", "51 ~40 20 ~00 02 ~03 14 ~35 37|3a 3a"},
    {u8"…", "03 03|33 33|63 63"},
};

/* Which of `characters` the text starts with, counting from 0; or -1. */
static int place_in(const char *characters, const char *text, size_t length)
{
    for (int place = 0; *characters; characters++) {
        if (strncmp(characters, text, length) == 0)
            return place;
        place += (*characters & 0xc0) == 0xc0;
    }
    return -1;
}

meiro_glyph meiro_glyph_of(const char *text, size_t length)
{
    if (length == 1)
        return (meiro_glyph){ascii[*text & 0x7f], NULL};
    for (size_t i = 0; i < sizeof accented / sizeof *accented; i++) {
        const int place = place_in(accented[i].characters, text, length);
        if (place < 0)
            continue;
        const unsigned char letter = (unsigned char)accented[i].letters[place];
        /* An accent takes the place of the dot of an i. */
        return (meiro_glyph){letter == 'i' ? "03 0a" : ascii[letter], accented[i].accent};
    }
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        if (strncmp(others[i].character, text, length) == 0)
            return (meiro_glyph){others[i].shape, NULL};
    return (meiro_glyph){NULL, NULL};
}
