#include "slide/proof/tables/pattern.h"

#include "slide/model/path.h"

/* Every move changes the colour of one tile's cell on a chessboard. */
static unsigned colour_parity(int cols, CellSet cells) {
    unsigned parity = 0;
    for (; cells; cells &= cells - 1)
        parity += __builtin_ctz(cells) / cols + __builtin_ctz(cells) % cols;
    return parity & 1;
}

/* `state->distance` need only be right modulo 4. */
static bool step_downhill(const Pattern *pattern, PatternState *state, int *blank) {
    const PatternIndex *index = pattern->index;
    CellSet region = region_around(index->shape, state->cells, *blank);
    for (CellSet rest = state->cells; rest; rest &= rest - 1)
        for (int direction = 0, from = __builtin_ctz(rest); direction < DIRECTIONS; direction++) {
            int to = neighbour_cell(index->shape.rows, index->shape.cols, from, direction);
            if (to < 0 || !(region >> to & 1))
                continue;
            PatternState next = pattern_move(index, *state, from, to);
            uint64_t entry = pattern_entry(index, next, from);
            if (leads_away(pattern->bits[entry / 64], entry % 64, state->distance))
                continue;
            next.distance--;
            *state = next;
            *blank = from;
            return true;
        }
    return false;
}

int pattern_distance(const Pattern *pattern, CellSet cells, uint16_t order, int blank) {
    PatternState state = {.cells = cells, .order = order};
    uint64_t entry = pattern_entry(pattern->index, state, blank);
    state.distance = (uint16_t)(2 * (pattern->bits[entry / 64] >> entry % 64 & 1) +
                                colour_parity(pattern->index->shape.cols, cells ^ pattern->homes));
    /* Only the goal has no neighbour below it. */
    int distance = 0;
    while (step_downhill(pattern, &state, &blank))
        distance++;
    return distance;
}
