/* Chooses a tile for each cell of a block, and fills its ears with them. */
#include <limits.h>

#include "slide/graph/construction.h"
#include "slide/graph/ear_moves.h"

/* A step of a tile takes about this many of the blank. */
enum { CARRY_COST = 4 };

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
        work->place[tile] = work->left[kind]++;
        work->pool[work->first[kind] + work->place[tile]] = (uint16_t)tile;
    }
}

/* Takes from the pool the tile of the right kind that looks cheapest to bring. */
static uint16_t choose_tile(Construction *work, int cell) {
    const Mover *mover = &work->mover;
    int kind = work->wanted[cell], count = work->left[kind]--, best = 0, least = INT_MAX;
    uint16_t *tiles = work->pool + work->first[kind], there = mover->tile_on[cell];
    bool is_there =
        work->kind_of[there] == kind && work->place[there] < count && tiles[work->place[there]] == there;
    for (int i = 0; i < count && !is_there; i++) {
        int from = mover->cell_of[tiles[i]];
        int cost = CARRY_COST * mover_distance(mover, from, cell) + mover_distance(mover, mover->blank, from);
        if (cost < least)
            least = cost, best = i;
    }
    best = is_there ? work->place[there] : best;
    uint16_t tile = tiles[best];
    tiles[best] = tiles[count - 1];
    work->place[tiles[best]] = (uint16_t)best;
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
    return sweep_fill(sweep, ear, MAX(sweep->filling.ear_of[ears->cells[unfixed]] + 1, work->spare_ears));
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

void solve_open_block(Construction *work, const Block *block, int last_cell) {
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
