#include "io/goal.h"

#include <stdio.h>
#include <string.h>

#include "support/values.h"

static Status read_goal_board(Goal *goal, const Options *options) {
    const tilesolve_problem *problem;
    tilesolve_error error;
    if (input_open(&goal->input, options, options->goal, INPUT_GOAL))
        return STATUS_BAD_INPUT;
    if (tilesolve_read_goal(goal->input.reader, &problem, &error))
        return input_report_error(&goal->input, &error);
    goal->problem = *problem;
    goal->board = problem->goal;
    return STATUS_OK;
}

/* A single word that names no file is a mistyped name sooner than a board. */
static bool is_one_word(const char *text) {
    return !strpbrk(text, "0123456789./ ,\n?=_") && !names_file(text);
}

Status goal_read(Goal *goal, const Options *options) {
    const char *words = option_table[OPTION_GOAL].words, *text = options->goal;
    int index = text ? find_word(words, text) : TILESOLVE_BLANK_LAST;
    goal->kind = !text                       ? GOAL_DEFAULT
                 : index < 0                 ? GOAL_BOARD
                 : strcmp(text, "next") == 0 ? GOAL_NEXT
                                             : GOAL_NAMED;
    goal->name = goal->kind == GOAL_NAMED ? (tilesolve_goal)index : TILESOLVE_BLANK_LAST;
    goal->input = (Input){0};
    goal->board = (tilesolve_board){0};
    goal->problem = (tilesolve_problem){0};
    if (goal->kind != GOAL_BOARD)
        return STATUS_OK;
    return is_one_word(text) ? complain_unknown("goal", text, words) : read_goal_board(goal, options);
}

void goal_close(Goal *goal) {
    input_close(&goal->input);
}

void goal_pass_to_reader(const Goal *goal, tilesolve_reader *reader) {
    if (goal->kind == GOAL_NAMED)
        tilesolve_reader_set_goal(reader, goal->name);
    else if (goal->kind == GOAL_BOARD)
        tilesolve_reader_set_goal_from(reader, goal->input.reader);
    else if (goal->kind == GOAL_NEXT)
        tilesolve_reader_set_goal_next(reader);
}

tilesolve_code goal_fit(Goal *goal, Size size, tilesolve_error *error) {
    if (goal->board.rows == size.rows && goal->board.cols == size.cols)
        return TILESOLVE_OK;
    if (goal->kind == GOAL_NEXT)
        return make_error(error, TILESOLVE_BAD_INPUT,
                          "--goal next is for boards that are read, not for a size");
    if (goal->kind == GOAL_BOARD)
        return make_error(error, TILESOLVE_BAD_INPUT, "the board is %dx%d but the goal is %dx%d", size.rows,
                          size.cols, goal->board.rows, goal->board.cols);
    tilesolve_code code = tilesolve_make_goal(goal->name, size.rows, size.cols, goal->cells, error);
    if (code)
        return code;
    goal->board = (tilesolve_board){size.rows, size.cols, goal->cells};
    goal->problem = (tilesolve_problem){.board = goal->board, .goal = goal->board};
    return TILESOLVE_OK;
}

Status goal_read_for_size(Goal *goal, const Options *options, const char *size_operand) {
    Options sized = *options;
    tilesolve_error error;
    goal->input = (Input){0};
    if (read_size(size_operand, &sized.size) || goal_read(goal, &sized))
        return STATUS_BAD_INPUT;
    if (goal_fit(goal, sized.size, &error))
        return report_error(NULL, 0, &error);
    if (tilesolve_check_board(&goal->board, NULL))
        return complain("'%s' needs a goal of distinct tiles, with no walls or free cells",
                        command_table[options->command].name);
    return STATUS_OK;
}
