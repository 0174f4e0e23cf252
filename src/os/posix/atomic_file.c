#include "os/atomic_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

int atomic_file_open(AtomicFile *file, const char *path) {
    file->bytes = 0;
    snprintf(file->final_path, PATH_BYTES, "%s", path);
    return file_lock_take(&file->part, path, PART_SUFFIX);
}

int atomic_file_write(AtomicFile *file, const void *data, size_t bytes) {
    /* Writing past this limit would raise a signal that ends the process. */
    struct rlimit size;
    if (getrlimit(RLIMIT_FSIZE, &size) == 0 && size.rlim_cur != RLIM_INFINITY &&
        file->bytes + bytes > size.rlim_cur)
        return EFBIG;
    for (size_t done = 0; done < bytes;) {
        ssize_t count = write(file->part.descriptor, (const char *)data + done, bytes - done);
        if (count >= 0)
            done += (size_t)count;
        else if (errno != EINTR)
            return errno;
    }
    file->bytes += bytes;
    return 0;
}

/* On macOS, fsync leaves the data in the drive's own cache. */
static bool sync_file(int descriptor) {
#ifdef F_FULLFSYNC
    if (fcntl(descriptor, F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(descriptor) == 0;
}

/* A rename is kept by the folder. One that may not be read, or whose file system does not sync folders, is
 * left to the system. */
static int sync_folder_of(const char *path) {
    char copy[PATH_BYTES];
    snprintf(copy, sizeof copy, "%s", path);
    int folder = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return errno == EACCES ? 0 : errno;
    int cause = fsync(folder) == 0 || errno == EINVAL ? 0 : errno;
    close(folder);
    return cause;
}

int atomic_file_commit(AtomicFile *file, bool durable) {
    FileLock *part = &file->part;
    if (ftruncate(part->descriptor, (off_t)file->bytes) != 0 || (durable && !sync_file(part->descriptor)) ||
        rename(part->path, file->final_path) != 0) {
        int cause = errno;
        atomic_file_discard(file);
        return cause;
    }
    part->held = false;
    if (close(part->descriptor) != 0)
        return errno;
    return durable ? sync_folder_of(file->final_path) : 0;
}

void atomic_file_discard(AtomicFile *file) {
    file_lock_release(&file->part);
}
