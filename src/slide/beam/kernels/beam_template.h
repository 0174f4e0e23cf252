/* The beam's inner loops, written once. A file for an instruction set defines the names below, includes this,
 * and so gets its own BeamKernel.
 *
 *   KERNEL, KERNEL_NAME, TARGET   the variable, its name, and the attribute for functions that use vectors
 *   Lanes, Sums                   vectors of 16-bit and of 32-bit integers; all arithmetic wraps
 *   lanes_load, lanes_store, lanes_add, lanes_subtract
 *   lanes_activate(x)             max(x, 0) squared, over 2^15, rounded
 *   sums_zero, sums_add_products, sums_total
 *   group_below(scores, limit)    a bit for each of SCORE_GROUP scores that is under the limit
 *   CAN_STREAM, stream_lines, finish_streaming   optional: copying that goes past the caches */
#include <limits.h>
#include <string.h>

#include "base/numbers.h"
#include "slide/beam/level.h"

#define HOT static inline __attribute__((always_inline)) TARGET

enum { LANE_COUNT = sizeof(Lanes) * CHAR_BIT / 16 };

/* Nodes are made a block ahead of their scoring: reading cells that were just written would stall. */
enum { BLOCK = 8 };

/* A larger level is written past the caches, which it would only clear of the network. */
enum { MOST_CACHED_BYTES = 8 << 20 };

#ifndef CAN_STREAM
#define CAN_STREAM 0
#define stream_lines memcpy
#define finish_streaming() (void)0
#endif

/* What the loops read, copied so that their stores cannot be taken to change it. */
typedef struct {
    const Network *network;
    const HalfRow *rows;
    const Placement *placements;
    const int16_t *window_values;
    ptrdiff_t side, cells;
    int turn_cost, score_origin, most_distance;
} Context;

/* The rows that a move adds and subtracts, for each half of the units. */
typedef struct {
    const HalfRow *to[2], *from[2];
} RowChange;

HOT RowChange rows_of_move(const Context *context, size_t tile, size_t blank, int direction) {
    const uint8_t *mirrors = context->network->mirrors;
    const HalfRow *to = context->rows + tile * context->cells + blank;
    const HalfRow *mirrored = context->rows + mirrors[tile] * context->cells + mirrors[blank];
    return (RowChange){{to, mirrored},
                       {to + cell_step(direction, context->side),
                        mirrored + cell_step(transposed(direction), context->side)}};
}

HOT Lanes hidden_after_move(const Node *node, const RowChange *change, int half, int unit) {
    return lanes_subtract(lanes_add(lanes_load(node->hidden.units + half * HALF_HIDDEN + unit),
                                    lanes_load(change->to[half]->units + unit)),
                          lanes_load(change->from[half]->units + unit));
}

HOT int32_t output_after_move(const Node *node, const RowChange *change, const HiddenRow *output) {
    Sums sums = sums_zero();
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++)
        for (int unit = 0; unit < HALF_HIDDEN; unit += LANE_COUNT)
            sums = sums_add_products(sums, lanes_activate(hidden_after_move(node, change, half, unit)),
                                     lanes_load(output->units + half * HALF_HIDDEN + unit));
    return sums_total(sums) >> OUTPUT_SHIFT;
}

/* A cell's digit in the pattern of the window in which it is at `row`, `col`; 0 outside that window. */
HOT int digit_at(int row, int col) {
    return row < 0 || row > 1 || col < 0 || col > 1 ? 0 : (row ? PAIR_CODES : 1) * (col ? CLASSES : 1);
}

typedef struct {
    int32_t settled;  /* the change in the windows that do not cover the blank */
    int32_t at_blank; /* the four that do, after the move */
} WindowSums;

/* Of the six windows that a move changes, two are left behind and two are entered. With a constant direction
 * the loops unroll into straight code. */
HOT WindowSums windows_after_move(const int16_t *values, const uint16_t *blank, ptrdiff_t stride,
                                  int direction, ptrdiff_t class_to, ptrdiff_t class_from) {
    int down = (direction == DOWN) - (direction == UP), right = (direction == RIGHT) - (direction == LEFT);
    WindowSums sums = {0};
#pragma GCC unroll 3
    for (int row = MIN(down, 0) - 1; row <= MAX(down, 0); row++)
#pragma GCC unroll 3
        for (int col = MIN(right, 0) - 1; col <= MAX(right, 0); col++) {
            int old_blank = digit_at(-row, -col), new_blank = digit_at(down - row, right - col);
            ptrdiff_t before = window_pattern(blank + row * stride + col, stride);
            int after = values[before + (class_to - BLANK_CLASS) * old_blank +
                               (BLANK_CLASS - class_from) * new_blank];
            sums.settled += !old_blank ? -values[before] : !new_blank ? after : 0;
            sums.at_blank += new_blank ? after : 0;
        }
    return sums;
}

