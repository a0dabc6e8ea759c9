#include "term/terminfo.h"

#include "term/palette.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

static const char *const names[CODE_COUNT] = {
    [CODE_CLEAR] = "clear",       [CODE_GO_TO] = "cup",       [CODE_GO_TO_COLUMN] = "hpa",
    [CODE_RETURN] = "cr",         [CODE_ONE_DOWN] = "cud1",   [CODE_ONE_LEFT] = "cub1",
    [CODE_DOWN] = "cud",          [CODE_LEFT] = "cub",        [CODE_RIGHT] = "cuf",
    [CODE_ERASE] = "ech",         [CODE_ERASE_TO_END] = "el", [CODE_PLAIN] = "sgr0",
    [CODE_BOLD] = "bold",         [CODE_DIM] = "dim",         [CODE_REVERSE] = "rev",
    [CODE_UNDERLINE] = "smul",    [CODE_COLOR] = "setaf",     [CODE_SHOW_CURSOR] = "cnorm",
    [CODE_HIDE_CURSOR] = "civis", [CODE_FORE] = "setaf",      [CODE_BACK] = "setab",
    [CODE_RESET] = "sgr0"};

/* Direct colour in terminfo's notation, for a terminal that announces it only in COLORTERM. */
#define DIRECT_COLOR(layer) "\033[" layer "8;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm"

enum { DIRECT_COLORS = 1 << 24, REMEMBERED_CODES = 509 };

/* A code as it was last expanded. A picture repeats a few hundred, and tiparm is slow. */
typedef struct expansion {
    uint64_t request; /* the code and its arguments, or 0 */
    char text[24];
} expansion;

static struct {
    bool loaded;
    terminfo_traits traits;
    const char *formats[CODE_COUNT];
    int costs[CODE_COUNT]; /* with arguments of one digit */
    char text[64];         /* what `expand` returns */
    size_t length;
    expansion remembered[REMEMBERED_CODES];
} info;

static int add_byte(int byte)
{
    if (byte && info.length + 1 < sizeof info.text)
        info.text[info.length++] = (char)byte;
    return byte;
}

/* The bytes of a code, without padding, until the next call. A format that is NULL has none. */
static const char *expand(const char *format, int first, int second)
{
    info.length = 0;
    const char *code = format && strchr(format, '%') ? tiparm(format, first, second) : format;
    if (code)
        tputs(code, 1, add_byte);
    info.text[info.length] = '\0';
    return info.text;
}

static bool is_standard(const char *format)
{
    return format && strncmp(format, "\033[", 2) == 0;
}

/* terminfo(5) gives the bits of ncv. */
static ink color_conflicts(void)
{
    const int bits = no_color_video > 0 ? no_color_video : 0;
    return (ink)((bits & 2 ? INK_UNDERLINE : 0) | (bits & 4 ? INK_REVERSE : 0) |
                 (bits & 16 ? INK_DIM : 0) | (bits & 32 ? INK_BOLD : 0));
}

/* GNU screen passes the variable on from the terminal outside it, but not the colours. */
static bool announces_direct_color(void)
{
    const char *value = getenv("COLORTERM");
    return value && (strcmp(value, "truecolor") == 0 || strcmp(value, "24bit") == 0) &&
           !getenv("STY");
}

static void read_painting(void)
{
    terminfo_traits *traits = &info.traits;
    traits->paints = (traits->colors == PALETTE_SIZE || traits->colors == DIRECT_COLORS) &&
                     is_standard(info.formats[CODE_BACK]);
    traits->direct_color = traits->colors == DIRECT_COLORS;
    traits->erases_in_color = back_color_erase && erase_chars;
    if (traits->paints && !traits->direct_color && announces_direct_color()) {
        traits->direct_color = true;
        info.formats[CODE_FORE] = DIRECT_COLOR("3");
        info.formats[CODE_BACK] = DIRECT_COLOR("4");
    }
}

