/* What the fuzz targets share. They use only the public headers. */
#ifndef FUZZING_H
#define FUZZING_H

#include <stdio.h>
#include <stdlib.h>

#include "tilesolve.h"

#define REQUIRE(condition)                                                                                   \
    ((condition) ? (void)0 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The contents of a small file, with room to grow. */
typedef struct {
    size_t size;
    uint8_t bytes[1 << 20];
} Contents;

void load_file(Contents *contents, const char *path);
void save_file(const Contents *contents, const char *path);

/* Takes the fuzzer's input as edits of four bytes each, at `start` or later. Random bytes would never get
 * past a file's magic number. */
void damage(Contents *contents, size_t start, const uint8_t *edits, size_t size);

/* A message has text, and none that could upset a terminal. */
void require_clean_message(const tilesolve_error *error);

#endif
