/* Compares ways to divide a square board into patterns, by the nodes of whole rounds on seeded uniform
 * boards.
 *
 *     echo 'aabb aabb aabb ccc.' | bench_layouts SIDE BOARDS NODES [CACHE]
 *
 * Each line of input is a candidate, as read_layouts takes it. The first sets each board's bound: the least
 * whose round has NODES nodes. The figure is the geometric mean of the nodes, so that no one board decides.
 */
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "slide/proof/search/parallel_dfs.h"

enum { MAX_BOARDS = 1000 };

static SweepOrder always(void *context, uint64_t nodes) {
    (void)context;
    (void)nodes;
    return SWEEP_ON;
}

static double count_round(Space *space, uint32_t bound) {
    space_set_bound(space, bound, 0);
    Frontier open = {.stride = space->trail_bytes}, found = open;
    Sweep sweep = {space, 1, UINT32_MAX, &open, &found, .wanted = SIZE_MAX, .poll = always};
    bool swept = frontier_grow(&open, 1) && sweep_run(&sweep);
    frontier_reset(&open, 0);
    frontier_reset(&found, 0);
    return swept ? (double)sweep.nodes : NAN;
}

/* Sets `*bound` if it is still 0. */
static double count_board(const Kit *kit, uint64_t seed, double least_nodes, uint32_t *bound) {
    uint32_t cells[MAX_PATTERN_CELLS];
    tilesolve_board board = {kit->goal.rows, kit->goal.cols, cells};
    Puzzle puzzle = {0};
    Space space = {0};
    double nodes = NAN;
    if (!tilesolve_make_goal(TILESOLVE_BLANK_LAST, board.rows, board.cols, cells, NULL) &&
        !tilesolve_shuffle(&board, &seed, cells, NULL) &&
        !puzzle_from_board(&puzzle, NULL, &board, NULL, NULL) &&
        space_open(&space, &puzzle, TILESOLVE_SINGLE, kit, false)) {
        if (*bound)
            nodes = count_round(&space, *bound);
        else
            for (*bound = space.root_bound; (nodes = count_round(&space, *bound)) < least_nodes;)
                *bound += 2;
    }
    space_free(&space);
    puzzle_free(&puzzle);
    return nodes;
}

static Kit *kit_for(int side, const char *layouts, Cache *cache) {
    GoalKind goal = {side, side, side * side - 1, TILESOLVE_SINGLE};
    Partition partitions[MAX_PARTITIONS];
    int count = read_layouts((PatternShape){side, side, 0}, layouts, goal.blank_home, partitions);
    Settings settings = {.threads = 1};
    Effort effort = effort_begin(&settings, INFINITY);
    Build build = build_begin(&effort, "", UINT64_MAX);
    Kit *kit = kit_new(goal);
    if (!kit || !plan_partitions(&kit->plan, goal, partitions, count) ||
        obtain_tables(&kit->plan, kit->tables, cache, &build)) {
        fprintf(stderr, "cannot build the tables of %s\n", layouts);
        exit(1);
    }
    return kit;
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
        Kit *kit = kit_for(side, line, &cache);
        double logs = 0, start = (double)clock();
        for (int board = 0; board < boards; board++)
            logs += log1p(count_board(kit, board, atof(arguments[3]), &bounds[board]));
        printf("%.0f nodes, %.3f s, %.0f MB: %s\n", expm1(logs / boards),
               ((double)clock() - start) / CLOCKS_PER_SEC, (double)kit_bytes(kit) / 1e6, line);
        fflush(stdout);
        kit_free(kit);
    }
    return 0;
}
