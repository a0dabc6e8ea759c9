/* Keeping whole numbers within bounds. Private: it is not part of the installed header. */
#ifndef MEIRO_CORE_BOUNDS_H
#define MEIRO_CORE_BOUNDS_H

#include <stdint.h>

static inline int32_t meiro_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t meiro_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t meiro_clamp(int32_t value, int32_t least, int32_t most)
{
    return value < least ? least : meiro_min(value, most);
}

static inline int64_t meiro_min64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t meiro_max64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

#endif
