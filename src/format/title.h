/* The title line of the drawn form. Bytes that a line cannot hold or show are written \xNN. */
#ifndef MEIRO_FORMAT_TITLE_H
#define MEIRO_FORMAT_TITLE_H

#include "format/output.h"

/* Takes the text after the word "title". Tells of one that is cut short or is not UTF-8. */
void meiro_title_read(const char *text, char title[MEIRO_TITLE_SIZE], meiro_notice *notice);

/* Writes the whole line, or nothing for a maze with no title. */
bool meiro_title_write(meiro_output *out);

#endif
