#include "io/board_stream.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/values.h"

static size_t cell_bytes(const tilesolve_board *board) {
    return sizeof *board->cells * board->rows * board->cols;
}

static Status read_custom_goal(Goal *goal, Input *input) {
    const tilesolve_board *board;
    tilesolve_error error;
    if (tilesolve_read_board(input->reader, &board, &error))
        return report_error(input->name, 0, &error);
    if (!board)
        return complain_at(input->name, 0, "there is no board");
    goal->custom = true;
    goal->board =
        (tilesolve_board){board->rows, board->cols, memcpy(goal->cells, board->cells, cell_bytes(board))};
    if (tilesolve_read_board(input->reader, &board, &error))
        return report_error(input->name, 0, &error);
    return board ? complain_at(input->name, tilesolve_reader_line(input->reader),
                               "a goal is one board, not several")
                 : STATUS_OK;
}

Status goal_read(Goal *goal, const Options *options) {
    const char *names = option_catalog[OPTION_GOAL].words, *text = options->goal;
    int index = text ? find_word(names, text) : TILESOLVE_BLANK_LAST;
    goal->custom = false;
    goal->board = (tilesolve_board){.cells = goal->cells};
    if (index >= 0) {
        goal->name = (tilesolve_goal)index;
        return STATUS_OK;
    }
    if (!names_file(text) && !strpbrk(text, "0123456789./"))
        return complain_unknown("goal", text, names);
    Input input = {0};
    Status status = input_open(&input, options, text, INPUT_GOAL);
    if (!status)
        status = read_custom_goal(goal, &input);
    input_close(&input);
    return status;
}

tilesolve_code goal_fit(Goal *goal, Size size, tilesolve_error *error) {
    if (goal->board.rows == size.rows && goal->board.cols == size.cols)
        return TILESOLVE_OK;
    if (goal->custom) {
        *error = (tilesolve_error){.code = TILESOLVE_BAD_INPUT, .cell = -1};
        snprintf(error->message, sizeof error->message, "the board is %dx%d but the goal is %dx%d", size.rows,
                 size.cols, goal->board.rows, goal->board.cols);
        return error->code;
    }
    tilesolve_code code = tilesolve_make_goal(goal->name, size.rows, size.cols, goal->cells, error);
    if (!code)
        goal->board = (tilesolve_board){size.rows, size.cols, goal->cells};
    return code;
}

Status goal_read_for_size(Goal *goal, const Options *options, const char *size_operand) {
    Options sized = *options;
    tilesolve_error error;
    if (read_size(size_operand, &sized.size) || goal_read(goal, &sized))
        return STATUS_BAD_INPUT;
    return goal_fit(goal, sized.size, &error) ? report_error(NULL, 0, &error) : STATUS_OK;
}

/* A board typed without quotes arrives as one operand a cell. */
static bool join_operands(Tasks *tasks) {
    enum { FEWEST_CELLS = 3, LONGEST_CELL = 6 };
    size_t length = 0;
    for (int i = 0; i < tasks->operands_left; i++) {
        const char *operand = tasks->operands[i];
        size_t size = strlen(operand);
        bool is_digit_board = size == 4 && strspn(operand, "0123") == size;
        if (size > LONGEST_CELL || is_digit_board || names_file(operand) ||
            length + size + 2 > sizeof tasks->joined)
            return false;
        length += (size_t)sprintf(tasks->joined + length, "%s ", operand);
    }
    return tasks->operands_left >= FEWEST_CELLS;
}

Status tasks_open(Tasks *tasks, const Options *options, int operand_count) {
    tasks->options = options;
    tasks->operands = options->operands;
    tasks->operands_left = operand_count;
    tasks->input = (Input){0};
    tasks->task = (Task){0};
    tasks->error.code = TILESOLVE_OK;
    tasks->status = goal_read(&tasks->goal, options);
    bool joined = join_operands(tasks);
    if (!tasks->status && (joined || !operand_count)) {
        tasks->operands_left = 0;
        tasks->status = input_open(&tasks->input, options, joined ? tasks->joined : "-", INPUT_BOARDS);
    }
    return tasks->status;
}

static const tilesolve_board *next_board(Tasks *tasks) {
    const tilesolve_board *board = NULL;
    while (!board && !tasks->status && !tasks->error.code) {
        if (tasks->input.reader) {
            if (!tilesolve_read_board(tasks->input.reader, &board, &tasks->error) && !board)
                input_close(&tasks->input);
        } else if (tasks->operands_left) {
            tasks->operands_left--;
            tasks->status = input_open(&tasks->input, tasks->options, *tasks->operands++, INPUT_BOARDS);
        } else {
            break;
        }
    }
    return board;
}

const Task *tasks_next(Tasks *tasks) {
    const tilesolve_board *board = was_interrupted(NULL) ? NULL : next_board(tasks);
    if (!board)
        return NULL;
    Task *task = &tasks->task;
    *task = (Task){.number = task->number + 1,
                   .source = tasks->input.name,
                   .line = tilesolve_reader_line(tasks->input.reader),
                   .board = *board};
    if (tasks->options->game == TILESOLVE_GAME_MERGE)
        return task;
    if (goal_fit(&tasks->goal, (Size){board->rows, board->cols}, &tasks->error)) {
        tasks->error.line = task->line;
        return NULL;
    }
    task->goal = tasks->goal.board;
    return task;
}

Status tasks_close(Tasks *tasks) {
    input_close(&tasks->input);
    if (was_interrupted(NULL))
        return STATUS_INTERRUPTED;
    return tasks->error.code ? report_error(tasks->input.name, 0, &tasks->error) : tasks->status;
}

Status tasks_open_with_answers(Tasks *tasks, const Options *options, Input *answers) {
    *answers = (Input){0};
    Status status = tasks_open(tasks, options, options->operand_count > 0);
    if (status || options->operand_count < 2)
        return status;
    if (strcmp(options->operands[0], "-") == 0 && strcmp(options->operands[1], "-") == 0)
        return complain("standard input can hold the boards or the moves, not both");
    return input_open(answers, options, options->operands[1], INPUT_MOVES);
}

Status tasks_close_with_answers(Tasks *tasks, Input *answers, Status status) {
    status = worse_status(status, tasks_close(tasks));
    if (!is_fatal(status) && answers->reader)
        status = worse_status(status, input_end_answers(answers));
    input_close(answers);
    return status;
}

Task *task_copy(const Task *task) {
    size_t board_bytes = cell_bytes(&task->board), goal_bytes = cell_bytes(&task->goal);
    Task *copy = malloc(sizeof *copy + board_bytes + goal_bytes);
    if (!copy)
        return NULL;
    *copy = *task;
    char *cells = (char *)(copy + 1);
    copy->board.cells = memcpy(cells, task->board.cells, board_bytes);
    if (goal_bytes)
        copy->goal.cells = memcpy(cells + board_bytes, task->goal.cells, goal_bytes);
    return copy;
}
