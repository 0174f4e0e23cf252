#include "slide/graph/flat_costs.h"

/* A tile's weight starts higher if its home is far from the blank's or has just two neighbours. */
enum { PLAIN_WEIGHT = 8, CORRIDOR_WEIGHT = 4, STRESS_WEIGHT = 8, MOST_WEIGHT = 64 };

/* The tables of pairs hold bytes, in these units. */
enum { PAIR_UNIT = 8 };

static const struct {
    int distance_divisor, lying;
} EMPHASES[] = {[BY_DISTANCE] = {1, 1}, [BY_PAIR_MOVES] = {5, 2}, [BY_ORDER] = {6, 2}};

void flat_costs_lay_out(FlatCosts *costs, Arena *arena, const Part *part) {
    uint64_t cells = problem_cells(&part->problem);
    *costs = (FlatCosts){part, arena_take(arena, cells, sizeof(FlatTile)), NULL, BY_DISTANCE};
    costs->pairs = arena_take(arena, DIRECTIONS * cells, cells * cells);
}

static uint8_t *pair_table(const FlatCosts *costs, int tile, int index) {
    ptrdiff_t cells = costs->part->guide.cells;
    return costs->pairs + (tile * DIRECTIONS + index) * cells * cells;
}

/* Fills the tables of both tiles. */
static void fill_pair(const FlatCosts *costs, int tile, int index, PairSearch *search) {
    const Guide *guide = &costs->part->guide;
    const Target *target = &guide->targets[tile], *partner = &guide->targets[target->partners[index]];
    int cells = guide->cells, back = 0;
    while (partner->partners[back] != tile)
        back++;
    uint8_t *table = pair_table(costs, tile, index),
            *mirror = pair_table(costs, target->partners[index], back);
    int lying_cost = EMPHASES[costs->emphasis].lying;
    int move_cost = costs->emphasis == BY_PAIR_MOVES ? guide->weights->pair_move : 0;
    if (move_cost)
        count_pair_moves(&costs->part->problem, partner->home, target->home, search, table);
    for (int there = 0; there < cells; there++)
        for (int here = 0; here < cells; here++) {
            int lying = target->pair_costs[index][guide->offsets[there] - guide->offsets[here]];
            int cost = (lying_cost * lying + move_cost * table[there * cells + here]) / PAIR_UNIT;
            table[there * cells + here] = mirror[here * cells + there] = (uint8_t)MIN(cost, UINT8_MAX);
        }
}

static void apply_weights(const FlatCosts *costs) {
    const Part *part = costs->part;
    int divisor = EMPHASES[costs->emphasis].distance_divisor * PLAIN_WEIGHT;
    for (const uint16_t *tile = part->cells; tile < part->cells + part->count; tile++) {
        FlatTile *flat = &costs->tiles[*tile];
        for (const uint16_t *cell = part->cells; cell < part->cells + part->count; cell++) {
            TileCost cost = tile_cost(&part->guide, *tile, *cell);
            flat->scores[*cell] = (cost.cost * flat->weight / divisor << STEP_BITS) + cost.steps;
        }
        for (int i = 0; i < part->guide.targets[*tile].partner_count; i++)
            flat->pair_weights[i] = (uint16_t)((flat->weight + costs->tiles[flat->partners[i]].weight) / 2);
    }
}

static int first_weight(const Part *part, int home) {
    if (home == NO_WAY)
        return PLAIN_WEIGHT;
    int from_blank = MIN(steps_between(&part->guide, part->problem.blank_home, home), 2 * PLAIN_WEIGHT);
    return PLAIN_WEIGHT + from_blank / 2 +
           CORRIDOR_WEIGHT * (__builtin_popcount(part->problem.exits[home]) == 2);
}

void flat_costs_fill(FlatCosts *costs, Emphasis emphasis, PairSearch *search) {
    const Guide *guide = &costs->part->guide;
    costs->emphasis = emphasis;
    for (int tile = 0; tile < guide->cells; tile++) {
        const Target *target = &guide->targets[tile];
        FlatTile *flat = &costs->tiles[tile];
        flat->weight = emphasis == BY_ORDER ? PLAIN_WEIGHT : first_weight(costs->part, target->home);
        for (int i = 0; i < DIRECTIONS; i++) {
            flat->pairs[i] = pair_table(costs, tile, i);
            flat->partners[i] = (uint8_t)target->partners[i];
            if (i < target->partner_count && target->partners[i] > tile)
                fill_pair(costs, tile, i, search);
        }
    }
    apply_weights(costs);
}

void flat_costs_stress(FlatCosts *costs, const uint8_t *cell_of) {
    const Part *part = costs->part;
    for (const uint16_t *tile = part->cells; tile < part->cells + part->count; tile++) {
        FlatTile *flat = &costs->tiles[*tile];
        if (flat->scores[cell_of[*tile]] & STEP_MASK)
            flat->weight = MIN(flat->weight + STRESS_WEIGHT, MOST_WEIGHT);
    }
    apply_weights(costs);
}
