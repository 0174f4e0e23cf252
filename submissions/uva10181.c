/* UVa 10181: a shortest solution of each 15-puzzle.
 *
 * IDA* on three additive pattern tables of five tiles each, which are built at the start. A board mirrored in
 * its diagonal is as far from the goal, so the tables are read for both and the larger sum counts. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { SIDE = 4, CELLS = 16, GROUPS = 3, GROUP_TILES = 5, MAX_MOVES = 80, NO_DIRECTION = 4 };

/* A placement is the cells of a group's tiles, four bits each. */
enum { PLACEMENT_BITS = 4 * GROUP_TILES, PLACEMENTS = 1 << PLACEMENT_BITS };

static const int groups[GROUPS][GROUP_TILES] = {{1, 2, 3, 4, 7}, {5, 6, 9, 10, 13}, {8, 11, 12, 14, 15}};

/* Opposite directions differ in the lowest bit. */
static const char letters[] = "UDLR";
static const int steps[] = {-SIDE, SIDE, -1, 1};

/* For each cell, a bit for each direction that stays on the board. */
static const uint8_t ways_from[CELLS] = {10, 14, 14, 6, 11, 15, 15, 7, 11, 15, 15, 7, 9, 13, 13, 5};

typedef struct {
    uint16_t best_blanks; /* with the blank on any other cell, parity costs two moves more */
    uint8_t distance;     /* the fewest moves of the group's own tiles that bring them home */
} Entry;

static Entry tables[GROUPS][PLACEMENTS];

/* Where each tile's cell is kept: for the board, and for its mirror image. */
static struct { int group, shift; } slots[2][CELLS];

static int tiles[CELLS];
static uint32_t placements[2][GROUPS];
static int distances[2][GROUPS];
static char moves[MAX_MOVES + 1];

static int mirrored(int cell) {
    return (cell & 3) << 2 | cell >> 2;
}

/* Sets of cells are bit masks. */
static unsigned neighbours_of(unsigned cells) {
    return cells >> SIDE | cells << SIDE | (cells & 0xeeee) >> 1 | (cells & 0x7777) << 1;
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

static void reach(Entry *table, uint32_t placement, int blank, unsigned open, int distance) {
    if (builder.reached[placement] >> blank & 1)
        return;
    if (!builder.reached[placement])
        table[placement].distance = distance;
    unsigned region = region_of(blank, open);
    builder.reached[placement] |= region;
    if (table[placement].distance == distance)
        table[placement].best_blanks |= region;
    builder.queue[builder.count].placement = placement;
    builder.queue[builder.count].region = region;
    builder.queue[builder.count++].open = open;
}

static void move_group_tiles(Entry *table, int state, int distance) {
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

static inline int look_up(int group, uint32_t placement, int blank) {
    Entry entry = tables[group][placement];
    return entry.distance + (entry.best_blanks >> blank & 1 ? 0 : 2);
}

/* A tile's group, as the board (view 0) or its image (view 1) has it before or after a move. */
typedef struct {
    int group, distance;
    uint32_t placement;
} GroupState;

/* The other groups' distances stay as they are, since the blank stays in its region of each. */
static inline GroupState after_move(int view, int tile, int from, int to) {
    int group = slots[view][tile].group;
    uint32_t placement = placements[view][group] ^ (uint32_t)(from ^ to) << slots[view][tile].shift;
    GroupState state = {group, look_up(group, placement, from), placement};
    return state;
}

/* Puts the state in place, and returns the one that it replaces. */
static inline GroupState exchange(int view, GroupState state) {
    GroupState old = {state.group, distances[view][state.group], placements[view][state.group]};
    distances[view][state.group] = state.distance;
    placements[view][state.group] = state.placement;
    return old;
}

/* Looks for a solution of at most `left` more moves. A failed search leaves the board as it was. */
static int search(int blank, int last, char *next_move, int left, int estimate, int image_estimate) {
    if (!estimate) {
        *next_move = '\0';
        return 1;
    }
    for (unsigned ways = ways_from[blank] & ~(1U << (last ^ 1)); ways; ways &= ways - 1) {
        int direction = __builtin_ctz(ways), cell = blank + steps[direction], tile = tiles[cell];
        GroupState own = after_move(0, tile, cell, blank);
        GroupState image = after_move(1, tile, mirrored(cell), mirrored(blank));
        int next = estimate + own.distance - distances[0][own.group];
        int image_next = image_estimate + image.distance - distances[1][image.group];
        if ((next > image_next ? next : image_next) >= left)
            continue;
        own = exchange(0, own);
        image = exchange(1, image);
        tiles[blank] = tile;
        *next_move = letters[direction];
        if (search(cell, direction, next_move + 1, left - 1, next, image_next))
            return 1;
        tiles[cell] = tile;
        exchange(0, own);
        exchange(1, image);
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

/* Sets up a view of the board, and returns its estimate. */
static int start_view(int view, int blank) {
    memset(placements[view], 0, sizeof placements[view]);
    for (int cell = 0; cell < CELLS; cell++) {
        uint32_t place = view ? mirrored(cell) : cell;
        if (cell != blank)
            placements[view][slots[view][tiles[cell]].group] |= place << slots[view][tiles[cell]].shift;
    }
    int estimate = 0;
    for (int group = 0; group < GROUPS; group++) {
        distances[view][group] = look_up(group, placements[view][group], view ? mirrored(blank) : blank);
        estimate += distances[view][group];
    }
    return estimate;
}

static void solve(int blank) {
    int estimate = start_view(0, blank), image_estimate = start_view(1, blank);
    /* The estimate has the parity of every solution's length. */
    for (int limit = estimate; !search(blank, NO_DIRECTION, moves, limit, estimate, image_estimate);)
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
