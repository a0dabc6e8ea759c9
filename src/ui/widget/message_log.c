#include "ui/widget/message_log.h"

#include "ui/widget/pager.h"

#include <stdarg.h>
#include <string.h>

void message_log_add(message_log *messages, const char *sentence)
{
    if (!*sentence)
        return;
    const bool joins = messages->fresh &&
                       strlen(message_log_now(messages)) + strlen(sentence) + 1 < sizeof(phrase);
    if (!joins)
        messages->lines[messages->count++ % MESSAGE_LOG_LINES] = (phrase){""};
    phrase_add(&messages->lines[(messages->count - 1) % MESSAGE_LOG_LINES], "%s%s",
               joins ? " " : "", sentence);
    messages->fresh = true;
}

void message_log_say(message_log *messages, const char *format, ...)
{
    phrase sentence;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence.text, sizeof sentence.text, format, arguments);
    va_end(arguments);
    message_log_add(messages, sentence.text);
}

const char *message_log_now(const message_log *messages)
{
    return messages->fresh ? messages->lines[(messages->count - 1) % MESSAGE_LOG_LINES].text : "";
}

static const char no_messages[] = "Nothing has happened yet.";

/* The latest line has the age 1. NULL for one that the log does not have. */
static const char *line_of_age(const message_log *messages, size_t age)
{
    if (age > messages->count || age > MESSAGE_LOG_LINES)
        return NULL;
    return messages->lines[(messages->count - age) % MESSAGE_LOG_LINES].text;
}

/* The line of that age, with a count if those before it are the same. Moves `age` past them. */
static phrase next_entry(const message_log *messages, size_t *age)
{
    const char *line = line_of_age(messages, *age);
    int times = 0;
    for (; line_of_age(messages, *age) && strcmp(line_of_age(messages, *age), line) == 0; ++*age)
        times++;
    return times > 1 ? phrase_of("%s (x%d)", line, times) : phrase_of("%s", line);
}

void message_log_draw(canvas *page, rect area, const message_log *messages)
{
    enum { INDENT = 2 };
    if (messages->count == 0)
        canvas_wrap(page, area, INK_DIM, no_messages);
    const rect width = {.cols = area.cols - INDENT};
    int used = 0;
    for (size_t age = 1; line_of_age(messages, age);) {
        const int rows = canvas_wrap(page, width, INK_PLAIN, next_entry(messages, &age).text);
        if (used > 0 && used + rows > area.rows)
            break;
        used += rows;
    }
    for (size_t age = 1; used > 0;) {
        const ink color = age == 1 ? INK_PLAIN : INK_DIM;
        const phrase entry = next_entry(messages, &age);
        used -= canvas_wrap(page, width, color, entry.text);
        canvas_put(page, area.x, area.y + used, '-', INK_DIM);
        canvas_wrap(page, (rect){area.x + INDENT, area.y + used, width.cols, area.rows - used},
                    color, entry.text);
    }
}

static void write_history(FILE *out, int cols, const void *context)
{
    (void)cols;
    const message_log *messages = context;
    if (messages->count == 0)
        fputs(no_messages, out);
    for (size_t age = 1; line_of_age(messages, age); age++)
        fprintf(out, "%s\n", line_of_age(messages, age));
}

void message_log_show(ui *app, const message_log *messages)
{
    pager_show(app, "Messages, newest first", write_history, messages);
}
