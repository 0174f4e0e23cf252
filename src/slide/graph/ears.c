#include "slide/graph/ears.h"

#include <limits.h>

enum { OUTSIDE, WAITING, QUEUED, TAKEN };

typedef struct {
    uint16_t parent, depth;
    uint16_t branch; /* the first cell on the way here */
    uint16_t search; /* the last that came here */
    uint8_t state;
} Mark;

typedef struct {
    uint16_t *cells;
    int head, tail;
} Queue;

typedef struct {
    const Problem *problem;
    Ears *ears;
    Mark *marks;
    uint16_t search;
    int taken;
    Queue queue;     /* of one search */
    Queue border[2]; /* cells next to the ears so far: the free ones, and the others */
} Builder;

static int neighbours(const Builder *builder, int cell, int *found) {
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int next = cell + cell_step(direction, builder->problem->cols);
        if (problem_can_move(builder->problem, cell, direction) && builder->marks[next].state != OUTSIDE)
            found[count++] = next;
    }
    return count;
}

static void begin_search(Builder *builder, int cell) {
    Mark *mark = &builder->marks[cell];
    *mark = (Mark){.parent = (uint16_t)cell,
                   .branch = (uint16_t)cell,
                   .search = ++builder->search,
                   .state = mark->state};
    builder->queue.cells[0] = (uint16_t)cell;
    builder->queue.head = 0;
    builder->queue.tail = 1;
}

/* False if this search has been there. */
static bool reach(Builder *builder, int from, int cell) {
    Mark *mark = &builder->marks[cell], *parent = &builder->marks[from];
    if (mark->search == builder->search)
        return false;
    *mark = (Mark){(uint16_t)from, parent->depth + 1, parent->depth ? parent->branch : (uint16_t)cell,
                   builder->search, mark->state};
    builder->queue.cells[builder->queue.tail++] = (uint16_t)cell;
    return true;
}

/* Writes the cells from `cell` back to the search's start, with a step of 1 or -1. */
static void write_way_back(const Builder *builder, int cell, uint16_t *cells, int step) {
    for (int left = builder->marks[cell].depth; left >= 0; left--, cells += step) {
        *cells = (uint16_t)cell;
        cell = builder->marks[cell].parent;
    }
}

/* Writes the shortest cycle through `start` as the core, if it has fewer than `limit` cells, and returns its
 * size; otherwise returns `limit`. */
static int try_core(Builder *builder, int start, int limit) {
    const Mark *marks = builder->marks;
    begin_search(builder, start);
    for (Queue *queue = &builder->queue; queue->head < queue->tail;) {
        int cell = queue->cells[queue->head++], depth = marks[cell].depth, around[DIRECTIONS];
        if (2 * depth + 2 >= limit)
            break;
        for (int i = neighbours(builder, cell, around) - 1; i >= 0; i--) {
            int next = around[i];
            if (reach(builder, cell, next) || marks[next].depth < depth ||
                marks[next].branch == marks[cell].branch)
                continue;
            write_way_back(builder, next, builder->ears->cells + depth + 1, 1);
            write_way_back(builder, cell, builder->ears->cells + depth, -1);
            return 2 * depth + 2;
        }
    }
    return limit;
}

/* Every cycle has a cell at which the block forks. */
static int find_core(Builder *builder, int centre) {
    Queue *nearest = &builder->border[0];
    begin_search(builder, centre);
    int around[DIRECTIONS], forks = 0, size = INT_MAX;
    for (Queue *queue = &builder->queue; queue->head < queue->tail;) {
        int cell = queue->cells[queue->head++], count = neighbours(builder, cell, around);
        if (count > 2 || cell == centre)
            nearest->cells[forks++] = (uint16_t)cell;
        for (int i = 0; i < count; i++)
            reach(builder, cell, around[i]);
    }
    for (int i = 0; i < forks && size > SQUARE; i++)
        size = try_core(builder, nearest->cells[i], size);
    return size;
}

static void take_ear(Builder *builder, int size, int before, int after) {
    const uint16_t *cells = builder->ears->cells + builder->taken;
    builder->ears->list[builder->ears->count++] = (Ear){cells, size, before, after};
    builder->taken += size;
    for (int i = 0; i < size; i++)
        builder->marks[cells[i]].state = TAKEN;
    for (int i = 0, around[DIRECTIONS]; i < size; i++)
        for (int j = neighbours(builder, cells[i], around) - 1; j >= 0; j--)
            if (builder->marks[around[j]].state == WAITING) {
                Queue *border = &builder->border[builder->problem->goal[around[j]] != FREE_CELL];
                border->cells[border->tail++] = (uint16_t)around[j];
                builder->marks[around[j]].state = QUEUED;
            }
}

/* The shortest ear that begins at `start`. */
static void grow_ear(Builder *builder, int start) {
    int before = NO_CELL, around[DIRECTIONS];
    begin_search(builder, start);
    for (Queue *queue = &builder->queue; queue->head < queue->tail;) {
        int cell = queue->cells[queue->head++], depth = builder->marks[cell].depth;
        for (int i = neighbours(builder, cell, around) - 1; i >= 0; i--) {
            if (builder->marks[around[i]].state != TAKEN) {
                reach(builder, cell, around[i]);
            } else if (before == NO_CELL) {
                before = around[i];
            } else if (around[i] != before) {
                write_way_back(builder, cell, builder->ears->cells + builder->taken + depth, -1);
                take_ear(builder, depth + 1, before, around[i]);
                return;
            }
        }
    }
}

static void decompose(Builder *builder, const Block *block, int centre) {
    for (int i = 0; i < block->size; i++)
        builder->marks[block->cells[i]].state = WAITING;
    take_ear(builder, find_core(builder, centre), NO_CELL, NO_CELL);
    while (builder->taken < block->size) {
        Queue *border = &builder->border[builder->border[0].head == builder->border[0].tail];
        int cell = border->cells[border->head++];
        if (builder->marks[cell].state != TAKEN)
            grow_ear(builder, cell);
    }
}

bool ears_find(Ears *ears, const Problem *problem, const Block *block, int centre) {
    size_t size = block->size;
    *ears = (Ears){.list = calloc(size, sizeof(Ear)), .cells = calloc(size + 1, sizeof(uint16_t))};
    uint16_t *queues = calloc(3 * size, sizeof *queues);
    Builder builder = {
        .problem = problem, .ears = ears, .marks = calloc(problem_cells(problem), sizeof(Mark))};
    bool ready = ears->list && ears->cells && queues && builder.marks;
    if (ready) {
        builder.queue.cells = queues;
        builder.border[0].cells = queues + size;
        builder.border[1].cells = queues + 2 * size;
        decompose(&builder, block, centre);
    }
    free(builder.marks);
    free(queues);
    return ready;
}

void ears_free(Ears *ears) {
    free(ears->list);
    free(ears->cells);
    *ears = (Ears){0};
}
