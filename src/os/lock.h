/* Waiting for other threads and processes. */
#ifndef OS_LOCK_H
#define OS_LOCK_H

#include <stdatomic.h>
#include <stdbool.h>

/* For sections of a few microseconds. Zeroed memory is an open lock. */
typedef atomic_uchar Lock;

/* Lets other threads run. `*waits` starts at 0 and counts the calls: a long wait turns to sleeping. */
void wait_briefly(unsigned *waits);

static inline void lock_take(Lock *lock) {
    for (unsigned waits = 0; atomic_exchange_explicit(lock, 1, memory_order_acquire);)
        wait_briefly(&waits);
}

static inline void lock_release(Lock *lock) {
    atomic_store_explicit(lock, 0, memory_order_release);
}

#endif
