#include "slide/beam/cutoff.h"

#include <string.h>

/* A wider level's cut is estimated from this many scores, which gives its width to about 4%. */
enum { SAMPLE_SIZE = 2048 };

/* Slots for each node of the widest level, and at least: a narrow beam needs a long memory to leave a trap.
 */
enum { SEEN_PER_NODE = 4, FEWEST_SEEN = 1 << 12 };

int16_t score_limit(const BeamKernel *kernel, const int16_t *scores, size_t count, int lowest, size_t width) {
    alignas(64) int16_t sample[SAMPLE_SIZE];
    if (count > SAMPLE_SIZE) {
        /* Whole nodes, or an even step would sample one direction. */
        for (uint64_t i = 0; i < SAMPLE_SIZE; i += DIRECTIONS)
            memcpy(sample + i, scores + i * count / SAMPLE_SIZE / DIRECTIONS * DIRECTIONS,
                   DIRECTIONS * sizeof *sample);
        width = (size_t)((uint64_t)width * SAMPLE_SIZE / count);
        scores = sample;
        count = SAMPLE_SIZE;
    }
    int limit = lowest + 1;
    for (int step = 16 * ONE_MOVE; step > 0; step /= 2) {
        int trial = MIN(limit + step, NO_SCORE);
        limit = kernel->count_below(scores, count, (int16_t)trial) <= width ? trial : limit;
    }
    return (int16_t)limit;
}

size_t seen_slots(size_t capacity) {
    size_t slots = FEWEST_SEEN;
    while (slots < capacity * SEEN_PER_NODE)
        slots *= 2;
    return slots;
}
