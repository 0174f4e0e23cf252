/* One word of the input, and what it could stand for on a board. */
#ifndef TEXT_TOKEN_H
#define TEXT_TOKEN_H

#include "tilesolve.h"

typedef enum {
    TOKEN_NUMBER,
    TOKEN_BLANK,      /* a mark for the blank or an empty cell */
    TOKEN_HEX,        /* a single letter from a to f */
    TOKEN_SIZE,       /* such as 3x4 */
    TOKEN_BAD_NUMBER, /* negative or fractional */
    TOKEN_WORD
} TokenKind;

/* Larger numbers are held at this value. */
#define HUGE_NUMBER UINT32_MAX

typedef struct {
    TokenKind kind;
    uint32_t value;
    uint32_t second; /* TOKEN_SIZE: the number after the x */
    uint32_t field;  /* the separators before it in its row */
    uint32_t column, length;
    uint64_t line;
    char text[24]; /* cut short if need be */
} Token;

/* Leaves the token's place at zero. */
Token make_token(tilesolve_game game, const char *text, size_t length);

static inline bool token_is_cell(const Token *token) {
    return token->kind <= TOKEN_HEX;
}

/* The token's characters if each could be a cell, as in 87_654321 or 0xfe169b4c0a73d852; otherwise NULL. */
const char *token_digits(const Token *token);

/* In either case. `words` are in lower case, with a space before and after each. */
bool token_is_among(const Token *token, const char *words);

/* Words are prose; a mistyped string of digits is not. */
bool token_is_prose(const Token *token);

#endif
