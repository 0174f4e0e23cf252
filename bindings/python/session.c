#include "session.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "os/clock.h"

/* A poll takes the GIL, for which it may wait 5 ms while another thread computes. */
#define POLL_SECONDS 0.04

static bool must_stop(void *context) {
    Session *session = context;
    if (session->polls && !session->stopped) {
        double now = clock_seconds();
        if (now >= session->next_poll) {
            if (session->next_poll > 0)
                session->listen(NULL);
            session->next_poll = now + POLL_SECONDS;
        }
    }
    return session->stopped;
}

static void report(const tilesolve_progress *progress, void *context) {
    Session *session = context;
    if (!session->stopped && (session->wants_progress || progress->event == TILESOLVE_WARNING))
        session->listen(progress);
}

bool tilesolve_python_open(Session *session) {
    session->solver = tilesolve_new();
    if (!session->solver)
        return false;
    tilesolve_set_stop(session->solver, must_stop, session);
    tilesolve_set_progress(session->solver, report, session);
    return true;
}

void tilesolve_python_close(Session *session) {
    tilesolve_free(session->solver);
    free(session->lines);
}

static bool add_line(Session *session, const char *moves) {
    size_t length = strlen(moves), needed = session->length + length + 1;
    if (needed > session->capacity) {
        char *lines = realloc(session->lines, 2 * needed);
        if (!lines)
            return false;
        session->lines = lines;
        session->capacity = 2 * needed;
    }
    memcpy(session->lines + session->length, moves, length + 1);
    session->lines[needed - 1] = '\n';
    session->length = needed;
    return true;
}

static tilesolve_problem problem_at(const tilesolve_problem *first, size_t index) {
    tilesolve_problem problem = *first;
    problem.board.cells += index * first->board.rows * first->board.cols;
    return problem;
}

size_t tilesolve_python_check(const tilesolve_problem *first, size_t count, tilesolve_error *error) {
    for (size_t i = 0; i < count; i++) {
        tilesolve_problem problem = problem_at(first, i);
        if (tilesolve_problem_check(&problem, error))
            return i;
    }
    return count;
}

tilesolve_code tilesolve_python_solve(Session *session, const tilesolve_problem *first, size_t count,
                                      tilesolve_result *results, tilesolve_error *error) {
    session->length = 0;
    for (size_t i = 0; i < count && !session->stopped; i++) {
        tilesolve_problem problem = problem_at(first, i);
        const tilesolve_result *result;
        tilesolve_code code = tilesolve_problem_solve(session->solver, &problem, &result, error);
        if (code)
            return code;
        if (!add_line(session, result->moves ? result->moves : ""))
            return fail_no_memory(error);
        results[i] = *result;
        results[i].moves = NULL;
    }
    return TILESOLVE_OK;
}

tilesolve_code tilesolve_python_estimate(Session *session, const tilesolve_problem *first, size_t count,
                                         bool use_tables, tilesolve_estimates *estimates,
                                         tilesolve_error *error) {
    tilesolve_code code = TILESOLVE_OK;
    for (size_t i = 0; i < count && !code && !session->stopped; i++) {
        tilesolve_problem problem = problem_at(first, i);
        code = tilesolve_estimate(session->solver, &problem, use_tables, &estimates[i], error);
    }
    return code;
}

/* One more solution than is wanted shows that the list is incomplete. */
static bool gather(const tilesolve_result *solution, void *context) {
    Session *session = context;
    if (!session->solutions_left--)
        return false;
    session->out_of_memory = !add_line(session, solution->moves);
    return !session->out_of_memory;
}

tilesolve_code tilesolve_python_solve_all(Session *session, const tilesolve_problem *problem, uint64_t limit,
                                          const tilesolve_result **result, bool *complete,
                                          tilesolve_error *error) {
    session->length = 0;
    session->solutions_left = limit;
    session->out_of_memory = false;
    tilesolve_code code =
        tilesolve_problem_solve_all(session->solver, problem, gather, session, result, complete, error);
    return session->out_of_memory ? fail_no_memory(error) : code;
}
