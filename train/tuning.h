/* Tunes a network on the length of whole solutions. */
#ifndef TRAIN_TUNING_H
#define TRAIN_TUNING_H

#include "model.h"

typedef struct {
    double boards, width;
    double spread; /* of what a perturbation adds to a move's score, in moves */
    double rate;
} TuningSettings;

/* Saves the model to `path` after each tenth of the boards. */
void tune_model(Model *model, const TuningSettings *settings, uint64_t *seed, const char *path);

#endif
