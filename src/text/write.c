/* Boards and moves as text that the reader takes back. */
#include <string.h>

#include "base/numbers.h"
#include "slide/model/board.h"
#include "slide/model/path.h"
#include "tilesolve.h"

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

static void put_text(Writer *writer, const char *text) {
    while (*text)
        put(writer, *text++);
}

static void put_number(Writer *writer, size_t number) {
    if (number >= 10)
        put_number(writer, number / 10);
    put(writer, (char)('0' + number % 10));
}

static void put_tile(Writer *writer, const tilesolve_problem *problem, uint32_t tile) {
    if (tile == TILESOLVE_WALL || tile == TILESOLVE_FREE)
        put(writer, tile == TILESOLVE_WALL ? '=' : '?');
    else if (problem && tile < problem->name_count && problem->names[tile])
        put_text(writer, problem->names[tile]);
    else
        put_number(writer, tile);
}

static size_t finish(Writer *writer) {
    if (writer->capacity)
        writer->text[MIN(writer->length, writer->capacity - 1)] = '\0';
    return writer->length;
}

size_t tilesolve_write_position(const tilesolve_problem *problem, const tilesolve_board *board, char *text,
                                size_t capacity) {
    Writer writer = {.text = text, .capacity = capacity};
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        if (cell)
            put(&writer, cell % board->cols ? ' ' : '/');
        put_tile(&writer, problem, board->cells[cell]);
    }
    return finish(&writer);
}

size_t tilesolve_write_board(const tilesolve_board *board, char *text, size_t capacity) {
    return tilesolve_write_position(NULL, board, text, capacity);
}

static int count_neighbours(const tilesolve_board *board, int blank, uint32_t tile) {
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int cell = neighbour_cell(board->rows, board->cols, blank, direction);
        count += cell >= 0 && board->cells[cell] == tile;
    }
    return count;
}

static void put_tiles(Writer *writer, const tilesolve_problem *problem, const char *moves) {
    uint32_t cells[MAX_CELLS] = {0};
    tilesolve_board board = {problem->board.rows, problem->board.cols, cells};
    if (!problem->board.cells || check_shape(board.rows, board.cols, NULL))
        return;
    int blank = -1;
    for (int cell = 0; cell < board.rows * board.cols; cell++) {
        cells[cell] = problem->board.cells[cell];
        blank = cells[cell] ? blank : cell;
    }
    for (const char *move = moves; *move && blank >= 0; move++) {
        int direction = direction_of_letter(*move);
        int next = direction == NO_DIRECTION ? -1 : neighbour_cell(board.rows, board.cols, blank, direction);
        if (next < 0 || cells[next] == TILESOLVE_WALL)
            return;
        if (move > moves)
            put(writer, ' ');
        put_tile(writer, problem, cells[next]);
        if (count_neighbours(&board, blank, cells[next]) > 1)
            put_text(writer, (char[]){'@', *move, '\0'});
        cells[blank] = cells[next];
        cells[blank = next] = 0;
    }
}

static void put_directions(Writer *writer, const char *moves, bool turned, tilesolve_style style) {
    static const char *const words[DIRECTIONS] = {"up", "down", "left", "right"};
    for (size_t run; *moves; moves += run) {
        int direction = direction_of_letter(*moves);
        run = style == TILESOLVE_STYLE_RUNS ? strspn(moves, (char[]){*moves, '\0'}) : 1;
        if (style == TILESOLVE_STYLE_WORDS && writer->length)
            put(writer, ' ');
        if (direction == NO_DIRECTION)
            put(writer, *moves);
        else if (style == TILESOLVE_STYLE_WORDS)
            put_text(writer, words[turned ? opposite(direction) : direction]);
        else
            put(writer, MOVE_LETTERS[turned ? opposite(direction) : direction]);
        if (run > 1)
            put_number(writer, run);
    }
}

const char *tilesolve_style_name(tilesolve_style style) {
    static const char *const names[] = {"plain", "runs", "words"};
    return (unsigned)style < COUNT_OF(names) ? names[style] : NULL;
}

size_t tilesolve_write_styled_moves(const tilesolve_problem *problem, const char *moves,
                                    tilesolve_letters letters, tilesolve_style style, char *text,
                                    size_t capacity) {
    Writer writer = {.text = text, .capacity = capacity};
    if (letters != TILESOLVE_LETTERS_NUMBERS)
        put_directions(&writer, moves, letters == TILESOLVE_LETTERS_TILE, style);
    else if (problem)
        put_tiles(&writer, problem, moves);
    return finish(&writer);
}

size_t tilesolve_write_moves(const tilesolve_board *board, const char *moves, tilesolve_letters letters,
                             char *text, size_t capacity) {
    bool playable = letters == TILESOLVE_LETTERS_NUMBERS && !tilesolve_check_board(board, NULL);
    return tilesolve_write_styled_moves(playable ? &(tilesolve_problem){.board = *board} : NULL, moves,
                                        letters, TILESOLVE_STYLE_PLAIN, text, capacity);
}
