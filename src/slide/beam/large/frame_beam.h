/* A short beam search within a frame round the blank. A node holds only the frame, so it costs the same on
 * any board. */
#ifndef SLIDE_BEAM_LARGE_FRAME_BEAM_H
#define SLIDE_BEAM_LARGE_FRAME_BEAM_H

#include "slide/beam/cutoff.h"
#include "slide/beam/large/costs.h"
#include "slide/beam/large/potential.h"

enum { LARGEST_FRAME = 32, DEEPEST_FRAME_BEAM = 160 };

typedef struct {
    uint64_t key;
    int32_t score;
    uint32_t frame; /* where it starts in the pool */
    uint16_t cell;  /* of the blank, in the frame */
    uint8_t last_move, children;
} FrameNode;

typedef struct {
    int rows, cols, stride; /* of a frame */
    uint32_t frame_cells;   /* from one frame of the pool to the next */
    size_t capacity;
    Offset *pool;
    uint32_t *free_frames, pool_used;
    size_t free_count;
    FrameNode *nodes, *next_nodes;
    size_t count;
    int32_t *scores;  /* three a node */
    uint32_t *picks;  /* [depth][node]: parent * DIRECTIONS + direction */
    uint32_t *copies; /* the nodes that need a frame of their own */
    SeenKeys seen;
    uint64_t salt;
    int32_t margin; /* how far above a level's best score a move is kept */
    int last_move;  /* of the blank, before the search */
    bool portable;  /* for tests: use no instructions that only some processors have */
    uint64_t expanded;
} FrameBeam;

typedef struct {
    const Field *field;
    const Potential *potential;
    const Costs *costs;
    int32_t pull; /* what a step to the right gains, and one to the left loses */
} Landscape;

/* The arena's memory must be zeroed. */
void frame_beam_lay_out(FrameBeam *beam, int rows, int cols, size_t capacity, int depth, Arena *arena);

/* Writes the best path of at most `depth` moves, and returns its length. */
int frame_beam_search(FrameBeam *beam, const Landscape *landscape, size_t width, int depth, uint8_t *moves);

#endif
