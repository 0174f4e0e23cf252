/* Lines of moves: letters, runs, words or tile numbers, bare or as the command's own JSON. */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "slide/model/path.h"
#include "text/reader.h"

#define SEPARATORS " \t,;\"'`[](){}|>-."

typedef struct {
    tilesolve_reader *reader;
    const tilesolve_board *board;
    tilesolve_letters letters;
    const char *at;
    bool has_letters, has_numbers;
    bool spelled_out; /* MERGER's answers have a word a line, and end with the value */
    int blank;        /* tile numbers are played on the reader's cells */
} Parse;

static tilesolve_code append(Parse *parse, int direction, uint64_t times) {
    tilesolve_reader *reader = parse->reader;
    if (times > TILESOLVE_MAX_MOVES - reader->move_count)
        return fail_limit(reader, reader->line, "the moves are past the limit of %d", TILESOLVE_MAX_MOVES);
    size_t count = reader->move_count + (size_t)times;
    if (count >= reader->move_capacity) {
        size_t capacity = MAX(count + 1, 2 * reader->move_capacity);
        char *moves = realloc(reader->moves, capacity);
        if (!moves)
            return fail_no_memory(&reader->error);
        reader->moves = moves;
        reader->move_capacity = capacity;
    }
    memset(reader->moves + reader->move_count, MOVE_LETTERS[direction], (size_t)times);
    reader->moves[reader->move_count = count] = '\0';
    return TILESOLVE_OK;
}

/* Takes the lower-case `word` if the text begins with it, in either case. */
static bool take(const char **text, const char *word) {
    size_t length = 0;
    while (word[length] && lower_case((*text)[length]) == word[length])
        length++;
    *text += word[length] ? 0 : length;
    return !word[length];
}

static uint64_t take_number(const char **text) {
    uint64_t number = 0;
    for (; is_digit(**text); ++*text)
        number = MIN(number * 10 + (uint64_t)(**text - '0'), UINT64_MAX / 16);
    return number;
}

static tilesolve_code take_direction(Parse *parse) {
    static const char *const words[DIRECTIONS] = {"up", "down", "left", "right"};
    tilesolve_reader *reader = parse->reader;
    int direction = 0;
    while (direction < DIRECTIONS && lower_case(*parse->at) != words[direction][0])
        direction++;
    if (direction == DIRECTIONS)
        return fail_reading(reader, reader->line, "move %zu is '%c', not one of U, D, L, R",
                            reader->move_count + 1, *parse->at);
    if (!take(&parse->at, words[direction]))
        parse->at++;
    else if (take(&parse->at, "wards") || take(&parse->at, "ward"))
        parse->spelled_out = reader->game == TILESOLVE_GAME_MERGE;
    parse->has_letters = true;
    bool turned = parse->letters == TILESOLVE_LETTERS_TILE && reader->game == TILESOLVE_GAME_SLIDE;
    uint64_t times = is_digit(*parse->at) ? take_number(&parse->at) : 1;
    return append(parse, turned ? opposite(direction) : direction, times);
}

/* A tile in line with the blank pushes those between. */
static tilesolve_code take_tile(Parse *parse) {
    tilesolve_reader *reader = parse->reader;
    int rows = parse->board->rows, cols = parse->board->cols;
    uint32_t *cells = reader->cells;
    if (!parse->has_numbers) {
        memmove(cells, parse->board->cells, sizeof *cells * rows * cols);
        while (cells[parse->blank])
            parse->blank++;
    }
    parse->has_numbers = true;
    uint64_t tile = take_number(&parse->at);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int cell = parse->blank, step = cell_step(direction, cols), times = 0;
        do {
            cell = neighbour_cell(rows, cols, cell, direction);
            times++;
        } while (cell >= 0 && cells[cell] != tile);
        if (cell < 0)
            continue;
        for (; parse->blank != cell; parse->blank += step)
            cells[parse->blank] = cells[parse->blank + step];
        cells[cell] = 0;
        return append(parse, direction, times);
    }
    return fail_on_line(&reader->error, reader->line, TILESOLVE_WRONG_MOVES,
                        "move %zu: tile %llu cannot slide to the blank", reader->move_count + 1,
                        (unsigned long long)tile);
}

