/* When the blank runs through an ear, its tiles all shift by one: one comes in at an end, and one goes out at
 * the other. So tiles are fed in one by one, last first. */
#include "slide/graph/ear_moves.h"

#include <string.h>

#include "slide/model/board.h"

enum { SQUARE_PERIOD = 12, MOST_MOVED = 4 };

/* Takes in the tile on `ear->before`, and leaves the blank there. */
static void shift_forward(Mover *mover, const Ear *ear, int avoid) {
    mover_walk(mover, ear->after, avoid);
    for (int i = ear->size - 1; i >= 0; i--)
        mover_step_to(mover, ear->cells[i]);
    mover_step_to(mover, ear->before);
}

static void shift_back(Mover *mover, const Ear *ear, int avoid) {
    mover_walk(mover, ear->before, avoid);
    for (int i = 0; i < ear->size; i++)
        mover_step_to(mover, ear->cells[i]);
    mover_step_to(mover, ear->after);
}

/* The ear's size if the cell is not in it. */
static int index_in(const Ear *ear, int cell) {
    int index = 0;
    while (index < ear->size && ear->cells[index] != cell)
        index++;
    return index;
}

/* A cell in use next to `cell`, other than `avoid`. */
static int cell_beside(const Mover *mover, int cell, int avoid) {
    int direction = 0;
    while (!(mover->exits[cell] >> direction & 1) ||
           cell + cell_step(direction, mover->problem->cols) == avoid)
        direction++;
    return cell + cell_step(direction, mover->problem->cols);
}

/* A tile that is in the ear already comes out before those that were fed in, which then go back. */
static void take_out(Mover *mover, const Ear *ear, int tile, bool others_fed) {
    int shifts = ear->size - index_in(ear, mover->cell_of[tile]);
    for (int i = 0; i < shifts && !mover_has_failed(mover); i++)
        shift_forward(mover, ear, NO_CELL);
    if (!shifts || !others_fed || mover_has_failed(mover))
        return;
    mover_carry(mover, tile, cell_beside(mover, ear->before, ear->after));
    for (int i = 0; i < shifts; i++)
        shift_back(mover, ear, mover->cell_of[tile]);
}

/* Puts the tiles on the first cells of an ear that is out of use. */
static void feed(Mover *mover, const Ear *ear, const uint16_t *tiles, int count) {
    for (int i = count - 1; i >= 0; i--) {
        take_out(mover, ear, tiles[i], i < count - 1);
        if (mover_has_failed(mover))
            return;
        mover_carry(mover, tiles[i], ear->before);
        shift_forward(mover, ear, ear->before);
    }
}

static bool holds(const Mover *mover, const Ear *ear, const uint16_t *tiles) {
    for (int i = 0; i < ear->size; i++)
        if (mover->cell_of[tiles[i]] != ear->cells[i])
            return false;
    return true;
}

/* Leaves by the end that finishes the ear, if either does. */
static void leave_ear(Mover *mover, const Ear *ear, const uint16_t *tiles) {
    int index = index_in(ear, mover->blank);
    if (index == ear->size)
        return;
    int step = mover->cell_of[tiles[index]] == (index ? ear->cells[index - 1] : ear->before) ? -1 : 1;
    for (index += step; index >= 0 && index < ear->size; index += step)
        mover_step_to(mover, ear->cells[index]);
    mover_step_to(mover, step < 0 ? ear->before : ear->after);
}

void fill_ear(Mover *mover, const Ear *ear, const uint16_t *tiles) {
    if (ear->size == 1)
        mover_carry(mover, tiles[0], ear->cells[0]);
    leave_ear(mover, ear, tiles);
    for (int i = 0; i < ear->size; i++)
        mover_use_cell(mover, ear->cells[i], false);
    if (!holds(mover, ear, tiles))
        feed(mover, ear, tiles, ear->size);
}

/* ---- The core ---- */

/* Goes `moves` cells round the core, with a step of 1 or -1. */
static void go_round(Mover *mover, const Ear *core, int moves, int step) {
    for (int index = index_in(core, mover->blank); moves > 0; moves--) {
        index = (index + step + core->size) % core->size;
        mover_step_to(mover, core->cells[index]);
    }
}

/* The blank counts as one. */
static int tiles_at_home(const Mover *mover, const Ear *core, const uint16_t *homes) {
    int count = 0;
    for (int i = 0; i < core->size; i++)
        count += homes[mover->tile_on[core->cells[i]]] == core->cells[i];
    return count;
}

static void finish_square(Mover *mover, const Ear *core, const uint16_t *homes) {
    int moves = 0;
    for (; moves < SQUARE_PERIOD && tiles_at_home(mover, core, homes) < SQUARE; moves++)
        go_round(mover, core, 1, 1);
    if (2 * moves > SQUARE_PERIOD)
        go_round(mover, core, SQUARE_PERIOD, -1);
}

/* A larger core cannot be put in order by going round it. But the commutator of its loop and a loop through
 * the first ear moves only three or four tiles, and feeding tiles into that ear chooses which. The ear has
 * five cells or more, since the core is a shortest cycle and is no square. */
