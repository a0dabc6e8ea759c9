/* The table of options, which parsing, --help and completion all read. */
#ifndef MEIRO_CLI_OPTIONS_H
#define MEIRO_CLI_OPTIONS_H

#include "config/settings.h"

#include <stdint.h>

typedef enum option_id {
    OPTION_SIZE,
    OPTION_SEED,
    OPTION_ALGORITHM,
    OPTION_VERTICAL,
    OPTION_STRAIGHT,
    OPTION_LOOPS,
    OPTION_DIFFICULTY,
    OPTION_MASK,
    OPTION_OUTPUT,
    OPTION_FORMAT,
    OPTION_TITLE,
    OPTION_WALL,
    OPTION_FROM,
    OPTION_TO,
    OPTION_DRAW,
    OPTION_AT,
    OPTION_FACING,
    OPTION_TOP,
    OPTION_ROWS,
    OPTION_HERO,
    OPTION_RANK,
    OPTION_GALLERY,
    OPTION_PEOPLE,
    OPTION_STRENGTH,
    OPTION_RECORD,
    OPTION_OPEN,
    OPTION_NAME,
    OPTION_IDLE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_SETTINGS, /* setting n is option OPTION_SETTINGS + n */
    OPTION_COUNT = OPTION_SETTINGS + SETTING_COUNT
} option_id;

typedef uint64_t option_set;
_Static_assert(OPTION_COUNT < 64, "an option_set has a bit for each option");

#define OPTION_BIT(id) ((option_set)1 << (id))
#define TAKES(name) OPTION_BIT(OPTION_##name)
#define MAZE_OPTIONS (TAKES(OUTPUT) - TAKES(SIZE))
#define SETTING_OPTIONS (TAKES(COUNT) - TAKES(SETTINGS))
#define WRITING_OPTIONS (TAKES(FORMAT) | TAKES(TITLE))
#define COMMON_OPTIONS (TAKES(HELP) | TAKES(VERSION))

typedef struct option_row {
    const char *name;
    const char *value; /* what --help calls its value; NULL if it takes none */
    const char *help;
    char letter; /* its short form, or 0 */
} option_row;

option_row option_at(option_id id);

/* The first option in a set, which must not be empty. */
option_id option_first(option_set set);

/* The words that an option takes, from 0, then NULL. There are none where it takes other text. */
const char *option_choice(option_id id, size_t index);

/* Those words in a phrase: "easy, normal or hard". Empty where there are none. */
typedef struct option_phrase {
    char text[128];
} option_phrase;

option_phrase option_choices(option_id id);

#endif
