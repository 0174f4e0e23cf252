/* shuffle: random boards, in any format that can be read back. */
#include <inttypes.h>

#include "commands/commands.h"
#include "commands/shuffler.h"
#include "io/notation.h"
#include "support/values.h"

static void print_cells(const BoardEntry *entry, char between_rows) {
    const tilesolve_board *board = &entry->board;
    char digits[TILE_DIGITS];
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        if (cell)
            putchar(cell % board->cols ? ' ' : between_rows);
        fputs(tile_text(entry, board->cells[cell], digits), stdout);
    }
}

static void print_board(const BoardEntry *entry, tilesolve_format format) {
    const tilesolve_board *board = &entry->board;
    if (format == TILESOLVE_FORMAT_SPOJ || format == TILESOLVE_FORMAT_SIDE)
        printf("%d\n", board->rows);
    else if (format == TILESOLVE_FORMAT_KORF)
        printf("%" PRIu64 " ", entry->number);
    else if (format == TILESOLVE_FORMAT_GRID && entry->number > 1)
        putchar('\n');
    if (format == TILESOLVE_FORMAT_AUTO)
        print_board_line(stdout, entry, board);
    else if (format == TILESOLVE_FORMAT_DIGITS)
        for (int cell = 0; cell < board->rows * board->cols; cell++)
            printf("%" PRIx32, board->cells[cell]);
    else
        print_cells(entry, format == TILESOLVE_FORMAT_LINE || format == TILESOLVE_FORMAT_KORF ? ' ' : '\n');
    putchar('\n');
}

static void print_shuffled(const Shuffler *shuffler, uint64_t number) {
    const Options *options = shuffler->options;
    BoardEntry entry = {.number = number, .board = shuffler->board};
    if (shuffler->scrambler) {
        entry.names = shuffler->goal.problem.names;
        entry.name_count = shuffler->goal.problem.name_count;
    }
    if (!options->given[OPTION_JSON]) {
        print_board(&entry, options->format);
        return;
    }
    begin_board_object(stdout, &entry, &entry.board);
    if (options->distance_is_range)
        printf(",\"distance\":%" PRIu32, shuffler->distance);
    puts("}");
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
    if (format > TILESOLVE_FORMAT_CELLS)
        return complain("shuffle does not write --format %s", tilesolve_format_name(format));
    return STATUS_OK;
}

/* The other formats have room for nothing but the numbers from 0 up. */
static Status check_tiles(const Shuffler *shuffler) {
    tilesolve_format format = shuffler->options->format;
    const tilesolve_problem *problem = &shuffler->goal.problem;
    if (!shuffler->scrambler || format == TILESOLVE_FORMAT_AUTO || format == TILESOLVE_FORMAT_GRID ||
        (!problem->name_count && !tilesolve_check_board(&problem->board, NULL)))
        return STATUS_OK;
    return complain("--format %s is for boards with no walls, names or repeated tiles",
                    tilesolve_format_name(format));
}

static Status print_boards(Shuffler *shuffler) {
    const Options *options = shuffler->options;
    if (options->format == TILESOLVE_FORMAT_SPOJ || options->format == TILESOLVE_FORMAT_UVA)
        printf("%" PRIu64 "\n", options->count);
    Status status = STATUS_OK;
    for (uint64_t number = 1; !status && number <= options->count && !was_interrupted(NULL); number++) {
        status = shuffler_next(shuffler);
        if (!status)
            print_shuffled(shuffler, number);
        if (options->given[OPTION_DISTANCE] || ferror(stdout))
            status = worse_status(status, flush_output());
    }
    return status;
}

Status run_shuffle(const Options *options) {
    Size size;
    if (read_size(options->operands[0], &size) || check_format(options, size))
        return STATUS_BAD_INPUT;
    Shuffler shuffler;
    Status status = shuffler_open(&shuffler, options, size);
    if (!status)
        status = check_tiles(&shuffler);
    if (!status)
        status = print_boards(&shuffler);
    shuffler_close(&shuffler);
    return status;
}
