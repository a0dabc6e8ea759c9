#include "core/version.h"

const char *meiro_version(void)
{
    return MEIRO_VERSION;
}
