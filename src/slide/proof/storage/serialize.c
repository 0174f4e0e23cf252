#include "slide/proof/storage/serialize.h"

#include <string.h>

/* A board starts with its metric, plus this for a problem. */
enum { PROBLEM_MARK = 2 };

void *buffer_grow(Buffer *buffer, size_t size) {
    if (!buffer->failed && (!buffer->bytes || buffer->size + size > buffer->capacity)) {
        size_t capacity = 2 * buffer->size + size + 64;
        uint8_t *bytes = realloc(buffer->bytes, capacity);
        buffer->failed = !bytes;
        if (bytes) {
            buffer->bytes = bytes;
            buffer->capacity = capacity;
        }
    }
    if (buffer->failed)
        return NULL;
    buffer->size += size;
    return buffer->bytes + buffer->size - size;
}

void put_bytes(Buffer *buffer, const void *bytes, size_t size) {
    void *room = buffer_grow(buffer, size);
    if (room && size)
        memcpy(room, bytes, size);
}

void put_number(Buffer *buffer, uint64_t number) {
    uint8_t bytes[10];
    size_t size = 0;
    for (; number >= 0x80; number >>= 7)
        bytes[size++] = (uint8_t)(number | 0x80);
    bytes[size++] = (uint8_t)number;
    put_bytes(buffer, bytes, size);
}

void put_block(Buffer *buffer, const void *bytes, size_t size) {
    put_number(buffer, size);
    put_bytes(buffer, bytes, size);
}

/* Walls and free cells come first, to be short. */
static void put_classes(Buffer *buffer, const uint16_t *classes, int cells) {
    for (int cell = 0; cell < cells; cell++)
        put_number(buffer, (uint16_t)(classes[cell] - FREE_CELL));
}

void put_board(Buffer *buffer, const Puzzle *puzzle, const Problem *problem, tilesolve_metric metric) {
    put_number(buffer, metric + (problem ? PROBLEM_MARK : 0));
    put_number(buffer, puzzle->rows);
    put_number(buffer, puzzle->cols);
    if (problem) {
        put_classes(buffer, problem->tiles, problem_cells(problem));
        put_classes(buffer, problem->goal, problem_cells(problem));
        return;
    }
    put_number(buffer, puzzle->blank);
    for (int cell = 0; cell < puzzle_cells(puzzle); cell++)
        put_number(buffer, puzzle->tiles[cell]);
}

void put_frontier(Buffer *buffer, const Frontier *frontier) {
    put_number(buffer, frontier->count);
    for (size_t i = 0; i < frontier->count; i++) {
        const Trail *trail = frontier_at(frontier, i);
        put_number(buffer, trail->length);
        put_bytes(buffer, trail->packed, (trail->length + 3) / 4);
    }
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

static const uint8_t *get_bytes(Reader *reader, size_t size) {
    reader->failed |= size > reader->left;
    if (reader->failed)
        return NULL;
    reader->left -= size;
    reader->next += size;
    return reader->next - size;
}

uint64_t get_number(Reader *reader, uint64_t most) {
    uint64_t number = 0;
    const uint8_t *byte;
    for (int shift = 0; shift < 64 && (byte = get_bytes(reader, 1)) != NULL; shift += 7) {
        number |= (uint64_t)(*byte & 0x7f) << shift;
        if (*byte < 0x80 && number <= most)
            return number;
    }
    reader->failed = true;
    return 0;
}

Reader get_block(Reader *reader) {
    size_t size = get_number(reader, reader->left);
    const uint8_t *bytes = get_bytes(reader, size);
    return (Reader){bytes, bytes ? size : 0, !bytes};
}

static void get_classes(Reader *reader, uint16_t *classes, int cells) {
    for (int cell = 0; cell < cells; cell++)
        classes[cell] = (uint16_t)(get_number(reader, cells + 2) + FREE_CELL);
}

/* Checks what a search needs to stay on the board: one blank, and the same walls in the goal. */
static void get_problem(Reader *reader, Problem *problem, int rows, int cols) {
    reader->failed |= rows < 2 || cols < 2 || !problem_allocate(problem, rows, cols);
    if (reader->failed)
        return;
    get_classes(reader, problem->tiles, rows * cols);
    get_classes(reader, problem->goal, rows * cols);
    int blanks = 0;
    for (int cell = 0; cell < rows * cols; cell++) {
        blanks += problem->tiles[cell] == BLANK_CLASS;
        reader->failed |= problem->tiles[cell] == FREE_CELL ||
                          (problem->tiles[cell] == WALL_CELL) != (problem->goal[cell] == WALL_CELL);
    }
    reader->failed |= blanks != 1;
    if (!reader->failed)
        problem_index(problem);
}

static void get_puzzle(Reader *reader, Puzzle *puzzle) {
    int cells = puzzle_cells(puzzle);
    puzzle->tiles = cells ? calloc(cells, sizeof *puzzle->tiles) : NULL;
    if (!puzzle->tiles) {
        reader->failed = true;
        return;
    }
    puzzle->blank = (int)get_number(reader, cells - 1);
    for (int cell = 0; cell < cells; cell++)
        puzzle->tiles[cell] = (uint16_t)get_number(reader, cells - 1);
    puzzle->blank_home = puzzle->tiles[puzzle->blank];
}

void get_board(Reader *reader, Puzzle *puzzle, Problem *problem, tilesolve_metric *metric) {
    uint64_t kind = get_number(reader, PROBLEM_MARK + TILESOLVE_MULTI);
    *metric = (tilesolve_metric)(kind % PROBLEM_MARK);
    *problem = (Problem){0};
    *puzzle = (Puzzle){.rows = (int)get_number(reader, TILESOLVE_MAX_SIDE)};
    puzzle->cols = (int)get_number(reader, TILESOLVE_MAX_SIDE);
    if (kind >= PROBLEM_MARK)
        get_problem(reader, problem, puzzle->rows, puzzle->cols);
    else
        get_puzzle(reader, puzzle);
}

void get_frontier(Reader *reader, Frontier *frontier) {
    for (uint64_t count = get_number(reader, reader->left); count && !reader->failed; count--) {
        size_t length = get_number(reader, 4 * (frontier->stride - sizeof(Trail)));
        const uint8_t *packed = get_bytes(reader, (length + 3) / 4);
        Trail *trail = packed ? frontier_grow(frontier, 1) : NULL;
        reader->failed = !trail;
        if (trail) {
            trail->length = (uint16_t)length;
            memcpy(trail->packed, packed, (length + 3) / 4);
        }
    }
}
