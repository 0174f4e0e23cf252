/* show: a board, or its moves one by one. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "commands/commands.h"
#include "draw/picture.h"
#include "draw/text.h"
#include "io/results.h"
#include "support/solvers.h"
#include "support/terminal.h"

typedef struct {
    const Options *options;
    BoardStream stream;
    Input answers;
    tilesolve_solver *solver; /* if the moves are to be found */
    Position position;
} Show;

static void print_caption(const Position *position, const char *moves, size_t done, size_t count) {
    static const char letters[] = "UDLR", *const ways[] = {"up", "down", "left", "right"};
    if (!done) {
        printf("Start: %zu move%s to come\n", count, plural(count));
        return;
    }
    ptrdiff_t way = strchr(letters, moves[done - 1]) - letters;
    printf("Move %zu of %zu: ", done, count);
    if (position_merges(position))
        printf("push %s; the largest tile is %" PRIu32 "\n", ways[way], largest_tile(&position->board));
    else
        printf("tile %" PRIu32 " goes %s, the blank %s%s\n", position->before[position->blank], ways[way ^ 1],
               ways[way], position_is_goal(position) ? "; solved" : "");
}

static void print_every_position(Position *position, const char *moves) {
    size_t count = strlen(moves);
    for (size_t done = 0; done <= count && !was_interrupted(NULL) && !ferror(stdout); done++) {
        if (done) {
            position_move(position, moves[done - 1]);
            putchar('\n');
        }
        print_caption(position, moves, done, count);
        draw_board(position);
    }
}

/* Plays to the end and returns, unless a key takes over. Returns the moves done. */
static size_t play_back(Position *position, const char *moves) {
    enum { TEXT_LINES = 5 };
    size_t count = strlen(moves), done = 0;
    bool running = true;
    for (int key = KEY_REDRAW; key != KEY_QUIT && (done < count || key != KEY_TIMEOUT);) {
        if ((key == KEY_TIMEOUT || key == KEY_RIGHT) && done < count)
            position_move(position, moves[done++]);
        else if (key == KEY_HOME || key == KEY_END || (key == KEY_LEFT && done))
            position_replay(position, moves, done = key == KEY_HOME ? 0 : key == KEY_END ? count : done - 1);
        running = key == ' ' ? !running : running && (key < KEY_UP || key > KEY_END);
        Size screen = terminal_begin_frame();
        print_caption(position, moves, done, count);
        putchar('\n');
        draw_board_within(position, (Size){screen.rows - TEXT_LINES, screen.cols}, -1);
        printf("\n%sspace %s   left, right step   home, end jump   q quit%s", FAINT,
               running ? "pause" : "play", PLAIN);
        key = terminal_read_key(running ? now_seconds() + position->options->delay : INFINITY);
    }
    return done;
}

static Status display(Position *position, const char *moves) {
    if (position->options->output)
        return save_picture(position, moves ? moves : "", position->options->output);
    if (position->entry->number > 1)
        putchar('\n');
    if (!moves) {
        draw_board(position);
    } else if (*moves && terminal_enter()) {
        size_t done = play_back(position, moves);
        terminal_leave();
        print_caption(position, moves, done, strlen(moves));
        draw_board(position);
    } else {
        print_every_position(position, moves);
    }
    return flush_output();
}

/* Leaves `*moves` NULL if there are none to show. */
static Status find_moves(Show *show, const BoardEntry *entry, const char **moves) {
    const Options *options = show->options;
    const tilesolve_result *result;
    const tilesolve_merge_result *merged;
    tilesolve_error error;
    bool merging = options->game == TILESOLVE_GAME_MERGE;
    if (merging ? tilesolve_merge(show->solver, &entry->board, options->rule, (uint32_t)options->max_moves,
                                  &merged, &error)
                : tilesolve_problem_solve(show->solver, &entry->problem, &result, &error))
        return report_search_error(entry, &error);
    clear_progress();
    *moves = merging ? merged->moves : result->moves;
    return merging ? merge_result_status(options, merged) : result_status(options, entry, result);
}

static Status read_moves(Show *show, const BoardEntry *entry, const char **moves) {
    const tilesolve_answer *answer;
    tilesolve_error error;
    if (read_entry_moves(&show->answers, show->options, entry, &answer, &error))
        return report_error(show->answers.name, 0, &error);
    *moves = answer->moves;
    if (*moves && show->options->game == TILESOLVE_GAME_SLIDE &&
        tilesolve_problem_apply(&entry->board, *moves, show->position.cells, &error))
        return report_error(show->answers.name, tilesolve_reader_line(show->answers.reader), &error);
    return STATUS_OK;
}

static Status show_board(Show *show, const BoardEntry *entry) {
    const char *moves = NULL;
    Status status = show->solver           ? find_moves(show, entry, &moves)
                    : show->answers.reader ? read_moves(show, entry, &moves)
                                           : STATUS_OK;
    if (is_fatal(status))
        return status;
    position_start(&show->position, show->options, entry);
    return worse_status(status, display(&show->position, moves));
}

/* Makes sure of the whole input before the file is touched. */
static Status show_only_board(Show *show, const BoardEntry *entry) {
    BoardEntry *only = board_entry_copy(entry);
    if (!only)
        return complain_no_memory();
    const BoardEntry *next = board_stream_next(&show->stream);
    Status status = STATUS_BAD_INPUT;
    if (next)
        complain_at(next->source, next->line, "a picture holds one board, and here is a second");
    else if (!show->stream.error.code)
        status = show_board(show, only);
    free(only);
    return status;
}

static bool asks_to_solve(const Options *options) {
    const bool *given = options->given;
    return given[OPTION_SOLVE] || given[OPTION_TIME] || given[OPTION_WIDTH] || given[OPTION_MAX_MOVES] ||
           wants_proof(options);
}

Status run_show(const Options *options) {
    if (options->output && check_picture_name(options->output))
        return STATUS_BAD_INPUT;
    if (options->operand_count == 2 && asks_to_solve(options))
        return complain("give MOVES, or the options that find them, not both");
    Show show;
    show.options = options;
    show.solver = NULL;
    Status status = board_stream_open_with_answers(&show.stream, options, &show.answers);
    if (!status && asks_to_solve(options) && !(show.solver = make_solver(options)))
        status = STATUS_BAD_INPUT;
    for (const BoardEntry *entry; !is_fatal(status) && (entry = board_stream_next(&show.stream));)
        status =
            worse_status(status, options->output ? show_only_board(&show, entry) : show_board(&show, entry));
    tilesolve_free(show.solver);
    return board_stream_close_with_answers(&show.stream, &show.answers, status);
}
