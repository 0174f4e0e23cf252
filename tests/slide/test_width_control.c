/* The beam's pacing, against a made-up clock on which every node takes one tick. */
#include "slide/beam/width_control.h"
#include "support/testing.h"

typedef struct {
    size_t first, narrowest;
    double share_left;
} Descent;

/* The machine pauses twenty moves from the goal. */
static Descent descend(int length, int even_width, double paused_share) {
    double ticks = (double)length * even_width;
    Effort effort = {.settings = &(Settings){0}};
    WidthControl control = width_control_begin(&effort, 0, ticks, 1);
    Descent descent = {tapered_width(&control, length), SIZE_MAX, 0};
    for (int moves = length; moves > 0; moves--) {
        size_t width = tapered_width(&control, moves);
        descent.narrowest = width < descent.narrowest ? width : descent.narrowest;
        control.last_reading += (double)width + (moves == 20) * paused_share * ticks;
    }
    descent.share_left = width_control_seconds_left(&control) / ticks;
    return descent;
}

static void a_beam_ends_with_its_time(void **state) {
    (void)state;
    static const int lengths[] = {100, 180, 900}, even_widths[] = {20, 300, 5000, 200000};
    for (int i = 0; i < 3 * 4; i++) {
        Descent descent = descend(lengths[i / 4], even_widths[i % 4], 0);
        assert_true(descent.share_left >= 0 && descent.share_left < 0.05);
    }
}

static void a_wide_beam_tapers_and_survives_a_pause(void **state) {
    (void)state;
    Descent descent = descend(125, 100000, 0.015);
    assert_true(descent.first > 150000);
    assert_in_range(descent.narrowest, 100, 10000);
    assert_true(descent.share_left >= 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_beam_ends_with_its_time),
                                       cmocka_unit_test(a_wide_beam_tapers_and_survives_a_pause)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
