/* Cuts lines into rows of tokens. Comments, quotes, rules, brackets and labels stop here. */
#ifndef TEXT_SCANNER_H
#define TEXT_SCANNER_H

#include "text/source.h"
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

typedef struct {
    Source source;
    tilesolve_game game;
    const char *at;         /* the rest of the line, or NULL between lines */
    const char *separators; /* of cells, on this line */
    bool semicolon_ends_row;
    bool in_comment, in_quotes;
    size_t before_quotes; /* tokens of the row */
    bool labelled, hollow;
    Token label; /* the latest, until a row takes it */
    Shape keyed;
    Link link;           /* of the next row */
    size_t rows_on_line; /* so far */
    Token dropped;       /* the first decoration on this line, if its length is not 0 */
    int depth;
    bool has_sublists[TILESOLVE_MAX_NESTING + 1];
    uint64_t list_line; /* where the outermost open list began */
} Scanner;

tilesolve_code scan_row(Scanner *scanner, Row *row, bool may_pause, LineStatus *status,
                        tilesolve_error *error);

bool row_append(Row *row, const Token *token);

/* Whether it has a 0 or a mark that stands for one. */
bool row_has_zero(const Row *row);

/* Whether its separators, and not just spaces, part all its tokens. */
bool row_is_in_fields(const Row *row);

#endif
