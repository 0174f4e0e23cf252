/* ---- Reading and writing ---- */

#define TILESOLVE_MAX_COUNT 99999999 /* boards that a count line may promise */
#define TILESOLVE_MAX_LINE 1048576   /* characters in a line of boards */
#define TILESOLVE_MAX_NESTING 16     /* brackets within brackets */
#define TILESOLVE_MAX_MOVES 50000000 /* moves, and characters, in a line of moves */

typedef enum tilesolve_game { TILESOLVE_GAME_SLIDE = 0, TILESOLVE_GAME_MERGE = 1 } tilesolve_game;

typedef enum tilesolve_format {
    TILESOLVE_FORMAT_AUTO = 0,
    TILESOLVE_FORMAT_GRID = 1,   /* a row a line */
    TILESOLVE_FORMAT_LINE = 2,   /* a board a line */
    TILESOLVE_FORMAT_KORF = 3,   /* a board a line, after an index */
    TILESOLVE_FORMAT_DIGITS = 4, /* a character a cell, in hexadecimal */
    /* The rest take numbers in order, however they are spaced. */
    TILESOLVE_FORMAT_SPOJ = 5, /* a count, then each board's side and cells */
    TILESOLVE_FORMAT_UVA = 6,  /* a count, then the cells of boards of the set size, or else 4x4 */
    TILESOLVE_FORMAT_SIDE = 7, /* each board's side and cells */
    TILESOLVE_FORMAT_CELLS = 8 /* only the cells of boards of the set size, or else 4x4 */
} tilesolve_format;

/* "auto", "grid", "line", "korf", "digits", "spoj", "uva", "side" or "cells"; NULL for any other value. */
const char *tilesolve_format_name(tilesolve_format format);

typedef enum tilesolve_letters {
    TILESOLVE_LETTERS_BLANK = 0,  /* the way the blank goes */
    TILESOLVE_LETTERS_TILE = 1,   /* the way the tile goes */
    TILESOLVE_LETTERS_NUMBERS = 2 /* the tiles moved, with spaces between */
} tilesolve_letters;

/* Reads boards, or lines of moves, one at a time and in bounded memory. The text may be UTF-8 or UTF-16. */
typedef struct tilesolve_reader tilesolve_reader;

#define TILESOLVE_READ_FAILED (-1)
#define TILESOLVE_READ_PAUSED (-2)

/* Returns the number of bytes written to `buffer`, 0 at the end, or TILESOLVE_READ_FAILED. A live source may
 * return TILESOLVE_READ_PAUSED before it blocks: a board that looks whole is then handed over at once, where
 * the reader would otherwise wait to see whether more rows follow. */
typedef ptrdiff_t (*tilesolve_read_fn)(void *buffer, size_t capacity, void *context);

/* Both return NULL when out of memory. `text` is not copied, and must outlive the reader. */
tilesolve_reader *tilesolve_reader_new(tilesolve_game game, tilesolve_read_fn read, void *context);
tilesolve_reader *tilesolve_reader_from_text(tilesolve_game game, const void *text, size_t size);
void tilesolve_reader_free(tilesolve_reader *reader);

/* These two settle an input that has several readings. A size of 0x0, the default, is worked out. */
void tilesolve_reader_set_format(tilesolve_reader *reader, tilesolve_format format);
void tilesolve_reader_set_size(tilesolve_reader *reader, int32_t rows, int32_t cols);

/* Is told of text that was passed over, and of a choice between two readings. */
typedef void (*tilesolve_note_fn)(uint64_t line, const char *message, void *context);
void tilesolve_reader_set_notes(tilesolve_reader *reader, tilesolve_note_fn note, void *context);

/* Gives the next board, checked for its game and valid until the next call, or NULL after the last. An input
 * with no board is an error. After an error, every later call gives the same error. */
tilesolve_code tilesolve_read_board(tilesolve_reader *reader, const tilesolve_board **board,
                                    tilesolve_error *error);

/* Gives the next number, for a judge whose input has something else between its boards. */
tilesolve_code tilesolve_read_number(tilesolve_reader *reader, uint32_t *number, tilesolve_error *error);

/* The line on which the latest board or moves began. */
uint64_t tilesolve_reader_line(const tilesolve_reader *reader);

/* Owned by the reader, and valid until its next call. */
typedef struct tilesolve_answer {
    const char *moves; /* plain U, D, L, R as the solver takes them; NULL if the line says "unsolvable" */
    uint64_t value;    /* merge game: the tile that the line claims, or 0 */
} tilesolve_answer;

/* Gives the next line of moves for `board`, or NULL after the last. The line may have letters in either case,
 * runs such as R2, words such as "up", or the numbers of the tiles moved; an empty line has no moves.
 * `letters` says which way letters and words go. */
tilesolve_code tilesolve_read_answer(tilesolve_reader *reader, const tilesolve_board *board,
                                     tilesolve_letters letters, const tilesolve_answer **answer,
                                     tilesolve_error *error);

/* These two work as snprintf does: they return the length of the whole text, and write as much of it as fits
 * in `capacity` bytes with a terminator. A board is written as "1 2 3/4 0 6/7 5 8". Tile numbers stop at a
 * move that leaves the board. */
size_t tilesolve_write_board(const tilesolve_board *board, char *text, size_t capacity);
size_t tilesolve_write_moves(const tilesolve_board *board, const char *moves, tilesolve_letters letters,
                             char *text, size_t capacity);
