/* Ways to gather a graph's tiles into groups, each small enough for a class table. Tiles whose homes are
 * close get in each other's way most, so groups are made compact. */
#ifndef PROOF_TABLES_GROUPS_H
#define PROOF_TABLES_GROUPS_H

#include "slide/proof/tables/class_table.h"

enum { MAX_SUM_GROUPS = 24, MAX_WHOLE_GROUPS = 6 };

typedef struct {
    int count;
    Tiles groups[MAX_SUM_GROUPS];
} Grouping;

/* Starts zeroed but for the first three fields. */
typedef struct {
    const Graph *graph;
    Counting counting;
    double most_work;                   /* for one table: see group_work */
    double blocks[MAX_GROUP_TILES + 1]; /* by tiles; 0 until needed */
} GroupLimit;

double group_orders(const Graph *graph, Tiles tiles);
double group_blocks(GroupLimit *limit, Tiles tiles);

/* The states of the group's table, with an allowance for each block: in proportion to the time to build it.
 */
double group_work(GroupLimit *limit, Tiles tiles);

/* The tiles of the classes that have a home. */
Tiles wanted_tiles(const Graph *graph);

/* All tiles but the largest class, which then fills the other cells: a table of them is exact. */
Tiles telling_tiles(const Graph *graph);

/* Disjoint groups of all wanted tiles. A class that is too large is split. No groups if there would be too
 * many. */
Grouping disjoint_groups(GroupLimit *limit);

/* A few groups of whole classes, each as large as may be, that between them have most wanted tiles. */
Grouping covering_groups(GroupLimit *limit);

/* The tiles whose class is not all in one group. */
Tiles split_tiles(const Graph *graph, const Grouping *grouping);

#endif
