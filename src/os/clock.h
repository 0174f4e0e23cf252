#ifndef OS_CLOCK_H
#define OS_CLOCK_H

/* Monotonic wall time from an arbitrary start. */
double clock_seconds(void);

#endif
