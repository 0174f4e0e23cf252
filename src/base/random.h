/* SplitMix64. The state is one word, so a seed names the same numbers on every machine. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

/* A bijection that spreads every input bit over the whole word; also serves as a hash. */
static inline uint64_t mix_bits(uint64_t word) {
    word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9U;
    word = (word ^ (word >> 27)) * 0x94d049bb133111ebU;
    return word ^ (word >> 31);
}

static inline uint64_t random_next(uint64_t *state) {
    return mix_bits(*state += 0x9e3779b97f4a7c15U);
}

/* Exactly uniform on 0 to bound - 1: the words that would favour small results are drawn again. */
static inline uint32_t random_below(uint64_t *state, uint32_t bound) {
    uint64_t word = random_next(state);
    while (word < -(uint64_t)bound % bound)
        word = random_next(state);
    return (uint32_t)(word % bound);
}

static inline double random_fraction(uint64_t *state) {
    return (double)(random_next(state) >> 11) * 0x1p-53;
}

#endif
