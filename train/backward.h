#ifndef TRAIN_BACKWARD_H
#define TRAIN_BACKWARD_H

#include "model.h"
#include "tree.h"

/* Carries the tree's gradients back to the model's weights. */
void propagate_back(const Tree *tree, Model *model);

#endif
