#include "os/resources.h"

#include <windows.h>

#include "base/numbers.h"

/* Windows promises no memory that it could not back, which is what the page file's figure counts. */
uint64_t memory_available(void) {
    MEMORYSTATUSEX memory = {.dwLength = sizeof memory};
    GlobalMemoryStatusEx(&memory);
    return MIN(memory.ullAvailPhys, MIN(memory.ullAvailPageFile, memory.ullAvailVirtual));
}

/* A process that spans several groups of 64 processors has no mask. */
uint64_t cores_available(void) {
    DWORD_PTR allowed, present;
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present) && allowed)
        return (uint64_t)__builtin_popcountll(allowed);
    return GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}
