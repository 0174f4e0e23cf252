#include "os/file_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* The holder before us may have removed or renamed the file between our open and our lock. A file system with
 * no locks lets holders overlap, and leaves it to the reader's checksum. */
static int lock_named_file(const FileLock *lock) {
    if (flock(lock->descriptor, LOCK_EX | LOCK_NB) != 0)
        return errno == EWOULDBLOCK ? EWOULDBLOCK : 0;
    struct stat held, named;
    bool same =
        fstat(lock->descriptor, &held) == 0 && stat(lock->path, &named) == 0 && held.st_ino == named.st_ino;
    return same ? 0 : EWOULDBLOCK;
}

int file_lock_take(FileLock *lock, const char *path, const char *suffix) {
    lock->held = false;
    if (snprintf(lock->path, PATH_BYTES, "%s%s", path, suffix) >= PATH_BYTES)
        return ENAMETOOLONG;
    lock->descriptor = open(lock->path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0666);
    if (lock->descriptor < 0)
        return errno;
    int cause = lock_named_file(lock);
    if (cause)
        close(lock->descriptor);
    lock->held = !cause;
    return cause;
}

void file_lock_release(FileLock *lock) {
    if (!lock->held)
        return;
    unlink(lock->path);
    close(lock->descriptor);
    lock->held = false;
}
