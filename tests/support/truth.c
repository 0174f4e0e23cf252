#include "support/truth.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 10 };

size_t factorial(int count) {
    return count < 2 ? 1 : count * factorial(count - 1);
}

void permutation_at(size_t rank, int count, uint32_t *cells) {
    for (int i = count - 1; i >= 0; i--) {
        cells[i] = rank % (count - i);
        rank /= count - i;
        for (int later = i + 1; later < count; later++)
            cells[later] += cells[later] >= cells[i];
    }
}

size_t rank_of_permutation(const uint32_t *cells, int count) {
    size_t rank = 0;
    for (int i = 0; i < count; i++) {
        rank *= count - i;
        for (int later = i + 1; later < count; later++)
            rank += cells[later] < cells[i];
    }
    return rank;
}

static int find_blank(const uint32_t *cells, int count) {
    int blank = 0;
    while (blank < count - 1 && cells[blank])
        blank++;
    return blank;
}

static bool slide(uint32_t *cells, int rows, int cols, int *blank, char letter) {
    int row = *blank / cols + (letter == 'D') - (letter == 'U');
    int col = *blank % cols + (letter == 'R') - (letter == 'L');
    if (!strchr("UDLR", letter) || row < 0 || row >= rows || col < 0 || col >= cols ||
        cells[row * cols + col] == TILESOLVE_WALL)
        return false;
    cells[*blank] = cells[row * cols + col];
    *blank = row * cols + col;
    cells[*blank] = 0;
    return true;
}

uint8_t *true_distances(const tilesolve_board *goal, tilesolve_metric metric) {
    int count = goal->rows * goal->cols;
    uint8_t *distances = malloc(factorial(count));
    uint32_t *queue = malloc(factorial(count) * sizeof *queue), cells[MOST_CELLS] = {0};
    memset(distances, UNREACHABLE, factorial(count));
    queue[0] = rank_of_permutation(goal->cells, count);
    distances[queue[0]] = 0;
    for (size_t head = 0, tail = 1; head < tail; head++)
        for (const char *letter = "UDLR"; *letter; letter++) {
            permutation_at(queue[head], count, cells);
            for (int blank = find_blank(cells, count);
                 slide(cells, goal->rows, goal->cols, &blank, *letter);) {
                size_t rank = rank_of_permutation(cells, count);
                if (distances[rank] == UNREACHABLE) {
                    distances[rank] = distances[queue[head]] + 1;
                    queue[tail++] = rank;
                }
                if (metric == TILESOLVE_SINGLE)
                    break;
            }
        }
    free(queue);
    return distances;
}

static bool meets_goal(const uint32_t *cells, const uint32_t *goal, int count) {
    for (int cell = 0; cell < count; cell++)
        if (goal[cell] != TILESOLVE_FREE && goal[cell] != cells[cell])
            return false;
    return true;
}

bool moves_reach_goal(const tilesolve_board *board, const tilesolve_board *goal, const char *moves) {
    int count = board->rows * board->cols, blank = find_blank(board->cells, count);
    uint32_t *cells = malloc(count * sizeof *cells);
    memcpy(cells, board->cells, count * sizeof *cells);
    while (*moves && slide(cells, board->rows, board->cols, &blank, *moves))
        moves++;
    bool reached = !*moves && meets_goal(cells, goal->cells, count);
    free(cells);
    return reached;
}

typedef struct {
    uint64_t key, ways;
    int depth;
} Reached;

/* A key has four bits for each open cell: the index of a cell on which that tile stood at first. */
typedef struct {
    const tilesolve_board *start;
    int open[MOST_OPEN_CELLS], open_count;
    Reached *queue;
    uint32_t *slots; /* a place in the queue, plus one */
    size_t count, capacity;
} Search;

static uint64_t key_of(const Search *search, const uint32_t *cells) {
    uint64_t key = 0;
    for (int i = 0; i < search->open_count; i++) {
        uint64_t first = 0;
        while (search->start->cells[search->open[first]] != cells[search->open[i]])
            first++;
        key |= first << 4 * i;
    }
    return key;
}

static void cells_of(const Search *search, uint64_t key, uint32_t *cells) {
    for (int i = 0; i < search->open_count; i++)
        cells[search->open[i]] = search->start->cells[search->open[key >> 4 * i & 15]];
}

static uint32_t *slot_of(const Search *search, uint64_t key) {
    size_t mask = 2 * search->capacity - 1, slot = (key * 0x9e3779b97f4a7c15U >> 35) & mask;
    while (search->slots[slot] && search->queue[search->slots[slot] - 1].key != key)
        slot = (slot + 1) & mask;
    return &search->slots[slot];
}

static void reach(Search *search, Reached board) {
    if (search->count == search->capacity) {
        search->capacity = search->capacity ? 4 * search->capacity : 256;
        search->queue = realloc(search->queue, search->capacity * sizeof *search->queue);
        free(search->slots);
        search->slots = calloc(2 * search->capacity, sizeof *search->slots);
        for (size_t i = 0; i < search->count; i++)
            *slot_of(search, search->queue[i].key) = i + 1;
    }
    uint32_t *slot = slot_of(search, board.key);
    if (!*slot) {
        search->queue[search->count++] = board;
        *slot = search->count;
    } else if (search->queue[*slot - 1].depth == board.depth) {
        search->queue[*slot - 1].ways += board.ways;
    }
}

