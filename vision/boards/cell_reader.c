#include "vision/boards/cell_reader.h"

#include <math.h>

#include "base/numbers.h"

/* A cell is sampled at its own size, within these limits: small writing is easier to trace when enlarged, and
 * a whole board should stay under half a million pixels. */
enum { LEAST_SAMPLE = 56, MOST_BOARD_SAMPLE = 720, MOST_SAMPLE = 144 };

#define SURE 0.9

static Image cell_image(const CellReader *reader, const Grid *grid, int cell) {
    Point size = step_lengths(&grid->to_picture, grid->cols / 2.0, grid->rows / 2.0);
    double side = sqrt(size.x * size.y), most = fmin(MOST_SAMPLE, MOST_BOARD_SAMPLE / sqrt(cell_count(grid)));
    double scale = fmin(fmax(side, LEAST_SAMPLE), most) / side;
    Image image = image_new((int)fmin(fmax(size.x * scale + 0.5, 16), 2 * MOST_SAMPLE),
                            (int)fmin(fmax(size.y * scale + 0.5, 16), 2 * MOST_SAMPLE));
    if (image.pixels)
        sample_cell(reader->picture, grid, cell, (Point){1, 1}, &image);
    return image;
}

static void mean_colour(const Image *image, Bounds bounds, int colour[CHANNELS]) {
    int sums[CHANNELS] = {0}, count = width_of(bounds) * height_of(bounds);
    for (int y = bounds.top; y < bounds.bottom; y++)
        for (int x = bounds.left; x < bounds.right; x++)
            for (int c = 0; c < CHANNELS; c++)
                sums[c] += pixel_at(image, x, y)[c];
    for (int c = 0; c < CHANNELS; c++)
        colour[c] = (sums[c] + count / 2) / count;
}

static int roughness_of(const Image *image, Bounds middle, const int colour[CHANNELS]) {
    int counts[255 * CHANNELS + 1] = {0}, roughness = 255 * CHANNELS;
    for (int y = middle.top; y < middle.bottom; y++)
        for (int x = middle.left; x < middle.right; x++) {
            const uint8_t *pixel = pixel_at(image, x, y);
            counts[colour_distance(colour, (int[]){pixel[0], pixel[1], pixel[2]})]++;
        }
    for (int spared = width_of(middle) * height_of(middle) / 64; roughness && spared >= counts[roughness];)
        spared -= counts[roughness--];
    return roughness;
}

/* The line along this side that differs most from the middle. */
static int side_contrast(const Image *image, Bounds middle, int side, const int colour[CHANNELS]) {
    int size = side % 2 ? image->width : image->height, most = 0;
    for (int depth = 0; depth < size / 7; depth++) {
        int line = side < 2 ? depth : size - 1 - depth, found[CHANNELS];
        mean_colour(image,
                    side % 2 ? (Bounds){line, middle.top, line + 1, middle.bottom}
                             : (Bounds){middle.left, line, middle.right, line + 1},
                    found);
        most = MAX(most, colour_distance(found, colour));
    }
    return most;
}

static void measure_face(const Image *image, CellReading *reading) {
    Bounds middle = {image->width / 4, image->height / 4, image->width * 3 / 4, image->height * 3 / 4};
    mean_colour(image, middle, reading->colour);
    reading->roughness = roughness_of(image, middle, reading->colour);
    reading->rim = INT32_MAX;
    for (int side = 0; side < 4; side++) {
        int contrast = side_contrast(image, middle, side, reading->colour);
        reading->rim = MIN(reading->rim, contrast);
    }
}

static double height_weight(double height, double usual) {
    double ratio = usual > 0 ? MAX(height, usual) / MIN(height, usual) : 1;
    return ratio < 1.45 ? 1 : ratio < 1.8 ? 0.3 : 0.02;
}

/* A 0 marks the blank, or is the hole of another digit. */
static void weigh_label(const CellReader *reader, const Frames *frames, int choices, double weight,
                        double height, CellReading *reading) {
    double other = chance_of_any_number(frames) - chance_of_number(frames, 0);
    for (int choice = 1; choice < choices; choice++) {
        uint32_t number = reader->game == TILESOLVE_GAME_MERGE ? 1U << choice : (uint32_t)choice;
        double chance = chance_of_number(frames, number);
        other -= chance;
        if (weight * chance > reading->chances[reading->likeliest]) {
            reading->likeliest = choice;
            reading->height = height;
        }
        reading->chances[choice] = (float)fmax(reading->chances[choice], weight * chance);
    }
    reading->other = fmax(reading->other, weight * other);
}

static bool is_settled(const CellReading *reading) {
    return reading->chances[reading->likeliest] > SURE || reading->other > SURE;
}

static void read_labels(CellReader *reader, const Image *image, int choices, double usual_height,
                        bool by_brightness, CellReading *reading) {
    CellLabels found;
    reader->failed |= !find_cell_labels(image, by_brightness, &found);
    int most = usual_height > 0 ? found.count : MIN(found.count, 3);
    for (int nth = 0; nth < most && !is_settled(reading); nth++) {
        Strip strip;
        Frames frames;
        double height = (double)height_of(found.labels[nth].bounds) / image->height;
        cut_strip(&found, nth, &strip);
        recognise(reader->recogniser, &strip, &frames);
        weigh_label(reader, &frames, choices, height_weight(height, usual_height), height, reading);
    }
    free(found.plane.values);
}

void read_cell(CellReader *reader, const Grid *grid, int cell, double usual_height, CellReading *reading) {
    *reading = (CellReading){.likeliest = 1};
    Image image = cell_image(reader, grid, cell);
    reader->failed |= !image.pixels;
    if (!image.pixels)
        return;
    int choices = choice_count(reader, grid);
    if (reader->game == TILESOLVE_GAME_MERGE)
        measure_face(&image, reading);
    read_labels(reader, &image, choices, usual_height, false, reading);
    if (usual_height > 0 && !is_settled(reading))
        read_labels(reader, &image, choices, usual_height, true, reading);
    free(image.pixels);
    double written = reading->other;
    for (int choice = 1; choice < choices; choice++)
        written += reading->chances[choice];
    for (int choice = 1; choice < choices && written > 1; choice++)
        reading->chances[choice] /= (float)written;
    reading->chances[0] = (float)fmax(1 - written, 0);
}
