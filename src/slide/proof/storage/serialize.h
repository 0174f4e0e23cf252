/* Bytes for a checkpoint or a message, the same on every machine. Numbers take seven bits a byte, low bits
 * first. */
#ifndef PROOF_STORAGE_SERIALIZE_H
#define PROOF_STORAGE_SERIALIZE_H

#include "slide/model/problem.h"
#include "slide/proof/search/frontier.h"

/* Starts zeroed. A failed allocation sets `failed`, so that a writer checks once, at the end. */
typedef struct {
    uint8_t *bytes;
    size_t size, capacity;
    bool failed;
} Buffer;

/* Adds `size` bytes for the caller to fill, or returns NULL. */
void *buffer_grow(Buffer *buffer, size_t size);

void put_bytes(Buffer *buffer, const void *bytes, size_t size);
void put_number(Buffer *buffer, uint64_t number);

/* The size, then the bytes. */
void put_block(Buffer *buffer, const void *bytes, size_t size);

/* `problem` is NULL for a plain puzzle. */
void put_board(Buffer *buffer, const Puzzle *puzzle, const Problem *problem, tilesolve_metric metric);
void put_frontier(Buffer *buffer, const Frontier *frontier);
void buffer_free(Buffer *buffer);

/* Anything missing or out of range sets `failed`, and reads as zero. */
typedef struct {
    const uint8_t *next;
    size_t left;
    bool failed;
} Reader;

static inline Reader reader_of(const Buffer *buffer) {
    return (Reader){buffer->bytes, buffer->size, buffer->failed};
}

uint64_t get_number(Reader *reader, uint64_t most);
Reader get_block(Reader *reader);

/* The problem has no tiles if the board is plain. The caller frees both. */
void get_board(Reader *reader, Puzzle *puzzle, Problem *problem, tilesolve_metric *metric);

/* Adds the trails, which must fit the frontier's stride. */
void get_frontier(Reader *reader, Frontier *frontier);

#endif
