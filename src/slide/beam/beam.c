#include "slide/beam/beam.h"

#include <limits.h>
#include <string.h>

#include "base/arena.h"

static size_t picks_per_level(const BeamShape *shape) {
    return shape->capacity + PREFETCH_AHEAD;
}

/* A quarter of a group, so that the four directions together fill whole groups. */
static size_t stride_for(size_t nodes) {
    return ROUND_UP(nodes, SCORE_GROUP / DIRECTIONS);
}

static uint64_t lay_out(Beam *beam, const BeamShape *shape, void *memory) {
    Arena arena = {.memory = memory};
    uint64_t moves = DIRECTIONS * stride_for(shape->capacity), levels = shape->levels_kept;
    beam->seen.keys = arena_take(&arena, seen_slots(shape->capacity), sizeof *beam->seen.keys);
    beam->history_starts = arena_take(&arena, shape->max_depth + 1, sizeof *beam->history_starts);
    beam->level.scores = arena_take(&arena, moves, sizeof *beam->level.scores);
    beam->level.moves = arena_take(&arena, moves, sizeof *beam->level.moves);
    beam->pick_levels = arena_take(&arena, levels * picks_per_level(shape), sizeof *beam->pick_levels);
    beam->node_levels = arena_take(&arena, levels * shape->capacity, NODE_BYTES(shape->side));
    beam->history = arena_take(&arena, shape->max_depth * (moves / SCORE_GROUP), sizeof *beam->history);
    return arena.bytes;
}

uint64_t beam_bytes(const BeamShape *shape) {
    Beam unused;
    return lay_out(&unused, shape, NULL);
}

void beam_init(Beam *beam, const BeamShape *shape, const BeamKernel *kernel, void *memory) {
    *beam = (Beam){.shape = *shape, .kernel = kernel, .seen.mask = (uint32_t)seen_slots(shape->capacity) - 1};
    lay_out(beam, shape, memory);
    beam->level.node_bytes = NODE_BYTES(shape->side);
    beam->level.exits = beam->exits;
    memset(beam->seen.keys, 0, seen_slots(shape->capacity) * sizeof *beam->seen.keys);
}

Level beam_level_at(const Beam *beam, size_t depth) {
    Level level = beam->level;
    size_t slot = depth % beam->shape.levels_kept;
    level.nodes = beam->node_levels + slot * beam->shape.capacity * level.node_bytes;
    level.picks = beam->pick_levels + slot * picks_per_level(&beam->shape);
    return level;
}

static void embed_puzzle(int side, uint8_t *exits, Node *root, const Puzzle *puzzle) {
    int cols = puzzle->cols, corner = (side - puzzle->rows) * side + side - cols;
    uint8_t embedded[MAX_NETWORK_CELLS] = {0};
    for (int cell = 0; cell < side * side; cell++)
        root->cells[cell] = (uint8_t)cell;
    for (int row = 0; row < puzzle->rows; row++)
        for (int col = 0; col < cols; col++) {
            int cell = embedded[row * cols + col] = (uint8_t)(corner + row * side + col);
            exits[cell] = exits_at(puzzle->rows, cols, row, col);
        }
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        root->cells[embedded[cell]] = embedded[puzzle->tiles[cell]];
    root->blank = embedded[puzzle->blank];
}

static int32_t windows_at_blank(const Node *node, const Network *network) {
    const uint16_t *blank = node_pairs(node, network->cells) + network->pair_indices[node->blank];
    int32_t sum = 0, stride = pair_stride(network->side);
    for (int window = 0; window < 4; window++)
        sum += network->window_values[window_pattern(blank - window / 2 * stride - window % 2, stride)];
    return sum;
}

static void add_half(int16_t *restrict units, const HalfRow *restrict row) {
    for (int unit = 0; unit < HALF_HIDDEN; unit++)
        units[unit] = (int16_t)(units[unit] + row->units[unit]);
}

static int32_t all_windows(const uint16_t *pairs, const Network *network) {
    int32_t sum = 0;
    for (int window = 0; window < window_count(network->side); window++)
        sum += network->window_values[window_pattern(pairs + window, pair_stride(network->side))];
    return sum;
}

