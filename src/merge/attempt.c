#include "merge/attempt.h"

#include "merge/position.h"

char *merge_attempt_improve(MergeAttempt *attempt, int level, uint32_t length) {
    attempt->moves = solver_moves_buffer(attempt->solver, length);
    attempt->out_of_memory = !attempt->moves;
    if (attempt->moves)
        attempt->moves[length] = '\0';
    attempt->best = level;
    attempt->length = length;
    attempt->fewest = length == 0;
    return attempt->moves;
}

void merge_attempt_announce(MergeAttempt *attempt) {
    spell_pushes(attempt->moves, attempt->length);
    merge_attempt_report(attempt, TILESOLVE_IMPROVED);
}

void merge_attempt_report(const MergeAttempt *attempt, tilesolve_event event) {
    if (!attempt->effort.settings->progress)
        return;
    effort_report(&attempt->effort,
                  &(tilesolve_progress){.event = event,
                                        .moves = event == TILESOLVE_IMPROVED ? attempt->moves : NULL,
                                        .length = attempt->length,
                                        .nodes = attempt->nodes,
                                        .seconds = effort_search_seconds(&attempt->effort)});
}
