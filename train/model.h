/* The network in floats, with its optimiser. The search only ever sees the rounded copy in `network`, so
 * training allows for the rounding. */
#ifndef TRAIN_MODEL_H
#define TRAIN_MODEL_H

#include "slide/beam/network.h"

/* A value is VALUE_SCALE * sum(output * hidden^2), plus FEATURE_VALUE_SCALE * the features' own values. */
enum { VALUE_SCALE = 8, FEATURE_VALUE_SCALE = 2 };

/* The first three parts of Weights, then an output row that every cell shares. */
typedef struct {
    float *feature_rows, *output_rows, *feature_values, *shared_output;
} Dense;

typedef struct {
    float value, mean_square;
    int32_t images[SYMMETRIES];
} Orbit;

typedef struct {
    int side;
    size_t dense_count;
    Dense values, gradients;
    float *momenta, *mean_squares;
    uint16_t (*features_of)[FEATURES_PER_TILE]; /* by placement */
    Orbit *orbits;
    int32_t *orbit_of; /* by pattern */
    float *orbit_gradients;
    int orbit_count;
    Weights weights;
    Network *network;
} Model;

/* The trainer is a program, not the library: it exits when memory or a file fails. */
void *allocate(size_t count, size_t size);

/* Random small weights, on top of a mild preference for moving the farthest tiles. */
Model *model_new(int side, uint64_t *seed);
void model_free(Model *model);

/* Takes its weights from a network of any side. Rows and columns in the middle are repeated or left out. */
void model_adopt(Model *model, const Weights *source);

/* Both have just been loaded. Their units must correspond, as they do in two runs from one start. */
void model_average(Model *model, const Model *other);

/* Multiplies every estimate, which leaves the beam's choices as they were. A network that has just grown
 * expects too few moves, and would learn to wander; one that expects too many settles safely. */
void model_inflate(Model *model, float factor);

static inline void add_placement_gradient(Model *model, size_t placement, const float *restrict hidden,
                                          float value, float sign) {
    for (int i = 0; i < FEATURES_PER_TILE; i++) {
        int feature = model->features_of[placement][i];
        float *restrict row = model->gradients.feature_rows + feature * HALF_HIDDEN;
        for (int unit = 0; unit < HALF_HIDDEN; unit++)
            row[unit] += sign * hidden[unit];
        model->gradients.feature_values[feature] += sign * value;
    }
}

static inline void add_window_gradient(Model *model, int pattern, float gradient) {
    model->orbit_gradients[model->orbit_of[pattern]] += gradient;
}

/* Refreshes `weights` and `network` from the floats. */
void model_round(Model *model);

/* One step of Adam, which uses up the gradients and refreshes `weights` and `network`. */
void model_step(Model *model, float dense_rate, float window_rate);

#endif
