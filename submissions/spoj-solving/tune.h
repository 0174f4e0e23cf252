/* The last stage of training, on whole games.
 *
 * The learned value finishes near tiles and strands far ones, at a cost too distant for it to see. A few
 * leans, such as making far tiles dearer, are added to it and tuned for the judge's score by simultaneous
 * perturbation (SPSA). They must come last: learning with them in place runs away. */
#ifndef SPOJ_TUNE_H
#define SPOJ_TUNE_H

#include "beam.h"
#include "store.h"

enum { SMALLEST = 4, TUNING_WIDTH = 80, TUNING_PATIENCE = 200, TUNING_GAMES = 14 };
enum { SQUARED, LINEAR, ASTRAY, REACH, ERRAND, FOCUS, WINDOW_SCALE, LEANS };

static int random_below(int bound) {
    return (int)((random_word() >> 32) % bound);
}

/* Sets `board` to a goal whose inner square has had a long random walk. */
static void scramble(int side, int inner) {
    clear_board();
    for (int tile = 0; tile < side * side; tile++)
        put_tile(tile, home[tile]);
    for (int step = 0; step < 100 * inner * inner * inner; step++) {
        int direction = random_below(4), to = board.blank + steps[direction];
        if (board.kind[to] != WALL && to / STRIDE <= inner && to % STRIDE <= inner)
            slide(&board, direction);
    }
    board.focus = highest_astray(&board, side * side - 1);
}

/* The factors make one unit of each lean a change that just shows in the score. */
static void apply_leans(const double *learned, const double *leans) {
    for (int i = 0; i < weight_count; i++)
        exact[i] = learned[i] * (i < WINDOW_WEIGHTS ? 1 : 1 + 0.08 * leans[WINDOW_SCALE]);
    for (int far = 1; far < MAX_SIDE; far++)
        for (int near = 0; near <= far; near++)
            exact[DISPLACEMENT_WEIGHTS + unordered_pair(far, near)] +=
                (far + near) * (0.015 * leans[SQUARED] * (far + near - 4) + 0.07 * leans[LINEAR]) +
                0.1 * leans[ASTRAY];
    for (int distance = 0; distance < 2 * MAX_SIDE - 1; distance++) {
        exact[REACH_WEIGHTS + distance] += 0.08 * leans[REACH] * distance;
        exact[ERRAND_WEIGHTS + distance] += 0.15 * leans[ERRAND] * distance;
    }
    for (int focus = 1; focus < TILES; focus++)
        exact[FOCUS_WEIGHTS + focus] += 0.04 * leans[FOCUS] * (focus - TILES / 2.0);
    store_weights();
}

/* The judge's score for `board`. A stalled game is worth about what finishing it line by line would give. */
static double play_game(int side) {
    int lowest = -SOLVED, lowest_depth = 0;
    for (start_beam(); best_candidate.rank != SOLVED; deepen_beam(TUNING_WIDTH)) {
        if (!candidate_count || depth > lowest_depth + TUNING_PATIENCE || depth == MAX_DEPTH - 1)
            return 0.7;
        if (best_candidate.rank < lowest) {
            lowest = best_candidate.rank;
            lowest_depth = depth;
        }
    }
    return side * side * side / (depth + 2.0);
}

/* How much better the games go with the leans moved by `nudge` than by its opposite. */
static double gain_from(const double *learned, const double *leans, const double *nudge) {
    static Board games[TUNING_GAMES];
    int sides[TUNING_GAMES];
    for (int i = 0; i < TUNING_GAMES; i++) {
        sides[i] = SMALLEST + i % (MAX_SIDE + 1 - SMALLEST);
        scramble(sides[i], sides[i]);
        games[i] = board;
    }
    double gain = 0, trial[LEANS];
    for (int sign = -1; sign <= 1; sign += 2) {
        for (int i = 0; i < LEANS; i++)
            trial[i] = leans[i] + sign * nudge[i];
        apply_leans(learned, trial);
        for (int i = 0; i < TUNING_GAMES; i++) {
            board = games[i];
            gain += sign * play_game(sides[i]) / TUNING_GAMES;
        }
    }
    return gain;
}

static void tune_leans(long rounds) {
    static double learned[MAX_WEIGHTS];
    memcpy(learned, exact, sizeof learned);
    double leans[LEANS] = {0}, nudge[LEANS];
    for (long round = 0; round < rounds; round++) {
        for (int i = 0; i < LEANS; i++)
            nudge[i] = random_below(2) ? 1 : -1;
        double speed = 6 * (1 - (double)round / (double)rounds) * gain_from(learned, leans, nudge);
        for (int i = 0; i < LEANS; i++)
            leans[i] += speed * nudge[i];
    }
    apply_leans(learned, leans);
}

#endif
