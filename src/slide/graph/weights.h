/* The weights of the beams' heuristics. train/tune/graph.c fits them. */
#ifndef SLIDE_GRAPH_WEIGHTS_H
#define SLIDE_GRAPH_WEIGHTS_H

/* What a tile pays for a step from home, for the square of its distance, and for being on a wrong cell. */
typedef struct {
    int step, square, wrong;
} TileWeights;

enum { OPEN_PAIR, CORRIDOR_PAIR, PAIR_TYPES };

/* What two tiles whose homes touch pay: for each step by which one is out of place beside the other, for each
 * step between them, and for being in line in the wrong order. Round a bend, a corridor's tiles are out of
 * place yet in order. */
typedef struct {
    int astray, apart, reversed;
} PairWeights;

/* For the ear that is being filled. Lower costs leave the beam freer to help other tiles, and it stalls more
 * often. */
typedef struct {
    int carry;       /* a step of the next tile */
    int later_carry; /* of those after it */
    int walk;        /* of the blank to the next tile */
    int missing;     /* a tile that is not in the train */
    int inside;      /* and must first come out of the ear */
    int stranger;    /* a tile behind the train */
    int filled;      /* the gain for each cell of a filled ear */
    int forgiven;    /* the least part of the next ear's cost that is dropped */
} FillingWeights;

typedef struct {
    TileWeights whole, sweep; /* for beams that make straight for the goal, and for sweeps */
    PairWeights pairs[PAIR_TYPES];
    FillingWeights filling;
    int pair_move; /* on a small board: for each move that a pair alone would need */
} GraphWeights;

extern const GraphWeights tuned_graph_weights;

#endif
