#include "merge/dead_ends.h"

/* Some tens of milliseconds, which only the largest boards can need. */
enum { MAX_STEPS = 1 << 24 };

/* Cell k of line i, with k from 1, is at starts[i] + k. */
typedef struct {
    const uint8_t *lines;
    int count;
    uint16_t starts[TILESOLVE_MAX_SIDE];
    uint8_t heights[TILESOLVE_MAX_SIDE + 1];
} Shape;

static void link_phases(const Shape *shape, DeadEndScratch *scratch) {
    for (int i = 0; i < shape->count; i++)
        for (int k = 1, start = shape->starts[i], length = shape->lines[start]; k <= length; k++) {
            int phase = 2 * (start + k);
            scratch->next[phase] = 2 * (start + length + 1 - k) + 1;
            scratch->next[phase + 1] = 2 * (shape->starts[shape->heights[k] - 1 - i] + k);
            scratch->phases[phase].length = 0;
        }
}

/* Returns the cycle's length. */
static int trace_cycle(const Shape *shape, int start, int first, DeadEndScratch *scratch) {
    int length = 0;
    for (int phase = start; !length || phase != start; phase = scratch->next[phase])
        scratch->levels[first + length++] = shape->lines[phase / 2];
    for (int place = 0, phase = start; place < length; place++, phase = scratch->next[phase])
        scratch->phases[phase] = (Phase){.first = first, .length = length, .place = place};
    return length;
}

static void trace_cycles(const Shape *shape, DeadEndScratch *scratch) {
    link_phases(shape, scratch);
    for (int i = 0, used = 0; i < shape->count; i++)
        for (int k = 1, start = shape->starts[i]; k <= shape->lines[start]; k++)
            if (!scratch->phases[2 * (start + k)].length)
                used += trace_cycle(shape, 2 * (start + k), used, scratch);
}

static int greatest_common_divisor(int a, int b) {
    return b ? greatest_common_divisor(b, a % b) : a;
}

/* The set of levels at one place of a cycle, and at every multiple of `period` from it. */
static uint32_t levels_every(const DeadEndScratch *scratch, Phase phase, int place, int period) {
    uint32_t levels = 0;
    for (; place < phase.length; place += period)
        levels |= 1U << scratch->levels[phase.first + place];
    return levels;
}

/* Whether two cells ever hold equal tiles at once, or `steps` has run out. */
static bool may_match(const DeadEndScratch *scratch, int cell, int other_cell, int *steps) {
    Phase a = scratch->phases[2 * cell], b = scratch->phases[2 * other_cell];
    int period = greatest_common_divisor(a.length, b.length);
    int b_place = (b.place + a.length - a.place) % period;
    for (int a_place = 0; a_place < period; a_place++) {
        if (levels_every(scratch, a, a_place, period) & levels_every(scratch, b, b_place, period))
            return true;
        b_place = b_place + 1 < period ? b_place + 1 : 0;
    }
    return (*steps -= a.length + b.length) < 0;
}

bool never_merges(const uint8_t *lines, const uint8_t *crossing, DeadEndScratch *scratch) {
    Shape shape = {.lines = lines};
    for (int start = 0; lines[start]; start += lines[start] + 1)
        shape.starts[shape.count++] = start;
    for (int k = 1; *crossing; crossing += *crossing + 1)
        shape.heights[k++] = *crossing;
    trace_cycles(&shape, scratch);
    int steps = MAX_STEPS;
    for (int i = 0; i < shape.count; i++)
        for (int k = 1, start = shape.starts[i]; k <= lines[start]; k++)
            if ((k > 1 && may_match(scratch, start + k, start + k - 1, &steps)) ||
                (i > 0 && may_match(scratch, start + k, shape.starts[i - 1] + k, &steps)))
                return false;
    return true;
}
