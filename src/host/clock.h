#ifndef HOST_CLOCK_H
#define HOST_CLOCK_H

/* Monotonic wall time from an arbitrary start. */
double clock_seconds(void);

#endif
