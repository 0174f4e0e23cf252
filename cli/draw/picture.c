#include "draw/picture.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

#include "support/files.h"

/* A push may move every tile, so the merge game's limit counts each move once for each cell. */
enum { MOST_MOVES = 10000, MOST_PUSHED_CELLS = 1000000 };

static bool has_suffix(const char *path, const char *suffix) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, suffix) == 0;
}

Status check_picture_name(const char *path) {
    return has_suffix(path, ".svg") || has_suffix(path, ".gif")
               ? STATUS_OK
               : complain("cannot write %s: a picture's name ends in .svg or .gif", path);
}

Status save_picture(Position *position, const char *moves, const char *path) {
    size_t limit = position_merges(position) ? MOST_PUSHED_CELLS / position_cells(position) : MOST_MOVES;
    limit = limit < MOST_MOVES ? limit : MOST_MOVES;
    if (strlen(moves) > limit)
        return complain("%zu moves are past the limit of %zu for a picture of this board", strlen(moves),
                        limit);
    FILE *out = replacement_open(path);
    if (out && replacement_close(out, path,
                                 (has_suffix(path, ".svg") ? write_svg : write_gif)(out, position, moves)))
        return STATUS_OK;
    return was_interrupted(NULL) ? STATUS_INTERRUPTED
                                 : complain("cannot write %s: %s", path, strerror(errno));
}
