#include "slide/proof/tables/class_expand.h"

#include <string.h>

#include "base/numbers.h"

#define LOAD(place) atomic_load_explicit(place, memory_order_relaxed)
#define STORE(place, value) atomic_store_explicit(place, value, memory_order_relaxed)

/* Closes the states reached at `level`, and leaves them in the scratch. */
SPECIALISED void close_states(const Builder *builder, size_t words, uint32_t number, unsigned level,
                              Scratch *scratch) {
    Word *closed = block_at(builder, number)->bits, *reached = closed + (1 + level % 2) * words;
    uint8_t *entries = builder->entries + (size_t)number * builder->table.orders->count;
    size_t count = 0;
    for (size_t i = 0; i < words; i++) {
        uint64_t fresh = scratch->bits[i] = LOAD(&reached[i]) & ~LOAD(&closed[i]);
        STORE(&closed[i], LOAD(&closed[i]) | fresh);
        STORE(&reached[i], 0);
        for (; fresh; fresh &= fresh - 1) {
            size_t order = 64 * i + first_bit(fresh);
            scratch->orders[count++] = (uint16_t)order;
            entries[order] = (uint8_t)(UINT8_MAX - level);
        }
    }
    scratch->count = count;
}

SPECIALISED void set_bits(const Builder *builder, Word *word, uint64_t bits) {
    if (!builder->shared)
        STORE(word, LOAD(word) | bits);
    else if (bits & ~LOAD(word))
        atomic_fetch_or_explicit(word, bits, memory_order_relaxed);
}

SPECIALISED void reach_states(const Builder *builder, size_t words, uint32_t number, unsigned level,
                              const uint64_t *states) {
    Word *closed = block_at(builder, number)->bits, *reached = closed + (1 + level % 2) * words;
    uint64_t any = 0;
    for (size_t i = 0; i < words; i++) {
        uint64_t fresh = states[i] & ~LOAD(&closed[i]);
        any |= fresh;
        set_bits(builder, &reached[i], fresh);
    }
    set_bits(builder, &builder->due[level % 2][number / 64], (uint64_t)(any != 0) << number % 64);
}

SPECIALISED const uint64_t *map_states(size_t words, const uint16_t *map, const uint16_t *orders,
                                       Scratch *scratch) {
    memset(scratch->moved, 0, words * sizeof *scratch->moved);
    for (size_t i = 0, count = scratch->count; i < count; i++)
        scratch->moved[words == 1 ? 0 : map[orders[i]] / 64] |= bit_at(map[orders[i]] % 64);
    return scratch->moved;
}

/* The targets are listed first, so that the reads of their blocks overlap. */
SPECIALISED void move_own_tiles(const Builder *builder, size_t words, const Block *block, unsigned level,
                                Scratch *scratch) {
    const ClassTable *table = &builder->table;
    uint32_t targets[MAX_GROUP_TILES * DIRECTIONS];
    const uint16_t *maps[MAX_GROUP_TILES * DIRECTIONS];
    int count = 0;
    for (Cells tiles = block->cells; tiles; tiles &= tiles - 1) {
        unsigned from = first_bit(tiles);
        for (Cells ends = builder->neighbours[from] & block->blanks; ends; ends &= ends - 1) {
            targets[count] = class_block(table->blocks, block->cells ^ bit_at(from) ^ (ends & -ends), from);
            __builtin_prefetch(block_at(builder, targets[count]));
            maps[count++] = order_map(table->orders, block->cells, from, first_bit(ends));
        }
    }
    for (int i = 0; i < count; i++)
        reach_states(builder, words, targets[i], level + 1,
                     maps[i] == identity_map(table->orders)
                         ? scratch->bits
                         : map_states(words, maps[i], scratch->orders, scratch));
}

/* One move, or a slide of every length. */
SPECIALISED void move_blank(const Builder *builder, size_t words, const Block *block, int direction,
                            unsigned level, Scratch *scratch) {
    const ClassTable *table = &builder->table;
    const uint64_t *states = scratch->bits;
    const uint16_t *orders = scratch->orders;
    Cells cells = block->cells;
    for (unsigned blank = first_bit(block->blanks), from;
         (from = table->graph->next[blank][direction]) != OFF_GRAPH; blank = from) {
        const uint16_t *map = identity_map(table->orders);
        if (cells >> from & 1) {
            map = order_map(table->orders, cells, from, blank);
            cells ^= bit_at(from) | bit_at(blank);
        }
        if (map != identity_map(table->orders))
            states = map_states(words, map, orders, scratch);
        reach_states(builder, words, class_block(table->blocks, cells, from), level + 1, states);
        if (table->counting != COUNT_SLIDES)
            return;
        for (size_t i = 0; i < scratch->count; i++)
            scratch->slid[i] = map[orders[i]];
        orders = scratch->slid;
    }
}

SPECIALISED size_t expand_block(const Builder *builder, size_t words, uint32_t number, unsigned level,
                                Scratch *scratch) {
    close_states(builder, words, number, level, scratch);
    if (!scratch->count)
        return 0;
    if (builder->table.counting == COUNT_OWN_MOVES)
        move_own_tiles(builder, words, block_at(builder, number), level, scratch);
    else
        for (int direction = 0; direction < DIRECTIONS; direction++)
            move_blank(builder, words, block_at(builder, number), direction, level, scratch);
    return scratch->count;
}

/* Clears the bits of the blocks from `first` up to `end`, which share a word, and returns them. */
SPECIALISED uint64_t take_due_blocks(Word *due, uint32_t first, uint32_t end) {
    uint64_t range = UINT64_MAX >> (64 - (end - first)) << first % 64, taken = LOAD(&due[first / 64]) & range;
    if (taken)
        atomic_fetch_and_explicit(&due[first / 64], ~taken, memory_order_relaxed);
    return taken;
}

SPECIALISED uint64_t expand_blocks_of(const Builder *builder, size_t words, uint32_t first, uint32_t end,
                                      unsigned level, Scratch *scratch) {
    uint64_t count = 0;
    for (uint32_t next; first < end; first = next) {
        uint32_t base = first / 64 * 64;
        next = MIN(base + 64, end);
        uint64_t due = take_due_blocks(builder->due[level % 2], first, next);
        for (uint64_t rest = due; rest; rest &= rest - 1)
            __builtin_prefetch(block_at(builder, base + first_bit(rest)));
        for (; due; due &= due - 1)
            count += expand_block(builder, words, base + first_bit(due), level, scratch);
    }
    return count;
}

/* Groups of up to four tiles have one word of orders, and groups of five have two. */
SPECIALISED uint64_t expand_blocks(const Builder *builder, uint32_t first, uint32_t end, unsigned level,
                                   Scratch *scratch) {
    if (builder->words == 1)
        return expand_blocks_of(builder, 1, first, end, level, scratch);
    if (builder->words == 2)
        return expand_blocks_of(builder, 2, first, end, level, scratch);
    return expand_blocks_of(builder, builder->words, first, end, level, scratch);
}

WITH_BIT_INSTRUCTIONS static uint64_t expand_blocks_quickly(const Builder *builder, uint32_t first,
                                                            uint32_t end, unsigned level, Scratch *scratch) {
    return expand_blocks(builder, first, end, level, scratch);
}

uint64_t expand_class_blocks(const Builder *builder, uint32_t first, uint32_t end, unsigned level,
                             Scratch *scratch) {
    return has_bit_instructions() ? expand_blocks_quickly(builder, first, end, level, scratch)
                                  : expand_blocks(builder, first, end, level, scratch);
}
