/* Checks a problem against its goal, and turns the caller's numbers into classes. */
#include "base/error.h"
#include "base/random.h"
#include "slide/model/board.h"
#include "slide/model/problem.h"
#include "slide/model/problem_board.h"

/* One of the caller's numbers. A slot with neither count is empty. */
typedef struct {
    uint32_t tile;
    uint16_t tile_class, on_board, in_goal;
} Kind;

typedef struct {
    Kind *slots;
    size_t mask;
} Kinds;

static Kind *kind_of(const Kinds *kinds, uint32_t tile) {
    size_t slot = mix_bits(tile) & kinds->mask;
    while ((kinds->slots[slot].on_board || kinds->slots[slot].in_goal) && kinds->slots[slot].tile != tile)
        slot = (slot + 1) & kinds->mask;
    kinds->slots[slot].tile = tile;
    return &kinds->slots[slot];
}

static bool count_kinds(Kinds *kinds, const uint32_t *board, const uint32_t *goal, int cells) {
    size_t slots = 8;
    while (slots < 3 * (size_t)cells)
        slots *= 2;
    *kinds = (Kinds){calloc(slots, sizeof(Kind)), slots - 1};
    if (!kinds->slots)
        return false;
    for (int cell = 0; cell < cells; cell++) {
        Kind *kind = kind_of(kinds, board[cell]);
        kind->on_board++;
        kind->tile_class = board[cell] == TILESOLVE_WALL ? WALL_CELL : board[cell] ? cell + 1 : BLANK_CLASS;
        kind_of(kinds, goal[cell])->in_goal++;
    }
    return true;
}

static tilesolve_code check_shapes(const tilesolve_problem *given, tilesolve_error *error) {
    const tilesolve_board *board = given ? &given->board : NULL;
    tilesolve_code code = check_open_board(board, error);
    if (code || !given || !given->goal.cells)
        return code;
    code = check_same_shape(board, &given->goal, error);
    for (int cell = 0; !code && cell < board->rows * board->cols; cell++) {
        bool on_board = board->cells[cell] == TILESOLVE_WALL;
        uint32_t wanted = given->goal.cells[cell];
        if (wanted != TILESOLVE_FREE && on_board != (wanted == TILESOLVE_WALL))
            return fail_at_cell(error, cell, "the %s has a wall at row %d, column %d, but the %s has none",
                                on_board ? "board" : "goal", cell / board->cols + 1, cell % board->cols + 1,
                                on_board ? "goal" : "board");
    }
    return code;
}

static tilesolve_code fail_count(const tilesolve_problem *given, const Kind *kind, int cell,
                                 tilesolve_error *error) {
    describe_error(error, TILESOLVE_BAD_INPUT, cell, "the board has %d of %s, but the %sgoal has %d",
                   kind->on_board, tile_name(given, kind->tile).text, given->goal.cells ? "" : "default ",
                   kind->in_goal);
    return TILESOLVE_BAD_INPUT;
}

/* Where both would do, the message names a tile that the board has, since that can be pointed at. */
static tilesolve_code check_counts(const tilesolve_problem *given, const Kinds *kinds, const uint32_t *goal,
                                   tilesolve_error *error) {
    int cells = given->board.rows * given->board.cols;
    bool has_free_cells = kind_of(kinds, TILESOLVE_FREE)->in_goal;
    for (int cell = cells - 1; !has_free_cells && cell >= 0; cell--) {
        const Kind *kind = kind_of(kinds, given->board.cells[cell]);
        if (kind->tile && kind->on_board > kind->in_goal)
            return fail_count(given, kind, cell, error);
    }
    for (int cell = 0; cell < cells; cell++) {
        const Kind *kind = kind_of(kinds, goal[cell]);
        if (kind->tile != TILESOLVE_FREE && kind->in_goal > kind->on_board)
            return fail_count(given, kind, NO_CELL, error);
    }
    return TILESOLVE_OK;
}

static void write_classes(Problem *problem, const Kinds *kinds, const uint32_t *board, const uint32_t *goal) {
    for (int cell = 0; cell < problem_cells(problem); cell++) {
        problem->tiles[cell] = kind_of(kinds, board[cell])->tile_class;
        problem->goal[cell] =
            goal[cell] == TILESOLVE_FREE ? FREE_CELL : kind_of(kinds, goal[cell])->tile_class;
    }
    problem_index(problem);
}

tilesolve_code problem_from_boards(Problem *problem, const tilesolve_problem *given, tilesolve_error *error) {
    *problem = (Problem){0};
    tilesolve_code code = check_shapes(given, error);
    if (code)
        return code;
    const tilesolve_board *board = &given->board;
    uint32_t *goal = goal_cells(given);
    Kinds kinds = {0};
    bool ready = goal && problem_allocate(problem, board->rows, board->cols) &&
                 count_kinds(&kinds, board->cells, goal, problem_cells(problem));
    code = ready ? check_counts(given, &kinds, goal, error) : fail_no_memory(error);
    if (!code)
        write_classes(problem, &kinds, board->cells, goal);
    free(kinds.slots);
    free(goal);
    return code;
}

tilesolve_code tilesolve_problem_check(const tilesolve_problem *problem, tilesolve_error *error) {
    if (is_plain(problem))
        return TILESOLVE_OK;
    Problem classed;
    tilesolve_code code = problem_from_boards(&classed, problem, error);
    problem_free(&classed);
    return code;
}