static void expand(Search *search, Reached board, uint32_t *cells, tilesolve_metric metric) {
    int rows = search->start->rows, cols = search->start->cols;
    for (const char *letter = "UDLR"; *letter; letter++) {
        cells_of(search, board.key, cells);
        for (int blank = find_blank(cells, rows * cols); slide(cells, rows, cols, &blank, *letter);) {
            reach(search, (Reached){key_of(search, cells), board.ways, board.depth + 1});
            if (metric == TILESOLVE_SINGLE)
                break;
        }
    }
}

Truth true_solution(const tilesolve_problem *problem, tilesolve_metric metric) {
    int count = problem->board.rows * problem->board.cols;
    uint32_t cells[MOST_PROBLEM_CELLS] = {0};
    memcpy(cells, problem->board.cells, count * sizeof *cells);
    Search search = {.start = &problem->board};
    for (int cell = 0; cell < count; cell++)
        if (cells[cell] != TILESOLVE_WALL)
            search.open[search.open_count++] = cell;
    reach(&search, (Reached){key_of(&search, cells), 1, 0});
    Truth truth = {.length = NO_TRUE_SOLUTION};
    for (size_t head = 0; head < search.count; head++) {
        Reached board = search.queue[head];
        if (truth.solutions && board.depth > truth.length)
            break;
        cells_of(&search, board.key, cells);
        if (meets_goal(cells, problem->goal.cells, count)) {
            truth.length = board.depth;
            truth.solutions += board.ways;
        } else if (!truth.solutions) {
            expand(&search, board, cells, metric);
        }
    }
    truth.boards = search.count;
    free(search.queue);
    free(search.slots);
    return truth;
}

static int draw(uint64_t *seed, int bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((*seed >> 33) % bound);
}

static int draw_open_cell(const uint32_t *cells, int count, uint64_t *seed) {
    int cell = draw(seed, count);
    while (cells[cell] == TILESOLVE_WALL)
        cell = draw(seed, count);
    return cell;
}

/* A walk that now and then jumps, so that the open cells mostly hang together. */
static void carve(uint32_t *cells, int rows, int cols, int open, uint64_t *seed) {
    for (int cell = 0; cell < rows * cols; cell++)
        cells[cell] = TILESOLVE_WALL;
    int kinds = draw(seed, 2) ? 0 : 1 + draw(seed, open), stride = 1 + draw(seed, 3);
    for (int made = 0, row = draw(seed, rows), col = draw(seed, cols); made < open;) {
        if (cells[row * cols + col] == TILESOLVE_WALL)
            cells[row * cols + col] = stride * (kinds ? 1 + draw(seed, kinds) : made + 1), made++;
        int step = draw(seed, 40) ? 2 * draw(seed, 2) - 1 : 2, along = draw(seed, 2);
        if (along && col + step >= 0 && col + step < cols)
            col += step;
        if (!along && row + step >= 0 && row + step < rows)
            row += step;
    }
    cells[draw_open_cell(cells, rows * cols, seed)] = 0;
}

/* A walk, which keeps the board solvable, and then perhaps a few swaps, which may not. */
static void scramble(uint32_t *cells, int rows, int cols, uint64_t *seed) {
    int blank = find_blank(cells, rows * cols);
    for (int moves = draw(seed, 4) ? 1000 + draw(seed, 2) : draw(seed, 20); moves > 0; moves--)
        slide(cells, rows, cols, &blank, "UDLR"[draw(seed, 4)]);
    for (int swaps = draw(seed, 2) * (1 + draw(seed, 3)); swaps > 0; swaps--) {
        int first = draw_open_cell(cells, rows * cols, seed),
            second = draw_open_cell(cells, rows * cols, seed);
        uint32_t tile = cells[first];
        cells[first] = cells[second];
        cells[second] = tile;
    }
}

void random_problem(SmallProblem *small, int most_open, uint64_t *seed) {
    bool walled = draw(seed, 3);
    int rows, cols;
    do {
        rows = 2 + draw(seed, 4);
        cols = 2 + draw(seed, 4);
    } while (rows * cols > (walled ? 2 * most_open : most_open));
    int count = rows * cols, open = count < most_open ? count : most_open;
    carve(small->goal, rows, cols, walled ? open - draw(seed, 3) : count, seed);
    memcpy(small->board, small->goal, count * sizeof *small->goal);
    scramble(small->board, rows, cols, seed);
    for (int freed = draw(seed, 2) * (1 + draw(seed, open)); freed > 0; freed--)
        small->goal[draw_open_cell(small->goal, count, seed)] = TILESOLVE_FREE;
    small->problem =
        (tilesolve_problem){.board = {rows, cols, small->board}, .goal = {rows, cols, small->goal}};
}
