#include "slide/graph/construct.h"

#include <limits.h>
#include <string.h>

#include "base/arena.h"
#include "slide/graph/ear_moves.h"
#include "slide/graph/sweep.h"

/* A step of a tile takes about this many of the blank. */
enum { CARRY_COST = 4 };

/* One block is worked on at a time. Its free cells and spare tiles share a kind, so that each kind has as
 * many tiles as cells. */
typedef struct {
    const Problem *problem;
    const Verdict *verdict;
    Search *search; /* may be NULL */
    Sweep sweep;
    int spare_kind, spare_ears;
    Mover mover;
    Ears ears;
    uint16_t *kind_of; /* by tile */
    uint16_t *wanted;  /* by cell: a kind */
    uint16_t *pool;    /* the tiles that have no home yet, kind after kind */
    uint16_t *first;   /* by kind: where it begins in the pool */
    uint16_t *left;    /* by kind: how many it has there; all 0 between blocks */
    uint16_t *chosen;  /* beside `ears.cells`: the tile for each */
    uint16_t *homes;   /* by tile or by cell, for a moment */
    uint8_t *way;      /* for the blank, from the core to its last cell */
} Construction;

static size_t lay_out(Construction *work, void *memory) {
    Arena arena = {.memory = memory};
    size_t count = problem_cells(work->problem) + 2;
    uint16_t **arrays[] = {&work->kind_of, &work->wanted, &work->pool, &work->first,
                           &work->left,    &work->chosen, &work->homes};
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

/* Tiles that are on a goal cell of their class are the last to be called spare. A single spare tile keeps its
 * class, since it may be what mends the parity. */
static void sort_into_kinds(Construction *work, const Block *block, int last_cell) {
    const Problem *problem = work->problem;
    int spare_kind = problem->classes, free_cells = 0, free_cell = 0, spare_tile = 0;
    for (const uint16_t *cell = block->cells; cell < block->cells + block->size; cell++) {
        int wanted = *cell == last_cell ? BLANK_CLASS : problem->goal[*cell];
        if (wanted == FREE_CELL)
            wanted = spare_kind, free_cell = *cell, free_cells++;
        work->wanted[*cell] = (uint16_t)wanted;
        work->left[wanted]++;
    }
    for (int settled = 1; settled >= 0; settled--)
        for (const uint16_t *cell = block->cells; cell < block->cells + block->size; cell++) {
            int tile = work->mover.tile_on[*cell], kind = problem->tiles[tile];
            if ((kind == work->wanted[*cell]) != settled)
                continue;
            if (!work->left[kind])
                kind = spare_kind, spare_tile = tile;
            work->kind_of[tile] = (uint16_t)kind;
            work->left[kind]--;
        }
    if (free_cells == 1)
        work->wanted[free_cell] = work->kind_of[spare_tile] = problem->tiles[spare_tile];
}

static void fill_pool(Construction *work, const Block *block) {
    for (int i = 0; i < block->size; i++)
        work->left[work->wanted[block->cells[i]]]++;
    for (int i = 0, used = 0; i < block->size; i++) {
        int kind = work->wanted[block->cells[i]];
        if (work->left[kind]) {
            work->first[kind] = (uint16_t)used;
            used += work->left[kind];
            work->left[kind] = 0;
        }
    }
    for (int i = 0; i < block->size; i++) {
        int tile = work->mover.tile_on[block->cells[i]], kind = work->kind_of[tile];
        work->pool[work->first[kind] + work->left[kind]++] = (uint16_t)tile;
    }
}

/* Takes from the pool the tile of the right kind that looks cheapest to bring. */
static uint16_t choose_tile(Construction *work, int cell) {
    const Mover *mover = &work->mover;
    int kind = work->wanted[cell], count = work->left[kind]--, best = 0, least = INT_MAX;
    uint16_t *tiles = work->pool + work->first[kind], there = mover->tile_on[cell];
    bool may_be_there = work->kind_of[there] == kind;
    while (may_be_there && best < count && tiles[best] != there)
        best++;
    if (!may_be_there || best == count)
        for (int i = 0; i < count; i++) {
            int place = mover->cell_of[tiles[i]];
            int cost =
                CARRY_COST * mover_distance(mover, place, cell) + mover_distance(mover, mover->blank, place);
            if (cost < least)
                least = cost, best = i;
        }
    uint16_t tile = tiles[best];
    tiles[best] = tiles[count - 1];
    return tile;
}

/* The first two places in the order of ears that want the same kind; both 0 if there are none. */
static void find_alike_pair(Construction *work, int count, int *pair) {
    const uint16_t *cells = work->ears.cells;
    uint16_t *seen_at = work->homes;
    for (int i = 0; i < count; i++)
        seen_at[work->wanted[cells[i]]] = 0;
    pair[0] = pair[1] = 0;
    for (int i = 0; i < count && !pair[1]; i++) {
        uint16_t *seen = &seen_at[work->wanted[cells[i]]];
        if (*seen)
            pair[0] = *seen - 1, pair[1] = i;
        *seen = (uint16_t)(i + 1);
    }
}

/* Chooses the tiles for all the first `count` places at once, so that the pair can mend the parity. */
static void choose_the_rest(Construction *work, int count, const int *pair) {
    const uint16_t *cells = work->ears.cells;
    for (int i = count - 1; i >= 0; i--) {
        work->chosen[i] = choose_tile(work, cells[i]);
        work->homes[work->mover.cell_of[work->chosen[i]]] = cells[i];
    }
    if (!parity_allows(cells, count, work->homes, work->mover.blank, work->problem->cols)) {
        uint16_t tile = work->chosen[pair[0]];
        work->chosen[pair[0]] = work->chosen[pair[1]];
        work->chosen[pair[1]] = tile;
    }
}

static bool wants_only_spares(const Construction *work, const Ear *ear) {
    for (const uint16_t *cell = ear->cells; cell < ear->cells + ear->size; cell++)
        if (work->wanted[*cell] != work->problem->classes && work->wanted[*cell] != BLANK_CLASS)
            return false;
    return true;
}

/* Once the tiles are chosen, each is a kind of its own. */
static void rename_chosen(Construction *work, int count) {
    for (int i = 0; i < count; i++)
        if (work->kind_of[work->chosen[i]] != BLANK_CLASS)
            work->kind_of[work->chosen[i]] = work->wanted[work->ears.cells[i]] = (uint16_t)(i + 1);
    sweep_free(&work->sweep);
}

/* Lets beams fill the ears from `ear` inward, short of the place `unfixed`. Returns the last that they leave.
 */
static int sweep_from(Construction *work, int ear, int unfixed) {
    Sweep *sweep = &work->sweep;
    const Ears *ears = &work->ears;
    if (!sweep->search) {
        Region region = {ears->cells, cells_up_to(ears, ear), work->kind_of, work->wanted, work->spare_kind};
        if (!sweep_begin(sweep, work->search, &work->mover, ears, &region)) {
            work->mover.path->failed = true;
            return ear;
        }
        sweep_roam(sweep);
    }
    int lowest = MAX(sweep->filling.ear_of[ears->cells[unfixed]] + 1, work->spare_ears);
    return ear < lowest && ear > sweep->last_group ? ear : sweep_fill(sweep, ear, lowest);
}

/* Tiles are chosen as late as the parity allows, since the nearest one keeps changing. Where a beam stalls,
 * one ear is filled a tile at a time. */
static void fill_ears(Construction *work, int count) {
    const Ears *ears = &work->ears;
    int pair[2], next_sweep = ears->count - 1;
    find_alike_pair(work, count, pair);
    work->spare_kind = work->problem->classes;
    for (work->spare_ears = 0;
         work->spare_ears < ears->count && wants_only_spares(work, &ears->list[work->spare_ears]);)
        work->spare_ears++;
    bool all_chosen = false;
    for (int index = ears->count - 1; index >= 0 && !mover_has_failed(&work->mover); index--) {
        const Ear *ear = &ears->list[index];
        int start = (int)(ear->cells - ears->cells);
        bool sweeps = work->search && !work->search->out_of_time && index >= MAX(work->spare_ears, 1);
        if (sweeps && index == next_sweep)
            next_sweep = sweep_from(work, index, all_chosen ? 0 : pair[1]) - 1;
        if (!all_chosen && (!pair[1] || start <= pair[1])) {
            choose_the_rest(work, start + ear->size, pair);
            all_chosen = true;
            if (sweeps && pair[1]) {
                rename_chosen(work, start + ear->size);
                work->spare_kind = BLANK_CLASS;
            }
        }
        for (int i = ear->size - 1; !all_chosen && i >= 0; i--)
            work->chosen[start + i] = choose_tile(work, ear->cells[i]);
        if (start)
            fill_ear(&work->mover, ear, work->chosen + start);
    }
    sweep_free(&work->sweep);
    if (mover_has_failed(&work->mover))
        return;
    for (int i = 0; i < ears->list[0].size; i++)
        work->homes[work->chosen[i]] = ears->cells[i];
    finish_core(&work->mover, ears, work->homes);
}

static void use_block(Mover *mover, const Block *block, bool in_use) {
    for (int i = 0; i < block->size; i++)
        mover_use_cell(mover, block->cells[i], in_use);
}

/* Makes the goal that in which the blank has gone from its last cell to the core. Returns the way's length.
 */
static int draw_goal_back(Construction *work, int last_cell) {
    int length = mover_find_route(&work->mover, core_exit(&work->ears), last_cell, NO_CELL, work->way);
    for (int i = 0, cell = last_cell; i < length; i++) {
        int next = cell - cell_step(work->way[i], work->problem->cols);
        work->wanted[cell] = work->wanted[next];
        work->wanted[next] = BLANK_CLASS;
        cell = next;
    }
    return length;
}

static void solve_open_block(Construction *work, const Block *block, int last_cell) {
    Mover *mover = &work->mover;
    if (!ears_find(&work->ears, work->problem, block, last_cell) ||
        !ears_put_in_order(&work->ears, work->problem, last_cell)) {
        mover->path->failed = true;
    } else {
        use_block(mover, block, true);
        sort_into_kinds(work, block, last_cell);
        int way_length = draw_goal_back(work, last_cell);
        fill_pool(work, block);
        fill_ears(work, block->size);
        while (way_length > 0 && !mover_has_failed(mover))
            mover_move(mover, work->way[--way_length]);
        use_block(mover, block, false);
    }
    ears_free(&work->ears);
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
