/* What a tree teaches. */
#ifndef TRAIN_LOSSES_H
#define TRAIN_LOSSES_H

#include "tree.h"

typedef struct {
    double lambda;      /* of the temporal-difference returns */
    double centring;    /* the share of a path's mean error that is ignored */
    double baseline;    /* the share of the game's recent error that is ignored before that */
    double rank_weight; /* of the ranking loss beside that one */
    double temperature; /* of the ranking loss, in moves */
    double rank_gap;    /* the last levels are not ranked: nothing has tested their winner */
} LossSettings;

/* Fills in the tree's gradients, and returns the path's mean squared error. Updates the game's
 * `recent_error`. */
float measure_losses(Tree *tree, const LossSettings *settings, float *recent_error);

#endif
