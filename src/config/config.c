#include "config/config.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { LONGEST_LINE = 4096 };

/* A line taken apart. */
typedef struct entry {
    char name[LONGEST_LINE]; /* with '-' for each '_' */
    char value[LONGEST_LINE];
    bool has_equals;
    size_t value_from, value_to; /* where the value stands in the line */
} entry;

typedef enum line_status { LINE_READ, LINE_NONE, LINE_NOT_TEXT } line_status;

/* Reads a line with its end, which is LF, CR LF or CR. */
static line_status read_line(FILE *in, char line[LONGEST_LINE])
{
    size_t length = 0;
    for (int byte = 0; byte != '\n' && (byte = getc(in)) != EOF; line[length++] = (char)byte) {
        if (length > 0 && line[length - 1] == '\r' && byte != '\n') {
            ungetc(byte, in);
            break;
        }
        if (byte == '\0' || length == LONGEST_LINE - 1)
            return LINE_NOT_TEXT;
    }
    line[length] = '\0';
    return length > 0 ? LINE_READ : LINE_NONE;
}

/* Narrows [*from, *to) to what lies between blanks, and copies that out. */
static void trim(const char *line, size_t *from, size_t *to, char *out, size_t size)
{
    while (*from < *to && strchr(" \t", line[*from]))
        ++*from;
    while (*from < *to && isspace((unsigned char)line[*to - 1]))
        --*to;
    const char quote = line[*from];
    if (*to - *from > 2 && strchr("\"'", quote) && line[*to - 1] == quote) {
        ++*from;
        --*to;
    }
    snprintf(out, size, "%.*s", (int)(*to - *from), line + *from);
}

static entry split(const char *line)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    size_t from = strstr(line, byte_order_mark) == line ? sizeof byte_order_mark - 1 : 0;
    size_t end = from;
    while (line[end] && !(line[end] == '#' && (end == from || strchr(" \t", line[end - 1]))))
        end++;
    size_t equals = from;
    while (equals < end && line[equals] != '=')
        equals++;

    entry found = {.has_equals = equals < end, .value_to = end};
    found.value_from = equals + found.has_equals;
    trim(line, &found.value_from, &found.value_to, found.value, sizeof found.value);
    trim(line, &from, &equals, found.name, sizeof found.name);
    for (char *low = found.name; (low = strchr(low, '_'));)
        *low = '-';
    return found;
}

static bool apply_binding(config *chosen, const entry *line, const char *name, config_error *error)
{
    const action which = action_find(name);
    if (which != ACTION_NONE)
        return bindings_set(&chosen->bindings, which, line->value, error->cause,
                            sizeof error->cause);
    snprintf(error->cause, sizeof error->cause, "there is no action '%.60s'", name);
    return false;
}

static bool apply(config *chosen, const entry *line, config_error *error)
{
    const size_t bind = strlen("bind");
    const setting which = setting_find(line->name);
    if (!line->has_equals) {
        snprintf(error->cause, sizeof error->cause, "expected NAME = VALUE");
        return !*line->name;
    }
    if (strncasecmp(line->name, "bind", bind) == 0 && isblank((unsigned char)line->name[bind]))
        return apply_binding(chosen, line, line->name + bind + strspn(line->name + bind, " \t"),
                             error);
    if (which == SETTING_COUNT) {
        snprintf(error->cause, sizeof error->cause, "there is no setting '%.60s'", line->name);
        return false;
    }
    snprintf(error->cause, sizeof error->cause, "%s takes %s, not '%.40s'",
             setting_table[which].name, setting_choices(which).text, line->value);
    return setting_parse(which, line->value, &chosen->settings.value[which]);
}

bool config_read(config *chosen, FILE *in, config_error *error)
{
    char line[LONGEST_LINE];
    error->line = 1;
    for (line_status status; (status = read_line(in, line)) != LINE_NONE; error->line++) {
        if (status == LINE_NOT_TEXT) {
            snprintf(error->cause, sizeof error->cause,
                     "the line is not UTF-8 text of at most %d bytes", LONGEST_LINE - 1);
            return false;
        }
        const entry found = split(line);
        if (!apply(chosen, &found, error))
            return false;
    }
    error->line = 0;
    snprintf(error->cause, sizeof error->cause, "%s", strerror(errno));
    return !ferror(in);
}

static void find_path(char *path, size_t size)
{
    const char *base = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    int length = 0;
    if (base && *base == '/')
        length = snprintf(path, size, "%s/meiro/config", base);
    else if (home && *home == '/')
        length = snprintf(path, size, "%s/.config/meiro/config", home);
    if (length <= 0 || (size_t)length >= size)
        *path = '\0';
}

bool config_load(config *chosen, config_error *error)
{
    chosen->settings = settings_default();
    bindings_default(&chosen->bindings);
    find_path(chosen->path, sizeof chosen->path);
    FILE *in = fopen(chosen->path, "r");
    if (!in) {
        const int why = errno;
        error->line = 0;
        snprintf(error->cause, sizeof error->cause, "%s", strerror(why));
        /* A home that cannot be entered holds no settings; a file that cannot be read does. */
        return access(chosen->path, F_OK) != 0;
    }
    const bool done = config_read(chosen, in, error);
    fclose(in);
    return done;
}

bool config_rewrite(FILE *in, FILE *out, setting which, int value)
{
    const setting_text text = setting_format(which, value);
    char line[LONGEST_LINE], newline[3] = "\n";
    bool written = false, line_ended = true;
    for (line_status status; in && (status = read_line(in, line)) != LINE_NONE;) {
        if (status == LINE_NOT_TEXT) {
            errno = EILSEQ;
            return false;
        }
        const entry found = split(line);
        size_t copied = 0;
        if (found.has_equals && setting_find(found.name) == which) {
            fprintf(out, "%.*s%s", (int)found.value_from, line, text.text);
            copied = found.value_to;
            written = true;
        }
        fputs(line + copied, out);
        const char *end = strpbrk(line, "\r\n");
        line_ended = end != NULL;
        if (end)
            snprintf(newline, sizeof newline, "%s", end);
    }
    if (!written)
        fprintf(out, "%s%s = %s%s", line_ended ? "" : newline, setting_table[which].name, text.text,
                newline);
    return !(in && ferror(in)) && !ferror(out);
}
