/* Builds a class table by breadth-first search from every state that the goal allows. */
#include "base/arena.h"
#include "os/threads.h"
#include "slide/proof/tables/class_expand.h"

enum {
    WORK_A_SHARE = 1 << 16, /* the states that a thread takes at once: at most some 0.3 ms */
    BLOCK_WORK = 64,        /* what visiting a block costs, in states */
    WORK_A_THREAD = 1 << 19 /* the least that repays starting one */
};

static void expand_level(Builder *builder, int member, unsigned level) {
    uint32_t blocks = builder->table.blocks->block_count, orders = builder->table.orders->count;
    uint32_t share = 1 + WORK_A_SHARE / (orders + BLOCK_WORK);
    for (uint32_t first;
         !builder->stopped && (first = atomic_fetch_add(&builder->next_block, share)) < blocks;) {
        uint32_t end = MIN(first + share, blocks);
        uint64_t count = expand_class_blocks(builder, first, end, level, &builder->scratch[member]);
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
    builder->due[0][number / 64] |= bit_at(number % 64);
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
    return blocks * (double)(block_bytes((size_t)orders) + 1) + sizeof(Scratch);
}

static uint64_t lay_out(Builder *builder, void *memory, int threads) {
    Arena arena = {.memory = memory};
    uint32_t blocks = builder->table.blocks->block_count;
    builder->blocks = arena_take(&arena, blocks, builder->block_bytes);
    builder->due[0] = arena_take(&arena, blocks / 64 + 1, sizeof(Word));
    builder->due[1] = arena_take(&arena, blocks / 64 + 1, sizeof(Word));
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
