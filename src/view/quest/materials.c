#include "view/quest/materials.h"

/* clang-format off */
const material material_due = {
    {{" !  ", "   !", " !  ", "   !"}, INK_RED | INK_BOLD},
    {{{TONE_RED, 0.5}, 0.85}, {{TONE_RED, 5}, 0.9}, {PATTERN_STRIPES, 3, 3}, false}};

const material material_later = {
    {{"!         ", "     !    ", "!         ", "     !    "}, INK_YELLOW | INK_BOLD},
    {{{TONE_GOLD, 0}, 0.6}, {{TONE_GREY, 7}, 0.9}, {PATTERN_CROSS, 1, 1}, false}};

const material material_landing = {
    {{"x     ", "   x  ", "x     ", "   x  "}, INK_GREEN | INK_BOLD},
    {{{TONE_GREEN, 0}, 0.7}, {{TONE_GREEN, -3}, 1}, {PATTERN_TILES, 2, 2}, false}};

const material material_glow = {
    {{"^     )   ", "   (    ^ ", " )   ^    ", "  ^     ( "}, INK_RED},
    {{{TONE_RED, 4}, 0.75}, {{TONE_ORANGE, -1}, 0.95}, {PATTERN_FLAMES, 4, 1}, false}};

const material material_depths = {
    {{"~~~         ",
      "      ~~~   ",
      "~~~         ",
      "      ~~~   "}, INK_BLUE | INK_BOLD},
    {{{TONE_BLUE, 2}, 0.8}, {{TONE_CYAN, 1}, 0.8}, {PATTERN_WAVES, 1, 2}, true}};

const material material_waves = {
    {{"~^~~-~~ ",
      "~- ~~^~~",
      "~~~^~ ~-",
      " ~-~~~^~"}, INK_CYAN},
    {{{TONE_BLUE, 1}, 0.6}, {{TONE_CYAN, -1}, 0.75}, {PATTERN_WAVES, 1, 2}, true}};

const material material_bubbles = {
    {{"       o       ",
      "               ",
      "  .         o  ",
      "               "}, INK_BLUE | INK_BOLD},
    {{{TONE_BLUE, 2}, 0.35}, {{TONE_CYAN, 0}, 0.45}, {PATTERN_PUFFS, 2, 2}, true}};

const material material_smoke = {
    {{" .--. (    )",
      "(    )-'--'.",
      " '--(   .-. ",
      ".-.  '-(   )"}, INK_DIM},
    {{{TONE_GREY, 1.5}, 1}, {{TONE_GREY, 0}, 1}, {PATTERN_PUFFS, 2, 2}, false}};

const material material_haze = {
    {{" .-.          ",
      "(         )   ",
      "       '-'    ",
      "            ( "}, INK_DIM},
    {{{TONE_GREY, 2}, 0.7}, {{TONE_GREY, 0.5}, 0.85}, {PATTERN_PUFFS, 2, 2}, false}};

const material material_cracks = {
    {{"_/      \\_    _/ ",
      " \\__   _/ \\__/   ",
      "    \\_/      \\_  ",
      "  __/ \\_       \\_"}, INK_YELLOW},
    {{{TONE_GREY, 0}, 0}, {{TONE_GREY, 11}, 1}, {PATTERN_RUBBLE, 2, 2}, true}};

const material material_leaking = {
    {{"_/   '  \\_    _/ ",
      " \\__   _/ \\__/ ' ",
      " '  \\_/   '  \\_  ",
      "  __/ \\_    '  \\_"}, INK_BLUE | INK_BOLD},
    {{{TONE_BLUE, 5}, 0.3}, {{TONE_CYAN, -2}, 1}, {PATTERN_RUBBLE, 2, 2}, true}};

