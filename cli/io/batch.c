#include "io/batch.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "support/solvers.h"

/* A board that takes less than QUICK_SECONDS suggests that the next ones can be dealt out. A dealt board gets
 * TRY_SECONDS, and is then left for all the threads together. A round is large enough to pay for starting its
 * threads, and ends after ROUND_SECONDS so that answers keep coming. */
#define QUICK_SECONDS 0.02
#define TRY_SECONDS 0.1
#define ROUND_SECONDS 0.5
enum { QUICK_RUN = 4, ROUND_BOARDS = 1024, ROUND_CELLS = 1 << 16, MOST_LANES = 64 };

typedef struct Batch Batch;

typedef struct {
    Batch *batch;
    tilesolve_solver *solver;
    double deadline;
    bool gave_up;
    FILE *out;
    char *text;
    size_t size;
    pthread_t thread;
} Lane;

typedef struct {
    Task *task;
    const Lane *lane; /* that answered it, or NULL */
    long start, end;  /* of the answer in the lane's text */
} Slot;

struct Batch {
    const Options *options;
    const BatchWork *work;
    Tasks tasks;
    Status status;
    uint64_t quick_run, run_needed; /* boards in a row that were quick */
    Lane lanes[MOST_LANES];         /* the first one's solver also takes the hard boards */
    int lane_count;
    Slot slots[ROUND_BOARDS];
    size_t first, count; /* the slots that await printing */
    size_t cells;        /* of their boards */
    atomic_size_t next;
    atomic_bool round_over;
    double round_end;
};

static bool lane_must_stop(void *context) {
    Lane *lane = context;
    return lane->gave_up |= was_interrupted(NULL) || now_seconds() > lane->deadline;
}

static void *run_lane(void *context) {
    Lane *lane = context;
    Batch *batch = lane->batch;
    for (size_t index; !batch->round_over && (index = batch->next++) < batch->count;) {
        Slot *slot = &batch->slots[index];
        double start = now_seconds();
        lane->deadline = start + TRY_SECONDS;
        slot->start = ftell(lane->out);
        if (batch->work->try_answer(lane->solver, batch->options, slot->task, lane->out) && !lane->gave_up)
            slot->lane = lane;
        slot->end = ftell(lane->out);
        if (lane->gave_up || start > batch->round_end)
            batch->round_over = true;
    }
    return NULL;
}

static bool open_lane(Batch *batch, Lane *lane) {
    lane->batch = batch;
    if (!lane->out)
        lane->out = open_memstream(&lane->text, &lane->size);
    if (!lane->solver)
        lane->solver = make_solver(batch->options);
    if (!lane->out || !lane->solver)
        return false;
    tilesolve_set_threads(lane->solver, 1);
    tilesolve_set_progress(lane->solver, NULL, NULL);
    tilesolve_set_stop(lane->solver, lane_must_stop, lane);
    lane->gave_up = false;
    rewind(lane->out);
    return true;
}

/* Returns the end of the slots that were tried. */
static size_t deal_round(Batch *batch) {
    batch->next = batch->first;
    batch->round_over = false;
    batch->round_end = now_seconds() + ROUND_SECONDS;
    int started = 0;
    for (Lane *lane = batch->lanes; started < batch->lane_count; lane++, started++)
        if (!open_lane(batch, lane) || pthread_create(&lane->thread, NULL, run_lane, lane) != 0)
            break;
    bool lost = false, gave_up = false;
    for (int i = 0; i < started; i++) {
        pthread_join(batch->lanes[i].thread, NULL);
        lost |= fflush(batch->lanes[i].out) != 0 || ferror(batch->lanes[i].out);
        gave_up |= batch->lanes[i].gave_up;
    }
    put_in_front(batch->lanes->solver, batch->options);
    /* A try that gave up was wasted, perhaps on a table that takes longer to build, so the next one waits
     * longer. */
    if (gave_up) {
        batch->quick_run = 0;
        batch->run_needed *= 2;
    }
    size_t end = batch->next < batch->count ? batch->next : batch->count;
    for (size_t i = batch->first; lost && i < end; i++)
        batch->slots[i].lane = NULL;
    if (started < batch->lane_count || lost)
        batch->lane_count = 1;
    return end;
}

