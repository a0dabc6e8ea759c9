/* Telling the caller what a read or a write left out or changed. */
#ifndef MEIRO_FORMAT_NOTICE_H
#define MEIRO_FORMAT_NOTICE_H

#include "format/format.h"

/* Adds a clause to the notice's line. */
void meiro_notice_add(meiro_notice *notice, const char *format, ...) MEIRO_PRINTF(2, 3);

#endif
