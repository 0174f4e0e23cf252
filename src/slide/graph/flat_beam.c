#include "slide/graph/flat_beam.h"

#include <string.h>

#include "base/random.h"
#include "slide/graph/selection.h"

enum { COPY_BYTES = 16, PREFETCH_AHEAD = 16 };

static inline FlatNode *node_at(const FlatBeam *beam, uint8_t *level, size_t index) {
    return (FlatNode *)(level + index * beam->node_bytes);
}

void flat_beam_lay_out(FlatBeam *beam, Arena *arena, const Part *part, size_t capacity) {
    int cells = problem_cells(&part->problem);
    beam->part = part;
    beam->capacity = capacity;
    beam->node_bytes = ROUND_UP(sizeof(FlatNode) + 2 * (size_t)cells, COPY_BYTES);
    flat_costs_lay_out(&beam->costs, arena, part);
    beam->best = arena_take(arena, 1, beam->node_bytes);
    beam->keys_on = arena_take(arena, cells, sizeof *beam->keys_on);
    beam->nodes = arena_take(arena, capacity, beam->node_bytes);
    beam->next_nodes = arena_take(arena, capacity, beam->node_bytes);
    beam->scores = arena_take(arena, 3 * capacity + 2, sizeof *beam->scores);
    beam->moves = arena_take(arena, 3 * capacity + 2, sizeof *beam->moves);
    beam->chosen = arena_take(arena, capacity + 1, sizeof *beam->chosen);
    beam->keys = arena_take(arena, capacity + PREFETCH_AHEAD, sizeof *beam->keys);
}

void flat_beam_prepare(FlatBeam *beam, int side) {
    const Part *part = beam->part;
    beam->side = side;
    beam->root_key = 0;
    for (const uint16_t *tile = part->cells; tile < part->cells + part->count; tile++) {
        uint64_t kind = part->problem.tiles[*tile];
        for (const uint16_t *cell = part->cells; cell < part->cells + part->count; cell++)
            beam->keys_on[*tile][*cell] = kind == BLANK_CLASS ? 0 : mix_bits(kind * MOST_FLAT_CELLS + *cell);
        beam->root_key ^= beam->keys_on[*tile][*tile];
    }
}

void flat_beam_begin(FlatBeam *beam, Sightings *sightings, int round) {
    const Problem *problem = &beam->part->problem;
    FlatNode *root = node_at(beam, beam->nodes, 0);
    *root = (FlatNode){beam->root_key, beam->part->start.steps, (uint8_t)problem->blank,
                       problem->exits[problem->blank]};
    for (int cell = 0, cells = problem_cells(problem); cell < cells; cell++)
        tiles_of(root)[cell] = tiles_of(root)[cells + cell] = (uint8_t)cell;
    beam->count = 1;
    beam->depth = beam->whole_depth = 0;
    memcpy(beam->best, root, beam->node_bytes);
    beam->best_depth = 0;
    Sighting other;
    note_sighting(sightings, find_sighting(sightings, root->key, beam->side, &other),
                  sighting_of(root->key, beam->side, 0, round, 0));
}

static size_t rate_moves(const FlatBeam *beam, int most_steps) {
    ptrdiff_t cells = beam->part->guide.cells;
    int cols = beam->part->problem.cols, steps[DIRECTIONS] = {-cols, cols, -1, 1};
    int32_t *restrict scores = beam->scores;
    uint32_t *restrict moves = beam->moves;
    size_t count = 0, made = 0;
    /* The moves are listed first, so that no loop's length depends on the node. */
    for (size_t i = 0; i < beam->count; i++)
        for (unsigned direction = 0, exits = node_at(beam, beam->nodes, i)->exits; direction < DIRECTIONS;
             direction++) {
            moves[count] = (uint32_t)i * DIRECTIONS + direction;
            count += exits >> direction & 1;
        }
    for (size_t i = 0; i < count; i++) {
        FlatNode *node = node_at(beam, beam->nodes, moves[i] / DIRECTIONS);
        int blank = node->blank, cell = blank + steps[moves[i] % DIRECTIONS], tile = tiles_of(node)[cell];
        const uint8_t *cell_of = tiles_of(node) + cells;
        const FlatTile *flat = &beam->costs.tiles[tile];
        int change = 0;
        for (int j = 0; j < DIRECTIONS; j++) {
            const uint8_t *costs = flat->pairs[j] + cell_of[flat->partners[j]] * cells;
            change += flat->pair_weights[j] * (costs[blank] - costs[cell]);
        }
        int32_t score = node->score + change * (1 << STEP_BITS) + flat->scores[blank] - flat->scores[cell];
        scores[made] = score;
        moves[made] = moves[i];
        made += (score & STEP_MASK) <= most_steps;
    }
    return made;
}

