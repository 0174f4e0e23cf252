/* The small text files under /proc and /sys. */
#ifndef OS_POSIX_KERNEL_FILES_H
#define OS_POSIX_KERNEL_FILES_H

#include <stdint.h>

/* Number `index`, from 0, of those after `key` on the first line that starts with it. `otherwise` if there is
 * no such file, line or number; "max" and -1, which both stand for no limit, are not numbers. */
uint64_t number_in_file(const char *directory, const char *name, const char *key, int index,
                        uint64_t otherwise);

#endif
