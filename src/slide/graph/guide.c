#include "slide/graph/guide.h"

#include <string.h>

#include "base/arena.h"
#include "slide/model/assignment.h"

/* The steps that a pair pays for, at most. */
enum { MOST_ASTRAY = 4, MOST_APART = 2 };

typedef struct {
    Guide *guide;
    const Region *region;
    uint16_t *homes, *first_home; /* the cells, by the kind that they want */
    uint16_t *tile_for;           /* by cell: the one tile that may end there, or NO_WAY */
    uint16_t *scratch;
    int kinds;
} Builder;

static int offset_stride(const Problem *problem) {
    return 2 * problem->cols - 1;
}

static int offset_count(const Problem *problem) {
    return (2 * problem->rows - 1) * offset_stride(problem);
}

static size_t lay_out(Builder *builder, void *memory) {
    Guide *guide = builder->guide;
    Arena arena = {.memory = memory};
    size_t cells = guide->cells, offsets = offset_count(guide->board->problem);
    guide->targets = arena_take(&arena, cells, sizeof(Target));
    guide->offsets = arena_take(&arena, cells, sizeof(int16_t));
    guide->pair_costs = arena_take(&arena, offsets * PAIR_TYPES * DIRECTIONS, sizeof(int16_t));
    uint16_t **arrays[] = {&guide->members,      &guide->first_member, &builder->homes,
                           &builder->first_home, &builder->tile_for,   &builder->scratch};
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        *arrays[i] = arena_take(&arena, builder->kinds + 2, sizeof(uint16_t));
    return (size_t)arena.bytes;
}

/* A counting sort of the region's tiles, or of its cells. */
static void group_by_kind(const Builder *builder, bool of_tiles, uint16_t *grouped, uint16_t *first) {
    const Region *region = builder->region;
    for (int placing = 0; placing < 2; placing++) {
        for (const uint16_t *cell = region->cells; cell < region->cells + region->count; cell++) {
            uint16_t item = of_tiles ? builder->guide->board->tile_on[*cell] : *cell;
            int kind = (of_tiles ? region->kind_of : region->wanted)[item];
            if (kind != FREE_CELL && placing)
                grouped[first[kind + 1]++] = item;
            else if (kind != FREE_CELL)
                first[kind + 2]++;
        }
        for (int kind = 0; !placing && kind < builder->kinds; kind++)
            first[kind + 2] += first[kind + 1];
    }
}

static int size_of(const uint16_t *first, int kind) {
    return first[kind + 1] - first[kind];
}

static bool has_homes(const Builder *builder, int kind) {
    int homes = size_of(builder->first_home, kind);
    return homes && homes == size_of(builder->guide->first_member, kind) &&
           kind != builder->region->spare_kind;
}

/* The few tiles of a small kind would all make for the same cell, so they are assigned one each. */
static bool needs_map(const Builder *builder, int kind) {
    int size = size_of(builder->first_home, kind);
    return has_homes(builder, kind) && size > 1 && 4 * size * size >= builder->region->count;
}

static void map_nearest_homes(const Builder *builder, int kind, uint16_t *nearest) {
    const Guide *guide = builder->guide;
    const Mover *board = guide->board;
    uint16_t *queue = builder->scratch;
    int tail = size_of(builder->first_home, kind);
    memset(nearest, 0xff, guide->cells * sizeof *nearest);
    memcpy(queue, builder->homes + builder->first_home[kind], tail * sizeof *queue);
    for (int i = 0; i < tail; i++)
        nearest[queue[i]] = queue[i];
    for (int head = 0; head < tail; head++)
        for (unsigned exits = board->exits[queue[head]]; exits; exits &= exits - 1) {
            int next = queue[head] + cell_step(__builtin_ctz(exits), board->problem->cols);
            if (nearest[next] == NO_WAY)
                nearest[next] = nearest[queue[head]], queue[tail++] = (uint16_t)next;
        }
    for (int i = guide->first_member[kind]; i < guide->first_member[kind + 1]; i++)
        guide->targets[guide->members[i]].nearest = nearest;
}

static bool assign_homes(const Builder *builder, int kind) {
    const Guide *guide = builder->guide;
    int size = size_of(builder->first_home, kind);
    uint16_t *from = builder->scratch, *to = builder->homes + builder->first_home[kind];
    for (int i = 0; i < size; i++)
        from[i] = guide->board->cell_of[guide->members[guide->first_member[kind] + i]];
    if (!assign_least_squares(from, to, size, guide->board->problem->cols))
        return false;
    for (int i = 0; i < size; i++)
        guide->targets[guide->board->tile_on[from[i]]].home = to[i];
    if (size == 1)
        builder->tile_for[*to] = guide->board->tile_on[*from];
    return true;
}

