/* The lock is a handle that shares its file with no other writer. */
#include "os/file_lock.h"

#include <errno.h>
#include <stdio.h>

#include "os/files.h"
#include "os/windows/win32.h"

int file_lock_take(FileLock *lock, const char *path, const char *suffix) {
    lock->held = false;
    if (snprintf(lock->path, PATH_BYTES, "%s%s", path, suffix) >= PATH_BYTES)
        return ENAMETOOLONG;
    wchar_t wide[PATH_BYTES];
    int cause = wide_path(lock->path, wide);
    if (cause)
        return cause;
    HANDLE handle = CreateFileW(wide, GENERIC_WRITE | DELETE, SHARE_ALL & ~FILE_SHARE_WRITE, NULL,
                                OPEN_ALWAYS, FILE_FLAG_OPEN_REPARSE_POINT, NULL);
    if (handle == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION ? EWOULDBLOCK : last_cause();
    lock->descriptor = (intptr_t)handle;
    lock->held = true;
    return 0;
}

void file_lock_release(FileLock *lock) {
    if (!lock->held)
        return;
    file_remove(lock->path);
    CloseHandle((HANDLE)lock->descriptor);
    lock->held = false;
}
