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

/* The tiles of the last move, from the first that moved. */
static void print_tiles_moved(const Position *position, char letter, size_t count) {
    int step = (strchr("UD", letter) ? position->board.cols : 1) * (strchr("DR", letter) ? 1 : -1);
    char digits[TILE_DIGITS];
    printf("tile%s", plural(count));
    for (int cell = position->blank - (int)count * step; cell != position->blank; cell += step) {
        putchar(' ');
        print_escaped_text(stdout, tile_text(position->entry, position->cells[cell], digits));
    }
}

/* The moves, in the metric, that the first `done` letters make. `*last` gets where the last of them starts.
 */
static size_t count_steps(const Position *position, const char *moves, size_t done, size_t *last) {
    size_t steps = 0;
    *last = 0;
    for (size_t at = 0; at < done; at += position_move_letters(position, moves + at), steps++)
        *last = at;
    return steps;
}

/* `move` is the last one, which is number `step` of `steps` in the metric. */
static void print_caption(const Position *position, const char *move, size_t step, size_t steps) {
    static const char letters[] = "UDLR", *const ways[] = {"up", "down", "left", "right"};
    if (!step) {
        printf("Start: %zu move%s to come\n", steps, plural(steps));
        return;
    }
    ptrdiff_t way = strchr(letters, *move) - letters;
    printf("Move %zu of %zu: ", step, steps);
    if (position_merges(position)) {
        printf("push %s; the largest tile is %" PRIu32 "\n", ways[way], largest_tile(&position->board));
        return;
    }
    size_t tiles = position_move_letters(position, move);
    print_tiles_moved(position, *move, tiles);
    printf(" %s %s, the blank %s%s\n", tiles == 1 ? "goes" : "go", ways[way ^ 1], ways[way],
           position_is_goal(position) ? "; solved" : "");
}

static void print_caption_after(const Position *position, const char *moves, size_t done) {
    size_t last, step = count_steps(position, moves, done, &last);
    print_caption(position, moves + last, step, tilesolve_count_moves(moves, position->options->metric));
}

static void print_every_position(Position *position, const char *moves) {
    size_t steps = tilesolve_count_moves(moves, position->options->metric);
    print_caption(position, moves, 0, steps);
    draw_board(position);
    for (size_t step = 1; *moves && !was_interrupted(NULL) && !ferror(stdout); step++) {
        size_t letters = position_step(position, moves);
        putchar('\n');
        print_caption(position, moves, step, steps);
        draw_board(position);
        moves += letters;
    }
}

/* Returns the letters done after the key. */
static size_t follow_key(Position *position, const char *moves, size_t done, int key) {
    if (key == KEY_TIMEOUT || key == KEY_RIGHT)
        return moves[done] ? done + position_step(position, moves + done) : done;
    if (key != KEY_HOME && key != KEY_END && key != KEY_LEFT)
        return done;
    size_t wanted = key == KEY_END ? strlen(moves) : 0;
    if (key == KEY_LEFT)
        count_steps(position, moves, done, &wanted);
    position_replay(position, moves, wanted);
    return wanted;
}

/* Plays to the end and returns, unless a key takes over. Returns the letters done. */
static size_t play_back(Position *position, const char *moves) {
    enum { TEXT_LINES = 5 };
    size_t done = 0;
    bool running = true;
    for (int key = KEY_REDRAW; key != KEY_QUIT && (moves[done] || key != KEY_TIMEOUT);) {
        done = follow_key(position, moves, done, key);
        running = key == ' ' ? !running : running && (key < KEY_UP || key > KEY_END);
        Size screen = terminal_begin_frame();
        print_caption_after(position, moves, done);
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
    } else if (*moves && terminal_takes_escapes() && terminal_enter()) {
        size_t done = play_back(position, moves);
        terminal_leave();
        print_caption_after(position, moves, done);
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
        return report_moves_error(&show->answers, show->options, &error);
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
