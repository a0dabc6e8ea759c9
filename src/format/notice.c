#include "format/notice.h"

#include <stdarg.h>
#include <string.h>

void meiro_notice_add(meiro_notice *notice, const char *format, ...)
{
    if (notice->text[0])
        strncat(notice->text, "; ", sizeof notice->text - strlen(notice->text) - 1);
    const size_t used = strlen(notice->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text + used, sizeof notice->text - used, format, arguments);
    va_end(arguments);
}
