/* verify: replays anyone's moves. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "io/results.h"

typedef struct {
    char fault[320]; /* empty if the answer is right; the text is the program's own, so JSON needs no escapes
                      */
    bool unsolvable;
    uint64_t length, value;
} Verdict;

/* Letters meant the other way are the commonest mistake. */
static bool works_reversed(const BoardEntry *entry, const char *moves) {
    size_t size = strlen(moves) + 1;
    char *reversed = malloc(size);
    bool works = reversed &&
                 tilesolve_write_moves(&entry->board, moves, TILESOLVE_LETTERS_TILE, reversed, size) &&
                 !tilesolve_verify(&entry->board, &entry->goal, reversed, NULL);
    free(reversed);
    return works;
}

static const char *other_goal_reached(const BoardEntry *entry, const char *moves) {
    uint32_t cells[MOST_CELLS];
    tilesolve_board goal = {entry->board.rows, entry->board.cols, cells};
    for (tilesolve_goal name = 0; tilesolve_goal_name(name); name++)
        if (!tilesolve_make_goal(name, goal.rows, goal.cols, cells, NULL) &&
            !tilesolve_verify(&entry->board, &goal, moves, NULL))
            return tilesolve_goal_name(name);
    return NULL;
}

static tilesolve_code judge_slides(const Options *options, const BoardEntry *entry, const char *moves,
                                   Verdict *verdict, tilesolve_error *error) {
    if (!moves) {
        bool solvable = false;
        tilesolve_code code = tilesolve_is_solvable(&entry->board, &entry->goal, &solvable, error);
        verdict->unsolvable = true;
        snprintf(verdict->fault, sizeof verdict->fault, "%s", solvable ? "the board is solvable" : "");
        return code;
    }
    verdict->length = tilesolve_count_moves(moves, options->metric);
    tilesolve_code code = tilesolve_verify(&entry->board, &entry->goal, moves, error);
    if (code != TILESOLVE_WRONG_MOVES)
        return code;
    const char *option = "--goal", *value = other_goal_reached(entry, moves);
    if (!value && works_reversed(entry, moves)) {
        option = "--letters";
        value = options->letters == TILESOLVE_LETTERS_TILE ? "blank" : "tile";
    }
    if (value)
        snprintf(verdict->fault, sizeof verdict->fault, "%s; they are right with %s %s", error->message,
                 option, value);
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
        printf(*verdict->fault ? ",\"reason\":\"%s\"}\n" : ",\"reason\":null}\n", verdict->fault);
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
    tilesolve_code code = input_read_answer(answers, options, &entry->board, entry->number, &answer, &error);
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
