/* The boards round the goal, found by a search from that end, so that the two searches meet half way.
 *
 * Let a and b be the lower bounds from a board to the goal and to the start. Along any path from the start,
 * the key 2g + a - b never falls: it grows by the errors of both bounds (Sadhukhan, 2013). Likewise for
 * 2d + b - a, d moves from the goal. On a solution of length C the two keys add up to 2C. So if the perimeter
 * has every board whose key from the goal is at most `radius`, then every board of a solution is either in it
 * or has a key from the start below 2C - radius.
 *
 * The perimeter is a Bloom filter. A board that it has by mistake is only searched in vain. */
#ifndef PROOF_SEARCH_PERIMETER_H
#define PROOF_SEARCH_PERIMETER_H

#include <stdatomic.h>

#include "slide/proof/tables/table_set.h"

typedef struct {
    TableSet *toward_start; /* NULL: there is no perimeter */
    uint32_t radius;
    _Atomic uint64_t *words;
    uint64_t word_count; /* below 2^32 */
} Perimeter;

SPECIALISED _Atomic uint64_t *perimeter_word(const Perimeter *perimeter, uint64_t hash) {
    return &perimeter->words[(hash >> 32) * perimeter->word_count >> 32];
}

SPECIALISED uint64_t perimeter_bits(uint64_t hash) {
    return bit_at(hash & 63) | bit_at(hash >> 6 & 63) | bit_at(hash >> 12 & 63) | bit_at(hash >> 18 & 63);
}

SPECIALISED bool perimeter_has(const Perimeter *perimeter, uint64_t hash) {
    return !(perimeter_bits(hash) &
             ~atomic_load_explicit(perimeter_word(perimeter, hash), memory_order_relaxed));
}

SPECIALISED void perimeter_add(const Perimeter *perimeter, uint64_t hash) {
    atomic_fetch_or_explicit(perimeter_word(perimeter, hash), perimeter_bits(hash), memory_order_relaxed);
}

#endif
