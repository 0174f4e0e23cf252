#ifndef TRAIN_BLUR_H
#define TRAIN_BLUR_H

#include "model.h"

/* Adds `share` of each hidden gradient to the like ones of the next cells and home lines. Below a half, every
 * weight can still be learned apart from its neighbours. */
void blur_gradients(Model *model, float share);

#endif
