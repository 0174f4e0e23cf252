/* A fresh folder for each test, which is also the working directory while it runs. */
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/atomic_file.h"
#include "os/files.h"
#include "support/testing.h"

#ifdef _WIN32
#include <windows.h>

static int remove_empty_folder(const char *path) {
    wchar_t wide[PATH_BYTES] = L"";
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, PATH_BYTES);
    return RemoveDirectoryW(wide) ? 0 : -1;
}

static char *make_scratch(void) {
    char *path = _tempnam(NULL, "tilesolve-test-");
    return path && mkdir(path) == 0 ? path : NULL;
}
#else
#define remove_empty_folder rmdir

static char *make_scratch(void) {
    char path[] = "/tmp/tilesolve-test-XXXXXX";
    return mkdtemp(path) ? strdup(path) : NULL;
}
#endif

static int enter_scratch(void **state) {
    *state = make_scratch();
    return *state ? chdir(*state) : -1;
}

static void remove_entry(const char *name, void *folder) {
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "%s/%s", (char *)folder, name);
    if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && file_remove(path) != 0) {
        directory_visit(path, remove_entry, path);
        remove_empty_folder(path);
    }
}

static int leave_scratch(void **state) {
    int failed = chdir("/") || directory_visit(*state, remove_entry, *state) || remove_empty_folder(*state);
    free(*state);
    return failed;
}

#define scratch_test(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

static inline int write_whole(const char *path, const char *text, bool durable) {
    AtomicFile file;
    assert_int_equal(atomic_file_open(&file, path), 0);
    assert_int_equal(atomic_file_write(&file, text, strlen(text)), 0);
    return atomic_file_commit(&file, durable);
}

static inline void assert_holds(const char *path, const char *text) {
    File file;
    char contents[64] = {0};
    assert_int_equal(file_open(&file, path), 0);
    assert_int_equal(file.bytes, strlen(text));
    assert_int_equal(file_read(&file, 0, contents, strlen(text)), 0);
    file_close(&file);
    assert_string_equal(contents, text);
}

#endif
