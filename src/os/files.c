#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

int file_open(File *file, const char *path) {
    /* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
    *file = (File){.descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
    if (file->descriptor < 0)
        return errno;
    struct stat status;
    if (fstat(file->descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        file->bytes = (uint64_t)status.st_size;
        return 0;
    }
    file_close(file);
    return EINVAL;
}

int file_read(const File *file, uint64_t offset, void *buffer, size_t bytes) {
    for (size_t done = 0; done < bytes;) {
        ssize_t count = pread(file->descriptor, (char *)buffer + done, bytes - done, (off_t)(offset + done));
        if (count > 0)
            done += (size_t)count;
        else if (count == 0 || errno != EINTR)
            return count ? errno : EIO;
    }
    return 0;
}

void file_close(File *file) {
    close(file->descriptor);
    file->descriptor = -1;
}

void *file_map(const File *file) {
#ifdef __linux__
    void *contents = mmap(NULL, file->bytes, PROT_READ, MAP_SHARED, file->descriptor, 0);
    if (contents == MAP_FAILED)
        return NULL;
    madvise(contents, file->bytes, MADV_HUGEPAGE);
    return contents;
#else
    (void)file;
    return NULL;
#endif
}

void file_unmap(void *contents, size_t bytes) {
    munmap(contents, bytes);
}

/* The writer before us may have renamed the draft between our open and our lock. A file system with no locks
 * lets writers overlap, and leaves it to the reader's checksum. */
static bool hold_draft(const Draft *draft) {
    if (flock(draft->descriptor, LOCK_EX | LOCK_NB) != 0)
        return errno != EWOULDBLOCK;
    struct stat held, named;
    return fstat(draft->descriptor, &held) == 0 && stat(draft->path, &named) == 0 &&
           held.st_ino == named.st_ino;
}

int draft_open(Draft *draft, const char *path) {
    if (snprintf(draft->path, PATH_BYTES, "%s" DRAFT_SUFFIX, path) >= PATH_BYTES)
        return ENAMETOOLONG;
    snprintf(draft->final_path, PATH_BYTES, "%s", path);
    draft->bytes = 0;
    draft->descriptor = open(draft->path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0666);
    if (draft->descriptor < 0)
        return errno;
    if (hold_draft(draft))
        return 0;
    close(draft->descriptor);
    return EWOULDBLOCK;
}

int draft_write(Draft *draft, const void *data, size_t bytes) {
    /* Writing past this limit would raise a signal that ends the process. */
    struct rlimit size;
    if (getrlimit(RLIMIT_FSIZE, &size) == 0 && size.rlim_cur != RLIM_INFINITY &&
        draft->bytes + bytes > size.rlim_cur)
        return EFBIG;
    for (size_t done = 0; done < bytes;) {
        ssize_t count = write(draft->descriptor, (const char *)data + done, bytes - done);
        if (count >= 0)
            done += (size_t)count;
        else if (errno != EINTR)
            return errno;
    }
    draft->bytes += bytes;
    return 0;
}

int draft_commit(Draft *draft, bool durable) {
    if (ftruncate(draft->descriptor, (off_t)draft->bytes) != 0 ||
        (durable && fsync(draft->descriptor) != 0) || rename(draft->path, draft->final_path) != 0) {
        int cause = errno;
        draft_discard(draft);
        return cause;
    }
    return close(draft->descriptor) == 0 ? 0 : errno;
}

void draft_discard(Draft *draft) {
    unlink(draft->path);
    close(draft->descriptor);
}

int file_remove(const char *path) {
    return unlink(path) == 0 ? 0 : errno;
}

int directory_make(const char *path) {
    char prefix[PATH_BYTES];
    if (snprintf(prefix, sizeof prefix, "%s/", path) >= PATH_BYTES)
        return ENAMETOOLONG;
    int cause = 0;
    for (char *slash = strchr(prefix + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        cause = mkdir(prefix, 0777) == 0 || errno == EEXIST ? 0 : errno;
        *slash = '/';
    }
    return cause;
}

int directory_visit(const char *path, void (*each)(const char *name, void *context), void *context) {
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, alphasort);
    if (count < 0)
        return errno;
    for (int i = 0; i < count; i++) {
        each(entries[i]->d_name, context);
        free(entries[i]);
    }
    free(entries);
    return 0;
}
