#ifndef OS_PATH_H
#define OS_PATH_H

/* The longest path, with its terminator. */
enum { PATH_BYTES = 4096 };

#endif
