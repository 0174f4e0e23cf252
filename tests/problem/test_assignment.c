#include "problem/problems.h"
#include "slide/model/assignment.h"

enum { SIDE = TILESOLVE_MAX_SIDE };

static int64_t squared(int from, int to) {
    int64_t down = from / SIDE - to / SIDE, right = from % SIDE - to % SIDE;
    return down * down + right * right;
}

/* Also checks that each list keeps its cells. */
static int64_t assigned_sum(uint16_t *from, uint16_t *to, int count) {
    static int balance[2][MOST_CELLS];
    for (int i = 0; i < count; i++)
        balance[0][from[i]]++, balance[1][to[i]]++;
    assert_true(assign_least_squares(from, to, count, SIDE));
    int64_t sum = 0;
    for (int i = 0; i < count; i++) {
        assert_true(balance[0][from[i]]-- > 0 && balance[1][to[i]]-- > 0);
        sum += squared(from[i], to[i]);
    }
    return sum;
}

static void short_lists_beat_every_permutation(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int trial = 0; trial < 600; trial++) {
        int count = 1 + trial % 7, span = trial % 2 ? SIDE : 4;
        uint16_t from[7], to[7];
        for (int i = 0; i < 2 * count; i++)
            (i % 2 ? from : to)[i / 2] =
                (uint16_t)(random_below(&seed, span) * SIDE + random_below(&seed, span));
        int64_t found = assigned_sum(from, to, count);
        for (size_t rank = 0; rank < factorial(count); rank++) {
            uint32_t order[7];
            permutation_at(rank, count, order);
            int64_t sum = 0;
            for (int i = 0; i < count; i++)
                sum += squared(from[i], to[order[i]]);
            assert_true(found <= sum);
        }
    }
}

/* No assignment between a set of cells and the same set shifted beats the shift. */
static void a_shift_is_found_at_any_size(void **state) {
    (void)state;
    static uint16_t from[MOST_CELLS], to[MOST_CELLS];
    uint64_t seed = 2;
    for (int percent = 4; percent <= 100; percent += 24) {
        int count = 0, shift = 30 * SIDE + 20;
        for (int cell = 0; cell < 70 * SIDE; cell++)
            if (cell % SIDE < 80 && (int)random_below(&seed, 100) < percent)
                from[count++] = (uint16_t)cell;
        for (int i = 0; i < count; i++)
            to[i] = (uint16_t)(from[count - 1 - i] + shift);
        assert_int_equal(assigned_sum(from, to, count), count * squared(0, shift));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(short_lists_beat_every_permutation),
                                       cmocka_unit_test(a_shift_is_found_at_any_size)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
