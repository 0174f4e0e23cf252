#include "io/input.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "io/notation.h"
#include "io/picture_input.h"
#include "support/process.h"

/* A source that is silent for this long has paused. */
enum { PAUSE_MILLISECONDS = 100 };

static ptrdiff_t read_descriptor(Input *input, void *buffer, size_t capacity) {
    if (input->on_pause && !descriptor_is_ready(input->descriptor, 0))
        input->on_pause(input->pause_context);
    while (!was_interrupted(NULL)) {
        if (!descriptor_is_ready(input->descriptor, PAUSE_MILLISECONDS))
            return TILESOLVE_READ_PAUSED;
        ptrdiff_t count = descriptor_read(input->descriptor, buffer, capacity);
        if (count >= 0 || (errno != EINTR && errno != EAGAIN))
            return count >= 0 ? count : TILESOLVE_READ_FAILED;
    }
    return TILESOLVE_READ_FAILED;
}

/* Alike tiles need a goal of their own, so a goal that the user gives gets the tiles by number. */
static void write_reading(const Input *input, const tilesolve_reading *reading) {
    FILE *out = input->picture_text.stream;
    const BoardEntry unnamed = {0};
    bool has_goal = has_alike_tiles(reading) && input->kind == INPUT_BOARDS && !input->options->goal &&
                    !input->options->given[OPTION_LABEL];
    fputs(has_goal ? "Start: " : "", out);
    print_board_line(out, &unnamed, has_goal ? &reading->problem.board : &reading->board);
    if (has_goal) {
        fputs("\nGoal: ", out);
        print_board_line(out, &unnamed, &reading->problem.goal);
    }
    fputc('\n', out);
}

static bool turn_picture_to_text(Input *input, const void *first, size_t size) {
    PictureInput picture = {0};
    tilesolve_error *error = &input->picture_error;
    if (input->options->format != TILESOLVE_FORMAT_AUTO && input->kind == INPUT_BOARDS) {
        make_error(error, TILESOLVE_BAD_INPUT, "--format is for text, and this is a picture");
    } else if (!picture_input_read(&picture, input->options, input->name, input->descriptor, first, size,
                                   error)) {
        if (memory_file_restart(&input->picture_text))
            write_reading(input, picture.reading);
        if (!input->picture_text.stream || !memory_file_flush(&input->picture_text))
            make_error(error, TILESOLVE_NO_MEMORY, "out of memory");
    }
    picture_input_close(&picture);
    return !error->code;
}

static ptrdiff_t read_bytes(void *buffer, size_t capacity, void *context) {
    Input *input = context;
    if (!input->picture_text.stream) {
        ptrdiff_t count = read_descriptor(input, buffer, capacity);
        bool is_first = count > 0 && !input->has_begun && input->kind != INPUT_MOVES;
        input->has_begun |= count > 0;
        if (!is_first || !tilesolve_is_picture(buffer, (size_t)count))
            return count;
        if (!turn_picture_to_text(input, buffer, (size_t)count))
            return TILESOLVE_READ_FAILED;
    }
    size_t left = input->picture_text.size - input->picture_text_taken,
           count = left < capacity ? left : capacity;
    memcpy(buffer, input->picture_text.text + input->picture_text_taken, count);
    input->picture_text_taken += count;
    return (ptrdiff_t)count;
}

Status input_report_error(const Input *input, const tilesolve_error *error) {
    return report_error(input->name, 0, input->picture_error.code ? &input->picture_error : error);
}

static void print_note(uint64_t line, const char *message, void *context) {
    const Input *input = context;
    complain_at(input->name, line, "note: %s", message);
}

bool names_file(const char *operand) {
    return strcmp(operand, "-") == 0 || path_exists(operand);
}

/* Tells a mistyped file name from a mistyped board, so that the message is about the right thing. */
static bool looks_like_path(const char *operand, InputKind kind) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const char *dot = strrchr(operand, '.');
    if (strpbrk(operand, "\n,[({"))
        return false;
    if (dot && strspn(dot + 1, letters) >= 2)
        return true;
    if (kind == INPUT_MOVES)
        return strchr(operand, '/');
    size_t foreign = 0;
    for (const char *character = operand; *character; character++)
        foreign += strchr(letters, *character) && !strchr("abcdefxABCDEFX", *character);
    return foreign >= 2 && !strchr(operand, ' ');
}

/* Such as rrb/b0r. */
static bool has_equal_parts(const char *operand) {
    size_t width = strcspn(operand, "/");
    const char *part = operand;
    while (strcspn(part, "/") == width && part[width])
        part += width + 1;
    return part > operand && strlen(part) == width && strpbrk(operand, "0?_");
}

