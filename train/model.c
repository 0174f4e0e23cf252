#include "model.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"

#define WEIGHT_DECAY 0.01F

void *allocate(size_t count, size_t size) {
    size_t bytes = ROUND_UP(count * size, 64);
    void *block = aligned_alloc(64, bytes);
    if (!block) {
        fputs("out of memory\n", stderr);
        exit(1);
    }
    return memset(block, 0, bytes);
}

static Dense dense_new(int side, size_t count) {
    Dense dense = {.feature_rows = allocate(count, sizeof(float))};
    dense.output_rows = dense.feature_rows + feature_count(side) * HALF_HIDDEN;
    dense.feature_values = dense.output_rows + side * side * HALF_HIDDEN;
    dense.shared_output = dense.feature_values + feature_count(side);
    return dense;
}

static void add_orbit(const int32_t images[SYMMETRIES], void *context) {
    Model *model = context;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        model->orbit_of[images[symmetry]] = model->orbit_count;
    memcpy(model->orbits[model->orbit_count++].images, images, SYMMETRIES * sizeof *images);
}

static inline int16_t rounded(float value) {
    return (int16_t)(int32_t)rintf(fminf(fmaxf(value, -INT16_MAX), INT16_MAX));
}

static void round_dense(Model *model) {
    const Dense *values = &model->values;
    const Weights *weights = &model->weights;
    int features = feature_count(model->side), cells = model->side * model->side;
    for (int i = 0; i < features * HALF_HIDDEN; i++)
        weights->feature_rows[i] = rounded(values->feature_rows[i] * ONE_HIDDEN);
    for (int i = 0; i < features; i++)
        weights->feature_values[i] = rounded(values->feature_values[i] * (FEATURE_VALUE_SCALE * ONE_MOVE));
    for (int cell = 0; cell < cells; cell++)
        for (int unit = 0, i = cell * HALF_HIDDEN; unit < HALF_HIDDEN; unit++, i++)
            weights->output_rows[i] =
                rounded((values->output_rows[i] + values->shared_output[unit]) * ONE_OUTPUT);
    network_refresh(model->network, weights);
}

static void round_orbit(Model *model, int index) {
    const Orbit *orbit = &model->orbits[index];
    int16_t value = model->weights.window_values[index] = rounded(orbit->value * ONE_MOVE);
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        model->network->window_values[orbit->images[symmetry]] = value;
}

void model_round(Model *model) {
    round_dense(model);
    for (int orbit = 0; orbit < WINDOW_ORBITS; orbit++)
        round_orbit(model, orbit);
}

static void randomise(Model *model, uint64_t *seed) {
    int side = model->side, feature = first_displacement_feature(side);
    for (int i = 0; i < feature_count(side) * HALF_HIDDEN; i++)
        model->values.feature_rows[i] = (float)((random_fraction(seed) - 0.5) * 0.3 / side);
    for (int unit = 0; unit < HALF_HIDDEN; unit++)
        model->values.shared_output[unit] = (float)((random_fraction(seed) - 0.5) * 0.2);
    for (int down = 1 - side; down < side; down++)
        for (int right = 1 - side; right < side; right++)
            model->values.feature_values[feature++] =
                0.05F * (float)(down * down + right * right) / FEATURE_VALUE_SCALE;
}

static void list_features(Model *model) {
    int side = model->side, cells = side * side;
    model->features_of = allocate(cells * cells, sizeof *model->features_of);
    for (int home = 0; home < cells; home++)
        for (int cell = 0; cell < cells; cell++) {
            int features[FEATURES_PER_TILE];
            tile_features(side, cell, home / side, home % side, home / side - cell / side,
                          home % side - cell % side, features);
            for (int i = 0; i < FEATURES_PER_TILE; i++)
                model->features_of[home * cells + cell][i] = (uint16_t)features[i];
        }
}

Model *model_new(int side, uint64_t *seed) {
    Model *model = allocate(1, sizeof *model);
    size_t count = weight_count(side) - WINDOW_ORBITS + HALF_HIDDEN;
    *model = (Model){.side = side,
                     .dense_count = count,
                     .values = dense_new(side, count),
                     .gradients = dense_new(side, count),
                     .momenta = allocate(count, sizeof(float)),
                     .mean_squares = allocate(count, sizeof(float)),
                     .orbits = allocate(WINDOW_ORBITS, sizeof(Orbit)),
                     .orbit_of = allocate(WINDOW_PATTERNS, sizeof(int32_t)),
                     .orbit_gradients = allocate(WINDOW_ORBITS, sizeof(float)),
                     .weights = weights_over(side, allocate(weight_count(side), sizeof(int16_t))),
                     .network = network_new(side)};
    if (!model->network) {
        fputs("out of memory\n", stderr);
        exit(1);
    }
    for (int last_class = 0; last_class < CLASSES; last_class++)
        visit_orbits(last_class, add_orbit, model);
    list_features(model);
    randomise(model, seed);
    round_dense(model);
    return model;
}

void model_free(Model *model) {
    void *blocks[] = {model->values.feature_rows,
                      model->gradients.feature_rows,
                      model->momenta,
                      model->mean_squares,
                      model->features_of,
                      model->orbits,
                      model->orbit_of,
                      model->orbit_gradients,
                      model->weights.feature_rows};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
    network_free(model->network);
    free(model);
}

/* The source's row or column that stands in for this one. */
static int source_line(int line, int side, int source_side) {
    return (line * (source_side - 1) + (side - 1) / 2) / (side - 1);
}

static int source_step(int step, int side, int source_side) {
    int size = abs(step);
    return sign_of(step) * (size <= 2 ? size : MAX(2, source_line(size, side, source_side)));
}

