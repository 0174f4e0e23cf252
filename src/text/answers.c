/* Which lines make one board's answer. */
#include "text/answers.h"
#include "slide/model/problem_board.h"

#define NO_LENGTH UINT64_MAX

/* The next line after `*offset` that says something, or with `past_empty` the next that is not empty. */
static Line take_next_line(Play *play, size_t *offset, bool past_empty, bool may_pause) {
    Line line;
    do {
        line = take_line(play, *offset, may_pause);
        *offset += line.length;
    } while (line.length && !play->reader->error.code &&
             (line.kind == REMARK || (line.kind == EMPTY && past_empty)));
    return line;
}

/* Whether an answer may go on after these lines. The last board's takes every line of a list of moves. */
static bool is_open(const Play *play, const Lines *lines, uint64_t stated) {
    if (play->is_last && (lines->singles || play->merging))
        return true;
    if (play->merging)
        return play->spelled_out && lines->singles && !play->reader->answer.value;
    return !is_solved(play) && play->reader->move_count != stated && !play->off_board && !play->wrong.code;
}

/* Plays up to `most` lines from `offset`, for as long as they could be one answer. */
static Lines play_lines(Play *play, size_t offset, size_t most, uint64_t stated) {
    tilesolve_reader *reader = play->reader;
    restart_play(play);
    Lines lines = {.start = offset, .count = 1};
    lines.first = take_next_line(play, &offset, true, false);
    lines.end = offset;
    lines.singles =
        lines.first.words == 1 && (lines.first.kind == NUMBER || reader->move_count <= 1 || play->in_pairs);
    while (lines.count < most && lines.first.kind >= NUMBER && !reader->error.code &&
           is_open(play, &lines, stated)) {
        size_t before = reader->move_count, value = reader->answer.value;
        Line line = take_next_line(play, &offset, play->is_last, !play->is_last);
        bool is_mistyped =
            reader->error.code && (line.kind == REMARK || (lines.singles && play->is_last && !line.words));
        if (!line.length || is_mistyped) {
            lines.end = offset;
            break;
        }
        bool single =
            line.words == 1 && (line.kind == NUMBER || reader->move_count <= before + 1 || play->in_pairs);
        bool is_alike = !play->merging        ? line.has_letters == lines.first.has_letters
                        : line.kind == NUMBER ? !value
                                              : !before || (single && lines.singles);
        if (line.kind < NUMBER || !is_alike) {
            reader->error.code = TILESOLVE_OK;
            return play_lines(play, lines.start, lines.count, stated);
        }
        lines = (Lines){lines.first, lines.start, offset, lines.count + 1, lines.singles && single};
    }
    return lines;
}

/* Further lines belong to an answer if they reach the goal or the stated length, or if no board is left. */
static Lines take_lines(Play *play, size_t offset, uint64_t stated) {
    tilesolve_reader *reader = play->reader;
    Lines lines = play_lines(play, offset, reader->line_each && !play->is_last ? 1 : SIZE_MAX, stated);
    if (lines.count > 1 && play->backward && !lines.first.has_letters) {
        restart_play(play);
        const char *text = source_peek(&reader->scanner.source, 0, false);
        take_tiles(play, text + offset, text + lines.end);
    }
    if (lines.count == 1 || play->merging || is_solved(play) || reader->move_count == stated ||
        (lines.singles && play->is_last))
        return lines;
    reader->line_each = true;
    reader->error.code = TILESOLVE_OK;
    return play_lines(play, offset, 1, stated);
}

static bool has_length(const tilesolve_reader *reader, uint64_t length) {
    reader->moves[reader->move_count] = '\0';
    return length == reader->move_count || length == tilesolve_count_moves(reader->moves, TILESOLVE_MULTI);
}

/* A number alone is the length of the moves under it, if that fits, and otherwise a tile or a value. */
static bool take_under_length(Play *play, Lines *lines) {
    tilesolve_reader *reader = play->reader;
    uint64_t length = lines->first.number;
    bool is_no_tile = play->wrong.code;
    restart_play(play);
    if (!length && is_solved(play))
        return true;
    *lines = take_lines(play, lines->end, length);
    bool fits = lines->first.kind >= NUMBER && !reader->error.code && has_length(reader, length);
    if (!lines->first.has_letters)
        return fits && (is_solved(play) || (is_no_tile && play->is_last));
    bool is_only_answer = play->is_last && !play->merging;
    if (!fits && is_only_answer)
        give_note(&reader->scanner, NOTE_COUNT, reader->line, "the length given is not that of the moves");
    return fits || is_only_answer;
}

static void skip_length_below(Play *play, Lines *lines) {
    uint64_t length;
    if (!lines->first.has_letters || play->reader->error.code || (play->merging && !play->is_last))
        return;
    const char *below = source_peek(&play->reader->scanner.source, lines->end, !play->is_last);
    if (below && is_digit(*below) && *parse_number(below, &length) == '\n' &&
        has_length(play->reader, length) && (play->is_last || !play->reader->length_above))
        lines->end += strcspn(below, "\n") + 1;
}

