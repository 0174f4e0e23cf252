#include "os/resources.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/numbers.h"
#include "os/posix/cgroup.h"
#include "os/posix/kernel_files.h"

/* For a system that does not say. */
enum { ASSUMED_FREE_KIB = 1 << 20 };

static uint64_t free_address_space(void) {
    struct rlimit space;
    if (getrlimit(RLIMIT_AS, &space) != 0 || space.rlim_cur == RLIM_INFINITY)
        return NO_LIMIT;
    uint64_t used = number_in_file("/proc/self", "status", "VmSize:", 0, 0) * 1024;
    return space.rlim_cur - MIN(space.rlim_cur, used);
}

uint64_t memory_available(void) {
    uint64_t machine = number_in_file("/proc", "meminfo", "MemAvailable:", 0, ASSUMED_FREE_KIB) * 1024;
    uint64_t container = cgroup_free_memory(""), process = free_address_space();
    return MIN(machine, MIN(container, process));
}

static uint64_t cores_allowed(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (uint64_t)CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return (uint64_t)MAX(online, 1);
}

uint64_t cores_available(void) {
    uint64_t allowed = cores_allowed(), quota = cgroup_cores("");
    return MIN(allowed, quota);
}