static void read_entry(void)
{
    /* An attribute is no use if it cannot be ended, or takes up a cell of its own. */
    const bool inks = exit_attribute_mode && magic_cookie_glitch <= 0;
    for (terminfo_code code = 0; code < CODE_COUNT; code++) {
        const bool usable = inks || code < CODE_PLAIN || code > CODE_BACK;
        const char *format = info.formats[code] = usable ? tigetstr(names[code]) : NULL;
        info.costs[code] = format ? (int)strlen(expand(format, 1, 1)) : TERMINFO_MISSING;
    }
    /* The rest of such a code only ends the alternate character set, which is never started. */
    static const char standard_plain[] = "\033[m";
    if (info.formats[CODE_PLAIN] && strstr(info.formats[CODE_PLAIN], standard_plain)) {
        info.formats[CODE_PLAIN] = standard_plain;
        info.costs[CODE_PLAIN] = (int)strlen(standard_plain);
    }
    const char *no_color = getenv("NO_COLOR");
    /* ECMA-48 has CODE_PLAIN end a colour too, which terminfo alone does not promise. */
    const bool color = is_standard(info.formats[CODE_COLOR]) && !(no_color && *no_color);
    /* The variable max_colors is a short, which cannot hold DIRECT_COLORS. */
    const int colors = tigetnum("colors");
    info.traits = (terminfo_traits){.colors = color && colors >= 8 ? colors : 0,
                                    .standard = is_standard(cursor_address),
                                    .color_conflicts = color_conflicts(),
                                    .moves_in_ink = move_standout_mode,
                                    .corner_scrolls = auto_right_margin && !eat_newline_glitch};
    read_painting();
    info.loaded = true;
}

/* Clients are often newer than the server's terminfo, and all of them can do what screen does. */
const char *terminfo_load(void)
{
    const char *const types[] = {getenv("TERM"), "screen", "vt100"};
    for (size_t i = 0; !info.loaded && i < sizeof types / sizeof *types; i++) {
        int found = 0;
        if (types[i] && *types[i] && setupterm(types[i], STDOUT_FILENO, &found) == OK &&
            cursor_address && clear_screen)
            read_entry();
        else if (found > 0)
            return "this terminal cannot move its cursor: TERM is dumb, or a type like it";
    }
    return info.loaded ? NULL : "the terminfo database is missing, so no terminal is known";
}

const terminfo_traits *terminfo_describe(void)
{
    return &info.traits;
}

tty_codes terminfo_tty_codes(void)
{
    const char *const give_back[] = {exit_attribute_mode, clear_screen, exit_ca_mode,
                                     cursor_normal};
    tty_codes codes = {.xterm_modes = is_standard(key_mouse)};
    _Static_assert(sizeof codes.take >= sizeof info.text &&
                       sizeof codes.give_back >= 4 * sizeof info.text,
                   "the codes fit");
    stpcpy(codes.take, expand(enter_ca_mode, 0, 0));
    char *end = codes.give_back;
    for (size_t i = 0; i < sizeof give_back / sizeof *give_back; i++)
        end = stpcpy(end, expand(give_back[i], 0, 0));
    return codes;
}

uint32_t terminfo_color_number(rgb color)
{
    if (!info.traits.direct_color)
        return (uint32_t)palette_nearest(color);
    /* The entries for direct colour keep up to 256 of the lowest numbers for a palette. */
    return color < PALETTE_SIZE ? color + PALETTE_SIZE : color;
}

int terminfo_writable_cols(const canvas *page, int y)
{
    return page->cols - (y == page->rows - 1 && info.traits.corner_scrolls);
}

static int extra_digits(int number)
{
    return (number >= 10) + (number >= 100);
}

int terminfo_cost(terminfo_code code, int first, int second)
{
    return info.costs[code] + extra_digits(first) + extra_digits(second);
}

void terminfo_send(terminfo_code code, int first, int second)
{
    const uint64_t request = (uint64_t)(code + 1) << 48 | (uint64_t)first << 24 | (uint64_t)second;
    expansion *known = &info.remembered[request % REMEMBERED_CODES];
    const char *text =
        known->request == request ? known->text : expand(info.formats[code], first, second);
    if (text != known->text && info.length < sizeof known->text) {
        known->request = request;
        memcpy(known->text, text, info.length + 1);
    }
    tty_queue(text);
}
