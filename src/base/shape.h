/* The limits on a board's size, which both games share but for the smallest side. */
#ifndef BASE_SHAPE_H
#define BASE_SHAPE_H

#include "base/error.h"

/* `game` is the word before "board" in the message. */
static inline tilesolve_code check_sides(int rows, int cols, int least, const char *game,
                                         tilesolve_error *error) {
    const char *plural = least == 1 ? "" : "s";
    if (rows > TILESOLVE_MAX_SIDE || cols > TILESOLVE_MAX_SIDE)
        return fail_with(error, TILESOLVE_TOO_LARGE, "a %dx%d board is past the limit of %dx%d", rows, cols,
                         TILESOLVE_MAX_SIDE, TILESOLVE_MAX_SIDE);
    if (rows < least || cols < least)
        return fail_with(error, TILESOLVE_BAD_INPUT,
                         "a %s board needs at least %d row%s and %d column%s, not %dx%d", game, least, plural,
                         least, plural, rows, cols);
    return TILESOLVE_OK;
}

#endif
