/* The beam's inner loops, written once. A file for an instruction set defines the names below, includes this,
 * and so gets its own BeamKernel.
 *
 *   KERNEL, KERNEL_NAME, TARGET   the variable, its name, and the attribute for functions that use vectors
 *   Lanes, Sums                   vectors of 16-bit and of 32-bit integers; all arithmetic wraps
 *   lanes_load, lanes_store, lanes_add, lanes_subtract
 *   lanes_activate(x)             max(x, 0) squared, over 2^15, rounded
 *   sums_zero, sums_add_products, sums_total
 *   group_below(scores, limit)    a bit for each of SCORE_GROUP scores that is under the limit */
#include <string.h>

#include "slide/beam/kernels/scoring_template.h"

/* Nodes are listed for this many words at once, so that they can be fetched ahead. */
enum { WORDS_AT_ONCE = 32, MOST_LISTED = WORDS_AT_ONCE * SCORE_GROUP };

typedef struct {
    uint32_t child, parent_place;
} Copy;

/* The nodes to be made, each still its parent until it has made its move. */
typedef struct {
    size_t first, count; /* in the level */
    Node *nodes[MOST_LISTED];
    uint8_t directions[MOST_LISTED];
    Copy copies[MOST_LISTED + 1]; /* ended by a child past the last */
} Children;

STAGE void list_children(const Level *shared, size_t from, size_t to, Children *children) {
    const Level level = *shared;
    const uint32_t *free_places = level.free_places + level.word_starts[from].copies;
    uint32_t *places = level.places + level.word_starts[from].nodes, count = 0, copy_count = 0;
    for (size_t word = from; word < to; word++) {
        uint64_t copied = copied_moves(&level, level.kept[word]);
        for (uint64_t moves = level.kept[word]; moves; moves &= moves - 1, count++) {
            uint32_t bit = __builtin_ctzll(moves), is_copy = copied >> bit & 1;
            uint32_t parent = level.parent_places[word * NODES_A_WORD + bit / DIRECTIONS];
            /* No branch, which would often be mispredicted. */
            uint32_t place = parent ^ ((parent ^ free_places[copy_count]) & -is_copy);
            places[count] = place;
            children->nodes[count] = node_at(&level, place);
            children->directions[count] = bit % DIRECTIONS;
            children->copies[copy_count] = (Copy){count, parent};
            copy_count += is_copy;
        }
    }
    children->copies[copy_count].child = count;
    children->first = level.word_starts[from].nodes;
    children->count = count;
}

HOT void copy_node(Node *node, const Node *parent, size_t bytes) {
    for (size_t offset = 0; offset < bytes; offset += CACHE_LINE)
        memcpy((char *)node + offset, (const char *)parent + offset, CACHE_LINE);
}

HOT void move_hidden(Node *node, const Network *network, size_t tile, size_t blank, size_t next) {
    const size_t cells = network->cells;
    const size_t to[2] = {tile * cells + blank, mirrored_placement(network, tile, blank)};
    const size_t from[2] = {tile * cells + next, mirrored_placement(network, tile, next)};
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++)
        for (int unit = 0; unit < HALF_HIDDEN; unit += LANE_COUNT)
            lanes_store(
                node->hidden.units + half * HALF_HIDDEN + unit,
                hidden_after_move(node, &network->rows[to[half]], &network->rows[from[half]], half, unit));
}

STAGE void make_moves(const Network *network, Node *const *nodes, const uint8_t *directions, size_t count) {
    const int side = network->side, cells = side * side;
    const ptrdiff_t steps[DIRECTIONS] = {cell_step(UP, side), cell_step(DOWN, side), cell_step(LEFT, side),
                                         cell_step(RIGHT, side)};
    const Placement *placements = network_placements(network);
    for (size_t i = 0; i < count; i++) {
        Node *node = nodes[i];
        size_t direction = directions[i], blank = node->blank, next = blank + steps[direction];
        size_t tile = node->cells[next];
        const Placement to = placements[tile * cells + blank], from = placements[tile * cells + next];
        move_hidden(node, network, tile, blank, next);
        node->value = node->next_values[direction];
        node->key ^= to.key ^ from.key;
        node->distance += to.distance - from.distance;
        node->turns += direction != node->last_move;
        node->blank = (uint8_t)next;
        node->last_move = (uint8_t)direction;
        node->cells[blank] = (uint8_t)tile;
        node->cells[next] = (uint8_t)(cells - 1);
        change_class(node_pairs(node, cells), network->pair_indices[blank], to.cell_class - BLANK_CLASS);
        change_class(node_pairs(node, cells), network->pair_indices[next], BLANK_CLASS - from.cell_class);
        change_class(inverse_pairs(node, side), network->pair_indices[tile],
                     inverse_class(to.cell_class) - inverse_class(from.cell_class));
    }
}

/* The child that takes its parent's place comes last, so the parent is still whole when it is copied. */
static TARGET void expand_children(const Level *level, const Children *children) {
    const Copy *copy = children->copies;
    for (size_t start = 0; start < children->count; start += BLOCK) {
        size_t count = MIN(BLOCK, children->count - start);
        for (; copy->child < start + count; copy++)
            copy_node(children->nodes[copy->child], node_at(level, copy->parent_place), level->node_bytes);
        make_moves(level->network, children->nodes + start, children->directions + start, count);
        score_block(level, children->first + start, children->nodes + start, count,
                    children->nodes + children->count);
    }
}

static TARGET void expand(const Level *level, size_t from, size_t to) {
    if (!level->kept) {
        Node *root = level_node(level, 0);
        score_block(level, 0, &root, 1, &root + 1);
        return;
    }
    for (Children children; from < to; from += WORDS_AT_ONCE) {
        list_children(level, from, MIN(from + WORDS_AT_ONCE, to), &children);
        expand_children(level, &children);
    }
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
