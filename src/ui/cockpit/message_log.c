#include "ui/cockpit/message_log.h"

#include "ui/widget/pager.h"

#include <stdarg.h>
#include <string.h>

void message_log_say(message_log *said, const char *format, ...)
{
    phrase sentence;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence.text, sizeof sentence.text, format, arguments);
    va_end(arguments);
    if (said->fresh &&
        strlen(message_log_now(said)) + strlen(sentence.text) + 1 < sizeof sentence.text)
        phrase_add(&said->lines[(said->count - 1) % MESSAGE_LOG_LINES], " %s", sentence.text);
    else
        said->lines[said->count++ % MESSAGE_LOG_LINES] = sentence;
    said->fresh = true;
}

const char *message_log_now(const message_log *said)
{
    return said->fresh ? said->lines[(said->count - 1) % MESSAGE_LOG_LINES].text : "";
}

static void write_history(FILE *out, int cols, const void *context)
{
    (void)cols;
    const message_log *said = context;
    if (said->count == 0)
        fputs("Nothing has happened yet.", out);
    for (size_t age = 1; age <= said->count && age <= MESSAGE_LOG_LINES; age++)
        fprintf(out, "%s\n", said->lines[(said->count - age) % MESSAGE_LOG_LINES].text);
}

void message_log_show(ui *app, const message_log *said)
{
    pager_show(app, "Messages, newest first", write_history, said);
}
