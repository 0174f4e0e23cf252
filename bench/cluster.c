/* A simulation: records the subtree costs of one real iteration, then replays them through the real queue on
 * many simulated cores.
 *
 *     bench_cluster CACHE BOUND TILE...      (a square board, goal blank-last)
 *
 * Prints "cores scale efficiency" lines. A scale multiplies every cost, to stand for a longer iteration of
 * the same shape; since a recorded subtree cannot be split further, that errs on the slow side. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "os/clock.h"
#include "slide/proof/cluster/work_queue.h"
#include "slide/proof/proof_state.h"
#include "slide/proof/search/parallel_dfs.h"

/* What the simulation assumes of the network and the leader. */
#define LATENCY_SECONDS 50e-6 /* one way, the wait for a poll included */
#define HANDLING_SECONDS 5e-6 /* of the leader, for each message in or out */

enum {
    LEAST_SUBTREES = 100000,
    LARGEST_SUBTREE = 20000,
    MOST_SUBTREES = 1 << 23,
    GIFT = 16,
    MAX_CORES = 1024
};

typedef struct {
    double nodes; /* of its own: 1 if it has children */
    uint32_t first_child, children;
    uint16_t depth;
} Subtree;

typedef struct {
    Subtree *subtrees;
    uint32_t count;
    double nodes, node_seconds;
} Tree;

static void require(bool condition, const char *failure) {
    if (!condition) {
        fprintf(stderr, "bench_cluster: %s\n", failure);
        exit(1);
    }
}

static DfsOrder while_small(void *context, uint64_t nodes) {
    (void)context;
    return nodes < LARGEST_SUBTREE ? DFS_CONTINUE : DFS_PAUSE;
}

/* False if the subtree is too large to be one piece. */
static bool measure_subtree(const Heuristic *heuristic, const char *node, Subtree *subtree, double *seconds,
                            double *nodes) {
    Frontier open = {.stride = heuristic->trail_bytes}, found = open;
    ParallelDfs dfs = {heuristic, 1, UINT32_MAX, &open, &found, .wanted = SIZE_MAX, .poll = while_small};
    double start = clock_seconds();
    require(frontier_add(&open, node_trail(heuristic, node)) && parallel_dfs_run(&dfs), "out of memory");
    if (open.count) {
        *seconds += clock_seconds() - start;
        *nodes += (double)dfs.nodes;
    } else {
        subtree->nodes = (double)dfs.nodes;
    }
    bool whole = !open.count;
    frontier_reset(&open, 0);
    frontier_reset(&found, 0);
    return whole;
}

/* Breadth first, so that a subtree's children are neighbours. The large subtrees set the time of a node. */
static Tree record_tree(const Heuristic *heuristic) {
    Tree tree = {.subtrees = calloc(MOST_SUBTREES, sizeof(Subtree)), .count = 1};
    char *nodes = calloc(MOST_SUBTREES, heuristic->node_bytes);
    require(tree.subtrees && nodes, "out of memory");
    memcpy(nodes, heuristic->root, heuristic->state_bytes);
    double timed_seconds = 0, timed_nodes = 0;
    for (uint32_t i = 0; i < tree.count; i++) {
        Subtree *subtree = &tree.subtrees[i];
        const char *node = nodes + i * heuristic->node_bytes;
        *subtree =
            (Subtree){.nodes = 1, .first_child = tree.count, .depth = node_trail(heuristic, node)->length};
        require(tree.count + heuristic->fanout < MOST_SUBTREES && !node_is_goal(node),
                "the bound is too high");
        if (tree.count < LEAST_SUBTREES ||
            !measure_subtree(heuristic, node, subtree, &timed_seconds, &timed_nodes))
            subtree->children =
                (uint32_t)heuristic->expand(heuristic, node, 1, nodes + tree.count * heuristic->node_bytes);
        tree.count += subtree->children;
        tree.nodes += subtree->nodes;
    }
    require(timed_nodes > 0, "the bound is too low");
    tree.node_seconds = timed_seconds / timed_nodes;
    free(nodes);
    return tree;
}

/* The work queue reads only a trail's length, so the moves can be a subtree's number instead. */
typedef struct {
    uint16_t length, padding;
    uint32_t subtree;
} Ticket;

typedef struct {
    Frontier stack, gift;
    double free_at;  /* when the subtree in hand ends */
    double ask_at;   /* when a request to share arrives, or INFINITY */
    double heard_at; /* when its gift or report reaches the leader, or INFINITY */
    bool working;
} Core;

typedef struct {
    const Tree *tree;
    double scale, leader_time;
    Frontier pool;
    WorkQueue queue;
    Core cores[MAX_CORES];
} Cluster;

static void push_subtree(const Tree *tree, Frontier *frontier, uint32_t subtree) {
    Ticket ticket = {.length = tree->subtrees[subtree].depth, .subtree = subtree};
    require(frontier_add(frontier, (const Trail *)&ticket), "out of memory");
}

static void assign(uint32_t worker, const Frontier *parcel, void *context) {
    Cluster *cluster = context;
    Core *core = &cluster->cores[worker];
    require(frontier_add_all(&core->stack, parcel), "out of memory");
    core->free_at = (cluster->leader_time += HANDLING_SECONDS) + LATENCY_SECONDS;
    core->ask_at = INFINITY;
    core->working = true;
}

