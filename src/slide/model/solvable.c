#include "slide/model/solvable.h"

#include "base/error.h"
#include "slide/model/problem_board.h"

typedef struct {
    const Problem *problem;
    const tilesolve_problem *given;
    Verdict *verdict;
    int *balance;    /* by class: a block's tiles less its goal cells; all 0 between blocks */
    int *faults;     /* by cell: the blocks that cannot be put right if the blank ends there */
    uint16_t *spare; /* room for an array by cell and one by class */
} Judge;

static int32_t *endings_of(const Verdict *verdict, const Block *block) {
    return verdict->endings + (block->cells - verdict->blocks.members);
}

int32_t block_ending(const Verdict *verdict, const Block *block, int cell) {
    int index = 0;
    while (block->cells[index] != cell)
        index++;
    return endings_of(verdict, block)[index];
}

/* Going round and round passes every board that a ring has. */
static void find_ring_endings(const Judge *judge, const Block *ring, int32_t *endings) {
    const Problem *problem = judge->problem;
    uint16_t *tiles = judge->spare;
    int size = ring->size, period = size * (size - 1), wrong = 0;
    for (int i = 0; i < size; i++) {
        endings[i] = NO_ENDING;
        tiles[i] = problem->tiles[ring->cells[i]];
        wrong += i && !problem_accepts(problem, ring->cells[i], tiles[i]);
    }
    for (int moves = 0, blank = 0; moves < period; moves++) {
        int shortest = 2 * moves <= period ? moves : moves - period, next = blank + 1 < size ? blank + 1 : 0;
        if (!wrong && abs(shortest) < abs(endings[blank]))
            endings[blank] = shortest;
        tiles[blank] = tiles[next];
        wrong += problem_accepts(problem, ring->cells[next], tiles[next]) -
                 problem_accepts(problem, ring->cells[blank], tiles[next]);
        blank = next;
    }
}

typedef struct {
    int lacking; /* goal cells for which the block has no tile, the blank's among them */
    int free_cells;
    bool has_alike;
} Stock;

static Stock take_stock(const Judge *judge, const Block *block) {
    const Problem *problem = judge->problem;
    Stock stock = {0};
    for (int i = 1; i < block->size; i++)
        stock.has_alike |= ++judge->balance[problem->tiles[block->cells[i]]] > 1;
    for (int i = 0; i < block->size; i++) {
        int wanted = problem->goal[block->cells[i]];
        if (wanted == FREE_CELL)
            stock.free_cells++;
        else
            stock.lacking += --judge->balance[wanted] < 0;
    }
    return stock;
}

static void clear_stock(const Judge *judge, const Block *block) {
    for (int i = 0; i < block->size; i++) {
        int cell = block->cells[i];
        judge->balance[judge->problem->tiles[cell]] = 0;
        if (judge->problem->goal[cell] != FREE_CELL)
            judge->balance[judge->problem->goal[cell]] = 0;
    }
}

static bool is_lacking(const Judge *judge, int cell) {
    int wanted = judge->problem->goal[cell];
    return wanted != FREE_CELL && judge->balance[wanted] < 0;
}

/* For a block in which every tile has just one place to go. */
static bool has_right_parity(const Judge *judge, const Block *block, int last_cell) {
    const Problem *problem = judge->problem;
    uint16_t *homes = judge->spare, *class_homes = homes + problem_cells(problem), free_cell = 0;
    for (int i = 1; i < block->size; i++)
        class_homes[problem->tiles[block->cells[i]]] = FREE_CELL;
    for (const uint16_t *cell = block->cells; cell < block->cells + block->size; cell++)
        if (*cell != last_cell)
            *(problem->goal[*cell] == FREE_CELL ? &free_cell : &class_homes[problem->goal[*cell]]) = *cell;
    homes[block->cells[0]] = (uint16_t)last_cell;
    for (int i = 1; i < block->size; i++) {
        uint16_t home = class_homes[problem->tiles[block->cells[i]]];
        homes[block->cells[i]] = home == FREE_CELL ? free_cell : home;
    }
    return parity_allows(block->cells, block->size, homes, block->cells[0], problem->cols);
}

