#include "api/shuffle/scramble.h"

#include <string.h>

#include "base/error.h"
#include "slide/model/problem_board.h"

/* Whether the free cells, if any, must all hold the same class. */
static bool has_one_goal(const Problem *problem) {
    int spare_classes = 0;
    for (int tile_class = 0; tile_class < problem->classes; tile_class++)
        spare_classes += problem->held[tile_class] > problem->asked[tile_class];
    return spare_classes <= 1;
}

tilesolve_code origin_open(Origin *origin, const tilesolve_problem *solved, const tilesolve_label *label,
                           tilesolve_metric metric, tilesolve_error *error) {
    *origin = (Origin){.metric = metric};
    tilesolve_code code = tilesolve_problem_check(solved, error);
    if (code)
        return code;
    int rows = solved->board.rows, cols = solved->board.cols;
    origin->cells = rows * cols;
    size_t bytes = origin->cells * sizeof *origin->tiles;
    origin->tiles = malloc(bytes);
    origin->posed = malloc(bytes);
    origin->goal = goal_cells(solved);
    if (!origin->tiles || !origin->posed || !origin->goal)
        return fail_no_memory(error);
    memcpy(origin->tiles, solved->board.cells, bytes);
    memcpy(origin->posed, solved->board.cells, bytes);
    code = label ? tilesolve_problem_label(solved, *label, origin->posed, origin->goal, error) : TILESOLVE_OK;
    tilesolve_problem posed = {.board = {rows, cols, origin->posed}, .goal = {rows, cols, origin->goal}};
    if (!code)
        code = problem_from_boards(&origin->classed, &posed, error);
    if (code)
        return code;
    if (problem_wrong_cells(&origin->classed))
        return fail_with(error, TILESOLVE_BAD_INPUT,
                         "a scramble must start from a board that meets the goal");
    origin->plain = problem_is_permutation(&origin->classed);
    origin->one_goal = has_one_goal(&origin->classed);
    return TILESOLVE_OK;
}

void origin_free(Origin *origin) {
    problem_free(&origin->classed);
    free(origin->tiles);
    free(origin->posed);
    free(origin->goal);
}

static bool is_tile(uint32_t cell) {
    return cell && cell != TILESOLVE_WALL;
}

static void find_blank_and_key(Scramble *scramble, const Origin *origin) {
    scramble->key = 0;
    for (int cell = 0; cell < origin->cells; cell++)
        if (is_tile(scramble->cells[cell]))
            scramble->key ^= tile_key(origin, scramble->cells[cell], cell);
        else if (!scramble->cells[cell])
            scramble->blank = cell;
}

bool scramble_open(Scramble *scramble, const Origin *origin) {
    scramble->cells = malloc(origin->cells * sizeof *scramble->cells);
    if (scramble->cells)
        scramble_reset(scramble, origin);
    return scramble->cells;
}

void scramble_reset(Scramble *scramble, const Origin *origin) {
    for (int cell = 0; cell < origin->cells; cell++)
        scramble->cells[cell] = is_tile(origin->tiles[cell]) ? (uint32_t)cell + 1 : origin->tiles[cell];
    find_blank_and_key(scramble, origin);
}

void scramble_copy(Scramble *copy, const Scramble *scramble, const Origin *origin) {
    memcpy(copy->cells, scramble->cells, origin->cells * sizeof *copy->cells);
    copy->blank = scramble->blank;
    copy->key = scramble->key;
}

void scramble_write(const Scramble *scramble, const Origin *origin, const uint32_t *tiles, uint32_t *cells) {
    for (int cell = 0; cell < origin->cells; cell++)
        cells[cell] =
            is_tile(scramble->cells[cell]) ? tiles[scramble->cells[cell] - 1] : scramble->cells[cell];
}

tilesolve_code scramble_uniformly(Scramble *scramble, const Origin *origin, uint64_t *seed,
                                  tilesolve_error *error) {
    scramble_reset(scramble, origin);
    /* The last cell's tile lends its number, so that a board with no walls is a plain one. */
    uint32_t *cells = scramble->cells, spare = (uint32_t)scramble->blank + 1, last = (uint32_t)origin->cells;
    if (cells[last - 1] == last)
        cells[last - 1] = spare;
    tilesolve_board board = {origin->classed.rows, origin->classed.cols, cells};
    tilesolve_code code = tilesolve_problem_shuffle(&board, seed, cells, error);
    for (int cell = 0; cell < origin->cells; cell++)
        cells[cell] = cells[cell] == spare ? last : cells[cell];
    find_blank_and_key(scramble, origin);
    return code;
}

void scramble_walk(Scramble *scramble, const Origin *origin, uint64_t moves, uint64_t *seed) {
    for (int last = NO_DIRECTION; origin->classed.exits[scramble->blank];) {
        unsigned exits = origin->classed.exits[scramble->blank], onward = exits & ~(1U << opposite(last));
        int direction = (int)random_below(seed, DIRECTIONS);
        if (!((onward ? onward : exits) >> direction & 1))
            continue;
        if ((origin->metric == TILESOLVE_SINGLE || direction != last) && !moves--)
            return;
        scramble_move(scramble, origin, last = direction);
    }
}
