#include "judges/spoj.h"

#include <stdlib.h>

#include "io/board_stream.h"
#include "io/unsolvable.h"
#include "support/solvers.h"

/* The rest of the second is for starting, exiting, and a pause on a busy machine. */
#define SEARCH_SECONDS 0.93

/* On top of its share, the first board of each size may need this long to unpack a network. */
#define UNPACKING_SECONDS 0.003

/* An answer this many times its lower bound has most likely met a pause of the machine, and is sought again.
 */
#define POOR_RATIO 1.8

enum { LARGEST_SIDE = 10 };

/* These take what their proofs need, which is little. Cut short, one would get an answer twice as long. */
enum { LARGEST_PROVED = 3 };

/* Points gained, in hundredths, when a board of each side gets e times as long, near the time that it has
 * here. The total score is highest when time is shared in these proportions. `make bench ONLY=curves` gives
 * the lengths behind them. */
static const double gains[LARGEST_SIDE + 1] = {0, 0, 0.05, 0.1, 0.25, 1.0, 1.8, 2.3, 2.7, 3.0, 3.2};

/* The judge's limit. A longer input is answered in lots of this size, each with a second of its own. */
enum { MOST_BOARDS = 200 };

static Status answer_board(tilesolve_solver *solver, const BoardEntry *entry, double seconds,
                           double deadline) {
    const tilesolve_result *result;
    tilesolve_error error;
    tilesolve_set_time(solver, seconds > 1e-6 ? seconds : 1e-6);
    tilesolve_code code = tilesolve_problem_solve(solver, &entry->problem, &result, &error);
    bool is_poor = !code && (double)result->length > POOR_RATIO * (double)result->lower_bound;
    if (is_poor && now_seconds() + seconds < deadline)
        code = tilesolve_problem_solve(solver, &entry->problem, &result, &error);
    if (code)
        return report_search_error(entry, &error);
    puts(result->moves ? result->moves : "");
    if (!result->moves)
        explain_unsolvable(entry);
    return STATUS_OK;
}

static int side_of(const BoardEntry *entry) {
    return entry->board.rows < LARGEST_SIDE ? entry->board.rows : LARGEST_SIDE;
}

/* Each share is of the time that is really left, so time saved or lost on one board is spread over the rest.
 */
static Status answer_boards(tilesolve_solver *solver, BoardEntry *const *boards, int count, double deadline) {
    double gains_left = 0;
    for (int i = 0; i < count; i++)
        gains_left += gains[side_of(boards[i])];
    bool met[LARGEST_SIDE + 1] = {0};
    Status status = STATUS_OK;
    for (int i = 0; i < count && !status; i++) {
        int side = side_of(boards[i]);
        double left = deadline - now_seconds();
        double seconds = left * gains[side] / gains_left + (met[side] ? 0 : UNPACKING_SECONDS);
        status = answer_board(solver, boards[i], seconds < left && side > LARGEST_PROVED ? seconds : left,
                              deadline);
        gains_left -= gains[side];
        met[side] = true;
    }
    return status;
}

Status judge_spoj(const Options *options) {
    BoardStream stream;
    Status status = board_stream_open(&stream, options, 0);
    tilesolve_solver *solver = make_solver(options);
    for (int count = MOST_BOARDS; solver && !status && count == MOST_BOARDS;) {
        double deadline = now_seconds() + SEARCH_SECONDS;
        BoardEntry *boards[MOST_BOARDS];
        count = 0;
        for (const BoardEntry *entry; !status && count < MOST_BOARDS && (entry = board_stream_next(&stream));)
            if (!(boards[count++] = board_entry_copy(entry)))
                status = complain_no_memory();
        if (!status)
            status = answer_boards(solver, boards, count, deadline);
        for (int i = 0; i < count; i++)
            free(boards[i]);
    }
    status = worse_status(solver ? status : STATUS_BAD_INPUT, board_stream_close(&stream));
    tilesolve_free(solver);
    return status;
}
