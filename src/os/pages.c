#include "os/pages.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"

#ifdef __linux__

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

static size_t mapped_size(size_t bytes) {
    return ROUND_UP(bytes + !bytes, (size_t)sysconf(_SC_PAGESIZE));
}

void *pages_allocate(size_t bytes) {
    if (bytes > SIZE_MAX / 2)
        return NULL;
    size_t size = mapped_size(bytes), slack = size >= HUGE_PAGE ? HUGE_PAGE : 0;
    char *mapping = mmap(NULL, size + slack, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED)
        return NULL;
    if (!slack)
        return mapping;
    size_t lead = -(uintptr_t)mapping % HUGE_PAGE;
    if (lead)
        munmap(mapping, lead);
    munmap(mapping + lead + size, slack - lead);
    madvise(mapping + lead, size, MADV_HUGEPAGE);
    return mapping + lead;
}

void *pages_allocate_now(size_t bytes) {
    void *mapping = mmap(NULL, mapped_size(bytes), PROT_READ | PROT_WRITE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    return mapping == MAP_FAILED ? NULL : mapping;
}

void pages_free(void *block, size_t bytes) {
    if (block)
        munmap(block, mapped_size(bytes));
}

/* The number after `key` at the start of a line, or `otherwise`. */
static uint64_t number_in_file(const char *directory, const char *name, const char *key, uint64_t otherwise) {
    char text[1024];
    snprintf(text, sizeof text, "%s/%s", directory, name);
    FILE *file = fopen(text, "re");
    if (!file)
        return otherwise;
    uint64_t number = otherwise;
    while (fgets(text, sizeof text, file)) {
        if (strncmp(text, key, strlen(key)) != 0)
            continue;
        char *end, *digits = text + strlen(key);
        uint64_t value = strtoull(digits, &end, 10);
        number = end == digits ? otherwise : value;
        break;
    }
    fclose(file);
    return number;
}

typedef struct {
    const char *marker, *mount, *limit, *usage, *reclaimable;
} GroupFiles;

static const GroupFiles group_versions[] = {
    {"0::", "/sys/fs/cgroup", "memory.max", "memory.current", "inactive_file "},
    {":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes",
     "total_inactive_file "},
};

/* A limit on any ancestor binds too, so this walks up to the mount point. */
static uint64_t free_in_group(const GroupFiles *files, const char *group) {
    char directory[768];
    snprintf(directory, sizeof directory, "%s%.*s", files->mount, (int)strcspn(group, "\n"), group);
    uint64_t least = UINT64_MAX;
    for (char *slash; strlen(directory) >= strlen(files->mount) && (slash = strrchr(directory, '/'));) {
        uint64_t limit = number_in_file(directory, files->limit, "", UINT64_MAX);
        if (limit != UINT64_MAX) {
            uint64_t used = number_in_file(directory, files->usage, "", 0);
            uint64_t cached = number_in_file(directory, "memory.stat", files->reclaimable, 0);
            used -= MIN(used, cached);
            least = MIN(least, limit - MIN(limit, used));
        }
        *slash = '\0';
    }
    return least;
}

static uint64_t free_in_groups(void) {
    uint64_t least = UINT64_MAX;
    FILE *file = fopen("/proc/self/cgroup", "re");
    if (!file)
        return least;
    for (char line[512]; fgets(line, sizeof line, file);)
        for (size_t i = 0; i < COUNT_OF(group_versions); i++) {
            const GroupFiles *files = &group_versions[i];
            const char *marker = strstr(line, files->marker);
            uint64_t room = marker ? free_in_group(files, marker + strlen(files->marker)) : UINT64_MAX;
            least = MIN(least, room);
        }
    fclose(file);
    return least;
}

uint64_t memory_available(void) {
    uint64_t machine = number_in_file("/proc", "meminfo", "MemAvailable:", 1 << 20) * 1024;
    uint64_t groups = free_in_groups(), least = MIN(machine, groups);
    struct rlimit space;
    if (getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY) {
        uint64_t used = number_in_file("/proc/self", "status", "VmSize:", 0) * 1024;
        least = MIN(least, space.rlim_cur - MIN(space.rlim_cur, used));
    }
    return least;
}

#else

void *pages_allocate(size_t bytes) {
    void *block = bytes > SIZE_MAX / 2 ? NULL : aligned_alloc(64, ROUND_UP(bytes + !bytes, 64));
    return block ? memset(block, 0, bytes) : NULL;
}

void *pages_allocate_now(size_t bytes) {
    return pages_allocate(bytes);
}

void pages_free(void *block, size_t bytes) {
    (void)bytes;
    free(block);
}

/* A guess that suits a browser tab. */
uint64_t memory_available(void) {
    return 512 << 20;
}

#endif
