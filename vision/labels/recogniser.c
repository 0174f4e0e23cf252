#include "vision/labels/recogniser.h"

#include <math.h>
#include <string.h>

#include "base/numbers.h"

/* Each layer's weights by kernel row, kernel column, input and output, and then its biases; as little-endian
 * 16-bit numbers, in which WEIGHT_ONE is 1. */
static const uint8_t stored_weights[] = {
#include "digit_weights.h"
};

enum { WEIGHT_ONE = 2048, WEIGHTS = sizeof stored_weights / 2, MOST_CHANNELS = 64, MOST_DIGITS = 10 };
enum { MOST_ACTIVATIONS = STRIP_ROWS * WIDEST_STRIP * 16 };

/* Rows by columns by channels. */
typedef struct {
    int rows, cols, channels;
    float values[MOST_ACTIVATIONS];
} Activations;

struct Recogniser {
    float weights[WEIGHTS];
    Activations layers[2];
};

Recogniser *recogniser_new(void) {
    Recogniser *recogniser = malloc(sizeof *recogniser);
    for (int i = 0; recogniser && i < WEIGHTS; i++)
        recogniser->weights[i] =
            (float)(int16_t)(stored_weights[2 * i] | stored_weights[2 * i + 1] << 8) / WEIGHT_ONE;
    return recogniser;
}

static inline void add_inputs(const float *inputs, int count, const float *weights, int outputs,
                              float *sums) {
    for (int i = 0; i < count; i++, weights += outputs)
        for (int output = 0; output < outputs; output++)
            sums[output] += inputs[i] * weights[output];
}

/* A kernel as tall as the input leaves one row; any other is padded with zeros. Inlined, so that `outputs` is
 * a constant to the vectoriser. Returns the next layer's weights. */
__attribute__((always_inline)) static inline const float *convolve(const Activations *in,
                                                                   const float *weights, int kernel_rows,
                                                                   int kernel_cols, int outputs,
                                                                   Activations *out) {
    int padding = kernel_rows == in->rows ? 0 : kernel_rows / 2, channels = in->channels;
    const float *biases = weights + kernel_rows * kernel_cols * channels * outputs;
    out->rows = in->rows + 2 * padding - kernel_rows + 1;
    out->cols = in->cols;
    out->channels = outputs;
    for (int y = 0; y < out->rows; y++)
        for (int x = 0; x < out->cols; x++) {
            float sums[MOST_CHANNELS];
            memcpy(sums, biases, outputs * sizeof *sums);
            int left = x - kernel_cols / 2, first = MAX(left, 0), end = MIN(left + kernel_cols, in->cols);
            for (int row = MAX(y - padding, 0); row < MIN(y - padding + kernel_rows, in->rows); row++)
                add_inputs(in->values + (row * in->cols + first) * channels, (end - first) * channels,
                           weights + ((row - y + padding) * kernel_cols + first - left) * channels * outputs,
                           outputs, sums);
            memcpy(out->values + (y * out->cols + x) * outputs, sums, outputs * sizeof *sums);
        }
    return biases + outputs;
}

/* The greatest of each square, or 0. */
static void pool_and_rectify(const Activations *in, int side, Activations *out) {
    int channels = out->channels = in->channels;
    out->rows = in->rows / side;
    out->cols = in->cols / side;
    memset(out->values, 0, sizeof(float) * out->rows * out->cols * channels);
    for (int y = 0; y < in->rows; y++)
        for (int x = 0; x < in->cols; x++) {
            const float *from = in->values + (y * in->cols + x) * channels;
            float *to = out->values + (y / side * out->cols + x / side) * channels;
            for (int c = 0; c < channels; c++)
                to[c] = MAX(from[c], to[c]);
        }
}

static void softmax(const float *scores, float *chances) {
    float most = scores[0], sum = 0;
    for (int i = 1; i < SYMBOLS; i++)
        most = MAX(most, scores[i]);
    for (int i = 0; i < SYMBOLS; i++)
        sum += chances[i] = expf(scores[i] - most);
    for (int i = 0; i < SYMBOLS; i++)
        chances[i] /= sum;
}

void recognise(Recogniser *recogniser, const Strip *strip, Frames *frames) {
    Activations *in = &recogniser->layers[0], *sums = &recogniser->layers[1];
    in->rows = STRIP_ROWS;
    in->cols = strip->width;
    in->channels = 1;
    for (int y = 0; y < STRIP_ROWS; y++)
        for (int x = 0; x < strip->width; x++)
            in->values[y * strip->width + x] = (float)(strip->values[y][x] - PAPER) / (INK - PAPER);
    const float *weights = convolve(in, recogniser->weights, 3, 3, 16, sums);
    pool_and_rectify(sums, 2, in);
    weights = convolve(in, weights, 3, 3, 32, sums);
    pool_and_rectify(sums, 2, in);
    weights = convolve(in, weights, STRIP_ROWS / 4, 3, MOST_CHANNELS, sums);
    pool_and_rectify(sums, 1, in);
    weights = convolve(in, weights, 1, 3, MOST_CHANNELS, sums);
    pool_and_rectify(sums, 1, in);
    convolve(in, weights, 1, 1, SYMBOLS, sums);
    frames->count = sums->cols;
    for (int frame = 0; frame < frames->count; frame++)
        softmax(sums->values + frame * SYMBOLS, frames->chances[frame]);
}

/* The sum over every way of laying the digits on the frames, from the right. Even states lie between digits.
 */
double chance_of_number(const Frames *frames, uint32_t number) {
    int symbols[2 * MOST_DIGITS + 1] = {NO_SYMBOL}, states = 1;
    do {
        symbols[states++] = (int)(number % 10);
        symbols[states++] = NO_SYMBOL;
    } while (number /= 10);
    double reached[2 * MOST_DIGITS + 1] = {1};
    for (int frame = frames->count - 1; frame >= 0; frame--)
        for (int state = states - 1; state >= 0; state--) {
            bool may_skip = state >= 2 && symbols[state] != symbols[state - 2];
            reached[state] += (state ? reached[state - 1] : 0) + (may_skip ? reached[state - 2] : 0);
            reached[state] *= frames->chances[frame][symbols[state]];
        }
    return reached[states - 1] + reached[states - 2];
}

double chance_of_any_number(const Frames *frames) {
    double no_other = 1, nothing = 1;
    for (int frame = 0; frame < frames->count; frame++) {
        no_other *= 1 - frames->chances[frame][OTHER_SYMBOL];
        nothing *= frames->chances[frame][NO_SYMBOL];
    }
    return MAX(no_other - nothing, 0);
}
