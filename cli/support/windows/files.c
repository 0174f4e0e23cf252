/* The manifest makes UTF-8 the process's code page, so names pass to the C library as they are. */
#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <windows.h>

static char part_path[PATH_CAPACITY + 32];

bool path_exists(const char *path) {
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES;
}

static FILE *create_file(const char *path, int flags) {
    int descriptor = _open(path, flags | _O_CREAT | _O_RDWR | _O_BINARY, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? NULL : _fdopen(descriptor, "w+b");
}

/* Closing the window acts as Ctrl-C does, so replacement_close is reached then too. */
FILE *replacement_open(const char *path) {
    if ((size_t)snprintf(part_path, sizeof part_path, "%s.%lu.part", path, GetCurrentProcessId()) <
        sizeof part_path)
        return create_file(part_path, _O_EXCL);
    errno = ENAMETOOLONG;
    return NULL;
}

bool replacement_close(FILE *file, const char *path, bool whole) {
    whole = whole && !ferror(file);
    whole = fclose(file) == 0 && whole;
    if (whole && MoveFileExA(part_path, path, MOVEFILE_REPLACE_EXISTING))
        return true;
    int cause = whole ? EACCES : errno;
    remove(part_path);
    errno = cause;
    return false;
}

/* Windows has no stream in memory. The nearest is a temporary file, which it keeps off the disk. */
bool memory_file_restart(MemoryFile *file) {
    char folder[MAX_PATH + 1], path[MAX_PATH + 1];
    if (!file->stream && GetTempPathA(sizeof folder, folder) && GetTempFileNameA(folder, "til", 0, path))
        file->stream = create_file(path, _O_TRUNC | _O_TEMPORARY | _O_SHORT_LIVED);
    return file->stream && fseek(file->stream, 0, SEEK_SET) == 0;
}

bool memory_file_flush(MemoryFile *file) {
    long size = ftell(file->stream);
    free(file->text);
    file->size = (size_t)size;
    file->text = size < 0 ? NULL : malloc(file->size + 1);
    return file->text && fseek(file->stream, 0, SEEK_SET) == 0 &&
           fread(file->text, 1, file->size, file->stream) == file->size && !ferror(file->stream);
}

void memory_file_close(MemoryFile *file) {
    if (file->stream)
        fclose(file->stream);
    free(file->text);
}

const char *cache_directory(char *path, size_t size) {
    const char *own = getenv("TILESOLVE_CACHE"), *local = getenv("LOCALAPPDATA");
    int length = -1;
    if (own && *own)
        length = snprintf(path, size, "%s", own);
    else if (local && *local)
        length = snprintf(path, size, "%s\\tilesolve", local);
    return (size_t)length < size ? path : NULL;
}
