/* Whole solutions of fresh boards, by which a network is judged. */
#ifndef TRAIN_TRIALS_H
#define TRAIN_TRIALS_H

#include "slide/beam/beam.h"

typedef struct {
    Beam beam;
    size_t width;
    void *memory;
} Trial;

void trial_init(Trial *trial, int side, size_t width);
void trial_free(Trial *trial);

/* The solution's length, or 0 if the beam stalls. */
size_t trial_solve(Trial *trial, const Network *network, const Puzzle *puzzle);

/* Solves the same boards for every network of a side, so that networks can be compared. */
void report_lengths(const Network *network, size_t width, int boards);

double processor_seconds(void);

#endif
