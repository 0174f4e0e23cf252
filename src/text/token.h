/* The words of the input: what each could stand for on a board, and what a stretch of them looks like. */
#ifndef TEXT_TOKEN_H
#define TEXT_TOKEN_H

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "tilesolve.h"

#define SPACES " \t"
#define DIGITS "0123456789"
#define PUNCTUATION SPACES "\n,;|/:=\"'`[](){}\1\2"
#define HUGE_NUMBER UINT32_MAX /* larger numbers are held at this value */

/* In cells: 2x2; 3x3, below which a line of cells is more likely a row; and the side of hexadecimal boards.
 */
enum { SMALLEST_BOARD = 4, SHORTEST_LINE = 9, HEX_SIDE = 4 };

/* A letter's value in base 36, less its place in the alphabet. */
enum { LETTER_OFFSET = 9 };

/* Those up to TOKEN_FREE are cells. A letter has its value in base 36. An empty field has no text. */
typedef enum { TOKEN_NUMBER, TOKEN_BLANK, TOKEN_LETTER, TOKEN_WALL, TOKEN_FREE, TOKEN_SIZE, TOKEN_WORD } Kind;

typedef struct {
    Kind kind;
    uint32_t value, second;         /* `second` follows the x of a size */
    uint32_t field, column, length; /* `field` counts the separators before it in its row */
    uint64_t line;
    char text[32]; /* cut short if need be */
} Token;

/* What the words of a label say of the values after it. A weak word, such as "end", may mean other things. */
enum {
    START = 1,
    GOAL = 2,
    ANSWER = 4,
    ROWS = 8,
    COLS = 16,
    SIZE = 32,
    WEAK = 64,
    FILLER = 128,
    OTHER = 256
};

typedef struct {
    int width;                           /* all tokens */
    int words, letters, numbers, blanks; /* 0 is a blank, as is a ? */
    int run, tail;                       /* the longest stretch of cells, and the last */
    int depth;                           /* brackets left open */
    uint32_t values[2];                  /* the first numbers */
    uint64_t seen;                       /* numbers, modulo 64 */
    bool repeats, colon;
    unsigned role;
} Survey;

/* Unlike <ctype.h>, these ignore the locale. */
static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline char lower_case(char character) {
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

static inline bool is_letter(char character) {
    return lower_case(character) >= 'a' && lower_case(character) <= 'z';
}

static inline bool is_blank(const Token *token) {
    return token->kind <= TOKEN_BLANK ? !token->value : token->length == 1 && lower_case(*token->text) == 'x';
}

static inline bool is_hollow_line(const char *line) {
    return line[strspn(line, SPACES ",;|\"")] == '\n';
}

/* Only words that label a board, and not a weak one alone. */
static inline bool is_plain_label(unsigned role) {
    return !(role & OTHER) && (role & (WEAK | FILLER)) != WEAK;
}

static inline bool is_solution_label(unsigned role) {
    return (role & ~FILLER) == (ANSWER | WEAK);
}

/* Whether the word, in either case, is in the list. An entry that ends in * stands for any that begin so. */
bool is_among(const char *word, size_t length, const char *list);

/* 0 at punctuation. */
size_t word_length(const char *text);

/* Leaves the token's place at zero. */
void make_token(Token *token, const char *text, size_t length);

/* The token's characters if each could be a cell, as in 87_654321 or 0xfe169b4c0a73d852; otherwise NULL. */
const char *token_digits(const Token *token);

/* Words and dates are prose; a mistyped number or string of digits is not. */
bool is_prose(const Token *token);

static inline bool holds_board(const Survey *value) {
    return value->run >= SMALLEST_BOARD ||
           (value->width >= SMALLEST_BOARD && value->blanks && !value->numbers);
}

/* Whether the numbers from 1 to `last` are all there. */
static inline bool has_tiles(const Survey *found, int last) {
    uint64_t tiles = (UINT64_C(2) << last) - 2;
    return (found->seen & tiles) == tiles;
}

/* labels.c */
unsigned role_of(const char *text, size_t length);

/* survey.c */
Survey survey(const char *text, size_t length);

#endif
