#include "io/picture_input.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "support/files.h"
#include "support/process.h"

enum { FIRST_CAPACITY = 1 << 20, WAIT_MILLISECONDS = 100 };

typedef struct {
    char *bytes;
    size_t size, capacity;
} Contents;

/* It stops one byte past the limit, which the library then refuses. */
static tilesolve_code read_rest(int descriptor, Contents *file, tilesolve_error *error) {
    for (ptrdiff_t count = 1; count && file->size <= TILESOLVE_MAX_PICTURE_BYTES;) {
        if (file->size == file->capacity) {
            file->capacity =
                file->capacity < TILESOLVE_MAX_PICTURE_BYTES ? 2 * file->capacity : file->size + 1;
            char *grown = realloc(file->bytes, file->capacity);
            if (!grown)
                return make_error(error, TILESOLVE_NO_MEMORY, "out of memory");
            file->bytes = grown;
        }
        if (was_interrupted(NULL))
            return make_error(error, TILESOLVE_STOPPED, "interrupted");
        if (!descriptor_is_ready(descriptor, WAIT_MILLISECONDS))
            continue;
        count = descriptor_read(descriptor, file->bytes + file->size, file->capacity - file->size);
        if (count < 0 && errno != EINTR && errno != EAGAIN)
            return make_error(error, TILESOLVE_IO_ERROR, "cannot read the picture: %s", strerror(errno));
        file->size += count > 0 ? (size_t)count : 0;
    }
    return TILESOLVE_OK;
}

static tilesolve_code decode(int descriptor, const void *first, size_t first_size,
                             tilesolve_picture **picture, tilesolve_error *error) {
    Contents file = {malloc(FIRST_CAPACITY + first_size), first_size, FIRST_CAPACITY + first_size};
    if (!file.bytes)
        return make_error(error, TILESOLVE_NO_MEMORY, "out of memory");
    memcpy(file.bytes, first, first_size);
    tilesolve_code code = read_rest(descriptor, &file, error);
    if (!code)
        code = tilesolve_picture_decode(file.bytes, file.size, picture, error);
    free(file.bytes);
    return code;
}

static tilesolve_code open_reference(const char *path, tilesolve_picture **reference,
                                     tilesolve_error *error) {
    int descriptor = descriptor_open(path);
    if (descriptor < 0)
        return make_error(error, TILESOLVE_IO_ERROR, "cannot open the reference %s: %s", path,
                          strerror(errno));
    tilesolve_error cause;
    tilesolve_code code = decode(descriptor, "", 0, reference, &cause);
    descriptor_close(descriptor);
    return code ? make_error(error, code, "the reference %s: %s", path, cause.message) : TILESOLVE_OK;
}

static void note_doubts(const char *name, const tilesolve_reading *reading, bool is_merge) {
    const tilesolve_board *board = &reading->board;
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        char number[16];
        snprintf(number, sizeof number, "%u", (unsigned)board->cells[cell]);
        if (reading->doubtful[cell])
            complain_at(name, 0, "note: row %d, column %d is doubtful; it was taken for %s",
                        cell / board->cols + 1, cell % board->cols + 1,
                        board->cells[cell] ? number
                        : is_merge         ? "empty"
                                           : "the blank");
    }
}

static void add_advice(const Options *options, tilesolve_error *error) {
    tilesolve_error cause = *error;
    bool may_be_other = options->game == TILESOLVE_GAME_SLIDE && !options->reference;
    if (strncmp(cause.message, "no ", 3) == 0)
        make_error(error, cause.code, "%s; %scrop the picture, or give --size and --corners", cause.message,
                   may_be_other ? "picture tiles need --reference and 2048 needs --game merge; otherwise "
                                : "");
}

tilesolve_code picture_input_read(PictureInput *input, const Options *options, const char *name,
                                  int descriptor, const void *first, size_t first_size,
                                  tilesolve_error *error) {
    tilesolve_picture *reference = NULL;
    tilesolve_code code = decode(descriptor, first, first_size, &input->picture, error);
    if (!code && options->reference)
        code = open_reference(options->reference, &reference, error);
    if (code)
        return code;
    tilesolve_picture_request request = {options->game, options->size.rows, options->size.cols, reference,
                                         options->given[OPTION_CORNERS] ? options->corners : NULL};
    code = tilesolve_read_picture(input->picture, &request, &input->reading, error);
    tilesolve_picture_free(reference);
    if (code)
        add_advice(options, error);
    else
        note_doubts(name, input->reading, options->game == TILESOLVE_GAME_MERGE);
    return code;
}

void picture_input_close(PictureInput *input) {
    tilesolve_picture_free(input->picture);
    *input = (PictureInput){0};
}

bool has_alike_tiles(const tilesolve_reading *reading) {
    size_t size = (size_t)reading->board.rows * reading->board.cols * sizeof *reading->board.cells;
    return memcmp(reading->board.cells, reading->problem.board.cells, size) != 0;
}
