/* The part of beam_template.h that scores moves. The time goes into waiting for tables, so a block of nodes
 * goes through several short loops rather than one long one: the reads of many moves are then under way at
 * once. */
#include <limits.h>

#include "base/numbers.h"
#include "slide/beam/kernels/window_sums.h"
#include "slide/beam/level.h"

#define HOT static inline __attribute__((always_inline)) TARGET

/* A loop with the registers to itself. */
#define STAGE static __attribute__((noinline)) TARGET

enum { LANE_COUNT = sizeof(Lanes) * CHAR_BIT / 16, BLOCK = 16, CACHE_LINE = 64 };

/* A move on its way to a score. */
typedef struct {
    Node *node;
    const uint16_t *pairs; /* at the blank */
    int32_t value, at_blank;
    uint16_t to, mirrored_to; /* the tile's placement after the move */
    uint16_t distance;
    uint8_t slot; /* among the block's scores */
    uint8_t next, class_to, class_from;
} Candidate;

/* A move that changes its tile's class, and so the inverse board's windows. */
typedef struct {
    Candidate *move;
    const uint16_t *pairs; /* at the tile's home */
} InverseChange;

typedef struct {
    Candidate moves[BLOCK * DIRECTIONS], *starts[DIRECTIONS + 1]; /* by direction */
    InverseChange changes[BLOCK * DIRECTIONS], *changes_end;
} Candidates;

/* Sets a bit for each node that can move in each direction. */
HOT void note_nodes(const Level *level, size_t first, Node *const *nodes, size_t count,
                    uint32_t movers[DIRECTIONS]) {
    const uint8_t *exits = level->exits;
    uint64_t *keys = level->keys + first;
    uint8_t *blanks = level->blanks + first;
    int16_t *scores = level->scores + first * DIRECTIONS;
    for (size_t i = 0; i < count; i++) {
        uint32_t allowed = exits[nodes[i]->blank] & ~(1U << opposite(nodes[i]->last_move));
        keys[i] = nodes[i]->key;
        blanks[i] = nodes[i]->blank;
#pragma GCC unroll 4
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            movers[direction] |= (allowed >> direction & 1) << i;
            scores[i * DIRECTIONS + direction] = NO_SCORE;
        }
    }
}

STAGE void list_candidates(const Level *level, Node *const *nodes, uint32_t movers, int direction,
                           Candidates *candidates) {
    const Network *network = level->network;
    const int side = network->side, cells = side * side, turn_cost = level->turn_cost;
    const ptrdiff_t step = cell_step(direction, side);
    const Placement *placements = network_placements(network);
    Candidate *move = candidates->starts[direction];
    InverseChange *change = candidates->changes_end;
    for (; movers; movers &= movers - 1, move++) {
        size_t i = __builtin_ctz(movers);
        Node *node = move->node = nodes[i];
        size_t blank = node->blank, tile = node->cells[blank + step], placement = tile * cells + blank;
        move->slot = (uint8_t)(i * DIRECTIONS + direction);
        move->next = (uint8_t)(blank + step);
        move->to = (uint16_t)placement;
        move->mirrored_to = (uint16_t)mirrored_placement(network, tile, blank);
        move->pairs = node_pairs(node, cells) + network->pair_indices[blank];
        *change = (InverseChange){move, inverse_pairs(node, side) + network->pair_indices[tile]};
        const Placement to = placements[placement], from = placements[placement + step];
        move->distance = (uint16_t)(node->distance + to.distance - from.distance);
        move->value = node->value + to.value - from.value + (direction != node->last_move) * turn_cost;
        move->class_to = to.cell_class;
        move->class_from = from.cell_class;
        change += to.cell_class != from.cell_class;
    }
    candidates->starts[direction + 1] = move;
    candidates->changes_end = change;
}

HOT void add_windows_toward(const Network *network, const Candidates *candidates, int direction) {
    const Candidate *end = candidates->starts[direction + 1];
    const ptrdiff_t stride = pair_stride(network->side);
    for (Candidate *move = candidates->starts[direction]; move < end; move++) {
        WindowSums sums = windows_after_move(network->window_values, move->pairs, stride, direction,
                                             move->class_to, move->class_from);
        move->value += sums.settled;
        move->at_blank = sums.at_blank;
    }
}

