/* Reads a strip with a small convolutional network, trained by connectionist temporal classification (CTC):
 * it needs no cut between digits, and gives a probability for every number. train/digits makes its weights.
 */
#ifndef VISION_LABELS_RECOGNISER_H
#define VISION_LABELS_RECOGNISER_H

#include "vision/labels/strips.h"

/* What a frame, STRIP_STEP columns of a strip, may show: the ten digits, and these. */
enum { NO_SYMBOL = 10, OTHER_SYMBOL, SYMBOLS, MOST_FRAMES = WIDEST_STRIP / STRIP_STEP };

typedef struct {
    int count;
    float chances[MOST_FRAMES][SYMBOLS];
} Frames;

typedef struct Recogniser Recogniser;

/* NULL when out of memory. Release it with free. */
Recogniser *recogniser_new(void);

void recognise(Recogniser *recogniser, const Strip *strip, Frames *frames);

double chance_of_number(const Frames *frames, uint32_t number);

/* That it is digits and nothing else. */
double chance_of_any_number(const Frames *frames);

#endif
