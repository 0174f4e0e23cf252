/* Reading files, pipes and the console. Windows has no one call that waits on all three. */
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "support/files.h"
#include "support/process.h"

enum { CONTROL_D = 4, CONTROL_Z = 26, LONGEST_READ = 4096 };

/* Whether the console holds the rest of a line that was too long for one read. */
static bool inside_line;

int descriptor_open(const char *path) {
    int descriptor = _open(path, _O_RDONLY | _O_BINARY | _O_NOINHERIT);
    if (descriptor >= 0)
        return descriptor;
    DWORD attributes = GetFileAttributesA(path);
    if (attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY)
        errno = EISDIR;
    return -1;
}

void descriptor_close(int descriptor) {
    _close(descriptor);
}

static bool is_console(HANDLE handle) {
    DWORD mode;
    return GetConsoleMode(handle, &mode);
}

/* A console echoes only during a read, so the first key of a line starts one. Other events are dropped. */
static bool has_key(HANDLE console) {
    INPUT_RECORD next;
    DWORD count;
    while (PeekConsoleInputW(console, &next, 1, &count) && count) {
        if (next.EventType == KEY_EVENT && next.Event.KeyEvent.bKeyDown)
            return true;
        ReadConsoleInputW(console, &next, 1, &count);
    }
    return false;
}

/* A closed pipe is ready too: the read will say so. */
static bool has_input(HANDLE handle) {
    DWORD bytes;
    if (is_console(handle))
        return inside_line || has_key(handle);
    return GetFileType(handle) != FILE_TYPE_PIPE || !PeekNamedPipe(handle, NULL, 0, NULL, &bytes, NULL) ||
           bytes;
}

bool descriptor_is_file(int descriptor) {
    return GetFileType((HANDLE)_get_osfhandle(descriptor)) == FILE_TYPE_DISK;
}

bool descriptor_is_ready(int descriptor, int milliseconds) {
    HANDLE handle = (HANDLE)_get_osfhandle(descriptor);
    for (double deadline = now_seconds() + milliseconds / 1e3; !has_input(handle); Sleep(1)) {
        fflush(stderr); /* which may hold a prompt */
        if (now_seconds() >= deadline)
            return false;
    }
    return true;
}

/* Ctrl-D ends the input as it does elsewhere, and so does Ctrl-Z. After Ctrl-C, a read comes back empty. */
static ptrdiff_t read_console(HANDLE console, char *buffer, size_t capacity) {
    wchar_t units[LONGEST_READ];
    CONSOLE_READCONSOLE_CONTROL endings = {sizeof endings,
                                           .dwCtrlWakeupMask = 1 << CONTROL_D | 1 << CONTROL_Z};
    DWORD count = 0;
    bool read = ReadConsoleW(console, units, (DWORD)min(capacity / 3, LONGEST_READ), &count, &endings);
    if (!read || !count) {
        errno = read ? EINTR : EIO;
        return -1;
    }
    bool ended = units[count - 1] == CONTROL_D || units[count - 1] == CONTROL_Z;
    inside_line = !ended && units[count - 1] != '\n';
    return WideCharToMultiByte(CP_UTF8, 0, units, (int)count - ended, buffer, (int)capacity, NULL, NULL);
}

ptrdiff_t descriptor_read(int descriptor, void *buffer, size_t capacity) {
    HANDLE handle = (HANDLE)_get_osfhandle(descriptor);
    capacity = min(capacity, MAXLONG);
    return is_console(handle) ? read_console(handle, buffer, capacity)
                              : _read(descriptor, buffer, (unsigned)capacity);
}
