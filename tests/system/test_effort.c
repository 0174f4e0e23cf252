/* Budgets and their children, on a clock that the test sets. */
#include <math.h>

#include "core/effort.h"
#include "support/testing.h"

static double read_clock(void *now) {
    return *(double *)now;
}

static bool stop_once(void *pending) {
    bool stop = *(bool *)pending;
    *(bool *)pending = false;
    return stop;
}

static void a_child_ends_first_and_never_later(void **state) {
    (void)state;
    double now = 100;
    Settings settings = {.clock = read_clock, .clock_context = &now};
    Effort whole = effort_begin(&settings, 10);
    now = 102;
    Effort brief = effort_child(&whole, 3), endless = effort_child(&whole, INFINITY);
    assert_true(effort_seconds_left(&brief) == 3 && effort_seconds_left(&endless) == 8);
    now = 105;
    assert_true(effort_spent(&brief));
    assert_false(effort_spent(&whole) || effort_spent(&endless));
    now = 110;
    assert_true(effort_spent(&whole) && effort_spent(&endless));
}

static void an_interruption_and_build_time_reach_every_ancestor(void **state) {
    (void)state;
    double now = 0;
    bool pending = false;
    Settings settings = {
        .clock = read_clock, .clock_context = &now, .stop = stop_once, .stop_context = &pending};
    Effort whole = effort_begin(&settings, INFINITY);
    now = 1;
    Effort child = effort_child(&whole, 20), grandchild = effort_child(&child, 10);
    now = 7;
    effort_add_build_seconds(&grandchild, 4);
    assert_true(effort_search_seconds(&whole) == 3 && effort_search_seconds(&grandchild) == 3);
    assert_true(effort_seconds_left(&grandchild) == 4);
    pending = true;
    assert_true(effort_spent(&grandchild) && effort_spent(&child) && effort_spent(&whole));
    Effort later = effort_child(&whole, 1);
    assert_true(effort_spent(&later));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_child_ends_first_and_never_later),
        cmocka_unit_test(an_interruption_and_build_time_reach_every_ancestor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
