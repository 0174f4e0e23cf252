#ifndef TILESOLVE_SYSTEM_H
#define TILESOLVE_SYSTEM_H

#include "tilesolve.h"

#pragma GCC visibility push(default)

/* What 0 stands for in tilesolve_set_threads and tilesolve_set_memory, for sharing among several solvers: the
 * cores that this process may use, within its container's CPU quota, and seven eighths of the memory that is
 * free to it now. */
uint32_t tilesolve_default_threads(void);
uint64_t tilesolve_default_memory(void);

#pragma GCC visibility pop

#endif
