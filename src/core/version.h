/* Which release this is. */
#ifndef MEIRO_CORE_VERSION_H
#define MEIRO_CORE_VERSION_H

/* The library's MEIRO_VERSION, which may be later than the one that a program was compiled with. */
const char *meiro_version(void);

#endif
