/* Any text gives sound boards or a clean error, and the same ones however it arrives. The first two bytes
 * choose the game, format and size; two spaces, as the seeds have, leave all three to the reader. */
#include <string.h>

#include "fuzzing.h"
#include "tilesolve.h"

typedef struct {
    const uint8_t *next, *end;
} Drip;

static ptrdiff_t drip(void *buffer, size_t capacity, void *context) {
    Drip *source = context;
    (void)capacity;
    if (source->next == source->end)
        return 0;
    *(uint8_t *)buffer = *source->next++;
    return 1;
}

static void require_same(const tilesolve_board *first, const tilesolve_board *second) {
    REQUIRE(second && first->rows == second->rows && first->cols == second->cols);
    REQUIRE(memcmp(first->cells, second->cells, sizeof *first->cells * first->rows * first->cols) == 0);
}

static void require_round_trip(tilesolve_game game, const tilesolve_board *board) {
    static char text[1 << 17];
    size_t length = tilesolve_write_board(board, text, sizeof text);
    tilesolve_reader *reader = tilesolve_reader_from_text(game, text, length);
    const tilesolve_board *again;
    if (board->rows == 1)
        tilesolve_reader_set_size(reader, 1, board->cols);
    REQUIRE(!tilesolve_read_board(reader, &again, NULL));
    require_same(board, again);
    tilesolve_reader_free(reader);
}

/* The same text as problems, and as their goal. The top bits of the first byte choose the options. */
static void require_sound_problems(const uint8_t *data, size_t size) {
    tilesolve_reader *reader = tilesolve_reader_from_text(TILESOLVE_GAME_SLIDE, data + 2, size - 2),
                     *goal = tilesolve_reader_from_text(TILESOLVE_GAME_SLIDE, data + 2, size - 2);
    const tilesolve_problem *problem;
    if (!tilesolve_read_goal(goal, &problem, NULL)) {
        REQUIRE(!tilesolve_problem_check(problem, NULL));
        if (data[1] & 1)
            tilesolve_reader_set_goal_from(reader, goal);
    }
    if (data[0] & 64)
        tilesolve_reader_set_goal_next(reader);
    if (data[0] & 128)
        tilesolve_reader_set_label(reader, TILESOLVE_LABEL_ROWS);
    tilesolve_error error;
    tilesolve_code code;
    while (!(code = tilesolve_read_problem(reader, &problem, &error)) && problem) {
        REQUIRE(!tilesolve_problem_check(problem, NULL));
        REQUIRE(tilesolve_write_position(problem, &problem->board, NULL, 0));
    }
    if (code)
        require_clean_message(&error);
    tilesolve_reader_free(reader);
    tilesolve_reader_free(goal);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2)
        return 0;
    require_sound_problems(data, size);
    tilesolve_game game = data[0] & 1;
    Drip source = {data + 2, data + size};
    tilesolve_reader *readers[] = {tilesolve_reader_from_text(game, data + 2, size - 2),
                                   tilesolve_reader_new(game, drip, &source)};
    for (int i = 0; i < 2; i++) {
        tilesolve_reader_set_format(readers[i], data[0] >> 1 & 15);
        tilesolve_reader_set_size(readers[i], data[1] >> 4, data[1] & 15);
    }
    for (size_t count = 0;; count++) {
        const tilesolve_board *board, *dripped;
        tilesolve_error error;
        tilesolve_code code = tilesolve_read_board(readers[0], &board, &error);
        REQUIRE(tilesolve_read_board(readers[1], &dripped, NULL) == code && count <= size);
        if (code) {
            require_clean_message(&error);
            REQUIRE(error.line > 0);
        }
        if (!board)
            break;
        REQUIRE(!(game == TILESOLVE_GAME_MERGE ? tilesolve_merge_check_board : tilesolve_check_board)(board,
                                                                                                      NULL));
        require_same(board, dripped);
        require_round_trip(game, board);
    }
    tilesolve_reader_free(readers[0]);
    tilesolve_reader_free(readers[1]);
    return 0;
}
