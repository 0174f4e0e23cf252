/* UVa 10181: a shortest solution of each 15-puzzle.
 *
 * IDA* on three additive pattern tables of five tiles each, which are built at the start. A board mirrored in
 * its diagonal is as far from the goal, so the tables are read for both and the larger sum counts. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { SIDE = 4, CELLS = 16, GROUPS = 3, GROUP_TILES = 5, MAX_MOVES = 80 };

/* A placement is the cells of a group's tiles, four bits each. */
enum { PLACEMENT_BITS = 4 * GROUP_TILES, PLACEMENTS = 1 << PLACEMENT_BITS };

static const int groups[GROUPS][GROUP_TILES] = {{1, 2, 3, 5, 6}, {4, 7, 8, 11, 12}, {9, 10, 13, 14, 15}};

/* Opposite directions differ in the lowest bit. */
static const char letters[] = "UDLR";
static const int steps[] = {-SIDE, SIDE, -1, 1};
static const unsigned cells_with_room[] = {0xfff0, 0x0fff, 0xeeee, 0x7777};

/* The fewest moves of a group's own tiles that bring them home, wherever the blank is. */
static uint8_t tables[GROUPS][PLACEMENTS];

/* Where each tile's cell is kept: for the board, and for its mirror image. */
static struct { int group, shift; } slots[2][CELLS];

static int tiles[CELLS];
static uint32_t placements[2][GROUPS];
static char moves[MAX_MOVES + 1];

static int mirrored(int cell) {
    return cell % SIDE * SIDE + cell / SIDE;
}

/* Sets of cells are bit masks. */
static unsigned neighbours_of(unsigned cells) {
    return cells >> SIDE | cells << SIDE | (cells & cells_with_room[2]) >> 1 |
           (cells & cells_with_room[3]) << 1;
}

/* The cells that the blank can reach from `cell` through the `open` ones. */
static unsigned region_of(int cell, unsigned open) {
    for (unsigned region = 1U << cell;;) {
        unsigned grown = (region | neighbours_of(region)) & open;
        if (grown == region)
            return region;
        region = grown;
    }
}

/* Breadth-first search from the goal. Other tiles move for free, so a state is a placement and the blank's
 * region. */
static struct {
    uint16_t reached[PLACEMENTS]; /* the blank's cells in the states found so far */
    struct {
        uint32_t placement;
        uint16_t region, open;
    } queue[2 * PLACEMENTS];
    int count;
} builder;

static void reach(uint8_t *table, uint32_t placement, int blank, unsigned open, int distance) {
    if (builder.reached[placement] >> blank & 1)
        return;
    if (!builder.reached[placement])
        table[placement] = distance;
    unsigned region = region_of(blank, open);
    builder.reached[placement] |= region;
    builder.queue[builder.count].placement = placement;
    builder.queue[builder.count].region = region;
    builder.queue[builder.count++].open = open;
}

static void move_group_tiles(uint8_t *table, int state, int distance) {
    uint32_t placement = builder.queue[state].placement;
    unsigned region = builder.queue[state].region, open = builder.queue[state].open;
    for (int shift = 0; shift < PLACEMENT_BITS; shift += 4) {
        unsigned from = placement >> shift & 15, bit = 1U << from;
        for (unsigned targets = neighbours_of(bit) & region; targets; targets &= targets - 1) {
            unsigned to = __builtin_ctz(targets);
            reach(table, placement ^ (from ^ to) << shift, from, open ^ bit ^ 1U << to, distance);
        }
    }
}

static void build_table(int group) {
    uint32_t goal = 0;
    unsigned open = 0xffff;
    for (int i = 0; i < GROUP_TILES; i++) {
        int tile = groups[group][i], image = mirrored(tile - 1) + 1;
        slots[0][tile].group = slots[1][image].group = group;
        slots[0][tile].shift = slots[1][image].shift = 4 * i;
        goal |= (uint32_t)(tile - 1) << 4 * i;
        open ^= 1U << (tile - 1);
    }
    memset(builder.reached, 0, sizeof builder.reached);
    builder.count = 0;
    reach(tables[group], goal, CELLS - 1, open, 0);
    for (int next = 0, distance = 1; next < builder.count; distance++)
        for (int end = builder.count; next < end; next++)
            move_group_tiles(tables[group], next, distance);
}

