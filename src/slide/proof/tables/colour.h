/* A colour table bounds the vertical slides that a board needs; the transposed board's bounds the horizontal
 * ones. One slide moves several tiles, so patterns would not add up, but the two axes do.
 *
 * Tiles are told apart only by colour: a band of homes in reading order. Horizontal slides are free, and they
 * keep the sequence of colours, so a state is that sequence and the blank's row. */
#ifndef PROOF_TABLES_COLOUR_H
#define PROOF_TABLES_COLOUR_H

#include "slide/proof/tables/table.h"

enum { MAX_COLOUR_CELLS = 16, MAX_COLOURS = 4, LOW_TILES = 7 };

/* Two bits a tile, in reading order, with nothing for the blank. */
typedef uint32_t Colours;

typedef struct {
    int rows, cols, blank_home, colours;
} ColourRecipe;

typedef struct {
    uint32_t high_ranks[1 << 2 * (MAX_COLOUR_CELLS - 1 - LOW_TILES)];
    uint16_t low_ranks[1 << 2 * LOW_TILES];
    uint8_t slides[]; /* by the sequence's rank, then the blank's row */
} ColourTable;

/* A TableMaker, for boards of more than LOW_TILES + 1 cells. */
tilesolve_code make_colour_table(Table *table, const void *recipe, Build *build);

uint64_t colour_table_bytes(const ColourRecipe *recipe);

static inline Colours colour_of(const ColourRecipe *recipe, int home) {
    return home * recipe->colours / (recipe->rows * recipe->cols);
}

static inline uint32_t colour_entry(const ColourTable *table, int rows, Colours colours, int blank_row) {
    uint32_t rank =
        table->high_ranks[colours >> 2 * LOW_TILES] + table->low_ranks[colours % (1 << 2 * LOW_TILES)];
    return rank * rows + blank_row;
}

/* The blank goes one row up or down from `blank`, which rotates the `cols` tiles that it passes. */
static inline Colours colours_after_move(Colours colours, int cols, int blank, bool down) {
    int shift = 2 * (down ? blank : blank - cols), width = 2 * cols, turn = down ? 2 : width - 2;
    Colours mask = (1U << width) - 1, passed = colours >> shift & mask;
    return colours ^ ((passed ^ (passed << turn | passed >> (width - turn))) & mask) << shift;
}

#endif