/* The hues go north, east, south, west, ceiling, floor. */
const region_look region_looks[QUEST_REGIONS] = {
    [REGION_GATE] = {
        .stones = {{TONE_GREY, TONE_TEAL, TONE_CLAY, TONE_SLATE, TONE_STEEL, TONE_SAND},
                   {PATTERN_BRICKS, 2, 4}, {PATTERN_BRICKS, 3, 3}, {PATTERN_TILES, 2, 2},
                   {{TONE_SAGE, 1}, 0.8}}},
    [REGION_ORCHARD] = {
        INK_GREEN, {.glyphs = {{"\"    ,  ", "  ,   \" ", " \"   .  ", "   \"   ,"}, INK_GREEN}},
        {{TONE_KHAKI, TONE_SAND, TONE_CLAY, TONE_SAGE, TONE_TEAL, TONE_GREEN},
         {PATTERN_RUBBLE, 4, 5}, {PATTERN_RUBBLE, 6, 6}, {PATTERN_PUFFS, 4, 4},
         {{TONE_GREEN, 1}, 0.9}}},
    [REGION_TOWER] = {
        INK_MAGENTA, {.glyphs = {{"+     ", "   +  ", "+     ", "   +  "}, INK_MAGENTA}},
        {{TONE_GREY, TONE_MAUVE, TONE_STEEL, TONE_SLATE, TONE_MAUVE, TONE_KHAKI},
         {PATTERN_TILES, 4, 2}, {PATTERN_TILES, 4, 4}, {PATTERN_STRIPES, 2, 2},
         {{TONE_GOLD, 0}, 0.25}}},
    [REGION_CISTERN] = {
        INK_CYAN, {.glyphs = {{".   _   ", "  .   . ", "_   .   ", "  .   . "}, INK_CYAN}},
        {{TONE_TEAL, TONE_SAGE, TONE_SLATE, TONE_STEEL, TONE_TEAL, TONE_GREY},
         {PATTERN_TILES, 6, 6}, {PATTERN_BRICKS, 3, 4}, {PATTERN_BRICKS, 3, 4},
         {{TONE_GREEN, 2}, 0.6}}},
    [REGION_CHASM] = {
        INK_BLUE | INK_BOLD, {.glyphs = {{"--  ", "  --", "--  ", "  --"}, INK_YELLOW | INK_DIM}},
        {{TONE_STEEL, TONE_GREY, TONE_TEAL, TONE_SLATE, TONE_BLUE, TONE_SAND},
         {PATTERN_RUBBLE, 5, 2}, {PATTERN_BRICKS, 1, 6}, {PATTERN_RUBBLE, 2, 2},
         {{TONE_GREY, -2}, 0.6}}},
    [REGION_MINE] = {
        INK_YELLOW, {.glyphs = {{".  ,    :  ", "  :   .   .", " .   .  ,  ", ",   :    . "}, INK_DIM}},
        {{TONE_SAND, TONE_KHAKI, TONE_MAUVE, TONE_CLAY, TONE_KHAKI, TONE_GREY},
         {PATTERN_RUBBLE, 4, 4}, {PATTERN_RUBBLE, 6, 6}, {PATTERN_TILES, 1, 4},
         {{TONE_GOLD, -2}, 0.8}}},
    [REGION_HIVE] = {
        INK_YELLOW, {.glyphs = {{"<>    ", "   <> ", "<>    ", "   <> "}, INK_YELLOW | INK_DIM}},
        {{TONE_KHAKI, TONE_SAND, TONE_SAGE, TONE_CLAY, TONE_GOLD, TONE_MAUVE},
         {PATTERN_HEXAGONS, 4, 5}, {PATTERN_HEXAGONS, 4, 5}, {PATTERN_HEXAGONS, 4, 5},
         {{TONE_GOLD, -1}, 0.9}}},
    [REGION_LAIR] = {
        INK_MAGENTA,
        {.glyphs = {{".   `-,   .   ", "  .     .    .", ".    .   ,-'  ", "  .    .    . "}, INK_DIM}},
        {{TONE_CLAY, TONE_MAUVE, TONE_SLATE, TONE_GREY, TONE_MAGENTA, TONE_KHAKI},
         {PATTERN_BRICKS, 2, 5}, {PATTERN_RUBBLE, 3, 3}, {PATTERN_RUBBLE, 2, 2},
         {{TONE_GREY, 4}, 0.7}}},
};
/* clang-format on */
