/* A board in play, in either game, and where its tiles went in the last move. */
#ifndef CLI_DRAW_POSITION_H
#define CLI_DRAW_POSITION_H

#include "draw/colours.h"

typedef struct {
    const Options *options;
    const BoardEntry *entry;
    tilesolve_board board;
    uint32_t cells[MOST_CELLS];
    uint32_t before[MOST_CELLS];
    uint16_t target[MOST_CELLS]; /* the cell that each tile of `before` went to */
    /* The rest is for sliding boards. */
    uint16_t origin[MOST_CELLS]; /* the cell on which each tile started */
    uint8_t colours[MOST_CELLS]; /* by that cell */
    int widest;                  /* the columns of the longest tile's text */
    int blank;
} Position;

/* The entry and options must outlive the position. */
void position_start(Position *position, const Options *options, const BoardEntry *entry);

/* Returns whether any tile moved. */
bool position_move(Position *position, char letter);

/* The letters of the first move in the metric: under --metric multi, a whole slide. */
size_t position_move_letters(const Position *position, const char *moves);

/* Plays that move as one, and returns its letters. */
size_t position_step(Position *position, const char *moves);

/* Goes back to the start, and plays the first `count` letters. */
void position_replay(Position *position, const char *moves, size_t count);

bool position_is_goal(const Position *position);

/* What is left to solve from here. Its board is written to `cells`. */
tilesolve_problem position_problem(const Position *position, uint32_t *cells);

static inline int position_cells(const Position *position) {
    return position->board.rows * position->board.cols;
}

static inline bool position_merges(const Position *position) {
    return position->options->game == TILESOLVE_GAME_MERGE;
}

/* An index into tile_colours, for a tile that is on this cell or merges into it. */
int tile_colour(const Position *position, uint32_t tile, int cell);

/* The characters that a picture makes room for on a tile. Numbered sliding tiles look best all in one size.
 */
int tile_text_room(const Position *position, const char *text);

#endif
