#include "slide/proof/cluster/leader.h"

#include "base/error.h"
#include "os/lock.h"
#include "slide/proof/cluster/work_queue.h"

typedef struct {
    const tilesolve_cluster *cluster;
    const Job *job;
    ParallelDfs *whole;
    WorkQueue queue;
    Frontier own, gift; /* the leader's parcel, and what it shares of that */
    bool pausing;
    tilesolve_code code; /* the first failure */
    tilesolve_error *error;
} Leader;

static void check_memory(Leader *leader, bool succeeded) {
    if (!succeeded && !leader->code)
        leader->code = fail_no_memory(leader->error);
}

static void assign(uint32_t worker, const Frontier *parcel, void *context) {
    Leader *leader = context;
    if (worker == LEADER) {
        check_memory(leader, frontier_add_all(&leader->own, parcel));
        return;
    }
    Buffer message = start_message(JOB);
    put_job(&message, leader->job);
    put_frontier(&message, parcel);
    if (!send_message(leader->cluster, worker, &message)) {
        check_memory(leader, false);
        work_queue_note(&leader->queue, worker, WORKER_IDLE);
    }
}

static void ask(uint32_t worker, void *context) {
    const Leader *leader = context;
    if (worker != LEADER)
        send_signal(leader->cluster, worker, SHARE);
}

static void take_gift(Leader *leader, uint32_t helper, Reader *reader) {
    size_t before = leader->whole->open->count;
    leader->whole->nodes += get_number(reader, UINT64_MAX);
    get_frontier(reader, leader->whole->open);
    if (leader->whole->open->count > before)
        work_queue_note(&leader->queue, helper, WORKER_BUSY);
}

static void take_report(Leader *leader, uint32_t helper, Reader *reader) {
    tilesolve_code code = (tilesolve_code)get_number(reader, TILESOLVE_INTERNAL_ERROR);
    Reader cause = get_block(reader);
    work_queue_note(&leader->queue, helper, WORKER_IDLE);
    if (code && !leader->code)
        leader->code = fail_with(leader->error, code, "rank %u: %.*s", helper, (int)cause.left,
                                 (const char *)cause.next);
    if (code)
        return;
    leader->whole->nodes += get_number(reader, UINT64_MAX);
    get_frontier(reader, leader->whole->found);
    get_frontier(reader, leader->whole->open);
}

/* False if no message was waiting. */
static bool take_message(Leader *leader) {
    uint32_t helper;
    Reader reader;
    MessageKind kind = receive_message(leader->cluster, &helper, &reader);
    if (kind == NO_MESSAGE)
        return false;
    if (kind == REPORT)
        take_report(leader, helper, &reader);
    else if (kind == GIFT)
        take_gift(leader, helper, &reader);
    else
        reader.failed = true;
    if (reader.failed && !leader->code)
        leader->code =
            fail_with(leader->error, TILESOLVE_IO_ERROR, "cannot read a message from rank %u", helper);
    return true;
}

static void recall_helpers(Leader *leader) {
    for (uint32_t helper = 1; helper < leader->queue.workers; helper++)
        if (leader->queue.states[helper] != WORKER_IDLE)
            send_signal(leader->cluster, helper, RECALL);
    leader->pausing = true;
}

static void take_own_gift(Leader *leader) {
    check_memory(leader, frontier_add_all(leader->whole->open, &leader->gift));
    leader->gift.count = 0;
    work_queue_note(&leader->queue, LEADER, WORKER_BUSY);
}

static DfsOrder serve(void *context, uint64_t own_nodes) {
    Leader *leader = context;
    ParallelDfs *whole = leader->whole;
    while (take_message(leader))
        continue;
    if (leader->gift.count)
        take_own_gift(leader);
    if (!leader->pausing && (leader->code || whole->found->count >= whole->wanted ||
                             whole->poll(whole->context, whole->nodes + own_nodes) == DFS_PAUSE))
        recall_helpers(leader);
    if (leader->pausing)
        return DFS_PAUSE;
    check_memory(leader, work_queue_act(&leader->queue));
    return leader->queue.states[LEADER] == WORKER_ASKED ? DFS_SHARE : DFS_CONTINUE;
}

static void search_own_parcel(Leader *leader) {
    ParallelDfs *whole = leader->whole, own = *whole;
    Frontier found = {.stride = whole->found->stride};
    own.open = &leader->own;
    own.found = &found;
    own.gift = &leader->gift;
    own.poll = serve;
    own.context = leader;
    check_memory(leader, parallel_dfs_run(&own) && frontier_add_all(whole->found, &found) &&
                             frontier_add_all(whole->open, &leader->own));
    take_own_gift(leader);
    whole->nodes += own.nodes;
    leader->own.count = 0;
    frontier_reset(&found, 0);
    work_queue_note(&leader->queue, LEADER, WORKER_IDLE);
}

static void run_until_idle(Leader *leader) {
    for (unsigned waits = 0; !work_queue_is_idle(&leader->queue); serve(leader, 0))
        if (leader->queue.states[LEADER] == WORKER_IDLE) {
            wait_briefly(&waits);
        } else {
            waits = 0;
            search_own_parcel(leader);
        }
}

/* With `everyone`, each helper gets a job, though there are no trails to assign. */
static tilesolve_code lead(const tilesolve_cluster *cluster, const Job *job, ParallelDfs *dfs, bool everyone,
                           tilesolve_error *error) {
    Leader leader = {.cluster = cluster, .job = job, .whole = dfs, .error = error};
    leader.own.stride = leader.gift.stride = dfs->open->stride;
    leader.queue = (WorkQueue){.pool = dfs->open, .assign = assign, .ask = ask, .context = &leader};
    if (!work_queue_open(&leader.queue, cluster->ranks))
        return fail_no_memory(error);
    for (uint32_t helper = 1; everyone && helper < cluster->ranks; helper++) {
        work_queue_note(&leader.queue, helper, WORKER_ASKED);
        assign(helper, dfs->open, &leader);
    }
    dfs->nodes = 0;
    check_memory(&leader, work_queue_act(&leader.queue));
    run_until_idle(&leader);
    work_queue_free(&leader.queue);
    frontier_reset(&leader.own, 0);
    frontier_reset(&leader.gift, 0);
    return leader.code;
}

tilesolve_code leader_search(const tilesolve_cluster *cluster, const Job *job, ParallelDfs *dfs,
                             tilesolve_error *error) {
    return lead(cluster, job, dfs, false, error);
}

static DfsOrder while_effort_lasts(void *context, uint64_t nodes) {
    (void)nodes;
    return effort_spent(context) ? DFS_PAUSE : DFS_CONTINUE;
}

tilesolve_code leader_prepare(const tilesolve_cluster *cluster, const Job *job, Effort *effort,
                              tilesolve_error *error) {
    double start = effort_now(effort);
    Frontier none = {.stride = trail_bytes(0)};
    ParallelDfs dfs = {
        .open = &none, .found = &none, .wanted = 1, .poll = while_effort_lasts, .context = effort};
    tilesolve_code code = lead(cluster, job, &dfs, true, error);
    effort_add_build_seconds(effort, effort_now(effort) - start);
    return code;
}
