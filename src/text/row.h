/* A row of a board, or what may be one, as the input has it. */
#ifndef TEXT_ROW_H
#define TEXT_ROW_H

#include "text/token.h"

/* 0x0 when unknown. */
typedef struct {
    int rows, cols;
} Shape;

/* How a row stands to the one before it. */
typedef enum {
    LINK_JOINED,   /* after a slash */
    LINK_NESTED,   /* in the same list of lists */
    LINK_ADJACENT, /* on the next line */
    LINK_GAP,      /* after an empty line or a rule */
    LINK_BOUNDARY  /* surely of another board */
} Link;

typedef struct {
    Token *tokens; /* at least one */
    size_t count, capacity;
    size_t fields; /* one more than its separators: an empty cell is a field without a token */
    size_t width;  /* the characters of its line */
    Link link;
    bool labelled;     /* it follows "name:" or "name =" */
    bool after_hollow; /* a line of nothing but separators came before it */
    Token label;       /* the word before the latest colon or equals sign, if no earlier row took it */
    Shape keyed;       /* from "rows" and "cols" earlier in the same JSON object */
} Row;

bool row_append(Row *row, const Token *token);

/* Whether it has a 0 or a mark that stands for one. */
bool row_has_zero(const Row *row);

/* Whether its separators, and not just spaces, part all its tokens. */
bool row_is_in_fields(const Row *row);

#endif
