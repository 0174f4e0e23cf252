#include "vision/boards/thumbnails.h"

#include <math.h>

#include "base/numbers.h"

/* Each value is the sum of four samples. */
enum { ONE_LEVEL = 4 };

/* The rim of a face is left out, for round corners and an uncertain edge. */
#define USED_PART 0.86

static void make_thumbnails(const Pyramid *picture, const Grid *grid, Point part, int side,
                            Thumbnails *thumbnails) {
    uint8_t pixels[4 * MOST_VALUES];
    Image image = {2 * side, 2 * side, pixels};
    thumbnails->count = cell_count(grid);
    thumbnails->size = side * side * CHANNELS;
    for (int cell = 0; cell < thumbnails->count; cell++) {
        sample_cell(picture, grid, cell, (Point){part.x * USED_PART, part.y * USED_PART}, &image);
        int16_t *value = thumbnails->tiles[cell];
        for (int i = 0; i < side * side; i++) {
            const uint8_t *upper = pixel_at(&image, i % side * 2, i / side * 2),
                          *lower = upper + 2 * side * CHANNELS;
            for (int c = 0; c < CHANNELS; c++)
                *value++ = (int16_t)(upper[c] + upper[c + CHANNELS] + lower[c] + lower[c + CHANNELS]);
        }
    }
}

void thumbnails_of_board(const Pyramid *picture, const Grid *grid, int side, Thumbnails *thumbnails) {
    make_thumbnails(picture, grid, grid->face, side, thumbnails);
}

void thumbnails_of_reference(const Pyramid *reference, const Grid *grid, const Framing *framing, int side,
                             Thumbnails *thumbnails) {
    double width = reference->levels[0].width, height = reference->levels[0].height;
    Point step = {width * framing->scale[0] / grid->cols, height * framing->scale[1] / grid->rows};
    Point origin = {width * (1 - framing->scale[0]) / 2 + framing->shift[0] * step.x,
                    height * (1 - framing->scale[1]) / 2 + framing->shift[1] * step.y};
    Grid cut = {.to_picture = scaling(origin, step), .rows = grid->rows, .cols = grid->cols};
    make_thumbnails(reference, &cut, (Point){framing->shown[0], framing->shown[1]}, side, thumbnails);
}

double difference_of(const int16_t *a, const int16_t *b, int size) {
    int32_t sum = 0;
    for (int i = 0; i < size; i++) {
        int16_t difference = (int16_t)(a[i] - b[i]);
        sum += difference * difference;
    }
    return (double)sum / (size * ONE_LEVEL * ONE_LEVEL);
}

typedef struct {
    double count, sum, squares;
} Spread;

static void add_channel(Spread *spread, const int16_t *tile, int size, int channel) {
    for (int i = channel; i < size; i += CHANNELS)
        *spread = (Spread){spread->count + 1, spread->sum + tile[i], spread->squares + tile[i] * tile[i]};
}

static double variance(Spread spread) {
    return fmax(spread.squares - spread.sum * spread.sum / spread.count, 0) / spread.count;
}

double variance_of(const Thumbnails *thumbnails) {
    double sum = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        Spread spread = {0};
        for (int tile = 0; tile < thumbnails->count; tile++)
            add_channel(&spread, thumbnails->tiles[tile], thumbnails->size, channel);
        sum += variance(spread);
    }
    return sum / (CHANNELS * ONE_LEVEL * ONE_LEVEL);
}

void relight(Thumbnails *thumbnails, const Thumbnails *model, const int *pairs) {
    for (int channel = 0; channel < CHANNELS; channel++) {
        Spread own = {0}, wanted = {0};
        for (int tile = 0; tile < thumbnails->count; tile++)
            if (pairs[tile] >= 0) {
                add_channel(&own, thumbnails->tiles[tile], thumbnails->size, channel);
                add_channel(&wanted, model->tiles[pairs[tile]], model->size, channel);
            }
        double gain = fmin(fmax(sqrt((variance(wanted) + 400) / (variance(own) + 400)), 0.6), 2);
        double offset = (wanted.sum - gain * own.sum) / own.count;
        for (int tile = 0; tile < thumbnails->count; tile++)
            for (int i = channel; i < thumbnails->size; i += CHANNELS) {
                double value = gain * thumbnails->tiles[tile][i] + offset + 0.5;
                thumbnails->tiles[tile][i] = (int16_t)CLAMP(value, 0, 255 * ONE_LEVEL);
            }
    }
}
