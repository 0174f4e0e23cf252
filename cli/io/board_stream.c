#include "io/board_stream.h"

#include <stdio.h>
#include <string.h>

#include "io/other_reading.h"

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

static Status open_operand(BoardStream *stream, const char *operand) {
    if (input_open(&stream->input, stream->options, operand, INPUT_BOARDS))
        return STATUS_BAD_INPUT;
    goal_pass_to_reader(&stream->goal, stream->input.reader);
    if (stream->options->given[OPTION_LABEL])
        tilesolve_reader_set_label(stream->input.reader, stream->options->label);
    return STATUS_OK;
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
        stream->status = open_operand(stream, joined ? stream->joined : "-");
    }
    return stream->status;
}

static const tilesolve_problem *next_problem(BoardStream *stream) {
    const tilesolve_problem *problem = NULL;
    while (!problem && !stream->status && !stream->error.code) {
        if (stream->input.reader) {
            if (!tilesolve_read_problem(stream->input.reader, &problem, &stream->error) && !problem)
                input_close(&stream->input);
        } else if (stream->operands_left) {
            stream->operands_left--;
            stream->status = open_operand(stream, *stream->operands++);
        } else {
            break;
        }
    }
    return problem;
}

const BoardEntry *board_stream_next(BoardStream *stream) {
    const tilesolve_problem *problem = was_interrupted(NULL) ? NULL : next_problem(stream);
    if (!problem)
        return NULL;
    BoardEntry *entry = &stream->entry;
    entry->number++;
    entry->source = stream->input.name;
    entry->line = tilesolve_reader_line(stream->input.reader);
    if (!board_entry_fill(entry, stream->options, problem, &stream->labelled, &stream->error))
        return entry;
    stream->error.line = entry->line;
    return NULL;
}

Status board_stream_close(BoardStream *stream) {
    input_close(&stream->input);
    goal_close(&stream->goal);
    if (was_interrupted(NULL))
        return STATUS_INTERRUPTED;
    return stream->error.code ? input_report_error(&stream->input, &stream->error) : stream->status;
}

Status board_stream_open_with_answers(BoardStream *stream, const Options *options, Input *answers) {
    *answers = (Input){.boards = &stream->input};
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

tilesolve_code read_entry_moves(Input *answers, const Options *options, const BoardEntry *entry,
                                const tilesolve_answer **answer, tilesolve_error *error) {
    tilesolve_problem written = entry_as_written(entry);
    return input_read_moves(answers, options, &written, options->given[OPTION_BACKWARD], entry->number,
                            answer, error);
}

Status report_moves_error(const Input *answers, const Options *options, tilesolve_error *error) {
    restore_move_letter(options, error);
    return report_error(answers->name, tilesolve_reader_line(answers->reader), error);
}
