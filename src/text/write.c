/* Boards and moves as text. */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "slide/model/board.h"
#include "slide/model/path.h"

/* Counts every character, and keeps those that fit. */
typedef struct {
    char *text;
    size_t length, capacity;
} Writer;

static void put(Writer *writer, char character) {
    if (writer->length + 1 < writer->capacity)
        writer->text[writer->length] = character;
    writer->length++;
}

static void put_number(Writer *writer, uint32_t number) {
    if (number >= 10)
        put_number(writer, number / 10);
    put(writer, (char)('0' + number % 10));
}

static size_t finish(Writer *writer) {
    if (writer->capacity)
        writer->text[MIN(writer->length, writer->capacity - 1)] = '\0';
    return writer->length;
}

size_t tilesolve_write_board(const tilesolve_board *board, char *text, size_t capacity) {
    Writer writer = {.text = text, .capacity = capacity};
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        if (cell)
            put(&writer, cell % board->cols ? ' ' : '/');
        put_number(&writer, board->cells[cell]);
    }
    return finish(&writer);
}

static void put_tiles(Writer *writer, const tilesolve_board *board, const char *moves) {
    uint16_t cells[MAX_CELLS] = {0};
    int blank = 0;
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        cells[cell] = (uint16_t)board->cells[cell];
        blank = cells[cell] ? blank : cell;
    }
    for (const char *move = moves; *move; move++) {
        int direction = direction_of_letter(*move);
        int next =
            direction == NO_DIRECTION ? -1 : neighbour_cell(board->rows, board->cols, blank, direction);
        if (next < 0)
            return;
        if (move > moves)
            put(writer, ' ');
        cells[blank] = cells[next];
        put_number(writer, cells[blank]);
        blank = next;
    }
}

size_t tilesolve_write_moves(const tilesolve_board *board, const char *moves, tilesolve_letters letters,
                             char *text, size_t capacity) {
    Writer writer = {.text = text, .capacity = capacity};
    if (letters == TILESOLVE_LETTERS_NUMBERS) {
        if (!tilesolve_check_board(board, NULL))
            put_tiles(&writer, board, moves);
        return finish(&writer);
    }
    for (; *moves; moves++) {
        int direction = direction_of_letter(*moves);
        bool turned = letters == TILESOLVE_LETTERS_TILE && direction != NO_DIRECTION;
        put(&writer, turned ? MOVE_LETTERS[opposite(direction)] : *moves);
    }
    return finish(&writer);
}
