#include "os/posix/cgroup.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "os/path.h"
#include "os/posix/kernel_files.h"

/* What one group's own files allow. */
typedef uint64_t (*GroupLimit)(const char *group);

typedef struct {
    const char *name; /* in version 1, where each controller has a tree of its own */
    GroupLimit version_1, version_2;
} Controller;

/* Inactive file pages count as used, but are given up before anything is refused. */
static uint64_t free_below(uint64_t limit, const char *group, const char *usage, const char *inactive) {
    if (limit == NO_LIMIT)
        return NO_LIMIT;
    uint64_t used = number_in_file(group, usage, "", 0, 0);
    uint64_t reclaimable = number_in_file(group, "memory.stat", inactive, 0, 0);
    used -= MIN(used, reclaimable);
    return limit - MIN(limit, used);
}

static uint64_t free_memory_1(const char *group) {
    uint64_t limit = number_in_file(group, "memory.limit_in_bytes", "", 0, NO_LIMIT);
    return free_below(limit, group, "memory.usage_in_bytes", "total_inactive_file ");
}

/* Past memory.high a group is not killed, but slowed to a crawl. */
static uint64_t free_memory_2(const char *group) {
    uint64_t max = number_in_file(group, "memory.max", "", 0, NO_LIMIT);
    uint64_t high = number_in_file(group, "memory.high", "", 0, NO_LIMIT);
    return free_below(MIN(max, high), group, "memory.current", "inactive_file ");
}

static uint64_t cores_of_quota(const char *group, const char *quota_file, const char *period_file,
                               int period_index) {
    uint64_t quota = number_in_file(group, quota_file, "", 0, 0);
    uint64_t period = quota ? number_in_file(group, period_file, "", period_index, 0) : 0;
    return period ? (quota - 1) / period + 1 : NO_LIMIT;
}

static uint64_t cores_1(const char *group) {
    return cores_of_quota(group, "cpu.cfs_quota_us", "cpu.cfs_period_us", 0);
}

static uint64_t cores_2(const char *group) {
    return cores_of_quota(group, "cpu.max", "cpu.max", 1);
}

/* A limit on any ancestor binds too. A container may have its own group mounted as the top of the tree, with
 * the rest of the path missing; walking up finds that as well. */
static uint64_t least_up_the_tree(const char *root, const char *tree, const char *path, GroupLimit limit_of) {
    char group[PATH_BYTES];
    int top = snprintf(group, sizeof group, "%s/sys/fs/cgroup/%s", root, tree);
    if (top >= PATH_BYTES)
        return NO_LIMIT;
    snprintf(group + top, sizeof group - top, "%s", strcmp(path, "/") == 0 ? "" : path);
    for (uint64_t least = NO_LIMIT;;) {
        uint64_t limit = limit_of(group);
        least = MIN(least, limit);
        char *slash = strrchr(group + top, '/');
        if (!slash)
            return least;
        *slash = '\0';
    }
}

static bool list_has(char *list, const char *name) {
    for (char *rest, *item = strtok_r(list, ",", &rest); item; item = strtok_r(NULL, ",", &rest))
        if (strcmp(item, name) == 0)
            return true;
    return false;
}

/* A line is NUMBER:CONTROLLER,...:PATH, with no controllers in version 2. */
static uint64_t limit_of_line(const char *root, char *line, const Controller *controller) {
    char *list = strchr(line, ':'), *path = list ? strchr(++list, ':') : NULL;
    if (!path)
        return NO_LIMIT;
    *path++ = '\0';
    path[strcspn(path, "\n")] = '\0';
    if (!*list)
        return least_up_the_tree(root, "", path, controller->version_2);
    return list_has(list, controller->name)
               ? least_up_the_tree(root, controller->name, path, controller->version_1)
               : NO_LIMIT;
}

static uint64_t least_limit(const char *root, const Controller *controller) {
    char line[PATH_BYTES];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *file = fopen(line, "re");
    if (!file)
        return NO_LIMIT;
    uint64_t least = NO_LIMIT;
    while (fgets(line, sizeof line, file)) {
        uint64_t limit = limit_of_line(root, line, controller);
        least = MIN(least, limit);
    }
    fclose(file);
    return least;
}

uint64_t cgroup_free_memory(const char *root) {
    return least_limit(root, &(Controller){"memory", free_memory_1, free_memory_2});
}

uint64_t cgroup_cores(const char *root) {
    return least_limit(root, &(Controller){"cpu", cores_1, cores_2});
}
