#include "os/windows/win32.h"

#include <errno.h>
#include <stdbool.h>
#include <wchar.h>

/* A folder's path must leave room for a name of 8.3 characters. */
enum { LONGEST_PLAIN_PATH = MAX_PATH - 13, LONGEST_PREFIX = 8 };

int last_cause(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_INVALID_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
        return EACCES;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILE_TOO_LARGE:
        return EFBIG;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return ENOMEM;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER:
        return ENAMETOOLONG;
    case ERROR_NO_UNICODE_TRANSLATION:
        return EILSEQ;
    default:
        return EIO;
    }
}

/* C:\x becomes \\?\C:\x, and \\server\x becomes \\?\UNC\server\x. */
static void lift_length_limit(wchar_t *path, size_t length) {
    bool remote = path[0] == '\\';
    if (remote && (path[2] == '?' || path[2] == '.'))
        return;
    const wchar_t *prefix = remote ? L"\\\\?\\UNC" : L"\\\\?\\";
    wmemmove(path + wcslen(prefix), path + remote, length + 1 - remote);
    wmemcpy(path, prefix, wcslen(prefix));
}

int wide_path(const char *path, wchar_t wide[PATH_BYTES]) {
    wchar_t given[PATH_BYTES];
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, PATH_BYTES))
        return last_cause();
    DWORD length = GetFullPathNameW(given, PATH_BYTES, wide, NULL);
    if (!length)
        return last_cause();
    if (length >= PATH_BYTES - LONGEST_PREFIX)
        return ENAMETOOLONG;
    if (length > LONGEST_PLAIN_PATH)
        lift_length_limit(wide, length);
    return 0;
}
