#include "slide/beam/width_control.h"

#include <math.h>

#include "base/numbers.h"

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

WidthControl width_control_begin(const Effort *effort, size_t fixed_width, double seconds,
                                 double node_seconds) {
    double now = effort_now(effort);
    return (WidthControl){.effort = effort,
                          .fixed_width = fixed_width,
                          .deadline = fixed_width ? INFINITY : now + seconds,
                          .reserve = RESERVE_SHARE * seconds,
                          .seconds = node_seconds * GUESS_NODES,
                          .nodes = GUESS_NODES,
                          .last_reading = now};
}

void width_control_record(WidthControl *control, size_t nodes) {
    double now = effort_now(control->effort);
    control->seconds = control->seconds * MEMORY + (now - control->last_reading);
    control->nodes = control->nodes * MEMORY + (double)nodes;
    control->last_reading = now;
}

size_t even_width(const WidthControl *control, double levels) {
    double width = control->fixed_width ? (double)control->fixed_width
                                        : width_control_seconds_left(control) /
                                              (MAX(levels, 1) * width_control_node_seconds(control));
    return (size_t)CLAMP(width, 0, WIDEST);
}

size_t tapered_width(const WidthControl *control, double moves) {
    size_t even = even_width(control, moves + SPARE_LEVELS);
    if (control->fixed_width || (double)even <= UNTAPERED_WIDTH)
        return even;
    double saved = fmin(LEVELS_SAVED_A_DOUBLING * log2((double)even / UNTAPERED_WIDTH), MOST_LEVELS_SAVED);
    WidthControl early = *control;
    early.deadline -= control->reserve;
    size_t tapered = even_width(&early, fmax(moves - saved, moves / 4) + SPARE_LEVELS);
    return MAX(tapered, MAX(even / 8, (size_t)UNTAPERED_WIDTH));
}
