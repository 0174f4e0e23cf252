/* Files, as far as standard C falls short. Each call that fails leaves the cause in errno. */
#ifndef CLI_SUPPORT_FILES_H
#define CLI_SUPPORT_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

enum { PATH_CAPACITY = 4096, STANDARD_INPUT = 0 };

bool path_exists(const char *path);

/* Returns a descriptor, or -1. A directory is refused with EISDIR. */
int descriptor_open(const char *path);
void descriptor_close(int descriptor);

/* As opposed to a pipe, a terminal or another device. */
bool descriptor_is_file(int descriptor);

/* Whether a read would return at once, after waiting this long for that. */
bool descriptor_is_ready(int descriptor, int milliseconds);

/* Returns the bytes read, 0 at the end, or -1; with EINTR or EAGAIN, try again. */
ptrdiff_t descriptor_read(int descriptor, void *buffer, size_t capacity);

/* A file that takes the place of `path` only once it is whole. No part of it is left if writing fails or the
 * process is told to end. Only one may be open at a time. NULL if it cannot be made. */
FILE *replacement_open(const char *path);

/* Closes the file, and keeps it if it is whole. Returns whether it was kept. */
bool replacement_close(FILE *file, const char *path, bool whole);

/* Gathers what is written to `stream`. After memory_file_flush, `text` has it. Starts zeroed, and must not
 * move. */
typedef struct {
    FILE *stream;
    char *text;
    size_t size;
} MemoryFile;

/* Opens it or, if it is open, empties it. */
bool memory_file_restart(MemoryFile *file);

/* False if anything was lost. */
bool memory_file_flush(MemoryFile *file);
void memory_file_close(MemoryFile *file);

/* Where tables are cached. NULL if the environment names no home. */
const char *cache_directory(char *path, size_t size);

#endif
