#include "io/batch.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "support/files.h"
#include "support/solvers.h"
#include "tilesolve.h"

/* A board that takes less than QUICK_SECONDS suggests that the next ones can be shared among the workers. A
 * worker gives a board TRY_SECONDS, and then leaves it for all the threads together. A round is large enough
 * to pay for starting its threads, and ends after ROUND_SECONDS so that answers keep coming. */
#define QUICK_SECONDS 0.02
#define TRY_SECONDS 0.1
#define ROUND_SECONDS 0.5
enum { QUICK_RUN = 4, ROUND_BOARDS = 4096, ROUND_CELLS = 1 << 16 };

/* An answer may wait this long for others, since a write of its own would cost more than a small board. */
#define FLUSH_SECONDS 0.01

typedef struct Batch Batch;

typedef struct {
    Batch *batch;
    tilesolve_solver *solver;
    double deadline;
    bool gave_up;
    MemoryFile out;
} Worker;

typedef struct {
    BoardEntry *entry;
    const Worker *worker; /* that answered it, or NULL */
    long start, end;      /* of the answer in the worker's text */
} Slot;

struct Batch {
    const Options *options;
    const BatchWork *work;
    BoardStream stream;
    Status status;
    uint64_t quick_run, run_needed; /* boards in a row that were quick */
    Worker workers[MOST_WORKERS];   /* the first one's solver also takes the hard boards */
    int worker_count;
    uint64_t worker_memory; /* each one's share during a round; 0 before the first */
    Slot slots[ROUND_BOARDS];
    size_t first, count;             /* the slots that await printing */
    size_t cells;                    /* of their boards */
    BoardEntry *ahead[ROUND_BOARDS]; /* read during the last round */
    size_t ahead_taken, ahead_count;
    atomic_size_t next;
    atomic_bool round_over;
    double round_end;
    double flush_time; /* 0 if no answer is waiting */
};

static void record(Batch *batch, Status status) {
    batch->status = worse_status(batch->status, status);
}

static void flush_answers(Batch *batch) {
    batch->flush_time = 0;
    record(batch, flush_output());
}

/* The stop callback of a search with all threads, during which earlier answers must not wait. */
static bool flush_or_stop(void *context) {
    Batch *batch = context;
    if (batch->flush_time > 0 && now_seconds() >= batch->flush_time)
        flush_answers(batch);
    return was_interrupted(NULL);
}

static void prepare_for_all_threads(Batch *batch) {
    reset_solver_controls(batch->workers->solver, batch->options);
    tilesolve_set_stop(batch->workers->solver, flush_or_stop, batch);
}

static bool worker_must_stop(void *context) {
    Worker *worker = context;
    return worker->gave_up |= was_interrupted(NULL) || now_seconds() > worker->deadline;
}

static size_t cells_of(const BoardEntry *entry) {
    return (size_t)entry->board.rows * entry->board.cols;
}

/* The calling thread reads the next round's boards before it joins the other workers. Only a file is read so,
 * since answers would have to wait while a pipe was silent. */
static void read_ahead(Batch *batch) {
    if (batch->ahead_taken < batch->ahead_count || batch->stream.operands_left ||
        !input_is_file(&batch->stream.input))
        return;
    batch->ahead_taken = batch->ahead_count = 0;
    for (size_t cells = 0; batch->ahead_count < ROUND_BOARDS && cells < ROUND_CELLS;) {
        const BoardEntry *entry = board_stream_next(&batch->stream);
        BoardEntry *copy = entry ? board_entry_copy(entry) : NULL;
        if (entry && !copy)
            record(batch, complain_no_memory());
        if (!copy)
            return;
        batch->ahead[batch->ahead_count++] = copy;
        cells += cells_of(copy);
    }
}

static void *run_worker(void *context) {
    Worker *worker = context;
    Batch *batch = worker->batch;
    if (worker == batch->workers)
        read_ahead(batch);
    for (size_t index; !batch->round_over && (index = batch->next++) < batch->count;) {
        Slot *slot = &batch->slots[index];
        double start = now_seconds();
        worker->deadline = start + TRY_SECONDS;
        slot->start = ftell(worker->out.stream);
        if (batch->work->try_answer(worker->solver, batch->options, slot->entry, worker->out.stream) &&
            !worker->gave_up)
            slot->worker = worker;
        slot->end = ftell(worker->out.stream);
        if (worker->gave_up || start > batch->round_end)
            batch->round_over = true;
    }
    return NULL;
}

static bool open_worker(Batch *batch, Worker *worker) {
    worker->batch = batch;
    if (!worker->solver)
        worker->solver = make_solver(batch->options);
    if (!worker->solver || !memory_file_restart(&worker->out))
        return false;
    tilesolve_set_memory(worker->solver, batch->worker_memory);
    tilesolve_set_threads(worker->solver, 1);
    tilesolve_set_progress(worker->solver, NULL, NULL);
    tilesolve_set_stop(worker->solver, worker_must_stop, worker);
    worker->gave_up = false;
    return true;
}

static void free_solvers(Batch *batch, int first) {
    for (Worker *worker = batch->workers + first; worker < batch->workers + MOST_WORKERS; worker++) {
        tilesolve_free(worker->solver);
        worker->solver = NULL;
    }
}

/* A hard board gets all the memory too. The try was wasted, perhaps on a table that takes longer to build, so
 * the next round waits longer. */
static void make_way_for_hard_board(Batch *batch) {
    free_solvers(batch, 1);
    batch->quick_run = 0;
    batch->run_needed *= 2;
}

