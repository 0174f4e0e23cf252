/* The orders of a few tiles, numbered lexicographically. Read row by row, tiles keep their order under a
 * horizontal move, and a vertical move carries one tile past its neighbours. */
#ifndef PROOF_TABLES_ORDERS_H
#define PROOF_TABLES_ORDERS_H

#include <stdint.h>

/* For up to 12 tiles. */
static inline uint32_t order_count(int tiles) {
    uint32_t count = 1;
    for (int i = 2; i <= tiles; i++)
        count *= i;
    return count;
}

/* The number's digits count, for each place, the smaller tiles after it. */
static inline uint32_t order_number(const uint8_t *names, int tiles) {
    uint32_t number = 0;
    for (int place = 0; place < tiles; place++) {
        number *= tiles - place;
        for (int later = place + 1; later < tiles; later++)
            number += names[later] < names[place];
    }
    return number;
}

/* Swaps the tiles at `place` and the next, which changes those two digits alone. */
static inline uint32_t order_after_swap(uint32_t order, int tiles, int place) {
    uint32_t radix = tiles - place - 1, unit = order_count((int)radix - 1);
    uint32_t pair = order / unit % (radix * (radix + 1)), first = pair / radix, second = pair % radix;
    uint32_t swapped = first <= second ? (second + 1) * radix + first : second * radix + first - 1;
    return order + (swapped - pair) * unit;
}

#endif
