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

void path_free(Path *path) {
    free(path->moves);
    *path = (Path){0};
}