/* On the inverse board the tile stays where it is, in four windows, and only its class changes. */
HOT int32_t inverse_windows_change(const int16_t *values, const uint16_t *home, ptrdiff_t stride,
                                   ptrdiff_t class_change) {
    int32_t sum = 0;
#pragma GCC unroll 4
    for (int place = 0; place < 4; place++) {
        const int16_t *before = values + window_pattern(home - place / 2 * stride - place % 2, stride);
        sum += before[class_change * digit_at(place / 2, place % 2)] - *before;
    }
    return sum;
}

HOT int inverse_class_change(const Placement *to, const Placement *from) {
    return inverse_class(to->cell_class) - inverse_class(from->cell_class);
}

HOT int score_move(const Context *context, const Node *node, int direction, Move *move) {
    const Network *network = context->network;
    size_t blank = node->blank, next = blank + cell_step(direction, context->side);
    size_t tile = node->cells[next];
    const Placement *places = context->placements + tile * context->cells;
    const Placement *to = &places[blank], *from = &places[next];
    int distance = node->distance + to->distance - from->distance;
    WindowSums windows = windows_after_move(
        context->window_values, node_pairs(node, context->cells) + network->pair_indices[blank],
        pair_stride(context->side), direction, to->cell_class, from->cell_class);
    int32_t inverse = inverse_windows_change(context->window_values,
                                             inverse_pairs(node, context->side) + network->pair_indices[tile],
                                             pair_stride(context->side), inverse_class_change(to, from));
    RowChange rows = rows_of_move(context, tile, blank, direction);
    int32_t value = node->value + to->value - from->value + windows.settled + inverse +
                    (direction != node->last_move) * context->turn_cost;
    *move = (Move){.key = node->key ^ to->key ^ from->key, .value = value};
    int32_t score = value + windows.at_blank + network->blank_values[next] - context->score_origin +
                    output_after_move(node, &rows, &network->outputs[next]);
    score = CLAMP(score, GOAL_SCORE + 1, NO_SCORE - 1);
    score = distance ? score : GOAL_SCORE;
    return distance > context->most_distance ? NO_SCORE : score;
}

HOT int score_moves(const Context *context, const Level *level, size_t index, const Node *node) {
    unsigned exits = level->exits[node->blank] & ~(1U << opposite(node->last_move));
    int lowest = NO_SCORE;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        size_t slot = direction * level->stride + index;
        int score =
            exits >> direction & 1 ? score_move(context, node, direction, &level->moves[slot]) : NO_SCORE;
        level->scores[slot] = (int16_t)score;
        lowest = MIN(lowest, score);
    }
    return lowest;
}

HOT const char *parent_of(const Level *level, size_t index) {
    return level->parents + level->picks[index].parent_and_move / DIRECTIONS * level->node_bytes;
}

/* What change_class adds to two pairs, as one number. */
HOT uint32_t pairs_change(int class_change) {
    return (uint32_t)class_change * (CLASSES + (1U << 16));
}

/* Reading the node's own copy would wait until that has reached the cache. */
HOT void copy_changed_pairs(Node *node, const char *parent, size_t second_pair, uint32_t change) {
    uint32_t both;
    memcpy(&both, parent + second_pair - sizeof(uint16_t), sizeof both);
    both += change;
    memcpy((char *)node + second_pair - sizeof(uint16_t), &both, sizeof both);
}

