/* What must be settled for a whole line before its words are read. */
#ifndef TEXT_MARKUP_H
#define TEXT_MARKUP_H

#include "tilesolve.h"

#define SPACES " \t\"'`"
#define PUNCTUATION SPACES ",;|/:=[](){}"

/* `*in_comment` carries a block comment from line to line. */
void erase_comments(char *line, bool *in_comment);

/* A line drawn across a table, or between boards. */
bool is_rule(tilesolve_game game, const char *text);

/* True of "1,2;3,0" and "1 2; 3 0", and not of "1;2;3;0". */
bool semicolons_end_rows(const char *text);

/* A table's outer bars enclose no cell. */
void erase_outer_bars(char *text);

#endif
