#include "slide/beam/beam.h"

#include <limits.h>
#include <string.h>

#include "base/arena.h"

static size_t words_for(size_t nodes) {
    return (nodes + NODES_A_WORD - 1) / NODES_A_WORD;
}

static size_t place_levels(const BeamShape *shape) {
    return MAX(shape->levels_kept, 2);
}

static uint64_t lay_out(Beam *beam, const BeamShape *shape, void *memory) {
    Arena arena = {.memory = memory};
    uint64_t nodes = shape->capacity, words = words_for(shape->capacity);
    beam->seen.keys = arena_take(&arena, seen_slots(shape->capacity), sizeof *beam->seen.keys);
    beam->history_starts = arena_take(&arena, shape->max_depth + 1, sizeof *beam->history_starts);
    beam->level.scores = arena_take(&arena, words * SCORE_GROUP, sizeof *beam->level.scores);
    beam->level.keys = arena_take(&arena, nodes, sizeof *beam->level.keys);
    beam->level.blanks = arena_take(&arena, nodes, sizeof *beam->level.blanks);
    beam->repeats = arena_take(&arena, nodes, sizeof *beam->repeats);
    beam->word_starts = arena_take(&arena, words + 1, sizeof *beam->word_starts);
    /* The kernel reads one place past those that it takes. */
    beam->free_places = arena_take(&arena, nodes + 1, sizeof *beam->free_places);
    beam->place_levels = arena_take(&arena, place_levels(shape) * nodes, sizeof *beam->place_levels);
    beam->level.pool = arena_take(&arena, shape->levels_kept * nodes, NODE_BYTES(shape->side));
    beam->history = arena_take(&arena, shape->max_depth * words, sizeof *beam->history);
    return arena.bytes;
}

uint64_t beam_bytes(const BeamShape *shape) {
    Beam unused;
    return lay_out(&unused, shape, NULL);
}

void beam_init(Beam *beam, const BeamShape *shape, const BeamKernel *kernel, void *memory) {
    *beam = (Beam){.shape = *shape,
                   .kernel = kernel,
                   .crowding = CROWDING,
                   .seen.mask = (uint32_t)seen_slots(shape->capacity) - 1};
    lay_out(beam, shape, memory);
    beam->level.node_bytes = NODE_BYTES(shape->side);
    beam->level.exits = beam->exits;
    beam->level.word_starts = beam->word_starts;
    beam->level.spares_parents = shape->levels_kept > 1;
    memset(beam->seen.keys, 0, seen_slots(shape->capacity) * sizeof *beam->seen.keys);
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
    Level *level = &beam->level;
    beam->depth = beam->history_starts[0] = beam->free_count = 0;
    beam->places_used = level->count = level->words = 1;
    level->places = beam->place_levels;
    level->places[0] = 0;
    Node *root = memset(level_node(level, 0), 0, level->node_bytes);
    root->last_move = NO_DIRECTION;
    root->key = beam->salt += SALT_STEP;
    embed_puzzle(beam->shape.side, beam->exits, root, puzzle);
    evaluate_root(root, network);
    level->network = network;
    level->kept = NULL;
    level->turn_cost = turn_cost;
    level->score_origin = node_estimate(root, network);
    level->most_distance = INT_MAX;
}

static void check_keys(Beam *beam, size_t end) {
    enum { AHEAD = 16 };
    const uint64_t *keys = beam->level.keys;
    const uint8_t *blanks = beam->level.blanks;
    SeenKeys seen = beam->seen;
    size_t count = beam->repeat_count;
    for (size_t node = beam->checked; node < end; node++) {
        __builtin_prefetch(&seen.keys[keys[MIN(node + AHEAD, end - 1)] & seen.mask], 1);
        beam->repeats[count] = (uint32_t)node;
        bool fresh = first_sight(seen, keys[node]);
        count += !fresh;
        beam->crowds[blanks[node]] += fresh;
    }
    beam->repeat_count = count;
    beam->checked = MAX(beam->checked, end);
}

void beam_find_repeats(Beam *beam, size_t word) {
    check_keys(beam, beam->word_starts[word].nodes);
}

static void drop_moves(Level *level, size_t node) {
    for (int direction = 0; direction < DIRECTIONS; direction++)
        level->scores[node * DIRECTIONS + direction] = NO_SCORE;
}

static int lowest_score(const int16_t *scores, size_t count) {
    int16_t lowest = NO_SCORE;
    for (size_t move = 0; move < count; move++)
        lowest = MIN(lowest, scores[move]);
    return lowest;
}

/* The logarithm is straight between powers of two. */
static int16_t crowding_cost(uint32_t crowd, int crowding) {
    int doublings = 31 - __builtin_clz(crowd |= !crowd);
    return (int16_t)((doublings - 1) * crowding + (int)((uint64_t)crowd * crowding >> doublings));
}