/* Narrows a line of the command's JSON to its moves. */
static void unwrap_json(Parse *parse, char *line) {
    char *moves = strstr(line, "\"moves\":"), *value = strstr(line, "\"value\":");
    if (!moves)
        return;
    if (value) {
        const char *digits = value + strlen("\"value\":");
        digits += strspn(digits, " ");
        parse->reader->answer.value = take_number(&digits);
    }
    moves += strlen("\"moves\":");
    moves += strspn(moves, " ");
    if (*moves)
        moves[1 + strcspn(moves + 1, "\"]")] = '\0';
    parse->at = moves;
}

static tilesolve_code parse_line(Parse *parse, char *line, bool *unsolvable) {
    tilesolve_reader *reader = parse->reader;
    parse->at = line;
    unwrap_json(parse, line);
    parse->at += strspn(parse->at, SEPARATORS);
    *unsolvable = take(&parse->at, "unsolvable") || take(&parse->at, "this puzzle is not solvable") ||
                  take(&parse->at, "null");
    tilesolve_code code = TILESOLVE_OK;
    while (!code && !*unsolvable && *(parse->at += strspn(parse->at, SEPARATORS)) && *parse->at != '#') {
        if (!is_digit(*parse->at))
            code = take_direction(parse);
        else if (reader->game == TILESOLVE_GAME_SLIDE && !parse->has_letters &&
                 !is_letter(parse->at[strspn(parse->at, "0123456789")]))
            code = take_tile(parse);
        else if (reader->game == TILESOLVE_GAME_MERGE && !reader->answer.value)
            reader->answer.value = take_number(&parse->at);
        else
            parse->has_letters = parse->has_numbers = true;
        if (!code && parse->has_letters && parse->has_numbers)
            code = fail_reading(
                reader, reader->line,
                "the moves mix letters and numbers; a run has its length after the letter, as in R2");
    }
    return code;
}

static tilesolve_code read_answer(Parse *parse, const tilesolve_answer **answer) {
    tilesolve_reader *reader = parse->reader;
    Source *source = &reader->window.scanner.source;
    reader->answer.value = reader->move_count = 0;
    bool found = false, unsolvable = false;
    tilesolve_code code = append(parse, UP, 0);
    while (!code && (!found || (parse->spelled_out && !reader->answer.value))) {
        LineStatus status;
        code = source_next_line(source, TILESOLVE_MAX_MOVES, false, &status, &reader->error);
        if (code || status == LINE_ENDED)
            break;
        if (source->line[strspn(source->line, " \t")] == '#')
            continue;
        reader->line = found ? reader->line : source->number;
        found = true;
        code = parse_line(parse, source->line, &unsolvable);
    }
    reader->answer.moves = unsolvable ? NULL : reader->moves;
    *answer = found && !code ? &reader->answer : NULL;
    return code;
}

tilesolve_code tilesolve_read_answer(tilesolve_reader *reader, const tilesolve_board *board,
                                     tilesolve_letters letters, const tilesolve_answer **answer,
                                     tilesolve_error *error) {
    *answer = NULL;
    if (!reader)
        return fail_with(error, TILESOLVE_BAD_INPUT, "no reader was given");
    tilesolve_code code =
        reader->game == TILESOLVE_GAME_SLIDE ? tilesolve_check_board(board, error) : TILESOLVE_OK;
    if (code)
        return code;
    code = reader->error.code
               ? reader->error.code
               : read_answer(&(Parse){.reader = reader, .board = board, .letters = letters}, answer);
    if (code && error)
        *error = reader->error;
    /* Moves that are only wrong for this board leave the later lines readable. */
    if (code == TILESOLVE_WRONG_MOVES)
        reader->error.code = TILESOLVE_OK;
    return code;
}
