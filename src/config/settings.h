/* The table of settings. Long options, the settings file and the settings screen all read it. */
#ifndef MEIRO_CONFIG_SETTINGS_H
#define MEIRO_CONFIG_SETTINGS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum setting {
    SETTING_STYLE,
    SETTING_COLOR,
    SETTING_WALL_COLOR,
    SETTING_SHADING,
    SETTING_TRANSPARENCY,
    SETTING_LINE_WEIGHT,
    SETTING_CORNER_SIZE,
    SETTING_ANIMATION,
    SETTING_AUTO_LEVEL,
    SETTING_MOUSE,
    SETTING_MAP,
    SETTING_BEARING,
    SETTING_GHOST,
    SETTING_DESCRIBE,
    SETTING_BOARD,
    SETTING_COUNT
} setting;

typedef enum line_style { STYLE_ASCII, STYLE_UNICODE, STYLE_BRAILLE, STYLE_SOLID } line_style;
typedef enum map_mode { MAP_SEEN, MAP_ALL, MAP_OFF } map_mode;

/* Every value is a number: 0 or 1 for a switch, a word's place in its list, or itself. */
typedef struct setting_row {
    const char *name;
    const char *const *words; /* one for each value, or NULL where the value is a number */
    int least, most, step;    /* `step` is how far a key on the settings screen moves it */
    int initial;
    const char *help;
} setting_row;

extern const setting_row setting_table[SETTING_COUNT];

typedef struct settings {
    int value[SETTING_COUNT];
} settings;

typedef struct setting_text {
    char text[64];
} setting_text;

settings settings_default(void);

/* SETTING_COUNT if there is none of that name. */
setting setting_find(const char *name);

/* False, leaving *value alone, if the text is not one of setting_choices. */
bool setting_parse(setting which, const char *text, int *value);

/* The text that setting_parse reads as that value. */
setting_text setting_format(setting which, int value);

/* What the setting takes, in words: "seen, all or off", "0 to 100". */
setting_text setting_choices(setting which);

#endif
