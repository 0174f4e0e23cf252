/* The judges of the merge game. Each takes one board. */
#include <inttypes.h>
#include <stdio.h>

#include "io/board_stream.h"
#include "judges/judges.h"
#include "support/solvers.h"

static void print_move_words(const char *moves) {
    for (; *moves; moves++)
        puts(*moves == 'U'   ? "upward"
             : *moves == 'D' ? "downward"
             : *moves == 'L' ? "leftward"
                             : "rightward");
}

static Status print_largest(const Options *options, const BoardEntry *entry, bool with_moves) {
    tilesolve_solver *solver = make_solver(options);
    if (!solver)
        return STATUS_BAD_INPUT;
    const tilesolve_merge_result *result;
    tilesolve_error error;
    Status status = STATUS_OK;
    if (tilesolve_merge(solver, &entry->board, options->rule, (uint32_t)options->max_moves, &result,
                        &error)) {
        status = report_search_error(entry, &error);
    } else {
        print_move_words(with_moves ? result->moves : "");
        printf("%" PRIu64 "\n", result->value);
        if (result->status != TILESOLVE_OPTIMAL)
            complain("warning: %" PRIu64 " is the best found, not proved; the bound is %" PRIu64,
                     result->value, result->upper_bound);
    }
    tilesolve_free(solver);
    return status;
}

/* The judge ignores whatever follows its board. */
static void warn_of_surplus(BoardStream *stream) {
    if (input_is_ready(&stream->input) && (board_stream_next(stream) || stream->error.code))
        complain_at(stream->input.name, 0, "note: more follows the board, and is not read");
    stream->error.code = TILESOLVE_OK;
}

static Status judge_largest(const Options *options, bool is_merger) {
    BoardStream stream;
    Status status = board_stream_open(&stream, options, 0);
    const BoardEntry *entry = board_stream_next(&stream);
    if (entry) {
        status = print_largest(options, entry, is_merger);
        warn_of_surplus(&stream);
    } else if (is_merger && stream.error.code == TILESOLVE_BAD_INPUT) {
        puts("INVALID");
        stream.error.code = TILESOLVE_OK;
    }
    return worse_status(status, board_stream_close(&stream));
}

Status judge_merger(const Options *options) {
    return judge_largest(options, true);
}

Status judge_baekjoon(const Options *options) {
    return judge_largest(options, false);
}

static Status push_once(BoardStream *stream, const tilesolve_board *board) {
    static const char *const pushes[] = {"L", "U", "R", "D"};
    uint32_t push, cells[16];
    tilesolve_error error;
    if (tilesolve_read_number(stream->input.reader, &push, &error))
        return report_error(stream->input.name, 0, &error);
    if (push >= COUNT_OF(pushes))
        return complain_at(stream->input.name, tilesolve_reader_line(stream->input.reader),
                           "the move is 0 (left), 1 (up), 2 (right) or 3 (down), not %" PRIu32, push);
    if (tilesolve_merge_apply(board, TILESOLVE_CLASSIC, pushes[push], cells, &error))
        return report_error(stream->input.name, 0, &error);
    for (int cell = 0; cell < 16; cell++)
        printf("%" PRIu32 "%c", cells[cell], cell % 4 == 3 ? '\n' : ' ');
    warn_of_surplus(stream);
    return STATUS_OK;
}

Status judge_kattis(const Options *options) {
    BoardStream stream;
    Status status = board_stream_open(&stream, options, 0);
    const BoardEntry *entry = board_stream_next(&stream);
    if (entry)
        status = push_once(&stream, &entry->board);
    return worse_status(status, board_stream_close(&stream));
}
