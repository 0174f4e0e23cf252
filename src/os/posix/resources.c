#include "os/resources.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/numbers.h"
#include "os/posix/cgroup.h"
#include "os/posix/kernel_files.h"

/* Where there is no /proc to say what is free, half of the machine's memory is taken to be. */
static uint64_t free_machine_memory(void) {
    uint64_t total = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    return number_in_file("/proc", "meminfo", "MemAvailable:", 0, total / 2 / 1024) * 1024;
}

static uint64_t free_address_space(void) {
    struct rlimit space;
    if (getrlimit(RLIMIT_AS, &space) != 0 || space.rlim_cur == RLIM_INFINITY)
        return NO_LIMIT;
    uint64_t used = number_in_file("/proc/self", "status", "VmSize:", 0, 0) * 1024;
    return space.rlim_cur - MIN(space.rlim_cur, used);
}

uint64_t memory_available(void) {
    uint64_t machine = free_machine_memory(), container = cgroup_free_memory(""),
             process = free_address_space();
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
