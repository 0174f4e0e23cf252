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
    if (!strchr("UDLR", letter) || row < 0 || row >= rows || col < 0 || col >= cols)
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

bool moves_reach_goal(const tilesolve_board *board, const tilesolve_board *goal, const char *moves) {
    int count = board->rows * board->cols, blank = find_blank(board->cells, count);
    uint32_t *cells = malloc(count * sizeof *cells);
    memcpy(cells, board->cells, count * sizeof *cells);
    while (*moves && slide(cells, board->rows, board->cols, &blank, *moves))
        moves++;
    bool reached = !*moves && memcmp(cells, goal->cells, count * sizeof *cells) == 0;
    free(cells);
    return reached;
}
