/* Cuts lines into rows of tokens. Comments, quotes, rules, brackets and labels stop here. */
#ifndef TEXT_SCANNER_H
#define TEXT_SCANNER_H

#include "text/row.h"
#include "text/source.h"

typedef struct {
    Source source;
    tilesolve_game game;
    const char *at;         /* the rest of the line, or NULL between lines */
    const char *separators; /* of cells, on this line */
    bool semicolon_ends_row;
    bool in_comment;
    char open_quote;      /* or 0 */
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

#endif
