#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const int ending_signals[] = {SIGTERM, SIGHUP, SIGQUIT, SIGXCPU};
enum { ENDING_SIGNALS = sizeof ending_signals / sizeof *ending_signals };

/* The signal handler needs these. */
static char part_path[PATH_CAPACITY + 32];
static struct sigaction previous_actions[ENDING_SIGNALS];

bool path_exists(const char *path) {
    struct stat info;
    return stat(path, &info) == 0;
}

int descriptor_open(const char *path) {
    struct stat info;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0 || fstat(descriptor, &info) != 0 || !S_ISDIR(info.st_mode))
        return descriptor;
    close(descriptor);
    errno = EISDIR;
    return -1;
}

void descriptor_close(int descriptor) {
    close(descriptor);
}

bool descriptor_is_file(int descriptor) {
    struct stat status;
    return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

bool descriptor_is_ready(int descriptor, int milliseconds) {
    return poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, milliseconds) > 0;
}

ptrdiff_t descriptor_read(int descriptor, void *buffer, size_t capacity) {
    return read(descriptor, buffer, capacity);
}

static void remove_part_and_end(int signal_number) {
    unlink(part_path);
    raise(signal_number);
}

/* A signal that is ignored, as under nohup, stays so. */
static void catch_endings(void) {
    struct sigaction action = {.sa_handler = remove_part_and_end, .sa_flags = SA_RESETHAND};
    for (int i = 0; i < ENDING_SIGNALS; i++)
        if (sigaction(ending_signals[i], NULL, &previous_actions[i]) == 0 &&
            previous_actions[i].sa_handler == SIG_DFL)
            sigaction(ending_signals[i], &action, NULL);
}

static void release_endings(void) {
    for (int i = 0; i < ENDING_SIGNALS; i++)
        sigaction(ending_signals[i], &previous_actions[i], NULL);
}

FILE *replacement_open(const char *path) {
    if ((size_t)snprintf(part_path, sizeof part_path, "%s.%d.part", path, (int)getpid()) >=
        sizeof part_path) {
        errno = ENAMETOOLONG;
        return NULL;
    }
    catch_endings();
    FILE *file = fopen(part_path, "wbx");
    if (!file)
        release_endings();
    return file;
}

bool replacement_close(FILE *file, const char *path, bool whole) {
    whole = whole && !ferror(file);
    bool kept = fclose(file) == 0 && whole && rename(part_path, path) == 0;
    int cause = errno;
    if (!kept)
        remove(part_path);
    release_endings();
    errno = cause;
    return kept;
}

bool memory_file_restart(MemoryFile *file) {
    if (!file->stream)
        file->stream = open_memstream(&file->text, &file->size);
    return file->stream && fseek(file->stream, 0, SEEK_SET) == 0;
}

bool memory_file_flush(MemoryFile *file) {
    return fflush(file->stream) == 0 && !ferror(file->stream);
}

void memory_file_close(MemoryFile *file) {
    if (file->stream)
        fclose(file->stream);
    free(file->text);
}

const char *cache_directory(char *path, size_t size) {
    const char *own = getenv("TILESOLVE_CACHE"), *shared = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    int length = -1;
    if (own && *own)
        length = snprintf(path, size, "%s", own);
    else if (shared && *shared == '/') /* the XDG specification has a relative path ignored */
        length = snprintf(path, size, "%s/tilesolve", shared);
    else if (home && *home)
        length = snprintf(path, size, "%s/.cache/tilesolve", home);
    return (size_t)length < size ? path : NULL;
}