static void ask(uint32_t worker, void *context) {
    Cluster *cluster = context;
    cluster->cores[worker].ask_at = (cluster->leader_time += HANDLING_SECONDS) + LATENCY_SECONDS;
}

static double share_time(const Core *core) {
    return core->working && core->stack.count > 1 ? core->ask_at : INFINITY;
}

/* A report waits behind a gift that is still on its way. */
static double work_time(const Core *core) {
    return core->working && (core->stack.count || !core->gift.count) ? core->free_at : INFINITY;
}

static double event_time(const Core *core) {
    double own = MIN(share_time(core), work_time(core));
    return MIN(own, core->heard_at);
}

static void run_event(Cluster *cluster, uint32_t worker, double now) {
    Core *core = &cluster->cores[worker];
    Frontier *stack = &core->stack;
    if (core->heard_at <= now) {
        cluster->leader_time = MAX(cluster->leader_time, now) + HANDLING_SECONDS;
        core->heard_at = INFINITY;
        work_queue_note(&cluster->queue, worker, core->working ? WORKER_BUSY : WORKER_IDLE);
        require(frontier_add_all(&cluster->pool, &core->gift) && work_queue_act(&cluster->queue),
                "out of memory");
        core->gift.count = 0;
    } else if (share_time(core) <= now) {
        size_t count = MIN(stack->count / 2, GIFT);
        require(frontier_add_all(&core->gift, &(Frontier){stack->stride, count, count, stack->trails}),
                "out of memory");
        memmove(stack->trails, frontier_at(stack, count), (stack->count -= count) * stack->stride);
        core->ask_at = INFINITY;
        core->heard_at = now + LATENCY_SECONDS;
    } else if (stack->count) {
        const Subtree *subtree =
            &cluster->tree->subtrees[((Ticket *)frontier_at(stack, --stack->count))->subtree];
        core->free_at = now + subtree->nodes * cluster->tree->node_seconds * cluster->scale;
        for (uint32_t child = 0; child < subtree->children; child++)
            push_subtree(cluster->tree, stack, subtree->first_child + child);
    } else {
        core->working = false;
        core->heard_at = now + LATENCY_SECONDS;
    }
}

/* Returns the share of the cores' time that went into the search. */
static double simulate(const Tree *tree, uint32_t cores, double scale) {
    static Cluster cluster;
    Frontier empty = {.stride = sizeof(Ticket)};
    cluster = (Cluster){.tree = tree, .scale = scale, .pool = empty};
    cluster.queue = (WorkQueue){.pool = &cluster.pool, .assign = assign, .ask = ask, .context = &cluster};
    for (uint32_t i = 0; i < cores; i++)
        cluster.cores[i] = (Core){empty, empty, .ask_at = INFINITY, .heard_at = INFINITY};
    push_subtree(tree, &cluster.pool, 0);
    require(work_queue_open(&cluster.queue, cores) && work_queue_act(&cluster.queue), "out of memory");
    for (double now = 0; !work_queue_is_idle(&cluster.queue);) {
        uint32_t next = 0;
        double soonest = INFINITY;
        for (uint32_t i = 0; i < cores; i++)
            if (event_time(&cluster.cores[i]) < soonest)
                soonest = event_time(&cluster.cores[next = i]);
        run_event(&cluster, next, now = MAX(now, soonest));
    }
    for (uint32_t i = 0; i < cores; i++) {
        frontier_reset(&cluster.cores[i].stack, 0);
        frontier_reset(&cluster.cores[i].gift, 0);
    }
    frontier_reset(&cluster.pool, 0);
    work_queue_free(&cluster.queue);
    return tree->nodes * tree->node_seconds * scale / (cores * cluster.leader_time);
}

int main(int count, char **arguments) {
    int side = (int)sqrt(MAX(count - 3, 0));
    require(side >= 4 && side <= 5 && side * side == count - 3, "usage: bench_cluster CACHE BOUND TILE...");
    uint32_t cells[MAX_PATTERN_CELLS], goal[MAX_PATTERN_CELLS];
    for (int i = 0; i < side * side; i++)
        cells[i] = (uint32_t)atoi(arguments[3 + i]);
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_error error = {.message = "out of memory"};
    Puzzle puzzle;
    Heuristic heuristic = {&puzzle, .metric = TILESOLVE_SINGLE};
    require(solver && !tilesolve_set_cache(solver, arguments[1], &error) &&
                !puzzle_from_board(&puzzle, NULL, &(tilesolve_board){side, side, cells}, NULL, &error) &&
                !tilesolve_make_goal(TILESOLVE_BLANK_LAST, side, side, goal, &error) &&
                !tilesolve_build_tables(solver, &(tilesolve_board){side, side, goal}, &error) &&
                heuristic_open(&heuristic, proof_state(solver)->table_sets),
            error.message);
    heuristic_set_bound(&heuristic, (uint32_t)atoi(arguments[2]), 0);
    Tree tree = record_tree(&heuristic);
    printf("%.0f nodes, %u subtrees, %.1f s\n", tree.nodes, tree.count, tree.nodes * tree.node_seconds);
    for (uint32_t cores = 16; cores <= MAX_CORES; cores *= 4)
        for (int scale = 1; scale <= 100; scale *= 100)
            printf("%u %d %.3f\n", cores, scale, simulate(&tree, cores, scale));
    free(tree.subtrees);
    heuristic_free(&heuristic);
    puzzle_free(&puzzle);
    tilesolve_free(solver);
    return 0;
}
