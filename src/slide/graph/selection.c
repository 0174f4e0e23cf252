#include "slide/graph/selection.h"

#include <string.h>

#include "base/numbers.h"

enum { BINS = 1024 };

size_t choose_lowest(const int32_t *scores, size_t count, size_t width, uint32_t *chosen) {
    if (count <= width) {
        for (size_t i = 0; i < count; i++)
            chosen[i] = (uint32_t)i;
        return count;
    }
    int32_t lowest = INT32_MAX, highest = INT32_MIN;
    for (size_t i = 0; i < count; i++)
        lowest = MIN(lowest, scores[i]), highest = MAX(highest, scores[i]);
    uint32_t counts[BINS], base = (uint32_t)lowest, range = (uint32_t)highest - base, shift = 0;
    while (range >> shift >= MIN(BINS, 4 * count))
        shift++;
    memset(counts, 0, ((range >> shift) + 1) * sizeof *counts);
    for (size_t i = 0; i < count; i++)
        counts[((uint32_t)scores[i] - base) >> shift]++;
    size_t last_bin = 0, room = width, taken = 0;
    while (counts[last_bin] < room)
        room -= counts[last_bin++];
    for (size_t i = 0; i < count; i++) {
        size_t bin = ((uint32_t)scores[i] - base) >> shift, squeezes_in = (bin == last_bin) & (room > 0);
        chosen[taken] = (uint32_t)i;
        taken += (bin < last_bin) | squeezes_in;
        room -= squeezes_in;
    }
    return taken;
}
