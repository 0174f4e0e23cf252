/* A breadth-first search back from the homes, in which all the blank's cells for one placing move at once. */
#include "slide/graph/pair_moves.h"

#include "base/numbers.h"

typedef struct {
    uint64_t *seen, *front;
    uint16_t *list;
    int count;
} NextLevel;

static inline void reach(NextLevel *next, int place, uint64_t blanks) {
    blanks &= ~next->seen[place];
    next->list[next->count] = (uint16_t)place;
    next->count += (blanks != 0) & (next->front[place] == 0);
    next->seen[place] |= blanks;
    next->front[place] |= blanks;
}

typedef struct {
    uint64_t open, can_go[DIRECTIONS];
    int cols;
} Masks;

static inline uint64_t cells_beside(const Masks *masks, uint64_t cells) {
    return (cells & masks->can_go[UP]) >> masks->cols | (cells & masks->can_go[DOWN]) << masks->cols |
           (cells & masks->can_go[LEFT]) >> 1 | (cells & masks->can_go[RIGHT]) << 1;
}

static inline void expand(const Masks *masks, NextLevel *next, int place, uint64_t blanks) {
    int first = place / MOST_PAIR_CELLS, second = place % MOST_PAIR_CELLS;
    uint64_t first_bit = 1ULL << first, second_bit = 1ULL << second, beside = cells_beside(masks, blanks);
    reach(next, place, beside & ~first_bit & ~second_bit);
    if (!(beside & (first_bit | second_bit)))
        return;
    for (uint64_t to = blanks & cells_beside(masks, first_bit); to; to &= to - 1)
        reach(next, __builtin_ctzll(to) * MOST_PAIR_CELLS + second, first_bit);
    for (uint64_t to = blanks & cells_beside(masks, second_bit); to; to &= to - 1)
        reach(next, first * MOST_PAIR_CELLS + __builtin_ctzll(to), second_bit);
}

static Masks masks_of(const Problem *problem) {
    Masks masks = {.cols = problem->cols};
    for (int cell = 0; cell < problem_cells(problem); cell++) {
        masks.open |= (uint64_t)(problem->exits[cell] != 0) << cell;
        for (int direction = 0; direction < DIRECTIONS; direction++)
            masks.can_go[direction] |= (uint64_t)problem_can_move(problem, cell, direction) << cell;
    }
    return masks;
}

void count_pair_moves(const Problem *problem, int first_home, int second_home, PairSearch *search,
                      uint8_t *moves) {
    const Masks masks = masks_of(problem);
    NextLevel next = {search->seen, search->fronts[0], search->lists[0], 0};
    reach(&next, first_home * MOST_PAIR_CELLS + second_home,
          masks.open & ~(1ULL << first_home | 1ULL << second_home));
    for (uint32_t depth = 0; next.count; depth++) {
        NextLevel level = next;
        next = (NextLevel){search->seen, search->fronts[!(depth % 2)], search->lists[!(depth % 2)], 0};
        for (const uint16_t *place = level.list; place < level.list + level.count; place++) {
            uint64_t blanks = level.front[*place];
            level.front[*place] = 0;
            search->sums[*place] += depth * (uint32_t)__builtin_popcountll(blanks);
            expand(&masks, &next, *place, blanks);
        }
    }
    for (int first = 0, cells = problem_cells(problem); first < cells; first++)
        for (int second = 0; second < cells; second++) {
            int place = first * MOST_PAIR_CELLS + second;
            uint32_t blanks = (uint32_t)__builtin_popcountll(search->seen[place]);
            uint32_t mean = blanks ? search->sums[place] / blanks : 0;
            moves[first * cells + second] = (uint8_t)MIN(mean, UINT8_MAX);
            search->seen[place] = search->sums[place] = 0;
        }
}
