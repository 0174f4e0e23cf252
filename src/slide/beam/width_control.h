/* Chooses a beam's width as it goes, so that one pass ends just as its time does, whatever the machine. */
#ifndef SLIDE_BEAM_WIDTH_CONTROL_H
#define SLIDE_BEAM_WIDTH_CONTROL_H

#include "core/effort.h"

typedef struct {
    const Effort *effort; /* has the clock */
    size_t fixed_width;   /* 0: go by the clock */
    double deadline, reserve;
    /* Recent seconds and nodes; older ones fade. */
    double seconds, nodes, last_reading;
} WidthControl;

/* `node_seconds` is a first guess at the cost of a node. */
WidthControl width_control_begin(const Effort *effort, size_t fixed_width, double seconds,
                                 double node_seconds);

/* Records the nodes expanded since the last call, and reads the clock. */
void width_control_record(WidthControl *control, size_t nodes);

static inline double width_control_node_seconds(const WidthControl *control) {
    return control->seconds / control->nodes;
}

/* As of the last reading. */
static inline double width_control_seconds_left(const WidthControl *control) {
    return control->deadline - control->last_reading;
}

/* The width that this many more levels can have. It may be 0. */
size_t even_width(const WidthControl *control, double levels);

/* The same for a beam this many moves from the goal. Its last levels are narrower, which leaves more time for
 * the others. */
size_t tapered_width(const WidthControl *control, double moves);

#endif
