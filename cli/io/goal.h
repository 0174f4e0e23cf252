/* What --goal says: a name, which suits any size; one board; or that each board is followed by its own. */
#ifndef CLI_IO_GOAL_H
#define CLI_IO_GOAL_H

#include "io/board_entry.h"
#include "io/input.h"

typedef enum { GOAL_DEFAULT, GOAL_NAMED, GOAL_BOARD, GOAL_NEXT } GoalKind;

/* Must not move while it is open. */
typedef struct {
    GoalKind kind;
    tilesolve_goal name;
    Input input;               /* GOAL_BOARD: owns the problem's cells and names */
    tilesolve_board board;     /* the goal, once its size is known */
    tilesolve_problem problem; /* that goal and its names, with a board that meets it */
    uint32_t cells[MOST_CELLS];
} Goal;

/* Complains if it fails. Close it whatever happened. */
Status goal_read(Goal *goal, const Options *options);
void goal_close(Goal *goal);

/* Makes the goal that of every board that the reader gives. */
void goal_pass_to_reader(const Goal *goal, tilesolve_reader *reader);

/* For a command that reads no boards: makes `goal->board` and `goal->problem` those of this size. */
tilesolve_code goal_fit(Goal *goal, Size size, tilesolve_error *error);

/* Reads and fits a goal for a SIZE operand, and insists on a plain one. Complains if it fails. */
Status goal_read_for_size(Goal *goal, const Options *options, const char *size_operand);

#endif
