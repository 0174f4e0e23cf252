/* The proof that a position never merges, against playing it out. */
#include <string.h>

#include "base/random.h"
#include "merge/dead_ends.h"
#include "support/testing.h"

enum { SIDE = 7, CELLS = SIDE * SIDE };

/* Distinct tiles packed into the top left corner, but for a few that are made equal. */
static void random_packed_board(uint32_t *cells, uint64_t *seed) {
    int filled[CELLS], count = 0;
    memset(cells, 0, CELLS * sizeof *cells);
    for (int row = 0, length = SIDE; row < SIDE; row++) {
        length -= (int)random_below(seed, length < 3 ? 2 : 3);
        for (int col = 0; col < length && count < 28; col++, count++)
            cells[filled[count] = row * SIDE + col] = 2U << count;
        if (!length)
            break;
    }
    for (int copies = 1 + (int)random_below(seed, 2); copies--;) {
        uint32_t tile = cells[filled[random_below(seed, count)]];
        cells[filled[random_below(seed, count)]] = tile;
    }
}

static int count_tiles(const uint32_t *cells) {
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++)
        count += cells[cell] != 0;
    return count;
}

static bool comes_round_without_merging(const uint32_t *start) {
    uint32_t cells[CELLS];
    memcpy(cells, start, sizeof cells);
    do {
        /* Each push is followed by one toward the other wall of its corner. */
        for (const char *letter = "LURUDRLDUL"; *letter; letter++)
            push_cells(cells, SIDE, SIDE, TILESOLVE_CASCADE, *letter);
        if (count_tiles(cells) < count_tiles(start))
            return false;
    } while (memcmp(cells, start, sizeof cells) != 0);
    return true;
}

static void verdicts_agree_with_play(void **state) {
    (void)state;
    static DeadEndScratch scratch;
    uint64_t seed = 1;
    int dead_ends = 0;
    for (int i = 0; i < 2000; i++) {
        uint32_t cells[CELLS];
        uint8_t lines[CELLS + SIDE + 1], crossing[sizeof lines];
        random_packed_board(cells, &seed);
        rows_of_board(&(tilesolve_board){SIDE, SIDE, cells}, lines);
        assert_true(cross_lines(lines, crossing));
        bool dead_end = never_merges(lines, crossing, &scratch);
        assert_int_equal(dead_end, comes_round_without_merging(cells));
        dead_ends += dead_end;
    }
    assert_in_range(dead_ends, 200, 1800);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(verdicts_agree_with_play)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
