/* Reading and writing moves. */
#include <string.h>

#include "support/testing.h"

static const tilesolve_board board = {3, 3, (const uint32_t[]){0, 1, 2, 4, 5, 3, 7, 8, 6}};

static tilesolve_reader *reader_of(tilesolve_game game, const char *text) {
    return tilesolve_reader_from_text(game, text, strlen(text));
}

static const tilesolve_answer *next(tilesolve_reader *reader, tilesolve_letters letters) {
    const tilesolve_answer *answer;
    assert_ok(tilesolve_read_answer(reader, &board, letters, &answer, NULL));
    return answer;
}

static void every_spelling_gives_the_same_moves(void **state) {
    (void)state;
    static const char *const texts[] = {"RRDD",
                                        "rrdd\r\n",
                                        "R2D2",
                                        "r2 d d # comment",
                                        "R, R, D, D",
                                        "\xef\xbb\xbfRRDD",
                                        "right right Down DOWN",
                                        "['R', 'R', 'D', 'D']",
                                        "→→↓↓",
                                        "1 2 3 6",
                                        "[1,2,3,6]",
                                        "2 6",
                                        "# first\nRRDD",
                                        "{\"board\":1,\"moves\":\"RRDD\",\"length\":4}",
                                        "{\"moves\": [1, 2, 3, 6], \"length\": 4}"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        tilesolve_reader *reader = reader_of(TILESOLVE_GAME_SLIDE, texts[i]);
        assert_string_equal(next(reader, TILESOLVE_LETTERS_BLANK)->moves, "RRDD");
        assert_null(next(reader, TILESOLVE_LETTERS_BLANK));
        tilesolve_reader_free(reader);
    }
}

static void lines_keep_their_places(void **state) {
    (void)state;
    tilesolve_reader *reader =
        reader_of(TILESOLVE_GAME_SLIDE, "L2U2\n\nunsolvable\nThis puzzle is not solvable.\n1");
    assert_string_equal(next(reader, TILESOLVE_LETTERS_TILE)->moves, "RRDD");
    assert_string_equal(next(reader, TILESOLVE_LETTERS_TILE)->moves, "");
    assert_null(next(reader, TILESOLVE_LETTERS_TILE)->moves);
    assert_null(next(reader, TILESOLVE_LETTERS_TILE)->moves);
    assert_string_equal(next(reader, TILESOLVE_LETTERS_TILE)->moves, "R");
    assert_int_equal(tilesolve_reader_line(reader), 5);
    tilesolve_reader_free(reader);
}

static void merge_answers_carry_their_value(void **state) {
    (void)state;
    tilesolve_reader *reader = reader_of(TILESOLVE_GAME_MERGE, "Upward\nrightward\n32\n64 UR\n");
    for (uint64_t value = 32; value <= 64; value *= 2) {
        const tilesolve_answer *answer = next(reader, TILESOLVE_LETTERS_BLANK);
        assert_string_equal(answer->moves, "UR");
        assert_int_equal(answer->value, value);
    }
    tilesolve_reader_free(reader);
}

static void faults_are_told_apart(void **state) {
    (void)state;
    static const struct {
        const char *text;
        tilesolve_code code;
    } cases[] = {{"RRX", TILESOLVE_BAD_INPUT},  {"1R", TILESOLVE_BAD_INPUT},
                 {"2R2D", TILESOLVE_BAD_INPUT}, {"3R", TILESOLVE_BAD_INPUT},
                 {"R 2", TILESOLVE_BAD_INPUT},  {"1 8 6 4", TILESOLVE_WRONG_MOVES},
                 {"0", TILESOLVE_WRONG_MOVES},  {"R99999999999999999999999", TILESOLVE_TOO_LARGE}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        tilesolve_reader *reader = reader_of(TILESOLVE_GAME_SLIDE, cases[i].text);
        const tilesolve_answer *answer;
        tilesolve_error error;
        assert_int_equal(tilesolve_read_answer(reader, &board, TILESOLVE_LETTERS_BLANK, &answer, &error),
                         cases[i].code);
        assert_int_equal(error.line, 1);
        tilesolve_reader_free(reader);
    }
}

static void writers_work_as_snprintf_does(void **state) {
    (void)state;
    char text[8];
    assert_int_equal(tilesolve_write_moves(&board, "RRDD", TILESOLVE_LETTERS_NUMBERS, text, sizeof text), 7);
    assert_string_equal(text, "1 2 3 6");
    assert_int_equal(tilesolve_write_moves(&board, "RRDD", TILESOLVE_LETTERS_TILE, text, sizeof text), 4);
    assert_string_equal(text, "LLUU");
    assert_int_equal(tilesolve_write_board(&board, NULL, 0), 17);
    assert_int_equal(tilesolve_write_board(&board, text, sizeof text), 17);
    assert_string_equal(text, "0 1 2/4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_the_same_moves), cmocka_unit_test(lines_keep_their_places),
        cmocka_unit_test(merge_answers_carry_their_value),     cmocka_unit_test(faults_are_told_apart),
        cmocka_unit_test(writers_work_as_snprintf_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
