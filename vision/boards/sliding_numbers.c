/* Each number occurs once, so the reading is the likeliest assignment of numbers to cells. */
#include <math.h>

#include "base/numbers.h"
#include "slide/model/matching.h"
#include "vision/boards/numbered.h"

/* Costs are negative logarithms of chances, in these units. */
enum { ONE_NAT = 256 };

#define LEAST_CHANCE 1e-5

/* A cell is doubtful when its number has less than this chance, or an exchange with another cell is less than
 * this many times less likely. */
#define DOUBTFUL_CHANCE 0.25
#define DOUBTFUL_ODDS 60.0

static double best_chance(const CellReading *cell) {
    return cell->chances[cell->likeliest];
}

/* Gives up as soon as too few cells show one of the board's numbers. */
static bool read_cells(CellReader *reader, const Grid *grid, bool insist, CellReading *cells) {
    int count = cell_count(grid), unread = 0;
    for (int nth = 0; nth < count; nth++) {
        int cell = nth * SPREADING_STRIDE % count;
        read_cell(reader, grid, cell, 0, &cells[cell]);
        unread += best_chance(&cells[cell]) < 0.5;
        if (!insist && 5 * unread > 2 * nth + 12)
            return false;
    }
    return true;
}

static int compare_heights(const void *a, const void *b) {
    return ORDER_OF(*(const double *)a, *(const double *)b);
}

/* The labels of one board are of one height, which tells them from the scraps of a picture. */
static void read_odd_cells_again(CellReader *reader, const Grid *grid, CellReading *cells) {
    double heights[MOST_CELLS];
    int count = 0;
    for (int cell = 0; cell < cell_count(grid); cell++)
        if (best_chance(&cells[cell]) >= 0.5)
            heights[count++] = cells[cell].height;
    qsort(heights, (size_t)count, sizeof *heights, compare_heights);
    double usual = count ? heights[count / 2] : 0.4;
    for (int cell = 0; cell < cell_count(grid); cell++)
        if (best_chance(&cells[cell]) < 0.9 || fabs(log(cells[cell].height / usual)) > 0.3)
            read_cell(reader, grid, cell, usual, &cells[cell]);
}

/* One more cell holds the number that the board lacks, in whose place the blank ends. That is mostly the
 * last. */
static double chance_of(const CellReading *cells, int count, int cell, int number) {
    if (cell < count)
        return cells[cell].chances[number];
    return number == count ? 1 : number == 1 ? 0.02 : number ? 0.002 : 0;
}

static void assign_numbers(const CellReading *cells, Reading *reading) {
    int count = cell_count(&reading->grid), size = count + 1, numbers[MOST_CELLS + 1];
    int32_t costs[(MOST_CELLS + 1) * (MOST_CELLS + 1)];
    for (int i = 0; i < size * size; i++)
        costs[i] =
            (int32_t)(-ONE_NAT * log(fmin(chance_of(cells, count, i % size, i / size) + LEAST_CHANCE, 1)));
    costs[count] *= 3; /* there is always a blank */
    match_least_cost(costs, size, numbers);
    reading->missing = MAX(numbers[count] - 1, 0);
    for (int cell = 0; cell < count; cell++) {
        const int32_t *own = costs + numbers[cell] * size;
        reading->cells[cell] = (uint32_t)numbers[cell];
        reading->doubtful[cell] = cells[cell].chances[numbers[cell]] < DOUBTFUL_CHANCE;
        for (int other = 0; other < size; other++) {
            const int32_t *theirs = costs + numbers[other] * size;
            int32_t rise = own[other] + theirs[cell] - own[cell] - theirs[other];
            reading->doubtful[cell] |= other != cell && rise < ONE_NAT * log(DOUBTFUL_ODDS);
        }
    }
}

static bool is_calendar(const Reading *reading) {
    int count = cell_count(&reading->grid), in_order = 0;
    for (int cell = 1; cell < count; cell++)
        in_order += reading->cells[cell] == reading->cells[cell - 1] + 1;
    return reading->grid.cols == 7 && reading->grid.rows < 7 && in_order >= count - 4 &&
           reading->cells[0] != 1;
}

static bool is_unread(const CellReading *cells, int first, int step, int count) {
    for (int i = 0; i < count; i++)
        if (best_chance(&cells[first + i * step]) >= 0.5)
            return false;
    return true;
}

/* Such a line lies outside whatever was read, and would only take the numbers that are left over. */
static bool has_unread_side(const CellReading *cells, const Grid *grid) {
    int rows = grid->rows, cols = grid->cols;
    return is_unread(cells, 0, 1, cols) || is_unread(cells, (rows - 1) * cols, 1, cols) ||
           is_unread(cells, 0, cols, rows) || is_unread(cells, cols - 1, cols, rows);
}

/* A table or a keypad reads well too, but has cells that plainly show something else, or has no blank. */
static void judge(const CellReading *cells, bool insist, Reading *reading) {
    int count = cell_count(&reading->grid), doubtful = 0, contradicted = 0;
    bool has_blank = false;
    for (int cell = 0; cell < count; cell++) {
        double plainest = fmax(fmax(best_chance(&cells[cell]), cells[cell].other), cells[cell].chances[0]);
        doubtful += reading->doubtful[cell];
        contradicted += plainest > 0.95 && cells[cell].chances[reading->cells[cell]] < 0.01;
        has_blank |= cells[cell].chances[0] > 0.1;
    }
    bool is_board = has_blank && !is_calendar(reading) && !has_unread_side(cells, &reading->grid) &&
                    contradicted <= 1 + count / 16 && doubtful <= 1 + count / 4;
    reading->merit = is_board || insist ? fmax(count - 3 * doubtful, 0) + 1.0 / (1 + doubtful) : 0;
    reading->is_final = is_board && !contradicted && doubtful <= count / 8;
}

void read_sliding_numbers(CellReader *reader, bool insist, Reading *reading) {
    CellReading *cells = calloc(MOST_CELLS, sizeof *cells);
    reader->failed |= !cells;
    if (cells && read_cells(reader, &reading->grid, insist, cells)) {
        read_odd_cells_again(reader, &reading->grid, cells);
        assign_numbers(cells, reading);
        judge(cells, insist, reading);
    }
    free(cells);
}
