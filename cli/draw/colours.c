#include "draw/colours.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const uint32_t tile_colours[TILE_COLOURS] = {0xfbeed2, 0xffdd8f, 0xffc07a, 0xff9f85, 0xf79ab8, 0xdca6ec,
                                             0xb3b0fa, 0x94c4ff, 0x82dbee, 0x86e3c3, 0xa9e48e, 0xdae87c};

enum { PALE = 0, NO_COLOUR = -1 };

static const struct {
    const char *name;
    uint8_t colour;
} named_colours[] = {{"white", 0}, {"yellow", 1}, {"orange", 2}, {"red", 3},  {"purple", 5},
                     {"pink", 4},  {"violet", 6}, {"blue", 7},   {"cyan", 8}, {"green", 10}};

/* A kind of tile that the goal asks for. */
typedef struct {
    uint32_t tile;
    int home; /* any, if it has several */
} Kind;

/* Takes the whole word, or its first letter. */
static int colour_named(const char *text) {
    for (size_t i = 0; i < COUNT_OF(named_colours); i++)
        if (strncasecmp(text, named_colours[i].name, text[1] ? SIZE_MAX : 1) == 0)
            return named_colours[i].colour;
    return NO_COLOUR;
}

static int colour_of_name(const BoardEntry *entry, uint32_t tile) {
    char digits[TILE_DIGITS];
    return is_tile(tile) ? colour_named(tile_text(entry, tile, digits)) : PALE;
}

/* Only the tiles that the goal asks for need be named for colours. */
static bool colour_by_names(const BoardEntry *entry, uint8_t *colours) {
    for (int cell = 0; cell < entry->board.rows * entry->board.cols; cell++) {
        if (colour_of_name(entry, entry->goal.cells[cell]) == NO_COLOUR)
            return false;
        int colour = colour_of_name(entry, entry->board.cells[cell]);
        colours[cell] = colour == NO_COLOUR ? PALE : (uint8_t)colour;
    }
    return true;
}

static int compare_tiles(const void *first, const void *second) {
    uint32_t one = ((const Kind *)first)->tile, other = ((const Kind *)second)->tile;
    return (one > other) - (one < other);
}

/* Returns their number, in the order of their tiles. */
static size_t list_kinds(const tilesolve_board *goal, Kind *kinds, bool *alike) {
    size_t homes = 0, count = 0;
    for (int cell = 0; cell < goal->rows * goal->cols; cell++)
        if (is_tile(goal->cells[cell]))
            kinds[homes++] = (Kind){goal->cells[cell], cell};
    qsort(kinds, homes, sizeof *kinds, compare_tiles);
    for (size_t i = 0; i < homes; i++)
        if (!count || kinds[i].tile != kinds[count - 1].tile)
            kinds[count++] = kinds[i];
    *alike = count < homes;
    return count;
}

/* The pale colour is left out, since it tells too little. */
static uint8_t spread_colour(size_t index, size_t count) {
    return (uint8_t)(1 + index * (TILE_COLOURS - 1) / count);
}

void choose_colours(const BoardEntry *entry, uint8_t *colours) {
    if (colour_by_names(entry, colours))
        return;
    const tilesolve_board *board = &entry->problem.board;
    Kind kinds[MOST_CELLS];
    bool alike;
    size_t count = list_kinds(&entry->problem.goal, kinds, &alike);
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        const Kind *kind =
            bsearch(&(Kind){.tile = board->cells[cell]}, kinds, count, sizeof *kinds, compare_tiles);
        colours[cell] = !kind   ? PALE
                        : alike ? spread_colour(kind - kinds, count)
                                : spread_colour(kind->home / board->cols, board->rows);
    }
}
