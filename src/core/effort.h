/* What a search may spend, and whom it tells: the caller's settings, and the budget made from them. */
#ifndef CORE_EFFORT_H
#define CORE_EFFORT_H

#include "tilesolve.h"

typedef struct {
    double seconds; /* 0: the game's default */
    uint32_t width; /* 0: go by the clock */
    bool optimal;
    tilesolve_metric metric;
    int threads;     /* at least 1 */
    uint64_t memory; /* 0: what is free */
    tilesolve_progress_fn progress;
    void *progress_context;
    tilesolve_stop_fn stop;
    void *stop_context;
    double (*clock)(void *context); /* in seconds; NULL: the system's. Tests pass their own. */
    void *clock_context;
} Settings;

/* Belongs to the calling thread, since it runs the callbacks. Workers watch a flag that this thread sets. */
typedef struct Effort {
    const Settings *settings;
    struct Effort *parent; /* NULL for the whole budget */
    double start;          /* of the whole budget */
    double deadline;       /* on effort_now(); INFINITY for none. Never edited: take a child instead. */
    double build_seconds;  /* spent on tables: counts against the deadline, but not as search time */
    bool interrupted;      /* the stop callback has said so */
} Effort;

/* `seconds` may be INFINITY. */
Effort effort_begin(const Settings *settings, double seconds);

/* The next `seconds` of the parent's time, or all that is left. An interruption and the time spent on tables
 * reach the parent, which must outlive the child. To run an engine under it:
 *
 *     Effort whole = attempt->effort;
 *     attempt->effort = effort_child(&whole, seconds);
 *     ...
 *     attempt->effort = whole;
 */
Effort effort_child(Effort *parent, double seconds);

double effort_now(const Effort *effort);
void effort_add_build_seconds(Effort *effort, double seconds);

/* Reads the clock and asks the stop callback: about 30 ns, so call it every few microseconds at most. */
bool effort_spent(Effort *effort);

double effort_seconds_left(const Effort *effort);
double effort_search_seconds(const Effort *effort);
void effort_report(const Effort *effort, const tilesolve_progress *progress);
__attribute__((format(printf, 2, 3))) void effort_warn(const Effort *effort, const char *format, ...);

#endif
