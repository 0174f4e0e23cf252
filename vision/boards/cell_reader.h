/* What the label of one cell may say. */
#ifndef VISION_BOARDS_CELL_READER_H
#define VISION_BOARDS_CELL_READER_H

#include "vision/boards/reading.h"
#include "vision/labels/recogniser.h"

/* A choice is a sliding tile, or the exponent of a merge tile. Choice 0 is an empty cell. */
enum { LARGEST_EXPONENT = 16 };

typedef struct {
    float chances[MOST_CELLS + 1];
    int likeliest; /* of the choices from 1 */
    double other;  /* the chance of a number that is no choice */
    double height; /* of the likeliest label, in cells */
    /* These serve to know an empty cell. The last two are in levels, summed over the channels. */
    int colour[CHANNELS]; /* the mean of the middle */
    int roughness;        /* how far the middle strays from that, but for a few pixels */
    int rim;              /* how far the least marked side does */
} CellReading;

typedef struct {
    const Pyramid *picture;
    Recogniser *recogniser;
    tilesolve_game game;
    bool knows_size;
    bool failed; /* out of memory */
} CellReader;

/* With a `usual_height`, labels of another height count for less, and the search is more thorough. */
void read_cell(CellReader *reader, const Grid *grid, int cell, double usual_height, CellReading *reading);

static inline int colour_distance(const int a[CHANNELS], const int b[CHANNELS]) {
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2]);
}

static inline int choice_count(const CellReader *reader, const Grid *grid) {
    return reader->game == TILESOLVE_GAME_MERGE ? 1 + LARGEST_EXPONENT : 1 + cell_count(grid);
}

#endif
