/* Numbers as the store writes them, the low byte first on every machine, and their checksum. */
#ifndef MEIRO_STORE_BYTES_H
#define MEIRO_STORE_BYTES_H

#include <stddef.h>
#include <stdint.h>

/* Borrowed. */
typedef struct bytes {
    const uint8_t *data;
    size_t size;
} bytes;

static inline void bytes_put(uint8_t *to, uint64_t number, size_t width)
{
    for (size_t i = 0; i < width; i++)
        to[i] = (uint8_t)(number >> 8 * i);
}

static inline uint64_t bytes_get(const uint8_t *from, size_t width)
{
    uint64_t number = 0;
    for (size_t i = 0; i < width; i++)
        number |= (uint64_t)from[i] << 8 * i;
    return number;
}

/* bytes_get(from, 8), spelled out so that compilers make it one load. */
static inline uint64_t bytes_word(const uint8_t *from)
{
    return (uint64_t)from[0] | (uint64_t)from[1] << 8 | (uint64_t)from[2] << 16 |
           (uint64_t)from[3] << 24 | (uint64_t)from[4] << 32 | (uint64_t)from[5] << 40 |
           (uint64_t)from[6] << 48 | (uint64_t)from[7] << 56;
}

/* Part of the format. It guards against accidents, not against forgery. */
uint64_t bytes_sum(uint64_t seed, const void *data, size_t size);

#endif
