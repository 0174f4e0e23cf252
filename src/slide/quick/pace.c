#include "slide/quick/pace.h"

#include <math.h>

#include "base/numbers.h"
#include "host/clock.h"

/* The guess counts as this many nodes. */
#define GUESS_NODES 3000.0

/* What a reading keeps of the past: less follows a busy machine sooner, and more rides out one pause. */
#define MEMORY 0.95

#define WIDEST 1e8

/* Near the goal a narrow beam does as well as a wide one. Each doubling of the width beyond the first figure
 * makes that true of so many more levels, up to the last. */
#define UNTAPERED_WIDTH 64.0
#define LEVELS_SAVED_A_DOUBLING 7.0
#define MOST_LEVELS_SAVED 54.0

/* A taper leaves its last levels so little time that a pause of the machine would cost the whole pass. */
#define RESERVE_SHARE 0.02

/* For an estimate that is a little short. */
#define SPARE_LEVELS 4

Pace pace_begin(size_t fixed_width, double seconds, double node_seconds) {
    double now = clock_seconds();
    return (Pace){.fixed_width = fixed_width,
                  .deadline = fixed_width ? INFINITY : now + seconds,
                  .reserve = RESERVE_SHARE * seconds,
                  .seconds = node_seconds * GUESS_NODES,
                  .nodes = GUESS_NODES,
                  .last_reading = now};
}

void pace_record(Pace *pace, size_t nodes) {
    double now = clock_seconds();
    pace->seconds = pace->seconds * MEMORY + (now - pace->last_reading);
    pace->nodes = pace->nodes * MEMORY + (double)nodes;
    pace->last_reading = now;
}

size_t pace_width(const Pace *pace, double levels) {
    double width = pace->fixed_width ? (double)pace->fixed_width
                                     : pace_seconds_left(pace) / (MAX(levels, 1) * pace_node_seconds(pace));
    return (size_t)CLAMP(width, 0, WIDEST);
}

size_t pace_tapered_width(const Pace *pace, double moves) {
    size_t even = pace_width(pace, moves + SPARE_LEVELS);
    if (pace->fixed_width || (double)even <= UNTAPERED_WIDTH)
        return even;
    double saved = fmin(LEVELS_SAVED_A_DOUBLING * log2((double)even / UNTAPERED_WIDTH), MOST_LEVELS_SAVED);
    Pace early = *pace;
    early.deadline -= pace->reserve;
    size_t tapered = pace_width(&early, fmax(moves - saved, moves / 4) + SPARE_LEVELS);
    return MAX(tapered, MAX(even / 8, (size_t)UNTAPERED_WIDTH));
}
