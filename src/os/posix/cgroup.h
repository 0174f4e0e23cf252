/* The limits of Linux's control groups, versions 1 and 2, by which containers and batch schedulers confine a
 * process. `root` is put before /proc and /sys: it is "" but in tests. */
#ifndef OS_POSIX_CGROUP_H
#define OS_POSIX_CGROUP_H

#include <stdint.h>

#define NO_LIMIT UINT64_MAX

/* The bytes that can be taken before a group is throttled or killed. */
uint64_t cgroup_free_memory(const char *root);

/* The CPU quota, rounded up to whole cores. */
uint64_t cgroup_cores(const char *root);

#endif