static void add_crowding(Beam *beam) {
    const uint8_t *restrict blanks = beam->level.blanks;
    int16_t *restrict scores = beam->level.scores, costs[MAX_NETWORK_CELLS];
    size_t count = beam->level.count, cells = beam->level.network->cells;
    for (size_t i = 0; i < MIN(count, cells); i++) {
        size_t cell = count < cells ? blanks[i] : i;
        costs[cell] = crowding_cost(beam->crowds[cell], beam->crowding);
    }
    for (size_t node = 0; node < count; node++, scores += DIRECTIONS) {
        int16_t cost = costs[blanks[node]], most = (int16_t)(NO_SCORE - cost);
        for (int direction = 0; direction < DIRECTIONS; direction++)
            scores[direction] = (int16_t)(MIN(scores[direction], most) + cost);
    }
}

void beam_finish_level(Beam *beam) {
    Level *level = &beam->level;
    check_keys(beam, level->count);
    /* A beam that holds nothing but repeats goes on with them. */
    for (size_t i = 0; i < beam->repeat_count && beam->repeat_count < level->count; i++)
        drop_moves(level, beam->repeats[i]);
    beam->repeat_count = beam->checked = 0;
    size_t padded = words_for(level->count) * NODES_A_WORD;
    for (size_t node = level->count; node < padded; node++)
        drop_moves(level, node);
    beam->lowest = lowest_score(level->scores, padded * DIRECTIONS);
    if (beam->crowding && !beam_sees_goal(beam)) {
        add_crowding(beam);
        beam->lowest = lowest_score(level->scores, padded * DIRECTIONS);
    }
    memset(beam->crowds, 0, level->network->cells * sizeof *beam->crowds);
}

void beam_score_level(Beam *beam) {
    beam_expand(beam, 0, beam->level.words);
    beam_finish_level(beam);
}

/* Numbers the nodes and copies that the bitmap makes, and clears the bits of those that there is no room for.
 */
static WordStart count_kept(Beam *beam, uint64_t *bitmap, size_t words) {
    WordStart total = {0};
    for (size_t word = 0; word < words; word++) {
        while (total.nodes + (size_t)__builtin_popcountll(bitmap[word]) > beam->shape.capacity)
            bitmap[word] &= bitmap[word] - 1;
        uint64_t moves = bitmap[word];
        beam->word_starts[word] = total;
        total.nodes += __builtin_popcountll(moves);
        total.copies += __builtin_popcountll(copied_moves(&beam->level, moves));
    }
    return beam->word_starts[words] = total;
}

static void free_childless(Beam *beam, const uint64_t *bitmap) {
    const uint32_t *places = beam->level.places;
    uint32_t *top = beam->free_places + beam->free_count;
    for (size_t node = 0, count = beam->level.count; node < count; node++) {
        *top = places[node];
        top += !(bitmap[node / NODES_A_WORD] >> node % NODES_A_WORD * DIRECTIONS & 15);
    }
    beam->free_count = top - beam->free_places;
}

static const uint32_t *take_places(Beam *beam, size_t count) {
    while (beam->free_count < count)
        beam->free_places[beam->free_count++] = (uint32_t)beam->places_used++;
    return beam->free_places + (beam->free_count -= count);
}

bool beam_select(Beam *beam, size_t width) {
    if (beam->lowest == NO_SCORE || beam->depth + 1 >= beam->shape.max_depth)
        return false;
    Level *level = &beam->level;
    size_t words = words_for(level->count), moves = words * SCORE_GROUP;
    uint64_t *bitmap = beam->history + beam->history_starts[beam->depth];
    int16_t limit = score_limit(beam->kernel, level->scores, moves, beam->lowest, width);
    beam->kernel->mark_below(level->scores, moves, limit, bitmap);
    WordStart total = count_kept(beam, bitmap, words);
    if (!level->spares_parents)
        free_childless(beam, bitmap);
    beam->history_starts[beam->depth + 1] = beam->history_starts[beam->depth] + words;
    beam->depth++;
    level->kept = bitmap;
    level->words = words;
    level->parent_places = level->places;
    level->free_places = take_places(beam, total.copies);
    level->places = beam->place_levels + beam->depth % place_levels(&beam->shape) * beam->shape.capacity;
    level->count = total.nodes;
    level->score_origin += beam->lowest;
    return true;
}

size_t beam_best_move(const Beam *beam) {
    size_t move = 0;
    while (beam->level.scores[move] != beam->lowest)
        move++;
    return move;
}

size_t beam_move_to(const Beam *beam, size_t depth, size_t node) {
    const uint64_t *bitmap = beam->history + beam->history_starts[depth - 1];
    size_t word = 0;
    for (; node >= (size_t)__builtin_popcountll(bitmap[word]); word++)
        node -= __builtin_popcountll(bitmap[word]);
    uint64_t bits = bitmap[word];
    for (; node > 0; node--)
        bits &= bits - 1;
    return word * SCORE_GROUP + __builtin_ctzll(bits);
}

void beam_trace(const Beam *beam, size_t move, uint8_t *moves) {
    for (size_t depth = beam->depth; depth > 0; depth--) {
        moves[depth] = (uint8_t)(move % DIRECTIONS);
        move = beam_move_to(beam, depth, move / DIRECTIONS);
    }
    moves[0] = (uint8_t)(move % DIRECTIONS);
}
