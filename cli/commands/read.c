/* read: the board in a picture. */
#include <string.h>

#include "commands/commands.h"
#include "io/notation.h"
#include "io/picture_input.h"
#include "support/files.h"

/* Prints the tiles that look like `first`, and returns how many there are. With no file, it only counts. */
static int print_class(FILE *out, const tilesolve_reading *reading, uint32_t first, const char *separator) {
    int count = 0;
    for (int cell = 0; cell < reading->goal.rows * reading->goal.cols; cell++)
        if (reading->problem.goal.cells[cell] == first && ++count && out)
            fprintf(out, "%s%u", count > 1 ? separator : "", (unsigned)reading->goal.cells[cell]);
    return count;
}

static void print_classes(FILE *out, const tilesolve_reading *reading, const char *before, const char *within,
                          const char *after, const char *between) {
    for (uint32_t first = 1, count = 0; first <= (uint32_t)(reading->goal.rows * reading->goal.cols); first++)
        if (print_class(NULL, reading, first, "") > 1) {
            fprintf(out, "%s%s", count++ ? between : "", before);
            print_class(out, reading, first, within);
            fputs(after, out);
        }
}

static void print_json(const BoardEntry *entry, const tilesolve_reading *reading) {
    const tilesolve_board *board = &reading->board;
    printf("{\"board\":%d,\"rows\":%d,\"cols\":%d,\"cells\":", (int)entry->number, board->rows, board->cols);
    print_json_board(stdout, entry, board);
    if (reading->goal.rows) {
        fputs(",\"goal\":", stdout);
        print_json_board(stdout, entry, &reading->goal);
        fputs(",\"alike\":[", stdout);
        print_classes(stdout, reading, "[", ",", "]", ",");
        putchar(']');
    }
    fputs(",\"doubtful\":[", stdout);
    for (int cell = 0, count = 0; cell < board->rows * board->cols; cell++)
        if (reading->doubtful[cell])
            printf("%s[%d,%d]", count++ ? "," : "", cell / board->cols + 1, cell % board->cols + 1);
    fputs("],\"corners\":[", stdout);
    for (int nth = 0; nth < 4; nth++)
        printf("%s[%.1f,%.1f]", nth ? "," : "", reading->corners[2 * nth], reading->corners[2 * nth + 1]);
    puts("]}");
}

static void print_line(const BoardEntry *entry, const tilesolve_reading *reading) {
    MemoryFile classes = {0};
    if (has_alike_tiles(reading) && memory_file_restart(&classes)) {
        print_classes(classes.stream, reading, "", " ", "", "; ");
        if (memory_file_flush(&classes))
            complain_at(entry->source, 0, "note: these tiles look alike, and may be exchanged: %s",
                        classes.text);
    }
    memory_file_close(&classes);
    print_board_line(stdout, entry, &reading->board);
    putchar('\n');
}

static Status read_operand(const Options *options, int index) {
    BoardEntry entry = {.number = (uint64_t)index + 1};
    Input input = {0};
    PictureInput picture = {0};
    tilesolve_error error;
    Status status = input_open_file(&input, index < options->operand_count ? options->operands[index] : "-");
    entry.source = input.name;
    if (!status && picture_input_read(&picture, options, input.name, input.descriptor, "", 0, &error))
        status = report_error(input.name, 0, &error);
    else if (!status)
        (options->given[OPTION_JSON] ? print_json : print_line)(&entry, picture.reading);
    picture_input_close(&picture);
    input_close(&input);
    return worse_status(status, flush_output());
}

Status run_read(const Options *options) {
    if (!options->operand_count && is_terminal(stdin))
        return complain("a picture is missing; usage: tilesolve read PICTURE");
    Status status = read_operand(options, 0);
    for (int index = 1; index < options->operand_count && !is_fatal(status); index++)
        status = read_operand(options, index);
    return status;
}
