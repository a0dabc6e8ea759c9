#include "ui/cockpit/journal.h"

#include "ui/widget/pager.h"

#include <stdarg.h>
#include <string.h>

void journal_say(journal *said, const char *format, ...)
{
    phrase sentence;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence.text, sizeof sentence.text, format, arguments);
    va_end(arguments);
    if (said->fresh && strlen(journal_now(said)) + strlen(sentence.text) + 1 < sizeof sentence.text)
        phrase_add(&said->lines[(said->count - 1) % JOURNAL_LINES], " %s", sentence.text);
    else
        said->lines[said->count++ % JOURNAL_LINES] = sentence;
    said->fresh = true;
}

const char *journal_now(const journal *said)
{
    return said->fresh ? said->lines[(said->count - 1) % JOURNAL_LINES].text : "";
}

static void write_history(FILE *out, int cols, const void *context)
{
    (void)cols;
    const journal *said = context;
    if (said->count == 0)
        fputs("Nothing has happened yet.", out);
    for (size_t age = 1; age <= said->count && age <= JOURNAL_LINES; age++)
        fprintf(out, "%s\n", said->lines[(said->count - age) % JOURNAL_LINES].text);
}

void journal_show(ui *app, const journal *said)
{
    pager_show(app, "Messages, newest first", write_history, said);
}
