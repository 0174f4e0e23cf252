#include "slide/model/path.h"

#include <stdlib.h>
#include <string.h>

bool path_reserve(Path *path, size_t capacity) {
    if (capacity <= path->capacity)
        return true;
    uint8_t *moves = path->failed ? NULL : realloc(path->moves, capacity);
    if (!moves) {
        path->failed = true;
        return false;
    }
    path->moves = moves;
    path->capacity = capacity;
    return true;
}

void path_append(Path *path, const uint8_t *moves, size_t count) {
    for (size_t i = 0; i < count; i++)
        path_push(path, moves[i]);
}

void path_reverse(Path *path) {
    for (size_t first = 0, end = path->length; first < end; first++, end--) {
        int early = path->moves[first], late = path->moves[end - 1];
        path->moves[first] = (uint8_t)opposite(late);
        path->moves[end - 1] = (uint8_t)opposite(early);
    }
}

uint64_t moves_cost(const uint8_t *moves, size_t count, tilesolve_metric metric) {
    if (metric != TILESOLVE_MULTI || !count)
        return count;
    uint64_t slides = 1;
    for (size_t i = 1; i < count; i++)
        slides += moves[i] != moves[i - 1];
    return slides;
}

uint64_t tilesolve_count_moves(const char *moves, tilesolve_metric metric) {
    return moves ? moves_cost((const uint8_t *)moves, strlen(moves), metric) : 0;
}

void keep_better_path(Path *best, Path *path, tilesolve_metric metric) {
    if (!best->length || best->failed ||
        (!path->failed &&
         moves_cost(path->moves, path->length, metric) < moves_cost(best->moves, best->length, metric))) {
        Path worse = *best;
        *best = *path;
        *path = worse;
    }
    path_free(path);
}

void path_free(Path *path) {
    free(path->moves);
    *path = (Path){0};
}
