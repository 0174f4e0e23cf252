/* ---- Reading and writing problems ---- */
#ifndef TILESOLVE_TEXT_H
#define TILESOLVE_TEXT_H

#include "tilesolve_problem.h"

#pragma GCC visibility push(default)

/* Reads the only board of the input as a goal, which may have ? cells. `(*goal)->board` is a board that meets
 * it. Valid until the reader's next call. */
tilesolve_code tilesolve_read_goal(tilesolve_reader *reader, const tilesolve_problem **goal,
                                   tilesolve_error *error);

/* A problem's goal is the one that the input labels as such, or else blank-last. Each of these three replaces
 * that: by a named goal; by what tilesolve_read_goal read from another reader, which must outlive this one;
 * by the board that follows each board. */
void tilesolve_reader_set_goal(tilesolve_reader *reader, tilesolve_goal goal);
void tilesolve_reader_set_goal_from(tilesolve_reader *reader, const tilesolve_reader *goal);
void tilesolve_reader_set_goal_next(tilesolve_reader *reader);

/* A board with repeated tiles and no goal of its own is then taken to show these labels already. */
void tilesolve_reader_set_label(tilesolve_reader *reader, tilesolve_label label);

/* Like tilesolve_read_board, for a board with its goal, whose cells are always given. The board may have
 * walls and named tiles, and repeated tiles if it has a goal of its own. In the merge game the goal is 0x0.
 */
tilesolve_code tilesolve_read_problem(tilesolve_reader *reader, const tilesolve_problem **problem,
                                      tilesolve_error *error);

/* Like tilesolve_read_answer, and tiles may go by their names. With `backward`, the problem's board is where
 * the moves end; they are given in playing order all the same. */
tilesolve_code tilesolve_read_moves(tilesolve_reader *reader, const tilesolve_problem *problem,
                                    tilesolve_letters letters, bool backward, const tilesolve_answer **answer,
                                    tilesolve_error *error);

/* Ties a reader of moves to the reader of their boards, or to none. The last board's moves may then take all
 * the lines that are left, even if they miss the goal. */
void tilesolve_reader_set_boards(tilesolve_reader *reader, tilesolve_reader *boards);

typedef enum tilesolve_style {
    TILESOLVE_STYLE_PLAIN = 0, /* RRD */
    TILESOLVE_STYLE_RUNS = 1,  /* R2D */
    TILESOLVE_STYLE_WORDS = 2  /* right right down */
} tilesolve_style;

/* "plain", "runs" or "words"; NULL for any other value. */
const char *tilesolve_style_name(tilesolve_style style);

/* These two work as snprintf does, and what they write reads back. A name has only letters, digits, _, - and
 * characters past ASCII, in UTF-8.
 *
 * `board` is the problem's board or goal, or any position of the same tiles. `problem` may be NULL. */
size_t tilesolve_write_position(const tilesolve_problem *problem, const tilesolve_board *board, char *text,
                                size_t capacity);

/* Only TILESOLVE_LETTERS_NUMBERS needs the problem, and it has one style. Where alike tiles are next to the
 * blank, the one that moves is followed by @ and the blank's way, as in red@U. */
size_t tilesolve_write_styled_moves(const tilesolve_problem *problem, const char *moves,
                                    tilesolve_letters letters, tilesolve_style style, char *text,
                                    size_t capacity);

#pragma GCC visibility pop

#endif
