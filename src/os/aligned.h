/* C11's aligned_alloc, which Windows lacks because its free() cannot take such a block. */
#ifndef OS_ALIGNED_H
#define OS_ALIGNED_H

#include <stdlib.h>

#ifdef _WIN32
#include <malloc.h>
#define aligned_allocate(alignment, bytes) _aligned_malloc(bytes, alignment)
#define aligned_free _aligned_free
#else
#define aligned_allocate aligned_alloc
#define aligned_free free
#endif

#endif
