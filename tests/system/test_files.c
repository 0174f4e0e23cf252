/* Locks, whole-file writes and folders, on every system. */
#include <errno.h>

#include "support/scratch.h"

static void a_discarded_file_leaves_the_old_one(void **state) {
    (void)state;
    AtomicFile file, rival;
    assert_int_equal(write_whole("file", "old", false), 0);
    assert_int_equal(atomic_file_open(&file, "file"), 0);
    assert_int_equal(atomic_file_write(&file, "new", 3), 0);
    assert_int_equal(atomic_file_open(&rival, "file"), EWOULDBLOCK);
    atomic_file_discard(&file);
    assert_holds("file", "old");
    assert_int_not_equal(access("file" PART_SUFFIX, F_OK), 0);
}

static void a_lock_outlasts_writes_to_its_path(void **state) {
    (void)state;
    FileLock lock, rival;
    assert_int_equal(file_lock_take(&lock, "file", LOCK_SUFFIX), 0);
    assert_int_equal(write_whole("file", "replaced", false), 0);
    assert_int_equal(file_lock_take(&rival, "file", LOCK_SUFFIX), EWOULDBLOCK);
    file_lock_release(&rival);
    assert_int_equal(file_lock_take(&rival, "file", LOCK_SUFFIX), EWOULDBLOCK);
    file_lock_release(&lock);
    assert_int_not_equal(access("file" LOCK_SUFFIX, F_OK), 0);
    assert_int_equal(file_lock_take(&rival, "file", LOCK_SUFFIX), 0);
    file_lock_release(&rival);
}

static void append_name(const char *name, void *names) {
    if (*name != '.')
        sprintf((char *)names + strlen(names), "%s;", name);
}

static void assert_lists(const char *folder, const char *expected) {
    char names[256] = "";
    assert_int_equal(directory_visit(folder, append_name, names), 0);
    assert_string_equal(names, expected);
}

/* A checkpoint is open while it is saved, and another process may have a table mapped. */
static void a_file_in_use_is_replaced(void **state) {
    (void)state;
    File old;
    char contents[4] = "";
    assert_int_equal(write_whole("file", "old", true), 0);
    assert_int_equal(file_open(&old, "file"), 0);
    assert_int_equal(write_whole("file", "newer", true), 0);
    assert_int_equal(file_read(&old, 1, contents, 2), 0);
    assert_string_equal(contents, "ld");
    assert_int_equal(file_read(&old, 1, contents, 3), EIO);
    file_close(&old);
    assert_holds("file", "newer");
    assert_lists(".", "file;");
}

static void a_mapping_outlasts_its_descriptor(void **state) {
    (void)state;
    File file;
    assert_int_equal(write_whole("file" PART_SUFFIX, "left half written", false), 0);
    assert_int_equal(write_whole("file", "mapped", false), 0);
    assert_int_equal(file_open(&file, "file"), 0);
    assert_int_equal(file.bytes, 6);
    char *contents = file_map(&file);
    file_close(&file);
    assert_non_null(contents);
    assert_memory_equal(contents, "mapped", 6);
    file_unmap(contents, 6);
}

static void paths_are_utf8_and_may_be_long(void **state) {
    (void)state;
    char path[PATH_BYTES];
    assert_int_equal(directory_make("Zoë Ж/数 字"), 0);
    assert_int_equal(write_whole("Zoë Ж/数 字/b é", "second", false), 0);
    assert_int_equal(write_whole("Zoë Ж/数 字/a 🧩", "first", false), 0);
    assert_lists("Zoë Ж/数 字", "a 🧩;b é;");
    snprintf(path, sizeof path, "Zoë Ж/%0245d", 1);
    assert_int_equal(write_whole(path, "far", true), 0);
    assert_holds(path, "far");
}

static void failures_name_their_cause(void **state) {
    (void)state;
    File file;
    AtomicFile written;
    assert_int_equal(directory_make("folder"), 0);
    assert_int_equal(file_open(&file, "folder"), EINVAL);
    assert_int_equal(file_open(&file, "missing"), ENOENT);
    assert_int_equal(atomic_file_open(&written, "missing/file"), ENOENT);
    assert_int_equal(directory_visit("missing", append_name, NULL), ENOENT);
    assert_int_not_equal(write_whole("folder", "is no file", false), 0);
    assert_lists(".", "folder;");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_discarded_file_leaves_the_old_one), scratch_test(a_lock_outlasts_writes_to_its_path),
        scratch_test(a_file_in_use_is_replaced),           scratch_test(a_mapping_outlasts_its_descriptor),
        scratch_test(paths_are_utf8_and_may_be_long),      scratch_test(failures_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
