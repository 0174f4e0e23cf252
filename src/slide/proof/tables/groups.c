#include "slide/proof/tables/groups.h"

#include <math.h>

#include "base/numbers.h"

#define BLOCK_ALLOWANCE 40.0

/* Each is one more table to build and read. On a 5x5's top row, these save nine nodes in ten. */
enum { JOINING_GROUPS = 2 };

/* A class, or a part of one that is too large. */
typedef struct {
    Tiles tiles;
    Cells homes;
} Unit;

typedef struct {
    GroupLimit *limit;
    int count;
    Unit units[MAX_GRAPH_CELLS];
    uint8_t distances[MAX_GRAPH_CELLS][MAX_GRAPH_CELLS];
} Units;

double group_orders(const Graph *graph, Tiles tiles) {
    double orders = 1;
    for (int placed = 0, alike = 0, last = BLANK_CLASS; tiles; tiles &= tiles - 1) {
        alike = graph->classes[first_bit(tiles)] == last ? alike + 1 : 1;
        last = graph->classes[first_bit(tiles)];
        orders = orders * ++placed / alike;
    }
    return orders;
}

double group_blocks(GroupLimit *limit, Tiles tiles) {
    double *blocks = &limit->blocks[bit_count(tiles)];
    if (*blocks == 0)
        *blocks = estimate_blocks(
            (BlockRecipe){limit->graph, bit_count(tiles), limit->counting == COUNT_OWN_MOVES});
    return *blocks;
}

double group_work(GroupLimit *limit, Tiles tiles) {
    double orders = group_orders(limit->graph, tiles);
    if (bit_count(tiles) > MAX_GROUP_TILES || orders > MAX_CLASS_ORDERS)
        return INFINITY;
    return group_blocks(limit, tiles) * (orders + BLOCK_ALLOWANCE);
}

static bool fits(GroupLimit *limit, Tiles tiles) {
    return group_work(limit, tiles) <= limit->most_work;
}

Tiles wanted_tiles(const Graph *graph) {
    Tiles tiles = 0;
    for (int tile = 1; tile < graph->count; tile++)
        tiles |= graph_homes(graph, graph->classes[tile]) ? bit_at(tile) : 0;
    return tiles;
}

Tiles telling_tiles(const Graph *graph) {
    Tiles largest = 0;
    for (int tile = 1; tile < graph->count; tile++) {
        Tiles alike = graph_tiles(graph, graph->classes[tile]);
        largest = bit_count(alike) >= bit_count(largest) ? alike : largest;
    }
    return graph_cells(graph) & ~largest & ~bit_at(0);
}

static void list_units(Units *units, GroupLimit *limit, bool split) {
    const Graph *graph = limit->graph;
    units->limit = limit;
    units->count = 0;
    for (int cell = 0; cell < graph->count; cell++)
        graph_distances(graph, bit_at(cell), units->distances[cell]);
    for (Tiles rest = wanted_tiles(graph); rest;) {
        int tile_class = graph->classes[first_bit(rest)];
        Tiles tiles = graph_tiles(graph, tile_class) & rest;
        while (split && bit_count(tiles) > 1 && !fits(limit, tiles))
            tiles &= tiles - 1;
        if (fits(limit, tiles))
            units->units[units->count++] = (Unit){tiles, graph_homes(graph, tile_class)};
        rest &= ~tiles;
    }
}

static double mean_distance(const Units *units, Cells from, Cells to) {
    int sum = 0;
    for (Cells first = from; first; first &= first - 1)
        for (Cells second = to; second; second &= second - 1)
            sum += units->distances[first_bit(first)][first_bit(second)];
    return (double)sum / MAX(bit_count(from) * bit_count(to), 1);
}

static Cells homes_of(const Units *units, Tiles tiles) {
    Cells homes = 0;
    for (const Unit *unit = units->units; unit < units->units + units->count; unit++)
        homes |= unit->tiles & tiles ? unit->homes : 0;
    return homes;
}