/* Two alike tiles, or two free cells, mend the parity. Without them, at most two cells get as far as its
 * test. */
static void find_open_endings(const Judge *judge, const Block *block, int32_t *endings) {
    Stock stock = take_stock(judge, block);
    for (int i = 0; i < block->size; i++) {
        int cell = block->cells[i], free_cells = stock.free_cells - (judge->problem->goal[cell] == FREE_CELL);
        bool fits = stock.lacking == is_lacking(judge, cell) &&
                    (stock.has_alike || free_cells > 1 || has_right_parity(judge, block, cell));
        endings[i] = fits ? 0 : NO_ENDING;
    }
    clear_stock(judge, block);
}

static void count_faults(const Judge *judge) {
    const Blocks *blocks = &judge->verdict->blocks;
    for (const Block *block = blocks->list; block < blocks->list + blocks->count; block++) {
        int32_t *endings = endings_of(judge->verdict, block);
        (block->is_ring ? find_ring_endings : find_open_endings)(judge, block, endings);
        judge->faults[judge->problem->blank] += endings[0] == NO_ENDING;
    }
    for (int index = blocks->count - 1; index >= 0; index--) {
        const Block *block = &blocks->list[index];
        const int32_t *endings = endings_of(judge->verdict, block);
        int elsewhere = judge->faults[block->cells[0]] - (endings[0] == NO_ENDING);
        for (int i = 1; i < block->size; i++)
            judge->faults[block->cells[i]] = elsewhere + (endings[i] == NO_ENDING);
    }
}

/* NO_CELL if the blank can reach no cell on which it may end. */
static int best_last_cell(const Judge *judge) {
    const Problem *problem = judge->problem;
    uint16_t *room = judge->spare;
    for (int cell = 0; cell < problem_cells(problem); cell++)
        room[cell] = problem->goal[cell] < FREE_CELL ? 0 : NO_WAY;
    distances_spread(problem, room);
    int best = NO_CELL, ending = problem->blank_home == NO_CELL ? FREE_CELL : BLANK_CLASS;
    for (int cell = 0; cell < problem_cells(problem); cell++)
        if (problem->goal[cell] == ending && blank_can_reach(&judge->verdict->blocks, problem, cell) &&
            (best == NO_CELL || judge->faults[cell] < judge->faults[best] ||
             (judge->faults[cell] == judge->faults[best] && room[cell] >= room[best])))
            best = cell;
    return best;
}

static int cell_shut_in(const Judge *judge) {
    const Problem *problem = judge->problem;
    int found = NO_CELL;
    for (int cell = problem_cells(problem) - 1; cell >= 0; cell--)
        if (!blank_can_reach(&judge->verdict->blocks, problem, cell) &&
            !problem_accepts(problem, cell, problem->tiles[cell]))
            found = cell;
    return found;
}

/* ---- Reasons ---- */

#define PLACE(problem, cell) (cell) / (problem)->cols + 1, (cell) % (problem)->cols + 1

static TileName name_of_class(const Judge *judge, int tile_class) {
    int cell = 0;
    while (judge->problem->tiles[cell] != tile_class)
        cell++;
    return tile_name(judge->given, judge->given->board.cells[cell]);
}

static void explain_block(const Judge *judge, const Block *block, int last_cell, tilesolve_error *reason) {
    const Problem *problem = judge->problem;
    take_stock(judge, block);
    if (problem->goal[last_cell] != FREE_CELL)
        judge->balance[problem->goal[last_cell]]++;
    int lacking = NO_CELL, inside = block->cells[1];
    for (int i = 0; i < block->size; i++)
        if (block->cells[i] != last_cell && is_lacking(judge, block->cells[i]))
            lacking = block->cells[i];
    if (lacking != NO_CELL && problem->held[problem->goal[lacking]] == 1)
        describe_error(
            reason, TILESOLVE_OK, lacking,
            "%s can never get to row %d, column %d: no tile can pass through a gap that is the only "
            "way between two parts of the board",
            name_of_class(judge, problem->goal[lacking]).text, PLACE(problem, lacking));
    else if (lacking != NO_CELL)
        describe_error(reason, TILESOLVE_OK, lacking,
                       "too few of %s can get to row %d, column %d and the cells round it: no tile can pass "
                       "through a gap that is the only way between two parts of the board",
                       name_of_class(judge, problem->goal[lacking]).text, PLACE(problem, lacking));
    else if (block->is_ring)
        describe_error(
            reason, TILESOLVE_OK, inside,
            "the %d tiles on the ring through row %d, column %d can only go round it, and are in the "
            "wrong order",
            block->size - 1, PLACE(problem, inside));
    else if (block->size == problem_cells(problem) - problem->walls)
        describe_error(reason, TILESOLVE_OK, NO_CELL,
                       "the parity is wrong: two tiles would have to be swapped");
    else
        describe_error(reason, TILESOLVE_OK, inside,
                       "the parity is wrong in the part of the board round row %d, column %d: two of its %d "
                       "tiles would have to be swapped",
                       PLACE(problem, inside), block->size - 1);
}

