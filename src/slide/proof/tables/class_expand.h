/* One level of the search that builds a class table, a block at a time.
 *
 * A block has three bits for each order: closed, reached at an even level, and reached at an odd one. A level
 * clears its own bits and sets the others, so threads meet only where they set bits in the same word. */
#ifndef PROOF_TABLES_CLASS_EXPAND_H
#define PROOF_TABLES_CLASS_EXPAND_H

#include <stdatomic.h>

#include "slide/proof/tables/class_table.h"

enum { MAX_WORDS = MAX_CLASS_ORDERS / 64 };

typedef _Atomic uint64_t Word;

typedef struct {
    Cells cells, blanks; /* the group's, and where the blank may be */
    Word bits[];         /* closed, then even, then odd */
} Block;

typedef struct {
    uint64_t bits[MAX_WORDS], moved[MAX_WORDS];
    uint16_t orders[MAX_CLASS_ORDERS], slid[MAX_CLASS_ORDERS];
    size_t count;
} Scratch;

typedef struct {
    ClassTable table;
    Build *build;
    uint8_t *entries;
    size_t words, block_bytes;
    char *blocks;
    Word *due[2]; /* a bit a block: whether it has states at even and at odd levels */
    Scratch *scratch;
    Cells neighbours[MAX_GRAPH_CELLS];
    bool shared;
    atomic_uint next_block;
    _Atomic uint64_t closed_states;
    atomic_bool stopped;
} Builder;

SPECIALISED Block *block_at(const Builder *builder, uint32_t number) {
    return (Block *)(builder->blocks + number * builder->block_bytes);
}

/* Returns the number of states that it closed. */
uint64_t expand_class_blocks(const Builder *builder, uint32_t first, uint32_t end, unsigned level,
                             Scratch *scratch);

#endif
