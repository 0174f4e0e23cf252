#include "os/lock.h"

#include <windows.h>

/* The shortest sleep may last 16 ms, so it is put off for about as long. */
enum { YIELDS_BEFORE_SLEEP = 20000 };

void wait_briefly(unsigned *waits) {
    if (*waits < YIELDS_BEFORE_SLEEP) {
        ++*waits;
        SwitchToThread();
    } else {
        Sleep(1);
    }
}
