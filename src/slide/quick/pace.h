/* Chooses a beam's width as it goes, so that one pass ends just as its time does, whatever the machine. */
#ifndef SLIDE_QUICK_PACE_H
#define SLIDE_QUICK_PACE_H

#include <stddef.h>

typedef struct {
    size_t fixed_width; /* 0: go by the clock */
    double deadline, reserve;
    /* Recent seconds and nodes; older ones fade. */
    double seconds, nodes, last_reading;
} Pace;

/* `node_seconds` is a first guess at the cost of a node. */
Pace pace_begin(size_t fixed_width, double seconds, double node_seconds);

/* Records the nodes expanded since the last call, and reads the clock. */
void pace_record(Pace *pace, size_t nodes);

static inline double pace_node_seconds(const Pace *pace) {
    return pace->seconds / pace->nodes;
}

/* As of the last reading. */
static inline double pace_seconds_left(const Pace *pace) {
    return pace->deadline - pace->last_reading;
}

/* The width that this many more levels can have. It may be 0. */
size_t pace_width(const Pace *pace, double levels);

/* The same for a beam this many moves from the goal. Its last levels are narrower, which leaves more time for
 * the others. */
size_t pace_tapered_width(const Pace *pace, double moves);

#endif
