/* A few dozen broad changes to a network, among which tuning searches. */
#ifndef TRAIN_SHAPES_H
#define TRAIN_SHAPES_H

#include "model.h"

enum {
    DISPLACEMENT_SHAPES = 10,
    PLACE_SHAPES = 14,
    BLANK_SHAPES = 4,
    WINDOW_SHAPES = 14,
    UNIT_SHAPES = HALF_HIDDEN,
    SHAPES = DISPLACEMENT_SHAPES + PLACE_SHAPES + BLANK_SHAPES + WINDOW_SHAPES + UNIT_SHAPES,
};

static inline double dot(const double *first, const double *second, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += first[i] * second[i];
    return sum;
}

/* Gives `model` the weights of `base`, changed by so much of each shape. */
void apply_shapes(Model *model, const Model *base, const double amounts[SHAPES]);

#endif