static void prefetch_windows(const uint16_t *pairs, const Network *network) {
    for (int window = 0; window < window_count(network->side); window++)
        __builtin_prefetch(
            &network->window_values[window_pattern(pairs + window, pair_stride(network->side))]);
}

static void sum_hidden(Node *root, const Network *network) {
    root->hidden = network->base;
    for (int cell = 0; cell < network->cells; cell++) {
        if (cell == root->blank)
            continue;
        int tile = root->cells[cell];
        add_half(root->hidden.units, &network->rows[tile * network->cells + cell]);
        add_half(root->hidden.units + HALF_HIDDEN, &network->rows[mirrored_placement(network, tile, cell)]);
    }
}

/* The windows' values miss the cache, so the hidden units are summed while they arrive. */
static void evaluate_root(Node *root, const Network *network) {
    uint16_t *pairs = node_pairs(root, network->cells), *inverse = inverse_pairs(root, network->side);
    for (int cell = 0; cell < network->cells; cell++) {
        if (cell == root->blank)
            continue;
        int tile = root->cells[cell];
        const Placement *placement = &network_placements(network)[tile * network->cells + cell];
        root->value += placement->value;
        root->key ^= placement->key;
        root->distance += placement->distance;
        change_class(pairs, network->pair_indices[cell], placement->cell_class);
        change_class(inverse, network->pair_indices[tile], inverse_class(placement->cell_class));
    }
    change_class(pairs, network->pair_indices[root->blank], BLANK_CLASS);
    prefetch_windows(pairs, network);
    prefetch_windows(inverse, network);
    sum_hidden(root, network);
    root->value +=
        all_windows(pairs, network) + all_windows(inverse, network) - windows_at_blank(root, network);
}

int32_t node_estimate(const Node *node, const Network *network) {
    const int16_t *output = network->outputs[node->blank].units;
    uint32_t sum = 0;
    for (int unit = 0; unit < HIDDEN; unit++) {
        int positive = MAX(node->hidden.units[unit], 0);
        sum += (uint32_t)(((positive * positive + (1 << 14)) >> 15) * output[unit]);
    }
    return node->value + windows_at_blank(node, network) + network->blank_values[node->blank] +
           ((int32_t)sum >> OUTPUT_SHIFT);
}

int32_t puzzle_estimate(const Puzzle *puzzle, const Network *network) {
    alignas(64) char memory[MOST_NODE_BYTES];
    uint8_t exits[MAX_NETWORK_CELLS];
    Node *root = memset(memory, 0, NODE_BYTES(network->side));
    embed_puzzle(network->side, exits, root, puzzle);
    evaluate_root(root, network);
    return node_estimate(root, network);
}

void beam_start(Beam *beam, const Network *network, const Puzzle *puzzle, int turn_cost) {
    beam->depth = 0;
    beam->history_starts[0] = 0;
    beam->level = beam_level_at(beam, 0);
    Node *root = level_node(&beam->level, 0);
    memset(root, 0, beam->level.node_bytes);
    root->last_move = NO_DIRECTION;
    root->key = beam->salt += SALT_STEP;
    embed_puzzle(beam->shape.side, beam->exits, root, puzzle);
    evaluate_root(root, network);
    first_sight(beam->seen, root->key);
    beam->level.network = network;
    beam->level.parents = NULL;
    beam->level.count = 1;
    beam->level.stride = stride_for(1);
    beam->level.turn_cost = turn_cost;
    beam->level.score_origin = node_estimate(root, network);
    beam->level.most_distance = INT_MAX;
}

void beam_finish_level(Beam *beam, int lowest) {
    Level *level = &beam->level;
    beam->lowest = lowest;
    for (size_t direction = 0; direction < DIRECTIONS; direction++)
        for (size_t node = level->count; node < level->stride; node++)
            level->scores[direction * level->stride + node] = NO_SCORE;
}

