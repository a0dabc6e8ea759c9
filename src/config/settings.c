#include "config/settings.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char *const switches[] = {"off", "on"};
static const char *const styles[] = {"ascii", "unicode", "braille", "solid"};
static const char *const maps[] = {"seen", "all", "off"};
/* In the order of the canvas's inks. */
static const char *const colors[] = {"plain", "red", "green", "yellow", "blue", "magenta", "cyan"};

#define ONE_OF(words) words, 0, sizeof(words) / sizeof(words)[0] - 1, 1

const setting_row setting_table[SETTING_COUNT] = {
    [SETTING_STYLE] = {"style", ONE_OF(styles), STYLE_ASCII, "how the view is drawn"},
    [SETTING_COLOR] = {"color", ONE_OF(switches), true, "use colour"},
    [SETTING_WALL_COLOR] = {"wall-color", ONE_OF(colors), 0, "the colour of the walls"},
    [SETTING_SHADING] = {"shading", ONE_OF(switches), true,
                         "mark the floor, to show which way is down"},
    [SETTING_TRANSPARENCY] = {"transparency", NULL, 0, 100, 25, 0, "see through walls (an aid)"},
    [SETTING_LINE_WEIGHT] = {"line-weight", NULL, 1, 3, 1, 1, "how heavy near lines are"},
    [SETTING_CORNER_SIZE] = {"corner-size", NULL, 0, 3, 1, 1, "how much corners stand out"},
    [SETTING_ANIMATION] = {"animation", ONE_OF(switches), true, "glide and swing between moves"},
    [SETTING_AUTO_LEVEL] = {"auto-level", ONE_OF(switches), true,
                            "roll upright after a turn or a pitch"},
    [SETTING_MOUSE] = {"mouse", ONE_OF(switches), true, "take clicks and drags"},
    [SETTING_MAP] = {"map", ONE_OF(maps), MAP_SEEN, "what the map shows (all is an aid)"},
    [SETTING_BEARING] = {"bearing", ONE_OF(switches), true, "say roughly where the goal lies"},
    [SETTING_GHOST] = {"ghost", ONE_OF(switches), false, "walk through walls (an aid)"},
    [SETTING_DESCRIBE] = {"describe", ONE_OF(switches), false,
                          "a sentence after each move, for screen readers"},
    [SETTING_BOARD] = {"board", ONE_OF(switches), true, "rank me in today's games"},
};

settings settings_default(void)
{
    settings chosen;
    for (setting which = 0; which < SETTING_COUNT; which++)
        chosen.value[which] = setting_table[which].initial;
    return chosen;
}

setting setting_find(const char *name)
{
    setting which = 0;
    while (which < SETTING_COUNT && strcasecmp(name, setting_table[which].name) != 0)
        which++;
    return which;
}

bool setting_parse(setting which, const char *text, int *value)
{
    for (int each = setting_table[which].least; each <= setting_table[which].most; each++) {
        if (strcasecmp(text, setting_format(which, each).text) == 0) {
            *value = each;
            return true;
        }
    }
    return false;
}

setting_text setting_format(setting which, int value)
{
    setting_text out;
    if (setting_table[which].words)
        snprintf(out.text, sizeof out.text, "%s", setting_table[which].words[value]);
    else
        snprintf(out.text, sizeof out.text, "%d", value);
    return out;
}

setting_text setting_choices(setting which)
{
    const setting_row *row = &setting_table[which];
    if (row->words == switches)
        return (setting_text){"on or off"};
    setting_text out = {""};
    if (!row->words)
        snprintf(out.text, sizeof out.text, "%d to %d", row->least, row->most);
    for (int value = 0; row->words && value <= row->most; value++) {
        const size_t used = strlen(out.text);
        const char *joint = value == row->most ? " or " : ", ";
        snprintf(out.text + used, sizeof out.text - used, "%s%s", value ? joint : "",
                 row->words[value]);
    }
    return out;
}
