/* Files that are read whole and replaced whole. Each function that can fail returns 0 or an errno value. */
#ifndef OS_FILES_H
#define OS_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PATH_BYTES = 4096 };

#define DRAFT_SUFFIX ".part"

typedef struct {
    int descriptor;
    uint64_t bytes;
} File;

/* Opens a regular file for reading. */
int file_open(File *file, const char *path);
int file_read(const File *file, uint64_t offset, void *buffer, size_t bytes);
void file_close(File *file);

/* The whole file, in pages that every process which maps it shares. NULL where files cannot be mapped. */
void *file_map(const File *file);
void file_unmap(void *contents, size_t bytes);

/* A file being written beside its final path, where it appears whole or not at all. The draft is locked, and
 * the lock dies with its process, so the next writer takes over what a killed one left. */
typedef struct {
    int descriptor;
    uint64_t bytes;
    char path[PATH_BYTES], final_path[PATH_BYTES];
} Draft;

/* EWOULDBLOCK while another writer holds the draft. Unless this fails, end with a commit or a discard. */
int draft_open(Draft *draft, const char *path);
int draft_write(Draft *draft, const void *data, size_t bytes);

/* `durable` waits for the disk, so that the file also outlives a crash of the machine. */
int draft_commit(Draft *draft, bool durable);
void draft_discard(Draft *draft);

int file_remove(const char *path);

/* Makes the missing parents too. */
int directory_make(const char *path);

/* Passes each name in the directory to `each`, in alphabetical order. */
int directory_visit(const char *path, void (*each)(const char *name, void *context), void *context);

#endif
