/* What this process may use. Both read files, so neither belongs in a loop. */
#ifndef OS_RESOURCES_H
#define OS_RESOURCES_H

#include <stdint.h>

/* The bytes that the machine, the process's container and its own limits leave free. */
uint64_t memory_available(void);

/* The cores that the process may run on, or fewer if its container's quota would not keep them busy. */
uint64_t cores_available(void);

#endif
