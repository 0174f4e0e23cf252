/* Boards are told apart by a 64-bit hash alone; the final replay would catch a collision. */
#include "slide/beam/shortcuts.h"

#include <string.h>

#include "base/random.h"
#include "core/solver.h"
#include "os/pages.h"

enum { NODES_PER_READING = 1024 };

typedef struct {
    uint64_t key;
    size_t moves_before; /* plus one; 0 marks an empty slot */
} Visit;

typedef struct {
    Attempt *attempt;
    Puzzle position;
    uint64_t key;
    Visit *visits; /* the last visit to each board of the solution */
    size_t mask;
    double deadline;
    bool out_of_time;
    uint8_t trial[LONGEST_REACH], best[LONGEST_REACH];
    size_t best_length, best_end;
} Walk;

static void walk_move(Walk *walk, int direction) {
    uint64_t to = walk->position.blank;
    puzzle_move(&walk->position, direction);
    uint64_t tile = (uint64_t)walk->position.tiles[to] << 16;
    walk->key ^= mix_bits(tile | to) ^ mix_bits(tile | walk->position.blank);
}

static Visit *find_visit(const Walk *walk) {
    size_t slot = walk->key & walk->mask;
    while (walk->visits[slot].moves_before && walk->visits[slot].key != walk->key)
        slot = (slot + 1) & walk->mask;
    return &walk->visits[slot];
}

static bool has_time(Walk *walk) {
    if (++walk->attempt->nodes % NODES_PER_READING == 0)
        walk->out_of_time =
            effort_spent(&walk->attempt->effort) || effort_now(&walk->attempt->effort) > walk->deadline;
    return !walk->out_of_time;
}

static void explore(Walk *walk, size_t length, size_t reach) {
    size_t visit = find_visit(walk)->moves_before;
    if (visit && visit - 1 + walk->best_length > walk->best_end + length) {
        memcpy(walk->best, walk->trial, length);
        walk->best_length = length;
        walk->best_end = visit - 1;
    }
    if (!has_time(walk) || length == reach)
        return;
    const Puzzle *position = &walk->position;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if ((length && direction == opposite(walk->trial[length - 1])) ||
            neighbour_cell(position->rows, position->cols, position->blank, direction) < 0)
            continue;
        walk_move(walk, walk->trial[length] = (uint8_t)direction);
        explore(walk, length + 1, reach);
        walk_move(walk, opposite(direction));
    }
}

static void note_visits(Walk *walk, const Path *solution) {
    size_t done = 0;
    for (; done < solution->length && has_time(walk); done++) {
        walk_move(walk, solution->moves[done]);
        *find_visit(walk) = (Visit){walk->key, done + 2};
    }
    while (done > 0)
        walk_move(walk, opposite(solution->moves[--done]));
}

static void rewrite(Walk *walk, const Path *solution, int reach, Path *shorter) {
    size_t done = 0;
    while (done < solution->length && !walk->out_of_time) {
        walk->best[0] = solution->moves[done];
        walk->best_length = 1;
        walk->best_end = done + 1;
        explore(walk, 0, reach);
        for (size_t i = 0; i < walk->best_length; i++)
            walk_move(walk, walk->best[i]);
        path_append(shorter, walk->best, walk->best_length);
        done = walk->best_end;
    }
    path_append(shorter, solution->moves + done, solution->length - done);
}

bool take_shortcuts(Attempt *attempt, int reach, double deadline) {
    size_t slots = 16;
    while (slots < 2 * attempt->best.length)
        slots *= 2;
    if (slots > solver_memory_left(attempt->solver) / sizeof(Visit))
        return false;
    Walk walk = {.attempt = attempt,
                 .visits = pages_allocate(slots * sizeof(Visit)),
                 .mask = slots - 1,
                 .deadline = deadline};
    Path shorter = {0};
    bool ready = walk.visits && puzzle_copy(&walk.position, &attempt->puzzle);
    if (ready) {
        note_visits(&walk, &attempt->best);
        rewrite(&walk, &attempt->best, reach, &shorter);
        if (!shorter.failed)
            attempt_offer(attempt, shorter.moves, shorter.length);
    }
    path_free(&shorter);
    puzzle_free(&walk.position);
    pages_free(walk.visits, slots * sizeof(Visit));
    return ready && !walk.out_of_time;
}
