/* shuffle: random boards, in any format that can be read back. */
#include <inttypes.h>
#include <stdio.h>

#include "commands/commands.h"
#include "commands/shuffler.h"
#include "support/values.h"

static void print_cells(const tilesolve_board *board, const char *between_cells, const char *between_rows) {
    for (int cell = 0; cell < board->rows * board->cols; cell++)
        printf("%s%" PRIu32,
               !cell                ? ""
               : cell % board->cols ? between_cells
                                    : between_rows,
               board->cells[cell]);
}

static void print_json(const tilesolve_board *board, uint64_t number) {
    printf("{\"board\":%" PRIu64 ",\"rows\":%d,\"cols\":%d,\"cells\":[[", number, board->rows, board->cols);
    print_cells(board, ",", "],[");
    puts("]]}");
}

static void print_board(const tilesolve_board *board, tilesolve_format format, uint64_t number) {
    if (format == TILESOLVE_FORMAT_SPOJ || format == TILESOLVE_FORMAT_SIDE)
        printf("%d\n", board->rows);
    else if (format == TILESOLVE_FORMAT_KORF)
        printf("%" PRIu64 " ", number);
    else if (format == TILESOLVE_FORMAT_GRID && number > 1)
        putchar('\n');
    else if (format == TILESOLVE_FORMAT_AUTO && board->rows == 1)
        printf("%dx1:", board->cols); /* one row has no slash to show its shape */
    bool one_line = format == TILESOLVE_FORMAT_LINE || format == TILESOLVE_FORMAT_KORF;
    if (format == TILESOLVE_FORMAT_DIGITS)
        for (int cell = 0; cell < board->rows * board->cols; cell++)
            printf("%" PRIx32, board->cells[cell]);
    else
        print_cells(board, " ", one_line ? " " : format == TILESOLVE_FORMAT_AUTO ? "/" : "\n");
    putchar('\n');
}

static Status check_format(const Options *options, Size size) {
    tilesolve_format format = options->format;
    if (format && options->given[OPTION_JSON])
        return complain("give --format or --json, not both");
    if ((format == TILESOLVE_FORMAT_SPOJ || format == TILESOLVE_FORMAT_SIDE) && size.rows != size.cols)
        return complain("--format %s is for square boards", tilesolve_format_name(format));
    if (format == TILESOLVE_FORMAT_DIGITS &&
        (size.rows * size.cols > 16 || options->game == TILESOLVE_GAME_MERGE))
        return complain("--format digits is for sliding boards of up to 16 cells");
    return STATUS_OK;
}

Status run_shuffle(const Options *options) {
    Size size;
    if (read_size(options->operands[0], &size) || check_format(options, size))
        return STATUS_BAD_INPUT;
    Shuffler shuffler;
    Status status = shuffler_open(&shuffler, options, size);
    if (!status && (options->format == TILESOLVE_FORMAT_SPOJ || options->format == TILESOLVE_FORMAT_UVA))
        printf("%" PRIu64 "\n", options->count);
    for (uint64_t number = 1; !status && number <= options->count && !was_interrupted(NULL); number++) {
        status = shuffler_next(&shuffler);
        if (!status && options->given[OPTION_JSON])
            print_json(&shuffler.board, number);
        else if (!status)
            print_board(&shuffler.board, options->format, number);
        if (shuffler.solver || ferror(stdout))
            status = worse_status(status, flush_output());
    }
    shuffler_close(&shuffler);
    return status;
}
