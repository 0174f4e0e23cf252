#include "slide/beam/pieces.h"

#include <stdatomic.h>

#include "os/threads.h"
#include "slide/beam/corner.h"
#include "slide/beam/network_search.h"

/* What a piece costs besides its Manhattan distance. */
enum { EXTRA_MOVES = 30 };

/* Starting a thread takes about a tenth of this. */
#define LEAST_SHARED_SECONDS 1e-3

typedef struct {
    Piece *piece;
    int moves, member;
} Job;

typedef struct {
    Searcher *searcher;
    const Network *network;
    int view;
    double deadline;
    Job *jobs;
    size_t count;
    atomic_bool interrupted, fell_short;
    atomic_uint_least64_t nodes;
} Batch;

Piece *pieces_add(Pieces *pieces) {
    if (pieces->count == pieces->capacity) {
        size_t capacity = 2 * pieces->capacity + 16;
        Piece *grown = realloc(pieces->pieces, capacity * sizeof *grown);
        pieces->failed |= !grown;
        if (!grown)
            return NULL;
        pieces->pieces = grown;
        pieces->capacity = capacity;
    }
    Piece *piece = &pieces->pieces[pieces->count++];
    *piece = (Piece){0};
    return piece;
}

void pieces_free(Pieces *pieces) {
    for (size_t i = 0; i < pieces->count; i++) {
        puzzle_free(&pieces->pieces[i].puzzle);
        path_free(&pieces->pieces[i].moves);
    }
    free(pieces->pieces);
    *pieces = (Pieces){0};
}

void pieces_join(const Pieces *pieces, Path *path) {
    path->failed |= pieces->failed;
    for (size_t i = 0; i < pieces->count; i++) {
        path->failed |= pieces->pieces[i].moves.failed;
        path_append(path, pieces->pieces[i].moves.moves, pieces->pieces[i].moves.length);
    }
}

static void solve_piece(const Batch *batch, Searcher *searcher, Piece *piece, double seconds) {
    Cornered cornered;
    Pass pass = {.network = batch->network, .most_moves = SIZE_MAX};
    pass.path.failed = !corner_puzzle(&cornered, &piece->puzzle, batch->view);
    pass.position = cornered.puzzle;
    /* The way home may cancel the pass's last moves. */
    if (piece->moves.length && searcher->metric == TILESOLVE_SINGLE)
        pass.most_moves = piece->moves.length + cornered.way_home_length - 1;
    PassEnd end = pass.path.failed ? PASS_STALLED : search_with_network(searcher, &pass, seconds);
    piece->stalled = end == PASS_STALLED;
    uncorner_path(&cornered, &pass.path);
    if (end != PASS_TOO_LONG)
        keep_better_path(&piece->moves, &pass.path, searcher->metric);
    path_free(&pass.path);
    puzzle_free(&cornered.puzzle);
}

static void solve_own_jobs(const Batch *batch, Searcher *searcher, int member) {
    double moves_left = 0;
    for (const Job *job = batch->jobs; job < batch->jobs + batch->count; job++)
        moves_left += job->member == member ? job->moves : 0;
    for (const Job *job = batch->jobs; job < batch->jobs + batch->count; job++) {
        if (job->member != member)
            continue;
        double seconds = (batch->deadline - effort_now(searcher->effort)) * job->moves / moves_left;
        if (!job->piece->moves.length || !effort_spent(searcher->effort))
            solve_piece(batch, searcher, job->piece, seconds);
        moves_left -= job->moves;
    }
}

static void deal_jobs(Batch *batch, int members) {
    int loads[MAX_THREADS] = {0};
    for (Job *job = batch->jobs; job < batch->jobs + batch->count; job++) {
        for (int member = 1; member < members; member++)
            job->member = loads[member] < loads[job->member] ? member : job->member;
        loads[job->member] += job->moves;
    }
}

static bool is_interrupted(void *context) {
    return atomic_load(&((Batch *)context)->interrupted);
}

/* Only the calling thread may run the caller's callbacks. */
static void run_member(ThreadGroup *group, int member, void *context) {
    Batch *batch = context;
    Searcher *whole = batch->searcher, own = *whole;
    Settings settings = *whole->effort->settings;
    settings.stop = is_interrupted;
    settings.stop_context = batch;
    Effort effort = {.settings = &settings, .deadline = whole->effort->deadline};
    Workspace workspace = {.limit = whole->workspace->limit};
    own.nodes = 0;
    own.threads = whole->threads / threads_count(group);
    if (member == 0)
        deal_jobs(batch, threads_count(group));
    threads_barrier(group);
    if (member) {
        own.effort = &effort;
        own.workspace = &workspace;
    }
    solve_own_jobs(batch, &own, member);
    atomic_fetch_add(&batch->nodes, own.nodes);
    if (workspace.fell_short)
        atomic_store(&batch->fell_short, true);
    workspace_release(&workspace);
    if (member == 0) {
        atomic_store(&batch->interrupted, own.effort->interrupted);
        whole->node_seconds = own.node_seconds;
    }
}

static void solve_side_by_side(Batch *batch, int members) {
    Workspace *workspace = batch->searcher->workspace;
    size_t limit = workspace->limit;
    workspace->limit /= members;
    if (workspace->bytes > workspace->limit)
        workspace_release(workspace);
    threads_run(members, run_member, batch);
    workspace->limit = limit;
    workspace->fell_short |= batch->fell_short;
    batch->searcher->nodes += batch->nodes;
}

static int largest_first(const void *first, const void *second) {
    const Job *a = first, *b = second;
    return a->moves != b->moves ? b->moves - a->moves : (a->piece > b->piece) - (a->piece < b->piece);
}

void pieces_solve(Pieces *pieces, Searcher *searcher, const Network *network, int view, double seconds) {
    Batch batch = {.searcher = searcher,
                   .network = network,
                   .view = view,
                   .deadline = effort_now(searcher->effort) + seconds,
                   .jobs = calloc(pieces->count + 1, sizeof(Job))};
    pieces->failed |= !batch.jobs;
    for (size_t i = 0; i < pieces->count && !pieces->failed; i++) {
        Piece *piece = &pieces->pieces[i];
        if (piece->puzzle.tiles)
            batch.jobs[batch.count++] = (Job){piece, puzzle_manhattan(&piece->puzzle) + EXTRA_MOVES, 0};
    }
    int members = seconds < LEAST_SHARED_SECONDS ? 1 : (int)MIN(batch.count, (size_t)searcher->threads);
    if (batch.count)
        qsort(batch.jobs, batch.count, sizeof(Job), largest_first);
    if (members > 1)
        solve_side_by_side(&batch, members);
    else if (batch.count)
        solve_own_jobs(&batch, searcher, 0);
    free(batch.jobs);
}
