/* Tarjan's depth-first search, without recursion: a corridor may be thousands of cells long. */
#include "slide/model/blocks.h"

#include <string.h>

#include "base/numbers.h"
#include "slide/model/board.h"

typedef struct {
    uint16_t order;  /* of discovery, from 1 */
    uint16_t lowest; /* the least order next to the subtree */
    uint16_t parent;
    uint8_t tried; /* directions */
} Visit;

typedef struct {
    const Problem *problem;
    Blocks *blocks;
    Visit *visits;
    uint16_t *unassigned; /* a stack of the cells that have no block yet */
    int height, members;
} Search;

static bool is_ring(const Search *search, const Block *block) {
    const Problem *problem = search->problem;
    const uint16_t *block_of = search->blocks->block_of;
    for (int i = 1; i < block->size; i++) {
        int cell = block->cells[i], degree = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = cell + cell_step(direction, problem->cols);
            degree += problem_can_move(problem, cell, direction) &&
                      (next == block->cells[0] || block_of[next] == block_of[cell]);
        }
        if (degree > 2)
            return false;
    }
    return true;
}

static void close_block(Search *search, int entrance, int first_inside) {
    Blocks *blocks = search->blocks;
    uint16_t *cells = blocks->members + search->members;
    int size = 0;
    cells[size++] = (uint16_t)entrance;
    do {
        cells[size] = search->unassigned[--search->height];
        blocks->block_of[cells[size]] = (uint16_t)blocks->count;
    } while (cells[size++] != first_inside);
    Block *block = &blocks->list[blocks->count++];
    *block = (Block){cells, size, false};
    block->is_ring = is_ring(search, block);
    search->members += size;
}

static void explore(Search *search) {
    const Problem *problem = search->problem;
    Visit *visits = search->visits;
    uint16_t found = 1;
    int cell = problem->blank;
    visits[cell] = (Visit){.order = found, .lowest = found};
    while (cell != problem->blank || visits[cell].tried < DIRECTIONS) {
        Visit *visit = &visits[cell];
        if (visit->tried == DIRECTIONS) {
            Visit *parent = &visits[visit->parent];
            parent->lowest = MIN(parent->lowest, visit->lowest);
            if (visit->lowest >= parent->order)
                close_block(search, visit->parent, cell);
            cell = visit->parent;
            continue;
        }
        int direction = visit->tried++, next = cell + cell_step(direction, problem->cols);
        if (!problem_can_move(problem, cell, direction))
            continue;
        if (visits[next].order) {
            visit->lowest = MIN(visit->lowest, visits[next].order);
        } else {
            found++;
            visits[next] = (Visit){.order = found, .lowest = found, .parent = (uint16_t)cell};
            search->unassigned[search->height++] = (uint16_t)next;
            cell = next;
        }
    }
}

bool blocks_find(Blocks *blocks, const Problem *problem) {
    size_t cells = problem_cells(problem);
    *blocks = (Blocks){.list = calloc(cells, sizeof(Block)),
                       .block_of = calloc(cells, sizeof(uint16_t)),
                       .members = calloc(2 * cells, sizeof(uint16_t))};
    Search search = {problem, blocks, calloc(cells, sizeof(Visit)), calloc(cells, sizeof(uint16_t)), 0, 0};
    bool ready = blocks->list && blocks->block_of && blocks->members && search.visits && search.unassigned;
    if (ready) {
        memset(blocks->block_of, 0xff, cells * sizeof *blocks->block_of);
        explore(&search);
    }
    free(search.visits);
    free(search.unassigned);
    return ready;
}

void blocks_free(Blocks *blocks) {
    free(blocks->list);
    free(blocks->block_of);
    free(blocks->members);
    *blocks = (Blocks){0};
}

bool parity_allows(const uint16_t *cells, int count, const uint16_t *homes, int blank, int cols) {
    bool visited[MAX_CELLS];
    for (int i = 0; i < count; i++)
        visited[cells[i]] = false;
    int swaps = count;
    for (int i = 0; i < count; i++) {
        swaps -= !visited[cells[i]];
        for (int cell = cells[i]; !visited[cell]; cell = homes[cell])
            visited[cell] = true;
    }
    return (swaps + cell_distance(cols, blank, homes[blank])) % 2 == 0;
}
