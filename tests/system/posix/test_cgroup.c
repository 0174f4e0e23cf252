/* Container limits, read from trees laid out as the kernel lays out /proc and /sys. */
#include "os/files.h"
#include "os/posix/cgroup.h"
#include "support/scratch.h"

#define TOP "sys/fs/cgroup"

static void put(const char *folder, const char *name, const char *text) {
    char path[PATH_BYTES];
    assert_int_equal(directory_make(folder), 0);
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static void assert_limits(uint64_t memory, uint64_t cores) {
    assert_int_equal(cgroup_free_memory("."), memory);
    assert_int_equal(cgroup_cores("."), cores);
}

static void nothing_limits_a_process_outside_a_container(void **state) {
    (void)state;
    assert_limits(NO_LIMIT, NO_LIMIT);
    put("proc/self", "cgroup", "\nnonsense\n3:cpu\n1:cpu:/\n0::/user\n");
    put(TOP "/user", "memory.max", "max\n");
    put(TOP "/user", "memory.high", "max\n");
    put(TOP "/user", "memory.current", "5000\n");
    put(TOP "/user", "cpu.max", "max 100000\n");
    put(TOP "/cpu", "cpu.cfs_quota_us", "-1\n");
    put(TOP "/cpu", "cpu.cfs_period_us", "100000\n");
    assert_limits(NO_LIMIT, NO_LIMIT);
}

static void the_lower_of_max_and_high_binds(void **state) {
    (void)state;
    put("proc/self", "cgroup", "0::/\n");
    put(TOP, "memory.max", "9000\n");
    put(TOP, "memory.current", "3000\n");
    put(TOP, "memory.stat", "anon 1500\nactive_file 500\ninactive_file 1000\n");
    assert_limits(7000, NO_LIMIT);
    put(TOP, "memory.high", "6000\n");
    assert_limits(4000, NO_LIMIT);
    put(TOP, "memory.max", "5000\n");
    assert_limits(3000, NO_LIMIT);
    put(TOP, "memory.high", "1000\n");
    assert_limits(0, NO_LIMIT);
}

static void a_quota_rounds_up_to_whole_cores(void **state) {
    (void)state;
    put("proc/self", "cgroup", "0::/\n");
    put(TOP, "cpu.max", "10000 100000\n");
    assert_limits(NO_LIMIT, 1);
    put(TOP, "cpu.max", "100000 50000\n");
    assert_limits(NO_LIMIT, 2);
    put(TOP, "cpu.max", "250000 100000\n");
    assert_limits(NO_LIMIT, 3);
}

static void an_ancestor_binds_and_a_sibling_does_not(void **state) {
    (void)state;
    put("proc/self", "cgroup", "0::/pods/a:b c/task\n");
    put(TOP "/pods", "memory.max", "8000\n");
    put(TOP "/pods", "memory.current", "6000\n");
    put(TOP "/pods/a:b c", "cpu.max", "400000 100000\n");
    put(TOP "/pods/a:b c/task", "cpu.max", "800000 100000\n");
    put(TOP "/pods/a:b c/task", "memory.max", "5000\n");
    put(TOP "/pods/other", "memory.max", "1\n");
    assert_limits(2000, 4);
}

static void version_1_has_a_tree_for_each_controller(void **state) {
    (void)state;
    put("proc/self", "cgroup", "5:cpuset:/pinned\n4:memory:/job\n3:cpuacct,cpu:/slice\n0::/\n");
    put(TOP "/memory", "memory.limit_in_bytes", "9223372036854771712\n");
    put(TOP "/memory/job", "memory.limit_in_bytes", "9000\n");
    put(TOP "/memory/job", "memory.usage_in_bytes", "3000\n");
    put(TOP "/memory/job", "memory.stat", "inactive_file 1\ntotal_inactive_file 1000\n");
    put(TOP "/cpu/slice", "cpu.cfs_quota_us", "300000\n");
    put(TOP "/cpu/slice", "cpu.cfs_period_us", "100000\n");
    put(TOP "/cpu/pinned", "cpu.cfs_quota_us", "100000\n");
    put(TOP "/cpu/pinned", "cpu.cfs_period_us", "100000\n");
    assert_limits(7000, 3);
}

static void a_group_may_be_mounted_as_the_top(void **state) {
    (void)state;
    put("proc/self", "cgroup", "4:memory:/docker/0123\n3:cpu,cpuacct:/docker/0123");
    put(TOP "/memory", "memory.limit_in_bytes", "9000\n");
    put(TOP "/cpu", "cpu.cfs_quota_us", "200000\n");
    put(TOP "/cpu", "cpu.cfs_period_us", "100000\n");
    assert_limits(9000, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(nothing_limits_a_process_outside_a_container),
        scratch_test(the_lower_of_max_and_high_binds),
        scratch_test(a_quota_rounds_up_to_whole_cores),
        scratch_test(an_ancestor_binds_and_a_sibling_does_not),
        scratch_test(version_1_has_a_tree_for_each_controller),
        scratch_test(a_group_may_be_mounted_as_the_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
