/* A batch is first dealt out board by board, the leader taking its share. Whatever is left, being too hard
 * for one rank or unfit for dealing, is then solved in order by all the ranks together. */
#include <stdlib.h>
#include <string.h>

#include "board_job.h"
#include "commands/commands.h"
#include "io/board_stream.h"
#include "io/results.h"
#include "roles.h"
#include "support/solvers.h"

typedef struct {
    BoardEntry *entry;
    Answer *answer; /* NULL until it comes */
} Slot;

typedef struct {
    Transport *transport;
    tilesolve_solver *solver;
    const Options *options;
    Slot *slots;
    size_t count, dealt, printed;
    Slot **held; /* by rank; NULL if it is free */
    int busy;    /* other ranks */
    bool stopping;
    Status status;
} Batch;

static void read_boards(Batch *batch, BoardStream *stream) {
    size_t capacity = 0;
    for (const BoardEntry *entry; !batch->status && (entry = board_stream_next(stream)) != NULL;) {
        if (batch->count == capacity) {
            Slot *slots = realloc(batch->slots, (2 * capacity + 64) * sizeof *slots);
            capacity = slots ? 2 * capacity + 64 : capacity;
            batch->slots = slots ? slots : batch->slots;
        }
        BoardEntry *copy = batch->count < capacity ? board_entry_copy(entry) : NULL;
        if (copy)
            batch->slots[batch->count++] = (Slot){.entry = copy};
        else
            batch->status = complain_no_memory();
    }
}

static Status print_answer(const Batch *batch, const Slot *slot) {
    const Answer *answer = slot->answer;
    if (answer->error.code)
        return report_search_error(slot->entry, &answer->error);
    tilesolve_result result = answer->result;
    result.moves = result.status == TILESOLVE_UNSOLVABLE ? NULL : answer->moves;
    return print_result(stdout, batch->options, slot->entry, &result);
}

/* After Ctrl-C, a board that was too hard is printed as far as it got. */
static void print_ready_answers(Batch *batch) {
    size_t first = batch->printed;
    for (; batch->printed < batch->count && !is_fatal(batch->status); batch->printed++) {
        const Slot *slot = &batch->slots[batch->printed];
        if (!slot->answer || (slot->answer->too_hard && !was_interrupted(NULL)))
            break;
        batch->status = worse_status(batch->status, print_answer(batch, slot));
    }
    if (batch->printed > first)
        batch->status = worse_status(batch->status, flush_output());
}

static bool may_deal(const Batch *batch) {
    return batch->dealt < batch->count && !batch->stopping;
}

static void deal_board(Batch *batch, int rank) {
    size_t size;
    Request *request = make_request(batch->slots[batch->dealt].entry, &size);
    transport_send(batch->transport, rank, TAG_REQUEST, request, size);
    free(request);
    batch->held[rank] = &batch->slots[batch->dealt++];
    batch->busy++;
}

/* Also the stop callback of the leader's own jobs. */
static bool serve_ranks(void *context) {
    Batch *batch = context;
    if (!batch->stopping && (was_interrupted(NULL) || is_fatal(batch->status))) {
        batch->stopping = true;
        for (int rank = 1; rank < batch->transport->ranks; rank++)
            transport_send(batch->transport, rank, TAG_REQUEST, &(Request){.kind = REQUEST_STOP},
                           sizeof(Request));
    }
    int rank;
    size_t size;
    for (const void *answer;
         (answer = transport_receive(batch->transport, TAG_ANSWER, &rank, &size)) != NULL;) {
        batch->held[rank]->answer = memcpy(allocate(size), answer, size);
        batch->held[rank] = NULL;
        batch->busy--;
        if (may_deal(batch))
            deal_board(batch, rank);
    }
    print_ready_answers(batch);
    return batch->stopping;
}

static void deal_batch(Batch *batch) {
    batch->held = allocate(batch->transport->ranks * sizeof(Slot *));
    for (int rank = 1; rank < batch->transport->ranks && may_deal(batch); rank++)
        deal_board(batch, rank);
    while (!serve_ranks(batch) && may_deal(batch)) {
        Slot *slot = &batch->slots[batch->dealt++];
        size_t size;
        Request *request = make_request(slot->entry, &size);
        slot->answer = run_board_job(batch->solver, batch->options, request, serve_ranks, batch, &size);
        free(request);
    }
    for (; batch->busy; serve_ranks(batch))
        sleep_briefly();
    free(batch->held);
}

/* A checkpoint and a listing each go through one solver, in order. */
static bool is_worth_dealing(const Batch *batch) {
    const Options *options = batch->options;
    size_t fewest = wants_proof(options) ? (size_t)batch->transport->ranks : 2;
    return batch->transport->ranks > 1 && batch->count >= fewest && !options->checkpoint &&
           !options->given[OPTION_ALL];
}

static void solve_the_rest_together(Batch *batch) {
    tilesolve_cluster cluster = transport_cluster(batch->transport);
    tilesolve_error error;
    if (tilesolve_set_cluster(batch->solver, &cluster, &error))
        batch->status = report_error(NULL, 0, &error);
    for (print_ready_answers(batch);
         batch->printed < batch->count && !is_fatal(batch->status) && !was_interrupted(NULL);
         print_ready_answers(batch)) {
        Status status = answer_board(batch->solver, batch->options, batch->slots[batch->printed++].entry);
        batch->status = worse_status(batch->status, worse_status(status, flush_output()));
    }
}

Status run_leader(Transport *transport, tilesolve_solver *solver, const Options *options) {
    BoardStream *stream = allocate(sizeof *stream);
    Batch batch = {.transport = transport, .solver = solver, .options = options};
    batch.status = board_stream_open(stream, options, options->operand_count);
    read_boards(&batch, stream);
    if (!batch.status && is_worth_dealing(&batch))
        deal_batch(&batch);
    solve_the_rest_together(&batch);
    for (int rank = 1; rank < transport->ranks; rank++)
        transport_send(transport, rank, TAG_REQUEST, &(Request){.kind = REQUEST_QUIT}, sizeof(Request));
    Status status = worse_status(batch.status, board_stream_close(stream));
    for (size_t i = 0; i < batch.count; i++) {
        free(batch.slots[i].entry);
        free(batch.slots[i].answer);
    }
    free(batch.slots);
    free(stream);
    return status;
}
