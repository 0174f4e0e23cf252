#include "os/files.h"

#include <errno.h>

#include "base/numbers.h"
#include "os/windows/win32.h"

int file_open(File *file, const char *path) {
    wchar_t wide[PATH_BYTES];
    *file = (File){.descriptor = -1};
    int cause = wide_path(path, wide);
    if (cause)
        return cause;
    /* The flag lets a folder be opened, and so told from a file that may not be read. */
    HANDLE handle =
        CreateFileW(wide, GENERIC_READ, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle == INVALID_HANDLE_VALUE)
        return last_cause();
    BY_HANDLE_FILE_INFORMATION status;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &status) ||
        status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) {
        CloseHandle(handle);
        return EINVAL;
    }
    *file = (File){(intptr_t)handle, (uint64_t)status.nFileSizeHigh << 32 | status.nFileSizeLow};
    return 0;
}

int file_read(const File *file, uint64_t offset, void *buffer, size_t bytes) {
    for (size_t done = 0; done < bytes;) {
        OVERLAPPED place = {.Offset = (DWORD)(offset + done), .OffsetHigh = (DWORD)((offset + done) >> 32)};
        DWORD count = (DWORD)MIN(bytes - done, MAXLONG);
        if (!ReadFile((HANDLE)file->descriptor, (char *)buffer + done, count, &count, &place))
            return last_cause();
        if (!count)
            return EIO;
        done += count;
    }
    return 0;
}

void file_close(File *file) {
    CloseHandle((HANDLE)file->descriptor);
    file->descriptor = -1;
}

void *file_map(const File *file) {
    HANDLE mapping = CreateFileMappingW((HANDLE)file->descriptor, NULL, PAGE_READONLY, 0, 0, NULL);
    if (!mapping)
        return NULL;
    void *contents = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0);
    CloseHandle(mapping);
    return contents;
}

void file_unmap(void *contents, size_t bytes) {
    (void)bytes;
    UnmapViewOfFile(contents);
}

int file_remove(const char *path) {
    wchar_t wide[PATH_BYTES];
    int cause = wide_path(path, wide);
    return cause ? cause : DeleteFileW(wide) ? 0 : last_cause();
}
