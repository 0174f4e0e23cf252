/* A short, narrow beam search whose whole tree is kept, to be learned from. */
#ifndef TRAIN_TREE_H
#define TRAIN_TREE_H

#include "slide/beam/beam.h"

enum { MAX_TREE_DEPTH = 128, MAX_TREE_WIDTH = 64 };

typedef struct {
    Beam beam;
    int depth; /* levels of nodes; the best path makes one more move, to its leaf */
    Level levels[MAX_TREE_DEPTH];
    uint8_t parents[MAX_TREE_DEPTH][MAX_TREE_WIDTH]; /* in the level before */
    float estimates[MAX_TREE_DEPTH][MAX_TREE_WIDTH]; /* of the moves left */
    float gradients[MAX_TREE_DEPTH][MAX_TREE_WIDTH]; /* of the loss, by estimate */
    uint8_t moves[MAX_TREE_DEPTH];                   /* to the best leaf */
    int on_path[MAX_TREE_DEPTH];                     /* that path's node in each level */
    float leaf_estimate;
    bool reached_goal;
} Tree;

void tree_grow(Tree *tree, const Network *network, const Puzzle *puzzle, int width, int depth);

#endif
