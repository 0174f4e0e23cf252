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
    const char *names = option_table[OPTION_GOAL].words, *text = options->goal;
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
static bool join_operands(BoardStream *stream) {
    enum { FEWEST_CELLS = 3, LONGEST_CELL = 6 };
    size_t length = 0;
    for (int i = 0; i < stream->operands_left; i++) {
        const char *operand = stream->operands[i];
        size_t size = strlen(operand);
        bool is_digit_board = size == 4 && strspn(operand, "0123") == size;
        if (size > LONGEST_CELL || is_digit_board || names_file(operand) ||
            length + size + 2 > sizeof stream->joined)
            return false;
        length += (size_t)sprintf(stream->joined + length, "%s ", operand);
    }
    return stream->operands_left >= FEWEST_CELLS;
}

Status board_stream_open(BoardStream *stream, const Options *options, int operand_count) {
    stream->options = options;
    stream->operands = options->operands;
    stream->operands_left = operand_count;
    stream->input = (Input){0};
    stream->entry = (BoardEntry){0};
    stream->error.code = TILESOLVE_OK;
    stream->status = goal_read(&stream->goal, options);
    bool joined = join_operands(stream);
    if (!stream->status && (joined || !operand_count)) {
        stream->operands_left = 0;
        stream->status = input_open(&stream->input, options, joined ? stream->joined : "-", INPUT_BOARDS);
    }
    return stream->status;
}

static const tilesolve_board *next_board(BoardStream *stream) {
    const tilesolve_board *board = NULL;
    while (!board && !stream->status && !stream->error.code) {
        if (stream->input.reader) {
            if (!tilesolve_read_board(stream->input.reader, &board, &stream->error) && !board)
                input_close(&stream->input);
        } else if (stream->operands_left) {
            stream->operands_left--;
            stream->status = input_open(&stream->input, stream->options, *stream->operands++, INPUT_BOARDS);
        } else {
            break;
        }
    }
    return board;
}

const BoardEntry *board_stream_next(BoardStream *stream) {
    const tilesolve_board *board = was_interrupted(NULL) ? NULL : next_board(stream);
    if (!board)
        return NULL;
    BoardEntry *entry = &stream->entry;
    *entry = (BoardEntry){.number = entry->number + 1,
                          .source = stream->input.name,
                          .line = tilesolve_reader_line(stream->input.reader),
                          .board = *board};
    if (stream->options->game == TILESOLVE_GAME_MERGE)
        return entry;
    if (goal_fit(&stream->goal, (Size){board->rows, board->cols}, &stream->error)) {
        stream->error.line = entry->line;
        return NULL;
    }
    entry->goal = stream->goal.board;
    entry->problem = (tilesolve_problem){.board = entry->board, .goal = entry->goal};
    return entry;
}

Status board_stream_close(BoardStream *stream) {
    input_close(&stream->input);
    if (was_interrupted(NULL))
        return STATUS_INTERRUPTED;
    return stream->error.code ? report_error(stream->input.name, 0, &stream->error) : stream->status;
}

Status board_stream_open_with_answers(BoardStream *stream, const Options *options, Input *answers) {
    *answers = (Input){0};
    Status status = board_stream_open(stream, options, options->operand_count > 0);
    if (status || options->operand_count < 2)
        return status;
    if (strcmp(options->operands[0], "-") == 0 && strcmp(options->operands[1], "-") == 0)
        return complain("standard input can hold the boards or the moves, not both");
    return input_open(answers, options, options->operands[1], INPUT_MOVES);
}

Status board_stream_close_with_answers(BoardStream *stream, Input *answers, Status status) {
    status = worse_status(status, board_stream_close(stream));
    if (!is_fatal(status) && answers->reader)
        status = worse_status(status, input_end_answers(answers));
    input_close(answers);
    return status;
}

BoardEntry *board_entry_copy(const BoardEntry *entry) {
    size_t board_bytes = cell_bytes(&entry->board), goal_bytes = cell_bytes(&entry->goal);
    BoardEntry *copy = malloc(sizeof *copy + board_bytes + goal_bytes);
    if (!copy)
        return NULL;
    *copy = *entry;
    char *cells = (char *)(copy + 1);
    copy->board.cells = memcpy(cells, entry->board.cells, board_bytes);
    if (goal_bytes)
        copy->goal.cells = memcpy(cells + board_bytes, entry->goal.cells, goal_bytes);
    copy->problem = (tilesolve_problem){.board = copy->board, .goal = copy->goal};
    return copy;
}
