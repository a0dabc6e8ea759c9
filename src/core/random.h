/*
 * Seeded random numbers, the same on every platform: the SplitMix64 sequence, in which any
 * 64-bit value is a good seed. Mazes are pinned to their seeds, so the sequence never changes.
 */
#ifndef MEIRO_CORE_RANDOM_H
#define MEIRO_CORE_RANDOM_H

#include <stdint.h>

/* Start one as (meiro_random){seed}. */
typedef struct meiro_random {
    uint64_t state;
} meiro_random;

static inline uint64_t meiro_random_next(meiro_random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

/* From 0 to bound - 1. No value's chance is off by more than 2^-32. */
static inline uint32_t meiro_random_below(meiro_random *random, uint32_t bound)
{
    return (uint32_t)(((meiro_random_next(random) >> 32) * bound) >> 32);
}

#endif