static void record(Batch *batch, Status status) {
    batch->status = worse_status(batch->status, status);
}

static void answer_with_all_threads(Batch *batch, const Task *task) {
    double start = now_seconds();
    record(batch, batch->work->answer(batch->lanes->solver, batch->options, task));
    /* A board that was quick only because its time ran out would have gained from the other threads. */
    double seconds = now_seconds() - start, allowed = batch->options->seconds;
    bool quick = seconds < QUICK_SECONDS && (allowed == 0 || seconds < allowed / 4);
    batch->quick_run = quick ? batch->quick_run + 1 : 0;
    record(batch, flush_output());
}

static bool may_deal(const Batch *batch) {
    return batch->lane_count > 1 && batch->quick_run >= batch->run_needed;
}

/* Also runs when the input pauses, since its writer may be waiting for these answers. */
static void answer_slots(void *context) {
    Batch *batch = context;
    for (size_t tried = 0; batch->first < batch->count; batch->first++) {
        Slot *slot = &batch->slots[batch->first];
        if (!is_fatal(batch->status) && batch->first >= tried && may_deal(batch) &&
            batch->first + 1 < batch->count) {
            record(batch, flush_output());
            tried = deal_round(batch);
        }
        if (!slot->lane && was_interrupted(NULL))
            record(batch, STATUS_INTERRUPTED);
        if (!is_fatal(batch->status) && slot->lane)
            fwrite(slot->lane->text + slot->start, 1, (size_t)(slot->end - slot->start), stdout);
        else if (!is_fatal(batch->status))
            answer_with_all_threads(batch, slot->task);
        free(slot->task);
    }
    batch->first = batch->count = batch->cells = 0;
    record(batch, flush_output());
}

static void hold_for_dealing(Batch *batch, const Task *task) {
    Task *copy = task_copy(task);
    if (copy)
        batch->slots[batch->count++] = (Slot){.task = copy};
    batch->cells += (size_t)task->board.rows * task->board.cols;
    if (!copy || batch->count == ROUND_BOARDS || batch->cells >= ROUND_CELLS ||
        !input_is_ready(&batch->tasks.input))
        answer_slots(batch);
    if (!copy)
        record(batch, complain_no_memory());
}

/* A cap on memory and a checkpoint each belong to one solver. */
static int count_lanes(const Options *options, const BatchWork *work) {
    int threads = options->threads ? (int)options->threads : usable_cores();
    if (!work->try_answer || options->memory || options->checkpoint)
        return 1;
    return threads < MOST_LANES ? threads : MOST_LANES;
}

Status run_batch(const Options *options, const BatchWork *work) {
    Batch *batch = calloc(1, sizeof *batch);
    if (!batch)
        return complain_no_memory();
    batch->options = options;
    batch->work = work;
    batch->run_needed = QUICK_RUN;
    batch->lane_count = count_lanes(options, work);
    record(batch, tasks_open(&batch->tasks, options, options->operand_count));
    batch->tasks.input.on_pause = answer_slots;
    batch->tasks.input.pause_context = batch;
    if (!batch->status && !(batch->lanes->solver = make_solver(options)))
        record(batch, STATUS_BAD_INPUT);
    for (const Task *task; !is_fatal(batch->status) && (task = tasks_next(&batch->tasks));)
        if (!is_fatal(batch->status))
            (may_deal(batch) ? hold_for_dealing : answer_with_all_threads)(batch, task);
    answer_slots(batch);
    Status status = worse_status(batch->status, tasks_close(&batch->tasks));
    for (Lane *lane = batch->lanes; lane < batch->lanes + MOST_LANES; lane++) {
        tilesolve_free(lane->solver);
        if (lane->out)
            fclose(lane->out);
        free(lane->text);
    }
    free(batch);
    return status;
}