static void explain_faults(const Judge *judge, tilesolve_error *reason) {
    const Verdict *verdict = judge->verdict;
    int way_out = verdict->last_cell;
    for (int index = 0; index < verdict->blocks.count; index++) {
        const Block *block = &verdict->blocks.list[index];
        int last_cell = block->cells[0];
        if (verdict->blocks.block_of[way_out] == index) {
            last_cell = way_out;
            way_out = block->cells[0];
        }
        if (block_ending(verdict, block, last_cell) == NO_ENDING) {
            explain_block(judge, block, last_cell, reason);
            return;
        }
    }
}

static void explain(const Judge *judge, tilesolve_error *reason) {
    const Problem *problem = judge->problem;
    int cell = cell_shut_in(judge);
    if (cell != NO_CELL)
        describe_error(reason, TILESOLVE_OK, cell,
                       "%s, at row %d, column %d, must move, but walls keep the blank from it",
                       name_of_class(judge, problem->tiles[cell]).text, PLACE(problem, cell));
    else if (judge->verdict->last_cell == NO_CELL)
        describe_error(reason, TILESOLVE_OK, problem->blank,
                       "walls keep the blank from every cell on which it may end");
    else
        explain_faults(judge, reason);
}

bool verdict_reach(Verdict *verdict, const Problem *problem, const tilesolve_problem *given,
                   tilesolve_error *reason) {
    size_t cells = problem_cells(problem);
    *verdict = (Verdict){.endings = calloc(2 * cells, sizeof(int32_t))};
    Judge judge = {problem,
                   given,
                   verdict,
                   calloc(cells + 1, sizeof(int)),
                   calloc(cells, sizeof(int)),
                   calloc(2 * cells + 1, sizeof(uint16_t))};
    bool ready = verdict->endings && judge.balance && judge.faults && judge.spare &&
                 blocks_find(&verdict->blocks, problem);
    if (ready) {
        count_faults(&judge);
        verdict->last_cell = best_last_cell(&judge);
        verdict->solvable = verdict->last_cell != NO_CELL && !judge.faults[verdict->last_cell] &&
                            cell_shut_in(&judge) == NO_CELL;
        if (reason && !verdict->solvable)
            explain(&judge, reason);
    }
    free(judge.balance);
    free(judge.faults);
    free(judge.spare);
    return ready;
}

void verdict_free(Verdict *verdict) {
    blocks_free(&verdict->blocks);
    free(verdict->endings);
    verdict->endings = NULL;
}

void wall_off_unreachable(Problem *problem, const Blocks *blocks) {
    for (int cell = 0; cell < problem_cells(problem); cell++)
        if (!blank_can_reach(blocks, problem, cell))
            problem->tiles[cell] = problem->goal[cell] = WALL_CELL;
    problem_index(problem);
}

tilesolve_code tilesolve_problem_is_solvable(const tilesolve_problem *problem, bool *solvable,
                                             tilesolve_error *reason, tilesolve_error *error) {
    Problem classed;
    Verdict verdict = {0};
    tilesolve_code code = problem_from_boards(&classed, problem, error);
    if (!code && !verdict_reach(&verdict, &classed, problem, reason))
        code = fail_no_memory(error);
    if (!code)
        *solvable = verdict.solvable;
    verdict_free(&verdict);
    problem_free(&classed);
    return code;
}
