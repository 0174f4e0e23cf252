/* Builds a class table by breadth-first search from every state that the goal allows, a block at a time.
 *
 * A block has three bits for each order: closed, reached at an even level, and reached at an odd one. A level
 * clears its own bits and sets the others, so threads meet only where they set bits in the same word. */
#include <stdatomic.h>
#include <string.h>

#include "base/arena.h"
#include "os/threads.h"
#include "slide/proof/tables/class_table.h"

enum {
    MAX_WORDS = MAX_CLASS_ORDERS / 64,
    WORK_A_SHARE = 1 << 16, /* the states that a thread takes at once: at most some 0.3 ms */
    BLOCK_WORK = 64,        /* what visiting a block costs, in states */
    WORK_A_THREAD = 1 << 19 /* the least that repays starting one */
};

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
    atomic_uchar *due[2]; /* by block: whether it has bits at even and at odd levels */
    Scratch *scratch;
    Cells neighbours[MAX_GRAPH_CELLS];
    bool shared;
    atomic_uint next_block;
    _Atomic uint64_t closed_states;
    atomic_bool stopped;
} Builder;

#define LOAD(place) atomic_load_explicit(place, memory_order_relaxed)
#define STORE(place, value) atomic_store_explicit(place, value, memory_order_relaxed)

SPECIALISED Block *block_at(const Builder *builder, uint32_t number) {
    return (Block *)(builder->blocks + number * builder->block_bytes);
}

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

