/* The mathematics under the picture reader, against brute force. */
#include <math.h>

#include "base/random.h"
#include "support/testing.h"
#include "vision/image/homography.h"
#include "vision/labels/recogniser.h"

enum { FRAMES = 4, LARGEST = 9999 };

/* -1 unless the frames spell digits alone, with no leading zero. */
static int number_spelled(const int *symbols, bool *is_digits) {
    int number = 0, digits = 0;
    bool leading_zero = false;
    *is_digits = true;
    for (int frame = 0; frame < FRAMES; frame++) {
        *is_digits &= symbols[frame] != OTHER_SYMBOL;
        if (symbols[frame] >= NO_SYMBOL || (frame && symbols[frame] == symbols[frame - 1]))
            continue;
        leading_zero |= digits++ && !number;
        number = 10 * number + symbols[frame];
    }
    *is_digits &= digits > 0;
    return *is_digits && !leading_zero ? number : -1;
}

static void chances_are_sums_over_every_alignment(void **state) {
    (void)state;
    Frames frames = {.count = FRAMES};
    uint64_t seed = 1;
    for (int frame = 0; frame < FRAMES; frame++)
        for (int unit = 0; unit < 64; unit++)
            frames.chances[frame][random_below(&seed, SYMBOLS)] += 1.0F / 64;
    static double sums[LARGEST + 1];
    double any = 0;
    for (int way = 0; way < SYMBOLS * SYMBOLS * SYMBOLS * SYMBOLS; way++) {
        int symbols[FRAMES];
        double chance = 1;
        for (int frame = 0, rest = way; frame < FRAMES; frame++, rest /= SYMBOLS)
            chance *= frames.chances[frame][symbols[frame] = rest % SYMBOLS];
        bool is_digits;
        int number = number_spelled(symbols, &is_digits);
        any += is_digits ? chance : 0;
        if (number >= 0)
            sums[number] += chance;
    }
    for (uint32_t number = 0; number <= LARGEST; number++)
        assert_true(fabs(chance_of_number(&frames, number) - sums[number]) < 1e-12);
    assert_true(fabs(chance_of_any_number(&frames) - any) < 1e-9);
}

static void four_points_give_back_their_homography(void **state) {
    (void)state;
    const Homography truth = {{{310, 40, 2000}, {-25, 280, 900}, {0.03, -0.05, 1}}};
    Point from[] = {{0, 0}, {4, 0}, {4, 3}, {0, 3}}, to[4];
    for (int i = 0; i < 4; i++)
        to[i] = map_point(&truth, from[i].x, from[i].y);
    Homography fitted;
    assert_true(fit_homography(from, to, 4, &fitted));
    Point wanted = map_point(&truth, 1.5, 2.5), got = map_point(&fitted, 1.5, 2.5);
    assert_true(hypot(wanted.x - got.x, wanted.y - got.y) < 1e-4);
    assert_false(fit_homography((Point[]){{0, 0}, {1, 0}, {2, 0}, {3, 0}}, to, 4, &fitted));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_are_sums_over_every_alignment),
        cmocka_unit_test(four_points_give_back_their_homography),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
