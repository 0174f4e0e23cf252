/* Plain boards with their goals. */
#include <string.h>

#include "text/reader.h"

void tilesolve_reader_set_goal(tilesolve_reader *reader, tilesolve_goal goal) {
    reader->goal_name = goal;
}

void tilesolve_reader_set_goal_from(tilesolve_reader *reader, const tilesolve_reader *goal) {
    reader->goal_from = goal;
}

void tilesolve_reader_set_goal_next(tilesolve_reader *reader) {
    describe_error(&reader->error, TILESOLVE_BAD_INPUT, -1, "goals that follow their boards are not read yet");
}

void tilesolve_reader_set_label(tilesolve_reader *reader, tilesolve_label label) {
    (void)reader, (void)label;
}

tilesolve_code tilesolve_read_goal(tilesolve_reader *reader, const tilesolve_problem **goal,
                                   tilesolve_error *error) {
    const tilesolve_board *board;
    tilesolve_code code = tilesolve_read_board(reader, &board, error);
    if (code || !board)
        return code ? code : fail_on_line(error, 1, TILESOLVE_BAD_INPUT, "there is no board");
    memcpy(reader->goal_cells, board->cells, sizeof reader->cells);
    reader->problem.board = reader->problem.goal =
        (tilesolve_board){board->rows, board->cols, reader->goal_cells};
    *goal = &reader->problem;
    code = tilesolve_read_board(reader, &board, error);
    return board ? fail_on_line(error, reader->line, TILESOLVE_BAD_INPUT, "a goal is one board, not several")
                 : code;
}

tilesolve_code tilesolve_read_problem(tilesolve_reader *reader, const tilesolve_problem **problem,
                                      tilesolve_error *error) {
    const tilesolve_board *board;
    *problem = NULL;
    tilesolve_code code = tilesolve_read_board(reader, &board, error);
    if (!board)
        return code;
    reader->problem.board = *board;
    if (reader->goal_from) {
        const tilesolve_board *goal = &reader->goal_from->problem.goal;
        if (goal->rows != board->rows || goal->cols != board->cols)
            return fail_on_line(error, reader->line, TILESOLVE_BAD_INPUT,
                                "the board is %dx%d but the goal is %dx%d", board->rows, board->cols,
                                goal->rows, goal->cols);
        reader->problem.goal = *goal;
    } else if (reader->game == TILESOLVE_GAME_SLIDE) {
        reader->problem.goal = (tilesolve_board){board->rows, board->cols, reader->goal_cells};
        code = tilesolve_make_goal(reader->goal_name, board->rows, board->cols, reader->goal_cells, error);
    }
    *problem = code ? NULL : &reader->problem;
    return code;
}

tilesolve_code tilesolve_read_moves(tilesolve_reader *reader, const tilesolve_problem *problem,
                                    tilesolve_letters letters, bool backward, const tilesolve_answer **answer,
                                    tilesolve_error *error) {
    (void)backward;
    return tilesolve_read_answer(reader, &problem->board, letters, answer, error);
}