/* Returns the end of the slots that were tried. */
static size_t run_round(Batch *batch) {
    batch->next = batch->first;
    batch->round_over = false;
    batch->round_end = now_seconds() + ROUND_SECONDS;
    if (!batch->worker_memory)
        batch->worker_memory = tilesolve_default_memory() / batch->worker_count + 1;
    int opened = 0;
    while (opened < batch->worker_count && open_worker(batch, &batch->workers[opened]))
        opened++;
    if (opened)
        run_in_parallel(run_worker, batch->workers, sizeof *batch->workers, opened);
    bool lost = false, gave_up = false;
    for (Worker *worker = batch->workers; worker < batch->workers + opened; worker++) {
        lost |= !memory_file_flush(&worker->out);
        gave_up |= worker->gave_up;
    }
    prepare_for_all_threads(batch);
    if (gave_up)
        make_way_for_hard_board(batch);
    size_t end = batch->next < batch->count ? batch->next : batch->count;
    for (size_t i = batch->first; lost && i < end; i++)
        batch->slots[i].worker = NULL;
    if (opened < batch->worker_count || lost)
        batch->worker_count = 1;
    return end;
}

static void print_slot(Batch *batch, const Slot *slot) {
    fwrite(slot->worker->out.text + slot->start, 1, (size_t)(slot->end - slot->start), stdout);
    if (batch->flush_time == 0)
        batch->flush_time = now_seconds() + FLUSH_SECONDS;
}

static void answer_with_all_threads(Batch *batch, const BoardEntry *entry) {
    double start = now_seconds();
    record(batch, batch->work->answer(batch->workers->solver, batch->options, entry));
    /* A board that was quick only because its time ran out would have gained from the other threads. */
    double end = now_seconds(), seconds = end - start, allowed = batch->options->seconds;
    bool quick = seconds < QUICK_SECONDS && (allowed == 0 || seconds < allowed / 4);
    batch->quick_run = quick ? batch->quick_run + 1 : 0;
    if (batch->flush_time == 0)
        batch->flush_time = start + FLUSH_SECONDS;
    if (end >= batch->flush_time)
        flush_answers(batch);
}

static bool may_share(const Batch *batch) {
    return batch->worker_count > 1 && batch->quick_run >= batch->run_needed;
}

/* Also runs when the input pauses, since its writer may be waiting for these answers. */
static void answer_slots(void *context) {
    Batch *batch = context;
    for (size_t tried = 0; batch->first < batch->count; batch->first++) {
        Slot *slot = &batch->slots[batch->first];
        if (!is_fatal(batch->status) && batch->first >= tried && may_share(batch) &&
            batch->first + 1 < batch->count) {
            flush_answers(batch);
            tried = run_round(batch);
        }
        if (!slot->worker && was_interrupted(NULL))
            record(batch, STATUS_INTERRUPTED);
        if (!is_fatal(batch->status) && slot->worker)
            print_slot(batch, slot);
        else if (!is_fatal(batch->status))
            answer_with_all_threads(batch, slot->entry);
        free(slot->entry);
    }
    batch->first = batch->count = batch->cells = 0;
    flush_answers(batch);
}

/* Takes the copy, which is NULL if memory ran out. */
static void hold_for_round(Batch *batch, BoardEntry *copy) {
    if (copy) {
        batch->slots[batch->count++] = (Slot){.entry = copy};
        batch->cells += cells_of(copy);
    }
    if (!copy || !may_share(batch) || batch->count == ROUND_BOARDS || batch->cells >= ROUND_CELLS)
        answer_slots(batch);
    if (!copy)
        record(batch, complain_no_memory());
}

/* Returns whether there was one. */
static bool take_board(Batch *batch) {
    if (batch->ahead_taken < batch->ahead_count) {
        hold_for_round(batch, batch->ahead[batch->ahead_taken++]);
        return true;
    }
    const BoardEntry *entry = board_stream_next(&batch->stream);
    if (!entry || is_fatal(batch->status))
        return false;
    if (may_share(batch))
        hold_for_round(batch, board_entry_copy(entry));
    else
        answer_with_all_threads(batch, entry);
    return true;
}

/* A cap on memory and a checkpoint each belong to one solver. */
static int count_workers(const Options *options, const BatchWork *work) {
    int threads = options->threads ? (int)options->threads : (int)tilesolve_default_threads();
    if (!work->try_answer || options->memory || options->checkpoint)
        return 1;
    return threads < MOST_WORKERS ? threads : MOST_WORKERS;
}

Status run_batch(const Options *options, const BatchWork *work) {
    Batch *batch = calloc(1, sizeof *batch);
    if (!batch)
        return complain_no_memory();
    batch->options = options;
    batch->work = work;
    batch->run_needed = QUICK_RUN;
    batch->worker_count = count_workers(options, work);
    record(batch, board_stream_open(&batch->stream, options, options->operand_count));
    batch->stream.input.on_pause = answer_slots;
    batch->stream.input.pause_context = batch;
    if (!batch->status && !(batch->workers->solver = make_solver(options)))
        record(batch, STATUS_BAD_INPUT);
    if (!batch->status)
        prepare_for_all_threads(batch);
    while (!is_fatal(batch->status) && take_board(batch))
        continue;
    answer_slots(batch);
    while (batch->ahead_taken < batch->ahead_count)
        free(batch->ahead[batch->ahead_taken++]);
    Status status = worse_status(batch->status, board_stream_close(&batch->stream));
    free_solvers(batch, 0);
    for (int i = 0; i < MOST_WORKERS; i++)
        memory_file_close(&batch->workers[i].out);
    free(batch);
    return status;
}