static Lines take_answer(Play *play) {
    Lines lines = play_lines(play, 0, 1, 0);
    bool is_whole = is_solved(play) && !play->is_last;
    if (lines.first.kind == NUMBER && (play->is_last || !(play->merging || is_whole))) {
        if (take_under_length(play, &lines)) {
            play->reader->length_above = true;
            return lines;
        }
        play->reader->error.code = TILESOLVE_OK;
    } else if (lines.first.kind < NUMBER || play->reader->error.code) {
        return lines;
    }
    lines = is_whole ? lines : take_lines(play, 0, NO_LENGTH);
    skip_length_below(play, &lines);
    return lines;
}

/* An empty line is an answer of no moves, unless the right one is under it. */
static Lines take_text(Play *play) {
    bool starts_solved = is_solved(play);
    Line first = take_line(play, 0, false);
    Lines alone = {.first = first, .end = first.length};
    bool has_moves = first.kind >= NUMBER && !play->reader->error.code;
    if (has_moves && (play->is_last || !is_solved(play)))
        return take_answer(play);
    if (has_moves)
        skip_length_below(play, &alone);
    if (first.kind != EMPTY || (!play->is_last && (starts_solved || play->merging)))
        return alone;
    Lines below = take_answer(play);
    if (below.first.kind != EMPTY && (play->is_last || play->after_remark || is_solved(play)))
        return below;
    restart_play(play);
    play->reader->error.code = TILESOLVE_OK;
    return alone;
}

static Lines take_object_or_text(Play *play, bool in_pairs) {
    Lines lines;
    play->in_pairs = in_pairs;
    play->reader->error.code = TILESOLVE_OK;
    restart_play(play);
    return take_object(play, &lines) ? lines : take_text(play);
}

/* The 1 of "1 left" is the move's number if that solves the board, and the tile if it reads better so. */
static Lines take_either_way(Play *play) {
    const tilesolve_error *error = &play->reader->error;
    play->saw_pair = false;
    Lines lines = take_object_or_text(play, false);
    bool failed = error->code;
    if (!play->saw_pair || play->merging || play->backward || (is_solved(play) && !failed))
        return lines;
    bool line_each = play->reader->line_each;
    play->reader->line_each = false;
    lines = take_object_or_text(play, true);
    if (!error->code && (is_solved(play) || (failed && play->reader->move_count)))
        return lines;
    play->reader->line_each = line_each;
    return take_object_or_text(play, false);
}

/* Reads on to the next answer. Returns whether there is one. */
static bool read_answer(Play *play, Lines *lines) {
    Source *source = &play->reader->scanner.source;
    for (; source_peek(source, 0, false); play->after_remark = true) {
        play->reader->line = source->line;
        *lines = take_either_way(play);
        source_advance(source, lines->end);
        if (lines->first.kind != REMARK || play->reader->error.code)
            return true;
    }
    take_failure(play->reader);
    return false;
}

void tilesolve_reader_set_boards(tilesolve_reader *reader, tilesolve_reader *boards) {
    reader->boards = boards;
}

tilesolve_code tilesolve_read_moves(tilesolve_reader *reader, const tilesolve_problem *problem,
                                    tilesolve_letters letters, bool backward, const tilesolve_answer **answer,
                                    tilesolve_error *error) {
    *answer = NULL;
    if (!reader)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no reader was given");
    Play play = {.reader = reader,
                 .problem = problem,
                 .letters = letters,
                 .backward = backward,
                 .merging = reader->scanner.merging};
    tilesolve_code code = play.merging ? TILESOLVE_OK : check_open_board(&problem->board, error);
    if (code || reader->error.code || play_direction(&play, UP, 0))
        return code ? code : report(reader, error);
    Scanner *boards = reader->boards ? &reader->boards->scanner : NULL;
    play.is_last = boards && !peek_row(boards, 0, true) && !boards->source.read;
    reader->scanner.source.line_limit = TILESOLVE_MAX_MOVES;
    Lines lines;
    if (!read_answer(&play, &lines) || reader->error.code)
        return report(reader, error);
    reader->boards_read++;
    /* Moves that are only wrong for this board leave the later lines readable. */
    if (play.wrong.code && error)
        *error = play.wrong;
    reader->moves[reader->move_count] = '\0';
    reader->answer.moves = lines.first.kind == UNSOLVABLE ? NULL : reader->moves;
    *answer = play.wrong.code ? NULL : &reader->answer;
    return play.wrong.code;
}

tilesolve_code tilesolve_read_answer(tilesolve_reader *reader, const tilesolve_board *board,
                                     tilesolve_letters letters, const tilesolve_answer **answer,
                                     tilesolve_error *error) {
    *answer = NULL;
    bool merging = reader && reader->scanner.merging;
    tilesolve_code code = merging ? TILESOLVE_OK : tilesolve_check_board(board, error);
    return code ? code
                : tilesolve_read_moves(reader,
                                       &(tilesolve_problem){.board = merging ? (tilesolve_board){0} : *board},
                                       letters, false, answer, error);
}
