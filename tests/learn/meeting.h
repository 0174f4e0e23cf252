/* True distances on 3x4, where a whole breadth-first search is too large for a test: one from the goal, kept,
 * is met by one from each board. It shares no code with the library. */
#ifndef LEARN_MEETING_H
#define LEARN_MEETING_H

#include <stdlib.h>

#include "tilesolve.h"

enum { MEETING_ROWS = 3, MEETING_COLS = 4, MEETING_CELLS = 12, BALL_BOARDS = 400000, BALL_BITS = 22 };

/* The boards within `radius` of one. A board has four bits a cell. */
typedef struct {
    tilesolve_metric metric;
    uint64_t *boards; /* by distance */
    uint64_t *slots;  /* a board, with its distance in the top byte */
    size_t count, outer, mask;
    uint64_t radius;
} Ball;

static inline uint64_t *ball_slot(const Ball *ball, uint64_t board) {
    size_t slot = (board * 0x9e3779b97f4a7c15U >> 36) & ball->mask;
    while (ball->slots[slot] && ball->slots[slot] << 8 >> 8 != board)
        slot = (slot + 1) & ball->mask;
    return &ball->slots[slot];
}

static inline void ball_add(Ball *ball, uint64_t board) {
    uint64_t *slot = ball_slot(ball, board);
    if (!*slot)
        *slot = (ball->boards[ball->count++] = board) | ball->radius << 56;
}

static inline Ball ball_at(const uint32_t *cells, tilesolve_metric metric) {
    size_t slots = (size_t)1 << BALL_BITS;
    Ball ball = {metric, malloc(slots * sizeof(uint64_t)), calloc(slots, sizeof(uint64_t)),
                 .mask = slots - 1};
    uint64_t board = 0;
    for (int cell = 0; cell < MEETING_CELLS; cell++)
        board |= (uint64_t)cells[cell] << 4 * cell;
    ball_add(&ball, board);
    return ball;
}

static inline void ball_slide(Ball *ball, uint64_t board, int down, int right) {
    int blank = 0;
    while (board >> 4 * blank & 15)
        blank++;
    for (int row = blank / MEETING_COLS + down, col = blank % MEETING_COLS + right;
         row >= 0 && row < MEETING_ROWS && col >= 0 && col < MEETING_COLS; row += down, col += right) {
        int from = row * MEETING_COLS + col;
        uint64_t tile = board >> 4 * from & 15;
        board ^= tile << 4 * from ^ tile << 4 * blank;
        blank = from;
        ball_add(ball, board);
        if (ball->metric == TILESOLVE_SINGLE)
            break;
    }
}

static inline void ball_grow(Ball *ball) {
    ball->radius++;
    for (size_t end = ball->count; ball->outer < end; ball->outer++)
        for (int way = -1; way <= 1; way += 2) {
            ball_slide(ball, ball->boards[ball->outer], way, 0);
            ball_slide(ball, ball->boards[ball->outer], 0, way);
        }
}

static inline void ball_free(Ball *ball) {
    free(ball->boards);
    free(ball->slots);
}

static inline Ball ball_round_goal(const uint32_t *goal, tilesolve_metric metric) {
    Ball ball = ball_at(goal, metric);
    while (ball.count < BALL_BOARDS)
        ball_grow(&ball);
    return ball;
}

/* The first meeting is on the rim of the goal's ball, unless the board lies within it. */
static inline uint64_t meeting_distance(const Ball *goal, const uint32_t *cells) {
    for (Ball ball = ball_at(cells, goal->metric);; ball_grow(&ball))
        for (size_t i = ball.outer; i < ball.count; i++) {
            uint64_t met = *ball_slot(goal, ball.boards[i]);
            if (met) {
                ball_free(&ball);
                return ball.radius + (met >> 56);
            }
        }
}

#endif