static bool choose_homes(const Builder *builder) {
    Guide *guide = builder->guide;
    size_t maps = 0;
    for (int kind = 1; kind < builder->kinds; kind++)
        maps += needs_map(builder, kind);
    uint16_t *map = guide->maps = malloc((maps * guide->cells + 1) * sizeof *map);
    for (int cell = 0; cell < guide->cells; cell++)
        guide->targets[cell].home = builder->tile_for[cell] = NO_WAY;
    for (int kind = 1; map && kind < builder->kinds; kind++)
        if (needs_map(builder, kind)) {
            map_nearest_homes(builder, kind, map);
            map += guide->cells;
        } else if (has_homes(builder, kind) && !assign_homes(builder, kind)) {
            return false;
        }
    return map;
}

/* For a partner that belongs one step ahead, and lies `ahead` and `aside`. */
static int pair_cost(PairWeights weights, int ahead, int aside) {
    int astray = abs(ahead - 1) + abs(aside), apart = abs(ahead) + abs(aside) - 1;
    return weights.astray * MIN(astray, MOST_ASTRAY) + weights.apart * MIN(apart, MOST_APART) +
           weights.reversed * (ahead < 0 && !aside);
}

static int16_t *pair_table(const Guide *guide, int type, int direction) {
    ptrdiff_t count = offset_count(guide->board->problem);
    return guide->pair_costs + (type * DIRECTIONS + direction) * count + count / 2;
}

static void fill_pair_tables(const Guide *guide) {
    const Problem *problem = guide->board->problem;
    int stride = offset_stride(problem);
    for (int cell = 0; cell < guide->cells; cell++)
        guide->offsets[cell] = (int16_t)(cell / problem->cols * stride + cell % problem->cols);
    for (int type = 0; type < PAIR_TYPES; type++)
        for (int down = 1 - problem->rows; down < problem->rows; down++)
            for (int right = 1 - problem->cols; right < problem->cols; right++) {
                int offset = down * stride + right;
                pair_table(guide, type, UP)[-offset] = pair_table(guide, type, DOWN)[offset] =
                    (int16_t)pair_cost(guide->weights->pairs[type], down, right);
                pair_table(guide, type, LEFT)[-offset] = pair_table(guide, type, RIGHT)[offset] =
                    (int16_t)pair_cost(guide->weights->pairs[type], right, down);
            }
}

/* Tiles can change their order only where a step is the side of a square of open cells. */
static int pair_type(const Mover *board, int cell, int next, int direction) {
    unsigned across = is_horizontal(direction) ? 1 << UP | 1 << DOWN : 1 << LEFT | 1 << RIGHT;
    return board->exits[cell] & board->exits[next] & across ? OPEN_PAIR : CORRIDOR_PAIR;
}

static bool find_partners(const Builder *builder) {
    const Guide *guide = builder->guide;
    const Mover *board = guide->board;
    bool any = false;
    for (int cell = 0; cell < guide->cells; cell++)
        for (int direction = 0; direction < DIRECTIONS && builder->tile_for[cell] != NO_WAY; direction++) {
            int next = cell + cell_step(direction, board->problem->cols);
            if (!(board->exits[cell] >> direction & 1) || builder->tile_for[next] == NO_WAY)
                continue;
            Target *target = &guide->targets[builder->tile_for[cell]];
            target->partners[target->partner_count] = builder->tile_for[next];
            target->pair_costs[target->partner_count++] =
                pair_table(guide, pair_type(board, cell, next, direction), direction);
            any = true;
        }
    return any;
}

bool guide_begin(Guide *guide, const Mover *board, const uint16_t *distances, const Region *region,
                 const GraphWeights *weights, TileWeights tile_weights) {
    *guide = (Guide){.board = board,
                     .distances = distances,
                     .cells = problem_cells(board->problem),
                     .weights = weights,
                     .tile_weights = tile_weights,
                     .kind_of = region->kind_of,
                     .wanted = region->wanted};
    Builder builder = {guide, region, .kinds = guide->cells + 1};
    guide->memory = calloc(1, lay_out(&builder, NULL));
    if (!guide->memory)
        return false;
    lay_out(&builder, guide->memory);
    group_by_kind(&builder, true, guide->members, guide->first_member);
    group_by_kind(&builder, false, builder.homes, builder.first_home);
    if (!choose_homes(&builder))
        return false;
    if (find_partners(&builder))
        fill_pair_tables(guide);
    return true;
}

void guide_free(Guide *guide) {
    free(guide->memory);
    free(guide->maps);
    *guide = (Guide){0};
}

Rating guide_start(const Guide *guide, const uint16_t *cells, int count) {
    Rating rating = {0};
    for (const uint16_t *cell = cells; cell < cells + count; cell++) {
        int tile = guide->board->tile_on[*cell];
        rating.steps += tile_cost(guide, tile, *cell).steps;
        rating.wrong += is_wrong_on(guide, *cell, guide->kind_of[tile]);
    }
    return rating;
}

int guide_turn_cost(const Guide *guide, Rating rating, int count) {
    return 2 * (guide->tile_weights.step + guide->tile_weights.square * rating.steps / count);
}
