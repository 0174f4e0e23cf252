/* apply: the board after some moves, or before them. */
#include "commands/commands.h"
#include "commands/shuffler.h"
#include "io/notation.h"
#include "support/values.h"

static tilesolve_code play(const Options *options, const tilesolve_board *board, const char *moves,
                           uint32_t *cells, tilesolve_error *error) {
    if (options->game == TILESOLVE_GAME_MERGE)
        return tilesolve_merge_apply(board, options->rule, moves, cells, error);
    return (options->given[OPTION_BACKWARD] ? tilesolve_apply_backward
                                            : tilesolve_problem_apply)(board, moves, cells, error);
}

static Status apply_moves(const Options *options, const BoardEntry *entry, const Input *answers,
                          const char *moves) {
    uint64_t line = tilesolve_reader_line(answers->reader);
    if (!moves)
        return complain_at(answers->name, line, "this line says 'unsolvable', and has no moves to apply");
    uint32_t cells[MOST_CELLS];
    tilesolve_board board = {entry->board.rows, entry->board.cols, cells};
    tilesolve_error error;
    if (play(options, &entry->board, moves, cells, &error))
        return report_moves_error(answers, options, &error);
    Status status = STATUS_OK;
    if (options->given[OPTION_JSON]) {
        begin_board_object(stdout, entry, &board);
        const tilesolve_board *start = options->given[OPTION_BACKWARD] ? &board : &entry->board;
        status = print_json_path(stdout, options, entry, start, moves);
        putchar('}');
    } else {
        print_board_line(stdout, entry, &board);
    }
    putchar('\n');
    return worse_status(status, flush_output());
}

static Status apply_to_board(const Options *options, const BoardEntry *entry, Input *answers) {
    const tilesolve_answer *answer;
    tilesolve_error error;
    if (read_entry_moves(answers, options, entry, &answer, &error))
        return report_error(answers->name, 0, &error);
    return apply_moves(options, entry, answers, answer->moves);
}

static Status apply_each_line(const Options *options, const tilesolve_problem *solved, Input *answers) {
    BoardEntry entry = {.board = solved->board, .names = solved->names, .name_count = solved->name_count};
    Status status = STATUS_OK;
    while (!is_fatal(status)) {
        const tilesolve_answer *answer;
        tilesolve_error error;
        if (tilesolve_read_moves(answers->reader, solved, options->letters, options->given[OPTION_BACKWARD],
                                 &answer, &error))
            return report_error(answers->name, 0, &error);
        if (!answer && entry.number)
            break;
        entry.number++;
        status = worse_status(status, apply_moves(options, &entry, answers, answer ? answer->moves : ""));
    }
    return status;
}

/* A SIZE stands for its goal, once for each line of moves. */
static Status apply_to_goal(const Options *options, Size size) {
    if (options->game == TILESOLVE_GAME_MERGE)
        return complain("the merge game has no goal for a size to stand for: give a board");
    Goal goal;
    Input answers = {0};
    Status status = goal_open_for_size(&goal, options, size);
    if (!status)
        status = input_open(&answers, options, options->operands[1], INPUT_MOVES);
    if (!status)
        status = apply_each_line(options, &goal.problem, &answers);
    input_close(&answers);
    goal_close(&goal);
    return status;
}

Status run_apply(const Options *options) {
    Size size;
    if (!names_file(options->operands[0]) && parse_size(options->operands[0], &size) &&
        size.rows <= TILESOLVE_MAX_SIDE && size.cols <= TILESOLVE_MAX_SIDE)
        return apply_to_goal(options, size);
    BoardStream stream;
    Input answers;
    Status status = board_stream_open_with_answers(&stream, options, &answers);
    for (const BoardEntry *entry; !is_fatal(status) && (entry = board_stream_next(&stream));)
        status = worse_status(status, apply_to_board(options, entry, &answers));
    return board_stream_close_with_answers(&stream, &answers, status);
}
