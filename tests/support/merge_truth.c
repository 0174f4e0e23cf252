#include "merge_truth.h"

#include <stdlib.h>
#include <string.h>

/* The boards in the order found, which is also the queue, and a hash set of their numbers from 1. */
typedef struct {
    size_t cells, count, capacity;
    uint8_t *boards;
    uint32_t *slots; /* 2 * capacity of them */
} BoardSet;

static uint32_t *slot_for(const BoardSet *set, const uint8_t *board) {
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < set->cells; i++)
        hash = (hash ^ board[i]) * 16777619U;
    for (hash ^= hash >> 16;; hash++) {
        uint32_t *slot = &set->slots[hash & (2 * set->capacity - 1)];
        if (!*slot || memcmp(set->boards + (*slot - 1) * set->cells, board, set->cells) == 0)
            return slot;
    }
}

/* Room for one more board, at the end of the queue. */
static uint8_t *next_board(BoardSet *set) {
    if (set->count == set->capacity) {
        set->capacity = set->capacity ? 2 * set->capacity : 1024;
        uint8_t *boards = calloc(set->capacity, set->cells);
        free(set->slots);
        set->slots = calloc(2 * set->capacity, sizeof *set->slots);
        if (!boards || !set->slots)
            abort();
        if (set->boards)
            memcpy(boards, set->boards, set->count * set->cells);
        free(set->boards);
        set->boards = boards;
        for (size_t i = 0; i < set->count; i++)
            *slot_for(set, boards + i * set->cells) = i + 1;
    }
    return set->boards + set->count * set->cells;
}

static void keep_if_new(BoardSet *set, uint32_t depth, MergeTruth *truth) {
    const uint8_t *board = set->boards + set->count * set->cells;
    uint32_t *slot = slot_for(set, board);
    if (*slot)
        return;
    *slot = ++set->count;
    for (size_t i = 0; i < set->cells; i++)
        if (board[i] && (uint64_t)1 << board[i] > truth->value)
            *truth = (MergeTruth){.value = (uint64_t)1 << board[i], .fewest_moves = depth};
}

static void squeeze(const uint8_t *from, uint8_t *to, ptrdiff_t step, int length, bool cascade) {
    uint8_t packed[TILESOLVE_MAX_SIDE];
    int count = 0;
    bool fresh = false;
    for (int i = 0; i < length; i++) {
        uint8_t tile = from[i * step];
        if (!tile)
            continue;
        bool merged = false;
        for (; count && packed[count - 1] == tile && (cascade || !(fresh || merged)); count--, tile++)
            merged = true;
        packed[count++] = tile;
        fresh = merged;
    }
    for (int i = 0; i < length; i++)
        to[i * step] = i < count ? packed[i] : 0;
}

static void play(const uint8_t *from, uint8_t *to, int rows, int cols, int move, bool cascade) {
    for (int line = 0; line < (move < 2 ? rows : cols); line++) {
        const int walls[] = {line * cols, line * cols + cols - 1, line, (rows - 1) * cols + line};
        const int steps[] = {1, -1, cols, -cols};
        squeeze(from + walls[move], to + walls[move], steps[move], move < 2 ? cols : rows, cascade);
    }
}

MergeTruth true_merge(const tilesolve_board *board, tilesolve_rule rule, uint32_t max_moves) {
    MergeTruth truth = {0};
    BoardSet set = {.cells = board->rows * board->cols};
    uint8_t *start = next_board(&set);
    for (size_t i = 0; i < set.cells; i++)
        start[i] = board->cells[i] ? __builtin_ctz(board->cells[i]) : 0;
    keep_if_new(&set, 0, &truth);
    for (size_t next = 0, depth = 0; next < set.count && depth < max_moves; depth++)
        for (size_t end = set.count; next < end; next++)
            for (int move = 0; move < 4; move++) {
                uint8_t *child = next_board(&set);
                play(set.boards + next * set.cells, child, board->rows, board->cols, move,
                     rule == TILESOLVE_CASCADE);
                keep_if_new(&set, depth + 1, &truth);
            }
    truth.boards = set.count;
    free(set.boards);
    free(set.slots);
    return truth;
}
