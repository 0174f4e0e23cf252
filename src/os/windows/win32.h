/* Between the library's terms and those of the Windows API: paths, and causes of failure. */
#ifndef OS_WINDOWS_WIN32_H
#define OS_WINDOWS_WIN32_H

#include <windows.h>

#include "os/path.h"

/* No open file keeps another from being read, renamed or removed, as on POSIX. */
#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

/* The errno value nearest to GetLastError(). */
int last_cause(void);

/* Makes a UTF-8 path absolute, in a form that is not held to 260 characters. Returns 0 or an errno value. */
int wide_path(const char *path, wchar_t wide[PATH_BYTES]);

#endif
