#include "os/lock.h"

#include <sched.h>
#include <time.h>

enum { YIELDS_BEFORE_SLEEP = 200, SLEEP_NANOSECONDS = 100000 };

void wait_briefly(unsigned *waits) {
    if (*waits < YIELDS_BEFORE_SLEEP) {
        ++*waits;
        sched_yield();
    } else {
        nanosleep(&(struct timespec){.tv_nsec = SLEEP_NANOSECONDS}, NULL);
    }
}
