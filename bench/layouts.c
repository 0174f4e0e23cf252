/* Compares ways to divide a square board into patterns, by the nodes of whole iterations on seeded uniform
 * boards.
 *
 *     echo 'aabb aabb aabb ccc.' | bench_layouts SIDE BOARDS NODES [CACHE]
 *
 * Each line of input is a candidate, as read_layouts takes it. The first sets each board's bound: the least
 * whose iteration has NODES nodes. The figure is the geometric mean of the nodes, so that no one board
 * decides.
 */
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "slide/proof/search/parallel_dfs.h"

enum { MAX_BOARDS = 1000 };

static DfsOrder always(void *context, uint64_t nodes) {
    (void)context;
    (void)nodes;
    return DFS_CONTINUE;
}

static double count_iteration(Heuristic *heuristic, uint32_t bound) {
    heuristic_set_bound(heuristic, bound, 0);
    Frontier open = {.stride = heuristic->trail_bytes}, found = open;
    ParallelDfs dfs = {heuristic, 1, UINT32_MAX, &open, &found, .wanted = SIZE_MAX, .poll = always};
    bool searched = frontier_grow(&open, 1) && parallel_dfs_run(&dfs);
    frontier_reset(&open, 0);
    frontier_reset(&found, 0);
    return searched ? (double)dfs.nodes : NAN;
}

/* Sets `*bound` if it is still 0. */
static double count_board(const TableSet *table_set, uint64_t seed, double least_nodes, uint32_t *bound) {
    uint32_t cells[MAX_PATTERN_CELLS];
    tilesolve_board board = {table_set->goal.rows, table_set->goal.cols, cells};
    Puzzle puzzle = {0};
    Heuristic heuristic = {&puzzle, .metric = TILESOLVE_SINGLE};
    double nodes = NAN;
    if (!tilesolve_make_goal(TILESOLVE_BLANK_LAST, board.rows, board.cols, cells, NULL) &&
        !tilesolve_shuffle(&board, &seed, cells, NULL) &&
        !puzzle_from_board(&puzzle, NULL, &board, NULL, NULL) && heuristic_open(&heuristic, table_set)) {
        if (*bound)
            nodes = count_iteration(&heuristic, *bound);
        else
            for (*bound = heuristic.root_bound; (nodes = count_iteration(&heuristic, *bound)) < least_nodes;)
                *bound += 2;
    }
    heuristic_free(&heuristic);
    puzzle_free(&puzzle);
    return nodes;
}

static TableSet *table_set_for(int side, const char *layouts, Cache *cache) {
    GoalKind goal = {side, side, side * side - 1, .metric = TILESOLVE_SINGLE};
    Partition partitions[MAX_PARTITIONS];
    int count = read_layouts((PatternShape){side, side, 0}, layouts, goal.blank_home, partitions);
    Settings settings = {.threads = 1};
    Effort effort = effort_begin(&settings, INFINITY);
    Build build = build_begin(&effort, "", UINT64_MAX);
    TableSet *table_set = table_set_new(&goal);
    if (!table_set || !plan_partitions(&table_set->plan, &goal, partitions, count) ||
        obtain_tables(&table_set->plan, table_set->tables, cache, &build)) {
        fprintf(stderr, "cannot build the tables of %s\n", layouts);
        exit(1);
    }
    return table_set;
}

int main(int count, char **arguments) {
    int side = count > 3 ? atoi(arguments[1]) : 0, boards = count > 3 ? atoi(arguments[2]) : 0;
    if (side < 3 || side > 5 || boards < 1 || boards > MAX_BOARDS) {
        fputs("usage: bench_layouts SIDE BOARDS NODES [CACHE] < LAYOUTS\n", stderr);
        return 2;
    }
    Cache cache = {.directory = arguments[4]};
    uint32_t bounds[MAX_BOARDS] = {0};
    for (char line[96]; fgets(line, sizeof line, stdin);) {
        line[strcspn(line, "\n")] = '\0';
        TableSet *table_set = table_set_for(side, line, &cache);
        double logs = 0, start = (double)clock();
        for (int board = 0; board < boards; board++)
            logs += log1p(count_board(table_set, board, atof(arguments[3]), &bounds[board]));
        printf("%.0f nodes, %.3f s, %.0f MB: %s\n", expm1(logs / boards),
               ((double)clock() - start) / CLOCKS_PER_SEC, (double)table_set_bytes(table_set) / 1e6, line);
        fflush(stdout);
        table_set_free(table_set);
    }
    return 0;
}