static void adopt_feature(Model *model, int feature, const Weights *source, int source_feature, float scale) {
    for (int unit = 0; unit < HALF_HIDDEN; unit++)
        model->values.feature_rows[feature * HALF_HIDDEN + unit] =
            (float)source->feature_rows[source_feature * HALF_HIDDEN + unit] * scale / ONE_HIDDEN;
    model->values.feature_values[feature] =
        (float)source->feature_values[source_feature] / (FEATURE_VALUE_SCALE * ONE_MOVE);
}

static void adopt_cell(Model *model, int cell, const Weights *source) {
    int side = model->side, other = source->side, row = cell / side, col = cell % side;
    int source_cell = source_line(row, side, other) * other + source_line(col, side, other);
    /* More tiles feed the same hidden units. */
    float scale = (float)(other * other) / (float)(side * side);
    for (int home_row = 0; home_row < side; home_row++)
        for (int home_col = 0; home_col < side; home_col++) {
            int down = home_row - row, right = home_col - col;
            int features[FEATURES_PER_TILE], source_features[FEATURES_PER_TILE];
            tile_features(side, cell, home_row, home_col, down, right, features);
            tile_features(other, source_cell, source_line(home_row, side, other),
                          source_line(home_col, side, other), source_step(down, side, other),
                          source_step(right, side, other), source_features);
            for (int i = 0; i < FEATURES_PER_TILE; i++)
                adopt_feature(model, features[i], source, source_features[i], scale);
        }
    adopt_feature(model, blank_feature(side, cell), source, blank_feature(other, source_cell), 1);
    for (int unit = 0; unit < HALF_HIDDEN; unit++)
        model->values.output_rows[cell * HALF_HIDDEN + unit] =
            (float)source->output_rows[source_cell * HALF_HIDDEN + unit] / ONE_OUTPUT / scale;
}

void model_adopt(Model *model, const Weights *source) {
    memset(model->values.shared_output, 0, HALF_HIDDEN * sizeof(float));
    for (int cell = 0; cell < model->side * model->side; cell++)
        adopt_cell(model, cell, source);
    for (int orbit = 0; orbit < WINDOW_ORBITS; orbit++)
        model->orbits[orbit].value = (float)source->window_values[orbit] / ONE_MOVE;
    model_round(model);
}

void model_average(Model *model, const Model *other) {
    for (size_t i = 0; i < model->dense_count; i++)
        model->values.feature_rows[i] = (model->values.feature_rows[i] + other->values.feature_rows[i]) / 2;
    for (int orbit = 0; orbit < WINDOW_ORBITS; orbit++)
        model->orbits[orbit].value = (model->orbits[orbit].value + other->orbits[orbit].value) / 2;
    model_round(model);
}

void model_inflate(Model *model, float factor) {
    int side = model->side, displacement = first_displacement_feature(side);
    for (int i = 0; i < side * side * HALF_HIDDEN; i++)
        model->values.output_rows[i] *= factor;
    for (int unit = 0; unit < HALF_HIDDEN; unit++)
        model->values.shared_output[unit] *= factor;
    for (int feature = 0; feature < feature_count(side); feature++)
        model->values.feature_values[feature] *= factor;
    /* Manhattan distance has no weight of its own. Each half of the network makes up half of the rest. */
    for (int down = 1 - side; down < side; down++)
        for (int right = 1 - side; right < side; right++)
            model->values.feature_values[displacement++] +=
                (factor - 1) * (float)(abs(down) + abs(right)) / (2 * FEATURE_VALUE_SCALE);
    for (int orbit = 0; orbit < WINDOW_ORBITS; orbit++)
        model->orbits[orbit].value *= factor;
    model_round(model);
}

static void step_dense(Model *model, float rate) {
    for (int cell = 0; cell < model->side * model->side; cell++)
        for (int unit = 0; unit < HALF_HIDDEN; unit++)
            model->gradients.shared_output[unit] += model->gradients.output_rows[cell * HALF_HIDDEN + unit];
    float *restrict values = model->values.feature_rows, *restrict gradients = model->gradients.feature_rows;
    float *restrict momenta = model->momenta, *restrict mean_squares = model->mean_squares;
    for (size_t i = 0, count = model->dense_count; i < count; i++) {
        momenta[i] = 0.9F * momenta[i] + 0.1F * gradients[i];
        mean_squares[i] = 0.995F * mean_squares[i] + 0.005F * gradients[i] * gradients[i];
        values[i] -= rate * (momenta[i] / sqrtf(mean_squares[i] + 1e-3F) + WEIGHT_DECAY * values[i]);
        gradients[i] = 0;
    }
    round_dense(model);
}

/* Most orbits are rare, so each moves only in the steps that meet it. */
static void step_windows(Model *model, float rate) {
    for (int i = 0; i < WINDOW_ORBITS; i++) {
        float gradient = model->orbit_gradients[i], square = gradient * gradient;
        if (gradient == 0)
            continue;
        Orbit *orbit = &model->orbits[i];
        /* The first gradient may be tiny by chance, and must not set the scale alone. */
        orbit->mean_square =
            orbit->mean_square > 0 ? 0.99F * orbit->mean_square + 0.01F * square : square + 10;
        orbit->value -= rate * gradient / sqrtf(orbit->mean_square + 1e-3F);
        model->orbit_gradients[i] = 0;
        round_orbit(model, i);
    }
}

void model_step(Model *model, float dense_rate, float window_rate) {
    step_dense(model, dense_rate);
    step_windows(model, window_rate);
}
