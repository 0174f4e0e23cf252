/* What only POSIX lets a test see of files: syncs, a writer that dies, and modes. */
#include <errno.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "support/scratch.h"

/* Takes the place of libc's, to see what is synced and when. */
static struct { int files_before_rename, folders_after_rename, folder_fault; } syncs;

int fsync(int fd) {
    struct stat status, folder;
    if (fstat(fd, &status) != 0 || stat("runs", &folder) != 0)
        return -1;
    bool renamed = access("runs/file" PART_SUFFIX, F_OK) != 0;
    syncs.files_before_rename += S_ISREG(status.st_mode) && !renamed;
    syncs.folders_after_rename += status.st_ino == folder.st_ino && renamed;
    errno = S_ISDIR(status.st_mode) ? syncs.folder_fault : 0;
    return errno ? -1 : 0;
}

static void a_durable_file_is_synced_and_then_its_folder(void **state) {
    (void)state;
    assert_int_equal(directory_make("runs"), 0);
    assert_int_equal(write_whole("runs/file", "quick", false), 0);
    assert_int_equal(syncs.files_before_rename + syncs.folders_after_rename, 0);
    assert_int_equal(write_whole("runs/file", "kept", true), 0);
    assert_int_equal(syncs.files_before_rename, 1);
    assert_int_equal(syncs.folders_after_rename, 1);
    syncs.folder_fault = EINVAL;
    assert_int_equal(write_whole("runs/file", "folders cannot be synced here", true), 0);
    syncs.folder_fault = EIO;
    assert_int_equal(write_whole("runs/file", "the disk failed", true), EIO);
}

static void a_dead_writer_is_taken_over(void **state) {
    (void)state;
    pid_t child = fork();
    if (child == 0) {
        AtomicFile file;
        _exit(atomic_file_open(&file, "file") || atomic_file_write(&file, "left half written", 17));
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    assert_int_equal(write_whole("file", "whole", false), 0);
    assert_holds("file", "whole");
}

static mode_t mode_of(const char *path) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status.st_mode & 0777;
}

static void only_new_folders_are_made_private(void **state) {
    (void)state;
    umask(022);
    assert_int_equal(mkdir("home", 0755), 0);
    assert_int_equal(directory_make("home/.cache/tilesolve"), 0);
    assert_int_equal(mode_of("home"), 0755);
    assert_int_equal(mode_of("home/.cache"), 0700);
    assert_int_equal(mode_of("home/.cache/tilesolve"), 0700);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_durable_file_is_synced_and_then_its_folder),
        scratch_test(a_dead_writer_is_taken_over),
        scratch_test(only_new_folders_are_made_private),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