typedef struct {
    Mover *mover;
    const Ear *ear;
    Path moves; /* on the ear's first cells: a cycle of three, or two swaps */
    int moved;
} Exchange;

/* Sends the moves that follow to `record` instead. Returns the path to put back. */
static Path *record_to(Mover *mover, Path *record) {
    Path *path = mover->path;
    mover->path = record;
    return path;
}

/* The moves of `feed`, which are played but not added to the solution. */
static Path feeding_moves(const Exchange *exchange, const uint16_t *tiles) {
    Path moves = {0}, *path = record_to(exchange->mover, &moves);
    feed(exchange->mover, exchange->ear, tiles, exchange->moved);
    path->failed |= mover_has_failed(exchange->mover);
    record_to(exchange->mover, path);
    return moves;
}

static void play_commutator(Mover *mover, const Ear *core, const Ear *ear) {
    Path loop = {0}, *path = record_to(mover, &loop);
    shift_forward(mover, ear, NO_CELL);
    record_to(mover, path);
    path_append(path, loop.moves, loop.length);
    go_round(mover, core, core->size, 1);
    mover_undo(mover, &loop);
    go_round(mover, core, core->size, -1);
    path_free(&loop);
}

/* Lists the tiles that have left their cells on `before`, each followed by the one whose cell it took. */
static int list_moved(const Mover *mover, const uint16_t *before, uint16_t *tiles) {
    int count = 0;
    for (int cell = 0; cell < problem_cells(mover->problem) && count < 3; cell++) {
        int first = before[cell], tile = first;
        if (mover->cell_of[first] == cell || (count && first == tiles[1]))
            continue;
        do {
            tiles[count++] = (uint16_t)tile;
            tile = before[mover->cell_of[tile]];
        } while (tile != first);
    }
    return count;
}

/* Leaves the board as it was. The blank must be on the cell before the ear. */
static void prepare_exchange(Exchange *exchange, const Ear *core) {
    Mover *mover = exchange->mover;
    uint16_t before[MAX_CELLS], tiles[MOST_MOVED] = {0};
    memcpy(before, mover->tile_on, problem_cells(mover->problem) * sizeof *before);
    Path commutator = {0}, unused = {0}, *path = record_to(mover, &commutator);
    play_commutator(mover, core, exchange->ear);
    exchange->moved = commutator.failed ? 0 : list_moved(mover, before, tiles);
    record_to(mover, &unused);
    mover_undo(mover, &commutator);
    Path feeding = feeding_moves(exchange, tiles);
    record_to(mover, &exchange->moves);
    mover_undo(mover, &feeding);
    mover_play(mover, &commutator);
    mover_play(mover, &feeding);
    record_to(mover, &unused);
    mover_undo(mover, &exchange->moves);
    mover_undo(mover, &feeding);
    record_to(mover, path);
    path->failed |= unused.failed;
    path_free(&feeding);
    path_free(&unused);
    path_free(&commutator);
}

static void exchange_cells(const Exchange *exchange, int first, int second, int third, int fourth) {
    Mover *mover = exchange->mover;
    if (mover_has_failed(mover))
        return;
    const uint16_t *on = mover->tile_on, tiles[MOST_MOVED] = {on[first], on[second], on[third], on[fourth]};
    Path feeding = feeding_moves(exchange, tiles);
    path_append(mover->path, feeding.moves, feeding.length);
    if (!mover_has_failed(mover)) {
        mover_play(mover, &exchange->moves);
        mover_undo(mover, &feeding);
    }
    path_free(&feeding);
}

/* Also swaps two tiles of the ear, which an even number of calls puts back. */
static void swap_cells(const Exchange *exchange, int first, int second) {
    const uint16_t *spare = exchange->ear->cells;
    exchange_cells(exchange, first, second, spare[0], spare[1]);
    if (exchange->moved < MOST_MOVED)
        exchange_cells(exchange, spare[0], first, spare[1], second);
}

/* Turns the core to where most tiles are home. Moves that go back cancel. */
static void turn_to_best(Mover *mover, const Ear *core, const uint16_t *homes) {
    int turns = core->size - 1, best = 0, most = 0;
    for (int turn = 0; turn < turns; turn++) {
        int count = tiles_at_home(mover, core, homes);
        if (count > most)
            most = count, best = turn;
        go_round(mover, core, core->size, 1);
    }
    go_round(mover, core, core->size * (turns - best + (2 * best > turns ? turns : 0)), -1);
}

void finish_core(Mover *mover, const Ears *ears, const uint16_t *homes) {
    const Ear *core = ears->list;
    if (core->size == SQUARE) {
        finish_square(mover, core, homes);
        return;
    }
    Exchange exchange = {.mover = mover, .ear = core + 1};
    mover_walk(mover, core_exit(ears), NO_CELL);
    turn_to_best(mover, core, homes);
    if (tiles_at_home(mover, core, homes) == core->size)
        return;
    prepare_exchange(&exchange, core);
    for (const uint16_t *cell = core->cells; cell < core->cells + core->size; cell++)
        while (homes[mover->tile_on[*cell]] != *cell && !mover_has_failed(mover))
            swap_cells(&exchange, *cell, homes[mover->tile_on[*cell]]);
    path_free(&exchange.moves);
}
