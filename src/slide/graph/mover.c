#include "slide/graph/mover.h"

#include "base/arena.h"

static size_t lay_out(Mover *mover, void *memory) {
    Arena arena = {.memory = memory};
    size_t cells = problem_cells(mover->problem);
    mover->tile_on = arena_take(&arena, cells, sizeof *mover->tile_on);
    mover->cell_of = arena_take(&arena, cells, sizeof *mover->cell_of);
    mover->exits = arena_take(&arena, cells, 1);
    mover->places = arena_take(&arena, cells, sizeof *mover->places);
    mover->visited = arena_take(&arena, cells, sizeof *mover->visited);
    mover->came_by = arena_take(&arena, cells, 1);
    mover->blank_route = arena_take(&arena, cells, 1);
    mover->tile_route = arena_take(&arena, cells, 1);
    for (int i = 0; i < 2; i++)
        mover->stacks[i] = arena_take(&arena, DIRECTIONS * cells, sizeof(uint16_t));
    return (size_t)arena.bytes;
}

bool mover_begin(Mover *mover, const Problem *problem, Path *path) {
    *mover = (Mover){.problem = problem, .path = path, .blank = problem->blank};
    void *memory = calloc(1, lay_out(mover, NULL));
    if (!memory)
        return false;
    lay_out(mover, memory);
    for (int cell = 0; cell < problem_cells(problem); cell++) {
        mover->tile_on[cell] = mover->cell_of[cell] = (uint16_t)cell;
        mover->places[cell] = (Place){(int8_t)(cell / problem->cols), (int8_t)(cell % problem->cols)};
    }
    return true;
}

void mover_free(Mover *mover) {
    free(mover->tile_on);
    mover->tile_on = NULL;
}

void mover_use_cell(Mover *mover, int cell, bool in_use) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (!problem_can_move(mover->problem, cell, direction))
            continue;
        uint8_t *exits = &mover->exits[cell + cell_step(direction, mover->problem->cols)];
        *exits = (uint8_t)((*exits & ~(1U << opposite(direction))) | (unsigned)in_use << opposite(direction));
    }
}

void mover_step_to(Mover *mover, int cell) {
    int step = cell - mover->blank;
    mover_move(mover, (abs(step) == 1 ? LEFT : UP) + (step > 0));
}

void mover_play(Mover *mover, const Path *moves) {
    for (size_t i = 0; i < moves->length; i++)
        mover_move(mover, moves->moves[i]);
    mover->path->failed |= moves->failed;
}

void mover_undo(Mover *mover, const Path *moves) {
    for (size_t i = moves->failed ? 0 : moves->length; i > 0; i--)
        mover_move(mover, opposite(moves->moves[i - 1]));
    mover->path->failed |= moves->failed;
}

/* A* on Manhattan distance. A move leaves the estimate as it is or adds two, so two stacks serve as the
 * queue. The axis with the longer way to go is tried first, which makes the zigzags along which a tile is
 * cheapest to carry. */
static void search_route(Mover *mover, int from, int to, int avoid) {
    uint16_t *now = mover->stacks[0], *later = mover->stacks[1];
    int count = 0, later_count = 0, cols = mover->problem->cols;
    uint32_t visit = ++mover->visit;
    Place target = mover->places[to];
    if (avoid != NO_CELL)
        mover->visited[avoid] = visit;
    for (int cell = from; cell != to;) {
        mover->visited[cell] = visit;
        int down = target.row - mover->places[cell].row, right = target.col - mover->places[cell].col;
        unsigned toward = (down < 0) << UP | (down > 0) << DOWN | (right < 0) << LEFT | (right > 0) << RIGHT;
        int first_axis = abs(down) > abs(right) ? LEFT : UP;
        for (int i = 0; i < DIRECTIONS; i++) {
            int direction = i ^ first_axis, open = mover->exits[cell] >> direction & 1;
            now[count] = later[later_count] =
                (uint16_t)((cell + cell_step(direction, cols)) * DIRECTIONS + direction);
            count += open & (int)(toward >> direction);
            later_count += open & (int)(~toward >> direction);
        }
        do {
            if (!count) {
                uint16_t *emptied = now;
                now = later, later = emptied;
                count = later_count, later_count = 0;
            }
            cell = now[--count] / DIRECTIONS;
        } while (mover->visited[cell] == visit);
        mover->came_by[cell] = now[count] % DIRECTIONS;
    }
}

int mover_find_route(Mover *mover, int from, int to, int avoid, uint8_t *route) {
    search_route(mover, from, to, avoid);
    int length = 0;
    for (int cell = to; cell != from; cell -= cell_step(route[length++], mover->problem->cols))
        route[length] = mover->came_by[cell];
    return length;
}

void mover_walk(Mover *mover, int target, int avoid) {
    for (int left = mover_find_route(mover, mover->blank, target, avoid, mover->blank_route); left > 0;
         left--)
        mover_move(mover, mover->blank_route[left - 1]);
}

void mover_carry(Mover *mover, int tile, int target) {
    int left = mover_find_route(mover, mover->cell_of[tile], target, NO_CELL, mover->tile_route);
    for (; left > 0; left--) {
        int cell = mover->cell_of[tile], direction = mover->tile_route[left - 1];
        mover_walk(mover, cell + cell_step(direction, mover->problem->cols), cell);
        mover_move(mover, opposite(direction));
    }
}
