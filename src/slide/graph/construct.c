#include "slide/graph/construct.h"

#include <string.h>

#include "base/arena.h"
#include "slide/graph/construction.h"

static size_t lay_out(Construction *work, void *memory) {
    Arena arena = {.memory = memory};
    size_t count = problem_cells(work->problem) + 2;
    uint16_t **arrays[] = {&work->kind_of, &work->wanted, &work->pool,   &work->place,
                           &work->first,   &work->left,   &work->chosen, &work->homes};
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        *arrays[i] = arena_take(&arena, count, sizeof(uint16_t));
    work->way = arena_take(&arena, count, 1);
    return (size_t)arena.bytes;
}

static bool is_done(const Construction *work, const Block *block, int last_cell) {
    const Mover *mover = &work->mover;
    for (int i = 0; i < block->size; i++)
        if (block->cells[i] != last_cell &&
            !problem_accepts(work->problem, block->cells[i],
                             work->problem->tiles[mover->tile_on[block->cells[i]]]))
            return false;
    return mover->blank == last_cell;
}

static void solve_block(Construction *work, const Block *block, int last_cell) {
    if (!block->is_ring) {
        if (!is_done(work, block, last_cell))
            solve_open_block(work, block, last_cell);
        return;
    }
    int moves = block_ending(work->verdict, block, last_cell), step = moves < 0 ? block->size - 1 : 1;
    for (int left = abs(moves), index = 0; left > 0; left--) {
        index = (index + step) % block->size;
        mover_step_to(&work->mover, block->cells[index]);
    }
}

/* For a block to which the blank only pays a visit. Its way back undoes its way there. */
static void visit_block(Construction *work, const Block *block, const uint16_t *from_start) {
    const Problem *problem = work->problem;
    bool done = true;
    for (int i = 1; i < block->size; i++)
        done &= problem_accepts(problem, block->cells[i], problem->tiles[block->cells[i]]);
    if (done)
        return;
    Path back = {0};
    for (int cell = block->cells[0]; cell != problem->blank;) {
        int direction = direction_downhill(problem, from_start, cell);
        path_push(&back, direction);
        cell += cell_step(direction, problem->cols);
    }
    mover_undo(&work->mover, &back);
    if (!mover_has_failed(&work->mover))
        solve_block(work, block, block->cells[0]);
    if (!mover_has_failed(&work->mover))
        mover_play(&work->mover, &back);
    path_free(&back);
}

/* The blocks between the blank and its last cell come last, in the order in which it passes them. */
static void solve_blocks(Construction *work, uint16_t *from_start, uint16_t *last_cells) {
    const Blocks *blocks = &work->verdict->blocks;
    distances_to_cell(work->problem, work->problem->blank, from_start);
    memset(last_cells, 0xff, blocks->count * sizeof *last_cells);
    for (int cell = work->verdict->last_cell; cell != work->problem->blank;) {
        last_cells[blocks->block_of[cell]] = (uint16_t)cell;
        cell = blocks->list[blocks->block_of[cell]].cells[0];
    }
    for (int i = 0; i < blocks->count && !mover_has_failed(&work->mover); i++)
        if (last_cells[i] == NO_WAY)
            visit_block(work, &blocks->list[i], from_start);
    for (int i = blocks->count - 1; i >= 0 && !mover_has_failed(&work->mover); i--)
        if (last_cells[i] != NO_WAY)
            solve_block(work, &blocks->list[i], last_cells[i]);
}

void construct_solution(const Problem *problem, const Verdict *verdict, Search *search, Path *path) {
    Construction work = {.problem = problem, .verdict = verdict, .search = search};
    size_t cells = problem_cells(problem);
    void *memory = calloc(1, lay_out(&work, NULL));
    uint16_t *by_cell = calloc(2 * cells, sizeof *by_cell);
    if (mover_begin(&work.mover, problem, path) && memory && by_cell) {
        lay_out(&work, memory);
        solve_blocks(&work, by_cell, by_cell + cells);
    } else {
        path->failed = true;
    }
    mover_free(&work.mover);
    free(by_cell);
    free(memory);
}
