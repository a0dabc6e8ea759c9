#include "cli/options.h"

#include "core/generate.h"
#include "format/format.h"
#include "game/diamond/game.h"
#include "game/quest/kind.h"
#include "ui/shipped.h"

#include <stdio.h>
#include <string.h>

static const option_row rows[OPTION_SETTINGS] = {
    [OPTION_SIZE] = {"size", "XxYxZ", "cells to the east, south and up; XxY is one level", 0},
    [OPTION_SEED] = {"seed", "N", "the same seed gives the same result; random by default", 0},
    [OPTION_ALGORITHM] = {"algorithm", "NAME", "the generator", 0},
    [OPTION_VERTICAL] = {"vertical", "N", "weight of a step up or down; 100 is unbiased", 0},
    [OPTION_STRAIGHT] = {"straight", "N", "weight of a step straight on; 100 is unbiased", 0},
    [OPTION_LOOPS] = {"loops", "N", "percent of dead ends to open; 0 by default", 0},
    [OPTION_DIFFICULTY] = {"difficulty", "NAME", "how hard the maze is for its size", 0},
    [OPTION_MASK] = {"mask", "FILE", "carve in the shape of a maze, a text or a picture", 0},
    [OPTION_OUTPUT] = {"output", "FILE", "write to a file; a.svg and a.png are pictures", 'o'},
    [OPTION_FORMAT] = {"format", "FORM", "the form to write", 0},
    [OPTION_TITLE] = {"title", "TEXT", "the title to write, in place of the maze's own", 0},
    [OPTION_WALL] = {"wall", "CHARS", "the symbols that are wall, if a file is ambiguous", 0},
    [OPTION_FROM] = {"from", "x,y,z", "where the route begins; the start by default", 0},
    [OPTION_TO] = {"to", "x,y,z", "where it ends; the nearest goal by default", 0},
    [OPTION_DRAW] = {"draw", NULL, "draw the maze with the route in it", 0},
    [OPTION_AT] = {"at", "x,y,z", "where to stand; the start by default", 0},
    [OPTION_FACING] = {"facing", "DIR", "where to look", 0},
    [OPTION_TOP] = {"top", "DIR", "where the top of the picture points", 0},
    [OPTION_ROWS] = {"rows", "N", "the picture's height; 21 by default", 0},
    [OPTION_HERO] = {"hero", "NAME", "who goes on the quest", 0},
    [OPTION_RANK] = {"rank", "N", "each rank adds a hard rule to the quest; 0 by default", 0},
    [OPTION_GALLERY] = {"gallery", "NAME", "a maze of the gallery", 0},
    [OPTION_PEOPLE] = {"people", "SIDES", "the sides that people play, as yellow,red; or none", 0},
    [OPTION_STRENGTH] = {"strength", "NAME", "how well the computer plays; hard by default", 0},
    [OPTION_RECORD] = {"record", "FILE", "write a replay of the bot's game", 0},
    [OPTION_NAME] = {"name", "NAME", "who the guest is, in place of an ssh key", 0},
    [OPTION_IDLE] = {"idle", "SECONDS", "how long a guest may press no key; 900 by default", 0},
    [OPTION_OPEN] = {"open", NULL, "let anyone in without knocking", 0},
    [OPTION_HELP] = {"help", NULL, "show this help", 'h'},
    [OPTION_VERSION] = {"version", NULL, "show the version", 0},
};

option_row option_at(option_id id)
{
    if (id < OPTION_SETTINGS)
        return rows[id];
    const setting_row *row = &setting_table[id - OPTION_SETTINGS];
    return (option_row){row->name, "VALUE", row->help, 0};
}

option_id option_first(option_set set)
{
    option_id id = 0;
    while (!(set & OPTION_BIT(id)))
        id++;
    return id;
}

static const char *hero_name(size_t index)
{
    const quest_kind hero = quest_hero_at((int)index);
    return hero == QUEST_NOTHING ? NULL : quest_templates[hero].name;
}

const char *option_choice(option_id id, size_t index)
{
    if (id >= OPTION_SETTINGS) {
        const setting_row *row = &setting_table[id - OPTION_SETTINGS];
        return row->words && index <= (size_t)row->most ? row->words[index] : NULL;
    }
    switch (id) {
    case OPTION_ALGORITHM:
        return meiro_generator_at(index) ? meiro_generator_at(index)->name : NULL;
    case OPTION_DIFFICULTY:
        return meiro_difficulty_name(MEIRO_EASY + index);
    case OPTION_FACING:
    case OPTION_TOP:
        return index < MEIRO_DIRS ? meiro_dir_name((meiro_dir)index) : NULL;
    case OPTION_FORMAT:
        return meiro_form_name((meiro_form)index);
    case OPTION_GALLERY:
        return index < shipped_maze_count ? shipped_mazes[index].name : NULL;
    case OPTION_STRENGTH:
        return diamond_strength_name(index);
    case OPTION_HERO:
        return hero_name(index);
    default:
        return NULL;
    }
}

option_phrase option_choices(option_id id)
{
    option_phrase out = {""};
    if (id >= OPTION_SETTINGS) {
        snprintf(out.text, sizeof out.text, "%s",
                 setting_choices((setting)(id - OPTION_SETTINGS)).text);
        return out;
    }
    for (size_t i = 0; option_choice(id, i); i++) {
        const size_t used = strlen(out.text);
        const char *joint = option_choice(id, i + 1) ? ", " : " or ";
        snprintf(out.text + used, sizeof out.text - used, "%s%s", i ? joint : "",
                 option_choice(id, i));
    }
    return out;
}
