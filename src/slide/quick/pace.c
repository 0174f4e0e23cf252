#include "slide/quick/pace.h"

#include <math.h>

#include "base/numbers.h"
#include "host/clock.h"

/* The guess counts as this many nodes. */
#define GUESS_NODES 3000.0

/* What a reading keeps of the past: less follows a busy machine sooner, and more rides out one pause. */
#define MEMORY 0.95

#define WIDEST 1e8

Pace pace_begin(size_t fixed_width, double seconds, double node_seconds) {
    double now = clock_seconds();
    return (Pace){.fixed_width = fixed_width,
                  .deadline = fixed_width ? INFINITY : now + seconds,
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
