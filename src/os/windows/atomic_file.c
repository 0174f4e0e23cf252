#include "os/atomic_file.h"

#include <stdio.h>
#include <wchar.h>

#include "base/numbers.h"
#include "os/windows/win32.h"

#define ASIDE_SUFFIX ".old"

/* FileRenameInfoEx and its flags, which mingw-w64's headers lack. */
enum { RENAME_WITH_FLAGS = 22, REPLACE_IF_EXISTS = 1, POSIX_SEMANTICS = 2 };

typedef struct {
    DWORD flags;
    HANDLE folder;
    DWORD path_bytes;
    wchar_t path[PATH_BYTES];
} Rename;

int atomic_file_open(AtomicFile *file, const char *path) {
    file->bytes = 0;
    snprintf(file->final_path, PATH_BYTES, "%s", path);
    return file_lock_take(&file->part, path, PART_SUFFIX);
}

int atomic_file_write(AtomicFile *file, const void *data, size_t bytes) {
    for (size_t done = 0; done < bytes;) {
        DWORD count = (DWORD)MIN(bytes - done, MAXLONG);
        if (!WriteFile((HANDLE)file->part.descriptor, (const char *)data + done, count, &count, NULL))
            return last_cause();
        done += count;
    }
    file->bytes += bytes;
    return 0;
}

/* A file that is open can be moved, but not moved over. For a moment, then, the path has no file. */
static int replace_in_two_steps(const char *part_path, const wchar_t *part, const wchar_t *final) {
    char aside_path[PATH_BYTES + sizeof ASIDE_SUFFIX];
    wchar_t aside[PATH_BYTES];
    snprintf(aside_path, sizeof aside_path, "%s" ASIDE_SUFFIX, part_path);
    int cause = wide_path(aside_path, aside);
    if (cause)
        return cause;
    if (!MoveFileExW(final, aside, MOVEFILE_REPLACE_EXISTING))
        return last_cause();
    cause = MoveFileExW(part, final, MOVEFILE_WRITE_THROUGH) ? 0 : last_cause();
    if (cause)
        MoveFileW(aside, final);
    else
        DeleteFileW(aside);
    return cause;
}

/* Only NTFS replaces a file that is open in one step, and a checkpoint is open while it is saved. */
static int move_into_place(const AtomicFile *file) {
    Rename final = {.flags = REPLACE_IF_EXISTS | POSIX_SEMANTICS};
    wchar_t part[PATH_BYTES];
    int cause = wide_path(file->final_path, final.path);
    if (cause || (cause = wide_path(file->part.path, part)) != 0)
        return cause;
    final.path_bytes = (DWORD)(wcslen(final.path) * sizeof(wchar_t));
    if (SetFileInformationByHandle((HANDLE)file->part.descriptor,
                                   (FILE_INFO_BY_HANDLE_CLASS)RENAME_WITH_FLAGS, &final, sizeof final) ||
        MoveFileExW(part, final.path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return 0;
    cause = last_cause();
    bool is_file = !(GetFileAttributesW(final.path) & FILE_ATTRIBUTE_DIRECTORY);
    return is_file ? replace_in_two_steps(file->part.path, part, final.path) : cause;
}

/* The second flush is for the new name. */
int atomic_file_commit(AtomicFile *file, bool durable) {
    HANDLE handle = (HANDLE)file->part.descriptor;
    bool written = SetEndOfFile(handle) && (!durable || FlushFileBuffers(handle));
    int cause = written ? move_into_place(file) : last_cause();
    if (cause) {
        atomic_file_discard(file);
        return cause;
    }
    cause = !durable || FlushFileBuffers(handle) ? 0 : last_cause();
    file->part.held = false;
    CloseHandle(handle);
    return cause;
}

void atomic_file_discard(AtomicFile *file) {
    file_lock_release(&file->part);
}