static inline uint64_t key_after(const FlatBeam *beam, FlatNode *node, int cell) {
    const uint64_t *keys = beam->keys_on[tiles_of(node)[cell]];
    return node->key ^ keys[cell] ^ keys[node->blank];
}

static inline void slide(const FlatBeam *beam, FlatNode *from, FlatNode *to, int direction) {
    const Problem *problem = &beam->part->problem;
    int blank = from->blank, cell = blank + cell_step(direction, problem->cols), tile = tiles_of(from)[cell];
    tiles_of(to)[blank] = (uint8_t)tile;
    tiles_of(to)[beam->part->guide.cells + tile] = (uint8_t)blank;
    to->blank = (uint8_t)cell;
    to->exits = problem->exits[cell] & ~(1U << opposite(direction));
}

static void list_keys(const FlatBeam *beam, size_t chosen) {
    int cols = beam->part->problem.cols, steps[DIRECTIONS] = {-cols, cols, -1, 1};
    for (size_t i = 0; i < chosen; i++) {
        uint32_t move = beam->moves[beam->chosen[i]];
        FlatNode *node = node_at(beam, beam->nodes, move / DIRECTIONS);
        beam->keys[i] = key_after(beam, node, node->blank + steps[move % DIRECTIONS]);
    }
}

void flat_beam_advance(FlatBeam *beam, Sightings *sightings, int round, size_t width, size_t most_moves) {
    size_t depth = ++beam->depth, made = rate_moves(beam, (int)MIN(most_moves - depth, STEP_MASK - 1)),
           count = 0;
    size_t chosen = choose_lowest(beam->scores, made, CLAMP(width, 1, beam->capacity), beam->chosen);
    beam->whole_depth += chosen == made && beam->whole_depth + 1 == depth;
    list_keys(beam, chosen);
    beam->meeting = NULL;
    beam->meeting_moves = most_moves + 1;
    for (size_t i = 0; i < chosen; i++) {
        __builtin_prefetch(first_slot(sightings, beam->keys[i + PREFETCH_AHEAD]), 1);
        uint32_t move = beam->moves[beam->chosen[i]];
        int direction = (int)(move % DIRECTIONS);
        Sighting other, *slot = find_sighting(sightings, beam->keys[i], beam->side, &other);
        if (!note_sighting(sightings, slot, sighting_of(beam->keys[i], beam->side, direction, round, depth)))
            continue;
        FlatNode *parent = node_at(beam, beam->nodes, move / DIRECTIONS),
                 *node = node_at(beam, beam->next_nodes, count++);
        for (size_t done = sizeof *node; done < beam->node_bytes; done += COPY_BYTES)
            memcpy((char *)node + done, (char *)parent + done, COPY_BYTES);
        slide(beam, parent, node, direction);
        node->key = beam->keys[i];
        node->score = beam->scores[beam->chosen[i]];
        if (node->score < beam->best->score) {
            memcpy(beam->best, node, beam->node_bytes);
            beam->best_depth = depth;
        }
        if (other && depth + sighting_depth(other) < beam->meeting_moves)
            beam->meeting = node, beam->meeting_moves = depth + sighting_depth(other);
    }
    uint8_t *parents = beam->nodes;
    beam->nodes = beam->next_nodes;
    beam->next_nodes = parents;
    beam->count = count;
}

bool flat_beam_trace(const FlatBeam *beam, const FlatBeam *toward, const Sightings *sightings, Path *path) {
    const Problem *problem = &beam->part->problem;
    FlatNode *node = memcpy(beam->next_nodes, beam->meeting, beam->node_bytes);
    for (size_t left = beam->meeting_moves; node->key != toward->root_key; left--) {
        Sighting other, sighting = *find_sighting(sightings, node->key, toward->side, &other);
        int direction = opposite(sighting_move(sighting));
        if (!left || !sighting || !problem_can_move(problem, node->blank, direction))
            return false;
        node->key = key_after(beam, node, node->blank + cell_step(direction, problem->cols));
        slide(beam, node, node, direction);
        path_push(path, direction);
    }
    return !path->failed;
}
