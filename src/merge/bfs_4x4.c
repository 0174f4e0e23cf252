#include "merge/bfs_4x4.h"

#include <string.h>

#include "merge/position.h"
#include "merge/push_4x4.h"

enum { SLOT_BITS = 12, SLOTS = 1 << SLOT_BITS, CAPACITY = SLOTS / 2, START = 1 };

typedef struct {
    uint16_t parent;
    uint8_t push;
    bool twin; /* its parent's board, transposed: known, but not worth expanding */
} Step;

/* Squares are numbered from START in the order found, which is also the queue. */
typedef struct {
    Square squares[CAPACITY];
    Step steps[CAPACITY];
    uint16_t slots[SLOTS];
    int end;
} Queue;

static Square square_of_board(const tilesolve_board *board) {
    uint32_t words[4] = {0};
    for (int row = 0; row < board->rows; row++)
        for (int col = 0; col < board->cols; col++)
            words[col] |= (uint32_t)level_of(board->cells[row * board->cols + col]) << 8 * row;
    return (Square){words[0], words[1], words[2], words[3]};
}

/* Returns whether the square is new. */
static inline bool enqueue(Queue *queue, Square square, Step step) {
    Halves halves = (Halves)square;
    unsigned at = (halves[0] * 0x9e3779b97f4a7c15U + halves[1] * 0xbf58476d1ce4e5b9U) >> (64 - SLOT_BITS);
    for (; queue->slots[at]; at = (at + 1) % SLOTS)
        if (same_square(queue->squares[queue->slots[at]], square))
            return false;
    queue->slots[at] = queue->end;
    queue->squares[queue->end] = square;
    queue->steps[queue->end++] = step;
    return true;
}

static void record_square(MergeAttempt *attempt, const Queue *queue, int number, int level) {
    uint32_t length = 0;
    for (int at = number; at != START; at = queue->steps[at].parent)
        length++;
    char *pushes = merge_attempt_improve(attempt, level, length);
    if (!pushes)
        return;
    for (int at = number; at != START; at = queue->steps[at].parent)
        pushes[--length] = (char)queue->steps[at].push;
    attempt->fewest = true;
    merge_attempt_announce(attempt);
}

typedef struct {
    int level, number;
} Best;

static inline void expand_square(Queue *queue, int number, tilesolve_rule rule, Best *best) {
    Square square = queue->squares[number], crossing = transposed(square), pushed[PUSHES];
    push_square(square, crossing, rule, pushed);
    for (int push = 0; push < PUSHES; push++) {
        bool twin = push == TO_FIRST && same_square(pushed[push], crossing);
        if (enqueue(queue, pushed[push], (Step){.parent = number, .push = push, .twin = twin}))
            while (any_lane((Bytes)pushed[push] > (int8_t)best->level))
                *best = (Best){.level = best->level + 1, .number = queue->end - 1};
    }
}

void bfs_4x4(MergeAttempt *attempt) {
    if (attempt->board->rows > 4 || attempt->board->cols > 4)
        return;
    Queue queue;
    memset(queue.slots, 0, sizeof queue.slots);
    queue.end = START;
    enqueue(&queue, square_of_board(attempt->board), (Step){0});
    Best best = {.level = attempt->best, .number = START};
    int next = START, layer_end = queue.end;
    uint32_t depth = 0;
    while (next < queue.end && depth < attempt->max_moves && best.level < attempt->bound) {
        if (queue.end + PUSHES > CAPACITY)
            break;
        if (!queue.steps[next].twin) {
            expand_square(&queue, next, attempt->rule, &best);
            attempt->nodes++;
        }
        if (++next == layer_end) {
            layer_end = queue.end;
            depth++;
        }
    }
    if (next == queue.end || depth == attempt->max_moves)
        attempt->bound = best.level;
    if (best.number != START)
        record_square(attempt, &queue, best.number, best.level);
}
