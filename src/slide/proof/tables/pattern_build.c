/* Builds a pattern table by breadth-first search, a block at a time.
 *
 * Each state has two bits. Once `closed`, its bit in the table is final; until then, that bit says whether
 * the search has reached it. All of a block's distances have one parity, so a level reads half of the blocks
 * and writes to the other half. */
#include <string.h>

#include "base/numbers.h"
#include "os/lock.h"
#include "os/threads.h"
#include "slide/model/path.h"
#include "slide/proof/tables/orders.h"
#include "slide/proof/tables/pattern.h"
#include "slide/proof/tables/transpose.h"

enum {
    MAX_ORDERS = 40320,
    LISTED_AT_ONCE = 4,    /* orders written for each word of a block before asking whether there are more */
    BITS_A_SHARE = 100000, /* what a thread takes at once: at most some 0.2 ms of work */
    SETS_A_SHARE = 64
};

typedef struct {
    uint32_t block, map_start;
} Move;

typedef struct {
    uint64_t reached[MAX_ORDERS / 64], moved[MAX_ORDERS / 64];
    uint16_t orders[MAX_ORDERS + LISTED_AT_ONCE];
} Scratch;

typedef struct {
    Lock lock;
    uint8_t due[2]; /* whether the block may have reached states, at even and at odd levels */
} BlockMarks;

typedef struct {
    const PatternIndex *index;
    Build *build;
    size_t block_words;
    uint64_t *bits, *closed;
    BlockMarks *marks;
    Scratch *scratch;
    CellSet *sets; /* by rank */
    int neighbours[MAX_PATTERN_CELLS][DIRECTIONS];
    bool shared;
    atomic_uint next_set;
    _Atomic uint64_t closed_states;
    atomic_bool stopped;
} Builder;

/* Closes the block's reached states at `level`, and leaves them in the scratch. Returns their number. */
SPECIALISED size_t close_block(const Builder *builder, uint32_t block, unsigned level, Scratch *scratch) {
    size_t words = builder->block_words, count = 0;
    uint64_t *restrict bits = builder->bits + block * words, *restrict closed =
                                                                 builder->closed + block * words;
    uint64_t cleared = level & 2 ? 0 : UINT64_MAX;
    for (size_t i = 0; i < words; i++) {
        scratch->reached[i] = bits[i] & ~closed[i];
        closed[i] |= scratch->reached[i];
        bits[i] &= ~(scratch->reached[i] & cleared);
    }
    /* Writing a few orders whether or not they exist saves a mispredicted branch a word. */
    for (size_t i = 0; i < words; i++) {
        uint64_t word = scratch->reached[i];
        uint16_t *next = scratch->orders + count;
        count += __builtin_popcountll(word);
        do {
            for (int j = 0; j < LISTED_AT_ONCE; j++, word &= word - 1)
                *next++ = (uint16_t)(i * 64 + __builtin_ctzll(word | 1ULL << 63));
        } while (word);
    }
    return count;
}

SPECIALISED int list_moves(const Builder *builder, uint32_t rank, unsigned region, Move *moves) {
    const PatternIndex *index = builder->index;
    CellSet cells = builder->sets[rank];
    int count = 0;
    for (CellSet rest = cells; rest; rest &= rest - 1)
        for (int direction = 0, from = __builtin_ctz(rest); direction < DIRECTIONS; direction++) {
            int to = builder->neighbours[from][direction];
            if (to >= 0 && region_of(&index->sets[rank], to) == region)
                moves[count++] = (Move){block_of(index, cells_after_move(cells, from, to), from),
                                        map_start(index, cells, from, to)};
        }
    return count;
}

SPECIALISED const uint64_t *move_orders(const Builder *builder, Move move, size_t count, Scratch *scratch) {
    if (!move.map_start)
        return scratch->reached;
    const uint16_t *map = order_maps(builder->index) + move.map_start;
    memset(scratch->moved, 0, builder->block_words * sizeof(uint64_t));
    /* Neighbours in the list tend to land in one word, where each would wait for the last. */
    size_t quarter = count / 4;
    for (size_t i = 0; i < quarter; i++)
        for (size_t part = 0; part < 4; part++) {
            unsigned order = map[scratch->orders[i + part * quarter]];
            scratch->moved[order / 64] |= 1ULL << order % 64;
        }
    for (size_t i = 4 * quarter; i < count; i++)
        scratch->moved[map[scratch->orders[i]] / 64] |= 1ULL << map[scratch->orders[i]] % 64;
    return scratch->moved;
}

SPECIALISED void reach_states(const Builder *builder, uint32_t block, unsigned level,
                              const uint64_t *restrict states) {
    size_t words = builder->block_words;
    uint64_t *restrict bits = builder->bits + block * words;
    const uint64_t *restrict closed = builder->closed + block * words;
    BlockMarks *marks = &builder->marks[block];
    if (builder->shared)
        lock_take(&marks->lock);
    uint64_t fresh = 0;
    for (size_t i = 0; i < words; i++) {
        bits[i] |= states[i] & ~closed[i];
        fresh |= states[i] & ~closed[i];
    }
    marks->due[level % 2] |= fresh != 0;
    if (builder->shared)
        lock_release(&marks->lock);
}

