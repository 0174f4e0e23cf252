/* A search that would fill any memory keeps to its cap, and says that the cap stopped it. This is a program
 * of its own, since a process's peak is never reset. */
#include <string.h>

#ifdef _WIN32
#include <windows.h>

#include <psapi.h>
#else
#include <sys/resource.h>
#endif

#include "support/testing.h"

/* A sanitizer's shadow memory would count too. */
#ifdef __ELF__
__attribute__((weak)) void __sanitizer_print_stack_trace(void); /* NOLINT(bugprone-reserved-identifier) */
#define SANITIZED (__sanitizer_print_stack_trace != NULL)
#else
#define SANITIZED false
#endif

enum { CAP = 24 << 20 };

static uint64_t peak_bytes(void) {
#ifdef _WIN32
    PROCESS_MEMORY_COUNTERS usage;
    assert_true(GetProcessMemoryInfo(GetCurrentProcess(), &usage, sizeof usage));
    return usage.PeakWorkingSetSize;
#else
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
    return (uint64_t)usage.ru_maxrss * 1024;
#endif
}

static void count_warnings(const tilesolve_progress *progress, void *count) {
    *(int *)count += progress->event == TILESOLVE_WARNING && strstr(progress->message, "memory cap");
}

/* Returns the number of warnings. */
static int search(tilesolve_solver *solver, int side, uint64_t seed, tilesolve_status expected) {
    uint32_t cells[2 * TILESOLVE_MAX_SIDE];
    const tilesolve_merge_result *result;
    int warnings = 0;
    tilesolve_set_progress(solver, count_warnings, &warnings);
    assert_ok(tilesolve_merge_shuffle(2, side, &seed, cells, NULL));
    assert_ok(tilesolve_merge(solver, &(tilesolve_board){2, side, cells}, TILESOLVE_CASCADE,
                              TILESOLVE_ANY_MOVES, &result, NULL));
    assert_int_equal(result->status, expected);
    return warnings;
}

static void the_cap_holds_board_after_board(void **state) {
    (void)state;
    tilesolve_solver *solver = tilesolve_new();
    tilesolve_set_time(solver, 1e6);
    tilesolve_set_memory(solver, CAP);
    assert_int_equal(search(solver, 10, 1, TILESOLVE_OPTIMAL), 0);
    uint64_t before = peak_bytes();
    assert_int_equal(search(solver, 100, 1, TILESOLVE_SOLVED), 1);
    assert_int_equal(search(solver, 100, 6, TILESOLVE_SOLVED), 1);
    if (!SANITIZED)
        assert_in_range(peak_bytes() - before, CAP / 4, CAP);
    tilesolve_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_cap_holds_board_after_board)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
