/* verify: replays anyone's moves. */
#include <inttypes.h>
#include <string.h>

#include "commands/commands.h"
#include "io/notation.h"
#include "io/other_reading.h"
#include "io/results.h"

typedef struct {
    char fault[320]; /* empty if the answer is right */
    bool unsolvable;
    uint64_t length, value;
} Verdict;

static tilesolve_code judge_slides(const Options *options, const BoardEntry *entry, const char *moves,
                                   Verdict *verdict, tilesolve_error *error) {
    if (!moves) {
        bool solvable = false;
        tilesolve_code code = tilesolve_problem_is_solvable(&entry->problem, &solvable, NULL, error);
        verdict->unsolvable = true;
        snprintf(verdict->fault, sizeof verdict->fault, "%s", solvable ? "the board is solvable" : "");
        return code;
    }
    verdict->length = tilesolve_count_moves(moves, options->metric);
    tilesolve_code code = tilesolve_problem_verify(&entry->problem, moves, error);
    if (code != TILESOLVE_WRONG_MOVES)
        return code;
    char option[32];
    restore_move_letter(options, error);
    if (find_other_reading(options, entry, moves, option, sizeof option))
        snprintf(verdict->fault, sizeof verdict->fault, "%s; they are right with %s", error->message, option);
    else
        snprintf(verdict->fault, sizeof verdict->fault, "%s", error->message);
    return TILESOLVE_OK;
}

static tilesolve_code judge_merges(const Options *options, const BoardEntry *entry,
                                   const tilesolve_answer *answer, Verdict *verdict, tilesolve_error *error) {
    uint32_t cells[MOST_CELLS];
    const char *moves = answer->moves ? answer->moves : "";
    tilesolve_code code = tilesolve_merge_apply(&entry->board, options->rule, moves, cells, error);
    if (code)
        return code;
    verdict->length = strlen(moves);
    verdict->value = largest_tile(&(tilesolve_board){entry->board.rows, entry->board.cols, cells});
    if (!answer->moves)
        snprintf(verdict->fault, sizeof verdict->fault, "no merge board is unsolvable");
    else if (verdict->length > options->max_moves)
        snprintf(verdict->fault, sizeof verdict->fault,
                 "%" PRIu64 " moves are more than the %" PRIu64 " allowed", verdict->length,
                 options->max_moves);
    else if (answer->value && answer->value != verdict->value)
        snprintf(verdict->fault, sizeof verdict->fault, "the moves make %" PRIu64 ", not %" PRIu64,
                 verdict->value, answer->value);
    return TILESOLVE_OK;
}

static void print_verdict(const Options *options, const BoardEntry *entry, const Verdict *verdict) {
    bool merging = options->game == TILESOLVE_GAME_MERGE;
    if (options->given[OPTION_JSON]) {
        printf("{\"board\":%" PRIu64 ",\"valid\":%s", entry->number, *verdict->fault ? "false" : "true");
        printf(verdict->unsolvable ? ",\"length\":null" : ",\"length\":%" PRIu64, verdict->length);
        if (merging)
            printf(",\"value\":%" PRIu64, verdict->value);
        printf(",\"reason\":%s", *verdict->fault ? "" : "null");
        if (*verdict->fault)
            print_json_text(verdict->fault);
        puts("}");
    } else if (*verdict->fault) {
        printf("%swrong%s: %s\n", RED, PLAIN, verdict->fault);
    } else if (verdict->unsolvable) {
        printf("%sok%s: unsolvable\n", GREEN, PLAIN);
    } else {
        printf("%sok%s: %" PRIu64 " move%s", GREEN, PLAIN, verdict->length, plural(verdict->length));
        printf(merging ? ", largest tile %" PRIu64 "\n" : "\n", verdict->value);
    }
}

static Status verify_board(const Options *options, const BoardEntry *entry, Input *answers) {
    const tilesolve_answer *answer;
    tilesolve_error error;
    Verdict verdict = {0};
    tilesolve_code code = read_entry_moves(answers, options, entry, &answer, &error);
    if (code == TILESOLVE_WRONG_MOVES)
        snprintf(verdict.fault, sizeof verdict.fault, "%s", error.message);
    else if (code || (options->game == TILESOLVE_GAME_MERGE
                          ? judge_merges(options, entry, answer, &verdict, &error)
                          : judge_slides(options, entry, answer->moves, &verdict, &error)))
        return report_error(answers->name, 0, &error);
    print_verdict(options, entry, &verdict);
    return worse_status(*verdict.fault ? STATUS_FAILED : STATUS_OK, flush_output());
}

Status run_verify(const Options *options) {
    BoardStream stream;
    Input answers;
    Status status = board_stream_open_with_answers(&stream, options, &answers);
    for (const BoardEntry *entry; !is_fatal(status) && (entry = board_stream_next(&stream));)
        status = worse_status(status, verify_board(options, entry, &answers));
    return board_stream_close_with_answers(&stream, &answers, status);
}
