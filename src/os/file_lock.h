/* An exclusive lock on a path, between processes and within one. It is held on a file beside the path, since
 * the path's own file may be replaced. It dies with its process, so the next run takes over from a killed
 * one. */
#ifndef OS_FILE_LOCK_H
#define OS_FILE_LOCK_H

#include <stdbool.h>
#include <stdint.h>

#include "os/path.h"

#define LOCK_SUFFIX ".lock"

/* Zeroed memory is a lock that is not held. */
typedef struct {
    bool held;
    intptr_t descriptor; /* or handle, open for writing */
    char path[PATH_BYTES];
} FileLock;

/* Locks `path` followed by `suffix`, making that file if need be. Returns 0, EWOULDBLOCK at once while
 * another holds it, or another errno value. */
int file_lock_take(FileLock *lock, const char *path, const char *suffix);

/* Removes the lock's file. Does nothing to a lock that is not held. */
void file_lock_release(FileLock *lock);

#endif
