#include "store/bytes.h"

/* One-to-one in both arguments, so a change within one word always changes the sum. */
static uint64_t mix(uint64_t sum, uint64_t word)
{
    sum = (sum ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return sum ^ sum >> 32;
}

uint64_t bytes_sum(uint64_t seed, const void *data, size_t size)
{
    const uint8_t *at = data;
    uint64_t sum = mix(mix(1, seed), size);
    for (; size >= 8; at += 8, size -= 8)
        sum = mix(sum, bytes_word(at));
    return mix(sum, bytes_get(at, size));
}
