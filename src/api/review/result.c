#include "api/review/result.h"

#include <math.h>
#include <string.h>

#include "base/arena.h"
#include "core/solver.h"

#define DEFAULT_SECONDS 8.0

double review_seconds(const Settings *settings) {
    if (settings->width)
        return INFINITY;
    return settings->seconds > 0 ? settings->seconds : settings->optimal ? INFINITY : DEFAULT_SECONDS;
}

size_t first_move_letters(const char *moves, tilesolve_metric metric) {
    size_t count = *moves != '\0';
    while (count && metric == TILESOLVE_MULTI && moves[count] == *moves)
        count++;
    return count;
}

static const char *keep_letters(Arena *arena, const char *letters, size_t count) {
    char *copy = arena_take(arena, count + 1, 1);
    if (copy) {
        memcpy(copy, letters, count);
        copy[count] = '\0';
    }
    return copy;
}

static const char *keep_text(Arena *arena, const char *text) {
    return text ? keep_letters(arena, text, strlen(text)) : NULL;
}

static Findings copy_findings(Arena *arena, const Findings *findings) {
    Findings copy = *findings;
    copy.losses = arena_take(arena, findings->loss_count, sizeof *copy.losses);
    copy.moves = keep_text(arena, findings->moves);
    copy.finish = keep_text(arena, findings->finish);
    for (size_t i = 0; i < findings->loss_count; i++) {
        tilesolve_loss loss = findings->losses[i];
        const char *played = findings->game + loss.offset;
        loss.played = keep_letters(arena, played, first_move_letters(played, findings->metric));
        loss.better = keep_letters(arena, loss.line, first_move_letters(loss.line, findings->metric));
        loss.line = keep_text(arena, loss.line);
        if (copy.losses)
            copy.losses[i] = loss;
    }
    return copy;
}

void *keep_findings(tilesolve_solver *solver, Findings *findings, size_t result_bytes) {
    Arena measure = {0};
    arena_take(&measure, 1, result_bytes);
    copy_findings(&measure, findings);
    Arena arena = {.memory = solver_moves_buffer(solver, measure.bytes)};
    void *result = arena_take(&arena, 1, result_bytes);
    if (result)
        *findings = copy_findings(&arena, findings);
    return result;
}
