/* Any text gives plain letters or a clean error. The first byte chooses the game, the letters, the
 * way that the moves are played and whether their board is the last. */
#include <string.h>

#include "fuzzing.h"
#include "tilesolve.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size)
        return 0;
    const tilesolve_board board = {3, 4, (const uint32_t[]){1, 2, 3, 4, 5, 0, 6, 7, 8, 9, 10, 11}};
    tilesolve_letters letters = data[0] / 2 % 3;
    tilesolve_reader *reader = tilesolve_reader_from_text(data[0] & 1, data + 1, size - 1);
    tilesolve_reader *no_more_boards = tilesolve_reader_from_text(data[0] & 1, "", 0);
    tilesolve_reader_set_boards(reader, data[0] & 32 ? no_more_boards : NULL);
    const tilesolve_problem problem = {
        .board = board, .names = (const char *[]){NULL, "a", "left"}, .name_count = 3};
    const tilesolve_answer *answer;
    tilesolve_error error;
    tilesolve_code code;
    while (!(code = tilesolve_read_moves(reader, &problem, letters, data[0] & 64, &answer, &error)) &&
           answer) {
        /* A few bytes can stand for millions of moves, so the round ends at a long line. */
        char text[64];
        if (!answer->moves)
            continue;
        if (strnlen(answer->moves, 1000) == 1000)
            break;
        REQUIRE(!answer->moves[strspn(answer->moves, "UDLR")]);
        size_t length = tilesolve_write_moves(&board, answer->moves, letters, text, sizeof text);
        REQUIRE(strlen(text) == (length < sizeof text ? length : sizeof text - 1));
    }
    if (code)
        require_clean_message(&error);
    tilesolve_reader_free(reader);
    tilesolve_reader_free(no_more_boards);
    return 0;
}
