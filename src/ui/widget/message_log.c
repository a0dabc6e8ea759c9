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

static void write_history(FILE *out, int cols, const void *context)
{
    (void)cols;
    const message_log *messages = context;
    if (messages->count == 0)
        fputs("Nothing has happened yet.", out);
    for (size_t age = 1; age <= messages->count && age <= MESSAGE_LOG_LINES; age++)
        fprintf(out, "%s\n", messages->lines[(messages->count - age) % MESSAGE_LOG_LINES].text);
}

void message_log_show(ui *app, const message_log *messages)
{
    pager_show(app, "Messages, newest first", write_history, messages);
}