static Status open_descriptor(Input *input, const char *operand, InputKind kind) {
    if (strcmp(operand, "-") == 0) {
        input->name = "standard input";
        input->descriptor = STANDARD_INPUT;
        if (is_terminal(stdin) && is_terminal(stderr))
            fprintf(stderr, "Type or paste %s; Ctrl-D ends.\n", kind == INPUT_MOVES ? "moves" : "boards");
        return STATUS_OK;
    }
    input->name = operand;
    input->descriptor = descriptor_open(operand);
    if (input->descriptor >= 0)
        return STATUS_OK;
    if (errno == ENOENT && kind != INPUT_MOVES && has_equal_parts(operand))
        return complain("cannot open %s; if it is a board, put spaces between its letters", operand);
    return errno == EISDIR ? complain("cannot read %s: it is a directory", operand)
                           : complain("cannot open %s: %s", operand, strerror(errno));
}

Status input_open_file(Input *input, const char *operand) {
    return open_descriptor(input, operand, INPUT_BOARDS);
}

Status input_open(Input *input, const Options *options, const char *operand, InputKind kind) {
    static const char *const names[] = {"the board", "the moves", "the goal"};
    *input = (Input){.name = names[kind],
                     .descriptor = -1,
                     .on_pause = input->on_pause,
                     .pause_context = input->pause_context,
                     .boards = input->boards,
                     .options = options,
                     .kind = kind};
    if (names_file(operand) || looks_like_path(operand, kind)) {
        if (open_descriptor(input, operand, kind))
            return STATUS_BAD_INPUT;
        input->reader = tilesolve_reader_new(options->game, read_bytes, input);
    } else {
        const char *text = kind == INPUT_MOVES && !*operand ? "\n" : operand;
        input->reader = tilesolve_reader_from_text(options->game, text, strlen(text));
    }
    if (!input->reader)
        return complain_no_memory();
    if (kind == INPUT_BOARDS)
        tilesolve_reader_set_format(input->reader, options->format);
    tilesolve_reader_set_size(input->reader, options->size.rows, options->size.cols);
    tilesolve_reader_set_notes(input->reader, print_note, input);
    return STATUS_OK;
}

void input_close(Input *input) {
    if (input->descriptor > STANDARD_INPUT)
        descriptor_close(input->descriptor);
    input->descriptor = -1;
    memory_file_close(&input->picture_text);
    input->picture_text = (MemoryFile){0};
    tilesolve_reader_free(input->reader);
    input->reader = NULL;
}

bool input_is_ready(const Input *input) {
    return input->descriptor < 0 || descriptor_is_ready(input->descriptor, 0);
}

bool input_is_file(const Input *input) {
    return input->reader && input->descriptor >= 0 && descriptor_is_file(input->descriptor);
}

void restore_move_letter(const Options *options, tilesolve_error *error) {
    char *bracket = strchr(error->message, '('), turned[2];
    if (options->letters != TILESOLVE_LETTERS_TILE || options->game != TILESOLVE_GAME_SLIDE ||
        error->code != TILESOLVE_WRONG_MOVES || !bracket || !bracket[1] || bracket[2] != ')')
        return;
    tilesolve_write_moves(NULL, (char[]){bracket[1], '\0'}, TILESOLVE_LETTERS_TILE, turned, sizeof turned);
    bracket[1] = turned[0];
}

tilesolve_code input_read_moves(Input *input, const Options *options, const tilesolve_problem *problem,
                                bool backward, uint64_t number, const tilesolve_answer **answer,
                                tilesolve_error *error) {
    tilesolve_reader_set_boards(input->reader, input->boards ? input->boards->reader : NULL);
    tilesolve_code code =
        tilesolve_read_moves(input->reader, problem, options->letters, backward, answer, error);
    tilesolve_reader_set_boards(input->reader, NULL);
    /* Any later replay would name a move that leaves the board by the blank's letter. verify does its own. */
    if (*answer && (*answer)->moves && options->letters == TILESOLVE_LETTERS_TILE &&
        options->game == TILESOLVE_GAME_SLIDE && !backward && options->command != COMMAND_VERIFY) {
        uint32_t cells[TILESOLVE_MAX_SIDE * TILESOLVE_MAX_SIDE];
        code = tilesolve_problem_apply(&problem->board, (*answer)->moves, cells, error);
        if (code) {
            restore_move_letter(options, error);
            error->line = tilesolve_reader_line(input->reader);
        }
    }
    if (code || *answer)
        return code;
    return make_error(error, TILESOLVE_BAD_INPUT, "there is no line of moves for board %" PRIu64, number);
}

Status input_end_answers(Input *input) {
    const tilesolve_board any = {2, 2, (const uint32_t[]){1, 2, 3, 0}};
    const tilesolve_answer *answer = NULL;
    tilesolve_code code;
    do
        code = tilesolve_read_answer(input->reader, &any, TILESOLVE_LETTERS_BLANK, &answer, NULL);
    while (answer && answer->moves && !*answer->moves && !answer->value);
    if (was_interrupted(NULL))
        return STATUS_INTERRUPTED;
    if (!code && !answer)
        return STATUS_OK;
    return complain_at(input->name, tilesolve_reader_line(input->reader),
                       "there are more lines of moves than boards; each board takes one line");
}