SPECIALISED size_t expand_block(const Builder *builder, uint32_t rank, unsigned region, unsigned level,
                                Scratch *scratch) {
    size_t count = close_block(builder, builder->index->sets[rank].first_block + region, level, scratch);
    Move moves[MAX_PATTERN_TILES * DIRECTIONS];
    int move_count = list_moves(builder, rank, region, moves);
    for (int i = 0; i < move_count; i++)
        reach_states(builder, moves[i].block, level + 1, move_orders(builder, moves[i], count, scratch));
    return count;
}

/* Returns the number of states that it closed. */
SPECIALISED uint64_t expand_sets(const Builder *builder, uint32_t first, uint32_t end, unsigned level,
                                 Scratch *scratch) {
    const PatternIndex *index = builder->index;
    uint64_t count = 0;
    for (uint32_t rank = first; rank < end; rank++) {
        uint32_t first_block = index->sets[rank].first_block;
        uint32_t end_block =
            rank + 1 < index->set_count ? index->sets[rank + 1].first_block : index->block_count;
        for (uint32_t block = first_block; block < end_block; block++)
            if (builder->marks[block].due[level % 2]) {
                builder->marks[block].due[level % 2] = false;
                count += expand_block(builder, rank, block - first_block, level, scratch);
            }
    }
    return count;
}

WITH_BIT_INSTRUCTIONS static uint64_t expand_sets_quickly(const Builder *builder, uint32_t first,
                                                          uint32_t end, unsigned level, Scratch *scratch) {
    return expand_sets(builder, first, end, level, scratch);
}

static void expand_level(Builder *builder, int member, unsigned level) {
    const PatternIndex *index = builder->index;
    uint32_t share = CLAMP(BITS_A_SHARE / index->block_bits, 1, SETS_A_SHARE);
    double states = (double)index->block_count * order_count(index->shape.tiles);
    for (uint32_t first, idle = 0; !builder->stopped;) {
        first = atomic_fetch_add(&builder->next_set, share);
        if (first >= index->set_count)
            return;
        uint32_t end = MIN(first + share, index->set_count);
        Scratch *scratch = &builder->scratch[member];
        uint64_t count = has_bit_instructions() ? expand_sets_quickly(builder, first, end, level, scratch)
                                                : expand_sets(builder, first, end, level, scratch);
        if (count)
            builder->closed_states += count;
        if (member == 0 && (count || ++idle % 256 == 0) &&
            !build_goes_on(builder->build, (double)builder->closed_states / states))
            builder->stopped = true;
    }
}

static void run_levels(ThreadGroup *group, int member, void *context) {
    Builder *builder = context;
    uint64_t closed_before = 0;
    for (unsigned level = 0;; level++) {
        expand_level(builder, member, level);
        threads_barrier(group);
        if (builder->stopped || builder->closed_states == closed_before)
            return;
        closed_before = builder->closed_states;
        if (member == 0)
            builder->next_set = 0;
        threads_barrier(group);
    }
}

static void start_at_goal(Builder *builder, const Pattern *pattern) {
    PatternShape shape = builder->index->shape;
    for (int cell = 0; cell < shape.rows * shape.cols; cell++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            builder->neighbours[cell][direction] = neighbour_cell(shape.rows, shape.cols, cell, direction);
    CellSet cells = (1U << shape.tiles) - 1;
    for (uint32_t rank = 0; rank < builder->index->set_count; rank++, cells = next_cell_set(cells))
        builder->sets[rank] = cells;
    uint32_t goal = block_of(builder->index, pattern->homes, pattern->blank_home);
    builder->bits[goal * builder->block_words] = 1;
    builder->marks[goal].due[0] = true;
}

/* Fills `bits`, which has a row for each block. */
static tilesolve_code search_blocks(const Pattern *pattern, uint64_t *bits, uint64_t bytes, Build *build) {
    const PatternIndex *index = pattern->index;
    /* A thread is worth starting for each 64 kB, which takes a few milliseconds. */
    int threads = (int)MIN((uint64_t)build->effort->settings->threads, 1 + (bytes >> 16));
    uint64_t work_bytes = bytes + threads * sizeof(Scratch) + index->set_count * sizeof(CellSet) +
                          index->block_count * sizeof(BlockMarks);
    uint64_t *work = build_allocate(build, work_bytes);
    if (!work)
        return TILESOLVE_NO_MEMORY;
    Builder builder = {.index = index,
                       .build = build,
                       .block_words = index->block_bits / 64,
                       .bits = bits,
                       .closed = work,
                       .scratch = (Scratch *)(work + bytes / sizeof *work),
                       .shared = threads > 1};
    builder.sets = (CellSet *)(builder.scratch + threads);
    builder.marks = (BlockMarks *)(builder.sets + index->set_count);
    start_at_goal(&builder, pattern);
    threads_run(threads, run_levels, &builder);
    build_free(build, work, work_bytes);
    return builder.stopped ? TILESOLVE_STOPPED : TILESOLVE_OK;
}

tilesolve_code make_pattern_table(Table *table, const void *recipe, Build *build) {
    const PatternIndex *index = ((const Pattern *)recipe)->index;
    uint64_t bytes = (uint64_t)index->block_count * index->block_bits / 8,
             *bits = build_allocate(build, bytes);
    tilesolve_code code = bits ? search_blocks(recipe, bits, bytes, build) : TILESOLVE_NO_MEMORY;
    if (!code)
        code = transpose_bits(table, bits, index->block_count, order_count(index->shape.tiles), build);
    build_free(build, bits, bytes);
    return code;
}
