/* A fresh folder for each test, which is also the working directory while it runs. */
#ifndef SYSTEM_SCRATCH_H
#define SYSTEM_SCRATCH_H

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/testing.h"

static int enter_scratch(void **state) {
    *state = strdup("/tmp/tilesolve-test-XXXXXX");
    return *state && mkdtemp(*state) ? chdir(*state) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static int leave_scratch(void **state) {
    int failed = chdir("/") || nftw(*state, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return failed;
}

#define scratch_test(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

#endif