/* Of the units among `choice` that fit beside `group`, the nearest to `near`, where being far from `away`
 * counts too. 0 if there is none. */
static Tiles best_unit(const Units *units, Tiles choice, Tiles group, Cells near, Cells away) {
    Tiles best = 0;
    double least = INFINITY;
    for (const Unit *unit = units->units; unit < units->units + units->count; unit++) {
        if (!(unit->tiles & choice & ~group) || !fits(units->limit, group | unit->tiles))
            continue;
        double distance =
            mean_distance(units, unit->homes, near) - mean_distance(units, unit->homes, away) / 4;
        if (distance < least) {
            least = distance;
            best = unit->tiles;
        }
    }
    return best;
}

static Tiles grow_group(const Units *units, Tiles group, Tiles choice) {
    for (Tiles unit; (unit = best_unit(units, choice, group, homes_of(units, group),
                                       homes_of(units, choice & ~group))) != 0;)
        group |= unit;
    return group;
}

static Tiles all_tiles(const Units *units) {
    Tiles tiles = 0;
    for (int i = 0; i < units->count; i++)
        tiles |= units->units[i].tiles;
    return tiles;
}

/* The first group starts by the blank's home, and each other from the outside of what is left, so that no
 * tile is stranded. */
Grouping disjoint_groups(GroupLimit *limit) {
    Units units;
    list_units(&units, limit, true);
    Cells blank_home = graph_homes(limit->graph, BLANK_CLASS);
    Grouping grouping = {0};
    for (Tiles rest = all_tiles(&units); rest; rest &= ~grouping.groups[grouping.count++]) {
        if (grouping.count == MAX_SUM_GROUPS)
            return (Grouping){0};
        Tiles seed = !grouping.count && blank_home ? best_unit(&units, rest, 0, blank_home, 0)
                                                   : best_unit(&units, rest, 0, 0, homes_of(&units, rest));
        grouping.groups[grouping.count] = grow_group(&units, seed, rest);
    }
    return grouping;
}

static bool is_covered(const Grouping *grouping, Tiles tiles) {
    for (int i = 0; i < grouping->count; i++)
        if (!(tiles & ~grouping->groups[i]))
            return true;
    return false;
}

/* Tiles whose homes are far apart make the blank travel, which only a table of both can know. */
static void join_pairs(const Units *units, Grouping *grouping) {
    int most = MIN(grouping->count + JOINING_GROUPS, MAX_WHOLE_GROUPS);
    for (const Unit *first = units->units; first < units->units + units->count; first++)
        for (const Unit *second = units->units + units->count - 1; second > first && grouping->count < most;
             second--) {
            Tiles pair = first->tiles | second->tiles;
            if (!is_covered(grouping, pair) && fits(units->limit, pair))
                grouping->groups[grouping->count++] = grow_group(units, pair, all_tiles(units));
        }
}

Grouping covering_groups(GroupLimit *limit) {
    Units units;
    list_units(&units, limit, false);
    Grouping grouping = {0};
    for (Tiles all = all_tiles(&units), rest = all; rest && grouping.count < MAX_WHOLE_GROUPS;
         rest &= ~grouping.groups[grouping.count++]) {
        Tiles seed = best_unit(&units, rest, 0, 0, graph_cells(limit->graph) & ~homes_of(&units, all));
        grouping.groups[grouping.count] = grow_group(&units, grow_group(&units, seed, rest), all);
    }
    join_pairs(&units, &grouping);
    return grouping;
}

Tiles split_tiles(const Graph *graph, const Grouping *grouping) {
    Tiles split = 0;
    for (int i = 0; i < grouping->count; i++)
        for (Tiles rest = grouping->groups[i]; rest; rest &= rest - 1)
            if (graph_tiles(graph, graph->classes[first_bit(rest)]) & ~grouping->groups[i])
                split |= rest & -rest;
    return split;
}