/* Looking ahead pays once the keys seen no longer fit the cache. */
enum { FEWEST_WORDS_TO_LOOK_AHEAD = 512 };

static inline void prefetch_seen(SeenKeys seen, const Move *moves, uint64_t bits) {
    for (; bits; bits &= bits - 1)
        __builtin_prefetch(&seen.keys[moves[__builtin_ctzll(bits)].key & seen.mask], 1);
}

/* Turns the bitmap's moves into picks, and clears the bits of those that are dropped. */
static size_t pick_new_moves(Beam *beam, uint64_t *bitmap, size_t words, Pick *picks) {
    const Move *moves = beam->level.moves;
    SeenKeys seen = beam->seen;
    uint32_t stride = (uint32_t)beam->level.stride;
    size_t count = 0, capacity = beam->shape.capacity;
    for (size_t word = 0; word < words; word++) {
        if (words >= FEWEST_WORDS_TO_LOOK_AHEAD && word + 1 < words)
            prefetch_seen(seen, moves + (word + 1) * SCORE_GROUP, bitmap[word + 1]);
        uint64_t kept = 0;
        for (uint64_t bits = bitmap[word]; bits && count < capacity; bits &= bits - 1) {
            uint32_t move = (uint32_t)(word * SCORE_GROUP) + __builtin_ctzll(bits);
            uint32_t direction = (move >= stride) + (move >= 2 * stride) + (move >= 3 * stride);
            bool fresh = first_sight(seen, moves[move].key);
            picks[count] = (Pick){(move - direction * stride) * DIRECTIONS + direction, moves[move].value};
            count += fresh;
            kept |= bits & -bits & -(uint64_t)fresh;
        }
        bitmap[word] = kept;
    }
    return count;
}

bool beam_select(Beam *beam, size_t width) {
    if (beam->lowest == NO_SCORE || beam->depth + 1 >= beam->shape.max_depth)
        return false;
    Level next = beam_level_at(beam, beam->depth + 1);
    size_t moves = DIRECTIONS * beam->level.stride, words = moves / SCORE_GROUP;
    uint64_t *bitmap = beam->history + beam->history_starts[beam->depth];
    /* If every move that makes the cut has been seen before, the cut is widened. */
    for (;; width = 2 * width + 1) {
        int16_t limit = score_limit(beam->kernel, beam->level.scores, moves, beam->lowest, width);
        beam->kernel->mark_below(beam->level.scores, moves, limit, bitmap);
        next.count = pick_new_moves(beam, bitmap, words, next.picks);
        if (next.count)
            break;
        if (width >= moves)
            return false;
    }
    memset(next.picks + next.count, 0, PREFETCH_AHEAD * sizeof(Pick));
    next.parents = beam->level.nodes;
    next.stride = stride_for(next.count);
    next.score_origin += beam->lowest;
    beam->level = next;
    beam->history_starts[beam->depth + 1] = beam->history_starts[beam->depth] + words;
    beam->depth++;
    return true;
}

size_t beam_best_move(const Beam *beam) {
    size_t move = 0;
    while (beam->level.scores[move] != beam->lowest)
        move++;
    return move;
}

static size_t nth_set_bit(const uint64_t *bitmap, size_t n) {
    size_t word = 0;
    for (; n >= (size_t)__builtin_popcountll(bitmap[word]); word++)
        n -= __builtin_popcountll(bitmap[word]);
    uint64_t bits = bitmap[word];
    for (; n > 0; n--)
        bits &= bits - 1;
    return word * SCORE_GROUP + __builtin_ctzll(bits);
}

void beam_trace(const Beam *beam, size_t move, uint8_t *moves) {
    size_t stride = beam->level.stride;
    for (size_t depth = beam->depth; depth > 0; depth--) {
        moves[depth] = (uint8_t)(move / stride);
        const size_t *starts = beam->history_starts + depth - 1;
        move = nth_set_bit(beam->history + starts[0], move % stride);
        stride = (starts[1] - starts[0]) * (SCORE_GROUP / DIRECTIONS);
    }
    moves[0] = (uint8_t)(move / stride);
}