SPECIALISED void reach_states(const Builder *builder, size_t words, uint32_t number, unsigned level,
                              const uint64_t *states) {
    Word *closed = block_at(builder, number)->bits, *reached = closed + (1 + level % 2) * words;
    uint64_t any = 0;
    for (size_t i = 0; i < words; i++) {
        uint64_t before = LOAD(&reached[i]), fresh = states[i] & ~LOAD(&closed[i]) & ~before;
        any |= fresh;
        if (!builder->shared)
            STORE(&reached[i], before | fresh);
        else if (fresh)
            atomic_fetch_or_explicit(&reached[i], fresh, memory_order_relaxed);
    }
    if (any)
        STORE(&builder->due[level % 2][number], true);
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

/* Returns the number of states that it closed. */
SPECIALISED uint64_t expand_blocks_of(const Builder *builder, size_t words, uint32_t first, uint32_t end,
                                      unsigned level, Scratch *scratch) {
    atomic_uchar *due = builder->due[level % 2];
    uint64_t count = 0;
    for (uint32_t number = first; number < end; number++) {
        if (!LOAD(&due[number]))
            continue;
        STORE(&due[number], false);
        close_states(builder, words, number, level, scratch);
        count += scratch->count;
        if (!scratch->count)
            continue;
        if (builder->table.counting == COUNT_OWN_MOVES)
            move_own_tiles(builder, words, block_at(builder, number), level, scratch);
        else
            for (int direction = 0; direction < DIRECTIONS; direction++)
                move_blank(builder, words, block_at(builder, number), direction, level, scratch);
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

static void expand_level(Builder *builder, int member, unsigned level) {
    uint32_t blocks = builder->table.blocks->block_count, orders = builder->table.orders->count;
    uint32_t share = 1 + WORK_A_SHARE / (orders + BLOCK_WORK);
    for (uint32_t first;
         !builder->stopped && (first = atomic_fetch_add(&builder->next_block, share)) < blocks;) {
        uint32_t end = MIN(first + share, blocks);
        Scratch *scratch = &builder->scratch[member];
        uint64_t count = has_bit_instructions() ? expand_blocks_quickly(builder, first, end, level, scratch)
                                                : expand_blocks(builder, first, end, level, scratch);
        if (count)
            builder->closed_states += count;
        if (member == 0 && count &&
            !build_goes_on(builder->build, (double)builder->closed_states / blocks / orders))
            builder->stopped = true;
    }
}

static void run_levels(ThreadGroup *group, int member, void *context) {
    Builder *builder = context;
    uint64_t closed_before = 0;
    for (unsigned level = 0; level < UINT8_MAX; level++) {
        expand_level(builder, member, level);
        threads_barrier(group);
        if (builder->stopped || builder->closed_states == closed_before)
            return;
        closed_before = builder->closed_states;
        if (member == 0)
            builder->next_block = 0;
        threads_barrier(group);
    }
}

/* What the goal asks of a group. No cell of `required` is allowed to more than one class. */
typedef struct {
    Cells allowed[MAX_GROUP_TILES]; /* by the class's number in the group */
    Cells anywhere, required, blanks;
} Demands;

static Demands demands_of(const Graph *graph, Tiles tiles) {
    Cells free_cells = graph_homes(graph, ANY_CLASS), blank_home = graph_homes(graph, BLANK_CLASS);
    Demands demands = {.blanks = blank_home ? blank_home : free_cells};
    for (int number = 0; tiles; number++) {
        int tile_class = graph->classes[first_bit(tiles)];
        Tiles alike = graph_tiles(graph, tile_class);
        Cells homes = graph_homes(graph, tile_class);
        demands.anywhere |= demands.allowed[number] =
            homes | (bit_count(alike) > bit_count(homes) ? free_cells : 0);
        demands.required |= alike & ~tiles ? 0 : homes;
        tiles &= ~alike;
    }
    return demands;
}

static bool order_is_allowed(const Demands *demands, Cells cells, Order order) {
    for (; cells; cells &= cells - 1, order >>= 4)
        if (!(demands->allowed[order & 15] >> first_bit(cells) & 1))
            return false;
    return true;
}

static void reach_goals(const Builder *builder, const Demands *demands, uint32_t number) {
    Block *block = block_at(builder, number);
    const OrderIndex *index = builder->table.orders;
    if (block->cells & ~demands->anywhere || demands->required & ~block->cells ||
        !(block->blanks & demands->blanks))
        return;
    for (uint32_t rank = 0; rank < index->count; rank++)
        if (order_is_allowed(demands, block->cells, index->orders[rank]))
            block->bits[builder->words + rank / 64] |= bit_at(rank % 64);
    builder->due[0][number] = true;
}

/* False if the effort ends first. */
static bool describe_blocks(const Builder *builder) {
    const ClassTable *table = &builder->table;
    const BlockIndex *index = table->blocks;
    Demands demands = demands_of(table->graph, table->tiles);
    Cells cells = bit_at(index->tiles) - 1;
    for (uint32_t rank = 0, number = 0; rank < index->set_count; rank++, cells = next_cells(cells)) {
        if (rank % 256 == 0 && !build_goes_on(builder->build, 0))
            return false;
        uint32_t end = number;
        for (Cells empty = graph_cells(table->graph) & ~cells; empty; empty &= empty - 1) {
            uint32_t own =
                index->set_bytes ? block_by_region(set_regions(index, rank), first_bit(empty)) : end;
            block_at(builder, own)->blanks |= empty & -empty;
            end = MAX(end, own + 1);
        }
        for (; number < end; number++) {
            block_at(builder, number)->cells = cells;
            reach_goals(builder, &demands, number);
        }
    }
    return true;
}

static size_t block_bytes(size_t orders) {
    return sizeof(Block) + 3 * sizeof(Word) * ((orders + 63) / 64);
}

double class_work_bytes(double blocks, double orders) {
    return blocks * (double)(block_bytes((size_t)orders) + 2) + sizeof(Scratch);
}

static uint64_t lay_out(Builder *builder, void *memory, int threads) {
    Arena arena = {.memory = memory};
    uint32_t blocks = builder->table.blocks->block_count;
    builder->blocks = arena_take(&arena, blocks, builder->block_bytes);
    builder->due[0] = arena_take(&arena, blocks, 1);
    builder->due[1] = arena_take(&arena, blocks, 1);
    builder->scratch = arena_take(&arena, threads, sizeof(Scratch));
    return arena.bytes;
}

tilesolve_code make_class_table(Table *table, const void *recipe, Build *build) {
    Builder builder = {.table = *(const ClassTable *)recipe, .build = build};
    uint64_t blocks = builder.table.blocks->block_count, orders = builder.table.orders->count;
    int threads = (int)MIN((uint64_t)build->effort->settings->threads,
                           1 + blocks * (orders + BLOCK_WORK) / WORK_A_THREAD);
    builder.words = (orders + 63) / 64;
    builder.block_bytes = block_bytes(orders);
    builder.shared = threads > 1;
    for (int cell = 0; cell < builder.table.graph->count; cell++)
        builder.neighbours[cell] = graph_neighbours(builder.table.graph, cell);
    uint64_t work_bytes = lay_out(&builder, NULL, threads);
    void *work = table_allocate(table, build, blocks * orders) ? build_allocate(build, work_bytes) : NULL;
    if (!work)
        return TILESOLVE_NO_MEMORY;
    lay_out(&builder, work, threads);
    builder.entries = table->data;
    builder.stopped = !describe_blocks(&builder);
    threads_run(threads, run_levels, &builder);
    build_free(build, work, work_bytes);
    return builder.stopped ? TILESOLVE_STOPPED : TILESOLVE_OK;
}
