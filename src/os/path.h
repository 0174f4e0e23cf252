#ifndef OS_PATH_H
#define OS_PATH_H

/* The longest path, with its terminator. On Windows, paths are in UTF-8. */
enum { PATH_BYTES = 4096 };

#endif
