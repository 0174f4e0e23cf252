/* Moves and boards as they are printed: in the user's own tiles, and in forms that read back. */
#ifndef CLI_IO_NOTATION_H
#define CLI_IO_NOTATION_H

#include <stdio.h>

#include "io/board_entry.h"

/* Prints the moves as --letters and --style say, and under --json as a JSON value. `from` is the position of
 * the entry's tiles at which they start. False when out of memory. */
bool print_moves(FILE *out, const Options *options, const BoardEntry *entry, const tilesolve_board *from,
                 const char *moves);

/* `board` is a position of the entry's tiles. The first prints "1 2/3 0" and the second [[1,2],[3,0]]. */
void print_board_line(FILE *out, const BoardEntry *entry, const tilesolve_board *board);
void print_json_board(FILE *out, const BoardEntry *entry, const tilesolve_board *board);

/* Under --path, prints `,"path":` and every board from `from` on. The moves must be legal; NULL gives null.
 * So does a path that is past its limit, which is complained of. */
Status print_json_path(FILE *out, const Options *options, const BoardEntry *entry,
                       const tilesolve_board *from, const char *moves);

/* False only if print_json_path would complain. */
bool path_fits(const Options *options, const tilesolve_board *from, const char *moves);

/* A JSON string on standard output, or null. A file's name need not be UTF-8, so bytes outside ASCII are
 * taken as Latin-1. */
void print_json_text(const char *text);

#endif
