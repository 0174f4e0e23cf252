#include "os/resources.h"

/* A guess that suits a browser tab. */
uint64_t memory_available(void) {
    return 512 << 20;
}

/* Threads would need shared memory, and so special headers from the server. */
uint64_t cores_available(void) {
    return 1;
}
