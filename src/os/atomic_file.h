/* A file that is written beside its final path, where it then appears whole or not at all. The part file is
 * locked, so the next writer takes over what a killed one left. Failures are errno values. */
#ifndef OS_ATOMIC_FILE_H
#define OS_ATOMIC_FILE_H

#include <stddef.h>
#include <stdint.h>

#include "os/file_lock.h"

#define PART_SUFFIX ".part"

typedef struct {
    FileLock part;
    uint64_t bytes;
    char final_path[PATH_BYTES];
} AtomicFile;

/* EWOULDBLOCK while another writer holds the part file. Unless this fails, end with a commit or a discard. */
int atomic_file_open(AtomicFile *file, const char *path);
int atomic_file_write(AtomicFile *file, const void *data, size_t bytes);

/* `durable` waits until the file and its new name are on the disk, so that they outlive a crash. */
int atomic_file_commit(AtomicFile *file, bool durable);
void atomic_file_discard(AtomicFile *file);

#endif
