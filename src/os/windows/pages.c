/* Huge pages need a privilege that users seldom have, so all pages are ordinary ones. */
#include "os/pages.h"

#include <string.h>
#include <windows.h>

void *pages_allocate(size_t bytes) {
    return VirtualAlloc(NULL, bytes + !bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void pages_free(void *block, size_t bytes) {
    (void)bytes;
    if (block)
        VirtualFree(block, 0, MEM_RELEASE);
}

/* Each piece of the old block is given back once it is copied, so that the two never fill memory together. */
void *pages_grow(void *block, size_t bytes, size_t new_bytes) {
    char *smaller = block, *larger = pages_allocate(new_bytes);
    if (!larger)
        return NULL;
    for (size_t done = 0; done < bytes; done += HUGE_PAGE) {
        size_t count = bytes - done < HUGE_PAGE ? bytes - done : HUGE_PAGE;
        memcpy(larger + done, smaller + done, count);
        VirtualFree(smaller + done, count, MEM_DECOMMIT);
    }
    pages_free(block, bytes);
    return larger;
}
