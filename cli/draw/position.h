/* A board in play, in either game, and where its tiles went in the last move. */
#ifndef CLI_DRAW_POSITION_H
#define CLI_DRAW_POSITION_H

#include "io/board_stream.h"

typedef struct {
    const Options *options;
    const BoardEntry *entry;
    tilesolve_board board;
    uint32_t cells[MOST_CELLS];
    uint32_t before[MOST_CELLS];
    uint16_t target[MOST_CELLS]; /* the cell that each tile of `before` went to */
    uint16_t home[MOST_CELLS];   /* sliding: each tile's cell in the goal */
    int blank;                   /* sliding; otherwise 0 */
} Position;

/* The entry and options must outlive the position. */
void position_start(Position *position, const Options *options, const BoardEntry *entry);

/* Returns whether any tile moved. */
bool position_move(Position *position, char letter);

/* Goes back to the start, and plays the first `count` moves. */
void position_replay(Position *position, const char *moves, size_t count);

bool position_is_goal(const Position *position);

static inline int position_cells(const Position *position) {
    return position->board.rows * position->board.cols;
}

static inline bool position_merges(const Position *position) {
    return position->options->game == TILESOLVE_GAME_MERGE;
}

/* Colours are 0xRRGGBB. Ink is legible on every tile. */
enum { TILE_COLOURS = 12, FRAME_COLOUR = 0x2f3542, HOLE_COLOUR = 0x454d5e, INK_COLOUR = 0x20242e };
extern const uint32_t tile_colours[TILE_COLOURS];

/* An index into tile_colours: by its row in the goal for a sliding tile, and by size for a merging one. */
int tile_colour(const Position *position, uint32_t tile);

#endif
