#include "io/notation.h"

#include <stdlib.h>
#include <string.h>

/* About 400 MB of text. */
enum { MOST_PATH_CELLS = 100000000 };

/* A tile's name has no character that JSON escapes. */
static void print_json_tile(FILE *out, const char *text, size_t length) {
    size_t sign = *text == '-', digits = strspn(text + sign, "0123456789");
    bool is_number = digits && sign + digits == length && (text[sign] != '0' || digits == 1);
    fputs(is_number ? "" : "\"", out);
    fwrite(text, 1, length, out);
    fputs(is_number ? "" : "\"", out);
}

static void print_json_tiles(FILE *out, const char *words) {
    putc('[', out);
    while (*words) {
        size_t length = strcspn(words, " ");
        print_json_tile(out, words, length);
        words += length;
        if (*words && words++)
            putc(',', out);
    }
    putc(']', out);
}

static void print_written_moves(FILE *out, const Options *options, const char *text) {
    if (!options->given[OPTION_JSON])
        fputs(text, out);
    else if (options->letters == TILESOLVE_LETTERS_NUMBERS)
        print_json_tiles(out, text);
    else
        fprintf(out, "\"%s\"", text);
}

bool print_moves(FILE *out, const Options *options, const BoardEntry *entry, const tilesolve_board *from,
                 const char *moves) {
    if (options->letters == TILESOLVE_LETTERS_BLANK && options->style == TILESOLVE_STYLE_PLAIN) {
        print_written_moves(out, options, moves);
        return true;
    }
    tilesolve_problem problem = entry_as_written(entry);
    problem.board = *from;
    size_t size =
        tilesolve_write_styled_moves(&problem, moves, options->letters, options->style, NULL, 0) + 1;
    char *text = malloc(size);
    if (!text)
        return false;
    tilesolve_write_styled_moves(&problem, moves, options->letters, options->style, text, size);
    print_written_moves(out, options, text);
    free(text);
    return true;
}

void print_board_line(FILE *out, const BoardEntry *entry, const tilesolve_board *board) {
    char digits[TILE_DIGITS];
    if (board->rows == 1)
        fprintf(out, "%dx1:", board->cols); /* one row has no slash to show its shape */
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        if (cell)
            putc(cell % board->cols ? ' ' : '/', out);
        fputs(tile_text(entry, board->cells[cell], digits), out);
    }
}

void print_json_board(FILE *out, const BoardEntry *entry, const tilesolve_board *board) {
    char digits[TILE_DIGITS];
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        const char *text = tile_text(entry, board->cells[cell], digits);
        fputs(!cell ? "[[" : cell % board->cols ? "," : "],[", out);
        print_json_tile(out, text, strlen(text));
    }
    fputs("]]", out);
}

static void print_boards(FILE *out, const Options *options, const BoardEntry *entry, tilesolve_board board,
                         const char *moves) {
    uint32_t cells[MOST_CELLS];
    putc('[', out);
    print_json_board(out, entry, &board);
    for (; *moves && !ferror(out); moves++) {
        const char move[] = {*moves, '\0'};
        if (options->game == TILESOLVE_GAME_MERGE)
            tilesolve_merge_apply(&board, options->rule, move, cells, NULL);
        else
            tilesolve_problem_apply(&board, move, cells, NULL);
        board.cells = cells;
        putc(',', out);
        print_json_board(out, entry, &board);
    }
    putc(']', out);
}

bool path_fits(const Options *options, const tilesolve_board *from, const char *moves) {
    return !options->given[OPTION_PATH] ||
           strlen(moves) < (size_t)(MOST_PATH_CELLS / (from->rows * from->cols));
}

Status print_json_path(FILE *out, const Options *options, const BoardEntry *entry,
                       const tilesolve_board *from, const char *moves) {
    if (!options->given[OPTION_PATH])
        return STATUS_OK;
    bool fits = !moves || path_fits(options, from, moves);
    fputs(",\"path\":", out);
    if (moves && fits)
        print_boards(out, options, entry, *from, moves);
    else
        fputs("null", out);
    return fits ? STATUS_OK
                : complain_at(entry->source, entry->line,
                              "the path is left out: its %zu boards are past the limit of %d cells in all",
                              strlen(moves) + 1, MOST_PATH_CELLS);
}

void print_json_text(const char *text) {
    fputs(text ? "\"" : "null", stdout);
    for (const unsigned char *byte = (const unsigned char *)text; byte && *byte; byte++)
        printf(*byte < ' ' || *byte > '~' || *byte == '"' || *byte == '\\' ? "\\u%04x" : "%c", *byte);
    fputs(text ? "\"" : "", stdout);
}