HOT void make_node(const Context *context, const Level *level, size_t index, Node *node) {
    const char *source = parent_of(level, index), *later = parent_of(level, index + PREFETCH_AHEAD);
    const Node *parent = (const Node *)source;
    Pick pick = level->picks[index];
    int direction = (int)(pick.parent_and_move % DIRECTIONS);
    int blank = parent->blank, next = blank + cell_step(direction, context->side), tile = parent->cells[next];
    const Placement *places = context->placements + tile * context->cells;
    const Placement to = places[blank], from = places[next];
    RowChange rows = rows_of_move(context, tile, blank, direction);
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++)
        for (int unit = 0; unit < HALF_HIDDEN; unit += LANE_COUNT)
            lanes_store(node->hidden.units + half * HALF_HIDDEN + unit,
                        hidden_after_move(parent, &rows, half, unit));
    for (size_t offset = 0; offset < sizeof(HiddenRow); offset += 64)
        __builtin_prefetch(later + offset);
    for (size_t offset = sizeof(HiddenRow), end = level->node_bytes; offset < end; offset += 64) {
        __builtin_prefetch(later + offset);
        memcpy((char *)node + offset, source + offset, 64);
    }
    node->value = pick.value;
    node->key = parent->key ^ to.key ^ from.key;
    node->distance = parent->distance + to.distance - from.distance;
    node->turns = parent->turns + (direction != parent->last_move);
    node->blank = (uint8_t)next;
    node->last_move = (uint8_t)direction;
    node->cells[blank] = (uint8_t)tile;
    node->cells[next] = (uint8_t)(context->cells - 1);
    const uint16_t *indices = context->network->pair_indices;
    size_t pairs = pairs_offset((int)context->cells),
           inverse = pairs + pair_count((int)context->side) * sizeof(uint16_t);
    uint32_t at_blank = pairs_change(to.cell_class - BLANK_CLASS),
             at_next = pairs_change(BLANK_CLASS - from.cell_class);
    /* Cells side by side share a pair. */
    at_next += direction == RIGHT  ? (uint32_t)(to.cell_class - BLANK_CLASS)
               : direction == LEFT ? at_blank << 16
                                   : 0;
    copy_changed_pairs(node, source, pairs + indices[blank] * sizeof(uint16_t), at_blank);
    copy_changed_pairs(node, source, pairs + indices[next] * sizeof(uint16_t), at_next);
    copy_changed_pairs(node, source, inverse + indices[tile] * sizeof(uint16_t),
                       pairs_change(inverse_class_change(&to, &from)));
}

/* Stores wait for their cache lines one at a time, and prefetches do not. */
HOT void prefetch_for_writing(const char *node, size_t bytes) {
    for (size_t offset = 0; offset < bytes; offset += 64)
        __builtin_prefetch(node + offset, 1);
}

static TARGET int expand(const Level *shared, size_t from, size_t to) {
    const Level level = *shared;
    const Network *network = level.network;
    const Context context = {
        network,        network->rows,   network_placements(network), network->window_values, network->side,
        network->cells, level.turn_cost, level.score_origin,          level.most_distance};
    int lowest = NO_SCORE;
    alignas(64) char scratch[BLOCK * MOST_NODE_BYTES];
    bool streaming = CAN_STREAM && level.count * level.node_bytes > MOST_CACHED_BYTES;
    for (size_t block = from; block < to; block += BLOCK) {
        size_t count = MIN(BLOCK, to - block), bytes = level.node_bytes;
        char *place = (char *)level_node(&level, block), *nodes = streaming ? scratch : place;
        for (size_t i = 0; i < count && level.parents; i++)
            make_node(&context, &level, block + i, (Node *)(nodes + i * bytes));
        for (size_t i = 0; i < count; i++) {
            int score = score_moves(&context, &level, block + i, (const Node *)(nodes + i * bytes));
            lowest = MIN(lowest, score);
            if (streaming)
                stream_lines(place + i * bytes, nodes + i * bytes, bytes);
            else if (block + BLOCK + i < to)
                prefetch_for_writing(place + (BLOCK + i) * bytes, bytes);
        }
    }
    if (streaming)
        finish_streaming();
    return lowest;
}

static TARGET size_t count_below(const int16_t *scores, size_t count, int16_t limit) {
    size_t below = 0;
    for (size_t i = 0; i < count; i += SCORE_GROUP)
        below += __builtin_popcountll(group_below(scores + i, limit));
    return below;
}

static TARGET void mark_below(const int16_t *scores, size_t count, int16_t limit, uint64_t *bitmap) {
    for (size_t i = 0; i < count; i += SCORE_GROUP)
        bitmap[i / SCORE_GROUP] = group_below(scores + i, limit);
}

const BeamKernel KERNEL = {KERNEL_NAME, expand, count_below, mark_below};