/* Each case has a constant direction. */
STAGE void add_windows(const Network *network, const Candidates *candidates, int direction) {
    switch (direction) {
    case UP:
        add_windows_toward(network, candidates, UP);
        break;
    case DOWN:
        add_windows_toward(network, candidates, DOWN);
        break;
    case LEFT:
        add_windows_toward(network, candidates, LEFT);
        break;
    default:
        add_windows_toward(network, candidates, RIGHT);
    }
}

STAGE void add_inverse_windows(const Network *network, const Candidates *candidates) {
    const ptrdiff_t stride = pair_stride(network->side);
    for (const InverseChange *change = candidates->changes; change < candidates->changes_end; change++) {
        Candidate *move = change->move;
        move->value +=
            inverse_windows_change(network->window_values, change->pairs, stride,
                                   inverse_class(move->class_to) - inverse_class(move->class_from));
    }
}

HOT Lanes hidden_after_move(const Node *node, const HalfRow *to, const HalfRow *from, int half, int unit) {
    return lanes_subtract(
        lanes_add(lanes_load(node->hidden.units + half * HALF_HIDDEN + unit), lanes_load(to->units + unit)),
        lanes_load(from->units + unit));
}

HOT int32_t output_after_move(const Network *network, const Candidate *move, const ptrdiff_t steps[2]) {
    const HalfRow *to[2] = {&network->rows[move->to], &network->rows[move->mirrored_to]};
    const int16_t *output = network->outputs[move->next].units;
    Sums sums = sums_zero();
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++)
        for (int unit = 0; unit < HALF_HIDDEN; unit += LANE_COUNT)
            sums = sums_add_products(
                sums,
                lanes_activate(hidden_after_move(move->node, to[half], to[half] + steps[half], half, unit)),
                lanes_load(output + half * HALF_HIDDEN + unit));
    return sums_total(sums) >> OUTPUT_SHIFT;
}

STAGE void finish_scores(const Level *level, const Candidates *candidates, int direction, int16_t *scores) {
    const Network *network = level->network;
    const ptrdiff_t steps[2] = {cell_step(direction, network->side),
                                cell_step(transposed(direction), network->side)};
    const int32_t origin = level->score_origin, most_distance = level->most_distance;
    const Candidate *end = candidates->starts[direction + 1];
    for (const Candidate *move = candidates->starts[direction]; move < end; move++) {
        int32_t score = move->value + move->at_blank + network->blank_values[move->next] - origin +
                        output_after_move(network, move, steps);
        move->node->next_values[direction] = move->value;
        score = CLAMP(score, GOAL_SCORE + 1, HIGHEST_SCORE);
        score = move->distance ? score : GOAL_SCORE;
        scores[move->slot] = (int16_t)(move->distance > most_distance ? NO_SCORE : score);
    }
}

/* Asks for the next node, if there is one. A whole block at once would wait for the memory. */
HOT void fetch_one(const Level *level, Node *const **ahead, Node *const *end) {
    if (*ahead == end)
        return;
    const char *node = (const char *)*(*ahead)++;
    for (size_t offset = 0; offset < level->node_bytes; offset += CACHE_LINE)
        __builtin_prefetch(node + offset);
}

/* Scores the moves of `count` nodes, which have the level's numbers from `first` on. Meanwhile it fetches the
 * block that follows them, short of `end`. */
static TARGET void score_block(const Level *level, size_t first, Node *const *nodes, size_t count,
                               Node *const *end) {
    Node *const *ahead = nodes + count;
    uint32_t movers[DIRECTIONS] = {0};
    note_nodes(level, first, nodes, count, movers);
    Candidates candidates;
    candidates.starts[0] = candidates.moves;
    candidates.changes_end = candidates.changes;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        fetch_one(level, &ahead, end);
        list_candidates(level, nodes, movers[direction], direction, &candidates);
    }
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        fetch_one(level, &ahead, end);
        fetch_one(level, &ahead, end);
        add_windows(level->network, &candidates, direction);
    }
    add_inverse_windows(level->network, &candidates);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        fetch_one(level, &ahead, end);
        finish_scores(level, &candidates, direction, level->scores + first * DIRECTIONS);
    }
}