/* Flips the given bits of a tile's cell, in the board (view 0) or its image (view 1). Returns the change in
 * that view's estimate. */
static inline int shift_tile(int view, int tile, int flipped) {
    int group = slots[view][tile].group, before = tables[group][placements[view][group]];
    placements[view][group] ^= (uint32_t)flipped << slots[view][tile].shift;
    return tables[group][placements[view][group]] - before;
}

/* Looks for a solution of at most `limit` moves. A failed search leaves the board as it was. */
static int search(int blank, int last, int depth, int limit, int estimate, int mirror_estimate) {
    if (!estimate) {
        moves[depth] = '\0';
        return 1;
    }
    for (int direction = 0; direction < 4; direction++) {
        if (direction == (last ^ 1) || !(cells_with_room[direction] >> blank & 1))
            continue;
        int cell = blank + steps[direction], tile = tiles[cell], flipped = cell ^ blank;
        int next = estimate + shift_tile(0, tile, flipped);
        int mirror_next = mirror_estimate + shift_tile(1, tile, mirrored(flipped));
        if (depth + (next > mirror_next ? next : mirror_next) < limit) {
            tiles[blank] = tile;
            moves[depth] = letters[direction];
            if (search(cell, direction, depth + 1, limit, next, mirror_next))
                return 1;
            tiles[cell] = tile;
        }
        shift_tile(0, tile, flipped);
        shift_tile(1, tile, mirrored(flipped));
    }
    return 0;
}

/* A move along a row changes neither the inversions nor the blank's row; one along a column flips both. */
static int is_solvable(int blank) {
    int parity = blank / SIDE;
    for (int cell = 0; cell < CELLS; cell++)
        for (int later = cell + 1; later < CELLS; later++)
            parity += tiles[later] && tiles[later] < tiles[cell];
    return parity % 2;
}

static void solve(int blank) {
    memset(placements, 0, sizeof placements);
    for (int cell = 0; cell < CELLS; cell++)
        if (cell != blank) {
            shift_tile(0, tiles[cell], cell);
            shift_tile(1, tiles[cell], mirrored(cell));
        }
    int estimates[2] = {0};
    for (int view = 0; view < 2; view++)
        for (int group = 0; group < GROUPS; group++)
            estimates[view] += tables[group][placements[view][group]];
    /* The estimate has the parity of every solution's length. */
    for (int limit = estimates[0]; !search(blank, -1, 0, limit, estimates[0], estimates[1]);)
        limit += 2;
}

/* Returns the blank's cell, or -1 for anything but a board. */
static int read_board(void) {
    int blank = -1;
    for (int cell = 0, seen = 0; cell < CELLS; cell++) {
        int *tile = &tiles[cell];
        if (scanf("%d", tile) != 1 || *tile < 0 || *tile >= CELLS || seen >> *tile & 1)
            return -1;
        seen |= 1 << *tile;
        if (!*tile)
            blank = cell;
    }
    return blank;
}

int main(void) {
    int count;
    if (scanf("%d", &count) != 1) {
        fputs("the input must start with the number of boards\n", stderr);
        return 2;
    }
    for (int group = 0; group < GROUPS; group++)
        build_table(group);
    for (int number = 1; number <= count; number++) {
        int blank = read_board();
        if (blank < 0) {
            fprintf(stderr, "board %d does not hold each of 0 to 15 once\n", number);
            return 2;
        }
        if (is_solvable(blank)) {
            solve(blank);
            puts(moves);
        } else {
            puts("This puzzle is not solvable.");
        }
    }
    return 0;
}
